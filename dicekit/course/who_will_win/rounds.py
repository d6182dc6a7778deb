"""Rounds between Red and Blue, and playing out the end of their match."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from dicekit.boston import score_distribution
from dicekit.boston.rules import USUAL_TARGET, leaders
from dicekit.boston.scoreboard import Scoreboard, scoreboard
from dicekit.boston.turns import rolled_score, rolled_turn, score_of
from dicekit.chance import Distribution
from dicekit.game.players import called
from dicekit.language import figures, tr
from dicekit.teaching.work import Work

RED, TIE, BLUE = "Red", "Tie", "Blue"
PLAYERS = (RED, BLUE)
LEAD = (USUAL_TARGET - 1, USUAL_TARGET - 2)
ENDINGS, BY_HAND = 20, 3
Points = tuple[int, ...]


def dash(points: Sequence[int]) -> str:
    return figures("\N{EN DASH}".join(map(str, points)))


def result_name(result: str) -> str:
    return tr("Tie") if result == TIE else called(result)


def result_of(scores: Sequence[int]) -> str:
    best = leaders(dict(zip(PLAYERS, scores, strict=True)))
    return best[0] if len(best) == 1 else TIE


def tie_chance() -> Fraction:
    return (score_distribution() - score_distribution())[0]


def simple_round() -> Distribution:
    """A round in fractions that are easy to work with, and right to three decimal places."""
    tie = tie_chance().limit_denominator(20)
    return Distribution({RED: (1 - tie) / 2, TIE: tie, BLUE: (1 - tie) / 2})


def match_at(points: Sequence[int], target: int = USUAL_TARGET) -> Scoreboard:
    return scoreboard(dict(zip(PLAYERS, points, strict=True)), target)


def round_winners(result: str) -> tuple[str, ...]:
    return PLAYERS if result == TIE else (result,)


def after(points: Sequence[int], result: str, target: int = USUAL_TARGET) -> Points:
    return tuple(match_at(points, target).after(round_winners(result)).points.values())


def play_off(each_round: Distribution) -> Distribution:
    return each_round.given(lambda result: result != TIE)


def winners(each_round: Distribution, points: Sequence[int], target: int) -> Distribution:
    """Who wins the match, by its whole tree. That is only practical near the end."""
    match = match_at(points, target)
    if match.winner:
        return Distribution([match.winner])
    if match.is_reached:
        return play_off(each_round)
    return each_round.then(lambda won: winners(each_round, after(points, won, target), target))


def played_ending(luck: Random) -> str:
    return match_at(LEAD).play_out(lambda _: rolled_score(luck))


@dataclass
class Round(Work):
    """`turns` has each player's three rolls."""

    turns: list[list[list[int]]] = field(default_factory=list)

    @property
    def scores(self) -> list[int]:
        return [score_of(rolls) for rolls in self.turns]

    @property
    def result(self) -> str:
        return result_of(self.scores) if self.turns else ""

    def play(self) -> None:
        luck = self.next_luck()
        self.turns = [rolled_turn(luck) for _ in PLAYERS]


@dataclass
class Endings(Round):
    """The same match, finished again and again from the same lead."""

    points: list[int] = field(default_factory=lambda: list(LEAD))
    winner: str = ""
    won: list[str] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.won) >= ENDINGS

    @property
    def may_hurry(self) -> bool:
        return BY_HAND <= len(self.won) < ENDINGS

    def play_the_rest(self) -> None:
        while self.may_hurry:
            self.play()

    def play(self) -> None:
        if self.is_full:
            return
        super().play()
        match = match_at(LEAD if self.winner else self.points).after(round_winners(self.result))
        self.points, self.winner = list(match.points.values()), match.winner or ""
        if self.winner:
            self.won.append(self.winner)
