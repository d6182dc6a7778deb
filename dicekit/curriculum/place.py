"""Where one part of a lesson keeps its work."""

from collections.abc import Callable, Collection

from dicekit.curriculum.outline import Outline
from dicekit.teaching.desk import Desk, Watcher
from dicekit.teaching.progress import SEED
from dicekit.teaching.work import W, Work


class Place:
    """One part of one lesson, for whoever is at the desk."""

    def __init__(self, desk: Desk, lesson: Outline, name: str) -> None:
        self.desk, self.lesson, self.name, self.key = desk, lesson, name, lesson.key(name)
        self._is_saving = False
        self._watchers: list[Watcher] = []

    def beside(self, name: str) -> "Place":
        """Another part of the same lesson."""
        return Place(self.desk, self.lesson, name)

    def load(self, kind: type[W]) -> W:
        return self.desk.progress.work(self.key, kind)

    def is_readable(self, kind: type[Work]) -> bool:
        """False if `load` had to start afresh in place of something that is saved."""
        try:
            self.desk.progress.saved(self.key, kind)
        except ValueError:
            return False
        return True

    def save(self, work: Work) -> None:
        self._is_saving = True
        try:
            self.desk.put(self.key, work)
        finally:
            self._is_saving = False

    def watch(self, changed: Callable[[], object], names: Collection[str] = ()) -> None:
        """Call `changed` when something else changes this work, or that of the parts named."""
        own = {SEED, self.key, *(self.lesson.key(name) for name in names)}
        self._watch(lambda key: key in own and not self._is_saving, changed)

    def watch_all(self, changed: Callable[[], object], start: str) -> None:
        """Call `changed` whenever a part changes whose name has this `start`."""
        self._watch(lambda key: key.startswith(self.lesson.key(start)), changed)

    def _watch(self, matters: Callable[[str], bool], changed: Callable[[], object]) -> None:
        def watcher(keys: Collection[str]) -> None:
            if any(map(matters, keys)):
                changed()

        self._watchers.append(watcher)
        self.desk.watchers.append(watcher)

    def unwatch(self) -> None:
        while self._watchers:
            self.desk.watchers.remove(self._watchers.pop())
