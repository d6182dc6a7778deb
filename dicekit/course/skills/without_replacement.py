"""Two picks, when the first is not put back."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number


class Story(NamedTuple):
    setting: str
    second: str
    both: str
    mixed: str


STORIES = (
    Story(
        "A bag has {} red dice and {} blue dice. You take two at random, without putting the "
        "first back.",
        "The first is red. What is the probability that the second is red too?",
        "What is the probability that both are red?",
        "What is the probability that you get one of each colour?",
    ),
    Story(
        "A box has {} mints and {} toffees. You eat one at random, and then another.",
        "The first is a mint. What is the probability that the second is a mint too?",
        "What is the probability that both are mints?",
        "What is the probability that you eat one of each kind?",
    ),
    Story(
        "A club has {} juniors and {} seniors. Two different members are picked at random.",
        "The first is a junior. What is the probability that the second is a junior too?",
        "What is the probability that both are juniors?",
        "What is the probability that one is a junior and the other is a senior?",
    ),
)


def _counts(luck: Random) -> tuple[int, int, int]:
    ways, rest = luck.randint(3, 8), luck.randint(2, 7)
    return ways, rest, ways + rest


def _put_back(value: Fraction) -> Mistake:
    return Mistake("put-it-back", value, "That would be right if the first could be picked again.")


def _same_total(value: Fraction, size: int) -> Mistake:
    return Mistake("total-not-reduced", value, f"After the first pick, only {size - 1} are left.")


def second_pick(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    return number(
        f"{story.setting.format(ways, rest)} {story.second}",
        Fraction(ways - 1, size - 1),
        _put_back(Fraction(ways, size)),
        _same_total(Fraction(ways - 1, size), size),
        Mistake("count-not-reduced", Fraction(ways, size - 1), f"One of those {ways} has gone."),
        hints=["How many are left after the first pick?", "How many of those are the same kind?"],
        solution=f"After the first pick, {size - 1} are left, and {ways - 1} of them are the same "
        f"kind. The probability is {over(ways - 1, size - 1)}.",
    )


def both_alike(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    first, second = Fraction(ways, size), Fraction(ways - 1, size - 1)
    return number(
        f"{story.setting.format(ways, rest)} {story.both}",
        first * second,
        _put_back(first * first),
        _same_total(first * Fraction(ways - 1, size), size),
        Mistake("added-the-chances", first + second, "Both picks must work out, so multiply."),
        Mistake("used-one-stage", second, "That is the second pick alone. Use both picks."),
        hints=["P(A and B) = P(A) × P(B | A).", f"The second pick is from {size - 1}."],
        solution=f"The first has probability {ways}/{size}. Given that, the second has "
        f"{ways - 1}/{size - 1}. Multiply to get {over(ways * (ways - 1), size * (size - 1))}.",
    )


def one_of_each(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    path, pairs = ways * rest, size * (size - 1)
    chance = Fraction(2 * path, pairs)
    return number(
        f"{story.setting.format(ways, rest)} {story.mixed}",
        chance,
        Mistake("counted-one-path", chance / 2, "That is one order. Either kind can come first."),
        _put_back(Fraction(2 * path, size * size)),
        Mistake("found-the-opposite", 1 - chance, "That is the chance that they are alike."),
        hints=["Draw a tree. Two of its paths fit.", f"The second pick is from {size - 1}."],
        solution=f"One order has {ways}/{size} × {rest}/{size - 1} = {path}/{pairs}. The other has "
        f"{rest}/{size} × {ways}/{size - 1}, which is the same. "
        f"They add to {over(2 * path, pairs)}.",
    )


WITHOUT_REPLACEMENT = Skill(
    "without-replacement",
    "Pick without putting back",
    lesson="16-dice-from-a-bag",
    ages=(14, 17),
    standards=("HSS-CP.B.8", "P8"),
    forms=(
        Form(*told(second_pick, STORIES)),
        Form(*told(both_alike, STORIES)),
        Form(*told(one_of_each, STORIES)),
    ),
    mistakes={
        "added-the-chances": "added the chances",
        "counted-one-path": "counted one path",
        "found-the-opposite": "found the opposite",
        "count-not-reduced": "count not reduced",
        "total-not-reduced": "total not reduced",
        "put-it-back": "put it back",
        "used-one-stage": "used one stage only",
    },
)
