"""The base of a toy that talks, for a child who cannot read."""

from collections.abc import Callable
from typing import Any, TypeVar

from dicekit.boston.turns import FACES
from dicekit.course.shared.toys import Puzzles, Reply, ToyWork
from dicekit.curriculum.place import Place
from dicekit.language import sentences, tr
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act

T = TypeVar("T", bound=ToyWork)
P = TypeVar("P", bound=Puzzles)


class Toy(Activity[T]):
    """After each move it speaks its reply, and then the task if that is new."""

    def __init__(self, place: Place) -> None:
        self._reply, self._spoken = Reply(), ""
        self._replied_to: T | None = None
        self._moves = 0  # so that the same words twice are heard twice
        super().__init__(place)

    def is_done(self) -> bool:
        return self.work.is_finished

    def play(self, move: Callable[[], Reply | None]) -> None:
        stage = self.work.stage
        if (reply := move()) is None:
            return
        is_new = self.work.stage != stage
        self._reply, self._replied_to = reply, self.work
        self._spoken = sentences(reply.words, self.work.task if is_new else "")
        self._moves += 1
        if is_new:
            self.move_on()

    def play_number(self, move: Callable[[int], Reply | None], act: Act) -> None:
        if act.value.isdecimal() and len(act.value) <= 2:
            self.play(lambda: move(int(act.value)))

    def context(self) -> dict[str, Any]:
        is_ours = self._replied_to is self.work  # A reply is not for the next learner to sit.
        return {
            "work": self.work,
            "name": self.place.name,
            "faces": FACES,
            "said": self._reply if is_ours else Reply(),
            "spoken": self._spoken if is_ours else "",
            "moves": self._moves,
        }


class PuzzleToy(Toy[P]):
    def do_next(self, _: Act) -> None:
        self.ask_first(tr("your stars"), self._go_on, when=self.work.is_finished, aloud=True)

    def _go_on(self) -> None:
        self.play(self.work.go_on)
