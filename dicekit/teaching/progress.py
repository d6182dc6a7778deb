"""One learner's progress: pieces of work by key, in the store that it is handed."""

import secrets
import time
from collections.abc import Mapping
from random import Random
from typing import Any, Protocol

from dicekit.chance.checks import is_whole
from dicekit.game.players import checked_name
from dicekit.language import tr
from dicekit.teaching.progress_text import Entry, progress_text
from dicekit.teaching.work import W, loaded_work

SEED = "seed"


class Store(Protocol):
    """Where progress is kept. Names that read the same aloud are one learner."""

    def learners(self) -> list[str]: ...

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        """The entries, and a sentence about any that could not be read."""

    def save(self, learner: str, key: str, entry: Entry) -> None:
        """Keep the entry, unless the one there outranks it. A failure raises OSError."""


class Progress:
    def __init__(self, learner: str, store: Store) -> None:
        self.learner, self._store = checked_name(learner), store
        self.entries, self.notice = store.load(self.learner)
        self.unsaved: dict[str, str] = {}  # by key, why its save failed
        if SEED not in self.entries:
            # The oldest seed outranks the rest, so a learner's numbers stay as they first were.
            self._keep(SEED, Entry({SEED: secrets.randbits(48)}, rank=-now()))

    def seed_for(self, key: str) -> int:
        """Each learner has their own numbers and dice."""
        own = self.entries[SEED].value.get(SEED)
        return Random(f"{own if is_whole(own) else 0}:{key}").getrandbits(48)

    def work(self, key: str, kind: type[W]) -> W:
        """The saved work, or a fresh start if there is none that can be read."""
        try:
            return self.saved(key, kind) or kind(seed=self.seed_for(key))
        except ValueError:
            return kind(seed=self.seed_for(key))

    def saved(self, key: str, kind: type[W]) -> W | None:
        return loaded_work(kind, self.entries[key].value) if key in self.entries else None

    def put(self, key: str, value: Any, rank: int = 0) -> None:
        # What the learner does now must win, even on a computer whose clock is behind.
        old = self.entries.get(key, Entry(None))
        self._keep(key, Entry(value, max(rank, old.rank), max(now(), old.at + 1)))

    def merge(self, entries: Mapping[str, Entry]) -> set[str]:
        """Take in work from elsewhere, without losing any that is further on. Returns its keys."""
        better = {key for key, entry in entries.items() if entry.outranks(self.entries.get(key))}
        for key in better:
            self._keep(key, entries[key])
        return better

    def all_entries(self) -> dict[str, Entry]:
        self.merge(self._store.load(self.learner)[0])  # another open lesson may have added some
        return dict(self.entries)

    def to_json(self) -> str:
        return progress_text(self.learner, self.all_entries())

    @property
    def warning(self) -> str:
        """A sentence for the learner while any work is unsaved."""
        for why in self.unsaved.values():
            return tr(
                "This computer could not save your work ({why}). It will keep trying. "
                "To be safe, use “Take my work with me” at the top of the page.",
                why=why,
            )
        return ""

    def save_again(self) -> set[str]:
        """Try each save that failed once more. Returns the keys of those that went through."""
        return {key for key in list(self.unsaved) if self._save(key)}

    def _keep(self, key: str, entry: Entry) -> None:
        self.entries[key] = entry
        self._save(key)

    def _save(self, key: str) -> bool:
        try:
            self._store.save(self.learner, key, self.entries[key])
        except OSError as error:
            self.unsaved[key] = str(error.strerror or error)
            return False
        self.unsaved.pop(key, None)
        return True


def now() -> int:
    """In milliseconds, as entries are dated."""
    return time.time_ns() // 10**6
