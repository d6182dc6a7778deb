"""A lesson as the kit knows it: its name, its place in the course and its plan."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from dicekit.curriculum.editions import digest
from dicekit.curriculum.plan import Plan
from dicekit.language.catalogues import catalogue_of
from dicekit.language.languages import ENGLISH, speaking

OLDEST_YOUNG = 9
MARK_BITS = 25


def imported(module: str) -> ModuleType:
    """A module's constants are made in English, whoever is the first to need them."""
    with speaking(ENGLISH):
        return import_module(module)


@dataclass(frozen=True, eq=False)
class Outline:
    """`name` is the notebook's, without its ending, and `module` is the one that holds its plan.

    A built-in lesson has a `number`, from 1. A teacher's own has `editions` instead: for each
    part, a digest that changes when an edit makes it another question or experiment.
    """

    name: str
    module: str
    number: int = 0
    editions: Mapping[str, str] | None = field(default=None, repr=False)

    @property
    def plan(self) -> Plan:
        plan: Plan = imported(self.module).PLAN
        return plan

    @property
    def activities(self) -> Mapping[str, Callable[[Any], Any]]:
        """What makes each of the lesson's own widgets, from the place where it keeps its work."""
        views = f"{self.module}.views"
        has_views = hasattr(imported(self.module), "__path__") and find_spec(views)
        return imported(views).ACTIVITIES if has_views else {}

    @property
    def catalogue(self) -> Path:
        """The folder of its translations."""
        return catalogue_of(str(imported(self.module).__file__))

    @property
    def is_own(self) -> bool:
        return self.editions is not None

    @property
    def title(self) -> str:
        return str(self.plan.title)

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title

    @property
    def is_for_the_young(self) -> bool:
        """Whether its questions can be read aloud, and have a keypad."""
        return self.plan.ages[0] <= OLDEST_YOUNG

    def stored(self, part: str) -> str:
        """The name that a part is saved under, so that no edit brings work to another question."""
        edition = (self.editions or {}).get(part)
        return f"{part}~{edition}" if edition else part

    def key(self, part: str) -> str:
        """Where a part's work is in a learner's progress."""
        return f"{self.name}/{self.stored(part)}"

    def mark(self, parts: Iterable[str], *more: object) -> int:
        """The number by which a code knows a teacher's lesson, as the parts that it holds stand."""
        return int(digest(self.name, [*map(self.stored, parts)], *more), 16) % (1 << MARK_BITS)
