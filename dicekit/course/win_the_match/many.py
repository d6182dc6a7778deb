"""Many matches at once: how often has the winner the most pips?"""

from dataclasses import dataclass, field
from functools import cache

from dicekit.boston import simulate_matches
from dicekit.boston.rules import USUAL_TARGET
from dicekit.teaching.work import Work

MATCHES = 100
TABLES = (2, 4)
MORE, LEVEL, FEWER = "+", "=", "−"
LONG_RUN = 100_000


def winners_pips(matches: int, players: int, seed: int) -> str:
    """A sign for each match: the winner's pips against the most that anyone else kept."""
    results = simulate_matches(matches, players, seed=seed)
    signs = []
    for seat, pips in zip(results.winner.tolist(), results.pips.tolist(), strict=True):
        lead = pips.pop(seat) - max(pips)
        signs.append(MORE if lead > 0 else FEWER if lead < 0 else LEVEL)
    return "".join(signs)


@cache
def how_often() -> str:
    more = round(MATCHES * winners_pips(LONG_RUN, 2, seed=1).count(MORE) / LONG_RUN)
    return (
        f"Most times, but not every time. Take {MATCHES} matches to {USUAL_TARGET} game points. "
        f"The winner has more pips in about {more} of them. "
        f"In the other {MATCHES - more}, the loser has as many pips, or even more."
    )


@dataclass
class ManyMatches(Work):
    signs: dict[int, str] = field(default_factory=dict)

    def play(self, players: str) -> None:
        if players in map(str, TABLES):
            seed = self.luck().getrandbits(32)
            self.signs[int(players)] = winners_pips(MATCHES, int(players), seed)
