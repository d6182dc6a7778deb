"""Sharing out the prize of a match that is broken off."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from dicekit.course.shared.talking import Talking
from dicekit.course.who_will_win.rounds import BLUE, LEAD, RED, Points, dash, simple_round, winners
from dicekit.game.players import called
from dicekit.language import sentences, tr

COINS = 81  # every fair share below is then a whole number
MOVES = {10: tr("10 to Red"), 1: tr("1 to Red"), -10: tr("10 to Blue"), -1: tr("1 to Blue")}


class Case(NamedTuple):
    points: Points
    target: int
    story: str
    hint: str
    lesson: str

    @property
    def chance(self) -> Fraction:
        return winners(simple_round(), self.points, self.target)[RED]

    @property
    def fair(self) -> int:
        return round(COINS * self.chance)


CASES = (
    Case(
        LEAD,
        5,
        tr("The bell rings!"),
        tr("Your tree gives Red's chance."),
        tr("Each gets what playing on would pay, on average."),
    ),
    Case(
        (9, 8),
        10,
        tr("The lights go out!"),
        tr("How many more points does each player need?"),
        tr("It is the same split as before! Only the points still needed matter."),
    ),
    Case(
        (4, 2),
        5,
        tr("The dog eats a die!"),
        tr("Blue must win two rounds outright, and then an even contest."),
        tr("Blue has half as many points as Red, but nowhere near half the chance."),
    ),
)


@dataclass
class Prize(Talking):
    number: int = 0
    red: int = COINS // 2
    is_agreed: bool = False

    @property
    def case(self) -> Case:
        return CASES[self.number]

    @property
    def has_next(self) -> bool:
        return self.is_agreed and self.number + 1 < len(CASES)

    def move(self, coins: int) -> None:
        if not self.is_agreed:
            self.red = min(max(self.red + coins, 0), COINS)
            self.say()

    def offer(self) -> None:
        case = self.case
        self.is_agreed = self.red == case.fair
        if self.is_agreed:
            working = tr(
                "Both shake hands. Red's chance is {chance}, and {chance} × {coins} = {fair}.",
                chance=case.chance,
                coins=COINS,
                fair=case.fair,
            )
            self.say(sentences(working, case.lesson), "yes")
            return
        by_points = abs(self.red - Fraction(COINS * case.points[0], sum(case.points))) < 1
        why = tr(
            "You shared by the points so far, {points}. Look ahead instead.",
            points=dash(case.points),
        )
        refuser = RED if self.red < case.fair else BLUE
        refusal = tr(
            "{player} refuses: “On average I would get more by playing on.”", player=called(refuser)
        )
        self.say(sentences(refusal, why if by_points else case.hint), "no")

    def next_case(self) -> None:
        if self.has_next:
            self.number, self.red, self.is_agreed = self.number + 1, COINS // 2, False
            self.say()
