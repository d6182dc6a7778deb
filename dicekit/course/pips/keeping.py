"""Put the highest die in a box that has room for one."""

from dataclasses import dataclass

from dicekit.boston.rules import TRADITIONAL, kept_die
from dicekit.boston.turns import FACES
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.toys import Puzzles, Reply
from dicekit.language import tr


@dataclass
class Keeping(Puzzles):
    """`boxed` is the place of the die in the box. A wrong pick lines the pips up, to compare."""

    length = 6

    boxed: int | None = None
    is_lined_up: bool = False

    @property
    def dice(self) -> list[int]:
        luck = self._set_luck()
        low, middle, high = sorted(luck.sample(FACES, 3))
        rolls = [
            (luck.choice(FACES[:2]), luck.choice(FACES[-2:])),
            luck.sample(FACES, 3),
            (low, low, middle),
            (high, high, low),
            luck.sample(FACES, 3),
            (middle, middle, middle),
        ]
        return [shuffled(luck, *roll) for roll in rolls][self.puzzle]

    @property
    def has_numerals(self) -> bool:
        """One roll is of written numbers, so that they are compared too."""
        return self.puzzle == self.length - 2

    def pick(self, place: int) -> Reply | None:
        dice = self.dice
        if self.is_won or place == self.boxed or place not in range(len(dice)):
            return None
        face = dice[place]
        if face != kept_die(TRADITIONAL, dice):
            self.is_lined_up = True
            return Reply(
                tr("There is a die with more than {face}. Look for a tall tower.", face=face), "no"
            )
        was_empty, self.boxed = self.boxed is None, place
        if not was_empty:
            return self._win(
                tr("Pop! The box holds just one. If dice are the same, keep just one.")
            )
        if dice.count(face) > 1:
            return Reply(tr("Yes, {face} is the highest. But look!", face=face))
        self.is_lined_up = True
        return self._win(
            tr("Yes! {face} is more than {other}.", face=face, other=max(set(dice) - {face}))
        )

    def _to_do(self) -> str:
        if self.boxed is not None:
            return tr("Is there a die just like it? Tap that one too.")
        if self.has_numerals:
            return tr("These dice have numbers. Tap the highest.")
        return tr("Tap the highest die. It has the most pips.")
