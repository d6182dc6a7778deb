"""The questions on counting paths, on their chances and on spread."""

from fractions import Fraction
from math import comb, factorial, perm, sqrt
from random import Random

from dicekit.chance.spelling import counted, decimal_text
from dicekit.course.how_many_storms.storms import (
    WEATHER,
    counting_down,
    deviation,
    path_chance,
    path_working,
    raised,
    storms_in,
)
from dicekit.course.shared.making import distinct, redraw_unless
from dicekit.teaching import Mistake, Number

FACES = len(WEATHER.faces)
RAREST = Fraction(1, 50)  # a smaller chance is awkward to read off a calculator


def paths_question(storms: int, turns: int) -> Number:
    """It needs two storms or more."""
    named, swaps, paths = perm(turns, storms), factorial(storms), comb(turns, storms)
    slips = [
        Mistake(
            "counted-each-order",
            named,
            f"That counts storms with names. It has each path {swaps} times.",
        ),
        Mistake(
            "divided-by-the-storms",
            Fraction(named, storms),
            f"Divide by the number of ways to put {storms} storms in order, not by {storms}.",
        ),
        Mistake(
            "reused-a-turn",
            turns**storms,
            "That lets two storms share a turn, and counts their order too.",
        ),
        Mistake(
            "multiplied-turns-by-storms",
            turns * storms,
            f"That is {turns} × {storms}. Count the choices for each storm, one after another.",
        ),
    ]
    return Number(
        f"Each turn of a path is stormy or clear. How many paths have exactly {storms} storms "
        f"in {turns} turns?",
        paths,
        mistakes=distinct(paths, slips),
        hints=["Count the ways to place named storms. Divide by the ways to swap the names."],
        solution=f"C({turns}, {storms}) = ({counting_down(turns, storms)}) ÷ "
        f"({counting_down(storms, storms)}) = {paths}.",
    )


def how_many_paths(luck: Random) -> Number:
    return paths_question(luck.randint(3, 4), luck.randint(7, 12))


def all_different(luck: Random) -> Number:
    sides, turns = luck.choice([6, 8, 10]), luck.randint(3, 5)
    ways, rolls = perm(sides, turns), sides**turns
    chance = Fraction(ways, rolls)
    return Number(
        f"A boat moves by a fair die with the faces 1 to {sides}. You roll it once a turn for "
        f"{turns} turns. What is the chance that all {turns} rolls are different?",
        chance,
        mistakes=[
            Mistake(
                "used-combinations",
                Fraction(comb(sides, turns), rolls),
                f"All the {rolls:,} ways count each order, so you must too. Use permutations.",
            ),
            Mistake(
                "compared-only-neighbours",
                Fraction(sides - 1, sides) ** (turns - 1),
                "A roll must differ from all the rolls before it, not just from one.",
            ),
            Mistake("found-the-opposite", 1 - chance, "That is the chance that some roll repeats."),
            Mistake(
                "gave-the-count", ways, "That counts the ways. Divide by all the ways to roll."
            ),
        ],
        hints=[
            f"The first roll has {sides} choices. How many are left for the next?",
            f"Multiply the choices. Divide by all {sides}{raised(turns)} ways to roll.",
        ],
        solution=f"Order matters, so {counting_down(sides, turns)} = {ways:,} ways have no repeat. "
        f"There are {sides}{raised(turns)} = {rolls:,} in all. The chance is {ways}/{rolls}.",
    )


def chance_mistakes(storms: int, turns: int, storm: Fraction) -> list[Mistake]:
    """The slips in finding the chance of exactly that many storms."""
    paths, one = comb(turns, storms), path_chance(storms, turns, storm)
    slips = [
        Mistake("counted-one-path", one, "That is the chance of one path. How many are there?"),
        Mistake(
            "paths-taken-as-equally-likely",
            Fraction(paths, 2**turns),
            "The paths are not equally likely, because storms are rarer than clear turns.",
        ),
        Mistake(
            "left-out-the-clear-turns",
            paths * storm**storms,
            f"Each clear turn has a chance too. Multiply by {1 - storm} for each one.",
        ),
        Mistake(
            "swapped-the-chances",
            paths * path_chance(storms, turns, 1 - storm),
            f"The chances are swapped. A storm has chance {storm}.",
        ),
        Mistake(
            "counted-each-order",
            perm(turns, storms) * one,
            "That counts each path more than once. Storms have no names, so use combinations.",
        ),
    ]
    return distinct(paths * one, slips)


def _voyage(stormy: int, turns: int) -> str:
    return (
        f"A weather die has a storm on {stormy} of its {FACES} faces. "
        f"You roll it once a turn for {counted(turns, 'turn')}."
    )


def exactly(luck: Random) -> Number:
    stormy, turns, storms = luck.randint(1, 2), luck.randint(5, 9), luck.randint(2, 4)
    storm, paths = Fraction(stormy, FACES), comb(turns, storms)
    chance, one = storms_in(turns, storm)[storms], path_working(storms, turns, storm)
    redraw_unless(chance >= RAREST)
    return Number(
        f"{_voyage(stormy, turns)} What is the chance of exactly {storms} storms?",
        chance,
        mistakes=chance_mistakes(storms, turns, storm),
        hints=[f"One path has chance {one}.", f"Multiply by the C({turns}, {storms}) paths."],
        solution=f"There are C({turns}, {storms}) = {paths} paths. "
        f"The chance is {paths} × {one}, or about {decimal_text(chance, 3)}.",
    )


def spread(luck: Random) -> Number:
    stormy, turns = luck.randint(1, 2), FACES * luck.randint(5, 25)
    storm = Fraction(stormy, FACES)
    mean, answer = turns * storm, deviation(turns, storm)
    variance = mean * (1 - storm)
    return Number(
        f"{_voyage(stormy, turns)} What is the standard deviation of the number of storms? "
        "Give it to 2 decimal places.",
        answer,
        mistakes=[
            Mistake("gave-the-variance", variance, "That is the variance. Take its square root."),
            Mistake("gave-the-mean", mean, "That is the mean. How far from it do voyages fall?"),
            Mistake(
                "left-out-the-clear-turns",
                sqrt(mean),
                f"Multiply by the chance of a clear turn, {1 - storm}, before you take the root.",
            ),
            Mistake(
                "added-the-deviations",
                turns * deviation(1, storm),
                "Variances add, but standard deviations do not. Take the square root last.",
            ),
        ],
        hints=[
            f"One turn has a variance of {storm} × {1 - storm}.",
            f"Multiply by {turns}, and take the square root.",
        ],
        solution=f"The standard deviation is √({turns} × {storm} × {1 - storm}), which is "
        f"{decimal_text(answer, 2)} to 2 decimal places. The mean is {mean}.",
    )
