"""Lesson 8's questions."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6, DICE, SIDES
from dicekit.course.count_the_ways.rolls import named, rolls_where
from dicekit.course.shared.words import times
from dicekit.language import figures, joined, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Grid

EQUAL = "outcomes-taken-as-equally-likely"
OVERLAP = "chances-added-that-overlap"


def how_many(luck: Random) -> Number:
    rows, columns = luck.sample([4, 6, 8, 10, 12], 2)
    return Number(
        trn(
            "A white die has {n} face, and a blue die has {columns}. You roll both. "
            "How many different rolls are there?",
            "A white die has {n} faces, and a blue die has {columns}. You roll both. "
            "How many different rolls are there?",
            rows,
            columns=columns,
        ),
        prod(len(Die(sides).faces) for sides in (rows, columns)),
        mistakes=[
            Mistake(
                "added-the-faces",
                rows + columns,
                tr("Each white face can go with every blue face. Picture the grid."),
            ),
            Mistake(
                "counted-the-totals",
                len(Die(rows).distribution + Die(columns).distribution),
                tr("That is the number of totals. Many rolls share a total."),
            ),
        ],
        hints=[tr("The grid has a row for each white face, and a column for each blue face.")],
        solution=trn(
            "The grid has {n} row of {columns}: {n} × {columns} = {rolls}.",
            "The grid has {n} rows of {columns}: {n} × {columns} = {rolls}.",
            rows,
            columns=columns,
            rolls=rows * columns,
        ),
    )


def total(luck: Random) -> Number:
    goal = luck.choice([3, 4, 5, 6, 7, 8, 10, 11])
    rolls, totals = rolls_where(lambda a, b: a + b == goal), D6.total(2)
    unordered = sum(a <= b for a, b in rolls)
    return Number(
        tr("You roll two ordinary dice. What is the chance that they add up to {goal}?", goal=goal),
        totals[goal],
        pictures=[Grid()],
        mistakes=[
            Mistake(
                EQUAL,
                Fraction(1, len(totals)),
                tr(
                    "There are {totals} totals, but some have more squares than others.",
                    totals=len(totals),
                ),
            ),
            Mistake(
                "order-ignored",
                Fraction(unordered, SIDES**2),
                tr("You have missed some rolls. What if the dice swap numbers?"),
            ),
            Mistake(
                "order-ignored-in-all-the-rolls",
                Fraction(unordered, len(rolls_where(lambda a, b: a <= b))),
                tr("You counted each roll and its mirror twin as one. They are two squares."),
            ),
        ],
        hints=[
            tr("Go down the rows. Which squares make {goal}?", goal=goal),
            tr("Put that over all the squares."),
        ],
        solution=tr(
            "The rolls are {named}. That is {ways} of {rolls}, so the chance is {ways}/{rolls}.",
            named=joined(map(named, rolls)),
            ways=len(rolls),
            rolls=SIDES**2,
        ),
    )


def at_least_one(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10, 12])
    highest = Die(sides).highest(2)
    ways, rolls = highest.ways[sides], highest.total_ways
    return Number(
        tr(
            "Two fair dice each have the faces 1 to {sides}. You roll both. "
            "What is the chance of at least one {sides}?",
            sides=sides,
        ),
        highest[sides],
        mistakes=[
            Mistake(
                OVERLAP,
                Fraction(2, sides),
                tr(
                    "Adding the two chances counts {sides}-{sides} twice. It is only one roll.",
                    sides=sides,
                ),
            ),
            Mistake(
                "left-out-the-double",
                Fraction(ways - 1, rolls),
                tr("At least one means one or more, so {sides}-{sides} counts too.", sides=sides),
            ),
            Mistake(
                "one-die-left-out",
                Fraction(1, sides),
                tr("Either die can show the {sides}.", sides=sides),
            ),
        ],
        hints=[
            tr(
                "Sketch a grid, {sides} by {sides}. Shade the last row and the last column.",
                sides=sides,
            ),
            tr("Count the corner only once."),
        ],
        solution=trn(
            "A row and a column share a corner: {sides} + {sides} − 1 = {n} square. "
            "There are {rolls} in all, so the chance is {n}/{rolls}.",
            "A row and a column share a corner: {sides} + {sides} − 1 = {n} squares. "
            "There are {rolls} in all, so the chance is {n}/{rolls}.",
            ways,
            sides=sides,
            rolls=rolls,
        ),
    )


def _highest(die: Die, dice: int, top: int, text: str) -> Number:
    sides, highest = len(die.faces), die.highest(dice)
    ways, rolls = highest.ways[top], highest.total_ways
    all_rolls, below = times([sides] * dice), top - 1
    return Number(
        sentences(text, tr("What is the chance that the highest number rolled is {top}?", top=top)),
        highest[top],
        pictures=[Grid(die.faces, die.faces)] if dice == 2 else [],
        mistakes=[
            Mistake(
                EQUAL,
                Fraction(1, sides),
                tr("The highest die is not equally likely to be each number. Count the rolls."),
            ),
            Mistake(
                "counted-the-rolls-inside-too",
                highest.chance(lambda face: face <= top),
                tr(
                    "That is the chance of no die above {top}. Some of those rolls have no {top}.",
                    top=top,
                ),
            ),
            Mistake(
                OVERLAP,
                Fraction(dice * top ** (dice - 1), rolls),
                tr("A roll with more than one {top} got counted more than once.", top=top),
            ),
        ],
        hints=[
            tr("How many rolls have no die above {top}?", top=top),
            tr(
                "Take away the rolls with no die above {below}. Divide by all {all_rolls} rolls.",
                below=below,
                all_rolls=all_rolls,
            ),
        ],
        solution=trn(
            "{product} = {n} roll has no die above {top}. Take away the {inside} with no die above "
            "{below}. That leaves {ways} of {rolls}, so the chance is {chance}.",
            "{product} = {n} rolls have no die above {top}. Take away the {inside} with no die "
            "above {below}. That leaves {ways} of {rolls}, so the chance is {chance}.",
            top**dice,
            product=times([top] * dice),
            top=top,
            inside=below**dice,
            below=below,
            ways=ways,
            rolls=rolls,
            chance=figures(f"{ways}/{rolls}"),
        ),
    )


def highest_of_two(luck: Random, sizes: Sequence[int] = (4, 5, 6)) -> Number:
    sides = luck.choice(sizes)
    text = tr("You roll two fair dice, each with the faces 1 to {sides}.", sides=sides)
    return _highest(Die(sides), 2, luck.randint(3, sides), text)


def highest_of_three(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10])
    text = tr("You roll three fair dice, each with the faces 1 to {sides}.", sides=sides)
    return _highest(Die(sides), DICE, luck.randint(2, min(sides, 5)), text)


def none_of_three(luck: Random) -> Number:
    sides = luck.choice([4, 5, 8, 10])
    face = luck.randint(1, sides - 1)
    misses, rolls = (sides - 1) ** DICE, sides**DICE
    # Every face is as likely as the top one, and at least one of those is the highest die.
    chance = Die(sides).highest(DICE)[sides]
    return Number(
        tr(
            "You roll three fair dice, each with the faces 1 to {sides}. "
            "What is the chance of at least one {face}?",
            sides=sides,
            face=face,
        ),
        chance,
        mistakes=[
            Mistake(
                OVERLAP,
                Fraction(DICE, sides),
                tr("That is Sam’s slip. It counts a roll with two {face}s twice.", face=face),
            ),
            Mistake(
                "found-the-opposite",
                1 - chance,
                tr("That is the chance of no {face} at all.", face=face),
            ),
            Mistake(
                "needed-every-die",
                Fraction(1, rolls),
                tr("That is for three {face}s. One is enough.", face=face),
            ),
        ],
        hints=[
            sentences(
                tr("Count the rolls with no {face}.", face=face),
                trn("Each die has {n} way to miss.", "Each die has {n} ways to miss.", sides - 1),
            ),
            trn("Take those away from {n} roll.", "Take those away from all {n} rolls.", rolls),
        ],
        solution=trn(
            "Each die has {n} way to miss, so {misses} rolls have no {face}. "
            "That leaves {rolls} − {misses} = {hits}. The chance is {chance}.",
            "Each die has {n} ways to miss, so {misses} rolls have no {face}. "
            "That leaves {rolls} − {misses} = {hits}. The chance is {chance}.",
            sides - 1,
            misses=misses,
            face=face,
            rolls=rolls,
            hits=rolls - misses,
            chance=figures(f"{rolls - misses}/{rolls}"),
        ),
    )
