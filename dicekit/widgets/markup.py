"""Turning values into HTML. Every value is escaped, so what users type stays text."""

from collections.abc import Iterable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from dicekit.chance import Die
from dicekit.chance.checks import joined
from dicekit.chance.spelling import counted, decimal_text, percent_text
from dicekit.plots.pips import PIPS, pip_centres
from dicekit.teaching import pictures
from dicekit.teaching.codes import in_fours
from dicekit.widgets.learning.drawing import crews, picture_chart, sea_places

NAMES_SPOKEN = 4


def has_pips(die: Die) -> bool:
    return all(face in (0, *PIPS) for face in die.different_faces)


def who(player: str) -> Markup:
    # <bdi> keeps a right-to-left name from turning the sentence around it.
    return Markup("<bdi>{}</bdi>").format(player)


def who_all(players: Iterable[str]) -> Markup:
    """Names as they are spoken. A crowd is counted, to keep the sentence short."""
    names: list[str] = [who(player) for player in players]
    if len(names) > NAMES_SPOKEN:
        names[NAMES_SPOKEN - 1 :] = [f"{len(names) - NAMES_SPOKEN + 1} others"]
    return spoken_list(names)


def spoken_list(parts: Iterable[object]) -> Markup:
    return Markup(joined(escape(part) for part in parts))


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


_templates = Environment(
    loader=PackageLoader("dicekit.widgets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(
    pip_centres=pip_centres, has_pips=has_pips, who_all=who_all, counted=counted, zip=zip
)
_templates.globals.update(
    pictures=pictures, crews=crews, picture_chart=picture_chart, sea_places=sea_places
)
_templates.filters.update(percent=percent_text, decimal=decimal_text, in_fours=in_fours)


def render(template: str, **values: Any) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def compile_templates() -> None:
    """Compile every template ahead of its first use."""
    for name in _templates.list_templates():
        _templates.get_template(name)
