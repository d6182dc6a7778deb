"""The rolls of three dice as a cube. Each layer holds the rolls with one highest die."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from dicekit.boston.turns import D6, DICE, SIDES
from dicekit.course.count_the_ways.finding import Finding
from dicekit.course.shared.making import distinct
from dicekit.language import tr
from dicekit.teaching import Mistake, Number


def ways(highest: int) -> int:
    return D6.highest(DICE).ways[highest]


def layer_question(size: int) -> Number:
    whole, inside, blocks, count = size**DICE, (size - 1) ** DICE, SIDES**DICE, ways(size)
    slips = [
        (
            "gave-the-count",
            Fraction(count),
            tr("That is how many blocks. Out of {blocks} rolls?", blocks=blocks),
        ),
        (
            "counted-the-whole-cube",
            Fraction(whole, blocks),
            tr(
                "That is as many as the whole cube so far. The blocks inside have no {size}.",
                size=size,
            ),
        ),
        (
            "chances-added-that-overlap",
            Fraction(DICE * size**2, blocks),
            tr("The sides share their edges, so you counted some blocks more than once."),
        ),
        (
            "counted-one-side",
            Fraction(size**2, blocks),
            tr("Any of the dice could show the {size}.", size=size),
        ),
        (
            "outcomes-taken-as-equally-likely",
            Fraction(1, SIDES),
            tr("The layers are not all the same size. Count the blocks in this one."),
        ),
    ]
    answer = Fraction(count, blocks)
    return Number(
        tr("What is the chance that the highest die is {size}?", size=size),
        answer,
        mistakes=distinct(answer, (Mistake(*slip) for slip in slips)),
        hints=[
            tr(
                "Count the cube now, and take away the cube before. Put that over {blocks}.",
                blocks=blocks,
            )
            if inside
            else tr("Count the blocks, and put that over {blocks}.", blocks=blocks)
        ],
        solution=tr(
            "The cube has {size} × {size} × {size} = {whole} blocks, and had {inside} before. "
            "That leaves {count}, so the chance is {count}/{blocks}.",
            size=size,
            whole=whole,
            inside=inside,
            count=count,
            blocks=blocks,
        )
        if inside
        else tr(
            "The only such roll is 1-1-1, so the chance is {count}/{blocks}.",
            count=count,
            blocks=blocks,
        ),
    )


@dataclass
class Cube(Finding):
    """`spotted` is a roll of the newest layer, whose block is marked."""

    is_apart: bool = False
    spotted: list[int] = field(default_factory=lambda: [1] * DICE)

    @property
    def size(self) -> int:
        return int(D6.faces[self.step])

    @property
    def question(self) -> Number:
        return layer_question(self.size)

    @property
    def is_over(self) -> bool:
        return self.is_found and self.size == SIDES

    @property
    def found(self) -> dict[int, int]:
        """The ways for each highest die that the learner has worked out."""
        return {face: ways(face) for face in D6.faces[: self.step + self.is_found]}

    def spot(self) -> None:
        rolls = product(range(1, self.size + 1), repeat=DICE)
        others = [list(roll) for roll in rolls if self.size in roll and list(roll) != self.spotted]
        self.spotted = self.next_luck().choice(others or [self.spotted])

    def pull(self) -> None:
        self.is_apart = self.size > 1 and not self.is_apart

    def go_on(self) -> None:
        if self.is_found:
            self.go_to(0 if self.is_over else self.step + 1)
            self.is_apart = False
            self.spot()
