"""The exit ticket: up to three questions, perhaps one "why", and how it went."""

from collections.abc import Collection
from typing import Any

from ipywidgets import Widget

from dicekit.curriculum.class_codes import ticket_code
from dicekit.curriculum.marks import is_finished, ticket_answers, ticket_marks
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import WHY
from dicekit.curriculum.practice import what_to_practise
from dicekit.language import tr
from dicekit.teaching.answers import Explained
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress import SEED
from dicekit.widgets.group import Group
from dicekit.widgets.learning.activity import DeskPanel, name_part
from dicekit.widgets.learning.asking import Asking
from dicekit.widgets.learning.unmarked import Explaining
from dicekit.widgets.panel import Act
from dicekit.widgets.session import session


class Ticket(Group):
    def __init__(self, desk: Desk, lesson: Outline) -> None:
        plan, is_young = lesson.plan, lesson.is_for_the_young
        parts: list[Widget] = [
            Asking(Place(desk, lesson, name), plan.marked[name], is_young=is_young, number=number)
            for number, name in enumerate(plan.ticket_names, start=1)
        ]
        if plan.why:
            parts.append(Explaining(Place(desk, lesson, WHY), plan.why))
        super().__init__(
            [*parts, TicketResult(desk, lesson)], _dom_classes=["dk-stage", "dk-parts"]
        )


class TicketResult(DeskPanel):
    template = "learning/ticket"

    def __init__(self, desk: Desk, lesson: Outline) -> None:
        self._lesson = lesson
        super().__init__(desk)
        name_part(self, "end")

    def is_done(self) -> bool:
        return is_finished(self.desk.progress, self._lesson)

    def follow(self, keys: Collection[str]) -> None:
        # The question about one learner's ticket is not put to the next.
        self.move_on() if SEED in keys else self.refresh()

    def do_again(self, _: Act) -> None:
        aloud = self._lesson.is_for_the_young
        self.ask_first(tr("the answers on this ticket"), self._draw_again, aloud=aloud)

    def _draw_again(self) -> None:
        answers = ticket_answers(self.desk.progress, self._lesson)
        if all(answer.is_over for answer in answers):
            for name, answer in zip(self._lesson.plan.ticket_names, answers, strict=True):
                answer.draw_again()
                Place(self.desk, self._lesson, name).save(answer)

    def _left(self) -> dict[str, str]:
        """The words for each part that is still to be answered, by its name."""
        progress, lesson = self.desk.progress, self._lesson
        answers = zip(lesson.plan.ticket_names, ticket_answers(progress, lesson), strict=True)
        left = {
            name: tr("Question {number}", number=number)
            for number, (name, answer) in enumerate(answers, start=1)
            if not answer.is_over
        }
        if lesson.plan.why and not progress.work(lesson.key(WHY), Explained).is_done:
            left[WHY] = tr("Say why")
        return left

    def context(self) -> dict[str, Any]:
        progress, lesson, left = self.desk.progress, self._lesson, self._left()
        answers = ticket_answers(progress, lesson)
        has_code = answers and all(one.is_done for one in answers) and not session().live_class
        return {
            "is_young": lesson.is_for_the_young,
            "code": ticket_code(progress, lesson) if has_code else "",
            "left": left,
            "marks": ticket_marks(progress, lesson),
            "advice": [] if left else what_to_practise(progress, lesson),
        }
