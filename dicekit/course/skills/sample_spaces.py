"""Listing the outcomes of a compound event, and picking out those of an event."""

from collections.abc import Callable
from itertools import permutations, product
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.pairs import (
    TWO_DEVICES,
    Devices,
    Pair,
    both_orders,
    difference,
    in_one_order,
    listed,
    two_numbers,
)
from dicekit.curriculum.skill import Skill
from dicekit.language import commas
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow

TWO_STAGES = (
    (
        "One spinner has {} different colours, and another has {} different numbers. "
        "You spin both. How many outcomes are in the sample space?"
    ),
    (
        "A café has {} kinds of sandwich and {} kinds of drink. A lunch is one of each. "
        "How many different lunches are there?"
    ),
    (
        "A team has {} colours of shirt and {} colours of shorts. A kit is one of each. "
        "How many different kits are there?"
    ),
)
MOST_TAPS = 8
EVENTS: dict[str, Callable[[Pair], int]] = {
    "Pick every outcome with a total of at least {}.": sum,
    "Pick every outcome in which the two numbers differ by at least {}.": difference,
}
RUNS = (
    ("You flip a coin {} times. How many of the outcomes have at least {} heads?", "HT"),
    (
        (
            "A team plays {} games, and wins or loses each. "
            "How many of the possible lists of results have at least {} wins?"
        ),
        "WL",
    ),
)


def how_many(luck: Random, story: str) -> Number:
    first, second = luck.randint(2, 6), luck.randint(3, 7)
    return number(
        story.format(first, second),
        first * second,
        Mistake(
            "added-the-ways",
            first + second,
            f"Do not add. Each of the {first} can go with any of the {second}.",
        ),
        *(
            Mistake("listed-one-row", size, f"Those {size} fill just one line of the table.")
            for size in (first, second)
        ),
        hints=[f"Draw a table with {first} rows and {second} columns.", "Each cell is an outcome."],
        solution=f"A table of them has {first} rows of {second}. "
        f"That is {first} × {second} = {first * second}.",
    )


def find_the_event(luck: Random, devices: Devices) -> Tap:
    story, grid, pairs = two_numbers(luck, devices)
    question, score = luck.choice([*EVENTS.items()])
    bar = score(luck.choice(pairs))
    event = [pair for pair in pairs if score(pair) >= bar]
    exactly = [pair for pair in event if score(pair) == bar]
    redraw_unless(len(exactly) < len(event) <= MOST_TAPS and both_orders(event))
    return Tap(
        f"{story} {question.format(bar)}",
        event,
        every=True,
        pictures=[grid],
        mistakes=[
            Mistake("order-ignored", in_one_order(event), both_orders(event)),
            Mistake(
                "left-out-the-edge",
                [pair for pair in event if pair not in exactly],
                f"Outcomes that give exactly {bar} count too.",
            ),
            Mistake(
                "exactly-not-at-least",
                exactly,
                f"Those give exactly {bar}. More than {bar} counts too.",
            ),
        ],
        hints=[
            "Go along one row at a time, and check each pair.",
            f"There are {len(event)} to find.",
        ],
        solution=f"Row by row, the outcomes are {listed(event)}.",
    )


def two_digits(luck: Random) -> Number:
    digits = sorted(luck.sample(range(1, 10), luck.choice([4, 5])))
    evens = sum(digit % 2 == 0 for digit in digits)
    redraw_unless(0 < evens <= 3)
    made = [10 * a + b for a, b in permutations(digits, 2) if b % 2 == 0]
    return number(
        "You put two of these cards side by side to make a two-digit number. "
        "How many different even numbers can you make?",
        len(made),
        Mistake("put-it-back", evens * len(digits), "You cannot use the same card twice."),
        Mistake(
            "counted-every-outcome",
            len(digits) * (len(digits) - 1),
            "That counts the odd numbers too.",
        ),
        pictures=[DiceRow([*map(str, digits)])],
        hints=["The last card must be even.", "For each last card, list the possible first cards."],
        solution=f"In order, they are {commas(made)}. That makes {len(made)}.",
    )


def runs(luck: Random, story: tuple[str, str]) -> Number:
    text, letters = story
    length, least = luck.choice([(3, 2), (4, 2), (4, 3), (5, 4)])
    every = ["".join(run) for run in product(letters, repeat=length)]
    event = [run for run in every if run.count(letters[0]) >= least]
    exactly = sum(run.count(letters[0]) == least for run in every)
    return number(
        text.format(length, least),
        len(event),
        Mistake("exactly-not-at-least", exactly, f"More than {least} counts too."),
        Mistake(
            "order-ignored",
            length - least + 1,
            f"{event[1]} and {event[2]} are different outcomes. Count each order.",
        ),
        Mistake("counted-every-outcome", len(every), "That is the whole sample space."),
        hints=[f"Draw a tree with {length} stages.", f"List its paths, starting with {every[0]}."],
        solution=f"They are {commas(event)}. That makes {len(event)}.",
    )


def meals(luck: Random) -> Number:
    sizes = [luck.randint(2, 4), luck.randint(3, 5), luck.randint(2, 4)]
    every, desserts = sizes[0] * sizes[1] * sizes[2], sizes[2]
    return number(
        f"A meal is one of {sizes[0]} starters, one of {sizes[1]} mains and one of {desserts} "
        "desserts. You will not have the fish starter with the fish main. "
        "How many different meals can you have?",
        every - desserts,
        Mistake("counted-every-outcome", every, "That includes the meals with fish twice."),
        Mistake("took-off-only-one", every - 1, "Fish twice can go with any of the desserts."),
        Mistake("added-the-ways", sum(sizes), "Each choice goes with all the others. Multiply."),
        hints=["Count all of the meals first.", "How many of them have fish twice?"],
        solution=f"There are {times(sizes)} = {every} meals. Fish twice is in {desserts} of them, "
        f"one for each dessert. That leaves {every - desserts}.",
    )


SAMPLE_SPACES = Skill(
    "sample-spaces",
    "List the outcomes",
    lesson="15-build-a-simulator",
    ages=(11, 16),
    standards=("7.SP.C.8b", "P6", "P7"),
    forms=(
        Form(*told(how_many, TWO_STAGES)),
        Form(*told(find_the_event, TWO_DEVICES)),
        Form(two_digits, meals, *told(runs, RUNS)),
    ),
    mistakes={
        "added-the-ways": "added the ways",
        "counted-every-outcome": "counted every outcome",
        "exactly-not-at-least": "exactly, not at least",
        "left-out-the-edge": "left out the edge",
        "listed-one-row": "listed one row",
        "order-ignored": "order ignored",
        "took-off-only-one": "took off only one outcome",
        "put-it-back": "put it back",
    },
)
