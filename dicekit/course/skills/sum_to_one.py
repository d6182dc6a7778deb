"""The probabilities of all the outcomes add up to 1."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, percent, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

OPPOSITES = (
    lambda chance: tr(
        "The probability of rain tomorrow is {chance}. "
        "What is the probability that it does not rain?",
        chance=chance,
    ),
    lambda chance: tr(
        "The probability that a bus is late is {chance}. "
        "What is the probability that it is not late?",
        chance=chance,
    ),
    lambda chance: tr(
        "The probability that a team wins is {chance}. "
        "What is the probability that it does not win?",
        chance=chance,
    ),
)


class Model(NamedTuple):
    story: str
    heading: str
    outcomes: tuple[str, str, str, str]


MODELS = (
    Model(
        tr("A spinner stops on one of four colours."),
        tr("Colour"),
        (tr("red"), tr("blue"), tr("green"), tr("gold")),
    ),
    Model(
        tr(
            "A student is picked at random. Each student comes to school in just one of these ways."
        ),
        tr("Travel"),
        (tr("walk"), tr("bus"), tr("bike"), tr("car")),
    ),
    Model(
        tr("You take a sweet at random from a jar that has only these flavours."),
        tr("Flavour"),
        (tr("lemon"), tr("lime"), tr("mint"), tr("cherry")),
    ),
)
RATIOS: dict[int, Wording] = {
    2: lambda big, small: tr("P({big}) is twice P({small}).", big=big, small=small),
    3: lambda big, small: tr("P({big}) is three times P({small}).", big=big, small=small),
    4: lambda big, small: tr("P({big}) is four times P({small}).", big=big, small=small),
}


def _table(model: Model, known: dict[str, Fraction]) -> list[Sheet]:
    rows = [[one, decimal(known[one]) if one in known else "?"] for one in model.outcomes]
    return [Sheet([model.heading, tr("Probability")], rows)]


def _given(taken: Fraction) -> Mistake:
    return Mistake(
        "found-the-opposite", taken, tr("That is what the others add up to. What is left?")
    )


def opposite(luck: Random, story: Wording) -> Number:
    chance = Fraction(luck.randint(11, 89), 100)
    write = luck.choice([decimal, percent])
    whole = write(Fraction(1))
    # Making each digit up to ten, as in 0.35 and 0.75, gives a tenth too much.
    slip = Mistake(
        "made-each-digit-up-to-ten",
        Fraction(11, 10) - chance,
        tr(
            "Add your answer to {chance}. It comes to more than {whole}.",
            chance=write(chance),
            whole=whole,
        ),
    )
    return number(
        story(write(chance)),
        1 - chance,
        Mistake("found-the-opposite", chance, tr("That is the probability that it does happen.")),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 2),
            tr("There are two outcomes, but they are not equally likely."),
        ),
        slip if chance * 10 % 1 else None,
        hints=[
            tr("It happens or it does not. The two probabilities add up to {whole}.", whole=whole)
        ],
        solution=tr(
            "The two add up to {whole}, and {sum}.",
            whole=whole,
            sum=sum_text(whole, "−", write(chance), "=", write(1 - chance)),
        ),
    )


def one_missing(luck: Random, model: Model) -> Number:
    *others, asked = luck.sample(model.outcomes, 4)
    *chances, left = (Fraction(part, 20) for part in in_parts(luck, 20, 4))
    return number(
        sentences(model.story, tr("What is P({asked})?", asked=asked)),
        left,
        _given(1 - left),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 4),
            tr("The four outcomes are not equally likely. Use the table."),
        ),
        *(
            Mistake(
                "left-out-an-outcome",
                left + one,
                tr("Did you leave out a {one}?", one=decimal(one)),
            )
            for one in chances
        ),
        pictures=_table(model, dict(zip(others, chances, strict=True))),
        hints=[
            tr("Exactly one of the four happens, so they add up to 1."),
            tr("Add the three you know."),
        ],
        solution=tr(
            "{sum}. So P({asked}) = {next_sum}.",
            sum=sum_text(plus(map(decimal, chances)), "=", decimal(1 - left)),
            asked=asked,
            next_sum=sum_text("1 −", decimal(1 - left), "=", decimal(left)),
        ),
    )


def two_missing(luck: Random, model: Model) -> Number:
    *others, big, small = luck.sample(model.outcomes, 4)
    ratio, unit = luck.choice([*RATIOS]), luck.randint(4, 16)
    part, left = Fraction(unit, 100), Fraction(unit * (ratio + 1), 100)
    chances = [Fraction(one + 4, 100) for one in in_parts(luck, 92 - unit * (ratio + 1), 2)]
    return number(
        sentences(model.story, RATIOS[ratio](big, small), tr("What is P({big})?", big=big)),
        ratio * part,
        Mistake(
            "did-one-step-of-two",
            left,
            tr("That is for {big} and {small} together. Share it.", big=big, small=small),
        ),
        Mistake(
            "gave-the-other-part",
            part,
            tr("That is P({small}). You need P({big}).", small=small, big=big),
        ),
        Mistake("shared-equally", left / 2, tr("The two missing probabilities are not equal.")),
        pictures=_table(model, dict(zip(others, chances, strict=True))),
        hints=[
            tr("Find what the two missing ones add up to."),
            trn("Cut that into {n} part.", "Cut that into {n} parts.", ratio + 1),
        ],
        solution=sentences(
            tr(
                "The missing two add up to {sum}.",
                sum=sum_text("1 −", decimal(1 - left), "=", decimal(left)),
            ),
            trn(
                "That is {n} part of {part}.",
                "That is {n} parts of {part}.",
                ratio + 1,
                part=decimal(part),
            ),
            tr(
                "So P({big}) = {sum}.",
                big=big,
                sum=sum_text(f"{ratio} ×", decimal(part), "=", decimal(ratio * part)),
            ),
        ),
    )


SUM_TO_ONE = Skill(
    "sum-to-one",
    tr("Find a missing probability"),
    lesson="16-dice-from-a-bag",
    ages=(12, 16),
    standards=("P4",),
    forms=(
        Form(*told(opposite, OPPOSITES)),
        Form(*told(one_missing, MODELS)),
        Form(*told(two_missing, MODELS)),
    ),
    mistakes={
        "did-one-step-of-two": tr("did one step of two"),
        "found-the-opposite": tr("found the opposite"),
        "gave-the-other-part": tr("gave the other part"),
        "left-out-an-outcome": tr("left out an outcome"),
        "made-each-digit-up-to-ten": tr("made each digit up to ten"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "shared-equally": tr("shared equally"),
    },
)
