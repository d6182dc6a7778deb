"""A learner's name, as it is shown."""

from collections.abc import Iterable

from dicekit.game.players import LONGEST_NAME, checked_name, name_key


def told_apart(names: Iterable[str]) -> list[str]:
    """The names in order, with a number after each repeat: Ben, Ben (2)."""
    names = [checked_name(name) for name in names]
    taken = {name_key(name) for name in names}
    numbers: dict[str, int] = {}
    distinct = []
    for name in names:
        key, shown = name_key(name), name
        while key in numbers and name_key(shown) in taken:
            numbers[key] += 1
            suffix = f" ({numbers[key]})"
            shown = name[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        numbers.setdefault(key, 1)
        taken.add(name_key(shown))
        distinct.append(shown)
    return distinct
