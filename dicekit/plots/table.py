"""A chart's numbers, as they are written."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicekit.chance.tables import html_table


@dataclass(frozen=True)
class ChartTable:
    """The first cell of a row names the row."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def _repr_html_(self) -> str:
        return html_table(self.headings, self.rows)


def table_of(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> ChartTable:
    return ChartTable(tuple(map(str, headings)), tuple(tuple(map(str, row)) for row in rows))
