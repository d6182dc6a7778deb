"""A teacher's classes on disk: listing them, opening one, and deleting one."""

from contextlib import ExitStack, closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from dicekit.classroom.database import ClassDatabase
from dicekit.classroom.pool import USUAL_NAME, checked_class_name
from dicekit.disk import home, write_whole
from dicekit.language import tr
from dicekit.serving.refusal import Refusal, refusing

# The prefix keeps a class called "con" or "aux" from being a device on Windows.
PREFIX, ENDING = "dicekit-", ".sqlite3"
LAST_CHOSEN = "last-chosen.txt"


def _folder() -> Path:
    return home() / "classes"


def class_file(name: str) -> Path:
    with refusing("name the class"):
        return _folder() / f"{PREFIX}{checked_class_name(name).casefold()}{ENDING}"


def class_names() -> list[str]:
    """Each class's name, as its file has it."""
    return sorted(one.stem.removeprefix(PREFIX) for one in _folder().glob(f"{PREFIX}*{ENDING}"))


def last_chosen() -> str:
    """The class that was last chosen on the teacher's page, if it is still there."""
    with suppress(OSError, ValueError, Refusal):
        if class_file(name := (_folder() / LAST_CHOSEN).read_text("utf-8")).exists():
            return name
    return USUAL_NAME


def note_chosen(name: str) -> None:
    write_whole(_folder() / LAST_CHOSEN, name.encode())


class OpenClass:
    """A class that this server alone is serving. It is made if it is new.

    Two servers on one class would save over each other. The lock ends with its process.
    """

    def __init__(self, name: str) -> None:
        path = class_file(name)
        with refusing(f"open the class in {path}"), ExitStack() as held:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(path.with_suffix(".lock"), blocking=False, mode=0o600))
            except Timeout:
                raise Refusal(
                    tr(
                        "This class is already being served, by a dicekit in another window. Use "
                        "that one or stop it. To serve another class beside it, give that a --name."
                    )
                ) from None
            self.database = held.enter_context(closing(ClassDatabase(path)))
            # A class that is picked by its file's name keeps its capitals.
            if not self.database.setting("name") or name.strip() != name.strip().casefold():
                self.database.set_setting("name", name.strip())
            self.close = held.pop_all().close


def delete_class(name: str) -> str:
    """Erase a class, even one that is being served, and say what was done."""
    path = class_file(name)
    if not path.exists():
        known = f" --name can be: {', '.join(found)}." if (found := class_names()) else ""
        raise Refusal(f"There is no class called {name}, so nothing was deleted.{known}")
    with refusing(f"delete the class in {path}"):
        try:
            with closing(ClassDatabase(path)) as database:
                database.clear()
        except ValueError:  # It cannot be read, so all of it goes.
            for ending in ("", "-wal", "-shm"):
                Path(f"{path}{ending}").unlink(missing_ok=True)
    return f"The names and the work in {path} are deleted."


def set_list(database: ClassDatabase, names: list[str]) -> None:
    with refusing(f"keep the class list in {database.path}"):
        database.set_roster(names)
