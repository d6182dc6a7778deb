"""Progress as JSON. One format serves the disk, the browser and the file that a learner carries."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from dicekit.chance.checks import is_whole
from dicekit.game.players import checked_name
from dicekit.language import tr

KIND, FORMAT = "dicekit progress", 1
LARGEST_FILE = 5_000_000
MOST_ENTRIES, LONGEST_KEY = 2_000, 200
_DAMAGED = tr("This progress file is damaged or cut short. Nothing was changed.")


class TooNew(ValueError):
    """A later dicekit wrote it, so it must be left as it is."""


@dataclass(frozen=True)
class Entry:
    """One piece of work. `at` is in milliseconds."""

    value: Any
    rank: int = 0
    at: int = 0

    def outranks(self, other: "Entry | None") -> bool:
        return other is None or (self.rank, self.at) > (other.rank, other.at)


def progress_text(learner: str, entries: Mapping[str, Entry]) -> str:
    saved = {key: vars(entry) for key, entry in entries.items()}
    return json.dumps({"kind": KIND, "format": FORMAT, "learner": learner, "entries": saved})


def read_progress(text: str | bytes) -> tuple[str, dict[str, Entry]]:
    """The learner's name and their entries, or a refusal of the whole."""
    if len(text) > LARGEST_FILE:
        raise ValueError(
            tr("A progress file is {size} MB at most. This is not one.", size=LARGEST_FILE // 10**6)
        )
    try:
        saved = json.loads(text, parse_constant=int)  # int refuses NaN and Infinity
    except (ValueError, RecursionError):
        raise ValueError(
            tr("This is not a dicekit progress file, or it is damaged. Nothing was changed.")
        ) from None
    if not isinstance(saved, dict) or saved.get("kind") != KIND:
        raise ValueError(tr("This is not a dicekit progress file. Nothing was changed."))
    if is_whole(saved.get("format")) and saved["format"] > FORMAT:
        raise TooNew(tr("A newer dicekit saved this progress. Update dicekit to open it."))
    match saved:
        case {"format": 1, "learner": str(name), "entries": dict(all_)} if (
            len(all_) <= MOST_ENTRIES
        ):
            return checked_name(name), {key: _entry(key, one) for key, one in all_.items()}
    raise ValueError(_DAMAGED)


def _entry(key: str, saved: object) -> Entry:
    match saved:
        case {"value": dict(value), "rank": int(rank), "at": int(at)}:
            if len(key) <= LONGEST_KEY and key.isprintable() and max(abs(rank), abs(at)) < 2**53:
                return Entry(value, rank, at)
    raise ValueError(_DAMAGED)
