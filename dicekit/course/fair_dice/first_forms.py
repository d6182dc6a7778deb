"""Questions that lesson 7 no longer asks. Stored answers are shown against them.

Each must go on drawing the same numbers from the same seed.
"""

from fractions import Fraction
from random import Random

from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.fair_dice.questions import faces_of, painted
from dicekit.course.fair_dice.weather import named
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import PoorQuestion


def expect(luck: Random) -> Number:
    die, kind = painted(luck)
    ways, sides, kinds = die.faces.count(kind), len(die.faces), len(die.different_faces)
    rolls = sides * kinds * luck.choice([10, 20, 30, 50])
    answer, weather = rolls * die.distribution[kind], named(kind)
    return Number(
        sentences(
            trn(
                "This weather die has {n} face.",
                "This weather die has {n} equally likely faces.",
                sides,
            ),
            trn("You roll it {n} time.", "You roll it {n} times.", rolls),
            tr(
                "How many rolls do you expect to show {weather} weather? "
                "Work out the best estimate.",
                weather=weather,
            ),
        ),
        answer,
        pictures=[faces_of(die)],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                rolls // kinds,
                tr("You gave each kind of weather the same share. Count the faces."),
            ),
            Mistake(
                "counted-one-face",
                rolls // sides,
                tr("How many faces show {weather} weather?", weather=weather),
            ),
        ],
        hints=[
            tr("How many rolls do you expect for each face?"),
            tr("Now count the faces that show {weather} weather.", weather=weather),
        ],
        solution=tr(
            "Each face should come about {rolls} ÷ {sides} = {each} times. "
            "So expect {ways} × {each} = {answer}. The real count will wobble around that.",
            rolls=rolls,
            sides=sides,
            each=rolls // sides,
            ways=ways,
            answer=answer,
        ),
    )


def hidden_faces(luck: Random) -> Number:
    die, kind = painted(luck)
    sides = len(die.faces)
    rolls = luck.choices(die.faces, k=1_000)
    seen, ways = Fraction(rolls.count(kind), len(rolls)), die.faces.count(kind)
    if abs(seen * sides - ways) > Fraction(1, 4):
        raise PoorQuestion("These rolls do not point clearly to the die that made them.")
    weather = named(kind)
    return Number(
        trn(
            "A hidden weather die has {n} face. It was rolled {rolls} times. "
            "How many of its faces do you think show {weather} weather?",
            "A hidden weather die has {n} equally likely faces. It was rolled {rolls} times. "
            "How many of its faces do you think show {weather} weather?",
            sides,
            rolls=len(rolls),
            weather=weather,
        ),
        ways,
        pictures=[
            Sheet(
                [tr("Weather"), tr("Rolls")],
                [[named(one), rolls.count(one)] for one in die.different_faces],
            )
        ],
        mistakes=[
            Mistake("gave-the-count", rolls.count(kind), tr("That counts rolls. How many faces?")),
            Mistake(
                "found-the-opposite", sides - ways, tr("That many show other kinds of weather.")
            ),
        ],
        hints=[
            tr("What share of the rolls showed {weather} weather?", weather=weather),
            trn("Find that share of the {n} face.", "Find that share of the {n} faces.", sides),
        ],
        solution=trn(
            "The share is {share}. That share of {n} face is about {estimate}, "
            "and the nearest whole number is {ways}.",
            "The share is {share}. That share of {n} faces is about {estimate}, "
            "and the nearest whole number is {ways}.",
            sides,
            share=percent_text(seen),
            estimate=decimal_text(seen * sides, 1),
            ways=ways,
        ),
    )
