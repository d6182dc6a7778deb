"""From a file or pasted text to a class's names."""

from dataclasses import dataclass

from dicekit.classroom.roster.limits import LARGEST_FILE, MOST_NAMES, too_large
from dicekit.game.players import checked_name


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...]
    skipped: tuple[str, ...] = ()


def read_roster(content: bytes | str, column: str | None = None) -> Roster:
    if len(content) > LARGEST_FILE:
        raise too_large("This is more than 5 MB")
    text = content if isinstance(content, str) else content.decode("utf-8-sig", "replace")
    names = tuple(checked_name(line) for line in text.splitlines() if line.strip())
    if not names:
        raise ValueError("This class list has no names in it.")
    if len(names) > MOST_NAMES:
        raise too_large(f"This has more than {MOST_NAMES:,} names")
    return Roster(names)
