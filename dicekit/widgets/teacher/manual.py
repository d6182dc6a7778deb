"""The teachers' part of the manual, as HTML that needs no network."""

import posixpath
import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

import dicekit

CONTENTS = "guides/README.md"
FOLDERS = ("guides", "teachers")
MISTAKES = "| Mistake | What it looks like | What to do |"
_MISTAKE_ROW = re.compile(r"^\| (.+?) \| .+ \| (.+?) \|$", re.MULTILINE)


@cache
def manual_files() -> dict[str, Path]:
    """Each page by its path in docs/, which a wheel has inside the package."""
    package = Path(dicekit.__file__).resolve().parent
    docs = package / "docs" if (package / "docs").is_dir() else package.parent / "docs"
    paths = (path for folder in FOLDERS for path in sorted((docs / folder).glob("*.md")))
    return {path.relative_to(docs).as_posix(): path for path in paths}


@cache
def title_of(page: str) -> str:
    return manual_files()[page].read_text("utf-8").partition("\n")[0].removeprefix("# ")


@cache
def advice_in(lesson: str) -> dict[str, str]:
    """What to do about each mistake, by its English label, from the table in the lesson's guide."""
    guide = manual_files().get(f"guides/{lesson}.md")
    rows = _MISTAKE_ROW.findall(guide.read_text("utf-8").partition(MISTAKES)[2]) if guide else []
    return {mistake.lower(): advice.replace("**", "") for mistake, advice in rows}


@cache
def page_html(page: str) -> Markup:
    """A link to another of these pages becomes a button. Any other is left as its words."""
    import mistune  # A static site fetches it on first use, so no learner waits for it.

    class Renderer(mistune.HTMLRenderer):
        def heading(self, text: str, level: int, **_: object) -> str:
            return super().heading(text, level + 1)

        def link(self, text: str, url: str, title: str | None = None) -> str:
            path = posixpath.join(posixpath.dirname(page), url.partition("#")[0])
            if (target := posixpath.normpath(path)) not in manual_files():
                return text
            return f'<button data-act="open" value="{target}">{text}</button>'

    markdown = mistune.create_markdown(renderer=Renderer(), plugins=["table"])
    return Markup(markdown(manual_files()[page].read_text("utf-8")))
