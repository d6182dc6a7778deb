"""The scale from impossible to certain."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, told
from dicekit.course.skills.writing import decimal, over, percent
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import Sheet

HALF = Fraction(1, 2)
SCALE = {
    "impossible": "Impossible",
    "unlikely": "Unlikely",
    "even-chance": "Even chance",
    "likely": "Likely",
    "certain": "Certain",
}
MEANINGS = {
    "impossible": "Impossible means that it can never happen: a probability of exactly 0.",
    "unlikely": "Unlikely means a probability above 0, but below a half.",
    "even-chance": "An even chance means a probability of exactly a half.",
    "likely": "Likely means a probability above a half, but below 1.",
    "certain": "Certain means that it must happen: a probability of exactly 1.",
}
STATED = (
    "A forecast gives the probability of rain today as {}. How likely is rain?",
    "The probability that a spinner stops on red is {}. How likely is red?",
    "The probability that a ticket wins a prize is {}. How likely is a prize?",
    "The probability that the next bus is full is {}. How likely is a full bus?",
)
NUMBERED = (
    "A fair die has faces numbered 1 to {}. How likely is it to roll a number less than {}?",
    "A spinner has equal sections numbered 1 to {}. How likely is a number less than {}?",
    "You take a card at random from cards numbered 1 to {}. How likely is a number less than {}?",
)
RIVALS = (
    (
        (
            "Each player takes a counter from their own bag without looking. "
            "Pick the player who is most likely to get red."
        ),
        ("Player", "Red counters", "Other counters"),
    ),
    (
        (
            "Each player spins their own spinner, which has equal sections. "
            "Pick the player who is most likely to get gold."
        ),
        ("Player", "Gold sections", "Other sections"),
    ),
    (
        (
            "Each player takes a card at random from their own pack. "
            "Pick the player who is most likely to get a star."
        ),
        ("Player", "Star cards", "Other cards"),
    ),
)


def _in_words(text: str, chance: Fraction, hints: list[str], working: str) -> Choice:
    word = [*SCALE][(chance > 0) + (chance >= HALF) + (chance > HALF) + (chance == 1)]
    return Choice(
        text,
        word,
        SCALE,
        mistakes=[
            Mistake(f"called-it-{other}", other, reply)
            for other, reply in MEANINGS.items()
            if other != word
        ],
        hints=hints,
        solution=f"{working} {MEANINGS[word]}",
    )


def name_a_number(luck: Random, story: str) -> Choice:
    low = luck.choice([1, 2, 5, 10, 15, 20, 25, 30, 35])
    chance = Fraction(luck.choice([0, 50, 100, low, low, low, *[100 - low] * 3]), 100)
    written = luck.choice([str, decimal, percent])(chance)
    same = decimal(chance) if "%" in written else percent(chance)
    return _in_words(
        story.format(written),
        chance,
        ["The scale runs from 0 (0%) to 1 (100%).", "The middle is 1/2, which is 0.5 or 50%."],
        f"{written} is the same as {same}.",
    )


def name_an_event(luck: Random, story: str) -> Choice:
    size = luck.choice([6, 8, 10, 12, 20])
    few = luck.randint(1, size // 3)
    ways = luck.choice([0, size // 2, size, few, few, size - few, size - few])
    return _in_words(
        story.format(size, ways + 1),
        Fraction(ways, size),
        [f"Count the numbers that are less than {ways + 1}.", f"Compare that with half of {size}."],
        f"The event has {ways} of the {size} outcomes, so its probability is {over(ways, size)}.",
    )


def best_chance(luck: Random, story: tuple[str, tuple[str, ...]]) -> Tap:
    text, headings = story
    best, most, fewest = luck.sample(NAMES, 3)
    sizes = {best: luck.choice([10, 20]), most: luck.choice([25, 40, 50]), fewest: 5}
    wins = {name: luck.randint(2, size - 2) for name, size in sizes.items()}
    rest = {name: sizes[name] - wins[name] for name in sizes}
    chances = {name: Fraction(wins[name], sizes[name]) for name in sorted(sizes)}
    redraw_unless(chances[best] > max(chances[most], chances[fewest]))
    redraw_unless(wins[most] > wins[best] and rest[fewest] < min(rest[best], rest[most]))
    shares = (f"{n} has {wins[n]}/{sizes[n]} = {percent(p)}." for n, p in chances.items())
    return Tap(
        text,
        [best],
        pictures=[Sheet(headings, [[name, wins[name], rest[name]] for name in chances])],
        mistakes=[
            Mistake(
                "used-the-count-not-the-share",
                most,
                f"{most} has the most ways to win, but out of how many? Compare the shares.",
            ),
            Mistake(
                "counted-only-the-losses",
                fewest,
                f"{fewest} has the fewest ways to lose, but out of how many? Compare the shares.",
            ),
        ],
        hints=["Add along each row to find its total.", "Write each chance as a percentage."],
        solution=f"{' '.join(shares)} So {best} has the best chance.",
    )


LIKELIHOOD = Skill(
    "likelihood",
    "Say how likely it is",
    lesson="07-fair-dice",
    ages=(10, 13),
    standards=("7.SP.C.5", "P3"),
    forms=(
        Form(*told(name_a_number, STATED)),
        Form(*told(name_an_event, NUMBERED)),
        Form(*told(best_chance, RIVALS)),
    ),
    mistakes={
        "called-it-certain": "called it certain",
        "called-it-even-chance": "called it even chance",
        "called-it-impossible": "called it impossible",
        "called-it-likely": "called it likely",
        "called-it-unlikely": "called it unlikely",
        "counted-only-the-losses": "counted only the ways to lose",
        "used-the-count-not-the-share": "used the count, not the share",
    },
)
