"""The questions on counting paths, on their chances and on spread."""

from fractions import Fraction
from math import comb, factorial, perm, sqrt
from random import Random

from dicekit.chance.spelling import decimal_text
from dicekit.course.how_many_storms.storms import (
    WEATHER,
    counting_down,
    deviation,
    path_chance,
    path_working,
    raised,
    storms_in,
)
from dicekit.course.how_many_storms.words import equation, n_storms, n_times, n_turns, over
from dicekit.course.shared.making import distinct, redraw_unless
from dicekit.course.shared.words import times
from dicekit.language import figures, in_english, sentences, tr, trn
from dicekit.teaching import Mistake, Number

FACES = len(WEATHER.faces)
RAREST = Fraction(1, 50)  # a smaller chance is awkward to read off a calculator


def paths_question(storms: int, turns: int) -> Number:
    """It needs two storms or more."""
    named, swaps, paths = perm(turns, storms), factorial(storms), comb(turns, storms)
    top, bottom = (in_english(counting_down(first, storms)) for first in (turns, storms))
    slips = [
        Mistake(
            "counted-each-order",
            named,
            tr("That counts storms with names. It has each path {times}.", times=n_times(swaps)),
        ),
        Mistake(
            "divided-by-the-storms",
            Fraction(named, storms),
            tr(
                "Divide by the number of ways to put {storms} in order, not by {number}.",
                storms=n_storms(storms),
                number=storms,
            ),
        ),
        Mistake(
            "reused-a-turn",
            turns**storms,
            tr("That lets two storms share a turn, and counts their order too."),
        ),
        Mistake(
            "multiplied-turns-by-storms",
            turns * storms,
            tr(
                "That is {turns} × {storms}. Count the choices for each storm, one after another.",
                turns=turns,
                storms=storms,
            ),
        ),
    ]
    return Number(
        tr(
            "Each turn of a path is stormy or clear. How many paths have exactly {storms} in "
            "{turns}?",
            storms=n_storms(storms),
            turns=n_turns(turns),
        ),
        paths,
        mistakes=distinct(paths, slips),
        hints=[tr("Count the ways to place named storms. Divide by the ways to swap the names.")],
        solution=equation(f"C({turns}, {storms}) = ({top}) ÷ ({bottom})", paths),
    )


def how_many_paths(luck: Random) -> Number:
    return paths_question(luck.randint(3, 4), luck.randint(7, 12))


def all_different(luck: Random) -> Number:
    sides, turns = luck.choice([6, 8, 10]), luck.randint(3, 5)
    ways, rolls = perm(sides, turns), sides**turns
    chance, power = Fraction(ways, rolls), figures(f"{sides}{raised(turns)}")
    return Number(
        sentences(
            tr("A boat moves by a fair die with the faces 1 to {sides}.", sides=sides),
            _rolled_for(turns),
            trn(
                "What is the chance that the roll is different?",
                "What is the chance that all {n} rolls are different?",
                turns,
            ),
        ),
        chance,
        mistakes=[
            Mistake(
                "used-combinations",
                Fraction(comb(sides, turns), rolls),
                trn(
                    "The {n} way counts each order, so you must too. Use permutations.",
                    "All the {n} ways count each order, so you must too. Use permutations.",
                    rolls,
                ),
            ),
            Mistake(
                "compared-only-neighbours",
                Fraction(sides - 1, sides) ** (turns - 1),
                tr("A roll must differ from all the rolls before it, not just from one."),
            ),
            Mistake(
                "found-the-opposite", 1 - chance, tr("That is the chance that some roll repeats.")
            ),
            Mistake(
                "gave-the-count", ways, tr("That counts the ways. Divide by all the ways to roll.")
            ),
        ],
        hints=[
            trn(
                "The first roll has {n} choice. How many are left for the next?",
                "The first roll has {n} choices. How many are left for the next?",
                sides,
            ),
            tr("Multiply the choices. Divide by all {power} ways to roll.", power=power),
        ],
        solution=sentences(
            trn(
                "Order matters, so {product} = {n} way has no repeat.",
                "Order matters, so {product} = {n} ways have no repeat.",
                ways,
                product=counting_down(sides, turns),
            ),
            tr(
                "There are {power} = {rolls} in all. The chance is {chance}.",
                power=power,
                rolls=rolls,
                chance=over(ways, rolls),
            ),
        ),
    )


