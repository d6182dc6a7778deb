"""Turning values into HTML. Every value is escaped, so what users type stays text."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any
from unicodedata import bidirectional

from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemBytecodeCache,
    FunctionLoader,
    StrictUndefined,
    pass_context,
)
from jinja2.runtime import Context
from markupsafe import Markup, escape

from dicekit.boats.dice import face_name
from dicekit.chance import Die
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.game.players import called
from dicekit.language import commas, figures, in_english, joined, sentences, trn
from dicekit.language.catalogues import KIT, catalogue_of
from dicekit.language.languages import language
from dicekit.language.messages import Message
from dicekit.language.numbers import with_sums_isolated
from dicekit.plots.drawing import Drawing
from dicekit.plots.inline_svg import inline_svg
from dicekit.plots.lettering import breadth
from dicekit.plots.pips import PIPS, pip_centres
from dicekit.teaching import pictures
from dicekit.teaching.codes import in_fours
from dicekit.widgets.learning.drawing import crews, picture_chart, sea_places

NAMES_SPOKEN = 4
KITS_OWN = Path(__file__).parent / "templates"


def has_pips(die: Die) -> bool:
    return all(face in (0, *PIPS) for face in die.different_faces)


def who(player: str) -> Markup:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    return Markup("<bdi>{}</bdi>").format(called(player))


def who_all(players: Iterable[str]) -> Markup:
    """Names as they are spoken. A crowd is counted, to keep the sentence short."""
    names: list[str] = [who(player) for player in players]
    if len(names) > NAMES_SPOKEN:
        names[NAMES_SPOKEN - 1 :] = [trn("{n} other", "{n} others", len(names) - NAMES_SPOKEN + 1)]
    return escape(joined(names))


def own_direction(words: object) -> Markup:
    """The attribute for words that were never translated, in a page that runs right to left.

    `dir="auto"` goes by the first letter, and so would turn an Arabic sentence about A and B.
    """
    if not language().is_right_to_left:
        return Markup()
    text = words.striptags() if isinstance(words, Markup) else str(words)
    is_english = re.search("[A-Za-z]{2}", text) and "AL" not in map(bidirectional, text)
    return Markup(' dir="ltr"' if is_english else "")


class _Templates(Environment):
    """ "parts.html" is one of the kit's own, and "a.package:lab.html" is in that package's folder.

    Inside such a template, "./parts.html" is the one beside it.
    """

    def join_path(self, template: str, parent: str) -> str:
        return in_package(parent.rpartition(":")[0], template)


def in_package(package: str, template: str) -> str:
    return f"{package}:{template[2:]}" if template.startswith("./") else template


def _path(template: str) -> Path:
    package, _, name = template.rpartition(":")
    return (Path(import_module(package).__path__[0]) if package else KITS_OWN) / name


def _source(template: str) -> str:
    return _path(template).read_text("utf-8")


@cache
def _catalogue(template: str | None) -> Path:
    return catalogue_of(str(_path(template))) if template else KIT


@pass_context
def _tr(inside: Context, message: str, /, *, context: str = "", **values: Any) -> str:
    return Message(_catalogue(inside.name), context, message, "", values).said()


@pass_context
def _trn(
    inside: Context, one: str, many: str, n: Any, /, *, context: str = "", **values: Any
) -> str:
    return Message(_catalogue(inside.name), context, one, many, {**values, "n": n}).said()


WORDING = {"tr": _tr, "trn": _trn, "joined": joined, "commas": commas, "sentences": sentences}


def chart_html(drawing: Drawing) -> Markup:
    """A chart for a template to embed, with its description and its numbers."""
    return Markup(render("chart", drawing=drawing))


def _string(value: object) -> str:
    """Jinja's own filter would leave a phrase in the language that it was made in."""
    return value if isinstance(value, Markup) else str(value)


def _each_time(**filters: Callable[..., Any]) -> dict[str, Any]:
    """Jinja applies a plain filter to a constant just once, in whichever language comes first."""

    def wrapped(one: Callable[..., Any]) -> Any:
        return pass_context(lambda _, *given, **named: one(*given, **named))

    return {name: wrapped(one) for name, one in filters.items()}


def strict_templates(loader: BaseLoader) -> Environment:
    """Templates that escape every value, and refuse a name that they were not given."""
    templates = _Templates(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(WORDING, language=language)
    templates.filters |= _each_time(
        figures=figures, called=called, face_name=face_name, string=_string
    )
    templates.filters.update(in_english=in_english, breadth=breadth, own_direction=own_direction)
    return templates


_templates = strict_templates(FunctionLoader(_source))
_templates.globals.update(pip_centres=pip_centres, has_pips=has_pips, who_all=who_all, zip=zip)
_templates.globals.update(
    who=who, pictures=pictures, crews=crews, picture_chart=picture_chart, sea_places=sea_places
)
_templates.filters.update(chart=chart_html, svg=inline_svg, in_fours=in_fours)
_templates.filters |= _each_time(percent=percent_text, decimal=decimal_text)


def render(template: str, /, **values: Any) -> str:
    html = _templates.get_template(f"{template}.html").render(values)
    return with_sums_isolated(html, language())


def compile_templates(packages: Iterable[str]) -> None:
    """Compile the kit's templates and those of these packages, ahead of their first use.

    Jinja keeps the result in the user's temporary folder, which halves a worker's next start.
    """
    names = [path.relative_to(KITS_OWN).as_posix() for path in KITS_OWN.rglob("*.html")]
    for package in packages:
        folder = Path(import_module(package).__path__[0])
        names += [f"{package}:{path.name}" for path in folder.glob("*.html")]
    with suppress(OSError, RuntimeError):  # With no such folder, each is compiled on first use.
        # Jinja notices a changed template, but not a change to the filters that it was built with.
        edition = sha256(Path(__file__).read_bytes()).hexdigest()[:12]
        _templates.bytecode_cache = FileSystemBytecodeCache(pattern=f"dicekit-{edition}-%s.cache")
        for name in names:
            _templates.get_template(name)
    _templates.bytecode_cache = None
