"""A teacher's classes that hand in codes. Each has a file, and a copy in the teacher's browser."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from dicekit.classroom.pool import USUAL_NAME, checked_class_name
from dicekit.curriculum.coded_class import CodedClass
from dicekit.curriculum.outline import Outline

STEM = "class-codes"


class CodedClasses:
    """The class that is open is the one that was changed last, so every window agrees on it."""

    def __init__(self, folder: Path, lessons: Sequence[Outline]) -> None:
        self._folder, self._lessons = folder, lessons
        self._classes: dict[str, CodedClass] = {}
        self.meet({})

    @property
    def open(self) -> CodedClass:
        return max(self._classes.values(), key=CodedClass.version)

    @property
    def names(self) -> list[str]:
        """The usual class is left out if it was never used."""
        used = [one for one in self._classes.values() if one.version()] or [self.open]
        return sorted((one.setting("name") or USUAL_NAME for one in used), key=str.casefold)

    @property
    def copies(self) -> dict[str, str]:
        """The texts for the browser to keep, by tag. The usual class's tag is empty."""
        return {tag: one.copy for tag, one in self._classes.items() if one.copy}

    def switch_to(self, name: str) -> None:
        """The class is made if it is new."""
        one = self._class(name := checked_class_name(name))
        one.reopen(one.setting("name") or name, after=self.open.version())

    def meet(self, copies: Mapping[str, str]) -> None:
        """Take each copy, from the disk or the browser, that is later than what is here."""
        on_disk = (path.stem[len(STEM) + 1 :] for path in self._folder.glob(f"{STEM}-*.json"))
        for tag in ("", *on_disk, *copies):
            with suppress(ValueError):
                self._class(checked_class_name(tag or USUAL_NAME)).meet(copies.get(tag, ""))

    def _class(self, name: str) -> CodedClass:
        tag = "" if name.casefold() == USUAL_NAME else name.casefold()
        if tag not in self._classes:
            path = self._folder / (f"{STEM}-{tag}.json" if tag else f"{STEM}.json")
            self._classes[tag] = CodedClass(path, self._lessons)
        return self._classes[tag]
