"""A page that a learner in a live class may have open twice."""

from contextlib import suppress
from typing import Any

from dicekit.teaching.work import W
from dicekit.widgets.learning.answering import Answering
from dicekit.widgets.session import session


class CatchingUp(Answering[W]):
    """There, no browser passes work between tabs, so an old tab could save over a later mark."""

    def _receive(self, message: Any, file: bytes) -> None:
        if session().live_class:
            with suppress(OSError):  # The save will say what is wrong.
                self.desk.merge(self.desk.store.load(self.desk.progress.learner)[0])
        super()._receive(message, file)
