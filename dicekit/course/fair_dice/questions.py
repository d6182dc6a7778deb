"""Lesson 7's questions."""

from fractions import Fraction
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6
from dicekit.chance.checks import joined
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.fair_dice.lab import WEATHER
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Sheet, Tallies
from dicekit.teaching.questions import PoorQuestion

SCALE = {
    "impossible": "Impossible",
    "unlikely": "Unlikely",
    "even-chance": "Even chance",
    "likely": "Likely",
    "certain": "Certain",
}
MEANINGS = {
    "impossible": "Impossible means that no face does it. Check each face.",
    "unlikely": "Unlikely means that some faces do it, but fewer than half. Count them.",
    "even-chance": "Even means that exactly half the faces do it. Count them.",
    "likely": "Likely means that more than half the faces do it, but not all. Count them.",
    "certain": "Certain means that every face does it. Check each face.",
}
EITHER_WAY = "It can happen or not, but that does not make it even. Count the faces."


def scale(luck: Random) -> Choice:
    bar = luck.randint(1, 7)
    chance = D6.distribution.chance(lambda face: face < bar)
    half = Fraction(1, 2)
    word = list(SCALE)[(chance > 0) + (chance >= half) + (chance > half) + (chance == 1)]
    replies = MEANINGS | {"even-chance": EITHER_WAY} if 0 < chance < 1 else MEANINGS
    not_the_bar = f" Do not count {bar} itself." if bar in D6.faces else ""
    return Choice(
        f"You roll an ordinary die. How likely is a number less than {bar}?",
        word,
        SCALE,
        pictures=[DiceRow(D6.faces)],
        mistakes=[
            Mistake(f"called-it-{other}", other, reply)
            for other, reply in replies.items()
            if other != word
        ],
        hints=[f"Count the faces that are less than {bar}.{not_the_bar}"],
        solution=f"The die has {len(D6.faces)} faces. Those less than {bar} make up "
        f"{chance * len(D6.faces)} of them. The chance is {chance}: {SCALE[word].lower()}.",
    )


def share(luck: Random) -> Number:
    rolls = luck.choices(D6.faces, k=luck.choice([20, 25, 40]))
    face = luck.choice(rolls)
    seen, total = rolls.count(face), len(rolls)
    return Number(
        f"Mia rolled a die {total} times. What share of her rolls showed a {face}? "
        "Give a fraction, a decimal or a percentage.",
        Fraction(seen, total),
        pictures=[Tallies({f"Face {one}": rolls.count(one) for one in D6.faces})],
        mistakes=[
            Mistake("gave-the-count", seen, "That is the count. Out of how many rolls?"),
            Mistake(
                "gave-the-chance-not-the-share",
                D6.distribution[face],
                "That is the chance on a fair die. Use what really happened to Mia.",
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(seen, total - seen),
                "Divide by all of the rolls, not just the other ones.",
            ),
        ],
        hints=[f"Count the marks for face {face}.", "Put that count over the number of rolls."],
        solution=f"Face {face} came up in {seen} of the {total} rolls. "
        f"Its share is {seen}/{total}, or {percent_text(Fraction(seen, total))}.",
    )


def fair_chance(luck: Random) -> Number:
    sides = luck.choice([8, 10, 12, 20])
    bar = luck.randint(sides - 6, sides - 2)
    chance = Die(sides).distribution.chance(lambda face: face > bar)
    wins = range(bar + 1, sides + 1)
    return Number(
        f"A fair die has {sides} faces, numbered 1 to {sides}. "
        f"What is the chance of rolling more than {bar}?",
        chance,
        mistakes=[
            Mistake("counted-one-face", Fraction(1, sides), "More than one face will do."),
            Mistake(
                "counted-the-boundary",
                chance + Fraction(1, sides),
                f"A roll of {bar} is not more than {bar}.",
            ),
            Mistake("found-the-opposite", 1 - chance, f"That is the chance of {bar} or less."),
        ],
        hints=[f"List the faces that are more than {bar}.", "How many, out of all the faces?"],
        solution=f"The faces {joined(wins)} will do. That is {len(wins)} of {sides} equally "
        f"likely faces, so the chance is {len(wins)}/{sides}.",
    )


def _painted(luck: Random) -> tuple[Die, str]:
    """A new weather die with every kind of weather on it, and one kind to ask about."""
    kinds = WEATHER.different_faces
    faces = [*kinds, *luck.choices(kinds, k=luck.choice([6, 8, 10]) - len(kinds))]
    return Die(sorted(faces)), luck.choice(kinds)


def _faces_of(die: Die) -> DiceRow:
    return DiceRow(die.faces, captions=die.faces)


def painted_die(luck: Random) -> Number:
    die, kind = _painted(luck)
    ways, sides, kinds = die.faces.count(kind), len(die.faces), len(die.different_faces)
    return Number(
        f"Here are all {sides} faces of a new weather die. Each face is equally likely. "
        f"What is the chance of {kind} weather?",
        die.distribution[kind],
        pictures=[_faces_of(die)],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                Fraction(1, kinds),
                f"There are {kinds} kinds of weather, but do they have the same number of faces?",
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(ways, sides - ways),
                "Divide by all of the faces, not just the other ones.",
            ),
        ],
        hints=[f"Count the faces that show {kind} weather.", "Put that over the number of faces."],
        solution=f"Count faces, not kinds of weather. {kind.capitalize()} weather is on {ways} "
        f"of the {sides}, so the chance is {ways}/{sides}.",
    )


def expect(luck: Random) -> Number:
    die, kind = _painted(luck)
    ways, sides, kinds = die.faces.count(kind), len(die.faces), len(die.different_faces)
    rolls = sides * kinds * luck.choice([10, 20, 30, 50])
    answer = rolls * die.distribution[kind]
    return Number(
        f"This weather die has {sides} equally likely faces. You roll it {rolls:,} times. "
        f"How many rolls do you expect to show {kind} weather? Work out the best estimate.",
        answer,
        pictures=[_faces_of(die)],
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
    die, kind = _painted(luck)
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


def evidence(luck: Random) -> Tap:
    few, many, plain = luck.sample(["Amber", "Jade", "Pearl", "Ruby", "Slate"], 3)
    rolls = {few: 6, many: luck.choice([600, 900, 1_200]), plain: luck.choice([2_400, 3_000])}
    due = {name: int(n * D6.distribution[6]) for name, n in rolls.items()}
    sixes = {
        few: due[few] + 1,
        many: due[many] * 3 // 2 + luck.randint(0, 9),
        plain: due[plain] + luck.randint(1, 12),
    }
    rows = [
        [name, f"{rolls[name]:,}", sixes[name], percent_text(Fraction(sixes[name], rolls[name]), 0)]
        for name in sorted(rolls)
    ]
    return Tap(
        "Three dice were tested. Pick the one with the strongest evidence that it favours six.",
        [many],
        pictures=[Sheet(["Die", "Rolls", "Sixes", "Share"], rows)],
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                "It has the biggest share. But could luck do that in so few rolls?",
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                "It has the most sixes, but the most rolls too. Look at its share.",
            ),
        ],
        hints=[
            f"A fair die gives a six about {percent_text(D6.distribution[6], 0)} of the time.",
            "Look for a share far from that, in a lot of rolls.",
        ],
        solution=f"{many} has {sixes[many]} sixes where a fair die gives about {due[many]}. "
        f"That is too many for luck. {few} has just one six extra. {plain} has a normal share.",
    )
