"""Where dicekit keeps a user's files, listing them, and writing one whole or not at all."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The folder for all that dicekit keeps for this user."""
    chosen = os.environ.get("DICEKIT_HOME")
    return absolute(Path(chosen)) if chosen else user_data_path("dicekit", appauthor=False)


def shipped_lessons() -> Path:
    """The lessons as released: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parent / "lessons"


def absolute(folder: Path) -> Path:
    """A typed path in full. Not every shell expands `~`, and none does after `--lessons=`."""
    return Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111 (Path's raises on ~nobody)


def files_in(folder: Path) -> dict[str, Path]:
    """Each file at any depth, in order, by its path there. Hidden ones and caches are left out."""
    paths = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): folder / path
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a full disk or Ctrl-C cannot leave half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
