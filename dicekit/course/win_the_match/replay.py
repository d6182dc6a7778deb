"""A real match, picked because the player with the most pips loses it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from dicekit.boston import Match
from dicekit.boston.round import Round
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import named
from dicekit.course.win_the_match.hand_match import SHORT_TARGET
from dicekit.course.win_the_match.scenes import pips_of, played
from dicekit.language import joined, sentences, tr, trn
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
        added = Mistake("added", low + high, tr("That is both scores added. Find the gap."))
        if not self.accepts(
            typed, gap(last), tr("Count up from {low} to {high}.", low=low, high=high), [added]
        ):
            return False
        self.measured += 1
        return self.praise(
            tr(
                "{player} wins by {gap}, and gets a game point.",
                player=named(last.winners[0]),
                gap=gap(last),
            )
        )

    def call(self, player: str) -> bool:
        if self.job != "call" or player not in PLAYERS:
            return False
        if player != self.match.winner:
            return self.correct(
                tr(
                    "{player} has more pips. But what do you need to win a match?",
                    player=named(player),
                )
            )
        (loser,) = set(PLAYERS) - {player}
        pips = pips_of(self.match)
        self.is_called = True
        return self.praise(
            sentences(
                trn(
                    "{player} wins, with {n} fewer pip!",
                    "{player} wins, with {n} fewer pips!",
                    pips[loser] - pips[player],
                    player=named(player),
                ),
                tr("{player} won a round by {gaps}.", player=named(loser), gaps=self._gaps(loser))
                if self.match.points[loser] == 1
                else tr(
                    "{player} won rounds by {gaps}.", player=named(loser), gaps=self._gaps(loser)
                ),
                tr("{player} won by {gaps}.", player=named(player), gaps=self._gaps(player)),
                tr("A big win and a small win are each worth one game point."),
            )
        )

    def _gaps(self, player: str) -> str:
        return joined(gap(one) for one in self.rounds if player in one.winners)
