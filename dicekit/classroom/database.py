"""A live class in one SQLite file: its list, who has come, their work, and a few settings.

Each process opens the file for itself. A write is done when its call returns.
"""

import errno
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

from dicekit.classroom.pool import LessonWork
from dicekit.game.players import checked_name, name_key
from dicekit.teaching.progress_text import Entry, TooNew

if TYPE_CHECKING:
    from sqlite3 import Connection

FORMAT = 1
APPLICATION = int.from_bytes(b"dice")  # tells our files from any other program's
# What `dicekit class` tells each kernel that Voila starts. The teacher's has no learner.
CLASS_VARIABLE, LEARNER_VARIABLE = "DICEKIT_CLASS", "DICEKIT_LEARNER"
# These say how to get in, and hold nothing about a learner, so they outlast `clear`.
LASTING_SETTINGS = ("address", "join_url", "code", "reach", "lesson", "secret")
PATIENCE_SECONDS = 10

_TABLES = (
    "class (version INTEGER NOT NULL, clearings INTEGER NOT NULL)",
    "settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "roster (name TEXT NOT NULL)",
    "learners (spoken TEXT PRIMARY KEY, name TEXT NOT NULL)",
    (
        "work (spoken TEXT, key TEXT, value TEXT NOT NULL, rank INTEGER NOT NULL,"
        " at INTEGER NOT NULL, PRIMARY KEY (spoken, key))"
    ),
)
_SAVE = """INSERT INTO work VALUES (?, ?, ?, ?, ?) ON CONFLICT (spoken, key) DO UPDATE
    SET value = excluded.value, rank = excluded.rank, at = excluded.at
    WHERE (excluded.rank, excluded.at) > (work.rank, work.at)"""
_WORK = "SELECT name, key, value, rank, at FROM work JOIN learners USING (spoken) WHERE "


