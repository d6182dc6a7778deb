"""How often to expect an event, in many trials."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number

STATED = (
    "The probability that a seed grows is {}. You sow {} seeds. How many do you expect to grow?",
    (
        "The probability that a player scores a free throw is {}. She takes {} free throws. "
        "How many do you expect her to score?"
    ),
    (
        "The probability that a train is on time is {}. "
        "How many of the next {} trains do you expect to be on time?"
    ),
)
DEVICES = (
    "A fair die has {size} faces, and {ways} of them show a star.",
    "A spinner has {size} equal sections, and {ways} of them are gold.",
    (
        "A bag has {size} counters, and {ways} of them are red. "
        "You take one at random and put it back."
    ),
)
FORWARD = (
    "You roll it {} times. How many stars do you expect?",
    "You spin it {} times. How many times do you expect gold?",
    "You do that {} times. How many reds do you expect?",
)
BACK = (
    "You roll it many times, and get {} stars. Estimate how many of your rolls were not stars.",
    "You spin it many times, and get gold {} times. Estimate how many spins were not gold.",
    "You do that many times, and get {} reds. Estimate how many of your picks were not red.",
)


def _expect(text: str, chance: Fraction, written: str, tries: int, *slips: Mistake) -> Number:
    count = chance * tries
    return number(
        text,
        count,
        *slips,
        Mistake("found-the-opposite", tries - count, "That is how often it should not happen."),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(tries, 2),
            "It can happen or not, but that does not make it half of the time.",
        ),
        Mistake(
            "gave-the-chance-not-the-count", chance, f"That is for one try. There are {tries}."
        ),
        hints=["Multiply the probability by the number of tries.", f"Find {written} × {tries}."],
        solution=f"The probability is {written}, so expect {written} × {tries} = {count}. "
        "The real count will wobble around that.",
    )


def from_a_chance(luck: Random, story: str) -> Number:
    chance, tries = Fraction(luck.randint(3, 9), 10), 20 * luck.randint(2, 10)
    return _expect(story.format(decimal(chance), tries), chance, decimal(chance), tries)


def _device(luck: Random) -> tuple[int, int, int]:
    """Its size, its ways to win, and how often each outcome is due."""
    size = luck.choice([6, 8, 10, 12])
    return size, luck.randint(2, size - 2), 5 * luck.randint(2, 8)


def from_a_device(luck: Random, story: tuple[str, str]) -> Number:
    size, ways, each = _device(luck)
    text = f"{story[0].format(size=size, ways=ways)} {story[1].format(size * each)}"
    one = Mistake("counted-one-face", each, f"That is for one outcome, but {ways} of them count.")
    return _expect(text, Fraction(ways, size), f"{ways}/{size}", size * each, one)


def from_the_count(luck: Random, story: tuple[str, str]) -> Number:
    size, ways, each = _device(luck)
    redraw_unless(2 * ways != size)
    seen, tries = ways * each, size * each
    return number(
        f"{story[0].format(size=size, ways=ways)} {story[1].format(seen)}",
        tries - seen,
        Mistake("gave-the-total", tries, f"That is all of the tries. Take away the {seen}."),
        Mistake(
            "took-the-count-as-the-total",
            Fraction(seen * (size - ways), size),
            f"{seen} is not the number of tries. It is about {ways}/{size} of them.",
        ),
        Mistake("counted-one-face", each, f"That is for one outcome. {size - ways} are left."),
        hints=[f"{seen} is about {ways}/{size} of the tries.", f"What is 1/{size} of the tries?"],
        solution=f"Each outcome came up about {seen} ÷ {ways} = {each} times. The other "
        f"{size - ways} outcomes came up about {size - ways} × {each} = {tries - seen} times.",
    )


EXPECTED_COUNTS = Skill(
    "expected-counts",
    "Predict how often it will happen",
    lesson="07-fair-dice",
    ages=(11, 15),
    standards=("7.SP.C.6", "P2"),
    forms=(
        Form(*told(from_a_chance, STATED)),
        Form(*told(from_a_device, zip(DEVICES, FORWARD, strict=True))),
        Form(*told(from_the_count, zip(DEVICES, BACK, strict=True))),
    ),
    mistakes={
        "counted-one-face": "counted one face or part",
        "found-the-opposite": "found the opposite",
        "gave-the-chance-not-the-count": "gave the chance, not the count",
        "gave-the-total": "gave the total",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "took-the-count-as-the-total": "took the count as the total",
    },
)
