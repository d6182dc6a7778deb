"""A real match, picked because the player with the most pips loses it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from dicekit.boston import Match
from dicekit.boston.round import Round
from dicekit.course.shared.talking import Coached
from dicekit.course.win_the_match.hand_match import SHORT_TARGET
from dicekit.course.win_the_match.scenes import pips_of, played
from dicekit.language import joined
from dicekit.teaching import Mistake

PLAYERS = ("Ana", "Ben")
PLAIN_LEAD = 4  # pips, which is enough to see on the bars


@lru_cache(maxsize=4)
def upset_from(seed: int) -> Match:
    """The first match from this seed on that has no tie, and a loser well ahead on pips."""
    matches = (played(PLAYERS, SHORT_TARGET, one) for one in count(seed))
    return next(filter(_is_plain_upset, matches))


def _is_plain_upset(match: Match) -> bool:
    pips = pips_of(match)
    lead = max(pips.values()) - pips[str(match.winner)]
    return lead >= PLAIN_LEAD and all(len(one.winners) == 1 for one in match.rounds)


def gap(one: Round) -> int:
    return max(one.scores.values()) - min(one.scores.values())


@dataclass
class Replay(Coached):
    match_seed: int = 0
    shown: int = 0
    measured: int = 0
    is_called: bool = False

    @property
    def match(self) -> Match:
        return upset_from(self.match_seed)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return self.match.rounds[: self.shown] if self.shown else ()

    @property
    def job(self) -> str:
        if self.measured < self.shown:
            return "measure"
        if not self.shown or self.shown < len(self.match.rounds):
            return "step"
        return "over" if self.is_called else "call"

    def step(self) -> bool:
        if self.job == "over":
            self.shown, self.measured, self.is_called = 0, 0, False
        if self.job != "step":
            return False
        if not self.shown:
            self.match_seed = upset_from(self.next_luck().getrandbits(31)).seed
        self.shown += 1
        self.say()
        return True

    def measure(self, typed: str) -> bool:
        if self.job != "measure":
            return False
        last = self.rounds[-1]
        low, high = sorted(last.scores.values())
        added = Mistake("added", low + high, "That is both scores added. Find the gap.")
        if not self.accepts(typed, gap(last), f"Count up from {low} to {high}.", [added]):
            return False
        self.measured += 1
        return self.praise(f"{last.winners[0]} wins by {gap(last)}, and gets a game point.")

    def call(self, player: str) -> bool:
        if self.job != "call" or player not in PLAYERS:
            return False
        if player != self.match.winner:
            return self.correct(f"{player} has more pips. But what do you need to win a match?")
        (loser,) = set(PLAYERS) - {player}
        pips = pips_of(self.match)
        rounds = "a round" if self.match.points[loser] == 1 else "rounds"
        self.is_called = True
        return self.praise(
            f"{player} wins, with {pips[loser] - pips[player]} fewer pips! "
            f"{loser} won {rounds} by {self._gaps(loser)}. {player} won by {self._gaps(player)}. "
            "A big win and a small win are each worth one game point."
        )

    def _gaps(self, player: str) -> str:
        return joined(gap(one) for one in self.rounds if player in one.winners)
