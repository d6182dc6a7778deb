"""A small chain that is stepped by hand, and the whole board's chain."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from dicekit import boats
from dicekit.chance import Chain, Distribution
from dicekit.language import tr
from dicekit.teaching import Mistake, Verdict, judge
from dicekit.teaching.work import Work

PORT, SEA, HOME = PLACES = ("Port", "Sea", "Home")
PLACE_NAMES = {PORT: tr("Port"), SEA: tr("Sea"), HOME: tr("Home")}
# Where each face of a die sends a boat.
MOVES = {PORT: [PORT] * 3 + [SEA] * 3, SEA: [PORT] + [SEA] * 3 + [HOME] * 2, HOME: [HOME]}
FLEET = 72  # which shares out into whole boats on every turn that is asked for
TURNS_BY_HAND = 3
TURNS_TO_WATCH = 20  # which is past both the mode and the mean
LAST_TURN = 60
NEARLY_ALL = Fraction(9, 10)
BOARD = boats.STANDARD


def step(place: str) -> Distribution:
    return Distribution(MOVES[place])


def fleet_after(turns: int) -> dict[str, int]:
    chances = Chain(step, start=PORT, end=HOME).after(turns)
    return {place: int(FLEET * chances[place]) for place in PLACES}


def arrivals(fleet: Mapping[str, int], place: str) -> dict[str, Fraction]:
    """How many boats come to a place in one turn, from each place that sends any."""
    sent = {origin: count * step(origin)[place] for origin, count in fleet.items()}
    return {origin: count for origin, count in sent.items() if count}


@dataclass
class SmallChain(Work):
    turn: int = 0

    @property
    def is_over(self) -> bool:
        return self.turn >= TURNS_BY_HAND

    def check(self, typed: Mapping[str, str]) -> Verdict:
        for place in PLACES:
            if not (verdict := self._judged(place, typed.get(place, ""))).right:
                said = tr("{place}: {words}", place=PLACE_NAMES[place], words=verdict.message)
                return Verdict(False, said, counts=verdict.counts)
        self.turn += 1
        return verdict

    def _judged(self, place: str, typed: str) -> Verdict:
        coming, right = arrivals(fleet_after(self.turn), place), fleet_after(self.turn + 1)[place]
        left_out = [
            Mistake(
                "left-out-an-arrow",
                right - count,
                tr("Count the boats that stay there too.")
                if origin == place
                else tr("Boats also come in from {place}.", place=PLACE_NAMES[origin]),
            )
            for origin, count in coming.items()
        ]
        # When two arrows bring the same number, there is no telling which was left out.
        is_clear = len(set(coming.values())) == len(coming)
        verdict = judge(typed, right, left_out if is_clear else [])
        if verdict.right or verdict.mistake or not verdict.counts:
            return verdict
        return Verdict(False, tr("Follow each arrow that points there, and add what they bring."))


@dataclass
class Spread(Work):
    start: int = 0
    turn: int = 0
    furthest: int = 0

    def start_from(self, square: int) -> None:
        if BOARD.is_island(square):
            raise ValueError(tr("No boat ends a turn on an island. Pick another square."))
        if square == BOARD.home:
            raise ValueError(tr("That boat is home already. Pick another square."))
        self.start, self.turn = square, 0

    def step(self, turns: int) -> None:
        self.turn = min(max(self.turn + turns, 0), LAST_TURN)
        self.furthest = max(self.furthest, self.turn)

    @property
    def chances(self) -> Distribution:
        return boats.position_after(self.turn, start=self.start)

    @property
    def stragglers(self) -> Distribution | None:
        """Where the boat is, given that it is not home, once the plain chances are too small."""
        chances = self.chances
        if chances[BOARD.home] < NEARLY_ALL:
            return None
        return chances.given(lambda square: square != BOARD.home)

    @property
    def home_on(self) -> dict[int, float]:
        """The chance of getting home on each turn so far."""
        return dict(enumerate(boats.home_on_each_turn(self.turn, start=self.start)[1:], 1))


def likeliest_turn(start: int = 0) -> int:
    chances = boats.home_on_each_turn(LAST_TURN, start=start)
    return chances.index(max(chances))
