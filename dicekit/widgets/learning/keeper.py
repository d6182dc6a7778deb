"""A session's desk, and the unseen widget that keeps a copy of its progress in the browser."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from traitlets import List, Unicode

from dicekit.disk import home
from dicekit.game.players import checked_name, name_key
from dicekit.teaching.desk import Desk
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress_text import Entry, TooNew, progress_text, read_progress
from dicekit.widgets.scripts import Scripted
from dicekit.widgets.session import once_a_session, session


class Keeper(Scripted):
    scripts = ("keeper",)

    names = List(Unicode())  # the learners that the browser knows of

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._in_browser: dict[str, Entry] = {}
        self._spared: set[str] = set()  # what a newer dicekit wrote there
        self._told: str | None = None
        super().__init__()
        self.on_msg(self._receive)
        desk.watchers.append(self._follow)

    @property
    def learners(self) -> list[str]:
        known = {name_key(name): name for name in (*self.names, *self.desk.store.learners())}
        return sorted(known.values(), key=name_key)

    def _receive(self, _: object, message: Any, __: object) -> None:
        with session().lock:
            match message:
                case {"hello": str(name), "names": list(names)}:
                    self._told = None
                    self.names = [*filter(None, map(_name_or_none, names))]
                    self.desk.sit(_name_or_none(name) or self.desk.progress.learner)
                    self._follow(())
                case {"kept": dict(texts), "learner": self._told}:
                    self._take(texts)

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

    @property
    def is_saving(self) -> bool:
        return not isinstance(self.desk.store, _Nowhere)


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
        return Keeper(Desk(FolderStore(home() / "progress")))
    return ClassKeeper(Desk(database, learner) if learner else Desk(_Nowhere(), "Teacher"))


def save_again() -> bool:
    """Try this session's failed saves again. Returns whether all its work is now saved."""
    own = session().made.get(keeper.__wrapped__)  # type: ignore[attr-defined]
    return not own or bool(own.desk.save_again())
