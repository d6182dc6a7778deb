"""A session's desk, and the unseen widget that keeps a copy of its progress in the browser."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from traitlets import Bool, List, Unicode

from dicekit.classroom.signature import guest_note
from dicekit.disk import home
from dicekit.game.players import checked_name, name_key
from dicekit.language import tr
from dicekit.teaching.desk import GUEST, Desk
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import Entry, TooNew, progress_text, read_progress
from dicekit.widgets.scripts import Scripted
from dicekit.widgets.session import once_a_session, session


class Keeper(Scripted):
    scripts = ("keeper",)

    names = List(Unicode())  # the learners that the browser knows of
    has_heard = Bool()  # from the browser, which knows whose tab this is

    def __init__(self, store: FolderStore) -> None:
        self._store, self.desk = store, Desk(store)
        self._in_browser: dict[str, Entry] = {}
        self._spared: set[str] = set()  # what a newer dicekit wrote there
        self._told: str | None = None
        super().__init__()
        self.on_msg(self._receive)
        self.desk.watchers.append(self._follow)

    @property
    def learners(self) -> list[str]:
        known = {name_key(name): name for name in (*self.names, *self._store.learners())}
        return sorted(known.values(), key=name_key)

    def remove(self, learner: str) -> None:
        """Erase a learner's name and work from the disk, the browser and its other tabs."""
        try:
            self._store.remove(learner)
        except OSError as error:
            refusal = tr("This computer could not remove that ({why}).", why=error.strerror)
            raise ValueError(refusal) from error
        self.send({"forget": name_key(learner), "everywhere": True})
        self._drop(learner)

    def claim_guests_work(self, learner: str) -> None:
        """Seat a learner, and move Guest's work to them."""
        guest = self.desk.progress
        work = guest.all_entries() if self.desk.seats(GUEST) else {}
        self.desk.sit(learner)
        if work and not self.desk.seats(GUEST):
            self.desk.merge({key: entry for key, entry in work.items() if key != SEED})
            if not self.desk.progress.unsaved:
                self.remove(GUEST)
                # Until Guest is gone, the next child to sit here would have the same signature.
                self.desk.merge(guest_note(guest))

    def _receive(self, _: object, message: Any, __: object) -> None:
        with session().lock:
            match message:
                case {"hello": str(name), "names": list(names)}:
                    self._greet(name, [*filter(None, map(_name_or_none, names))])
                case {"kept": dict(texts), "learner": self._told}:
                    self._take(texts)
                case {"removed": str(learner)}:  # in another tab
                    self._drop(learner)

    def _greet(self, last: str, names: list[str]) -> None:
        gone = [name for name in names if self._is_removed(name)]
        for name in gone:  # They were removed in another browser, or at another address.
            self.send({"forget": name_key(name)})
        self._told, self.names = None, [name for name in names if name not in gone]
        self.desk.sit((last not in gone and _name_or_none(last)) or self.desk.progress.learner)
        self._follow(())
        self.has_heard = True

    def _is_removed(self, learner: str) -> bool:
        """A name that was removed may be in use again."""
        if not self._store.removed_at(learner):
            return False
        return name_key(learner) not in map(name_key, self._store.learners())

    def _drop(self, learner: str) -> None:
        self.names = [name for name in self.names if name_key(name) != name_key(learner)]
        if self.desk.seats(learner):
            self._told = None
            self.desk.leave(learner)

    def _follow(self, keys: Collection[str]) -> None:
        progress = self.desk.progress
        if self._told != (spoken := name_key(progress.learner)):
            # The browser answers with what it has, and only then is it sent what it lacks.
            self._told, self._in_browser, self._spared = spoken, {}, set()
            self.send({"learner": spoken, "name": progress.learner})
            return
        texts = {}
        for key in set(keys) - self._spared:
            if (entry := progress.entries[key]).outranks(self._in_browser.get(key)):
                texts[key] = progress_text(progress.learner, {key: entry})
                self._in_browser[key] = entry
        if texts:
            self.send({"keep": texts, "learner": spoken})

    def _take(self, texts: dict[str, Any]) -> None:
        found: dict[str, Entry] = {}
        for key, text in texts.items():
            try:
                found |= read_progress(str(text))[1]
            except TooNew:
                self._spared.add(key)
            except ValueError:
                continue  # The copy on disk, if there is one, takes its place.
        # A seed's rank is the time that it was made, turned negative.
        if SEED in found and -found[SEED].rank < self._store.removed_at(self.desk.progress.learner):
            # The name is in use again, but this copy is from before its work was removed.
            self.send({"forget": self._told, "but_for_name": True})
            found = {}
        self._in_browser |= found
        self.desk.merge(found)
        self._follow(self.desk.progress.entries)


def _name_or_none(name: object) -> str | None:
    with suppress(ValueError):
        return checked_name(name)
    return None


@dataclass(frozen=True)
class ClassKeeper:
    """In a live class the server says who is at the desk, and the browser keeps nothing."""

    desk: Desk


class _Nowhere:
    """The store of a page with no learner, which is one that the teacher shows."""

    def learners(self) -> list[str]:
        return []

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        return {}, ""

    def save(self, learner: str, key: str, entry: Entry) -> None:
        pass


@once_a_session
def keeper() -> Keeper | ClassKeeper:
    database, learner = session().live_class, session().learner
    if database is None:
        return Keeper(FolderStore(home() / "progress"))
    return ClassKeeper(Desk(database, learner) if learner else Desk(_Nowhere(), "Teacher"))


def save_again() -> bool:
    """Try this session's failed saves again. Returns whether all its work is now saved."""
    own = session().made.get(keeper.__wrapped__)  # type: ignore[attr-defined]
    return not own or bool(own.desk.save_again())
