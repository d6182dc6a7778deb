"""The site's own HTML: a light page for each notebook, and a list of them."""

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.parse import quote

from dicekit.curriculum.course import FOR_TEACHERS, PRINT_PAGE, Course, is_own_name
from dicekit.curriculum.outline import Outline
from dicekit.language.languages import NO_REGION, TRANSLATED, Language, language, speaking
from dicekit.serving.folders import course_notebooks, start_page
from dicekit.serving.page.files import page_templates
from dicekit.serving.page.notebook import Page, read_page
from dicekit.serving.refusal import Refusal

LEFT_OUT = PRINT_PAGE  # fpdf2 and the fonts are not on the site
NOT_IN_LITE = "=%#?"  # JupyterLite cannot build or open a name that has one of these
ENDINGS = {"en": ".html"} | {code: f".{code}.html" for code in TRANSLATED}
LINK_TO_NOTEBOOK = re.compile(r'(<a href="[^":]*)\.ipynb(?=["#])')

_templates = page_templates(Path(__file__).parent / "templates")
_templates.filters["to_pages"] = lambda html, ending: LINK_TO_NOTEBOOK.sub(rf"\1{ending}", html)
_templates.globals["endings"] = ENDINGS


def opens_in_lite(page: Page) -> bool:
    return set(NOT_IN_LITE).isdisjoint(page.name)


def read_pages(folder: Path) -> list[Page]:
    if notebooks := course_notebooks(folder):
        course = Course(folder)
        broken = {*filter(is_own_name, course.plans)} - {lesson.name for lesson in course.own}
        paths = [path for path in notebooks.values() if path.stem not in (LEFT_OUT, *broken)]
        return [*map(read_page, paths)]
    start_page(folder)  # refuses a folder that has no notebook
    if (folder / "index.ipynb").exists():
        raise Refusal(f"Rename index.ipynb in {folder}. The site's own first page has that name.")
    paths = sorted(folder.glob("[!.]*.ipynb"))
    return [read_page(path) for path in paths if path.stem != LEFT_OUT]


def lite_folder() -> str:
    """Where JupyterLite has the notebooks in the language that is being spoken."""
    return f"{language().code}/" if language().code in TRANSLATED else ""


def written_pages(pages: Sequence[Page], course: Course, **site: str) -> dict[str, bytes]:
    """Every page in every language. A page's Python writes its numbers for the region."""
    written = _in_one_language(pages, course, **site)
    for code in TRANSLATED:
        with speaking(Language(code, NO_REGION)):
            written |= _in_one_language([page.translated() for page in pages], course, **site)
    return written


def _in_one_language(
    pages: Sequence[Page], course: Course, *, lite: str, **site: str
) -> dict[str, bytes]:
    lessons = {lesson.name: lesson for lesson in course.lessons}
    ending = ENDINGS[language().code]
    site |= {"link": "site.js", "ending": ending, "lite_folder": lite_folder()}
    written = {
        f"{page.name}{ending}": filled(
            "site_lesson.html",
            page=page,
            program=_program(page, lessons.get(page.name)),
            lite=opens_in_lite(page) and lite,
            **site,
        )
        for page in pages
    }
    return written | {f"index{ending}": filled("index.html", **_index(pages, course), **site)}


def _index(pages: Sequence[Page], course: Course) -> dict[str, Any]:
    """The start page's map, if the site has that page, and a list of whatever is not on it."""
    links = {page.name: f"{quote(page.name)}{ENDINGS[language().code]}" for page in pages}
    lessons = {lesson.name: lesson for lesson in course.lessons}
    views = import_module(f"{course.start.module}.views")
    has_map = course.start.name in links
    mapped = {course.start.name, *lessons, *FOR_TEACHERS} if has_map else set()
    return {
        "map": views.still_map(course, links) if has_map else "",
        "pages": [(page, lessons.get(page.name)) for page in pages if page.name not in mapped],
    }


def filled(template: str, **values: object) -> bytes:
    return _templates.get_template(template).render(values).encode(errors="replace")


def _program(page: Page, lesson: Outline | None) -> dict[str, Any]:
    return {"cells": page.code, "packages": [*lesson.plan.packages] if lesson else []}
