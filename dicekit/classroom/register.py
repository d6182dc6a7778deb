"""Who is in a live class: its list, those who typed a name, and where each has got to."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dicekit.classroom.class_file import ClassFile, admitted, put_on_list
from dicekit.classroom.members import GONE, Member, new_name
from dicekit.classroom.passwords import new_password
from dicekit.game.players import checked_name, name_key

HERE = "here"  # the setting that has the lesson of each learner whose page is open, by key
_MEMBERS = "SELECT id, name, place, has_come, school_id, picture, password FROM learners"
_NOW_CALLED = "coalesce((SELECT learner FROM merged WHERE was = ?1), ?1)"
_TAKE_WORK = """INSERT INTO work SELECT ?2, key, value, rank, at FROM work WHERE learner = ?1
    ON CONFLICT (learner, key) DO UPDATE
    SET value = excluded.value, rank = excluded.rank, at = excluded.at
    WHERE excluded.rank > work.rank"""
_TAKE_PLACE = """UPDATE learners SET (place, has_come, school_id) = (
    SELECT min(place), max(has_come), coalesce(nullif(learners.school_id, ''), max(school_id))
    FROM learners AS both WHERE id IN (?1, ?2)) WHERE id = ?2"""


@dataclass(frozen=True)
class Whereabouts:
    """The step that a learner is on in a lesson, since when, and the steps that they have done."""

    lesson: str
    step: str = ""
    done: Sequence[str] = field(default_factory=list)
    at: int = 0


class Register(ClassFile):
    def members(self) -> list[Member]:
        """The class list in its order, and then everyone else by name."""
        return [*map(_member, self._rows(f"{_MEMBERS} ORDER BY place IS NULL, place, spoken"))]

    def member(self, key: str) -> Member | None:
        """The learner who had this key, even if they were merged into another since."""
        return next(map(_member, self._rows(f"{_MEMBERS} WHERE id = {_NOW_CALLED}", key)), None)

    def named(self, name: str) -> Member | None:
        return next(map(_member, self._rows(f"{_MEMBERS} WHERE spoken = ?", name_key(name))), None)

    def keys_by_name(self) -> dict[str, str]:
        """Each learner's key, by the `name_key` of their name."""
        return {spoken: str(id_) for spoken, id_ in self._rows("SELECT spoken, id FROM learners")}

    def learners(self) -> list[str]:
        rows = self._rows("SELECT name FROM learners WHERE has_come ORDER BY spoken")
        return [name for (name,) in rows]

    def arrive(self, learner: str) -> Member:
        """Note that a learner has come. A name that is known keeps its spelling."""
        with self._writing() as sql:
            return self._existing(admitted(sql, checked_name(learner)))

    def roster(self) -> list[str]:
        return [one.name for one in self.members() if one.is_listed]

    def set_roster(self, names: Sequence[str]) -> None:
        """Someone who is left off it stays in the class, if they have come."""
        with self._writing() as sql:
            sql.execute("UPDATE learners SET place = NULL")
            for place, name in enumerate(names):
                put_on_list(sql, name, place)
            sql.execute("DELETE FROM learners WHERE place IS NULL AND NOT has_come")

    def set_school_ids(self, ids: Mapping[str, str]) -> None:
        """These take the place of all that were kept. Each is given by its learner's name."""
        rows = [(id_, name_key(name)) for name, id_ in ids.items()]
        with self._writing() as sql:
            sql.execute("UPDATE learners SET school_id = ''")
            sql.executemany("UPDATE learners SET school_id = ? WHERE spoken = ?", rows)
        self._empty_the_log()

    def rename(self, key: str, name: str) -> None:
        with self._writing() as sql:
            key = self._existing(key).key
            name = new_name(name, key, self.members())
            update = "UPDATE learners SET name = ?, spoken = ? WHERE id = ?"
            sql.execute(update, (name, name_key(name), key))

    def merge(self, key: str, into: str) -> None:
        """Where both did a part, the work that is further on stays, or else that of `into`."""
        with self._writing() as sql:
            pair = [int(self._existing(one).key) for one in (key, into)]
            if pair[0] != pair[1]:
                sql.execute(_TAKE_WORK, pair)
                sql.execute(_TAKE_PLACE, pair)
                for table in ("merged", "whereabouts"):
                    sql.execute(
                        f"UPDATE OR IGNORE {table} SET learner = ?2 WHERE learner = ?1", pair
                    )
                sql.execute("INSERT INTO merged VALUES (?1, ?2)", pair)
                sql.execute("DELETE FROM learners WHERE id = ?", pair[:1])

    def remove(self, key: str) -> None:
        """Erase a learner's name and work. A lesson that they have open can save no more."""
        with self._writing() as sql:
            sql.execute("DELETE FROM learners WHERE id = ?", [key])
        self._empty_the_log()

    def change_password(self, key: str) -> None:
        with self._writing() as sql:
            sql.execute("UPDATE learners SET password = ? WHERE id = ?", (new_password(), key))

    def whereabouts(self, lesson: str) -> dict[str, Whereabouts]:
        """By each learner's key."""
        rows = self._rows(
            "SELECT learner, step, done, at FROM whereabouts WHERE lesson = ?", lesson
        )
        return {
            str(id_): Whereabouts(lesson, step, json.loads(done), at)
            for id_, step, done, at in rows
        }

    def note_whereabouts(self, seen: Sequence[tuple[str, Whereabouts]]) -> None:
        """Each is given with its learner's name."""
        rows = [(w.lesson, w.step, json.dumps(w.done), w.at, name_key(name)) for name, w in seen]
        theirs = "SELECT id, ?, ?, ?, ? FROM learners WHERE spoken = ?"
        with self._writing() as sql:
            sql.executemany(f"INSERT OR REPLACE INTO whereabouts {theirs}", rows)

    def _existing(self, key: str) -> Member:
        if not (member := self.member(key)):
            raise ValueError(GONE)
        return member


def _member(row: Sequence[Any]) -> Member:
    id_, name, place, has_come, *rest = row
    return Member(str(id_), name, place is not None, bool(has_come), *rest)
