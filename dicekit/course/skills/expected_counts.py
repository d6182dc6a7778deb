"""How often to expect an event, in many trials."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number

STATED = (
    lambda chance, tries: trn(
        "The probability that a seed grows is {chance}. You sow {n} seed. "
        "How many do you expect to grow?",
        "The probability that a seed grows is {chance}. You sow {n} seeds. "
        "How many do you expect to grow?",
        tries,
        chance=chance,
    ),
    lambda chance, tries: trn(
        "The probability that a player scores a free throw is {chance}. She takes {n} free throw. "
        "How many do you expect her to score?",
        "The probability that a player scores a free throw is {chance}. She takes {n} free throws. "
        "How many do you expect her to score?",
        tries,
        chance=chance,
    ),
    lambda chance, tries: trn(
        "The probability that a train is on time is {chance}. "
        "How many of the next {n} train do you expect to be on time?",
        "The probability that a train is on time is {chance}. "
        "How many of the next {n} trains do you expect to be on time?",
        tries,
        chance=chance,
    ),
)
DEVICES = (
    lambda size, ways: trn(
        "A fair die has {n} face, and {ways} of them show a star.",
        "A fair die has {n} faces, and {ways} of them show a star.",
        size,
        ways=ways,
    ),
    lambda size, ways: trn(
        "A spinner has {n} equal section, and {ways} of them are gold.",
        "A spinner has {n} equal sections, and {ways} of them are gold.",
        size,
        ways=ways,
    ),
    lambda size, ways: trn(
        "A bag has {n} counter, and {ways} of them are red. "
        "You take one at random and put it back.",
        "A bag has {n} counters, and {ways} of them are red. "
        "You take one at random and put it back.",
        size,
        ways=ways,
    ),
)
FORWARD = (
    lambda tries: trn(
        "You roll it {n} time. How many stars do you expect?",
        "You roll it {n} times. How many stars do you expect?",
        tries,
    ),
    lambda tries: trn(
        "You spin it {n} time. How many times do you expect gold?",
        "You spin it {n} times. How many times do you expect gold?",
        tries,
    ),
    lambda tries: trn(
        "You do that {n} time. How many reds do you expect?",
        "You do that {n} times. How many reds do you expect?",
        tries,
    ),
)
BACK = (
    lambda seen: trn(
        "You roll it many times, and get {n} star. Estimate how many of your rolls were not stars.",
        "You roll it many times, and get {n} stars. "
        "Estimate how many of your rolls were not stars.",
        seen,
    ),
    lambda seen: trn(
        "You spin it many times, and get gold {n} time. Estimate how many spins were not gold.",
        "You spin it many times, and get gold {n} times. Estimate how many spins were not gold.",
        seen,
    ),
    lambda seen: trn(
        "You do that many times, and get {n} red. Estimate how many of your picks were not red.",
        "You do that many times, and get {n} reds. Estimate how many of your picks were not red.",
        seen,
    ),
)


def _expect(text: str, chance: Fraction, written: str, tries: int, *slips: Mistake) -> Number:
    count = chance * tries
    return number(
        text,
        count,
        *slips,
        Mistake("found-the-opposite", tries - count, tr("That is how often it should not happen.")),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(tries, 2),
            tr("It can happen or not, but that does not make it half of the time."),
        ),
        Mistake(
            "gave-the-chance-not-the-count",
            chance,
            tr("That is for one try. There are {tries}.", tries=tries),
        ),
        hints=[
            tr("Multiply the probability by the number of tries."),
            tr("Find {sum}.", sum=sum_text(written, f"× {tries}")),
        ],
        solution=tr(
            "The probability is {chance}, so expect {sum}. The real count will wobble around that.",
            chance=written,
            sum=sum_text(written, f"× {tries} = {count}"),
        ),
    )


def from_a_chance(luck: Random, story: Wording) -> Number:
    chance, tries = Fraction(luck.randint(3, 9), 10), 20 * luck.randint(2, 10)
    return _expect(story(decimal(chance), tries), chance, decimal(chance), tries)


def _device(luck: Random) -> tuple[int, int, int]:
    """Its size, its ways to win, and how often each outcome is due."""
    size = luck.choice([6, 8, 10, 12])
    return size, luck.randint(2, size - 2), 5 * luck.randint(2, 8)


def from_a_device(luck: Random, story: tuple[Wording, Wording]) -> Number:
    size, ways, each = _device(luck)
    text = sentences(story[0](size=size, ways=ways), story[1](size * each))
    one = Mistake(
        "counted-one-face",
        each,
        tr("That is for one outcome, but {ways} of them count.", ways=ways),
    )
    return _expect(text, Fraction(ways, size), figures(f"{ways}/{size}"), size * each, one)


def from_the_count(luck: Random, story: tuple[Wording, Wording]) -> Number:
    size, ways, each = _device(luck)
    redraw_unless(2 * ways != size)
    seen, tries = ways * each, size * each
    return number(
        sentences(story[0](size=size, ways=ways), story[1](seen)),
        tries - seen,
        Mistake(
            "gave-the-total",
            tries,
            tr("That is all of the tries. Take away the {seen}.", seen=seen),
        ),
        Mistake(
            "took-the-count-as-the-total",
            Fraction(seen * (size - ways), size),
            tr(
                "{seen} is not the number of tries. It is about {fraction} of them.",
                seen=seen,
                fraction=figures(f"{ways}/{size}"),
            ),
        ),
        Mistake(
            "counted-one-face",
            each,
            tr("That is for one outcome. {rest} are left.", rest=size - ways),
        ),
        hints=[
            tr(
                "{seen} is about {fraction} of the tries.",
                seen=seen,
                fraction=figures(f"{ways}/{size}"),
            ),
            tr("What is 1/{size} of the tries?", size=size),
        ],
        solution=sentences(
            trn(
                "Each outcome came up about {sum} = {n} time.",
                "Each outcome came up about {sum} = {n} times.",
                each,
                sum=figures(f"{seen} ÷ {ways}"),
            ),
            trn(
                "The other {rest} came up about {sum} = {n} time.",
                "The other {rest} came up about {sum} = {n} times.",
                tries - seen,
                rest=trn("{n} outcome", "{n} outcomes", size - ways),
                sum=figures(f"{size - ways} × {each}"),
            ),
        ),
    )


EXPECTED_COUNTS = Skill(
    "expected-counts",
    tr("Predict how often it will happen"),
    lesson="07-fair-dice",
    ages=(11, 15),
    standards=("7.SP.C.6", "P2"),
    forms=(
        Form(*told(from_a_chance, STATED)),
        Form(*told(from_a_device, zip(DEVICES, FORWARD, strict=True))),
        Form(*told(from_the_count, zip(DEVICES, BACK, strict=True))),
    ),
    mistakes={
        "counted-one-face": tr("counted one face or part"),
        "found-the-opposite": tr("found the opposite"),
        "gave-the-chance-not-the-count": tr("gave the chance, not the count"),
        "gave-the-total": tr("gave the total"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "took-the-count-as-the-total": tr("took the count as the total"),
    },
)
