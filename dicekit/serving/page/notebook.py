"""A notebook as a page: its words are there at once, and its code runs unseen."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from mistune import create_markdown

from dicekit.curriculum.steps import EXERCISE
from dicekit.language.languages import ENGLISH, language
from dicekit.language.notebooks import LANGUAGE_CELL, ours_in
from dicekit.serving.refusal import Refusal
from dicekit.serving.translated import catalogue_for, english_section, translated, untranslated

SHOW_CODE, LAB_ONLY = "show-code", "lab-only"
STEP_TAGS = ("new-step", "same-step", "by-link")  # see steps/cut.js
_markdown = create_markdown(escape=False, plugins=["table", "strikethrough", "url"])


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    tags: tuple[str, ...]
    is_translated: bool = False
    section: str = ""  # its heading in English, if it is translated

    @property
    def shows_code(self) -> bool:
        return SHOW_CODE in self.tags

    @property
    def is_exercise(self) -> bool:
        return EXERCISE in self.tags

    @cached_property
    def html(self) -> str:
        return str(_markdown(self.source))


@dataclass(frozen=True)
class Page:
    name: str
    cells: Sequence[Cell]
    notebook: Mapping[str, Any]  # with its cells alone: a teacher's outputs may name pupils
    kernel: str
    catalogue: Path

    def translated(self) -> "Page":
        """The same page in the language that is being spoken."""
        if language() == ENGLISH:
            return self
        return replace(self, cells=_cells(translated(self.notebook, self.catalogue)))

    @property
    def title(self) -> str:
        firsts = (cell.source.partition("\n")[0] for cell in self.cells if not cell.is_code)
        return next((line[2:] for line in firsts if line.startswith("# ")), self.name)

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.is_code]


def read_page(path: Path) -> Page:
    try:
        notebook = untranslated(json.loads(path.read_bytes()))
        bare = notebook | {"cells": [*map(_bare, notebook["cells"])], "metadata": {}}
        kernel = notebook.get("metadata", {}).get("kernelspec", {}).get("name", "python3")
        return Page(path.stem, _cells(bare), bare, kernel, catalogue_for(bare, path.parent))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Refusal(f"Cannot read {path} as a notebook. Mend it, or move it away.") from None


def _cells(notebook: Mapping[str, Any]) -> list[Cell]:
    """The session is told the language, so the page needs no cell that sets it."""
    return [
        _cell(cell, (*map(str, tags),))
        for cell in notebook["cells"]
        if LAB_ONLY not in (tags := cell["metadata"].get("tags", []))
        and cell["cell_type"] != "raw"
        and LANGUAGE_CELL not in ours_in(cell)
    ]


def _cell(cell: Mapping[str, Any], tags: tuple[str, ...]) -> Cell:
    """An exercise is a learner's to write, so the page neither runs it nor holds its code."""
    if EXERCISE in tags:
        return Cell("", is_code=False, tags=tags)
    return Cell(
        cell["source"],
        cell["cell_type"] == "code",
        tags,
        bool(ours_in(cell)),
        english_section(cell),
    )


def _bare(cell: dict[str, Any]) -> dict[str, Any]:
    bare = cell | {"source": "".join(cell["source"])}
    return bare | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else bare
