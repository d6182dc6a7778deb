"""Making a question: drawing its numbers, and listing its mistakes."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from random import Random

from dicekit.teaching import Mistake
from dicekit.teaching.questions import PoorQuestion


def redraw_unless(is_so: object) -> None:
    """Have the question drawn again, unless this is so."""
    if not is_so:
        raise PoorQuestion("These dice do not make the case.")


def shuffled(luck: Random, *faces: int) -> list[int]:
    return luck.sample(faces, len(faces))


def in_any_order(luck: Random, options: Mapping[str, str]) -> dict[str, str]:
    return dict(luck.sample([*options.items()], len(options)))


def in_parts(luck: Random, whole: int, parts: int) -> list[int]:
    """Whole numbers above 0 that add up to `whole`."""
    cuts = sorted(luck.sample(range(1, whole), parts - 1))
    return [high - low for low, high in zip([0, *cuts], [*cuts, whole], strict=True)]


def distinct(answer: Fraction | int, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """Where two slips give the same number, the first is taken as the likelier."""
    by_value: dict[Fraction | int, Mistake] = {}
    for mistake in mistakes:
        by_value.setdefault(mistake.value, mistake)
    return [mistake for value, mistake in by_value.items() if value != answer]
