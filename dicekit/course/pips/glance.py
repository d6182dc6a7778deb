"""A die under a cup: see it for a moment, and name it."""

from dataclasses import dataclass

from dicekit.boston.turns import FACES
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.toys import Puzzles, Reply
from dicekit.language import sentences, tr

LOOK_AGAIN = tr("Tap the cup to look again. For more time, tap the small cup.")
SHAPES = {
    1: tr("One pip, all on its own."),
    2: tr("Two pips, far apart."),
    3: tr("Three pips in a line."),
    4: tr("One in each corner, and none in the middle."),
    5: tr("One in each corner, and one in the middle."),
    6: tr("Two lines of three."),
}


@dataclass
class Glance(Puzzles):
    """The page ends a peek. A cup that `is_off` stays off, for a child who needs to count."""

    length = len(FACES)

    was_seen: bool = False
    is_peeking: bool = False
    is_off: bool = False

    @property
    def face(self) -> int:
        luck = self._set_luck()
        return [*shuffled(luck, *FACES[:3]), *shuffled(luck, *FACES[3:])][self.puzzle]

    @property
    def is_on_show(self) -> bool:
        return self.is_peeking or self.is_off or self.is_won

    def peek(self) -> Reply | None:
        if self.is_on_show:
            return None
        self.was_seen = self.is_peeking = True
        return Reply()

    def cover(self) -> None:
        self.is_peeking = False

    def lift(self) -> Reply | None:
        if self.is_won:
            return None
        self.was_seen, self.is_off, self.is_peeking = True, True, False
        return Reply(tr("The cup is off. Take your time."))

    def say(self, number: int) -> Reply | None:
        if self.is_won or number not in FACES:
            return None
        if not self.was_seen:
            return Reply(tr("Peek first! Tap the cup."))
        if number == self.face:
            self.is_peeking = False
            return self._win(sentences(tr("Yes, {number}!", number=number), SHAPES[number]))
        again = tr("Count the pips.") if self.is_off else LOOK_AGAIN
        return Reply(sentences(tr("Not {number}.", number=number), again), "no")

    def _to_do(self) -> str:
        return tr("How many pips did you see?") if self.was_seen else tr("Tap the cup. Look fast!")
