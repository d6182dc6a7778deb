"""A notebook as a web page: its words are there at once, and its code runs unseen."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from mistune import create_markdown

from dicekit.course.outline import LESSONS, Outline
from dicekit.serving.folders import start_page
from dicekit.serving.refusal import Refusal

LEFT_OUT = "print"  # fpdf2 and the fonts are not on the site
# The first lesson that needs each. Only the last one plots a board that is not made ahead of time.
NEEDED_FROM = {"numpy": 6, "matplotlib": 13}
NOT_IN_LITE = "=%#?"  # JupyterLite cannot build or open a name that has one of these
LINK_TO_NOTEBOOK = re.compile(r'(<a href="[^":]*)\.ipynb(?=["#])')

_markdown = create_markdown(escape=False, plugins=["table", "strikethrough"])
_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool
    shows_code: bool

    @property
    def words(self) -> Markup:
        return Markup(LINK_TO_NOTEBOOK.sub(r"\1.html", str(_markdown(self.source))))


@dataclass(frozen=True)
class Page:
    name: str
    cells: Sequence[Cell]
    notebook: Mapping[str, Any]  # with its cells alone: a teacher's outputs may name pupils

    @property
    def opens_in_lite(self) -> bool:
        return set(NOT_IN_LITE).isdisjoint(self.name)

    @property
    def title(self) -> str:
        firsts = (cell.source.partition("\n")[0] for cell in self.cells if not cell.is_code)
        return next((line[2:] for line in firsts if line.startswith("# ")), self.name)

    @property
    def lesson(self) -> Outline | None:
        return next((lesson for lesson in LESSONS if lesson.name == self.name), None)

    @property
    def program(self) -> dict[str, Any]:
        number = self.lesson.number if self.lesson else 0
        return {
            "cells": [cell.source for cell in self.cells if cell.is_code],
            "packages": [name for name, first in NEEDED_FROM.items() if number >= first],
        }


def read_pages(folder: Path) -> list[Page]:
    start_page(folder)  # refuses a folder that has no notebook
    if (folder / "index.ipynb").exists():
        raise Refusal(f"Rename index.ipynb in {folder}. The site's own first page has that name.")
    paths = sorted(folder.glob("[!.]*.ipynb"))
    return [_page(path) for path in paths if path.stem != LEFT_OUT]


def written_pages(pages: Sequence[Page], **site: str) -> dict[str, bytes]:
    written = {f"{page.name}.html": filled("lesson.html", page=page, **site) for page in pages}
    return written | {"index.html": filled("index.html", pages=pages, **site)}


def filled(template: str, **values: object) -> bytes:
    return _templates.get_template(template).render(values).encode(errors="replace")


def _page(path: Path) -> Page:
    try:
        notebook = json.loads(path.read_bytes())
        bare = [*map(_bare, notebook["cells"])]
        cells = [
            Cell(cell["source"], cell["cell_type"] == "code", "show-code" in tags)
            for cell in bare
            if "lab-only" not in (tags := cell["metadata"].get("tags", []))
            and cell["cell_type"] != "raw"
        ]
        return Page(path.stem, cells, notebook | {"cells": bare, "metadata": {}})
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        raise Refusal(f"Cannot read {path} as a notebook. Mend it, or move it away.") from None


def _bare(cell: dict[str, Any]) -> dict[str, Any]:
    bare = cell | {"source": "".join(cell["source"])}
    return bare | {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else bare
