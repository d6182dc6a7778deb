"""The order of a match by running totals: rounds until the last one, then any play-off."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from dicekit.boston.rules import Rules, leaders
from dicekit.boston.scores import mean_score


def is_last_round(win_by: str, target: int, number: int, highest_total: Any) -> Any:
    """Whether the match ends with this round. The total may be an array, for many matches."""
    return number >= target if win_by == "rounds" else highest_total >= target


def check_reachable(each: Iterable[Rules], win_by: str) -> None:
    """Refuse a match that might never end, because no total tends to rise."""
    if win_by == "total" and not any(
        min(own.die.faces) >= 0 or mean_score(own) > 0 for own in each
    ):
        raise ValueError(
            "These dice score 0 or less on average, so a total might never reach the target. "
            "Change the dice, or play a number of rounds."
        )


class RunningTotals(NamedTuple):
    """A match between two rounds. `left` is those who can still win it, in their order of play.

    Once `is_reached`, the last round has been played, and any further one is a play-off.
    """

    totals: Mapping[str, int]
    win_by: str
    target: int
    left: tuple[str, ...]
    played: int = 0
    is_reached: bool = False

    @property
    def winner(self) -> str | None:
        return self.left[0] if len(self.left) == 1 else None

    def after_scores(self, scores: Mapping[str, int]) -> "RunningTotals":
        """The scores are added to the totals. A play-off adds nothing: its losers drop out."""
        if self.is_reached:
            return self._replace(left=leaders(scores))
        totals = {player: own + scores[player] for player, own in self.totals.items()}
        now = self._replace(totals=totals, played=self.played + 1)
        if is_last_round(self.win_by, self.target, now.played, max(totals.values())):
            return now._replace(left=leaders(totals), is_reached=True)
        return now
