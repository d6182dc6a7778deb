"""Checking the plain values that a chart is drawn from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import islice
from typing import Any

from dicekit.chance import Die
from dicekit.chance.checks import plain, shown, whole_number

MOST_OUTCOMES = 100_000
MOST_RESULTS = 10_000_000
MOST_TRIALS = 1_000_000_000
LARGEST = 10**15
ROUNDING = 1e-6  # how far from 1 a sum of floats may stray

Chance = Fraction | float
Chances = Mapping[Any, Chance] | Die
Results = Mapping[Any, int] | Iterable[Any]


def is_number(value: object) -> bool:
    """A number small enough to write on a chart. NaN fails the comparison."""
    is_real = isinstance(value, int | float | Fraction) and not isinstance(value, bool)
    return is_real and -LARGEST <= value <= LARGEST  # type: ignore[operator]


def checked_chance(value: Any, what: str) -> Chance:
    value = plain(value)
    if not is_number(value) or not -1e-9 <= value <= 1 + 1e-9:
        raise ValueError(f"{what} must be a number from 0 to 1, not {shown(value)}.")
    chance = min(max(value, 0), 1)
    return chance if isinstance(chance, float) else Fraction(chance)


def checked_mapping(values: object, what: str, example: str, most: int) -> dict[Any, Any]:
    if not isinstance(values, Mapping) or not values:
        raise ValueError(f"{what} must be given like {example}, not {shown(values)}.")
    if len(values) > most:
        raise ValueError(f"{what} can number {most:,} at most.")
    return {plain(name): value for name, value in values.items()}


def checked_chances(exact: object, *, whole: bool) -> dict[Any, Chance]:
    """Each outcome's chance. Unless they must be `whole`, a long tail may be left off."""
    exact = exact.distribution if isinstance(exact, Die) else exact
    given = checked_mapping(exact, "The exact chances", "Die(6).distribution", MOST_OUTCOMES)
    chances = {outcome: checked_chance(chance, "A chance") for outcome, chance in given.items()}
    check_total(chances.values(), "The exact chances", whole=whole)
    return chances


def check_total(
    chances: Iterable[Chance], what: str, *, whole: bool = True, within: float = ROUNDING
) -> None:
    total = sum(map(float, chances))
    if total > 1 + within or (whole and total < 1 - within):
        raise ValueError(f"{what} must add up to 1, and these make {total:.7g}.")


def checked_counts(results: object) -> dict[Any, int]:
    """How often each outcome came, from those counts or from the list of results."""
    given = results if isinstance(results, Mapping) else _tallied(result_list(results))
    if len(given) > MOST_OUTCOMES:
        raise ValueError(f"A chart can take {MOST_OUTCOMES:,} different outcomes at most.")
    counts = {plain(name): whole_number(n, "A count", 0, MOST_TRIALS) for name, n in given.items()}
    whole_number(sum(counts.values()), "The total of the counts", 0, MOST_TRIALS)
    return counts


def result_list(results: Any) -> Any:
    """A list, or a numpy array left as it is."""
    is_list = isinstance(results, Iterable) and getattr(results, "ndim", 1) == 1
    if not is_list or isinstance(results, str | bytes | Mapping):
        raise ValueError(f"The results must be given as one list, not {shown(results)}.")
    if not hasattr(results, "dtype"):
        results = list(islice(results, MOST_RESULTS + 1))
    if len(results) > MOST_RESULTS:
        raise ValueError(f"A chart can take a list of {MOST_RESULTS:,} results at most.")
    return results


def _tallied(results: Any) -> Mapping[Any, int]:
    import numpy as np

    if isinstance(results, np.ndarray) and results.dtype != object:
        outcomes, counts = np.unique(results, return_counts=True)
        return dict(zip(outcomes.tolist(), counts.tolist(), strict=True))
    try:
        return Counter(results)
    except TypeError:
        raise ValueError("Each result must be a plain value, such as a number or a word.") from None
