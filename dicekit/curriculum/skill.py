"""A skill: one thing to be able to do, with questions that practise it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from dicekit.curriculum.outline import OLDEST_YOUNG
from dicekit.teaching.questions import Maker, Marked, drawn

EASIER, USUAL, HARDER = range(3)
OLDER = 13  # the youngest age of the last group of skills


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


def by_age(skills: Iterable[Skill]) -> dict[tuple[int, int], list[Skill]]:
    """The skills in up to three groups, each by the youngest and oldest ages that it suits."""
    groups: dict[int, list[Skill]] = {}
    for skill in skills:
        groups.setdefault((not skill.is_for_the_young) + (skill.ages[0] >= OLDER), []).append(skill)
    return {
        (min(one.ages[0] for one in group), max(one.ages[1] for one in group)): group
        for _, group in sorted(groups.items())
    }


def by_standard(skills: Iterable[Skill]) -> dict[str, list[Skill]]:
    """The skills that meet each standard, and each whole cluster such as 7.SP.C or HSS-CP.A."""
    found: dict[str, dict[Skill, None]] = {}
    for skill in skills:
        for standard in skill.standards:
            for name in (standard, re.sub(r"\.\d+[a-z]?$", "", standard)):
                found.setdefault(name, {})[skill] = None
    return {name: [*found[name]] for name in sorted(found, key=lambda one: (one[0] != "K", one))}
