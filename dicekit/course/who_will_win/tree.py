"""The tree of a match from its last few points, with blanks for the learner to fill."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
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
    result_name,
    simple_round,
    winners,
)
from dicekit.language import sentences, tr
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.questions import Marked

Path = tuple[str, ...]
PLAY_OFF = tr("Play-off")
WINS = {RED: tr("Red wins"), BLUE: tr("Blue wins")}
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

    @property
    def names(self) -> list[str]:
        return [*map(result_name, self.path)]

    @property
    def route(self) -> str:
        """Such as "Blue, then Tie, then Red"."""
        return reduce(
            lambda path, last: tr("{path}, then {last}", path=path, last=last), self.names
        )


def branches() -> dict[Path, Branch]:
    return {branch.path: branch for branch in _grown((), (), LEAD)}


def _grown(path: Path, chances: tuple[Fraction, ...], points: Points) -> Iterator[Branch]:
    match = match_at(points)
    if winner := match.winner:
        yield Branch(path, chances, WINS[winner], winner)
    elif match.is_reached:
        yield Branch(path, chances, PLAY_OFF)
        for won in (RED, BLUE):
            chance = play_off(simple_round())[won]
            yield Branch((*path, won), (*chances, chance), WINS[won], won)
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
        tr("In your tree, Blue takes the first round with chance {news}.", news=news),
        tr("The paths where Blue takes it and Red still wins add up to {both}.", both=both),
        tr(
            "So, given that Blue takes it, Red has {both} ÷ {news} = {chance}.",
            both=both,
            news=news,
            chance=both / news,
        ),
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
        tr("It is {points}, and the round is tied. What happens?", points=dash(points)),
        branch.winner or "play-off",
        {"still": tr("Still {points}", points=dash(points)), RED: WINS[RED], "play-off": PLAY_OFF},
        mistakes=[
            Mistake("tie-scores-nothing", "still", tr("A tie gives both players a game point."))
        ],
        hints=[tr("Add a point to each. Who has reached {target}?", target=USUAL_TARGET)],
        solution=sentences(
            tr("Both gain a point, to make it {points}.", points=dash(then)),
            tr("Only Red has reached the target.")
            if branch.winner
            else tr("So they must play off."),
        ),
    )


def _last_branch() -> Number:
    chances = simple_round()
    return Number(
        tr("What is the chance on the branch where Blue wins the first round outright?"),
        chances[BLUE],
        mistakes=[Mistake("forgot-ties", 1 - chances[RED], tr("The tie has a branch of its own."))],
        hints=[tr("The branches from one box add up to 1.")],
        solution=tr(
            "{working} = {answer}.",
            working=plus(chances[one] for one in (RED, TIE, BLUE)),
            answer=1,
        ),
    )


def _play_off() -> Number:
    chance = play_off(simple_round())[RED]
    return Number(
        tr("A tied play-off is played again, until someone wins. What is Red's chance in it?"),
        chance,
        mistakes=[
            Mistake("one-round-only", simple_round()[RED], tr("After a tie, Red gets another go."))
        ],
        hints=[tr("Somebody must win, and neither has an edge.")],
        solution=tr("The players are level in every way, so each has {chance}.", chance=chance),
    )


def _along(branch: Branch) -> Number:
    return Number(
        tr("What is the chance of the whole path {path}?", path=branch.route),
        branch.reached,
        mistakes=[
            Mistake("added-along-a-path", sum(branch.chances), tr("All must happen, so multiply.")),
            Mistake(
                "last-branch-only", branch.chances[-1], tr("The match has to get there first.")
            ),
        ],
        hints=[tr("Multiply the chances along the thick path.")],
        solution=tr("{working} = {answer}.", working=times(branch.chances), answer=branch.reached),
    )


def _total(ends: list[Branch]) -> Number:
    chance = winners(simple_round(), LEAD, USUAL_TARGET)[RED]
    every_end = [branch for branch in branches().values() if branch.winner]
    return Number(
        tr("Now use every path that ends in “Red wins”. What is Red's chance of the match?"),
        chance,
        mistakes=[
            Mistake(
                "took-paths-as-equally-likely",
                Fraction(len(ends), len(every_end)),
                tr("You counted the paths, but they are not equally likely."),
            )
        ],
        hints=[tr("Only one path can happen, so add their chances.")],
        solution=tr(
            "{working} = {answer}.", working=plus(end.reached for end in ends), answer=chance
        ),
    )
