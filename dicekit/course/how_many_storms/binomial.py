"""Building the binomial distribution of a short voyage, a bar at a time, and finding its mean."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from dicekit.course.how_many_storms.paths import HUNTS
from dicekit.course.how_many_storms.questions import chance_mistakes
from dicekit.course.how_many_storms.storms import STORM, path_chance, path_working, storms_in
from dicekit.course.how_many_storms.words import equation, n_storms, over
from dicekit.course.shared.steps import Steps
from dicekit.course.shared.words import plus, times
from dicekit.language import in_english, sentences, tr
from dicekit.teaching import Mistake, Number

SHORT, FIRST = HUNTS[-1]  # the learner has found these paths already
ASKED = (FIRST, 1, 0)  # the other bars are built for them
ONE_PATH = [1, 0] * FIRST
ROLLS = STORM.denominator**SHORT


def ways_of_a_path(storms: int) -> int:
    return int(path_chance(storms, SHORT) * ROLLS)


@dataclass
class Binomial(Steps):
    """The first question is about one path, the last is about the mean, and the rest are bars."""

    @property
    def asked(self) -> int | None:
        """The number of storms whose bar is being built."""
        return ASKED[self.step - 1] if 0 < self.step <= len(ASKED) else None

    def slices(self, storms: int) -> int:
        """How many of the paths with that many storms are in their bar so far."""
        if self.step > len(ASKED) or storms in ASKED[: max(self.step - 1, 0)]:
            return comb(SHORT, storms)
        return int(storms == FIRST and self.step == 1)

    def questions(self) -> list[Number]:
        return [_one_path(), *map(_bar, ASKED), _mean()]


def _one_path() -> Number:
    turns = times(STORM if storm else 1 - STORM for storm in ONE_PATH)
    return Number(
        tr("The gold path goes storm, clear, storm, clear. What is the chance of just that path?"),
        path_chance(FIRST, SHORT),
        mistakes=[
            Mistake(
                "paths-taken-as-equally-likely",
                Fraction(1, 2**SHORT),
                tr("The paths are not equally likely, because storms are rarer than clear turns."),
            ),
            Mistake(
                "left-out-the-clear-turns",
                STORM**FIRST,
                tr("The other turns must be clear. Multiply by their chances too."),
            ),
            Mistake(
                "counted-every-path",
                storms_in(SHORT)[FIRST],
                tr(
                    "That is for all the paths with {storms}. Take just the gold one for now.",
                    storms=n_storms(FIRST),
                ),
            ),
        ],
        hints=[tr("The turns are independent, so multiply their chances along the path.")],
        solution=sentences(
            equation(turns, over(ways_of_a_path(FIRST), ROLLS)),
            tr("Every path with {storms} has that chance.", storms=n_storms(FIRST)),
        ),
    )


def _bar(storms: int) -> Number:
    bars = storms_in(SHORT)
    product = times([comb(SHORT, storms), path_working(storms, SHORT)])
    return Number(
        tr("Build the bar for X = {storms}. What is P(X = {storms})?", storms=storms),
        bars[storms],
        mistakes=chance_mistakes(storms, SHORT, STORM),
        hints=[tr("Find the chance of one path to this buoy. Multiply by the number of paths.")],
        solution=equation(
            f"P(X = {storms}) = {in_english(product)}", over(bars.ways[storms], ROLLS)
        ),
    )


def _mean() -> Number:
    bars = storms_in(SHORT)
    terms = plus(f"{storms} × {ways}" for storms, ways in bars.ways.items())
    return Number(
        tr("The last two bars are built in the same way. What is the mean of X?"),
        bars.mean,
        mistakes=[
            Mistake(
                "ignored-the-chances",
                Fraction(sum(bars), len(bars)),
                tr("That treats every bar alike. A tall bar must count for more."),
            ),
            Mistake(
                "gave-the-likeliest",
                max(bars, key=bars.__getitem__),
                tr("That is the likeliest number. The mean is where the bars balance."),
            ),
        ],
        hints=[tr("Multiply each number of storms by its chance, and add.")],
        solution=sentences(
            equation(f"({in_english(terms)}) ÷ {ROLLS}", bars.mean),
            tr("That is just {product}.", product=times([SHORT, STORM])),
        ),
    )
