"""Taking in learners' codes, and keeping a copy of each such class in the teacher's browser."""

from collections.abc import Mapping

from dicekit.curriculum.pasted import Pasted, read_pasted
from dicekit.language import tr
from dicekit.widgets.panel import Act
from dicekit.widgets.teacher.base import TeacherPanel


class Codes(TeacherPanel):
    _added: tuple[Pasted, int] | None  # the last paste, and how many of its codes were new
    _in_browser: Mapping[str, str] = {}

    def _forget(self) -> None:
        super()._forget()
        self._added = None

    def do_add(self, act: Act) -> None:
        """Count the learners' codes that were typed or pasted."""
        self._added = None
        if not (coded := self._coded):
            return
        pasted = read_pasted(act.fields.get("codes", ""), self._course.lessons)
        if not (pasted.codes or pasted.slips or pasted.strays):
            raise ValueError(
                tr("There is no learner’s code in that. Each starts with X, T, W or V.")
            )
        start = self._course.start
        is_first = all(one.lesson == start for one in coded.handed.values())
        new = coded.add(pasted)
        lessons = [one.lesson.name for one in new if one.lesson != start]
        if lessons and is_first and not coded.setting("lesson"):
            coded.set_setting("lesson", lessons[0])
        self._added = pasted, len(new)
        self._boxes += bool(pasted.codes)  # a lone slip stays, to be mended

    def _meet(self, copies: Mapping[str, str]) -> None:
        self._in_browser = copies
        if self._classes:
            self._classes.meet(copies)

    def _send_copies(self) -> None:
        copies = self._classes.copies if self._classes else {}
        for tag, copy in copies.items():
            if copy != self._in_browser.get(tag):
                self.send({"keep": copy, "tag": tag})
        self._in_browser = copies
