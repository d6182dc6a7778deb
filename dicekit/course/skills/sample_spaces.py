"""Listing the outcomes of a compound event, and picking out those of an event."""

from collections.abc import Callable
from itertools import permutations, product
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import times
from dicekit.course.skills.forms import Form, Wording, number, told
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
from dicekit.language import commas, figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow

TWO_STAGES = (
    lambda first, second: sentences(
        trn(
            "One spinner has {n} different colour, and another has {second}.",
            "One spinner has {n} different colours, and another has {second}.",
            first,
            second=trn("{n} different number", "{n} different numbers", second),
        ),
        tr("You spin both. How many outcomes are in the sample space?"),
    ),
    lambda first, second: sentences(
        trn(
            "A café has {n} kind of sandwich and {second}.",
            "A café has {n} kinds of sandwich and {second}.",
            first,
            second=trn("{n} kind of drink", "{n} kinds of drink", second),
        ),
        tr("A lunch is one of each. How many different lunches are there?"),
    ),
    lambda first, second: sentences(
        trn(
            "A team has {n} colour of shirt and {second}.",
            "A team has {n} colours of shirt and {second}.",
            first,
            second=trn("{n} colour of shorts", "{n} colours of shorts", second),
        ),
        tr("A kit is one of each. How many different kits are there?"),
    ),
)
MOST_TAPS = 8
EVENTS: tuple[tuple[Wording, Callable[[Pair], int]], ...] = (
    (lambda bar: tr("Pick every outcome with a total of at least {bar}.", bar=bar), sum),
    (
        lambda bar: tr(
            "Pick every outcome in which the two numbers differ by at least {bar}.", bar=bar
        ),
        difference,
    ),
)
RUNS = (
    (
        lambda length, least: sentences(
            # Translators: the hints write heads as H and tails as T, so say so here.
            trn("You flip a coin {n} time.", "You flip a coin {n} times.", length),
            trn(
                "How many of the outcomes have at least {n} head?",
                "How many of the outcomes have at least {n} heads?",
                least,
            ),
        ),
        "HT",
    ),
    (
        lambda length, least: sentences(
            # Translators: the hints write a win as W and a loss as L, so say so here.
            trn(
                "A team plays {n} game, and wins or loses each.",
                "A team plays {n} games, and wins or loses each.",
                length,
            ),
            trn(
                "How many of the possible lists of results have at least {n} win?",
                "How many of the possible lists of results have at least {n} wins?",
                least,
            ),
        ),
        "WL",
    ),
)


def how_many(luck: Random, story: Wording) -> Number:
    first, second = luck.randint(2, 6), luck.randint(3, 7)
    return number(
        story(first, second),
        first * second,
        Mistake(
            "added-the-ways",
            first + second,
            tr(
                "Do not add. Each of the {first} can go with any of the {second}.",
                first=first,
                second=second,
            ),
        ),
        *(
            Mistake(
                "listed-one-row",
                size,
                tr("Those {size} fill just one line of the table.", size=size),
            )
            for size in (first, second)
        ),
        hints=[
            trn(
                "Draw a table with {n} row and {columns}.",
                "Draw a table with {n} rows and {columns}.",
                first,
                columns=trn("{n} column", "{n} columns", second),
            ),
            tr("Each cell is an outcome."),
        ],
        solution=trn(
            "A table of them has {n} row of {second}. That is {sum}.",
            "A table of them has {n} rows of {second}. That is {sum}.",
            first,
            second=second,
            sum=figures(f"{first} × {second} = {first * second}"),
        ),
    )


def find_the_event(luck: Random, devices: Devices) -> Tap:
    story, grid, pairs = two_numbers(luck, devices)
    question, score = luck.choice(EVENTS)
    bar = score(luck.choice(pairs))
    event = [pair for pair in pairs if score(pair) >= bar]
    exactly = [pair for pair in event if score(pair) == bar]
    redraw_unless(len(exactly) < len(event) <= MOST_TAPS and both_orders(event))
    return Tap(
        sentences(story, question(bar)),
        event,
        every=True,
        pictures=[grid],
        mistakes=[
            Mistake("order-ignored", in_one_order(event), both_orders(event)),
            Mistake(
                "left-out-the-edge",
                [pair for pair in event if pair not in exactly],
                tr("Outcomes that give exactly {bar} count too.", bar=bar),
            ),
            Mistake(
                "exactly-not-at-least",
                exactly,
                tr("Those give exactly {bar}. More than {bar} counts too.", bar=bar),
            ),
        ],
        hints=[
            tr("Go along one row at a time, and check each pair."),
            tr("There are {count} to find.", count=len(event)),
        ],
        solution=tr("Row by row, the outcomes are {pairs}.", pairs=listed(event)),
    )


