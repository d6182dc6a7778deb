"""A chart's numbers, as they are written."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

# These classes keep MathJax from reading a name such as "$1 or $2" as a formula.
NOT_MATHS = "tex2jax_ignore mathjax_ignore"


@dataclass(frozen=True)
class ChartTable:
    """The first cell of a row names the row."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def _repr_html_(self) -> str:
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in self.headings)
        body = "".join(_row(*row) for row in self.rows)
        return (
            f'<table class="{NOT_MATHS}">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        )


def table_of(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> ChartTable:
    return ChartTable(tuple(headings), tuple(tuple(row) for row in rows))


def _row(name: str, *cells: str) -> str:
    numbers = "".join(f"<td>{escape(cell)}</td>" for cell in cells)
    return f'<tr><th scope="row">{escape(name)}</th>{numbers}</tr>'
