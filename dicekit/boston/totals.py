"""A match by running totals: the order of its rounds, and how it stands."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from dicekit.boston.round import Round
from dicekit.boston.rules import Rules, leaders
from dicekit.boston.scores import Turn, mean_score, turn_after
from dicekit.language import tr


def is_last_round(win_by: str, target: int, number: int, highest_total: Any) -> Any:
    """Whether the match ends with this round. The total may be an array, for many matches."""
    return number >= target if win_by == "rounds" else highest_total >= target


def check_reachable(each: Iterable[Rules], win_by: str) -> None:
    """Refuse a match that might never end, because no total tends to rise."""
    if win_by == "total" and not any(
        min(own.die.faces) >= 0 or mean_score(own) > 0 for own in each
    ):
        raise ValueError(
            tr(
                "These dice score 0 or less on average, so a total might never reach the target. "
                "Change the dice, or play a number of rounds."
            )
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


class Runner(NamedTuple):
    """A player's total before the round under way, and their turn in it."""

    total: int
    turn: Turn


class TotalsStanding(NamedTuple):
    """All that the chances depend on. For "rounds", `target` counts from the round under way."""

    runners: tuple[Runner, ...]
    win_by: str
    target: int

    @property
    def rules(self) -> tuple[Rules, ...]:
        return tuple(runner.turn.rules for runner in self.runners)


def totals_between_rounds(
    totals: Sequence[int], rules: Sequence[Rules], win_by: str, target: int
) -> TotalsStanding:
    if win_by == "total" and max(totals) >= target:  # The last round is over: it adds nothing more.
        turns, win_by, target = [Turn(own, 0, 0) for own in rules], "rounds", 1
    else:
        turns = [turn_after(own) for own in rules]
    return TotalsStanding(tuple(map(Runner, totals, turns)), win_by, target)


def totals_before(now: Round, totals: Mapping[str, int]) -> dict[str, int]:
    """What each player of a round brought to it. In a play-off they start level."""
    if now.play_off:
        return dict.fromkeys(now.players, 0)
    return {player: totals[player] - now.scores.get(player, 0) for player in now.players}


def totals_in(
    now: Round, totals: Mapping[str, int], rules: Rules, win_by: str, target: int
) -> TotalsStanding:
    """The standing of the round's players, in its order. A play-off is a match of one round."""
    runners = tuple(
        Runner(own, turn_after(rules, now.kept.get(player, ())))
        for player, own in totals_before(now, totals).items()
    )
    if now.play_off:
        return TotalsStanding(runners, "rounds", 1)
    return TotalsStanding(runners, win_by, target - (now.number - 1) * (win_by == "rounds"))
