"""What the computer keeps in Keep any."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from math import prod

from dicekit.boston.aims import Aim
from dicekit.boston.best_mean import keep_for_mean
from dicekit.boston.round import Round
from dicekit.boston.rules import Rules
from dicekit.boston.scores import score_distribution
from dicekit.boston.strategy import keep_for_aim

_CERTAIN = 2**40  # An aim's rewards are whole numbers.


def computer_keep(
    rules: Rules, faces: Sequence[int], player: str, now: Round, leads: Mapping[str, int] | None
) -> tuple[int, ...]:
    """It plays to come top in the round `now`, where each player starts with their `leads`.

    With no leads, coming top is worth nothing in itself, and it plays for the best mean. Where the
    dice have too many faces for one way of playing, it falls back on a simpler one.
    """
    if leads is not None:
        with suppress(ValueError):
            aim = Aim(rules.die, _coming_top(rules, player, now, leads))
            return keep_for_aim(rules, faces, aim)
    with suppress(ValueError):
        return keep_for_mean(rules.die, faces)
    return (max(faces),)


def _coming_top(
    rules: Rules, player: str, now: Round, leads: Mapping[str, int]
) -> Callable[[int], int]:
    """A tie counts as half a win. Those yet to play are expected to play for the best mean."""
    others = [other for other in now.players if other != player]
    finished = [leads[other] + now.scores[other] for other in others if other in now.scores]
    waiting = Counter(leads[other] for other in others if other not in now.scores)
    scores, so_far = score_distribution(rules), leads[player] + sum(now.kept.get(player, ()))

    @cache
    def scores_under(limit: int) -> float:
        return float(scores.chance(lambda score: score < limit))

    def all_under(total: int) -> float:
        if finished and max(finished) >= total:
            return 0
        return prod(scores_under(total - lead) ** count for lead, count in waiting.items())

    return lambda rest: round(_CERTAIN * (all_under(so_far + rest) + all_under(so_far + rest + 1)))
