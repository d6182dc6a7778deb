"""The teacher's page: its tabs, its classes and its lesson. Each base class is one job."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from dicekit.classroom.pace import pace_of
from dicekit.classroom.pool import checked_class_name, keep, kept, kept_words
from dicekit.language import sentences, tr
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session
from dicekit.widgets.teacher.class_list import ClassList
from dicekit.widgets.teacher.codes import Codes
from dicekit.widgets.teacher.marks import Marks
from dicekit.widgets.teacher.projecting import PROJECTOR, Shown
from dicekit.widgets.teacher.results import qr_picture, results_values, with_capital
from dicekit.widgets.teacher.sets import Sets

DOORWAY = ("address", "join_url", "code")
TABS = ("now", "results", "skills", "homework", "list", "marks")
# Each poll may read the whole class's work, so a crowd is looked at less often.
POLL_MS, POLL_MS_EACH = 1000, 15
REDRAW_SECONDS = 15  # Being idle is news, though nothing is saved.


class TeacherPage(Sets, Marks, ClassList, Codes):
    """Who needs help, the class's pace, its results and homework, its list and its marks.

    It takes no arguments. Under `dicekit class` it follows the live class. Anywhere else it takes
    the codes that learners hand in. It offers your own lessons from this notebook's folder too.
    """

    template = "teacher/page"

    def __init__(self) -> None:
        self._tab, self._version, self._drawn_at, self._trouble = TABS[0], -1, 0.0, ""
        self._values: dict[str, Any] = {}
        super().__init__()

    def _forget(self) -> None:
        super()._forget()
        self._shows_names = self._is_naming = False

    def do_tab(self, act: Act) -> None:
        """Show one of the page's tabs."""
        if act.value in TABS and self._tab != PROJECTOR:
            self._tab, self._learner, self._cell, self._sure = act.value, "", None, None

    def do_learner(self, act: Act) -> None:
        """Open a learner's page."""
        self._learner, self._cell = self._member(act.value).key, None

    def do_names(self, _: Act) -> None:
        """Show or hide the names beside the ticket's results."""
        self._shows_names = not self._shows_names

    def do_lesson(self, act: Act) -> None:
        """Make the lesson that was picked the class's lesson."""
        self._pool.set_setting("lesson", self._course.lesson(act.fields.get("lesson")).name)
        keep(self._pool, PROJECTOR, Shown())
        self._shows_names, self._cell = False, None

    def do_new_class(self, _: Act) -> None:
        """Show or hide the box for a new class's name."""
        self._is_naming = not self._is_naming

    def do_class(self, act: Act) -> None:
        """Switch to the class that was picked, or to the one whose name was typed."""
        name = checked_class_name(act.fields.get(act.value or "class", ""))
        if name.casefold() == self._class_name.casefold():
            self._is_naming = False
        elif self._here():
            words = tr(
                "Switch to {name}? The learners who are here now will have to leave.", name=name
            )
            self._ask(words, tr("Yes, switch"), lambda: self._switch_to(name))
        else:
            self._switch_to(name)

    def _switch_to(self, name: str) -> None:
        self._forget()
        if self._classes:
            self._classes.switch_to(name)
        else:  # The server does it, and then opens this page again.
            self._pool.set_setting("switch_to", name)

    def greet(self, kept: Mapping[str, str], view: str, address: str = "") -> None:
        """Take the classes that the browser has `kept`, its `address`, and the `view` to show."""
        self._page_address = address
        self._tab = view if view in (*TABS, PROJECTOR) else self._tab
        self._meet(kept)

    def has_news(self) -> bool:
        """Return whether the class's work has changed since the page was drawn."""
        if self._coded and self._coded.save_again():
            return True
        is_stale = self._tab == "now" and time.monotonic() - self._drawn_at > REDRAW_SECONDS
        try:
            return self._pool.version() != self._version or bool(self._trouble) or is_stale
        except OSError:
            return not self._trouble

    def refresh(self, *, unasked: bool = False) -> None:
        """Draw the page again. `unasked` says that news, and not the teacher, called for it."""
        self._send_copies()
        super().refresh(unasked=unasked)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        self._news = ""
        with super().explaining():
            try:
                yield
            except OSError as error:
                raise ValueError(sentences(_failure(error), tr("Please try again."))) from None

    def context(self) -> dict[str, Any]:
        try:
            version = self._pool.version()
            self._values = self._shared_values() | self._tab_values()
            self._version, self._drawn_at, self._trouble = version, time.monotonic(), ""
        except OSError as error:
            self._trouble = sentences(_failure(error), tr("This page may be behind."))
        return self._values | {
            "coded": self._coded,
            "trouble": self._coded.warning if self._coded else self._trouble,
            "news": self._news,
            "sure": self._sure,
            "boxes": self._boxes,
            "added": self._added,
            "is_naming": self._is_naming,
            "shows_names": self._shows_names,
            "with_capital": with_capital,
        }

    def _shared_values(self) -> dict[str, Any]:
        pool, lesson, here = self._pool, self._lesson, self._here()
        doorway = {name: pool.setting(name) for name in DOORWAY}
        return {
            "lessons": self._course.lessons,
            "broken_plans": self._course.problems,
            "lesson": lesson,
            "is_chosen": pool.setting("lesson") == lesson.name,
            "class_name": self._class_name,
            "classes": self._classes.names if self._classes else kept(pool, "classes", list[str]),
            "switch_trouble": kept_words(pool, "switch_trouble"),
            "reach": kept_words(pool, "reach"),
            "doorway": doorway,
            "qr": qr_picture(doorway["join_url"]) if doorway["join_url"] else "",
            "has_projector": session().has_scripts,  # JupyterLab has no page to give it
            "here": here,
            "poll": max(POLL_MS, POLL_MS_EACH * len(here)),
            "pace": pace_of(pool),
            "steps": self._steps_of(lesson),
            "limit": self._limit_steps(),
            "shown": self._shown,
        }

    def _tab_values(self) -> dict[str, Any]:
        if self._tab == PROJECTOR:
            return {"view": PROJECTOR, **self._projector_values()}
        values = {"tab": self._tab, "view": self._tab, "cell": self._cell_values()}
        if found := [one for one in self._pool.members() if one.key == self._learner]:
            return values | self._learner_values(found[0]) | {"view": "learner"}
        match self._tab:
            case "now":
                return values | self._watching_values()
            case "results":
                return values | results_values(self._results_of(self._lesson), self._pool.members())
            case "skills":
                return values | self._skills_values()
            case "homework":
                return values | self._sets_values()
            case "list":
                return values | self._list_values()
        return values | {"book": self._gradebook()}


def _failure(error: OSError) -> str:
    return tr("The class’s file could not be used ({cause}).", cause=error.strerror or str(error))