def two_digits(luck: Random) -> Number:
    digits = sorted(luck.sample(range(1, 10), luck.choice([4, 5])))
    evens = sum(digit % 2 == 0 for digit in digits)
    redraw_unless(0 < evens <= 3)
    made = [10 * a + b for a, b in permutations(digits, 2) if b % 2 == 0]
    return number(
        tr(
            "You put two of these cards side by side to make a two-digit number. "
            "How many different even numbers can you make?"
        ),
        len(made),
        Mistake("put-it-back", evens * len(digits), tr("You cannot use the same card twice.")),
        Mistake(
            "counted-every-outcome",
            len(digits) * (len(digits) - 1),
            tr("That counts the odd numbers too."),
        ),
        pictures=[DiceRow([*map(str, digits)])],
        hints=[
            tr("The last card must be even."),
            tr("For each last card, list the possible first cards."),
        ],
        solution=tr(
            "In order, they are {outcomes}. That makes {count}.",
            outcomes=commas(made),
            count=len(made),
        ),
    )


def runs(luck: Random, story: tuple[Wording, str]) -> Number:
    text, letters = story
    length, least = luck.choice([(3, 2), (4, 2), (4, 3), (5, 4)])
    every = ["".join(run) for run in product(letters, repeat=length)]
    event = [run for run in every if run.count(letters[0]) >= least]
    exactly = sum(run.count(letters[0]) == least for run in every)
    return number(
        text(length, least),
        len(event),
        Mistake("exactly-not-at-least", exactly, tr("More than {least} counts too.", least=least)),
        Mistake(
            "order-ignored",
            length - least + 1,
            tr(
                "{one} and {other} are different outcomes. Count each order.",
                one=event[1],
                other=event[2],
            ),
        ),
        Mistake("counted-every-outcome", len(every), tr("That is the whole sample space.")),
        hints=[
            trn("Draw a tree with {n} stage.", "Draw a tree with {n} stages.", length),
            tr("List its paths, starting with {first}.", first=every[0]),
        ],
        solution=tr(
            "They are {outcomes}. That makes {count}.", outcomes=commas(event), count=len(event)
        ),
    )


def meals(luck: Random) -> Number:
    sizes = [luck.randint(2, 4), luck.randint(3, 5), luck.randint(2, 4)]
    every, desserts = sizes[0] * sizes[1] * sizes[2], sizes[2]
    return number(
        sentences(
            tr(
                "A meal is one of {starters}, one of {mains} and one of {desserts}.",
                starters=trn("{n} starter", "{n} starters", sizes[0]),
                mains=trn("{n} main", "{n} mains", sizes[1]),
                desserts=trn("{n} dessert", "{n} desserts", desserts),
            ),
            tr(
                "You will not have the fish starter with the fish main. "
                "How many different meals can you have?"
            ),
        ),
        every - desserts,
        Mistake("counted-every-outcome", every, tr("That includes the meals with fish twice.")),
        Mistake("took-off-only-one", every - 1, tr("Fish twice can go with any of the desserts.")),
        Mistake(
            "added-the-ways", sum(sizes), tr("Each choice goes with all the others. Multiply.")
        ),
        hints=[tr("Count all of the meals first."), tr("How many of them have fish twice?")],
        solution=sentences(
            trn(
                "There are {product} = {n} meal.",
                "There are {product} = {n} meals.",
                every,
                product=times(sizes),
            ),
            tr(
                "Fish twice is in {desserts} of them, one for each dessert. That leaves {rest}.",
                desserts=desserts,
                rest=every - desserts,
            ),
        ),
    )


SAMPLE_SPACES = Skill(
    "sample-spaces",
    tr("List the outcomes"),
    lesson="15-build-a-simulator",
    ages=(11, 16),
    standards=("7.SP.C.8b", "P6", "P7"),
    forms=(
        Form(*told(how_many, TWO_STAGES)),
        Form(*told(find_the_event, TWO_DEVICES)),
        Form(two_digits, meals, *told(runs, RUNS)),
    ),
    mistakes={
        "added-the-ways": tr("added the ways"),
        "counted-every-outcome": tr("counted every outcome"),
        "exactly-not-at-least": tr("exactly, not at least"),
        "left-out-the-edge": tr("left out the edge"),
        "listed-one-row": tr("listed one row"),
        "order-ignored": tr("order ignored"),
        "took-off-only-one": tr("took off only one outcome"),
        "put-it-back": tr("put it back"),
    },
)