def chance_mistakes(storms: int, turns: int, storm: Fraction) -> list[Mistake]:
    """The slips in finding the chance of exactly that many storms."""
    paths, one = comb(turns, storms), path_chance(storms, turns, storm)
    slips = [
        Mistake("counted-one-path", one, tr("That is the chance of one path. How many are there?")),
        Mistake(
            "paths-taken-as-equally-likely",
            Fraction(paths, 2**turns),
            tr("The paths are not equally likely, because storms are rarer than clear turns."),
        ),
        Mistake(
            "left-out-the-clear-turns",
            paths * storm**storms,
            tr(
                "Each clear turn has a chance too. Multiply by {chance} for each one.",
                chance=1 - storm,
            ),
        ),
        Mistake(
            "swapped-the-chances",
            paths * path_chance(storms, turns, 1 - storm),
            tr("The chances are swapped. A storm has chance {chance}.", chance=storm),
        ),
        Mistake(
            "counted-each-order",
            perm(turns, storms) * one,
            tr("That counts each path more than once. Storms have no names, so use combinations."),
        ),
    ]
    return distinct(paths * one, slips)


def _rolled_for(turns: int) -> str:
    return tr("You roll it once a turn for {turns}.", turns=n_turns(turns))


def _voyage(stormy: int, turns: int) -> str:
    return sentences(
        tr(
            "A weather die has a storm on {stormy} of its {faces} faces.",
            stormy=stormy,
            faces=FACES,
        ),
        _rolled_for(turns),
    )


def exactly(luck: Random) -> Number:
    stormy, turns, storms = luck.randint(1, 2), luck.randint(5, 9), luck.randint(2, 4)
    storm, paths = Fraction(stormy, FACES), comb(turns, storms)
    chance, one = storms_in(turns, storm)[storms], path_working(storms, turns, storm)
    redraw_unless(chance >= RAREST)
    return Number(
        sentences(
            _voyage(stormy, turns),
            tr("What is the chance of exactly {storms}?", storms=n_storms(storms)),
        ),
        chance,
        mistakes=chance_mistakes(storms, turns, storm),
        hints=[
            tr("One path has chance {chance}.", chance=one),
            tr("Multiply by the C({turns}, {storms}) paths.", turns=turns, storms=storms),
        ],
        solution=sentences(
            trn(
                "There is C({turns}, {storms}) = {n} path.",
                "There are C({turns}, {storms}) = {n} paths.",
                paths,
                turns=turns,
                storms=storms,
            ),
            tr(
                "The chance is {product}, or about {chance}.",
                product=times([paths, one]),
                chance=decimal_text(chance, 3),
            ),
        ),
    )


def spread(luck: Random) -> Number:
    stormy, turns = luck.randint(1, 2), FACES * luck.randint(5, 25)
    storm = Fraction(stormy, FACES)
    mean, answer = turns * storm, deviation(turns, storm)
    variance = mean * (1 - storm)
    return Number(
        sentences(
            _voyage(stormy, turns),
            tr(
                "What is the standard deviation of the number of storms? Give it to 2 decimal "
                "places."
            ),
        ),
        answer,
        mistakes=[
            Mistake(
                "gave-the-variance", variance, tr("That is the variance. Take its square root.")
            ),
            Mistake(
                "gave-the-mean", mean, tr("That is the mean. How far from it do voyages fall?")
            ),
            Mistake(
                "left-out-the-clear-turns",
                sqrt(mean),
                tr(
                    "Multiply by the chance of a clear turn, {chance}, before you take the root.",
                    chance=1 - storm,
                ),
            ),
            Mistake(
                "added-the-deviations",
                turns * deviation(1, storm),
                tr("Variances add, but standard deviations do not. Take the square root last."),
            ),
        ],
        hints=[
            tr("One turn has a variance of {product}.", product=times([storm, 1 - storm])),
            tr("Multiply by {turns}, and take the square root.", turns=turns),
        ],
        solution=tr(
            "The standard deviation is √({product}), which is {answer} to 2 decimal places. The "
            "mean is {mean}.",
            product=times([turns, storm, 1 - storm]),
            answer=decimal_text(answer, 2),
            mean=mean,
        ),
    )
