"""The teacher's page. A live class and a class by code differ only in how the work comes in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dicekit.classroom.roster import LARGEST_FILE, MOST_NAMES, read_roster, told_apart
from dicekit.curriculum.coded_class import CodedClass
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.pasted import Pasted, read_pasted
from dicekit.curriculum.report import report
from dicekit.disk import home
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session
from dicekit.widgets.teacher.private import PrivatePanel
from dicekit.widgets.teacher.sections import class_sections, qr_picture

CODES_FILE = "class-codes.json"
DOORWAY = ("address", "join_url", "code", "reach")
SWITCHES = ("names", "delete")


class TeacherPage(PrivatePanel):
    """A class's pooled results, predictions and answers, with its list and its report.

    It takes no arguments. Under `dicekit class` it follows the live class. Anywhere else it takes
    the codes that learners hand in. It offers your own lessons from this notebook's folder too.
    """

    template = "teacher/page"

    _on: set[str]  # the switches
    _added: tuple[Pasted, int] | None  # the last paste, and how many of its codes were new
    _draft: list[str] | None  # a class list that is being corrected
    _skipped: list[str]
    _leaver: str  # the signature of a learner whose removal is being asked about

    def __init__(self) -> None:
        self._course = session().course()
        self._pool = session().live_class or CodedClass(home() / CODES_FILE, self._course.lessons)
        self._coded = self._pool if isinstance(self._pool, CodedClass) else None
        self._version, self._kept = -1, ""
        self._sections: dict[str, Any] = {}
        self._trouble = self._acted = ""
        self._boxes = dict.fromkeys(("codes", "list"), 0)  # a new number empties the box
        self._forget()
        super().__init__()

    @property
    def _lesson(self) -> Outline:
        chosen, lessons = self._pool.setting("lesson"), self._course.lessons
        return next((one for one in lessons if one.name == chosen), lessons[0])

    def do_lesson(self, act: Act) -> None:
        """Make the lesson that was picked the class's lesson."""
        self._pool.set_setting("lesson", self._course.lesson(act.fields.get("lesson")).name)
        self._on.clear()

    def do_switch(self, act: Act) -> None:
        """Turn a switch on or off, such as the one that shows names."""
        self._acted = act.value
        if act.value in SWITCHES or act.value.startswith(("reveal-", "exact-", "band-")):
            self._on ^= {act.value}

    def do_add(self, act: Act) -> None:
        """Count the learners' codes that were typed or pasted."""
        self._acted, self._added = "codes", None
        if not self._coded:
            return
        pasted = read_pasted(act.fields.get("codes", ""), self._course.lessons)
        if not (pasted.codes or pasted.slips or pasted.strays):
            raise ValueError("There is no learner’s code in that. Each starts with X or T.")
        is_first = not self._coded.handed and not self._pool.setting("lesson")
        new = self._coded.add(pasted)
        if new and is_first:
            self._pool.set_setting("lesson", new[0].lesson.name)
        self._added = pasted, len(new)
        self._boxes["codes"] += bool(pasted.codes)  # a lone slip stays, to be mended

    def do_rename(self, act: Act) -> None:
        """Give a learner's codes the name that was typed."""
        self._acted = "whose"
        if self._coded:
            self._coded.rename(act.value, act.fields.get(f"name-{act.value}", ""))

    def do_remove(self, act: Act) -> None:
        """Ask whether to remove a learner's codes, or stop asking."""
        self._acted = "whose"
        self._leaver = "" if act.value == self._leaver else act.value

    def do_really_remove(self, act: Act) -> None:
        """Remove the codes that were asked about."""
        self._acted, leaver, self._leaver = "whose", self._leaver, ""
        if self._coded and act.value == leaver:
            self._coded.remove(leaver)

    def do_upload(self, act: Act) -> None:
        """Read a class list from a file, and show it for correction."""
        self._read_list(act.file, act)

    def do_read(self, act: Act) -> None:
        """Read a class list that was pasted, and show it for correction."""
        self._read_list(act.fields.get("list", ""), act)

    def do_edit(self, _: Act) -> None:
        """Show the class list for correction."""
        self._draft, self._skipped = self._pool.roster(), []
        self._boxes["list"] += 1

    def do_use(self, act: Act) -> None:
        """The teacher's corrections are taken as they stand, a name to a line."""
        self._acted = "list"
        names = [line for line in act.fields.get("draft", "").splitlines() if line.strip()]
        if len(names) > MOST_NAMES:
            raise ValueError(f"A class list can have {MOST_NAMES:,} names at most.")
        self._pool.set_roster(told_apart(" ".join(name.split()) for name in names))
        self.do_cancel(act)

    def do_cancel(self, _: Act) -> None:
        """Drop the list that was being corrected."""
        self._draft, self._skipped = None, []

    def do_report(self, _: Act) -> None:
        """Download the lesson's report."""
        self._acted = "report"
        file = report(self._pool, self._lesson, ticket_only=bool(self._coded))
        self.download(f"dicekit-report-{self._lesson.name}.csv", file)

    def do_delete(self, _: Act) -> None:
        """Delete all the class's work, once the page has asked."""
        self._acted = "delete"
        if "delete" in self._on:
            self._pool.clear()
            self._forget()
            self._boxes = {name: number + 1 for name, number in self._boxes.items()}
            self._is_deleted = True

    def greet(self, kept: str) -> None:
        self._kept = kept
        if self._coded:
            self._coded.meet(kept)

    def has_news(self) -> bool:
        """Return whether the class's work has changed since the page was drawn."""
        if self._coded and self._coded.save_again():
            return True
        try:
            return self._pool.version() != self._version or bool(self._trouble)
        except OSError:
            return not self._trouble

    def refresh(self, *, unasked: bool = False) -> None:
        """Draw the page again. `unasked` says that news, and not the teacher, called for it."""
        if self._coded and (copy := self._coded.copy) and copy != self._kept:
            self._kept = copy
            self.send({"keep": copy})
        super().refresh(unasked=unasked)

    @contextmanager
    def explaining(self) -> Iterator[None]:
        self._acted, self._is_deleted = "", False
        with super().explaining():
            try:
                yield
            except OSError as error:
                raise ValueError(f"{_failure(error)} Please try again.") from None

    def context(self) -> dict[str, Any]:
        self._catch_up()
        return self._sections | {
            "lessons": self._course.lessons,
            "broken_plans": self._course.problems,
            "coded": self._coded,
            "trouble": self._coded.warning if self._coded else self._trouble,
            "acted": self._acted,
            "on": self._on,
            "leaver": self._leaver,
            "boxes": self._boxes,
            "added": self._added,
            "draft": self._draft,
            "skipped": self._skipped,
            "is_deleted": self._is_deleted,
            "largest": LARGEST_FILE,
        }

    def _catch_up(self) -> None:
        try:
            if (version := self._pool.version()) != self._version:
                doorway = {name: self._pool.setting(name) for name in DOORWAY}
                qr = qr_picture(doorway["join_url"]) if doorway["join_url"] else ""
                values = {"lesson": self._lesson, "doorway": doorway, "qr": qr}
                values["is_chosen"] = self._pool.setting("lesson") == self._lesson.name
                self._sections = values | class_sections(self._pool, self._lesson)
                self._version = version
            self._trouble = ""
        except OSError as error:
            self._trouble = f"{_failure(error)} This page may be behind."

    def _read_list(self, content: bytes | str, act: Act) -> None:
        self._acted = "list"
        roster = read_roster(content, act.fields.get("column", "").strip() or None)
        self._draft, self._skipped = [*roster.names], [*roster.skipped]
        self._boxes["list"] += 1

    def _forget(self) -> None:
        self._on, self._added, self._draft, self._skipped = set(), None, None, []
        self._is_deleted = False
        self._leaver = ""


def _failure(error: OSError) -> str:
    return f"The class’s file could not be used ({error.strerror or error})."
