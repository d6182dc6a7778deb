"""Working out a tie, on a square in which area is chance."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate

from dicekit.boston import score_distribution
from dicekit.boston.turns import rolled_score
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.steps import Steps
from dicekit.course.who_will_win.rounds import RED, TIE, simple_round, tie_chance
from dicekit.language import tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.work import Work

HANDFUL, MOST_DOTS = 100, 400
ENOUGH = 400  # rounds, to tell the true chance from the nearest wrong guess
WORKED = (13, 16)  # the two ties that the learner works out


def strips() -> dict[int, tuple[float, float]]:
    """Where each score's strip starts, and how wide it is, on a side of length 1."""
    scores = score_distribution()
    starts = accumulate(scores.values(), initial=Fraction(0))
    return {s: (float(at), float(scores[s])) for s, at in zip(scores, starts, strict=False)}


@dataclass
class Drops(Work):
    """A dot is a round: Red's score, Blue's score, and where in their box it lies."""

    dots: list[tuple[int, int, float, float]] = field(default_factory=list)
    rounds: int = 0
    ties: int = 0

    def scatter(self) -> None:
        luck = self.next_luck()
        for _ in range(HANDFUL):
            red, blue = rolled_score(luck), rolled_score(luck)
            self.dots.append((red, blue, round(luck.random(), 2), round(luck.random(), 2)))
            self.ties += red == blue
        self.rounds += HANDFUL
        self.dots = self.dots[-MOST_DOTS:]


@dataclass
class TieSquare(Drops, Steps):
    def questions(self) -> list[Number]:
        return [*map(_both_score, WORKED), _all_ties(), _outright(), _game_point()]


def _both_score(score: int) -> Number:
    chance = round(score_distribution()[score], 3)
    shown = decimal_text(chance, 3)
    return Number(
        tr(
            "Red scores {score} with chance {chance}. So does Blue. "
            "What is the chance that both score {score}?",
            score=score,
            chance=shown,
        ),
        chance**2,
        mistakes=[
            Mistake("added", 2 * chance, tr("Both is harder than one, so the chance must shrink.")),
            Mistake(
                "gave-one-player", chance, tr("That is a whole strip. Blue must match it too.")
            ),
        ],
        hints=[tr("Find the area of the ringed box: width × height.")],
        solution=tr(
            "{chance} × {chance} is about {both}. "
            "The turns are independent, so their chances multiply.",
            chance=shown,
            both=decimal_text(chance**2, 4),
        ),
    )


def _all_ties() -> Number:
    scores = score_distribution()
    boxes = [round(scores[score] ** 2, 3) for score in WORKED]
    rest = round(tie_chance() - sum(scores[score] ** 2 for score in WORKED), 3)
    first, second, others = (decimal_text(part, 3) for part in (*boxes, rest))
    return Number(
        tr(
            "Your boxes round to {first} and {second}. "
            "The other {boxes} gold boxes come to {others}. What is the chance of a tie?",
            first=first,
            second=second,
            boxes=len(scores) - len(WORKED),
            others=others,
        ),
        sum(boxes) + rest,
        mistakes=[
            Mistake("left-boxes-out", sum(boxes), tr("Any gold box is a tie. Count them all."))
        ],
        hints=[tr("The boxes do not overlap, so add their areas.")],
        solution=tr(
            "{first} + {second} + {others} = {tie}. "
            "A round lands in just one box, so the chances add.",
            first=first,
            second=second,
            others=others,
            tie=decimal_text(tie_chance(), 3),
        ),
    )


def _outright() -> Number:
    chances = simple_round()
    tie = chances[TIE]
    return Number(
        tr(
            "That is very nearly {tie}, so use {tie} from now on. "
            "What is the chance that Red wins the round outright, with no tie?",
            tie=tie,
        ),
        chances[RED],
        mistakes=[
            Mistake("forgot-ties", Fraction(1, 2), tr("Take the ties away first.")),
            Mistake("either-player", 1 - tie, tr("That is Red's part and Blue's part together.")),
        ],
        hints=[tr("Red and Blue share what the ties leave, equally.")],
        solution=tr(
            "The ties leave {rest}. Red has half of that, which is {half}.",
            rest=1 - tie,
            half=chances[RED],
        ),
    )


def _game_point() -> Number:
    chances = simple_round()
    point = chances[RED] + chances[TIE]
    return Number(
        tr(
            "A tie gives both players a game point. What is the chance that Red gains a game point?"
        ),
        point,
        mistakes=[
            Mistake("forgot-ties", chances[RED], tr("Red gains a point from a tie as well.")),
            Mistake("shared-the-tie", Fraction(1, 2), tr("A tie is not split. Each gets a point.")),
        ],
        hints=[tr("Red needs an outright win or a tie.")],
        solution=tr(
            "{win} + {tie} = {point}. Blue has {point} too. "
            "They add up to more than 1, because the ties are in both.",
            win=chances[RED],
            tie=chances[TIE],
            point=point,
        ),
    )
