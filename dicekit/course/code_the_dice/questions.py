"""Questions in which the learner reads a short program, and works out its chances."""

from fractions import Fraction
from random import Random

from dicekit.boston.turns import D6, SIDES
from dicekit.course.shared.making import distinct
from dicekit.language import commas
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Code

A_DIE = "Here roll() rolls a fair die."


def both_ends(luck: Random) -> Number:
    low = luck.choice([0, 0, 2, 3])
    numbers = range(low, low + luck.randint(5, 10))
    high, wanted = numbers[-1], numbers[-luck.randint(2, 3) :]
    answer = Fraction(len(wanted), len(numbers))
    mistakes = [
        Mistake(
            "left-out-an-end",
            Fraction(len(wanted), len(numbers) - 1),
            f"randint can pick both {low} and {high}. List all its numbers, and count them.",
        ),
        Mistake(
            "counted-one-number",
            Fraction(1, len(numbers)),
            f"That is the chance of just {wanted[0]}. Higher numbers count too.",
        ),
    ]
    return Number(
        f"What is the probability that this program prints {wanted[0]} or more?",
        answer,
        pictures=[Code(f"import random\n\nprint(random.randint({low}, {high}))")],
        mistakes=distinct(answer, mistakes),
        hints=[
            f"Write down every number from {low} to {high}. They are equally likely.",
            f"How many are there? How many of them are {wanted[0]} or more?",
        ],
        solution=f"It picks one of {len(numbers)} numbers: {commas(numbers)}. "
        f"Of those, {len(wanted)} are high enough. The probability is {answer}.",
    )


def same_roll(luck: Random) -> Number:
    total, is_stored = 2 * luck.randint(1, SIDES), luck.random() < 0.5
    stored, fresh = D6.distribution[total // 2], D6.total(2)[total]
    if is_stored:
        said = "roll() is called only once. The second die is a copy of the first."
        slip = Mistake("rolled-a-stored-die-again", fresh, said)
        solution = f"There is one roll, and it is doubled. It must be {total // 2}."
    else:
        said = "roll() is called twice, so the two dice can be different."
        slip = Mistake("stored-a-new-roll", stored, said)
        pairs = D6.total(2)
        solution = (
            f"There are two rolls. They make {total} in {pairs.ways[total]} of the "
            f"{pairs.total_ways} ways that they can fall."
        )
    answer = stored if is_stored else fresh
    level = Mistake(
        "totals-taken-as-equally-likely",
        Fraction(1, len(D6.total(2))),
        f"The totals from 2 to {2 * SIDES} are not equally likely. Count the rolls that work.",
    )
    second = "first" if is_stored else "roll()"
    return Number(
        f"{A_DIE} What is the probability that this program prints {total}?",
        answer,
        pictures=[Code(f"first = roll()\nsecond = {second}\nprint(first + second)")],
        mistakes=[slip, level],
        hints=[
            "How many times does the program call roll()?",
            f"One roll has {SIDES} outcomes, and two have {SIDES**2}. Which make {total}?",
        ],
        solution=f"{solution} The probability is {answer}.",
    )


def expected_count(luck: Random) -> Number:
    rolls, edge = SIDES * 100 * luck.randint(1, 9), luck.randint(2, SIDES - 1)
    above, from_edge = range(edge + 1, SIDES + 1), range(edge, SIDES + 1)
    sign, faces, misread, reply = luck.choice(
        [
            (">", above, from_edge, f"> means more than, so a {edge} does not count."),
            (">=", from_edge, above, f">= means at least, so a {edge} counts too."),
        ]
    )
    chance = Fraction(len(faces), SIDES)
    program = (
        f"count = 0\nfor _ in range({rolls}):\n    if roll() {sign} {edge}:\n"
        "        count = count + 1\nprint(count)"
    )
    return Number(
        f"{A_DIE} What number does this program print, on average?",
        chance * rolls,
        pictures=[Code(program)],
        mistakes=[
            Mistake("misread-the-boundary", rolls * len(misread) // SIDES, reply),
            Mistake(
                "gave-the-chance", chance, "That is the chance for one roll. It prints a count."
            ),
        ],
        hints=[
            "Which faces add 1 to the count?",
            f"Multiply their probability by the {rolls:,} rolls.",
        ],
        solution=f"The count goes up for {len(faces)} of the {SIDES} faces. "
        f"So expect {chance} × {rolls:,} = {int(chance * rolls):,}.",
    )
