"""Lesson 8's questions."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6, DICE, SIDES
from dicekit.course.count_the_ways.rolls import named, rolls_where
from dicekit.course.shared.words import times
from dicekit.language import joined
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Grid

EQUAL = "outcomes-taken-as-equally-likely"
OVERLAP = "chances-added-that-overlap"


def how_many(luck: Random) -> Number:
    rows, columns = luck.sample([4, 6, 8, 10, 12], 2)
    return Number(
        f"A white die has {rows} faces, and a blue die has {columns}. You roll both. "
        "How many different rolls are there?",
        prod(len(Die(sides).faces) for sides in (rows, columns)),
        mistakes=[
            Mistake(
                "added-the-faces",
                rows + columns,
                "Each white face can go with every blue face. Picture the grid.",
            ),
            Mistake(
                "counted-the-totals",
                len(Die(rows).distribution + Die(columns).distribution),
                "That is the number of totals. Many rolls share a total.",
            ),
        ],
        hints=["The grid has a row for each white face, and a column for each blue face."],
        solution=f"The grid has {rows} rows of {columns}: {rows} × {columns} = {rows * columns}.",
    )


def total(luck: Random) -> Number:
    goal = luck.choice([3, 4, 5, 6, 7, 8, 10, 11])
    rolls, totals = rolls_where(lambda a, b: a + b == goal), D6.total(2)
    unordered = sum(a <= b for a, b in rolls)
    return Number(
        f"You roll two ordinary dice. What is the chance that they add up to {goal}?",
        totals[goal],
        pictures=[Grid()],
        mistakes=[
            Mistake(
                EQUAL,
                Fraction(1, len(totals)),
                f"There are {len(totals)} totals, but some have more squares than others.",
            ),
            Mistake(
                "order-ignored",
                Fraction(unordered, SIDES**2),
                "You have missed some rolls. What if the dice swap numbers?",
            ),
            Mistake(
                "order-ignored-in-all-the-rolls",
                Fraction(unordered, len(rolls_where(lambda a, b: a <= b))),
                "You counted each roll and its mirror twin as one. They are two squares.",
            ),
        ],
        hints=[f"Go down the rows. Which squares make {goal}?", "Put that over all the squares."],
        solution=f"The rolls are {joined(map(named, rolls))}. "
        f"That is {len(rolls)} of {SIDES**2}, so the chance is {len(rolls)}/{SIDES**2}.",
    )


def at_least_one(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10, 12])
    highest = Die(sides).highest(2)
    ways, rolls = highest.ways[sides], highest.total_ways
    return Number(
        f"Two fair dice each have the faces 1 to {sides}. You roll both. "
        f"What is the chance of at least one {sides}?",
        highest[sides],
        mistakes=[
            Mistake(
                OVERLAP,
                Fraction(2, sides),
                f"Adding the two chances counts {sides}-{sides} twice. It is only one roll.",
            ),
            Mistake(
                "left-out-the-double",
                Fraction(ways - 1, rolls),
                f"At least one means one or more, so {sides}-{sides} counts too.",
            ),
            Mistake("one-die-left-out", Fraction(1, sides), f"Either die can show the {sides}."),
        ],
        hints=[
            f"Sketch a grid, {sides} by {sides}. Shade the last row and the last column.",
            "Count the corner only once.",
        ],
        solution=f"A row and a column share a corner: {sides} + {sides} − 1 = {ways} squares. "
        f"There are {rolls} in all, so the chance is {ways}/{rolls}.",
    )


def _highest(die: Die, dice: int, top: int, text: str) -> Number:
    sides, highest = len(die.faces), die.highest(dice)
    ways, rolls = highest.ways[top], highest.total_ways
    all_rolls = times([sides] * dice)
    return Number(
        f"{text} What is the chance that the highest number rolled is {top}?",
        highest[top],
        pictures=[Grid(die.faces, die.faces)] if dice == 2 else [],
        mistakes=[
            Mistake(
                EQUAL,
                Fraction(1, sides),
                "The highest die is not equally likely to be each number. Count the rolls.",
            ),
            Mistake(
                "counted-the-rolls-inside-too",
                highest.chance(lambda face: face <= top),
                f"That is the chance of no die above {top}. Some of those rolls have no {top}.",
            ),
            Mistake(
                OVERLAP,
                Fraction(dice * top ** (dice - 1), rolls),
                f"A roll with more than one {top} got counted more than once.",
            ),
        ],
        hints=[
            f"How many rolls have no die above {top}?",
            f"Take away the rolls with no die above {top - 1}. Divide by all {all_rolls} rolls.",
        ],
        solution=f"{times([top] * dice)} = {top**dice} rolls have no die above {top}. Take away "
        f"the {(top - 1) ** dice} with no die above {top - 1}. That leaves {ways} of {rolls:,}, "
        f"so the chance is {ways}/{rolls}.",
    )


def highest_of_two(luck: Random, sizes: Sequence[int] = (4, 5, 6)) -> Number:
    sides = luck.choice(sizes)
    text = f"You roll two fair dice, each with the faces 1 to {sides}."
    return _highest(Die(sides), 2, luck.randint(3, sides), text)


def highest_of_three(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10])
    text = f"You roll three fair dice, each with the faces 1 to {sides}."
    return _highest(Die(sides), DICE, luck.randint(2, min(sides, 5)), text)


def none_of_three(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10])
    face = luck.randint(1, sides - 1)
    misses, rolls = (sides - 1) ** DICE, sides**DICE
    # Every face is as likely as the top one, and at least one of those is the highest die.
    chance = Die(sides).highest(DICE)[sides]
    return Number(
        f"You roll three fair dice, each with the faces 1 to {sides}. "
        f"What is the chance of at least one {face}?",
        chance,
        mistakes=[
            Mistake(
                OVERLAP,
                Fraction(DICE, sides),
                f"That is Sam’s slip. It counts a roll with two {face}s twice.",
            ),
            Mistake("found-the-opposite", 1 - chance, f"That is the chance of no {face} at all."),
            Mistake(
                "needed-every-die", Fraction(1, rolls), f"That is for three {face}s. One is enough."
            ),
        ],
        hints=[
            f"Count the rolls with no {face}. Each die has {sides - 1} ways to miss.",
            f"Take those away from all {rolls:,} rolls.",
        ],
        solution=f"Each die has {sides - 1} ways to miss, so {misses} rolls have no {face}. "
        f"That leaves {rolls:,} − {misses} = {rolls - misses}. "
        f"The chance is {rolls - misses}/{rolls}.",
    )
