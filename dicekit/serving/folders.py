"""Where the lessons and a learner's own files are."""

from pathlib import Path

from dicekit.curriculum.course import FOR_TEACHERS, Course, is_own_name
from dicekit.disk import home, shipped_lessons
from dicekit.language.languages import ENGLISH, Language
from dicekit.serving.refusal import Refusal, refusing

START_PAGE = f"{Course().start.name}.ipynb"


def learners_lessons(lang: Language = ENGLISH) -> Path:
    """The copy of the lessons that a learner may change. Each language has its own."""
    return home() / ("lessons" if lang == ENGLISH else f"lessons-{lang.code}")


def learners_pages(folder: Path) -> list[str]:
    """The notebooks that a learner may open. No plan is run to find them."""
    course = Course(folder)
    own = [name for name in course.plans if course.has_notebook(name) and is_own_name(name)]
    built_in = [lesson.name for lesson in course.built_in]
    return [f"{name}.ipynb" for name in (course.start.name, *own, *built_in)]


def course_notebooks(folder: Path) -> dict[str, Path]:
    """All that is served from a folder that has a teacher's plan in it, and nothing from any other.

    Such a folder is lent each built-in notebook that it lacks, so that both can be taught.
    """
    if not Course(folder).plans:
        return {}
    names = [*learners_pages(folder), *(f"{name}.ipynb" for name in FOR_TEACHERS)]
    return {
        name: (folder if (folder / name).exists() else shipped_lessons()) / name for name in names
    }


def notebook_at(path: Path) -> Path:
    """The file that is served for a notebook's path."""
    return path if path.exists() else course_notebooks(path.parent).get(path.name, path)


def start_page(folder: Path) -> str:
    """The notebook to open first: the start page, or in a teacher's folder the first by name."""
    with refusing(f"open the folder {folder}"):
        names = sorted(path.name for path in folder.iterdir() if path.suffix == ".ipynb")
    notebooks = [name for name in names if not name.startswith(".")]
    if not notebooks:
        raise Refusal(f"There is no notebook in {folder}. `dicekit copy` puts the lessons there.")
    return START_PAGE if START_PAGE in notebooks else notebooks[0]
