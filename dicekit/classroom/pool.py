"""A class and its work, however they reached the teacher."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias, TypeVar

from cattrs.errors import BaseValidationError
from cattrs.preconf.json import make_converter

from dicekit.classroom.members import Member
from dicekit.language import tr
from dicekit.language.saving import loaded_phrase, saved_phrase
from dicekit.teaching.progress_text import Entry

USUAL_NAME = "class"
T = TypeVar("T")
_converter = make_converter()
# By learner, then by the name of the lesson's part.
LessonWork: TypeAlias = Mapping[str, Mapping[str, Entry]]


class Pool(Protocol):
    """Met by the class database, and by codes that were typed in."""

    def work(self, lesson: str, part: str = "") -> LessonWork:
        """Everyone's work in a lesson, or only in the parts whose names start with `part`."""

    def members(self) -> list[Member]:
        """Everyone who is on the class list, has come in, or has handed in a code."""

    def roster(self) -> list[str]: ...

    def set_roster(self, names: Sequence[str]) -> None: ...

    def set_school_ids(self, ids: Mapping[str, str]) -> None: ...

    def rename(self, key: str, name: str) -> None: ...

    def merge(self, key: str, into: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def setting(self, name: str) -> str: ...

    def set_setting(self, name: str, value: str) -> None: ...

    def version(self) -> int:
        """A number that changes whenever anything above does."""

    def clear(self) -> None:
        """Delete the class list and all the work."""


def checked_class_name(name: str) -> str:
    """It goes into the names of files."""
    if not re.fullmatch(r"\w[\w -]{0,39}", name := name.strip()):
        raise ValueError(
            tr("A class's name is up to 40 letters, digits, spaces and dashes, such as 7B.")
        )
    return name


def kept(pool: Pool, name: str, kind: type[T]) -> T:
    """The setting of that name, as a dataclass, list or dict. If it has none, an empty one."""
    try:
        return _converter.loads(pool.setting(name), kind)
    except (ValueError, TypeError, BaseValidationError):
        return kind()


def keep(pool: Pool, name: str, value: object) -> None:
    pool.set_setting(name, _converter.dumps(value))


def kept_words(pool: Pool, name: str) -> str:
    """What `keep_words` was given, in the reader's language. Plain text is given as it stands."""
    text = pool.setting(name)
    try:
        return str(loaded_phrase(json.loads(text)))
    except ValueError:
        return text


def keep_words(pool: Pool, name: str, words: str) -> None:
    """Keep a message for a reader whose language is not known yet."""
    pool.set_setting(name, words and json.dumps(saved_phrase(words)))
