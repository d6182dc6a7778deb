"""A live class's work: each learner's progress, and the pool that the teacher's page reads."""

import errno
import json
from collections.abc import Iterator
from copy import copy
from pathlib import Path
from typing import Any

from dicekit.classroom.class_file import admitted
from dicekit.classroom.pool import LessonWork
from dicekit.classroom.register import Register
from dicekit.game.players import name_key
from dicekit.language import tr
from dicekit.teaching.progress_text import Entry

# What `dicekit class` tells each kernel that Voila starts. The teacher's has no learner.
CLASS_VARIABLE, LEARNER_VARIABLE = "DICEKIT_CLASS", "DICEKIT_LEARNER"
# These say how to get in, and hold nothing about a learner, so they outlast `clear`.
LASTING_SETTINGS = (
    *("address", "join_url", "code", "reach", "lesson", "name", "classes"),
    *("secret", "teachers_secret"),
)

_SAVE = """INSERT INTO work VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, key) DO UPDATE
    SET value = excluded.value, rank = excluded.rank, at = excluded.at
    WHERE (excluded.rank, excluded.at) > (work.rank, work.at)"""
_WORK = "SELECT name, key, value, rank, at FROM learners JOIN work ON learner = id WHERE "


class ClassDatabase(Register):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        # Who had each name when it was first used here. Work follows them through a change of name.
        self._keys: dict[str, str] = {}

    def for_a_session(self) -> "ClassDatabase":
        """The same connection, for a page that has yet to read anyone's work."""
        other = copy(self)
        other._keys = {}
        return other

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        member = self.member(key) if (key := self._key(learner)) else None
        rows = self._rows(_WORK + "id = ?", member.key) if member else []
        entries = {key: entry for _, key, entry in _readable(rows)}
        is_whole = len(entries) == len(rows)
        return entries, "" if is_whole else tr("Some saved work was damaged. The rest is here.")

    def save(self, learner: str, key: str, entry: Entry) -> None:
        with self._writing() as sql:
            if not (member := self.member(self._key(learner) or admitted(sql, learner))):
                raise OSError(errno.ESTALE, tr("your teacher has deleted it"))
            sql.execute(_SAVE, (member.key, key, json.dumps(entry.value), entry.rank, entry.at))
        self._keys.setdefault(name_key(learner), member.key)

    def work(self, lesson: str, part: str = "") -> LessonWork:
        """Everyone's work in a lesson, or only in the parts whose names start with `part`."""
        found: dict[str, dict[str, Entry]] = {}
        start, wanted = f"{lesson}/", f"{lesson}/{part}"
        query = _WORK + "key BETWEEN ? AND ? ORDER BY spoken"
        for learner, key, entry in _readable(self._rows(query, wanted, wanted + "\U0010ffff")):
            found.setdefault(learner, {})[key.removeprefix(start)] = entry
        return found

    def clearings(self) -> int:
        """How many times the class has been cleared."""
        return int(self._rows("SELECT clearings FROM class")[0][0])

    def clear(self) -> None:
        """Erase the class list and all the work. A lesson that is still open can save no more."""
        places = ", ".join("?" * len(LASTING_SETTINGS))
        with self._writing() as sql:
            sql.execute("DELETE FROM learners")
            sql.execute(f"DELETE FROM settings WHERE name NOT IN ({places})", LASTING_SETTINGS)
            sql.execute("UPDATE class SET clearings = clearings + 1")
        self._keys.clear()
        self._rows("VACUUM")  # Deleted rows linger in free pages.
        self._empty_the_log()

    def _key(self, learner: str) -> str:
        spoken = name_key(learner)
        if spoken not in self._keys and (member := self.named(learner)) and member.has_come:
            self._keys[spoken] = member.key
        return self._keys.get(spoken, "")


def _readable(rows: list[Any]) -> Iterator[tuple[str, str, Entry]]:
    for learner, key, value, rank, at in rows:
        try:
            yield learner, key, Entry(json.loads(value), rank, at)
        except ValueError:
            continue
