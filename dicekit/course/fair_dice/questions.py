"""Lesson 7's questions."""

from fractions import Fraction
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.fair_dice.weather import WEATHER, weather_row
from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import COLOURS, NAMES
from dicekit.language import joined
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Sheet, Tallies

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
WORDS = ("BANANA", "PEPPER", "COFFEE", "ALABAMA", "CANADA", "REFEREE", "BALLOON")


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
        f"Mia rolled a die {total} times. What is the relative frequency of a {face}? "
        "Give a fraction, a decimal or a percentage.",
        Fraction(seen, total),
        pictures=[Tallies({f"Face {one}": rolls.count(one) for one in D6.faces})],
        mistakes=[
            Mistake("gave-the-count", seen, "That is the count. Out of how many rolls?"),
            Mistake(
                "gave-the-chance-not-the-share",
                D6.distribution[face],
                "That is what a fair die should do. Use what really happened to Mia.",
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(seen, total - seen),
                "Divide by all of the rolls, not just the other ones.",
            ),
        ],
        hints=[f"Count the marks for face {face}.", "Put that count over the number of rolls."],
        solution=f"Face {face} came up in {seen} of the {total} rolls. "
        f"Its relative frequency is {seen}/{total}, or {percent_text(Fraction(seen, total))}.",
    )


def fair_chance(luck: Random) -> Number:
    sides = luck.choice([8, 10, 12, 20])
    bar = luck.randint(sides - 6, sides - 2)
    chance = Die(sides).distribution.chance(lambda face: face > bar)
    wins = range(bar + 1, sides + 1)
    return Number(
        f"A fair die has {sides} faces, numbered 1 to {sides}. "
        f"What is the theoretical probability of rolling more than {bar}?",
        chance,
        mistakes=[
            Mistake("counted-one-face", Fraction(1, sides), f"More than one face is above {bar}."),
            Mistake(
                "counted-the-boundary",
                chance + Fraction(1, sides),
                f"A roll of {bar} is not more than {bar}.",
            ),
            Mistake("found-the-opposite", 1 - chance, f"That is the chance of {bar} or less."),
        ],
        hints=[f"List the faces that are more than {bar}.", "How many, out of all the faces?"],
        solution=f"You want {joined(wins, 'or')}. That is {len(wins)} of {sides} equally "
        f"likely outcomes, so the probability is {len(wins)}/{sides}.",
    )


def painted(luck: Random) -> tuple[Die, str]:
    """A new weather die with every kind of weather on it, and one kind to ask about."""
    kinds = WEATHER.different_faces
    faces = [*kinds, *luck.choices(kinds, k=luck.choice([6, 8, 10]) - len(kinds))]
    return Die(sorted(faces)), luck.choice(kinds)


def faces_of(die: Die) -> DiceRow:
    return weather_row(die.faces)


def painted_die(luck: Random) -> Number:
    die, kind = painted(luck)
    ways, sides, kinds = die.faces.count(kind), len(die.faces), len(die.different_faces)
    return Number(
        f"Here are all {sides} faces of a new weather die. Each face is equally likely. "
        f"What is the chance of {kind} weather?",
        die.distribution[kind],
        pictures=[faces_of(die)],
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


def _colours(luck: Random, parts: int) -> dict[str, int]:
    """How many of the equal parts of a spinner, or of the counters in a bag, have each colour."""
    colours = [colour.lower() for colour in luck.sample(COLOURS, 3)]
    return dict(zip(colours, in_parts(luck, parts, len(colours)), strict=True))


def _expected(luck: Random, story: str, part: str, tries: str, parts: int) -> Number:
    """`story` has places for the number of parts and the number of tries."""
    colours = _colours(luck, parts)
    colour, ways = luck.choice([*colours.items()])
    each = len(colours) * luck.choice([5, 10, 20])
    times = parts * each
    return Number(
        f"{story.format(parts, times)} How many {tries} do you expect to be {colour}?",
        ways * each,
        pictures=[Sheet(["Colour", f"{part.capitalize()}s"], [*colours.items()])],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                times // len(colours),
                f"You gave each colour the same share. Count the {part}s.",
            ),
            Mistake("counted-one-face", each, f"That is for one {part}. How many are {colour}?"),
        ],
        hints=[f"What is the probability of {colour}?", f"Multiply that by {times}."],
        solution=f"The probability of {colour} is {ways}/{parts}. So expect {ways}/{parts} × "
        f"{times} = {ways * each}. The real count will wobble around that.",
    )


