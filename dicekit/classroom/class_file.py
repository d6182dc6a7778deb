"""A live class's SQLite file: its tables, its settings, and opening it safely.

Each process opens the file for itself. A write is done when its call returns.
"""

import errno
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

from dicekit.classroom.passwords import NAME_PICTURES, new_password
from dicekit.game.players import name_key
from dicekit.language import tr
from dicekit.teaching.progress_text import TooNew

if TYPE_CHECKING:
    from sqlite3 import Connection

FORMAT = 2
APPLICATION = int.from_bytes(b"dice")  # tells our files from any other program's
PATIENCE_SECONDS = 10

_CLASS_TABLES = (
    "class (version INTEGER NOT NULL, clearings INTEGER NOT NULL)",
    "settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)
_OF_A_LEARNER = "learner INTEGER NOT NULL REFERENCES learners ON DELETE CASCADE"
# An id is never used twice, so a page that is still open cannot save for whoever comes next.
_LEARNER_TABLES = (
    (
        "learners (id INTEGER PRIMARY KEY AUTOINCREMENT, spoken TEXT UNIQUE NOT NULL,"
        " name TEXT NOT NULL, picture TEXT NOT NULL, password INTEGER NOT NULL, place INTEGER,"
        " has_come INTEGER NOT NULL DEFAULT 0, school_id TEXT NOT NULL DEFAULT '')"
    ),
    f"merged (was INTEGER PRIMARY KEY, {_OF_A_LEARNER})",
    (
        f"work ({_OF_A_LEARNER}, key TEXT, value TEXT NOT NULL, rank INTEGER NOT NULL,"
        " at INTEGER NOT NULL, PRIMARY KEY (learner, key))"
    ),
    (
        f"whereabouts ({_OF_A_LEARNER}, lesson TEXT, step TEXT NOT NULL, done TEXT NOT NULL,"
        " at INTEGER NOT NULL, PRIMARY KEY (learner, lesson))"
    ),
)


class ClassFile:
    def __init__(self, path: Path) -> None:
        self.path = Path(path)
        self._sql, self._in_turn = _opened(self.path), RLock()

    def setting(self, name: str) -> str:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def set_setting(self, name: str, value: str) -> None:
        if value != self.setting(name):
            with self._writing() as sql:
                sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, value))

    def version(self) -> int:
        return int(self._rows("SELECT version FROM class")[0][0])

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

    def _empty_the_log(self) -> None:
        """Deleted rows linger in the write-ahead log."""
        if self._rows("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]:
            raise OSError(errno.EBUSY, tr("another program has the class's file open"))


def _enrolled(sql: "Connection", name: str) -> int:
    """The id of the learner of that name. One who is new gets a picture that is least in use."""
    spoken = name_key(name)
    if known := sql.execute("SELECT id FROM learners WHERE spoken = ?", [spoken]).fetchone():
        return int(known[0])
    used = Counter(dict(sql.execute("SELECT picture, count(*) FROM learners GROUP BY picture")))
    row = spoken, name, min(NAME_PICTURES, key=used.__getitem__), new_password()
    insert = "INSERT INTO learners (spoken, name, picture, password) VALUES (?, ?, ?, ?)"
    return sql.execute(insert, row).lastrowid or 0


def admitted(sql: "Connection", name: str) -> str:
    """The key of the learner of that name, who has now come."""
    sql.execute("UPDATE learners SET has_come = 1 WHERE id = ?", [id_ := _enrolled(sql, name)])
    return str(id_)


def put_on_list(sql: "Connection", name: str, place: int) -> None:
    """The list's spelling of a name is the one that is shown."""
    update = "UPDATE learners SET name = ?, place = ? WHERE id = ?"
    sql.execute(update, (name, place, _enrolled(sql, name)))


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
            sql.execute("PRAGMA secure_delete = ON")
            _check(sql, path)
            if _first(sql, "PRAGMA user_version") < FORMAT:
                _bring_up_to_date(sql)
            for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
                sql.execute(f"PRAGMA {pragma}")
        except BaseException as error:
            sql.close()
            if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
                raise _damaged(path) from None
            raise
    return sql


def _first(sql: "Connection", query: str) -> Any:
    return sql.execute(query).fetchone()[0]


def _check(sql: "Connection", path: Path) -> None:
    if not _first(sql, "SELECT count(*) FROM sqlite_master"):
        return
    if _first(sql, "PRAGMA application_id") != APPLICATION:
        raise _damaged(path)
    if _first(sql, "PRAGMA user_version") > FORMAT:
        raise TooNew(
            tr("A newer dicekit saved the class in {path}. Update dicekit to open it.", path=path)
        )
    if _first(sql, "PRAGMA quick_check") != "ok":
        raise _damaged(path)


def _bring_up_to_date(sql: "Connection") -> None:
    """In one transaction, so a full disk or a power cut leaves the file as it was."""
    with sql:
        sql.execute("BEGIN IMMEDIATE")
        found = _first(sql, "PRAGMA user_version")  # Another process may have got there first.
        if found == 0:
            _create(sql, *_CLASS_TABLES, *_LEARNER_TABLES)
            sql.execute("INSERT INTO class VALUES (0, 0)")
        elif found == 1:
            _migrate_format_1(sql)
        sql.execute(f"PRAGMA application_id = {APPLICATION}")
        sql.execute(f"PRAGMA user_version = {FORMAT}")


def _create(sql: "Connection", *tables: str) -> None:
    for table in tables:
        sql.execute(f"CREATE TABLE {table}")


def _migrate_format_1(sql: "Connection") -> None:
    """Format 1 knows a learner by name alone, and has the class list in a table of its own."""
    for table in ("learners", "work"):
        sql.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    _create(sql, *_LEARNER_TABLES)
    for place, (name,) in enumerate([*sql.execute("SELECT name FROM roster ORDER BY rowid")]):
        put_on_list(sql, name, place)
    for spoken, name in [*sql.execute("SELECT spoken, name FROM old_learners")]:
        theirs = "SELECT ?, key, value, rank, at FROM old_work WHERE spoken = ?"
        sql.execute(f"INSERT INTO work {theirs}", (admitted(sql, name), spoken))
    for table in ("roster", "old_learners", "old_work"):
        sql.execute(f"DROP TABLE {table}")


def _damaged(path: Path) -> ValueError:
    return ValueError(
        tr(
            "{path} is damaged, or is not a dicekit class. Nothing was changed. "
            "Move it away to start the class afresh.",
            path=path,
        )
    )
