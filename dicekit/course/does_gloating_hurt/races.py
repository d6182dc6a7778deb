"""Simulated races of two boats, and the two-way tables made from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from dicekit.boats import simulate_races
from dicekit.chance.spelling import decimal_text, rounded
from dicekit.language import figures, in_english, sentences, tr
from dicekit.plots.band import RISK
from dicekit.teaching import Mistake
from dicekit.teaching.pictures import Sheet


class Boat(NamedTuple):
    """What happened to one boat in one race."""

    went_first: bool
    met: bool
    won_a_duel: bool
    blown: bool
    won: bool

    @property
    def may_gloat(self) -> bool:
        return self.won_a_duel or self.blown


KINDS = [Boat(*facts) for facts in product((False, True), repeat=len(Boat._fields))]


def watched(races: int, luck: Random) -> list[Boat]:
    """One boat from each race. Both would not be independent, as just one of them wins."""
    results = simulate_races(races, seed=luck.getrandbits(32))
    facts = (results.meetings, results.duels_won, results.blown_into_fjord)
    rows = zip(results.winner.tolist(), *((fact > 0).tolist() for fact in facts), strict=True)
    boats = []
    for winner, met, duel, blown in rows:
        seat = luck.getrandbits(1)
        boats.append(Boat(seat == 0, met[seat], duel[seat], blown[seat], winner == seat))
    return boats


@dataclass
class TwoWay:
    gloated_won: int = 0
    gloated_lost: int = 0
    quiet_won: int = 0
    quiet_lost: int = 0

    def add(self, gloated: bool, won: bool, count: int = 1) -> None:
        cell = f"{'gloated' if gloated else 'quiet'}_{'won' if won else 'lost'}"
        setattr(self, cell, getattr(self, cell) + count)

    def row(self, gloated: bool) -> tuple[int, int]:
        if gloated:
            return self.gloated_won, self.gloated_lost
        return self.quiet_won, self.quiet_lost

    def size(self, gloated: bool) -> int:
        return sum(self.row(gloated))

    def share(self, gloated: bool) -> Fraction:
        return Fraction(self.row(gloated)[0], self.size(gloated))

    @property
    def winners(self) -> int:
        return self.gloated_won + self.quiet_won

    @property
    def total(self) -> int:
        return self.size(True) + self.size(False)

    @property
    def has_both(self) -> bool:
        return bool(self.size(True) and self.size(False))

    @property
    def gap(self) -> float:
        """How much more often gloaters won, in percentage points, from the shares as shown."""
        gloated, quiet = (rounded(100 * self.share(row), 1) for row in (True, False))
        return float(gloated - quiet)

    @property
    def gap_text(self) -> str:
        """The gap with its sign, such as +3.2 or −0.4."""
        sign = "+" if self.gap > 0 else "−" if self.gap < 0 else ""
        return figures(f"{sign}{in_english(decimal_text(abs(self.gap), 1))}")

    @property
    def margin(self) -> float:
        """The gap that luck alone seldom passes, when a coin makes the groups."""
        share = self.winners / self.total
        variance = share * (1 - share) * (1 / self.size(True) + 1 / self.size(False))
        return NormalDist(0, 100 * variance**0.5).inv_cdf(1 - RISK / 2)

    @property
    def is_ordinary(self) -> bool:
        """It is judged on the figures as shown, so that the verdict agrees with them."""
        return abs(self.gap) <= round(self.margin, 1)

    @property
    def sheet(self) -> Sheet:
        rows = [
            (tr("Gloated"), *self.row(True), self.size(True)),
            (tr("Quiet"), *self.row(False), self.size(False)),
            (tr("All"), self.winners, self.total - self.winners, self.total),
        ]
        return Sheet(
            [tr("Boats"), tr("Won"), tr("Lost"), tr("All")],
            [[name, *map(figures, row)] for name, *row in rows],
        )

    def misreadings(self, gloated: bool) -> list[Mistake]:
        """The wrong ways to find the share of a row that won."""
        won, lost = self.row(gloated)
        if gloated:
            of_all = tr("That is out of all the boats. Use only those that gloated.")
            of_winners = tr("That is the share of winners that gloated.")
        else:
            of_all = tr("That is out of all the boats. Use only those that stayed quiet.")
            of_winners = tr("That is the share of winners that stayed quiet.")
        return [
            Mistake("divided-by-all-the-boats", Fraction(won, self.total), of_all),
            Mistake(
                "turned-the-condition-round",
                Fraction(won, self.winners),
                sentences(of_winners, tr("Go along the row, not down the column.")),
            ),
            Mistake(
                "divided-wins-by-losses",
                Fraction(won, lost),
                tr("That compares wins with losses. Divide by the total of the row."),
            ),
            Mistake("gave-a-count", won, tr("That is how many won. What share of the row is it?")),
        ]


def tabled(counts: Mapping[Boat, int]) -> TwoWay:
    """The table for sailors who gloat whenever they may."""
    table = TwoWay()
    for boat, count in counts.items():
        table.add(boat.may_gloat, boat.won, count)
    return table
