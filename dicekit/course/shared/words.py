"""How the lessons write their players, counts and sums."""

from collections.abc import Iterable

COLOURS = ("Red", "Blue", "Green", "Yellow")
NAMES = ("Ana", "Ben", "Cy", "Dev", "Eva", "Flo", "Gus", "Kim")


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def count_to(last: int, first: int = 1) -> str:
    return commas(range(first, last + 1))


def plus(numbers: Iterable[object]) -> str:
    return " + ".join(map(str, numbers))


def times(numbers: Iterable[object]) -> str:
    return " × ".join(map(str, numbers))
