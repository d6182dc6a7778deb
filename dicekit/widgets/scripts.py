"""The widgets' scripts and styles, and how they reach a page once however many widgets it has.

The code-hidden page fetches them as files. Jupyter may have no route to a file of ours, so there
one unseen widget holds them all, and each of the others brings only `loader.js`.
"""

from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, ClassVar

from anywidget import AnyWidget
from ipywidgets import Widget
from traitlets import Dict, List, Unicode

from dicekit.curriculum.course import BUILT_IN
from dicekit.language.scripts import wording_for
from dicekit.widgets.session import once_a_session, session

STATIC = Path(__file__).parent / "static"
FOR_JUPYTER = "jupyter/"
# Later sheets build on these, so they come first and in this order.
FIRST_SHEETS = (
    *("base.css", "dice.css", "board.css", "chart.css", "learning/card.css"),
    *("learning/pictures.css", "present.css"),
)


def _read(pattern: str) -> dict[str, str]:
    paths = sorted(STATIC.rglob(pattern))
    return {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in paths}


@cache
def modules() -> dict[str, str]:
    """Each JavaScript module, by its path in `static/`."""
    return _read("*.js")


@cache
def style_sheet() -> str:
    """Every sheet as one: the kit's, then what lessons share, and then each lesson's own."""
    kit = dict.fromkeys(FIRST_SHEETS, "") | _read("*.css")
    course = Path(import_module(BUILT_IN).__path__[0])
    sheets = dict.fromkeys([*sorted(course.glob("shared/*/*.css")), *sorted(course.rglob("*.css"))])
    return "\n".join([*kit.values(), *(path.read_text("utf-8") for path in sheets)])


class Library(Widget):
    """What `loader.js` loads. `edition` lets two notebooks in one tab share a copy."""

    edition = Unicode().tag(sync=True)
    sources = Dict().tag(sync=True)
    css = Unicode().tag(sync=True)
    wording = Dict().tag(sync=True)

    def __init__(self) -> None:
        wording = wording_for(modules().values())
        edition = sha256(f"{modules()}{style_sheet()}{wording}".encode()).hexdigest()
        super().__init__(edition=edition, sources=modules(), css=style_sheet(), wording=wording)


@once_a_session
def _library() -> Library:
    return Library()


class Scripted(AnyWidget):
    """A widget whose browser half is the parts of `static/index.js` that `scripts` names."""

    scripts: ClassVar[tuple[str, ...]] = ()

    _esm = Unicode().tag(sync=True)
    _library = Unicode().tag(sync=True)
    _scripts = List(Unicode()).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        if not session().has_scripts:
            (library := _library()).open()  # again, if a notebook has closed all its widgets
            traits |= {"_esm": modules()[f"{FOR_JUPYTER}loader.js"], "_library": library.model_id}
        super().__init__(_scripts=list(self.scripts), **traits)
