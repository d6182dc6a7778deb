"""A skill: one thing to be able to do, with questions that practise it."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from dicekit.curriculum.outline import OLDEST_YOUNG
from dicekit.teaching.questions import Maker, Marked, drawn

EASIER, USUAL, HARDER = range(3)


@dataclass(frozen=True, eq=False)
class Skill:
    """`id` is what progress stores, and `lesson` names the notebook that teaches it.

    `forms` makes its easier, usual and harder questions, each in several settings. `mistakes` has
    the teacher's words for the id of each mistake that they reply to.
    """

    id: str
    title: str
    _: KW_ONLY
    lesson: str
    ages: tuple[int, int]
    standards: Sequence[str]
    forms: tuple[Maker, Maker, Maker]
    mistakes: Mapping[str, str]

    @property
    def is_for_the_young(self) -> bool:
        return self.ages[0] <= OLDEST_YOUNG

    def question(self, form: int, seed: int) -> Marked:
        return drawn(self.forms[form], seed)
