"""Questions that lesson 7 no longer asks. Stored answers are shown against them.

Each must go on drawing the same numbers from the same seed.
"""

from fractions import Fraction
from random import Random

from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.fair_dice.questions import faces_of, painted
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import PoorQuestion


def expect(luck: Random) -> Number:
    die, kind = painted(luck)
    ways, sides, kinds = die.faces.count(kind), len(die.faces), len(die.different_faces)
    rolls = sides * kinds * luck.choice([10, 20, 30, 50])
    answer = rolls * die.distribution[kind]
    return Number(
        f"This weather die has {sides} equally likely faces. You roll it {rolls:,} times. "
        f"How many rolls do you expect to show {kind} weather? Work out the best estimate.",
        answer,
        pictures=[faces_of(die)],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                rolls // kinds,
                "You gave each kind of weather the same share. Count the faces.",
            ),
            Mistake("counted-one-face", rolls // sides, f"How many faces show {kind} weather?"),
        ],
        hints=[
            "How many rolls do you expect for each face?",
            f"Now count the faces that show {kind} weather.",
        ],
        solution=f"Each face should come about {rolls:,} ÷ {sides} = {rolls // sides} times. "
        f"So expect {ways} × {rolls // sides} = {answer}. The real count will wobble around that.",
    )


def hidden_faces(luck: Random) -> Number:
    die, kind = painted(luck)
    sides = len(die.faces)
    rolls = luck.choices(die.faces, k=1_000)
    seen, ways = Fraction(rolls.count(kind), len(rolls)), die.faces.count(kind)
    if abs(seen * sides - ways) > Fraction(1, 4):
        raise PoorQuestion("These rolls do not point clearly to the die that made them.")
    return Number(
        f"A hidden weather die has {sides} equally likely faces. It was rolled {len(rolls):,} "
        f"times. How many of its faces do you think show {kind} weather?",
        ways,
        pictures=[
            Sheet(["Weather", "Rolls"], [[one, rolls.count(one)] for one in die.different_faces])
        ],
        mistakes=[
            Mistake("gave-the-count", rolls.count(kind), "That counts rolls. How many faces?"),
            Mistake("found-the-opposite", sides - ways, "That many show other kinds of weather."),
        ],
        hints=[
            f"What share of the rolls showed {kind} weather?",
            f"Find that share of the {sides} faces.",
        ],
        solution=f"The share is {percent_text(seen)}. That share of {sides} faces is about "
        f"{decimal_text(seen * sides, 1)}, and the nearest whole number is {ways}.",
    )
