"""Many matches at once: how often has the winner the most pips?

`simulate_matches` would be quicker, but it needs numpy, which this lesson does without.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from operator import neg
from random import Random

from dicekit.boston import score_distribution
from dicekit.boston.rules import USUAL_TARGET
from dicekit.boston.scoreboard import scoreboard
from dicekit.course.shared.words import COLOURS
from dicekit.language import tr
from dicekit.teaching.work import Work

MATCHES = 100
TABLES = (2, 4)
MORE, LEVEL, FEWER = "+", "=", "−"


def winners_pips(matches: int, players: int, seed: int) -> str:
    """A sign for each match: the winner's pips against the most that anyone else kept."""
    scores = _scores(Random(seed))
    leads = (_winners_lead(players, scores) for _ in range(matches))
    return "".join(MORE if lead > 0 else FEWER if lead < 0 else LEVEL for lead in leads)


def _scores(luck: Random) -> Iterator[int]:
    ways = score_distribution().ways
    while True:
        yield from luck.choices(list(ways), list(ways.values()), k=MATCHES)


def _winners_lead(players: int, scores: Iterator[int]) -> int:
    pips = dict.fromkeys(COLOURS[:players], 0)

    def turn(player: str) -> int:
        score = next(scores)
        pips[player] += score
        return score

    winner = scoreboard(dict.fromkeys(pips, 0), USUAL_TARGET).play_out(turn)
    return pips.pop(winner) - max(pips.values())


@cache
def chance_of_more_pips() -> float:
    """That the winner of two has more pips. It follows the first player's lead, round by round."""
    scores = score_distribution()
    gaps = {gap: float(chance) for gap, chance in (scores + scores.map(neg)).items()}
    leads: dict[tuple[int, int], dict[int, float]] = defaultdict(lambda: defaultdict(float))
    leads[0, 0][0] = 1
    for mine, theirs in product(range(USUAL_TARGET), repeat=2):
        for gap, chance in gaps.items():
            after = leads[mine + (gap >= 0), theirs + (gap <= 0)]
            for lead, so_far in leads[mine, theirs].items():
                after[lead + gap] += so_far * chance
    wins = (leads[USUAL_TARGET, theirs].items() for theirs in range(USUAL_TARGET))
    outright = sum(chance for win in wins for lead, chance in win if lead > 0)
    # A tied play-off changes no lead, so only the last one counts.
    play_offs = product(leads[USUAL_TARGET, USUAL_TARGET].items(), gaps.items())
    late = sum(one * other for (lead, one), (gap, other) in play_offs if min(gap, lead + gap) > 0)
    return 2 * (outright + late / (1 - gaps[0]))  # the second player's chance is the same


def how_often() -> str:
    more = round(MATCHES * chance_of_more_pips())
    return tr(
        "Most times, but not every time. Take {matches} matches to {target} game points. "
        "The winner has more pips in about {more} of them. "
        "In the other {rest}, the loser has as many pips, or even more.",
        matches=MATCHES,
        target=USUAL_TARGET,
        more=more,
        rest=MATCHES - more,
    )


@dataclass
class ManyMatches(Work):
    signs: dict[int, str] = field(default_factory=dict)

    def play(self, players: str) -> None:
        if players in map(str, TABLES):
            seed = self.next_luck().getrandbits(32)
            self.signs[int(players)] = winners_pips(MATCHES, int(players), seed)
