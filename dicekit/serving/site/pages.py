"""The site's own HTML: a light page for each notebook, and a list of them."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from dicekit.course.outline import LESSONS, Outline
from dicekit.serving.folders import start_page
from dicekit.serving.page.files import page_templates
from dicekit.serving.page.notebook import Page, read_page
from dicekit.serving.refusal import Refusal

LEFT_OUT = "print"  # fpdf2 and the fonts are not on the site
# The first lesson that needs each. Only the last one plots a board that is not made ahead of time.
NEEDED_FROM = {"numpy": 6, "matplotlib": 13}
NOT_IN_LITE = "=%#?"  # JupyterLite cannot build or open a name that has one of these
LINK_TO_NOTEBOOK = re.compile(r'(<a href="[^":]*)\.ipynb(?=["#])')

_templates = page_templates(Path(__file__).parent / "templates")
_templates.filters["to_pages"] = partial(LINK_TO_NOTEBOOK.sub, r"\1.html")


def opens_in_lite(page: Page) -> bool:
    return set(NOT_IN_LITE).isdisjoint(page.name)


def read_pages(folder: Path) -> list[Page]:
    start_page(folder)  # refuses a folder that has no notebook
    if (folder / "index.ipynb").exists():
        raise Refusal(f"Rename index.ipynb in {folder}. The site's own first page has that name.")
    paths = sorted(folder.glob("[!.]*.ipynb"))
    return [read_page(path) for path in paths if path.stem != LEFT_OUT]


def written_pages(pages: Sequence[Page], *, lite: str, **site: str) -> dict[str, bytes]:
    site |= {"link": "site.js", "ending": ".html"}
    written = {
        f"{page.name}.html": filled(
            "site_lesson.html",
            page=page,
            program=_program(page),
            lite=opens_in_lite(page) and lite,
            **site,
        )
        for page in pages
    }
    listed = [(page, _lesson(page)) for page in pages]
    return written | {"index.html": filled("index.html", pages=listed, **site)}


def filled(template: str, **values: object) -> bytes:
    return _templates.get_template(template).render(values).encode(errors="replace")


def _lesson(page: Page) -> Outline | None:
    return next((lesson for lesson in LESSONS if lesson.name == page.name), None)


def _program(page: Page) -> dict[str, Any]:
    number = lesson.number if (lesson := _lesson(page)) else 0
    packages = [name for name, first in NEEDED_FROM.items() if number >= first]
    return {"cells": page.code, "packages": packages}
