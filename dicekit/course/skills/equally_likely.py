"""The probability of one event, when every outcome is as likely as the rest."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet

MIXES = (
    (
        (
            "You take one counter from this bag without looking. "
            "What is the probability that it is {}?"
        ),
        ("Colour", "Counters"),
        ("red", "blue", "green"),
    ),
    (
        "A spinner has equal sections. What is the probability that it stops on {}?",
        ("Colour", "Sections"),
        ("gold", "black", "white"),
    ),
    (
        (
            "One student is picked at random from this class. "
            "What is the probability that they come to school by {}?"
        ),
        ("Travel", "Students"),
        ("bus", "bike", "car"),
    ),
)
NUMBERED = (
    "A fair die has faces numbered 1 to {}. You roll it once.",
    "A spinner has equal sections numbered 1 to {}. You spin it once.",
    "Raffle tickets are numbered 1 to {}. One is drawn at random.",
)
# Each event's question, and how far above the named number it starts.
EVENTS = {
    "What is the probability of a number greater than {}?": 1,
    "What is the probability of a number that is at least {}?": 0,
}
HIDDEN = (
    (
        "A bag has {ways} red counters, and the rest are blue. The probability of taking a red one "
        "at random is {chance}. How many counters are blue?"
    ),
    (
        "A spinner has equal sections. {ways} of them win, and the rest lose. The probability of "
        "winning is {chance}. How many sections lose?"
    ),
    (
        "A club has {ways} juniors, and the rest are seniors. The probability that a member picked "
        "at random is a junior is {chance}. How many seniors are there?"
    ),
)


def _against(ways: int, size: int) -> Mistake:
    reply = f"Divide by all {size} outcomes, not just the other ones."
    return Mistake("compared-with-the-rest", Fraction(ways, size - ways), reply)


def from_a_table(luck: Random, story: tuple[str, tuple[str, ...], tuple[str, ...]]) -> Number:
    text, headings, kinds = story
    counts = {kind: luck.randint(2, 9) for kind in kinds}
    kind, ways = luck.choice([*counts.items()])
    size = sum(counts.values())
    return number(
        text.format(kind),
        Fraction(ways, size),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, len(kinds)),
            "The table has three rows, but they are not equally likely. Use the counts.",
        ),
        _against(ways, size),
        Mistake("gave-the-count", ways, "That is the count. Out of how many?"),
        pictures=[Sheet(headings, [*counts.items()])],
        hints=["Add the counts to find how many outcomes there are.", f"Put {ways} over that."],
        solution=f"There are {plus(counts.values())} = {size} equally likely outcomes, and "
        f"“{kind}” has {ways} of them. The probability is {over(ways, size)}.",
    )


def from_a_rule(luck: Random, story: str) -> Number:
    size = luck.choice([8, 10, 12, 20])
    question, above = luck.choice([*EVENTS.items()])
    ways = luck.randint(2, min(size - 2, 9))
    wins = range(size - ways + 1, size + 1)
    bar = wins[0] - above
    edge = (
        Mistake("counted-the-boundary", Fraction(ways + 1, size), f"Do not count {bar} itself.")
        if above
        else Mistake("left-out-the-edge", Fraction(ways - 1, size), f"Count {bar} itself too.")
    )
    return number(
        f"{story.format(size)} {question.format(bar)}",
        Fraction(ways, size),
        edge,
        Mistake("found-the-opposite", 1 - Fraction(ways, size), "That is the chance it fails."),
        _against(ways, size),
        hints=["List the numbers that fit.", f"How many is that, out of {size}?"],
        solution=f"The numbers that fit are {commas(wins)}. That is {ways} of {size} equally "
        f"likely outcomes, so the probability is {over(ways, size)}.",
    )


def work_back(luck: Random, story: str) -> Number:
    parts = luck.choice([5, 7, 8, 9, 10])
    chance, each = Fraction(luck.randint(2, parts - 2), parts), luck.randint(2, 5)
    redraw_unless(chance.denominator == parts)
    ways, size = chance.numerator * each, parts * each
    return number(
        story.format(ways=ways, chance=chance),
        size - ways,
        Mistake("gave-the-total", size, f"That is all of them. Take away the {ways}."),
        Mistake(
            "took-the-fraction-as-counts",
            parts - chance.numerator,
            f"{chance} is in its lowest terms. Scale it up until its top is {ways}.",
        ),
        hints=[f"{chance} of the total is {ways}. What is 1/{parts} of it?", "Find the total."],
        solution=f"{chance} = {ways}/{size}, so there are {size} in all. "
        f"That leaves {size} − {ways} = {size - ways}.",
    )


EQUALLY_LIKELY = Skill(
    "equally-likely",
    "Find a probability by counting",
    lesson="07-fair-dice",
    ages=(10, 14),
    standards=("7.SP.C.7a", "P7"),
    forms=(
        Form(*told(from_a_table, MIXES)),
        Form(*told(from_a_rule, NUMBERED)),
        Form(*told(work_back, HIDDEN)),
    ),
    mistakes={
        "compared-with-the-rest": "compared with the rest",
        "counted-the-boundary": "counted the boundary",
        "found-the-opposite": "found the opposite",
        "gave-the-count": "gave the count",
        "gave-the-total": "gave the total",
        "left-out-the-edge": "left out the edge",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "took-the-fraction-as-counts": "took a fraction's numbers as the counts",
    },
)
