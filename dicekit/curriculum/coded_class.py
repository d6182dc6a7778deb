"""A class that hands in codes. It is kept in a file, of which the teacher's browser has a copy."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from dicekit.classroom.code_book import CodeBook, read_code_book
from dicekit.classroom.members import GONE, Member, new_name
from dicekit.classroom.naming import Naming, named
from dicekit.classroom.pool import LessonWork
from dicekit.classroom.signature import Signature
from dicekit.curriculum.class_codes import HandedIn, handed_in
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.pasted import Pasted
from dicekit.disk import write_whole
from dicekit.game.players import checked_name, name_key
from dicekit.language import tr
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
        self._owners: dict[str, Signature] = {}  # whose each code is, once merged
        self.namings: dict[Signature, Naming] = {}
        self._catch_up()

    def work(self, lesson: str, part: str = "") -> LessonWork:
        parts = [
            (order, self.namings[self._owners[code]].name, one.lesson.stored(name), work)
            for code, one in self.handed.items()
            if one.lesson.name == lesson
            for name, (order, work) in one.works.items()
            if name.startswith(part)
        ]
        works: dict[str, dict[str, Entry]] = {}
        for _, learner, name, work in sorted(parts, key=lambda part: part[0]):
            works.setdefault(learner, {})[name] = Entry(saved_work(work), work.rank)
        return works

    def members(self) -> list[Member]:
        """A learner's key is their signature, or their name until they have handed in a code."""
        come = {name_key(one.name): (str(key), one) for key, one in self.namings.items()}
        listed = {name_key(name): (f"listed {name}", Naming(name)) for name in self.book.roster}
        ids = {name_key(name): id_ for name, id_ in self.book.ids.items()}
        return [
            Member(key, one.name, who in listed, who in come, ids.get(who, ""), doubt=one.doubt)
            for who, (key, one) in (listed | dict(sorted(come.items()))).items()
        ]

    def roster(self) -> list[str]:
        return list(self.book.roster)

    def set_roster(self, names: Sequence[str]) -> None:
        with self._changing() as book:
            book.roster = [checked_name(name) for name in names]

    def version(self) -> int:
        return self.book.at

    def set_school_ids(self, ids: Mapping[str, str]) -> None:
        with self._changing() as book:
            book.ids = dict(ids)

    def clear(self) -> None:
        """The time is left, so that a copy in some other browser cannot bring it back."""
        self._catch_up()
        self.book = CodeBook(self.book.at, settings={"name": self.setting("name")})
        self._too_new = ""
        self._save()

    def setting(self, name: str) -> str:
        return self.book.lesson if name == "lesson" else self.book.settings.get(name, "")

    def set_setting(self, name: str, value: str) -> None:
        with self._changing() as book:
            if name == "lesson":
                book.lesson = value
            else:
                book.settings[name] = value

    def reopen(self, name: str, after: int) -> None:
        """Save the class under its name, with a time later than `after`."""
        with self._changing() as book:
            book.settings["name"], book.at = name, max(book.at, after)

    def add(self, pasted: Pasted) -> list[HandedIn]:
        """Returns what is new."""
        with self._changing() as book:
            new = [code for code in pasted.codes if code not in book.codes]
            for code, names in pasted.codes.items():
                book.codes[code] = [*dict.fromkeys(book.codes.get(code, []) + names)]
        return [self.handed[code] for code in new]

    def rename(self, key: str, name: str) -> None:
        with self._changing() as book:
            member = self._member(key)
            self._respell(member.name, name := new_name(name, key, self.members()))
            if member.has_come:
                book.chosen[key] = name

    def merge(self, key: str, into: str) -> None:
        with self._changing() as book:
            gone, stays = self._member(key), self._member(into)
            if gone == stays:
                return
            self._respell(gone.name, "" if stays.is_listed else stays.name)
            if gone.has_come and stays.has_come:
                book.merged = {a: into if b == key else b for a, b in book.merged.items()}
                book.merged[key] = into
                book.chosen.pop(key, None)
            if gone.has_come or stays.has_come:
                book.chosen[into if stays.has_come else key] = stays.name

    def remove(self, key: str) -> None:
        with self._changing() as book:
            self._respell(self._member(key).name, "")
            book.chosen.pop(key, None)
            book.merged = {was: now for was, now in book.merged.items() if now != key}
            for code in [code for code, owner in self._owners.items() if str(owner) == key]:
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
    def copy(self) -> str:
        """The text for the browser to keep, if there is any."""
        return self.book.to_json() if self.book.at and not self._too_new else ""

    def _member(self, key: str) -> Member:
        if not (found := [one for one in self.members() if one.key == key]):
            raise ValueError(GONE)
        return found[0]

    def _respell(self, old: str, new: str) -> None:
        """Change a name on the class list and beside its id. With no new name, both go."""
        book, spoken = self.book, name_key(old)
        names = (new if name_key(name) == spoken else name for name in book.roster)
        ids = ((new if name_key(name) == spoken else name, id_) for name, id_ in book.ids.items())
        book.roster, book.ids = [*filter(None, names)], {name: id_ for name, id_ in ids if name}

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
            self.warning = tr("The saved class was damaged. Check that all its codes are here.")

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
            self.warning = tr(
                "This computer could not change its saved class ({cause}). "
                "Only this browser has the change. This page will keep trying.",
                cause=error.strerror or str(error),
            )

    def _read_codes(self) -> None:
        known, self.handed = self.handed, {}
        for code in self.book.codes:
            with suppress(ValueError):
                self.handed[code] = known.get(code) or handed_in(code, self._lessons)
        self._owners = owners(self.handed, self.book.merged)
        beside: dict[Signature, list[str]] = {}
        for code, owner in self._owners.items():
            is_own = self.handed[code].signature == owner
            beside.setdefault(owner, []).extend(self.book.codes[code] if is_own else ())
        self.namings = named(beside, self.book.roster, self.book.chosen)


def owners(handed: Mapping[str, HandedIn], merged: Mapping[str, str]) -> dict[str, Signature]:
    """Whose each code is. That follows the teacher's merges, and a Guest who took a name."""
    known = {str(one.signature): one.signature for one in handed.values()}
    became = {str(one.was): str(one.signature) for one in handed.values() if one.was} | dict(merged)

    def owner(key: str) -> str:
        seen = [key]
        while became.get(key) in known and became[key] not in seen:
            seen.append(key := became[key])
        return key

    # A Guest whom the teacher merged their later name into stays, and is not led on to that name.
    became = {a: b for a, b in became.items() if a in merged or merged.get(b) != a}
    return {code: known[owner(str(one.signature))] for code, one in handed.items()}
