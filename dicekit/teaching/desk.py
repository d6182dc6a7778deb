"""Who is learning on this page."""

from collections.abc import Callable, Collection, Mapping

from dicekit.game.players import checked_name, name_key
from dicekit.teaching.progress import SEED, Progress, Store
from dicekit.teaching.progress_text import Entry, read_progress
from dicekit.teaching.work import Work, saved_work

GUEST = "Guest"

# It is given the keys that changed. SEED among them means that any may have.
Watcher = Callable[[Collection[str]], None]


class Desk:
    """Holds one learner's progress at a time, and tells its watchers when that changes."""

    def __init__(self, store: Store, learner: str = GUEST) -> None:
        self.store = store
        self.progress = Progress(learner, store)
        self.watchers: list[Watcher] = []

    def sit(self, learner: str) -> None:
        """Change learner. A name that is known keeps its first spelling."""
        spoken = name_key(checked_name(learner))
        if not self.seats(learner):
            known = (name for name in self.store.learners() if name_key(name) == spoken)
            self._start(next(known, learner))

    def leave(self, learner: str) -> None:
        """If this learner is seated, drop their work unsaved, and seat Guest."""
        if self.seats(learner):
            self._start(GUEST)

    def seats(self, learner: str) -> bool:
        return name_key(learner) == name_key(self.progress.learner)

    def put(self, key: str, work: Work) -> None:
        self.progress.put(key, saved_work(work), work.rank)
        self._tell({key})

    def save_again(self) -> bool:
        """Try the saves that failed again. Returns whether all the work is now saved."""
        if saved := self.progress.save_again():
            self._tell(saved)
        return not self.progress.unsaved

    def merge(self, entries: Mapping[str, Entry]) -> None:
        if changed := self.progress.merge(entries):
            self._tell(changed)

    def open_file(self, text: str | bytes) -> None:
        """A file is its own learner's, so it can never mix with someone else's work."""
        learner, entries = read_progress(text)
        self.sit(learner)
        self.merge(entries)

    def _start(self, learner: str) -> None:
        self.progress = Progress(learner, self.store)
        self._tell({SEED})

    def _tell(self, keys: Collection[str]) -> None:
        for watcher in list(self.watchers):
            watcher(keys)
