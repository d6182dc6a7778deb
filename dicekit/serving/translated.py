"""Translated copies of a notebook. The English notebook is the only source.

A copy keeps the English of each cell, so that its steps keep their addresses, and so that it can
still be served in each learner's own language.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dicekit.curriculum.course import Course
from dicekit.language.languages import ENGLISH, language
from dicekit.language.notebooks import (
    ITS_ENGLISH,
    LANGUAGE_CELL,
    OURS,
    ours_in,
    translated_markdown,
)
from dicekit.serving.manifest import fingerprint

_NAMES_A_LESSON = re.compile(r"""\bLesson\(\s*(["'])(.+?)\1""")
_SECTION = re.compile(r"^## +(.*?)\s*$", re.MULTILINE)

Notebook = Mapping[str, Any]


def catalogue_for(notebook: Notebook, folder: Path) -> Path:
    """A notebook has the translations of the lesson that it opens, whatever its file is called."""
    code = (source_of(cell) for cell in notebook["cells"] if cell["cell_type"] == "code")
    found = _NAMES_A_LESSON.search("\n".join(code))
    return Course(folder).catalogue(found[2] if found else "")


def source_of(cell: Mapping[str, Any]) -> str:
    return "".join(cell["source"])


def english_section(cell: Mapping[str, Any]) -> str:
    """The heading that a cell's step takes its address from, if the cell is a translation."""
    found = _SECTION.search(ours_in(cell).get(ITS_ENGLISH, ""))
    return found[1] if found else ""


def translated(notebook: Notebook, catalogue: Path, *, is_for_lab: bool = False) -> dict[str, Any]:
    """The notebook in the language that is being spoken. A cell that was edited stays as it is."""
    cells = [_translated(cell, catalogue, is_for_lab) for cell in untranslated(notebook)["cells"]]
    if language() != ENGLISH:
        code = (at for at, cell in enumerate(cells) if cell["cell_type"] == "code")
        cells.insert(next(code, len(cells)), _language_cell(notebook))
    return {**notebook, "cells": cells}


def untranslated(notebook: Notebook) -> dict[str, Any]:
    kept = (cell for cell in notebook["cells"] if not ours_in(cell).get(LANGUAGE_CELL))
    return {**notebook, "cells": [*map(_untranslated, kept)]}


def _translated(cell: dict[str, Any], catalogue: Path, is_for_lab: bool) -> dict[str, Any]:
    english = source_of(cell)
    if cell["cell_type"] != "markdown" or ours_in(cell):
        return cell
    if (words := translated_markdown(english, catalogue)) == english:
        return cell
    if is_for_lab and language().is_right_to_left:  # JupyterLab's page runs left to right.
        words = f'<div dir="rtl">\n\n{_code_isolated(words)}\n\n</div>'
    ours = {ITS_ENGLISH: english, "written": _mark(words)}
    return cell | {"source": words, "metadata": cell["metadata"] | {OURS: ours}}


def _code_isolated(markdown: str) -> str:
    return re.sub(r"`[^`\n]+`", lambda code: f'<span dir="ltr">{code[0]}</span>', markdown)


def _untranslated(cell: dict[str, Any]) -> dict[str, Any]:
    if ours_in(cell).get("written") != _mark(source_of(cell)):
        return cell
    others = {key: value for key, value in cell["metadata"].items() if key != OURS}
    return cell | {"source": ours_in(cell)[ITS_ENGLISH], "metadata": others}


def _mark(words: str) -> str:
    return fingerprint(ascii(words).encode())[:12]


def _language_cell(notebook: Notebook) -> dict[str, Any]:
    has_ids = notebook.get("nbformat_minor", 0) >= 5
    return ({"id": "dicekit-language"} if has_ids else {}) | {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {OURS: {LANGUAGE_CELL: True}},
        "outputs": [],
        "source": f'from dicekit.widgets import use_language\n\nuse_language("{language().tag}")',
    }
