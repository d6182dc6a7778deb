"""Practice turns. Each is a real turn, drawn again and again until it shows its rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from dicekit.boats import Weather
from dicekit.boats.events import Aground, Blown, Met, Overshot, Rolled, Sailed
from dicekit.course.shared.sailing import FJORD, HOME
from dicekit.course.the_great_race.staging import OPEN_SEA, StagedRace
from dicekit.game.game import Events

PLAIN = [square for square in OPEN_SEA if square - 1 in OPEN_SEA]  # no island behind it


@dataclass(frozen=True)
class Scene:
    """With a `call` or with `options`, the mover meets the other boat, which calls or chooses."""

    shows: Callable[[Events], bool]
    starts: Sequence[int] = OPEN_SEA[:-3]
    call: str = ""
    options: tuple[str, ...] = ()
    asks_weather: bool = True


def _calm(ends: Sequence[int], weather: Weather = Weather.FAIR) -> Callable[[Events], bool]:
    def shows(turn: Events) -> bool:
        match turn:
            case (Rolled(faces=(roll, rolled, _)), Sailed(end=end)):
                return end in ends and rolled is weather and roll > 1
        return False

    return shows


def _blown(ends: Sequence[int], weather: Weather) -> Callable[[Events], bool]:
    def shows(turn: Events) -> bool:
        match turn:
            case (_, Sailed(end=sailed), Blown() as blown):
                return sailed in OPEN_SEA and blown.end in ends and blown.weather is weather
        return False

    return shows


def _aground(weather: Weather, fair_throws: int) -> Callable[[Events], bool]:
    def shows(turn: Events) -> bool:
        match turn:
            case (_, Sailed(), Aground(), *throws, Blown() as blown):
                is_wind = blown.weather is weather and blown.end in OPEN_SEA
                return is_wind and len(throws) == fair_throws + 2  # the wind, then its rows
        return False

    return shows


def _meets(turn: Events) -> bool:
    return [type(event) for event in turn] == [Rolled, Sailed, Met]


def _too_big(turn: Events) -> bool:
    return isinstance(turn[-1], Overshot)


def _gets_home(turn: Events) -> bool:
    return any(isinstance(event, Sailed) and event.end == HOME for event in turn)


SCENES = {
    "weather": [
        Scene(_calm(OPEN_SEA), OPEN_SEA[1:4]),
        Scene(_blown(OPEN_SEA, Weather.IDEAL)),
        Scene(_blown(OPEN_SEA, Weather.STORMY)),
    ],
    "edges": [Scene(_blown([0], Weather.STORMY)), Scene(_blown(FJORD, Weather.IDEAL))],
    "islands": [
        Scene(_aground(Weather.IDEAL, 1), OPEN_SEA[1:6], asks_weather=False),
        Scene(_aground(Weather.STORMY, 0), OPEN_SEA[7:11], asks_weather=False),
    ],
    "meetings": [
        Scene(_meets, call="share", asks_weather=False),
        Scene(_meets, options=("high", "low"), asks_weather=False),
        Scene(_meets, call="low", asks_weather=False),
    ],
    "fjord": [
        Scene(_calm(FJORD, Weather.STORMY), OPEN_SEA[-3:]),
        Scene(_too_big, FJORD[2:]),
        Scene(_gets_home, FJORD[:-1]),
    ],
}


def play_turn(race: StagedRace, call: str = "") -> None:
    """Roll to the end of one turn, or as far as a meeting if there is no call yet."""
    race.roll()
    while race.prompt and not race.is_between_turns:
        if not race.prompt.options:
            race.roll()
        elif call:
            race.choose(call)
        else:
            return


@lru_cache(maxsize=64)
def staged(scene: Scene, key: str) -> tuple[tuple[tuple[str, int], ...], int]:
    """The boats' squares, and a seed whose dice show the scene."""
    luck = Random(key)
    boats = ("Blue", "Red") if scene.options else ("Red", "Blue")
    while True:
        squares = {boats[0]: luck.choice(scene.starts)}
        if scene.call or scene.options:
            squares[boats[1]] = luck.choice(PLAIN)
        race = StagedRace(squares, luck.getrandbits(32))
        play_turn(race)
        if scene.shows(race.events):
            return tuple(squares.items()), race.seed
