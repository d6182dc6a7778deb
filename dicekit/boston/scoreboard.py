"""The order of a match: rounds until someone reaches the target, then any play-off."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from dicekit.boston.rules import leaders


class Scoreboard(NamedTuple):
    """A match between two rounds. `left` is those who can still win it, in their order of play."""

    points: Mapping[str, int]
    target: int
    left: tuple[str, ...]

    @property
    def is_reached(self) -> bool:
        """Whether anyone has reached the target, so that any further round is a play-off."""
        return self.points[self.left[0]] >= self.target

    @property
    def winner(self) -> str | None:
        return self.left[0] if len(self.left) == 1 else None

    def after(self, winners: Collection[str]) -> "Scoreboard":
        """Each winner of a round gains a game point. A play-off gives none: its losers drop out."""
        if self.is_reached:
            return self._replace(left=tuple(player for player in self.left if player in winners))
        points = {player: own + (player in winners) for player, own in self.points.items()}
        return scoreboard(points, self.target)

    def after_scores(self, scores: Mapping[str, int]) -> "Scoreboard":
        return self.after(leaders(scores))

    def play_out(self, turn: Callable[[str], int]) -> str:
        """Return who wins the match, where `turn` gives the score of a player's next turn."""
        now = self
        while (winner := now.winner) is None:
            now = now.after_scores({player: turn(player) for player in now.left})
        return winner


def scoreboard(points: Mapping[str, int], target: int) -> Scoreboard:
    """The match in which two or more players have these game points."""
    at_target = tuple(player for player, own in points.items() if own >= target)
    return Scoreboard(points, target, at_target or tuple(points))