def bag(luck: Random) -> Number:
    story = "A bag has {} counters. You pick one without looking, and put it back, {} times."
    return _expected(luck, story, "counter", "picks", luck.choice([8, 10, 12]))


def spinner(luck: Random) -> Number:
    story = "A spinner has {} equal sections. You spin it {} times."
    return _expected(luck, story, "section", "spins", luck.choice([8, 10]))


def hidden_spinner(luck: Random) -> Number:
    parts, spins = luck.choice([6, 8, 10]), 1_000
    colours = _colours(luck, parts)
    colour, ways = luck.choice([*colours.items()])
    results = luck.choices([*colours], [*colours.values()], k=spins)
    seen = Fraction(results.count(colour), spins)
    redraw_unless(abs(seen * parts - ways) <= Fraction(1, 4))
    return Number(
        f"A hidden spinner has {parts} equal sections. It was spun {spins:,} times. "
        f"How many of its sections do you think are {colour}?",
        ways,
        pictures=[Sheet(["Colour", "Spins"], [[one, results.count(one)] for one in colours])],
        mistakes=[
            Mistake("gave-the-count", seen * spins, "That counts spins. How many sections?"),
            Mistake("found-the-opposite", parts - ways, "That many have the other colours."),
        ],
        hints=[
            f"What is the relative frequency of {colour}?",
            f"Find that share of the {parts} sections.",
        ],
        solution=f"The relative frequency is {percent_text(seen)}. That share of {parts} sections "
        f"is about {decimal_text(seen * parts, 1)}, and the nearest whole number is {ways}.",
    )


def cards(luck: Random) -> Number:
    word = luck.choice(WORDS)
    letter = luck.choice(word)
    ways, letters = word.count(letter), len(set(word))
    return Number(
        f"These {len(word)} cards are shuffled, and you take one without looking. "
        f"What is the probability that it shows the letter {letter}?",
        Fraction(ways, len(word)),
        pictures=[DiceRow([*word])],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                Fraction(1, letters),
                f"There are {letters} different letters, but some are on more cards than others.",
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(ways, len(word) - ways),
                "Divide by all of the cards, not just the other ones.",
            ),
        ],
        solution=f"Each card is equally likely. {letter} is on {ways} of the {len(word)} cards, "
        f"so the probability is {ways}/{len(word)}.",
    )


def coins(luck: Random) -> Choice:
    few, many, plain = luck.sample(NAMES, 3)
    flips = {few: luck.choice([4, 5]), many: luck.choice([200, 300, 400]), plain: 1_000}
    heads = {
        few: flips[few] - 1,
        many: flips[many] * 7 // 10,
        plain: flips[plain] // 2 + luck.randint(2, 12),
    }
    results = (
        f"{name} gets {heads[name]} heads in {flips[name]:,} flips "
        f"({percent_text(Fraction(heads[name], flips[name]), 0)}).\n"
        for name in sorted(flips)
    )
    return Choice(
        f"{''.join(results)}Who has the strongest evidence that their coin is biased?",
        many,
        sorted(flips),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                "That is the biggest share. But could luck do that in so few flips?",
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                "That is the most heads, but the most flips too. Look at the share.",
            ),
        ],
        solution=f"A fair coin gives about {flips[many] // 2} heads in {flips[many]} flips, so "
        f"{many}’s {heads[many]} is too many for luck. {few} has too few flips to tell. "
        f"{plain}’s share is close to a half.",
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
        "Three dice were tested. "
        "Pick the one with the strongest evidence that it is biased towards six.",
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
