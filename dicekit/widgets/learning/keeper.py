"""This kernel's desk, and the unseen widget that keeps a copy of its progress in the browser."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from threading import RLock
from typing import Any

from anywidget import AnyWidget
from traitlets import List, Unicode

from dicekit.classroom.database import LEARNER_VARIABLE, live_class
from dicekit.disk import home
from dicekit.game.players import checked_name, name_key
from dicekit.teaching.desk import Desk
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress_text import Entry, TooNew, progress_text, read_progress
from dicekit.widgets.markup import bundle

# JupyterLab may deliver a page's message on another thread while a cell is still making widgets.
AT_THE_DESK = RLock()


class Keeper(AnyWidget):
    names = List(Unicode())  # the learners that the browser knows of

    def __init__(self, desk: Desk) -> None:
        self._esm = bundle("js", "late", "send", "storage", "learning/keeper")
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
        with AT_THE_DESK:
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
    """The store of a page with no learner: one that the teacher shows, or that waits for one."""

    def learners(self) -> list[str]:
        return []

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        return {}, ""

    def save(self, learner: str, key: str, entry: Entry) -> None:
        pass


@cache
def keeper() -> Keeper | ClassKeeper:
    if (database := live_class()) is None:
        return Keeper(Desk(FolderStore(home() / "progress")))
    if learner := os.environ.get(LEARNER_VARIABLE):
        return ClassKeeper(Desk(database, learner))
    return ClassKeeper(Desk(_Nowhere(), "Teacher"))


def sit_in_class(learner: str) -> None:
    """Give a page that the class server has run ahead of time to the learner who asks for it."""
    desk, database = keeper().desk, live_class()
    assert database is not None
    with AT_THE_DESK:
        desk.start(database, learner)
