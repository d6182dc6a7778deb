"""Questions in which the learner reads a short program, and works out its chances."""

from fractions import Fraction
from random import Random

from dicekit.boston.turns import D6, SIDES
from dicekit.course.shared.making import distinct
from dicekit.language import commas, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Code

A_DIE = tr("Here roll() rolls a fair die.")


def both_ends(luck: Random) -> Number:
    low = luck.choice([0, 0, 2, 3])
    numbers = range(low, low + luck.randint(5, 10))
    high, wanted = numbers[-1], numbers[-luck.randint(2, 3) :]
    answer = Fraction(len(wanted), len(numbers))
    mistakes = [
        Mistake(
            "left-out-an-end",
            Fraction(len(wanted), len(numbers) - 1),
            tr(
                "randint can pick both {low} and {high}. List all its numbers, and count them.",
                low=low,
                high=high,
            ),
        ),
        Mistake(
            "counted-one-number",
            Fraction(1, len(numbers)),
            tr("That is the chance of just {least}. Higher numbers count too.", least=wanted[0]),
        ),
    ]
    return Number(
        tr("What is the probability that this program prints {least} or more?", least=wanted[0]),
        answer,
        pictures=[Code(f"import random\n\nprint(random.randint({low}, {high}))")],
        mistakes=distinct(answer, mistakes),
        hints=[
            tr(
                "Write down every number from {low} to {high}. They are equally likely.",
                low=low,
                high=high,
            ),
            tr("How many are there? How many of them are {least} or more?", least=wanted[0]),
        ],
        solution=sentences(
            trn(
                "It picks one of {n} number: {numbers}.",
                "It picks one of {n} numbers: {numbers}.",
                len(numbers),
                numbers=commas(numbers),
            ),
            tr("Of those, {count} are high enough.", count=len(wanted)),
            tr("The probability is {answer}.", answer=answer),
        ),
    )


def same_roll(luck: Random) -> Number:
    total, is_stored = 2 * luck.randint(1, SIDES), luck.random() < 0.5
    stored, fresh = D6.distribution[total // 2], D6.total(2)[total]
    if is_stored:
        said = tr("roll() is called only once. The second die is a copy of the first.")
        slip = Mistake("rolled-a-stored-die-again", fresh, said)
        solution = tr("There is one roll, and it is doubled. It must be {face}.", face=total // 2)
    else:
        said = tr("roll() is called twice, so the two dice can be different.")
        slip = Mistake("stored-a-new-roll", stored, said)
        pairs = D6.total(2)
        solution = tr(
            "There are two rolls. They make {total} in {ways} of the {all_ways} ways that "
            "they can fall.",
            total=total,
            ways=pairs.ways[total],
            all_ways=pairs.total_ways,
        )
    answer = stored if is_stored else fresh
    level = Mistake(
        "totals-taken-as-equally-likely",
        Fraction(1, len(D6.total(2))),
        tr(
            "The totals from 2 to {most} are not equally likely. Count the rolls that work.",
            most=2 * SIDES,
        ),
    )
    second = "first" if is_stored else "roll()"
    return Number(
        sentences(
            A_DIE, tr("What is the probability that this program prints {total}?", total=total)
        ),
        answer,
        pictures=[Code(f"first = roll()\nsecond = {second}\nprint(first + second)")],
        mistakes=[slip, level],
        hints=[
            tr("How many times does the program call roll()?"),
            tr(
                "One roll has {sides} outcomes, and two have {pairs}. Which make {total}?",
                sides=SIDES,
                pairs=SIDES**2,
                total=total,
            ),
        ],
        solution=sentences(solution, tr("The probability is {answer}.", answer=answer)),
    )


def expected_count(luck: Random) -> Number:
    rolls, edge = SIDES * 100 * luck.randint(1, 9), luck.randint(2, SIDES - 1)
    above, from_edge = range(edge + 1, SIDES + 1), range(edge, SIDES + 1)
    sign, faces, misread, reply = luck.choice(
        [
            (
                ">",
                above,
                from_edge,
                tr("> means more than, so a {edge} does not count.", edge=edge),
            ),
            (">=", from_edge, above, tr(">= means at least, so a {edge} counts too.", edge=edge)),
        ]
    )
    chance = Fraction(len(faces), SIDES)
    program = (
        f"count = 0\nfor _ in range({rolls}):\n    if roll() {sign} {edge}:\n"
        "        count = count + 1\nprint(count)"
    )
    return Number(
        sentences(A_DIE, tr("What number does this program print, on average?")),
        chance * rolls,
        pictures=[Code(program)],
        mistakes=[
            Mistake("misread-the-boundary", rolls * len(misread) // SIDES, reply),
            Mistake(
                "gave-the-chance", chance, tr("That is the chance for one roll. It prints a count.")
            ),
        ],
        hints=[
            tr("Which faces add 1 to the count?"),
            tr("Multiply their probability by the {rolls} rolls.", rolls=rolls),
        ],
        solution=tr(
            "The count goes up for {count} of the {sides} faces. So expect {chance} × "
            "{rolls} = {expected}.",
            count=len(faces),
            sides=SIDES,
            chance=chance,
            rolls=rolls,
            expected=int(chance * rolls),
        ),
    )
