"""A teacher's classes on disk: opening one, and deleting one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dicekit.classroom.database import ClassDatabase
from dicekit.disk import home
from dicekit.serving.refusal import Refusal, reason

USUAL_NAME = "class"
ENDING = ".sqlite3"


def class_file(name: str) -> Path:
    if not re.fullmatch(r"\w[\w -]{0,39}", name := name.strip()):
        raise Refusal("A class's name is up to 40 letters, digits, spaces and dashes, such as 7B.")
    # The prefix keeps a class called "con" or "aux" from being a device on Windows.
    return home() / "classes" / f"dicekit-{name.casefold()}{ENDING}"


@contextmanager
def serving_alone(name: str) -> Iterator[None]:
    """Two servers on one class would save over each other. The lock ends with its process."""
    path = class_file(name)
    lock = FileLock(path.with_suffix(".lock"), blocking=False, mode=0o600)
    with _refusing(f"open the class in {path}"):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise Refusal(
                "This class is already being served, by a dicekit in another window. Use that one "
                "or stop it. To serve another class beside it, give that a --name."
            ) from None
    try:
        yield
    finally:
        lock.release()


def open_class(name: str, names: Sequence[str] | None = None) -> ClassDatabase:
    """The class, made if it is new. Its list stays as it was unless a new one is given."""
    path = class_file(name)
    with _refusing(f"open the class in {path}"):
        database = ClassDatabase(path)
        if names is not None:
            database.set_roster(names)
    return database


def delete_class(name: str) -> str:
    """Erase a class, even one that is being served, and say what was done."""
    path = class_file(name)
    if not path.exists():
        found = sorted(one.stem.partition("-")[2] for one in path.parent.glob(f"*{ENDING}"))
        known = f" --name can be: {', '.join(found)}." if found else ""
        raise Refusal(f"There is no class called {name}, so nothing was deleted.{known}")
    with _refusing(f"delete the class in {path}"):
        try:
            with closing(ClassDatabase(path)) as database:
                database.clear()
        except ValueError:  # It cannot be read, so all of it goes.
            for ending in ("", "-wal", "-shm"):
                Path(f"{path}{ending}").unlink(missing_ok=True)
    return f"The names and the work in {path} are deleted."


@contextmanager
def _refusing(doing: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot {doing}: {reason(error)}.") from None
    except ValueError as error:
        raise Refusal(str(error)) from None
