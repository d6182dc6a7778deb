"""The tree of a match from its last few points, with blanks for the learner to fill."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from dicekit.boston.rules import USUAL_TARGET
from dicekit.course.shared.steps import Steps
from dicekit.course.shared.words import plus, times
from dicekit.course.who_will_win.rounds import (
    BLUE,
    LEAD,
    RED,
    TIE,
    Points,
    after,
    dash,
    match_at,
    play_off,
    simple_round,
    winners,
)
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.questions import Marked

Path = tuple[str, ...]
PLAY_OFF = "Play-off"
# What each step asks for: a part of the branch at the end of a path.
BLANKS = (
    ((TIE,), "label"),
    ((BLUE,), "chance"),
    ((BLUE, TIE), "label"),
    ((BLUE, TIE, RED), "chance"),
    ((BLUE, RED), "reached"),
    ((BLUE, TIE, RED), "reached"),
)


@dataclass(frozen=True)
class Branch:
    path: Path
    chances: tuple[Fraction, ...]
    label: str
    winner: str = ""

    @property
    def reached(self) -> Fraction:
        return Fraction(prod(self.chances))


def branches() -> dict[Path, Branch]:
    return {branch.path: branch for branch in _grown((), (), LEAD)}


def _grown(path: Path, chances: tuple[Fraction, ...], points: Points) -> Iterator[Branch]:
    match = match_at(points)
    if winner := match.winner:
        yield Branch(path, chances, f"{winner} wins", winner)
    elif match.is_reached:
        yield Branch(path, chances, PLAY_OFF)
        for won in (RED, BLUE):
            chance = play_off(simple_round())[won]
            yield Branch((*path, won), (*chances, chance), f"{won} wins", won)
    else:
        yield Branch(path, chances, dash(points))
        for won in (RED, TIE, BLUE):
            yield from _grown((*path, won), (*chances, simple_round()[won]), after(points, won))


def after_bad_news() -> list[str]:
    """Red's chance given that Blue takes the first round, worked from the tree."""
    tree = branches()
    both = sum(end.reached for end in tree.values() if end.winner == RED and end.path[0] == BLUE)
    news = tree[BLUE,].reached
    return [
        f"In your tree, Blue takes the first round with chance {news}.",
        f"The paths where Blue takes it and Red still wins add up to {both}.",
        f"So, given that Blue takes it, Red has {both} ÷ {news} = {both / news}.",
    ]


@dataclass
class MatchTree(Steps):
    def questions(self) -> list[Marked]:
        tree = branches()
        return [
            _after_a_tie(LEAD, tree[TIE,]),
            _last_branch(),
            _after_a_tie(after(LEAD, BLUE), tree[BLUE, TIE]),
            _play_off(),
            _along(tree[BLUE, RED]),
            _along(tree[BLUE, TIE, RED]),
            _total([branch for branch in tree.values() if branch.winner == RED]),
        ]

    def is_shown(self, path: Path, part: str) -> bool:
        """A branch appears once the learner has said what it grows from."""
        hidden = (at for at, what in BLANKS[self.step :] if what != "reached")
        if any(len(path) > len(at) and path[: len(at)] == at for at in hidden):
            return False
        if part != "label" and len(path) > 1 and path[-1] == BLUE:
            path = (*path[:-1], RED)  # Blue's branch would give away Red's, which is equal
        return (path, part) not in BLANKS[self.step :]

    def is_asked(self, path: Path, part: str) -> bool:
        return (path, part) in BLANKS[self.step : self.step + 1]


def _after_a_tie(points: Points, branch: Branch) -> Choice:
    then = after(points, TIE)
    return Choice(
        f"It is {dash(points)}, and the round is tied. What happens?",
        branch.winner or "play-off",
        {"still": f"Still {dash(points)}", RED: f"{RED} wins", "play-off": PLAY_OFF},
        mistakes=[Mistake("tie-scores-nothing", "still", "A tie gives both players a game point.")],
        hints=[f"Add a point to each. Who has reached {USUAL_TARGET}?"],
        solution=f"Both gain a point, to make it {dash(then)}. "
        + ("Only Red has reached the target." if branch.winner else "So they must play off."),
    )


def _last_branch() -> Number:
    chances = simple_round()
    return Number(
        "What is the chance on the branch where Blue wins the first round outright?",
        chances[BLUE],
        mistakes=[Mistake("forgot-ties", 1 - chances[RED], "The tie has a branch of its own.")],
        hints=["The branches from one box add up to 1."],
        solution=f"{chances[RED]} + {chances[TIE]} + {chances[BLUE]} = 1.",
    )


def _play_off() -> Number:
    chance = play_off(simple_round())[RED]
    return Number(
        "A tied play-off is played again, until someone wins. What is Red's chance in it?",
        chance,
        mistakes=[
            Mistake("one-round-only", simple_round()[RED], "After a tie, Red gets another go.")
        ],
        hints=["Somebody must win, and neither has an edge."],
        solution=f"The players are level in every way, so each has {chance}.",
    )


def _along(branch: Branch) -> Number:
    return Number(
        f"What is the chance of the whole path {', then '.join(branch.path)}?",
        branch.reached,
        mistakes=[
            Mistake("added-along-a-path", sum(branch.chances), "All must happen, so multiply."),
            Mistake("last-branch-only", branch.chances[-1], "The match has to get there first."),
        ],
        hints=["Multiply the chances along the thick path."],
        solution=f"{times(branch.chances)} = {branch.reached}.",
    )


def _total(ends: list[Branch]) -> Number:
    chance = winners(simple_round(), LEAD, USUAL_TARGET)[RED]
    every_end = [branch for branch in branches().values() if branch.winner]
    return Number(
        "Now use every path that ends in “Red wins”. What is Red's chance of the match?",
        chance,
        mistakes=[
            Mistake(
                "took-paths-as-equally-likely",
                Fraction(len(ends), len(every_end)),
                "You counted the paths, but they are not equally likely.",
            )
        ],
        hints=["Only one path can happen, so add their chances."],
        solution=f"{plus(end.reached for end in ends)} = {chance}.",
    )
