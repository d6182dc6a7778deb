"""The bar at the top of a lesson: who is learning, and carrying their work elsewhere."""

import json
from collections.abc import Collection
from typing import Any

from dicekit.curriculum.outline import Outline
from dicekit.curriculum.resume import resume_code, resumed
from dicekit.game.players import called, checked_name
from dicekit.language import sentences, tr
from dicekit.teaching.desk import GUEST, Desk
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import LARGEST_FILE
from dicekit.widgets.learning.activity import DeskPanel
from dicekit.widgets.learning.keeper import ClassKeeper, Keeper
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session

OLDEST_BY_EAR = 8  # A lesson for nobody older must not depend on reading.
CODE_IS_BACK = tr("Your tickets and the questions you did are marked as done.")
OLD_CODE_IS_BACK = tr(
    "Your tickets are back. This older code does not say which other questions you did in a "
    "finished lesson."
)
LEFT_OUT = tr("Work in a teacher’s lesson that is not here, or that has changed, is left out.")


class Bar(DeskPanel):
    """It is in every lesson, so it also tells the page what that needs to know of this one."""

    scripts = (*DeskPanel.scripts, "terms")
    unpaced = ("download",)

    def __init__(self, desk: Desk, lesson: Outline) -> None:
        terms = {
            form.strip().lower(): str(meaning)
            for term, meaning in lesson.plan.terms.items()
            for form in str(term).split("|")  # A translation lists each form that it uses.
        }
        is_by_ear = lesson.plan.ages[1] <= OLDEST_BY_EAR
        self._about = {"map": _map_for(lesson), "terms": json.dumps(terms), "is_by_ear": is_by_ear}
        super().__init__(desk)

    def do_download(self, _: Act) -> None:
        progress = self.desk.progress
        self.download(f"dicekit-{progress.learner}.json", progress.to_json().encode())


class LearnerBar(Bar):
    template = "learning/bar"

    def __init__(self, keeper: Keeper, lesson: Outline) -> None:
        self._keeper = keeper
        self._drawer = self._news = ""
        self._code = ""  # one that waits to be told whose it is
        super().__init__(keeper.desk, lesson)
        keeper.observe(self._hear, "has_heard")
        self._on_close.callback(keeper.unobserve, self._hear, "has_heard")

    def _hear(self, _: object) -> None:
        self.refresh()

    def follow(self, keys: Collection[str]) -> None:
        if SEED in keys:
            self._news = ""
            if self._drawer == "remove":  # It asked about someone else.
                self._open("")
        self.refresh()

    def _open(self, drawer: str, news: str = "") -> None:
        self._drawer, self._news = drawer, news

    def do_drawer(self, act: Act) -> None:
        self._open("" if act.value == self._drawer else act.value)

    def do_sit(self, act: Act) -> None:
        sit = self._keeper.claim_guests_work if "bring" in act.fields else self.desk.sit
        sit(_name_in(act))
        self._open("", tr("Hello, {name}!", name=called(self.desk.progress.learner)))

    def do_remove(self, _: Act) -> None:
        if self._drawer == "remove":
            self._keeper.remove(learner := self.desk.progress.learner)
            news = tr("The work of {name} is no longer on this computer.", name=called(learner))
            self._open("", news)

    def do_upload(self, act: Act) -> None:
        self._news = ""
        self.desk.open_file(act.file)
        self._news = sentences(self._welcome(), tr("Your work is here."))

    def do_resume(self, act: Act) -> None:
        """A code has no name in it, and once it is merged it cannot be taken out again."""
        self._news = ""
        resumed(code := act.fields.get("code", ""), self.desk.progress, session().course())
        self._code = code
        self._open("whose")

    def do_claim(self, act: Act) -> None:
        if self._drawer == "whose":
            self.desk.sit(_name_in(act))
            work = resumed(self._code, self.desk.progress, session().course())
            self.desk.merge(work.entries)
            back = OLD_CODE_IS_BACK if work.is_of_first_kind else CODE_IS_BACK
            self._open("", sentences(self._welcome(), back, LEFT_OUT if work.left_out else ""))

    def _welcome(self) -> str:
        return tr("Welcome back, {name}.", name=called(self.desk.progress.learner))

    def context(self) -> dict[str, Any]:
        progress, is_guest = self.desk.progress, self.desk.seats(GUEST)
        learners = self._keeper.learners if self._drawer in ("who", "whose") else []
        return {
            **self._about,
            "progress": progress,
            "is_known": self._keeper.has_heard or not is_guest,
            "is_guest": is_guest,
            "has_guest_work": is_guest and len(progress.entries) > 1,
            "drawer": self._drawer,
            "news": self._news,
            "others": [name for name in learners if not self.desk.seats(name)],
            "code": resume_code(progress, session().course()) if self._drawer == "carry" else "",
            "largest": LARGEST_FILE,
        }


def _name_in(act: Act) -> str:
    """The name that was tapped, or else typed."""
    return checked_name(act.value or act.fields.get("name", ""))


class ClassBar(Bar):
    """The bar in a live class. It takes no name, file or code, so all work is done in the class."""

    template = "learning/class_bar"

    def __init__(self, desk: Desk, lesson: Outline) -> None:
        database, learner = session().live_class, session().learner
        member = database.named(learner) if database else None
        self._learner = {"is_saving": bool(learner), "picture": member.picture if member else ""}
        super().__init__(desk, lesson)

    def context(self) -> dict[str, Any]:
        return {**self._about, **self._learner, "progress": self.desk.progress}


def bar_for(keeper: Keeper | ClassKeeper, lesson: Outline) -> Bar:
    if isinstance(keeper, ClassKeeper):
        return ClassBar(keeper.desk, lesson)
    return LearnerBar(keeper, lesson)


def _map_for(lesson: Outline) -> str:
    """The notebook that the Map button opens, if there is one to open."""
    course = session().course()
    # Our own servers lend the start page to a teacher's folder, but JupyterLab cannot.
    is_lent = session().hides_code
    has_map = is_lent or not lesson.is_own or course.has_notebook(course.start.name)
    return f"{course.start.name}.ipynb" if has_map and lesson != course.start else ""
