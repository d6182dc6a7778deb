"""Two picks, when the first is not put back."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number


class Story(NamedTuple):
    setting: Wording
    second: str
    both: str
    mixed: str


STORIES = (
    Story(
        lambda ways, rest: sentences(
            trn(
                "A bag has {n} red die and {rest}.",
                "A bag has {n} red dice and {rest}.",
                ways,
                rest=trn("{n} blue die", "{n} blue dice", rest),
            ),
            tr("You take two at random, without putting the first back."),
        ),
        tr("The first is red. What is the probability that the second is red too?"),
        tr("What is the probability that both are red?"),
        tr("What is the probability that you get one of each colour?"),
    ),
    Story(
        lambda ways, rest: sentences(
            trn(
                "A box has {n} mint and {rest}.",
                "A box has {n} mints and {rest}.",
                ways,
                rest=trn("{n} toffee", "{n} toffees", rest),
            ),
            tr("You eat one at random, and then another."),
        ),
        tr("The first is a mint. What is the probability that the second is a mint too?"),
        tr("What is the probability that both are mints?"),
        tr("What is the probability that you eat one of each kind?"),
    ),
    Story(
        lambda ways, rest: sentences(
            trn(
                "A club has {n} junior and {rest}.",
                "A club has {n} juniors and {rest}.",
                ways,
                rest=trn("{n} senior", "{n} seniors", rest),
            ),
            tr("Two different members are picked at random."),
        ),
        tr("The first is a junior. What is the probability that the second is a junior too?"),
        tr("What is the probability that both are juniors?"),
        tr("What is the probability that one is a junior and the other is a senior?"),
    ),
)


def _counts(luck: Random) -> tuple[int, int, int]:
    ways, rest = luck.randint(3, 8), luck.randint(2, 7)
    return ways, rest, ways + rest


def _put_back(value: Fraction) -> Mistake:
    return Mistake(
        "put-it-back", value, tr("That would be right if the first could be picked again.")
    )


def _same_total(value: Fraction, size: int) -> Mistake:
    return Mistake(
        "total-not-reduced", value, tr("After the first pick, only {left} are left.", left=size - 1)
    )


def second_pick(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    return number(
        sentences(story.setting(ways, rest), story.second),
        Fraction(ways - 1, size - 1),
        _put_back(Fraction(ways, size)),
        _same_total(Fraction(ways - 1, size), size),
        Mistake(
            "count-not-reduced",
            Fraction(ways, size - 1),
            tr("One of those {ways} has gone.", ways=ways),
        ),
        hints=[
            tr("How many are left after the first pick?"),
            tr("How many of those are the same kind?"),
        ],
        solution=tr(
            "After the first pick, {left} are left, and {alike} of them are the same kind. "
            "The probability is {chance}.",
            left=size - 1,
            alike=ways - 1,
            chance=over(ways - 1, size - 1),
        ),
    )


def both_alike(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    first, second = Fraction(ways, size), Fraction(ways - 1, size - 1)
    return number(
        sentences(story.setting(ways, rest), story.both),
        first * second,
        _put_back(first * first),
        _same_total(first * Fraction(ways - 1, size), size),
        Mistake("added-the-chances", first + second, tr("Both picks must work out, so multiply.")),
        Mistake("used-one-stage", second, tr("That is the second pick alone. Use both picks.")),
        hints=[
            tr("P(A and B) = P(A) × P(B | A)."),
            tr("The second pick is from {left}.", left=size - 1),
        ],
        solution=sentences(
            tr("The first has probability {fraction}.", fraction=figures(f"{ways}/{size}")),
            tr(
                "Given that, the second has {fraction}.", fraction=figures(f"{ways - 1}/{size - 1}")
            ),
            tr("Multiply to get {chance}.", chance=over(ways * (ways - 1), size * (size - 1))),
        ),
    )


def one_of_each(luck: Random, story: Story) -> Number:
    ways, rest, size = _counts(luck)
    path, pairs = ways * rest, size * (size - 1)
    chance = Fraction(2 * path, pairs)
    return number(
        sentences(story.setting(ways, rest), story.mixed),
        chance,
        Mistake(
            "counted-one-path", chance / 2, tr("That is one order. Either kind can come first.")
        ),
        _put_back(Fraction(2 * path, size * size)),
        Mistake("found-the-opposite", 1 - chance, tr("That is the chance that they are alike.")),
        hints=[
            tr("Draw a tree. Two of its paths fit."),
            tr("The second pick is from {left}.", left=size - 1),
        ],
        solution=tr(
            "One order has {sum}. The other has {next_sum}, which is the same. "
            "They add to {chance}.",
            sum=figures(f"{ways}/{size} × {rest}/{size - 1} = {path}/{pairs}"),
            next_sum=figures(f"{rest}/{size} × {ways}/{size - 1}"),
            chance=over(2 * path, pairs),
        ),
    )


WITHOUT_REPLACEMENT = Skill(
    "without-replacement",
    tr("Pick without putting back"),
    lesson="16-dice-from-a-bag",
    ages=(14, 17),
    standards=("HSS-CP.B.8", "P8"),
    forms=(
        Form(*told(second_pick, STORIES)),
        Form(*told(both_alike, STORIES)),
        Form(*told(one_of_each, STORIES)),
    ),
    mistakes={
        "added-the-chances": tr("added the chances"),
        "counted-one-path": tr("counted one path"),
        "found-the-opposite": tr("found the opposite"),
        "count-not-reduced": tr("count not reduced"),
        "total-not-reduced": tr("total not reduced"),
        "put-it-back": tr("put it back"),
        "used-one-stage": tr("used one stage only"),
    },
)
