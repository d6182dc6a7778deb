"""How a match stands: all that its chances depend on, and nothing else."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from dicekit.boston.round import Round
from dicekit.boston.rules import Rules
from dicekit.boston.scores import Turn, final_scores, turn_after

MOST_COMPUTED_PLAYERS = 5
MOST_POSITIONS = 20**5  # about a second and 33 MB

Kind = TypeVar("Kind", bound=Hashable)


@dataclass(frozen=True)
class Standing:
    """Each seat's rules, the game points that it needs, and its turn in the round under way.

    The turn is None for a seat that cannot win this round. A play-off is then a round like any
    other: those in it need one point, and the rest cannot win it.

    No need is above `reach`. Tables are built that far, so that one serves a whole match.
    """

    rules: tuple[Rules, ...]
    needs: tuple[int, ...]
    turns: tuple[Turn | None, ...]
    reach: int

    @property
    def equals(self) -> list[list[int]]:
        """The seats, in groups that are in the same position."""
        return list(seats_of(zip(self.rules, self.needs, self.turns, strict=True)).values())


def is_computed(players: int, reach: int) -> bool:
    return players <= MOST_COMPUTED_PLAYERS and bool(reach**players <= MOST_POSITIONS)


def standing_between_rounds(points: Sequence[int], rules: Sequence[Rules], target: int) -> Standing:
    needs = [target - own for own in points]
    if min(needs) > 0:
        return Standing(tuple(rules), tuple(needs), tuple(map(turn_after, rules)), max(needs))
    turns = (None if need > 0 else turn_after(own) for need, own in zip(needs, rules, strict=True))
    return Standing(tuple(rules), (1,) * len(needs), tuple(turns), 1)


def standing_in(under_way: Round, points: Mapping[str, int], rules: Rules, target: int) -> Standing:
    turns = {
        player: turn_after(rules, under_way.kept.get(player, ())) for player in under_way.players
    }
    hopeful = _hopeful(set(turns.values()))
    return Standing(
        (rules,) * len(points),
        tuple(max(target - own, 1) for own in points.values()),
        tuple(turns[player] if turns.get(player) in hopeful else None for player in points),
        target,
    )


def seats_of(kinds: Iterable[Kind]) -> dict[Kind, list[int]]:
    """Where each different value comes."""
    seats: dict[Kind, list[int]] = {}
    for seat, kind in enumerate(kinds):
        seats.setdefault(kind, []).append(seat)
    return seats


def _hopeful(turns: Iterable[Turn]) -> set[Turn]:
    """The turns that may yet make the round's highest score."""
    ranges = {turn: _lowest_and_highest(turn) for turn in turns}
    to_match = max(lowest for lowest, _ in ranges.values())
    return {turn for turn, (_, highest) in ranges.items() if highest >= to_match}


def _lowest_and_highest(turn: Turn) -> tuple[int, int]:
    if turn.so_far is not None and not turn.dice_left:
        return turn.so_far, turn.so_far  # A class of finished turns would flush the cache.
    scores = final_scores(turn)
    return min(scores), max(scores)
