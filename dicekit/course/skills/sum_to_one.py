"""The probabilities of all the outcomes add up to 1."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal, percent
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

OPPOSITES = (
    "The probability of rain tomorrow is {}. What is the probability that it does not rain?",
    "The probability that a bus is late is {}. What is the probability that it is not late?",
    "The probability that a team wins is {}. What is the probability that it does not win?",
)


class Model(NamedTuple):
    story: str
    heading: str
    outcomes: tuple[str, str, str, str]


MODELS = (
    Model("A spinner stops on one of four colours.", "Colour", ("red", "blue", "green", "gold")),
    Model(
        "A student is picked at random. Each student comes to school in just one of these ways.",
        "Travel",
        ("walk", "bus", "bike", "car"),
    ),
    Model(
        "You take a sweet at random from a jar that has only these flavours.",
        "Flavour",
        ("lemon", "lime", "mint", "cherry"),
    ),
)
RATIOS = {
    2: "P({}) is twice P({}).",
    3: "P({}) is three times P({}).",
    4: "P({}) is four times P({}).",
}


def _table(model: Model, known: dict[str, Fraction]) -> list[Sheet]:
    rows = [[one, decimal(known[one]) if one in known else "?"] for one in model.outcomes]
    return [Sheet([model.heading, "Probability"], rows)]


def _given(taken: Fraction) -> Mistake:
    return Mistake("found-the-opposite", taken, "That is what the others add up to. What is left?")


def opposite(luck: Random, story: str) -> Number:
    chance = Fraction(luck.randint(11, 89), 100)
    write = luck.choice([decimal, percent])
    whole = write(Fraction(1))
    # Making each digit up to ten, as in 0.35 and 0.75, gives a tenth too much.
    slip = Mistake(
        "made-each-digit-up-to-ten",
        Fraction(11, 10) - chance,
        f"Add your answer to {write(chance)}. It comes to more than {whole}.",
    )
    return number(
        story.format(write(chance)),
        1 - chance,
        Mistake("found-the-opposite", chance, "That is the probability that it does happen."),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 2),
            "There are two outcomes, but they are not equally likely.",
        ),
        slip if chance * 10 % 1 else None,
        hints=[f"It happens or it does not. The two probabilities add up to {whole}."],
        solution=f"The two add up to {whole}, and {whole} − {write(chance)} = {write(1 - chance)}.",
    )


def one_missing(luck: Random, model: Model) -> Number:
    *others, asked = luck.sample(model.outcomes, 4)
    *chances, left = (Fraction(part, 20) for part in in_parts(luck, 20, 4))
    return number(
        f"{model.story} What is P({asked})?",
        left,
        _given(1 - left),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 4),
            "The four outcomes are not equally likely. Use the table.",
        ),
        *(
            Mistake("left-out-an-outcome", left + one, f"Did you leave out a {decimal(one)}?")
            for one in chances
        ),
        pictures=_table(model, dict(zip(others, chances, strict=True))),
        hints=["Exactly one of the four happens, so they add up to 1.", "Add the three you know."],
        solution=f"{plus(map(decimal, chances))} = {decimal(1 - left)}. "
        f"So P({asked}) = 1 − {decimal(1 - left)} = {decimal(left)}.",
    )


def two_missing(luck: Random, model: Model) -> Number:
    *others, big, small = luck.sample(model.outcomes, 4)
    ratio, unit = luck.choice([*RATIOS]), luck.randint(4, 16)
    part, left = Fraction(unit, 100), Fraction(unit * (ratio + 1), 100)
    chances = [Fraction(one + 4, 100) for one in in_parts(luck, 92 - unit * (ratio + 1), 2)]
    return number(
        f"{model.story} {RATIOS[ratio].format(big, small)} What is P({big})?",
        ratio * part,
        Mistake("did-one-step-of-two", left, f"That is for {big} and {small} together. Share it."),
        Mistake("gave-the-other-part", part, f"That is P({small}). You need P({big})."),
        Mistake("shared-equally", left / 2, "The two missing probabilities are not equal."),
        pictures=_table(model, dict(zip(others, chances, strict=True))),
        hints=["Find what the two missing ones add up to.", f"Cut that into {ratio + 1} parts."],
        solution=f"The missing two add up to 1 − {decimal(1 - left)} = {decimal(left)}. That is "
        f"{ratio + 1} parts of {decimal(part)}. So P({big}) = {ratio} × {decimal(part)} = "
        f"{decimal(ratio * part)}.",
    )


SUM_TO_ONE = Skill(
    "sum-to-one",
    "Find a missing probability",
    lesson="16-dice-from-a-bag",
    ages=(12, 16),
    standards=("P4",),
    forms=(
        Form(*told(opposite, OPPOSITES)),
        Form(*told(one_missing, MODELS)),
        Form(*told(two_missing, MODELS)),
    ),
    mistakes={
        "did-one-step-of-two": "did one step of two",
        "found-the-opposite": "found the opposite",
        "gave-the-other-part": "gave the other part",
        "left-out-an-outcome": "left out an outcome",
        "made-each-digit-up-to-ten": "made each digit up to ten",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "shared-equally": "shared equally",
    },
)
