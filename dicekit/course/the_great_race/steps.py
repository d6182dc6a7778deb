"""A turn that a race has played, cut into the steps that a child takes to play it by hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dicekit.boats import Weather, events
from dicekit.boats.dice import face_name
from dicekit.course.shared.sailing import (
    FJORD,
    NAMES,
    sailing_mistakes,
    sailing_solution,
    wrong_squares,
)
from dicekit.course.the_great_race.scenes import Scene
from dicekit.course.the_great_race.staging import CALLS, StagedRace, dice_of, red_first
from dicekit.course.the_great_race.winds import wind_mistakes, wind_solution
from dicekit.game import Event
from dicekit.game.players import called
from dicekit.language import sentences, tr
from dicekit.teaching import Mistake
from dicekit.teaching.pictures import DiceRow

OPTIONS = {"high": tr("High wins"), "low": tr("Low wins")}


def _rolling(reason: str, boat: str) -> str:
    return {
        "sea": tr("Roll the dice for {boat}.", boat=boat),
        "fjord": tr("{boat} is in the fjord. Roll just the move die.", boat=boat),
        "island": tr("{boat} is on an island. Roll the weather die until a wind comes.", boat=boat),
        "island rows": tr("A wind! Roll to see how many rows it blows {boat}.", boat=boat),
        "duel": tr("Roll for {boat} in the duel.", boat=boat),
    }[reason]


@dataclass(frozen=True)
class Step:
    """`kind` is "roll", "tap", "pick", "call" or "done". `solution` is said once it is done.

    `answer`, and the keys of `replies` and `options`, are ids: of a square, a boat or a call.
    """

    kind: str
    task: str
    boats: Mapping[str, int]
    dice: DiceRow | None
    answer: str = ""
    solution: str = ""
    replies: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)


class Steps:
    def __init__(self, scene: Scene, boats: Mapping[str, int]) -> None:
        self._scene, self._boats = scene, red_first(boats)
        self._dice: DiceRow | None = None
        self._faces: Sequence[object] = ()
        self._call = self._news = ""

    def of(self, race: StagedRace) -> Iterator[Step]:
        for event, following in zip(race.events, (*race.events[1:], None), strict=True):
            yield from self._moving(event, isinstance(following, events.Blown))
            yield from self._meeting(event)
        if race.meeting:
            return
        yield self._step(
            "done", tr("Red is home!") if race.winner else tr("That is the end of the turn.")
        )

    def _moving(self, event: Event, is_blown_next: bool) -> Iterator[Step]:
        match event:
            case events.Rolled(player=boat, reason=reason):
                yield self._step("roll", _rolling(reason, called(boat)))
                self._dice, self._faces = dice_of(event, self._dice), event.faces
                if event.faces == (Weather.FAIR,):
                    self._news = tr("Fair weather is no help.")
            case events.Sailed(boat, start, end):
                yield self._sail(boat, start, end - start, end)
                match self._faces:
                    case (_, Weather() as weather, int(rows)):
                        if self._scene.asks_weather and not is_blown_next:
                            yield self._blow(boat, end, weather, rows, end)
            case events.Overshot(boat, roll):
                yield self._sail(boat, self._boats[boat], roll, self._boats[boat])
            case events.Blown(boat, start, end, weather, rows):
                yield self._blow(boat, start, weather, rows, end)

    def _meeting(self, event: Event) -> Iterator[Step]:
        match event:
            case events.Met(owner) if self._scene.options:
                task = tr(
                    "You are {owner}, and you were here first. Call a duel! Which roll wins?",
                    owner=called(owner),
                )
                yield self._step("call", task, options=OPTIONS)
            case events.Shared(owner, _, square):
                self._news = tr(
                    "{owner} was here first, and says “share”. Both stay on {square}.",
                    owner=called(owner),
                    square=square,
                )
            case events.Challenged(owner, _, call):
                self._call, self._news = (
                    call,
                    tr(
                        "{owner} will not share, and calls “{call}”.",
                        owner=called(owner),
                        call=CALLS[call],
                    ),
                )
            case events.DuelTied():
                self._news = tr("A tie! Both roll again.")
            case events.DuelWon(winner, loser, won, lost):
                yield self._judge(winner, loser, won, lost)
            case events.PushedBack(boat, start, end):
                yield self._step_back(boat, start, end)

    def _judge(self, winner: str, loser: str, won: int, lost: int) -> Step:
        if self._call == "high":
            solution = tr(
                "{won} is higher than {lost}, so {winner} wins.",
                won=won,
                lost=lost,
                winner=called(winner),
            )
            reply = tr("Look at the dice. Whose roll is higher?")
        else:
            solution = tr(
                "{won} is lower than {lost}, so {winner} wins.",
                won=won,
                lost=lost,
                winner=called(winner),
            )
            reply = tr("Look at the dice. Whose roll is lower?")
        task = tr("The call was “{call}”. Who wins the duel?", call=CALLS[self._call])
        boats = {boat: called(boat) for boat in self._boats}
        return self._step("pick", task, winner, solution, {loser: reply}, boats)

    def _step_back(self, boat: str, start: int, end: int) -> Step:
        mistakes = [
            Mistake("stayed", start, tr("The winner keeps that square.")),
            Mistake("went-on", start + 1, tr("That is forwards. Follow the numbers back.")),
            Mistake("went-to-the-start", 0, tr("A duel does not cost that much.")),
            *(Mistake("went-elsewhere", at, tr("The loser goes back one square.")) for at in NAMES),
        ]
        task = tr("{boat} lost. Tap where {boat} goes.", boat=called(boat))
        solution = tr("{boat} steps back one square to {end}.", boat=called(boat), end=end)
        return self._tap(boat, end, task, solution, wrong_squares(end, mistakes))

    def _sail(self, boat: str, start: int, roll: int, end: int) -> Step:
        where = (
            tr("Tap where {boat} ends up.", boat=called(boat))
            if start in FJORD
            else tr("Tap the square that {boat} sails to.", boat=called(boat))
        )
        task = sentences(tr("The move die says {roll}.", roll=roll), where)
        return self._tap(
            boat, end, task, sailing_solution(start, roll), sailing_mistakes(start, roll)
        )

    def _blow(self, boat: str, start: int, weather: Weather, rows: int, end: int) -> Step:
        task = tr(
            "The weather is {weather}. Tap where {boat} ends up.",
            weather=face_name(weather),
            boat=called(boat),
        )
        mistakes = wind_mistakes(start, weather, rows)
        return self._tap(boat, end, task, wind_solution(start, weather, rows), mistakes)

    def _tap(self, boat: str, end: int, task: str, solution: str, slips: list[Mistake]) -> Step:
        replies = {str(slip.value): slip.reply for slip in slips}
        step = self._step("tap", task, str(end), solution, replies)
        self._boats[boat] = end
        return step

    def _step(
        self,
        kind: str,
        task: str,
        answer: str = "",
        solution: str = "",
        replies: Mapping[str, str] | None = None,
        options: Mapping[str, str] | None = None,
    ) -> Step:
        task, self._news = sentences(self._news, task), ""
        boats = dict(self._boats)
        return Step(kind, task, boats, self._dice, answer, solution, replies or {}, options or {})