class ClassDatabase:
    """Both the store of each learner's progress and the pool that the teacher's page reads."""

    def __init__(self, path: Path) -> None:
        self.path = Path(path)
        self._sql, self._in_turn = _opened(self.path), RLock()
        # How often the class had been cleared when each learner's work was first read here.
        self._read_after: dict[str, int] = {}
        self._own_clearing = -1

    def for_a_session(self) -> "ClassDatabase":
        """The same connection, for a page that has yet to read anyone's work."""
        other = copy(self)
        other._read_after = {}
        return other

    def learners(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM learners ORDER BY spoken")]

    present = learners  # a Pool's word for what a Store calls `learners`

    def arrive(self, learner: str) -> str:
        """Mark a learner as present. A name that is known keeps its first spelling."""
        spoken = name_key(learner := checked_name(learner))
        with self._writing() as sql:
            sql.execute("INSERT OR IGNORE INTO learners VALUES (?, ?)", (spoken, learner))
            return str(self._rows("SELECT name FROM learners WHERE spoken = ?", spoken)[0][0])

    def load(self, learner: str) -> tuple[dict[str, Entry], str]:
        spoken, clearings = name_key(learner), self.clearings()
        if spoken not in self._read_after or clearings == self._own_clearing:
            self._read_after[spoken] = clearings
        rows = self._rows(_WORK + "spoken = ?", spoken)
        entries = {key: entry for _, key, entry in _readable(rows)}
        is_whole = len(entries) == len(rows)
        return entries, "" if is_whole else "Some saved work was damaged. The rest is here."

    def save(self, learner: str, key: str, entry: Entry) -> None:
        spoken = name_key(learner)
        with self._writing() as sql:
            if self._read_after.setdefault(spoken, now := self.clearings()) != now:
                raise OSError(errno.ESTALE, "your teacher has deleted this class's work")
            sql.execute("INSERT OR IGNORE INTO learners VALUES (?, ?)", (spoken, learner))
            sql.execute(_SAVE, (spoken, key, json.dumps(entry.value), entry.rank, entry.at))

    def work(self, lesson: str, part: str = "") -> LessonWork:
        """Everyone's work in a lesson, or only in the parts whose names start with `part`."""
        found: dict[str, dict[str, Entry]] = {}
        start, wanted = f"{lesson}/", f"{lesson}/{part}"
        rows = self._rows(_WORK + "substr(key, 1, ?) = ? ORDER BY spoken", len(wanted), wanted)
        for learner, key, entry in _readable(rows):
            found.setdefault(learner, {})[key.removeprefix(start)] = entry
        return found

    def roster(self) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM roster ORDER BY rowid")]

    def set_roster(self, names: Sequence[str]) -> None:
        with self._writing() as sql:
            sql.execute("DELETE FROM roster")
            sql.executemany("INSERT INTO roster VALUES (?)", [(name,) for name in names])

    def setting(self, name: str) -> str:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def set_setting(self, name: str, value: str) -> None:
        if value != self.setting(name):
            with self._writing() as sql:
                sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def version(self) -> int:
        return int(self._rows("SELECT version FROM class")[0][0])

    def clearings(self) -> int:
        """How many times the class has been cleared."""
        return int(self._rows("SELECT clearings FROM class")[0][0])

    def clear(self) -> None:
        """Erase the class list and all the work. A lesson that is still open can save no more."""
        places = ", ".join("?" * len(LASTING_SETTINGS))
        with self._writing() as sql:
            for table in ("roster", "learners", "work"):
                sql.execute(f"DELETE FROM {table}")
            sql.execute(f"DELETE FROM settings WHERE name NOT IN ({places})", LASTING_SETTINGS)
            sql.execute("UPDATE class SET clearings = clearings + 1")
        self._own_clearing = self.clearings()
        # Deleted rows linger in free pages and in the write-ahead log.
        self._rows("VACUUM")
        if self._rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            raise OSError(errno.EBUSY, "another program has the class's file open")

    def close(self) -> None:
        self._sql.close()

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._in_turn, _as_os_error():
            return self._sql.execute(query, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator["Connection"]:
        with self._in_turn, _as_os_error(), self._sql as sql:
            sql.execute("BEGIN IMMEDIATE")
            yield sql
            sql.execute("UPDATE class SET version = version + 1")


def _readable(rows: list[Any]) -> Iterator[tuple[str, str, Entry]]:
    for learner, key, value, rank, at in rows:
        try:
            yield learner, key, Entry(json.loads(value), rank, at)
        except ValueError:
            continue


@contextmanager
def _as_os_error() -> Iterator[None]:
    import sqlite3

    try:
        yield
    except sqlite3.Error as error:
        raise OSError(errno.EIO, str(error)) from error


def _opened(path: Path) -> "Connection":
    import sqlite3

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # SQLite's side files take the same rights
    with _as_os_error():
        sql = sqlite3.connect(
            path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _check_or_start(sql, path)
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"):
                sql.execute(f"PRAGMA {pragma}")
        except BaseException as error:
            sql.close()
            if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
                raise _damaged(path) from None
            raise
    return sql


def _check_or_start(sql: "Connection", path: Path) -> None:
    def first(query: str) -> Any:
        return sql.execute(query).fetchone()[0]

    if not first("SELECT count(*) FROM sqlite_master"):
        with sql:
            sql.execute("BEGIN IMMEDIATE")
            for table in _TABLES:
                sql.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            sql.execute("INSERT INTO class SELECT 0, 0 WHERE NOT EXISTS (SELECT * FROM class)")
            sql.execute(f"PRAGMA application_id = {APPLICATION}")
            sql.execute(f"PRAGMA user_version = {FORMAT}")
    if first("PRAGMA application_id") != APPLICATION:
        raise _damaged(path)
    if first("PRAGMA user_version") > FORMAT:
        raise TooNew(f"A newer dicekit saved the class in {path}. Update dicekit to open it.")
    if first("PRAGMA quick_check") != "ok":
        raise _damaged(path)


def _damaged(path: Path) -> ValueError:
    return ValueError(
        f"{path} is damaged, or is not a dicekit class. Nothing was changed. "
        "Move it away to start the class afresh."
    )
