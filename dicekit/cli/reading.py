"""Reading a file that is named on the command line."""

from pathlib import Path

from dicekit.classroom.roster import LARGEST_FILE, Roster, read_roster
from dicekit.classroom.roster.columns import Unclear
from dicekit.disk import absolute
from dicekit.serving.refusal import Refusal, reason


def read_file(path: Path, largest: int) -> bytes:
    """It stops one byte past the limit, which is enough for the file's reader to refuse it."""
    try:
        with absolute(path).open("rb") as file:
            return file.read(largest + 1)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {reason(error)}.") from None


def roster_in(path: Path, column: str | None) -> Roster:
    try:
        return read_roster(read_file(path, LARGEST_FILE), column)
    except ValueError as error:
        hint = " Use --column." if isinstance(error.__cause__, Unclear) else ""
        raise Refusal(f"{path}: {error}{hint}") from None
