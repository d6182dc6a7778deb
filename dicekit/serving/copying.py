"""Writing the lessons out, without ever losing a learner's work."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from dicekit.disk import absolute, files_in, shipped_lessons, write_whole
from dicekit.language.languages import ENGLISH, Language, language, speaking
from dicekit.language.notebooks import OURS
from dicekit.language.scripts import wording_for
from dicekit.serving.manifest import fingerprint, read_manifest, write_manifest
from dicekit.serving.refusal import refusing
from dicekit.serving.translated import Notebook, catalogue_for, translated

IN_LAB = Path(__file__).parent / "share/labextensions/dicekit/static/lessons.js"


class Outcome(Enum):
    """What became of one lesson, in the words that report it."""

    ADDED = "Added {}."
    UPDATED = "Updated {}."
    CURRENT = ""
    KEPT = "Kept your {}, which you have changed. Rename it to get a fresh copy beside it."
    KEPT_OLDER = "Kept your {}, which you have changed. Rename it to get the newer lesson too."


@dataclass(frozen=True)
class Copied:
    folder: Path
    outcomes: Mapping[str, Outcome]

    def summary(self) -> str:
        lines = [outcome.value.format(name) for name, outcome in self.outcomes.items()]
        return "\n".join([*filter(None, lines), f"The lessons are in {self.folder}"])


def copy_lessons(folder: Path, source: Path | None = None, lang: Language = ENGLISH) -> Copied:
    """Add missing lessons, update those still as dicekit wrote them, and keep the rest."""
    folder = absolute(folder)
    paths = files_in(source or shipped_lessons())
    with speaking(lang):
        lessons = {name: _content(path) for name, path in paths.items()}
    with refusing(f"write the lessons in {folder}", "Choose another folder."):
        return Copied(folder, _copy(lessons, folder))


def lab_copy(notebook: Notebook, catalogue: Path) -> dict[str, Any]:
    """The notebook for JupyterLab, with the words that our extension needs before any cell runs."""
    copy = translated(notebook, catalogue, is_for_lab=True)
    return copy | {"metadata": copy["metadata"] | {OURS: wording_for([IN_LAB.read_text("utf-8")])}}


def _content(path: Path) -> bytes:
    if language() == ENGLISH or path.suffix != ".ipynb":
        return path.read_bytes()
    notebook = json.loads(path.read_bytes())
    copy = lab_copy(notebook, catalogue_for(notebook, path.parent))
    return f"{json.dumps(copy, indent=1, ensure_ascii=False, sort_keys=True)}\n".encode()


def _copy(lessons: Mapping[str, bytes], folder: Path) -> dict[str, Outcome]:
    before = read_manifest(folder)
    after = dict(before)
    outcomes = {}
    for name, lesson in lessons.items():
        outcome = outcomes[name] = _outcome(folder / name, lesson, before.get(name))
        if outcome in (Outcome.ADDED, Outcome.UPDATED):
            write_whole(folder / name, lesson)
        if outcome not in (Outcome.KEPT, Outcome.KEPT_OLDER):
            after[name] = fingerprint(lesson)
    if after != before:
        write_manifest(folder, after)
    return outcomes


def _outcome(path: Path, lesson: bytes, written: str | None) -> Outcome:
    if path.is_symlink() or path.is_dir():
        return Outcome.KEPT
    if not path.exists():
        return Outcome.ADDED
    found = path.read_bytes()
    if found == lesson:
        return Outcome.CURRENT
    if fingerprint(found) == written:
        return Outcome.UPDATED
    return Outcome.KEPT if written in (None, fingerprint(lesson)) else Outcome.KEPT_OLDER
