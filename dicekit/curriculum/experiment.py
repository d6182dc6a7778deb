"""Something that each learner rolls many times, and whose results a class can pool."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import prod
from numbers import Real
from random import Random
from typing import Any

from dicekit.chance import Die, Distribution
from dicekit.chance.checks import instance, listed, shown, whole_number
from dicekit.chance.spelling import percent_text
from dicekit.language import joined, tr, trn

# A results code has room for no more than these.
MOST_OUTCOMES, LARGEST_SIZE = 40, 500
MOST_DICE, MOST_ROLLS_COUNTED = 10, 100_000
MOST_NAMED, LONGEST_TITLE = 3, 60

Chances = Mapping[Any, Any]


class Experiment:
    """Something to roll many times. dicekit tallies it, pools it and charts it.

    `Experiment("The total of two dice", [Die(6), Die(6)])` is a whole experiment.

    Args:
        title: The heading of its tally and its chart.
        roll: A `Die`, a list of dice to roll together, a `Distribution`, or a function that is
            given a `random.Random` and returns one result.
        result: For a list of dice, a function from the faces rolled to the result, such as
            `max`. Without it, the faces are added.
        outcome: What one result is called on a chart, such as "Total".
        outcomes: Every possible result, in the order to show them. There can be 40 at most.
        exact: Each result's chance, as a dictionary or a function that returns one. dicekit
            works this out for dice. A `roll` that is a function needs `exact` or `outcomes`.
        size: How many results each learner is asked for, from 1 to 500.
        prediction: The name of a prediction in the same plan. The exact chances stay hidden
            until the learner has made it.
        reading: A function from the count of each result to a sentence about those counts.
        how: How to get one result with real dice, for the printed tally sheet.
        ranking: With this, the teacher's page ranks learners by their count of the first
            outcome, under these words.
    """

    def __init__(
        self,
        title: str,
        roll: Die | Sequence[Die] | Distribution | Callable[[Random], Any],
        *,
        result: Callable[[Any], Any] | None = None,
        outcome: str = tr("Result"),
        outcomes: Iterable[Any] | None = None,
        exact: Chances | Callable[[], Chances] | None = None,
        size: int = 30,
        prediction: str = "",
        reading: Callable[[Mapping[Any, int]], str] | None = None,
        how: str = "",
        ranking: str = "",
    ) -> None:
        self.title = checked_title(title, "An experiment's title")
        self.outcome = instance(outcome, str, "`outcome`", '"Total"')
        self.prediction = instance(prediction, str, "`prediction`", '"likeliest"')
        self.how, self.ranking = str(how), str(ranking)
        self.size = whole_number(size, "An experiment's size", 1, LARGEST_SIZE)
        self.reading = reading or _commonest
        self._roll, self._exact, self.dice = roll, exact, _dice_in(roll)
        if result and not self.dice:
            raise ValueError("`result` is for an experiment that rolls dice.")
        self._result = result or _total
        named = self.exact() if outcomes is None else outcomes
        self.outcomes = listed([*named], "An experiment's outcomes", MOST_OUTCOMES)
        if len(set(map(str, self.outcomes))) < max(2, len(self.outcomes)):
            raise ValueError(
                "An experiment needs two or more outcomes, all different. If it rolls a function, "
                "list them as `outcomes`, or give their chances as `exact`."
            )

    def throw(self, luck: Random) -> tuple[list[Any], Any]:
        """Roll once with the Random `luck`. Return its dice's faces, if any, and the result."""
        if isinstance(roll := self._roll, Distribution):
            return [], luck.choices([*roll], [*map(float, roll.values())])[0]
        if callable(roll):
            return [], roll(luck)
        faces = [luck.choice(die.faces) for die in self.dice]
        return faces, self._result(faces)

    def trial(self, luck: Random) -> Any:
        """Roll once with `luck`, a `random.Random`, and return the result."""
        return self.throw(luck)[1]

    def exact(self) -> Chances:
        """Return each result's exact chance. It is empty if the chances are not known."""
        if self._exact is not None:
            return self._exact() if callable(self._exact) else self._exact
        if isinstance(self._roll, Distribution):
            return self._roll
        return self._counted if self.dice else {}

    @cached_property
    def _counted(self) -> Distribution:
        if prod(len(die.faces) for die in self.dice) > MOST_ROLLS_COUNTED:
            raise ValueError(
                f"These dice can fall in over {MOST_ROLLS_COUNTED:,} ways, which is too many to "
                "count. Roll a distribution, such as Die(6).total(8), or give `exact`."
            )
        rolls = product(*(die.faces for die in self.dice))
        return Distribution([self._result([*faces]) for faces in rolls])

    def listed(self, results: Mapping[Any, int] | Iterable[Any]) -> list[int]:
        """Return a count for each outcome in order, from a list of `results` or their counts."""
        counts = Counter(results)
        for unknown in counts.keys() - set(self.outcomes):
            raise ValueError(f"{shown(unknown)} is not among the outcomes of “{self.title}”.")
        return [counts[outcome] for outcome in self.outcomes]

    def by_outcome(self, counts: Sequence[int]) -> dict[Any, int]:
        """Return a dictionary of `counts` given in order. Any that do not fit are taken as none."""
        fits = len(counts) == len(self.outcomes) and all(0 <= n <= 10**7 for n in counts)
        return dict(zip(self.outcomes, counts if fits else [0] * len(self.outcomes), strict=True))

    def pretend(self, learners: int, luck: Random) -> list[int]:
        """Return each outcome's count for that many `learners`, rolled with the Random `luck`."""
        return self.listed(self.trial(luck) for _ in range(learners * self.size))


def checked_title(title: object, what: str) -> str:
    words = instance(title, str, what, '"Two dice"')
    if not 0 < len(words.strip()) <= LONGEST_TITLE:
        raise ValueError(f"{what} must have 1 to {LONGEST_TITLE} letters.")
    return words


def _total(faces: list[Any]) -> Any:
    if len(faces) == 1:
        return faces[0]
    if not all(isinstance(face, Real) for face in faces):
        raise ValueError(
            "These dice's faces cannot be added. Say what a roll's result is, as in "
            f"result=lambda faces: faces.count({shown(faces[0])})."
        )
    return sum(faces)


def _dice_in(roll: object) -> list[Die]:
    if isinstance(roll, Distribution) or callable(roll):
        return []
    dice = roll if isinstance(roll, list | tuple) and roll else [roll]
    return [
        instance(die, Die, "What an experiment rolls", "Die(6) or [Die(6), Die(6)]")
        for die in listed(dice, "An experiment's dice", MOST_DICE)
    ]


def _commonest(counts: Mapping[Any, int]) -> str:
    most = max(counts.values())
    first = [outcome for outcome, count in counts.items() if count == most]
    if len(first) == len(counts):
        return tr("Every result has come equally often.")
    if len(first) > MOST_NAMED:
        return trn(
            "{n} result is level in first place.",
            "{n} results are level in first place.",
            len(first),
        )
    share = percent_text(most / sum(counts.values()))
    if len(first) == 1:
        return tr("The commonest result is {result}, with {share}.", result=first[0], share=share)
    return tr(
        "The commonest results are {results}, with {share} each.",
        results=joined(first),
        share=share,
    )
