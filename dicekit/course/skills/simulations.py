"""Designing a simulation, and reading its results."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas
from dicekit.teaching import Choice, Mistake, Number


class Story(NamedTuple):
    chance: str
    hit: str
    event: str


STORIES = (
    Story(
        "A player scores {}% of her shots.",
        "a goal",
        "that she scores at least {} of her next {} shots",
    ),
    Story(
        "{}% of cereal boxes hold a prize.",
        "a prize",
        "that at least {} of the next {} boxes hold a prize",
    ),
    Story(
        "A bus is late on {}% of days.",
        "a late bus",
        "that it is late on at least {} of the next {} days",
    ),
)
TENTHS = (2, 3, 4, 6, 7, 8)
TRIALS = 10
DESIGN = "Spin {spins} times, with {red} of {size} equal sections red. Look for {look}."


def match_the_chance(luck: Random, story: Story) -> Choice:
    hundredths = luck.choice([n for n in range(15, 90, 5) if n != 50])
    size = 100 if hundredths % 10 else 10
    ways = hundredths * size // 100
    options = {"right": ways - 1, "over": ways, "half": size // 2 - 1}
    return Choice(
        f"{story.chance.format(hundredths)} You simulate this with a random whole number from "
        f"0 to {size - 1}. Which numbers should stand for {story.hit}?",
        "right",
        in_any_order(
            luck,
            {id_: f"0 to {last}" for id_, last in options.items()} | {"one": f"Only {ways}"},
        ),
        mistakes=[
            Mistake(
                "forgot-that-0-is-a-digit",
                "over",
                f"That is {ways + 1} numbers, because 0 counts too.",
            ),
            Mistake("outcomes-taken-as-equally-likely", "half", "That is half of them, or 50%."),
            Mistake("counted-one-face", "one", f"That is just one number out of {size}."),
        ],
        hints=[
            f"There are {size} possible numbers. What is {hundredths}% of {size}?",
            "Remember that 0 is one of the numbers.",
        ],
        solution=f"You need {ways} of the {size} numbers. Since 0 is one of them, "
        f"use 0 to {ways - 1}.",
    )


def read_the_results(luck: Random, story: Story) -> Number:
    tenths, length = luck.choice(TENTHS[1:-1]), luck.choice([3, 4])
    least = luck.randint(2, length - 1)
    trials = ["".join(luck.choices("0123456789", k=length)) for _ in range(TRIALS)]
    hits = [sum(int(digit) < tenths for digit in trial) for trial in trials]
    event = [trial for trial, count in zip(trials, hits, strict=True) if count >= least]
    redraw_unless(1 < len(event) < TRIALS and least in hits)
    return number(
        f"{story.chance.format(10 * tenths)} In these {TRIALS} trials of a simulation, each digit "
        f"from 0 to {tenths - 1} stands for {story.hit}. Use them to estimate the probability "
        f"{story.event.format(least, length)}.\n{commas(trials)}",
        Fraction(len(event), TRIALS),
        Mistake(
            "exactly-not-at-least",
            Fraction(hits.count(least), TRIALS),
            f"A trial with more than {least} of those digits counts too.",
        ),
        Mistake(
            "counted-digits-not-trials",
            Fraction(sum(hits), TRIALS * length),
            f"That is the share of single digits. Judge each group of {length} as one trial.",
        ),
        Mistake("gave-the-count", len(event), "That is the count. Out of how many trials?"),
        hints=[
            f"In each trial, count the digits from 0 to {tenths - 1}.",
            f"How many trials have {least} or more of them?",
        ],
        solution=f"The trials that fit are {commas(event)}. "
        f"The estimate is {over(len(event), TRIALS)}.",
    )


def choose_a_design(luck: Random, story: Story) -> Choice:
    chance = Fraction(luck.choice([20, 25, 30, 40, 60, 70, 75, 80]), 100)
    red, size = chance.as_integer_ratio()
    length = luck.randint(4, 7)
    least = luck.randint(2, length - 2)
    right = {"spins": length, "red": red, "size": size, "look": f"{least} or more reds"}
    faults: dict[str, tuple[dict[str, object], str]] = {
        "used-the-wrong-chance": (
            {"size": red + size},
            f"That spinner gives red {red}/{red + size} of the time, which is not {100 * chance}%.",
        ),
        "cut-the-trial-short": ({"spins": length - 1}, f"A trial must act out all {length} tries."),
        "exactly-not-at-least": (
            {"look": f"exactly {least} reds"},
            f"More than {least} counts too.",
        ),
    }
    # With neither, either and both of two faults, the right one is not the most typical.
    one, other = luck.sample([*faults], 2)
    (first, reply), (second, other_reply) = faults[one], faults[other]
    changes = {"right": {}, one: first, other: second, "both": first | second}
    return Choice(
        f"{story.chance.format(100 * chance)} You want to estimate the probability "
        f"{story.event.format(least, length)}. On a spinner, red stands for {story.hit}. "
        "Which trial should you repeat many times?",
        "right",
        in_any_order(luck, {id_: DESIGN.format_map(right | c) for id_, c in changes.items()}),
        mistakes=[
            Mistake(one, one, reply),
            Mistake(other, other, other_reply),
            Mistake(one, "both", f"{reply} {other_reply}"),
        ],
        hints=[f"Write {100 * chance}% as a fraction.", "Check the spins, and what to look for."],
        solution=f"{100 * chance}% is {chance}, so {red} of {size} sections must be red. "
        f"A trial needs {length} spins, one for each try. At least {least} means {least} or more.",
    )


SIMULATIONS = Skill(
    "simulations",
    "Design and use a simulation",
    lesson="15-build-a-simulator",
    ages=(12, 15),
    standards=("7.SP.C.8c",),
    forms=(
        Form(*told(match_the_chance, STORIES)),
        Form(*told(read_the_results, STORIES)),
        Form(*told(choose_a_design, STORIES)),
    ),
    mistakes={
        "counted-digits-not-trials": "counted digits, not trials",
        "counted-one-face": "counted one face or part",
        "cut-the-trial-short": "cut the trial short",
        "exactly-not-at-least": "exactly, not at least",
        "forgot-that-0-is-a-digit": "forgot that 0 is a digit",
        "gave-the-count": "gave the count",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "used-the-wrong-chance": "used the wrong chance",
    },
)
