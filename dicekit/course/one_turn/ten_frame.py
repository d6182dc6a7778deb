"""Pips become counters in a ten-frame. Two dice fill it, or else the last die is split."""

from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement

from dicekit.boston.turns import FACES, total_of
from dicekit.course.one_turn.adding import (
    TEN,
    adding_slips,
    gap_slips,
    objection,
    sum_text,
    ten_pair,
)
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.toys import Puzzles, Reply
from dicekit.language import tr

# Any two of these dice leave a gap, and the third more than fills it.
SPILLING = [
    dice
    for dice in combinations_with_replacement(FACES, 3)
    if max(map(sum, combinations(dice, 2))) < TEN < sum(dice)
]


@dataclass
class TenFrame(Puzzles):
    """`placed` has the places of the dice in the frame, in the order they went in."""

    length = 3

    placed: list[int] = field(default_factory=list)
    knows_gap: bool = False

    @property
    def dice(self) -> list[int]:
        luck = self._set_luck()
        first, second = luck.sample(FACES[:3], 2)
        # The dice that make ten are apart, so that going from left to right does not find them.
        rolls = [[6, first, 4], [second, 5, 5], shuffled(luck, *luck.choice(SPILLING))]
        return rolls[self.puzzle]

    @property
    def faces_in(self) -> list[int]:
        return [self.dice[place] for place in self.placed]

    @property
    def step(self) -> str:
        if len(self.placed) != 2:
            return "pick" if len(self.placed) < 2 else "add"
        if sum(self.faces_in) == TEN or self.knows_gap:
            return "last"
        return "swap" if ten_pair(self.dice) else "gap"

    def move(self, place: int) -> Reply | None:
        """Put a die in, or take it out again."""
        if self.step in ("gap", "add") or place not in range(len(self.dice)):
            return None
        if place in self.placed:
            if self.step == "last":
                return None
            self.placed.remove(place)
            return Reply()
        if self.step == "swap":
            return Reply(tr("Take a die out first."), "no")
        self.placed.append(place)
        return self._what_happened()

    def answer(self, typed: str) -> Reply | None:
        if self.step == "gap":
            return self._name_the_gap(typed)
        if self.step != "add" or self.is_won:
            return None
        total = total_of(self.dice)
        hint = tr("The full frame is ten. Count on from there.")
        wrong = objection(typed, total, adding_slips(self.dice), hint)
        return wrong or self._win(tr("Yes! {sum}.", sum=sum_text([TEN, total - TEN])))

    def _name_the_gap(self, typed: str) -> Reply:
        so_far = sum(self.faces_in)
        if wrong := objection(
            typed, TEN - so_far, gap_slips(so_far), tr("Count the empty spaces.")
        ):
            return wrong
        self.knows_gap = True
        return Reply(tr("Yes! {sum}.", sum=sum_text([so_far, TEN - so_far])), "yes")

    def _what_happened(self) -> Reply:
        faces = self.faces_in
        if self.step == "last":
            return Reply(
                tr("Full! {first} and {second} make ten.", first=faces[0], second=faces[1]), "yes"
            )
        if self.step == "swap":
            return Reply(
                tr("{first} and {second} leave a gap.", first=faces[0], second=faces[1]), "no"
            )
        if self.step == "add" and self.knows_gap:
            gap = TEN - sum(faces[:-1])
            return Reply(
                tr(
                    "The {face} splits! {gap} in the gap, and {rest} more.",
                    face=faces[-1],
                    gap=gap,
                    rest=faces[-1] - gap,
                )
            )
        return Reply()

    def _to_do(self) -> str:
        if self.step == "pick" and not ten_pair(self.dice):
            return tr("Tap two dice. Will they fill the frame this time?")
        return {
            "pick": tr("Fill one frame. Tap two dice that make ten."),
            "swap": tr("Tap a die to take it out. Try a new one."),
            "gap": tr("No two of these make ten. How many more will fill the frame?"),
            "last": tr("Now tap the last die."),
            "add": tr("Ten, and some more. What is the total?"),
        }[self.step]
