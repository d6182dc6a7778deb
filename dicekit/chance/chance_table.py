"""A distribution as the table that a notebook shows."""

from collections.abc import Mapping
from fractions import Fraction
from html import escape
from itertools import islice
from typing import Any

from dicekit.chance.spelling import decimal_text, fraction_text, percent_text

MOST_ROWS = 200
HEADINGS = ("Outcome", "Fraction", "Decimal", "Percentage")


def chance_table(chances: Mapping[Any, Fraction]) -> str:
    shown = dict(islice(chances.items(), MOST_ROWS))
    rows = [_row(str(outcome), chance) for outcome, chance in shown.items()]
    if rest := len(chances) - len(shown):
        rows.append(_row(f"{rest:,} more", 1 - sum(shown.values(), Fraction(0))))
    head = "".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)
    # The classes keep MathJax from reading an outcome such as "$1 or $2" as a formula.
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _row(outcome: str, chance: Fraction) -> str:
    texts = (
        fraction_text(chance) or "too long to show",
        decimal_text(chance),
        percent_text(chance),
    )
    cells = "".join(f"<td>{escape(text)}</td>" for text in texts)
    return f'<tr><th scope="row">{escape(outcome)}</th>{cells}</tr>'
