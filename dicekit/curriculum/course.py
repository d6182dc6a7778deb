"""Finding lessons by name: the built-in ones, and a teacher's own in a folder."""

from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

from dicekit.chance.checks import shown
from dicekit.curriculum.outline import Outline, imported
from dicekit.curriculum.own_plans import BrokenPlan, plans_in, read_plan
from dicekit.curriculum.skill import Skill
from dicekit.disk import shipped_lessons
from dicekit.language.catalogues import KIT, built_in_catalogues, catalogue_of

BUILT_IN = "dicekit.course"
TEACHERS_PAGE, PRINT_PAGE = "teacher", "print"
GUIDES_PAGE = "dicekit-guides"  # A teacher may well have a notebook called "guides" already.
FOR_TEACHERS = (TEACHERS_PAGE, GUIDES_PAGE, PRINT_PAGE)
# "own" holds questions that belong to no lesson, and "index" is a static site's first page.
KEPT_NAMES = (*FOR_TEACHERS, "own", "index")
LONGEST_NAME = 60
NOT_IN_A_NAME = '/\\:*?"<>|#%=~'  # A file system, an address or JupyterLite refuses each.


@cache
def _built_in() -> tuple[Outline, ...]:
    """The start page, and then each lesson. "07-fair-dice" is in the folder `fair_dice`."""
    return tuple(
        Outline(name, f"{BUILT_IN}.{name.partition('-')[2].replace('-', '_')}", number)
        for number, name in enumerate(import_module(BUILT_IN).ORDER)
    )


def skills() -> tuple[Skill, ...]:
    """What can be practised and set as homework, in the order by which codes know them."""
    found: tuple[Skill, ...] = imported(f"{BUILT_IN}.skills").SKILLS
    return found


def checked_lesson_name(name: str) -> str:
    """A name that a teacher's own lesson can have."""
    if name.casefold() in (*KEPT_NAMES, *(lesson.name for lesson in _built_in())):
        raise ValueError(f"dicekit has a page called {shown(name)} already. Choose another name.")
    is_plain = name.isprintable() and set(NOT_IN_A_NAME).isdisjoint(name)
    if not (is_plain and name[:1].isalnum() and name == name.strip() and len(name) <= LONGEST_NAME):
        raise ValueError(
            f"A lesson cannot be called {shown(name)}. Start with a letter or a digit, use "
            f"{LONGEST_NAME} at most, and leave out {' '.join(NOT_IN_A_NAME)}"
        )
    return name


def is_own_name(name: str) -> bool:
    try:
        return bool(checked_lesson_name(name))
    except ValueError:
        return False


class Course:
    """The built-in lessons, and those whose plans are in `folder`. A plan is read on first use."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder, self.start, self.built_in = folder, _built_in()[0], _built_in()[1:]

    @cached_property
    def plans(self) -> dict[str, Path]:
        return plans_in(self.folder) if self.folder else {}

    @property
    def own(self) -> list[Outline]:
        return [one for one in self._tried if isinstance(one, Outline)]

    @property
    def problems(self) -> list[str]:
        """What is wrong with each plan that cannot be taught."""
        return [one for one in self._tried if isinstance(one, str)]

    @property
    def lessons(self) -> list[Outline]:
        """A teacher's own come first, since they are what the folder was chosen for."""
        return [*self.own, *self.built_in]

    def lesson(self, name: object) -> Outline:
        """The lesson of that name, or the start page."""
        for lesson in _built_in():
            if isinstance(name, str) and name == lesson.name:
                return lesson
        if isinstance(name, str) and name in self.plans:
            return self._own(name)
        raise ValueError(
            f'There is no lesson called {shown(name)}. Name one like "{self.built_in[0].name}". '
            "Your own lesson needs its plan, NAME.plan.py, in this notebook's folder."
        )

    def catalogue(self, name: str) -> Path:
        """The folder of a lesson's translations. Any other name gets the kit's."""
        for lesson in _built_in():
            if lesson.name == name:  # A server asks this, and must not wait for an import.
                return built_in_catalogues()[lesson.module.rpartition(".")[2]]
        return catalogue_of(str(self.plans[name])) if name in self.plans else KIT

    def has_notebook(self, name: str) -> bool:
        return bool(self.folder and (self.folder / f"{name}.ipynb").is_file())

    def notebook(self, name: str) -> Path:
        """The notebook that is served for a lesson: this folder's, or else the built-in one."""
        return (
            self.folder if self.folder and self.has_notebook(name) else shipped_lessons()
        ) / f"{name}.ipynb"

    @cached_property
    def _tried(self) -> list[Outline | str]:
        return [*map(self._try, self.plans)]

    def _try(self, name: str) -> Outline | str:
        try:
            lesson = self._own(name)
        except BrokenPlan as broken:
            return str(broken)
        missing = f"{self.plans[name].name}: Its notebook, {name}.ipynb, must be beside it."
        return lesson if self.has_notebook(name) else missing

    def _own(self, name: str) -> Outline:
        try:
            checked_lesson_name(name)
        except ValueError as refusal:
            raise BrokenPlan(f"{self.plans[name].name}: {refusal}") from None
        return read_plan(name, self.plans[name])
