"""The bar at the top of a lesson: who is learning, and carrying their work elsewhere."""

from collections.abc import Collection
from typing import Any

from dicekit.course.outline import Outline
from dicekit.course.resume import resume_code, resumed
from dicekit.game.players import checked_name, name_key
from dicekit.teaching.desk import GUEST
from dicekit.teaching.progress import SEED, Progress
from dicekit.teaching.progress_text import LARGEST_FILE
from dicekit.widgets.learning.activity import DeskPanel
from dicekit.widgets.learning.keeper import ClassKeeper, Keeper
from dicekit.widgets.panel import Act


class LearnerBar(DeskPanel):
    template = "learning/bar"

    def __init__(self, keeper: Keeper, lesson: Outline) -> None:
        self._keeper, self._lesson = keeper, lesson
        self._drawer = self._news = ""
        super().__init__(keeper.desk)

    def follow(self, keys: Collection[str]) -> None:
        if SEED in keys:
            self._news = ""
        self.refresh()

    def do_drawer(self, act: Act) -> None:
        self._drawer, self._news = "" if act.value == self._drawer else act.value, ""

    def do_sit(self, act: Act) -> None:
        name = checked_name(act.value or act.fields.get("name", ""))
        is_new = name_key(name) not in map(name_key, self._keeper.learners)
        brought = dict(self.desk.progress.entries) if is_new and "bring" in act.fields else {}
        self.desk.sit(name)
        self.desk.merge({key: entry for key, entry in brought.items() if key != SEED})
        self._drawer, self._news = "", f"Hello, {self.desk.progress.learner}!"

    def do_download(self, _: Act) -> None:
        self.download(*_as_file(self.desk.progress))

    def do_upload(self, act: Act) -> None:
        self._news = ""
        self.desk.open_file(act.file)
        self._news = f"Welcome back, {self.desk.progress.learner}. Your work is here."

    def do_resume(self, act: Act) -> None:
        self._news = ""
        self.desk.merge(resumed(act.fields.get("code", ""), self.desk.progress))
        self._news = "That code is right. What you had done is marked as done."

    def context(self) -> dict[str, Any]:
        progress = self.desk.progress
        is_guest = name_key(progress.learner) == name_key(GUEST)
        return {
            "lesson": self._lesson,
            "progress": progress,
            "is_guest": is_guest,
            "has_guest_work": is_guest and len(progress.entries) > 1,
            "drawer": self._drawer,
            "news": self._news,
            "learners": self._keeper.learners if self._drawer == "who" else [],
            "code": resume_code(progress) if self._drawer == "carry" else "",
            "largest": LARGEST_FILE,
        }


class ClassBar(DeskPanel):
    """The bar in a live class. It takes no name, file or code, so all work is done in the class."""

    template = "learning/class_bar"

    def __init__(self, keeper: ClassKeeper, lesson: Outline) -> None:
        self._keeper, self._lesson = keeper, lesson
        super().__init__(keeper.desk)

    def do_download(self, _: Act) -> None:
        self.download(*_as_file(self.desk.progress))

    def context(self) -> dict[str, Any]:
        progress, is_saving = self.desk.progress, self._keeper.is_saving
        return {"lesson": self._lesson, "progress": progress, "is_saving": is_saving}


def bar_for(keeper: Keeper | ClassKeeper, lesson: Outline) -> DeskPanel:
    if isinstance(keeper, ClassKeeper):
        return ClassBar(keeper, lesson)
    return LearnerBar(keeper, lesson)


def _as_file(progress: Progress) -> tuple[str, bytes]:
    return f"dicekit-{progress.learner}.json", progress.to_json().encode()
