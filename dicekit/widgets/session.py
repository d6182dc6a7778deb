"""A session: what belongs to one learner's page, however many pages share this Python.

A Jupyter kernel is one session. A server gives each page a session of its own, and enters it
while that page's code runs.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from ipywidgets import Widget

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE, ClassDatabase
from dicekit.curriculum.course import FOR_TEACHERS, Course
from dicekit.curriculum.outline import Outline
from dicekit.language.languages import ENGLISH, Language, speak, speaking

LESSONS_VARIABLE = "DICEKIT_LESSONS"  # set by a static site, whose notebooks have no folder
T = TypeVar("T")
_entered: ContextVar["Session"] = ContextVar("session")


class Session:
    """`live_class` is given only in `dicekit class`, where the teacher's pages have no learner."""

    # Whether the page fetched the widgets' scripts and styles by itself. Jupyter's does not.
    has_scripts = False

    def __init__(
        self, live_class: ClassDatabase | None = None, learner: str = "", folder: Path | None = None
    ) -> None:
        self.live_class, self.learner, self._folder = live_class, learner, folder
        self.language = ENGLISH
        self.lesson: Outline | None = None  # the last that the page opened
        # JupyterLab may deliver a page's message on another thread while a cell is still running.
        self.lock = RLock()
        # A cell that is run again shows the part that it showed before, so nothing piles up.
        self.parts: dict[tuple[Outline, str, str], Widget] = {}
        self.made: dict[object, Any] = {}
        self.widgets: dict[int, Widget] = {}  # those that are open, where they have been noted

    @property
    def hides_code(self) -> bool:
        """Whether this is a light page or Voila's, where a learner cannot write code."""
        return self.has_scripts or "VOILA_REQUEST_URL" in os.environ

    def course(self) -> Course:
        """The lessons as they now stand, with a teacher's own from the notebook's folder."""
        return Course(self._folder or Path(os.environ.get(LESSONS_VARIABLE, ".")).absolute())

    def openable(self, names: Iterable[str]) -> list[str]:
        """Those of these notebooks that a link on this page would really open."""
        course = self.course()
        # Our own servers lend the built-in notebooks to a teacher's folder. JupyterLab cannot.
        is_lent = self.hides_code and course.plans and LESSONS_VARIABLE not in os.environ
        closed = FOR_TEACHERS if self.live_class and self.learner else ()
        return [
            name for name in names if name not in closed and (is_lent or course.has_notebook(name))
        ]

    def speak(self, language: Language) -> None:
        """Change the language of the session whose code is running."""
        self.language = language
        speak(language)

    @contextmanager
    def entered(self) -> Iterator[None]:
        before = _entered.set(self)
        try:
            with speaking(self.language):
                yield
        finally:
            _entered.reset(before)

    def close(self) -> None:
        """Close every widget that was noted, since ipywidgets keeps an open one for ever."""
        for widget in list(self.widgets.values()):
            Widget.close(widget)


@cache
def kernel_session() -> Session:
    path = os.environ.get(CLASS_VARIABLE)
    database = ClassDatabase(Path(path)) if path else None
    return Session(database, os.environ.get(LEARNER_VARIABLE, ""))


def session() -> Session:
    """The session whose code is running."""
    return _entered.get(None) or kernel_session()


def once_a_session(make: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but each session has its own result."""

    @wraps(make)
    def own() -> T:
        with (now := session()).lock:
            if make not in now.made:
                now.made[make] = make()
            made: T = now.made[make]
            return made

    return own


def note_widgets() -> None:
    """From now on, each session knows which widgets are its own."""
    Widget.on_widget_constructed(_note)


def _note(widget: Widget) -> None:
    own = session().widgets
    own[id(widget)] = widget
    widget.observe(lambda change: change.new or own.pop(id(change.owner), None), "comm")
