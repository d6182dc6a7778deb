"""The light page's HTML, and the scripts and styles that it fetches."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader

from dicekit.language.languages import NAMES, Language, language
from dicekit.language.scripts import wording_for
from dicekit.widgets.markup import strict_templates
from dicekit.widgets.scripts import FOR_JUPYTER, modules, style_sheet

HERE = Path(__file__).parent
SHARE = HERE.parent / "share"
# The page shares these with Voila's template, and the last with every kind of Jupyter.
LESSON_SHEET = SHARE / "nbconvert/templates/dicekit/static/lesson.css"
LINKS = SHARE / "nbconvert/templates/dicekit/static/links.js"
LANGUAGES_SHEET = SHARE / "nbconvert/templates/dicekit/static/languages.css"
ICON = SHARE / "nbconvert/templates/dicekit/icon.html"
OLD_BROWSER = SHARE / "labextensions/dicekit/static/old-browser.js"
ON_THE_SITE = HERE.parent / "site/static/site.js"


@cache
def page_files() -> dict[str, bytes]:
    """Each by its path in the folder that a page is told of."""
    paths = [LINKS, *sorted((HERE / "static").iterdir())]
    own = {path.name: path.read_text("utf-8") for path in paths}
    own["page.css"] += (
        LESSON_SHEET.read_text("utf-8") + style_sheet() + LANGUAGES_SHEET.read_text("utf-8")
    )
    for name, text in modules().items():
        if not name.startswith(FOR_JUPYTER):
            own[f"widgets/{name}"] = text
    return {name: text.encode() for name, text in own.items()}


def page_wording() -> dict[str, Any]:
    """The words of every script that a page may run, in the language that is being spoken."""
    return _wording(language())


@cache
def _wording(_: Language) -> dict[str, Any]:
    paths = [OLD_BROWSER, ON_THE_SITE, *(HERE / "static").glob("*.js")]
    return wording_for([*(path.read_text("utf-8") for path in sorted(paths)), *modules().values()])


def page_templates(*more: Path) -> Environment:
    """The page's templates, and those in more folders, which may extend them.

    They can include what is beside Voila's template.
    """
    templates = strict_templates(FileSystemLoader([*more, HERE / "templates", ICON.parent]))
    templates.globals["old_browser"] = OLD_BROWSER.read_text("utf-8")
    templates.globals["icon"] = ICON.read_text("utf-8").strip()
    templates.globals.update(wording=page_wording, language_names=NAMES)
    templates.globals["modules"] = [
        name for name in page_files() if name.endswith(".js") and name != "socket.js"
    ]
    return templates
