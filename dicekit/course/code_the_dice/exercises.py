"""The exercises: what each starts from, how it is checked, its hints and a solution.

The notebook's cells hold the same starters, and a test keeps the two together.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from textwrap import dedent

from dicekit.course.code_the_dice import checks
from dicekit.course.code_the_dice.chart_check import check_chart
from dicekit.course.code_the_dice.report import Report
from dicekit.course.code_the_dice.strategy import check_keep
from dicekit.language import tr


@dataclass(frozen=True)
class Exercise:
    """`name` is the function's. `answers` are what a solution puts in the gaps, in order."""

    name: str
    parameters: Sequence[str]
    check: Callable[[checks.Function], Report]
    outline: str
    answers: Sequence[str]
    hints: Sequence[str]
    gives_a_value: bool = True
    is_open_ended: bool = False  # whether there is more to find after a pass
    columns: tuple[str, str] = (tr("The check tried"), tr("Your code gave"))

    @property
    def heading(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"

    @property
    def starter(self) -> str:
        return dedent(self.outline).strip()

    @property
    def solution(self) -> str:
        return self.starter.replace("...", "{}").format(*self.answers)


_ALL = (
    Exercise(
        "roll",
        [],
        checks.check_roll,
        """
        import random

        def roll():
            return random.randint(..., ...)

        print(roll(), roll(), roll())
        """,
        ["1", "6"],
        [
            tr("What is the lowest face of a die? What is the highest?"),
            tr("Put those two numbers in place of the dots, with the lowest first."),
        ],
    ),
    Exercise(
        "roll_dice",
        ["n"],
        checks.check_roll_dice,
        """
        def roll_dice(n):
            dice = []  # an empty list
            for _ in range(...):
                dice.append(...)
            return dice

        print(roll_dice(3))
        """,
        ["n", "roll()"],
        [
            tr("The loop must go round once for each die. Which name holds the number of dice?"),
            tr("Each time round, add a new roll to the list. Your function `roll()` makes one."),
        ],
    ),
    Exercise(
        "count_high",
        ["scores", "target"],
        checks.check_count,
        """
        def count_high(scores, target):
            count = 0
            for score in scores:  # each score in turn
                if ...:
                    count = ...
            return count

        print(count_high([12, 15, 9, 17], 15))
        """,
        ["score >= target", "count + 1"],
        [
            tr("After `if`, compare one `score` with the `target`."),
            tr("The new count is the old `count`, plus 1."),
        ],
    ),
    Exercise(
        "turn",
        [],
        checks.check_turn,
        """
        def turn():
            first = max(roll_dice(3))
            second = ...
            third = ...
            return ...

        print(turn(), turn(), turn())
        """,
        ["max(roll_dice(2))", "roll()", "first + second + third"],
        [
            tr("The line for `second` is like the line for `first`, but one die has been kept."),
            tr(
                "The third die is rolled alone. Then give back the three kept dice, added with `+`."
            ),
        ],
    ),
    Exercise(
        "estimate",
        ["target", "n"],
        checks.check_estimate,
        """
        def estimate(target, n):
            scores = []
            # Play n turns, and add each score to the list.
            ...
            return ...

        print(estimate(15, 10))
        """,
        ["for _ in range(n):\n        scores.append(turn())", "count_high(scores, target) / n"],
        [
            tr("Look at your loop in `roll_dice`. This one needs two lines too, with `turn()`."),
            tr("`count_high(scores, target)` gives a count. Divide it by the number of turns."),
        ],
    ),
    Exercise(
        "chart",
        ["scores"],
        check_chart,
        """
        import matplotlib.pyplot as plt

        def chart(scores):
            for score in range(3, 19):  # from 3 to 18
                plt.bar(score, ..., color="teal")
            plt.xlabel("Score")
            plt.ylabel(...)

        chart([turn() for _ in range(1000)])  # a list of 1,000 turns
        """,
        ["scores.count(score)", '"Turns"'],
        [
            tr("A bar's height is how often its `score` is in the list `scores`."),
            tr("The side of the chart needs words, in quote marks. What do the heights count?"),
        ],
        gives_a_value=False,
    ),
    Exercise(
        "keep",
        ["dice"],
        check_keep,
        """
        def keep(dice):
            dice = sorted(dice)  # from lowest to highest
            kept = [dice.pop()]  # take the highest out, and keep it
            for die in dice:
                if ...:
                    kept.append(die)
            return kept

        print(keep([6, 2, 5]))
        """,
        ["die >= 5"],
        [
            tr("Which faces are too good to roll again? Try `die == 6`, and then other tests."),
            tr("The best choice also depends on how many dice are left, which is `len(dice)`."),
        ],
        is_open_ended=True,
        columns=(tr("Strategy"), tr("Exact mean score")),
    ),
)
EXERCISES = {exercise.name: exercise for exercise in _ALL}
