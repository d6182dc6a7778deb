"""Where the lessons and a learner's own files are."""

from pathlib import Path

from dicekit.disk import home
from dicekit.serving.refusal import Refusal, reason

START_PAGE = "00-start-here.ipynb"


def learners_lessons() -> Path:
    """The copy of the lessons that a learner may change."""
    return home() / "lessons"


def shipped_lessons() -> Path:
    """The lessons as released: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parent / "lessons"


def start_page(folder: Path) -> str:
    """The notebook to open first: the start page, or in a teacher's folder the first by name."""
    try:
        names = sorted(path.name for path in folder.iterdir() if path.suffix == ".ipynb")
    except OSError as error:
        raise Refusal(f"Cannot open the folder {folder}: {reason(error)}.") from None
    notebooks = [name for name in names if not name.startswith(".")]
    if not notebooks:
        raise Refusal(f"There is no notebook in {folder}. `dicekit copy` puts the lessons there.")
    return START_PAGE if START_PAGE in notebooks else notebooks[0]
