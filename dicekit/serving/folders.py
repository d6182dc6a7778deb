"""Where the lessons and a learner's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

from dicekit.serving.refusal import Refusal, reason

START_PAGE = "00-start-here.ipynb"


def home() -> Path:
    """The folder for all that dicekit keeps for this user."""
    chosen = os.environ.get("DICEKIT_HOME")
    return absolute(Path(chosen)) if chosen else user_data_path("dicekit", appauthor=False)


def learners_lessons() -> Path:
    """The copy of the lessons that a learner may change."""
    return home() / "lessons"


def shipped_lessons() -> Path:
    """The lessons as released: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parent / "lessons"


def absolute(folder: Path) -> Path:
    """A typed path in full. Not every shell expands `~`, and none does after `--lessons=`."""
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)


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
