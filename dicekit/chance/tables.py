"""The tables that a notebook shows: a distribution's chances, and a chart's numbers."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from html import escape
from itertools import islice
from typing import Any

from dicekit.chance.spelling import decimal_text, fraction_text, percent_text
from dicekit.language import tr, trn

MOST_ROWS = 200
HEADINGS = (tr("Outcome"), tr("Fraction"), tr("Decimal"), tr("Percentage"))
# These classes keep MathJax from reading a name such as "$1 or $2" as a formula.
NOT_MATHS = "tex2jax_ignore mathjax_ignore"


def chance_table(chances: Mapping[Any, Fraction]) -> str:
    shown = dict(islice(chances.items(), MOST_ROWS))
    rows = [_cells(str(outcome), chance) for outcome, chance in shown.items()]
    if rest := len(chances) - len(shown):
        more = trn("{n} more", "{n} more", rest, context="the end of a list")
        rows.append(_cells(more, 1 - sum(shown.values(), Fraction(0))))
    return html_table(HEADINGS, rows)


def html_table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """The first cell of a row names the row."""
    head = "".join(f'<th scope="col">{escape(str(heading))}</th>' for heading in headings)
    body = "".join(_row(*row) for row in rows)
    return f'<table class="{NOT_MATHS}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def _cells(outcome: str, chance: Fraction) -> list[str]:
    fraction = fraction_text(chance) or tr("too long to show")
    return [outcome, fraction, decimal_text(chance), percent_text(chance)]


def _row(name: str, *cells: str) -> str:
    numbers = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
    return f'<tr><th scope="row">{escape(name)}</th>{numbers}</tr>'
