"""A class that hands in codes. It is kept in a file, of which the teacher's browser has a copy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from dicekit.classroom.code_book import CodeBook, read_code_book
from dicekit.classroom.naming import Naming, named
from dicekit.classroom.pool import LessonWork
from dicekit.classroom.signature import Signature
from dicekit.curriculum.class_codes import HandedIn, handed_in
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.pasted import Pasted
from dicekit.disk import write_whole
from dicekit.game.players import checked_name
from dicekit.teaching.progress import now
from dicekit.teaching.progress_text import Entry, TooNew
from dicekit.teaching.work import saved_work


class CodedClass:
    """A Pool. `warning` says what is wrong with the file, if anything is."""

    def __init__(self, path: Path, lessons: Sequence[Outline]) -> None:
        self._lessons = lessons
        self._path, self.book, self.warning = path, CodeBook(), ""
        self._too_new, self._is_unsaved = "", False
        self.handed: dict[str, HandedIn] = {}
        self.namings: dict[Signature, Naming] = {}
        self._catch_up()

    def work(self, lesson: str) -> LessonWork:
        parts = [
            (order, self.namings[one.signature].name, one.lesson.stored(name), work)
            for one in self.handed.values()
            if one.lesson.name == lesson
            for name, (order, work) in one.works.items()
        ]
        works: dict[str, dict[str, Entry]] = {}
        for _, learner, name, work in sorted(parts, key=lambda part: part[0]):
            works.setdefault(learner, {})[name] = Entry(saved_work(work), work.rank)
        return works

    def present(self) -> list[str]:
        return [naming.name for naming in self.namings.values()]

    def roster(self) -> list[str]:
        return list(self.book.roster)

    def set_roster(self, names: Sequence[str]) -> None:
        with self._changing() as book:
            book.roster = [checked_name(name) for name in names]

    def version(self) -> int:
        return self.book.at

    def clear(self) -> None:
        """Only the time is left, so that a copy in some other browser cannot bring it back."""
        self._catch_up()
        self.book, self._too_new = CodeBook(self.book.at), ""
        self._save()

    def setting(self, name: str) -> str:
        return self.book.lesson if name == "lesson" else ""

    def set_setting(self, name: str, value: str) -> None:
        if name == "lesson":
            with self._changing() as book:
                book.lesson = value

    def add(self, pasted: Pasted) -> list[HandedIn]:
        """Returns what is new."""
        with self._changing() as book:
            new = [code for code in pasted.codes if code not in book.codes]
            for code, names in pasted.codes.items():
                book.codes[code] = [*dict.fromkeys(book.codes.get(code, []) + names)]
        return [self.handed[code] for code in new]

    def rename(self, signature: str, name: str) -> None:
        with self._changing() as book:
            if name.strip():
                book.chosen[signature] = checked_name(name)
            else:
                book.chosen.pop(signature, None)

    def remove(self, signature: str) -> None:
        with self._changing() as book:
            book.chosen.pop(signature, None)
            for code, one in self.handed.items():
                if str(one.signature) == signature:
                    del book.codes[code]

    def meet(self, text: str) -> None:
        """Take the browser's copy, if it is the later."""
        self._catch_up()
        with suppress(ValueError):
            if self._take(text) and not self._too_new:
                self._write()

    def save_again(self) -> bool:
        """Try a save that failed once more. Returns whether one has now gone through."""
        if not self._is_unsaved:
            return False
        self._write()
        return not self._is_unsaved

    @property
    def latest(self) -> dict[Signature, str]:
        """The code that came last from each learner."""
        return {one.signature: code for code, one in self.handed.items()}

    @property
    def copy(self) -> str:
        """The text for the browser to keep, if there is any."""
        return self.book.to_json() if self.book.at and not self._too_new else ""

    @contextmanager
    def _changing(self) -> Iterator[CodeBook]:
        self._catch_up()  # the page may be open twice
        if self._too_new:
            raise ValueError(self._too_new)
        yield self.book
        self._save()

    def _catch_up(self) -> None:
        try:
            self._take(self._path.read_bytes())
        except (OSError, TooNew):
            pass  # Saving will say what is wrong.
        except ValueError:
            self.warning = "The saved class was damaged. Check that all its codes are here."

    def _take(self, text: str | bytes) -> bool:
        try:
            book = read_code_book(text)
        except TooNew as refusal:
            self.warning = self._too_new = str(refusal)
            raise
        if is_later := book.at > self.book.at:
            self.book = book
            self._read_codes()
        return is_later

    def _save(self) -> None:
        self.book.at = max(now(), self.book.at + 1)
        self._read_codes()
        self._write()

    def _write(self) -> None:
        try:
            write_whole(self._path, self.book.to_json().encode())
            self.warning, self._is_unsaved = "", False
        except OSError as error:
            self._is_unsaved = True
            self.warning = (
                f"This computer could not change its saved class ({error.strerror or error}). "
                "Only this browser has the change. This page will keep trying."
            )

    def _read_codes(self) -> None:
        known, self.handed = self.handed, {}
        beside: dict[Signature, list[str]] = {}
        for code, names in self.book.codes.items():
            with suppress(ValueError):
                self.handed[code] = known.get(code) or handed_in(code, self._lessons)
                beside.setdefault(self.handed[code].signature, []).extend(names)
        self.namings = named(beside, self.book.roster, self.book.chosen)
