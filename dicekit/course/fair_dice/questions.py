"""Lesson 7's questions."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit import Die
from dicekit.boston.turns import D6
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course.fair_dice.weather import WEATHER, named, weather_row
from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.language import figures, in_english, joined, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Sheet, Tallies

SCALE = {
    "impossible": tr("Impossible"),
    "unlikely": tr("Unlikely"),
    "even-chance": tr("Even chance"),
    "likely": tr("Likely"),
    "certain": tr("Certain"),
}
IN_A_SENTENCE = {
    "impossible": tr("impossible", context="on the scale"),
    "unlikely": tr("unlikely", context="on the scale"),
    "even-chance": tr("even chance", context="on the scale"),
    "likely": tr("likely", context="on the scale"),
    "certain": tr("certain", context="on the scale"),
}
MEANINGS = {
    "impossible": tr("Impossible means that no face does it. Check each face."),
    "unlikely": tr("Unlikely means that some faces do it, but fewer than half. Count them."),
    "even-chance": tr("Even means that exactly half the faces do it. Count them."),
    "likely": tr("Likely means that more than half the faces do it, but not all. Count them."),
    "certain": tr("Certain means that every face does it. Check each face."),
}
EITHER_WAY = tr("It can happen or not, but that does not make it even. Count the faces.")
WORDS = ("BANANA", "PEPPER", "COFFEE", "ALABAMA", "CANADA", "REFEREE", "BALLOON")
COLOURS = (tr("red"), tr("blue"), tr("green"), tr("yellow"))
DICE_NAMES = (tr("Amber"), tr("Jade"), tr("Pearl"), tr("Ruby"), tr("Slate"))


def scale(luck: Random) -> Choice:
    bar = luck.randint(1, 7)
    chance = D6.distribution.chance(lambda face: face < bar)
    half = Fraction(1, 2)
    word = list(SCALE)[(chance > 0) + (chance >= half) + (chance > half) + (chance == 1)]
    replies = MEANINGS | {"even-chance": EITHER_WAY} if 0 < chance < 1 else MEANINGS
    not_the_bar = tr("Do not count {bar} itself.", bar=bar) if bar in D6.faces else ""
    return Choice(
        tr("You roll an ordinary die. How likely is a number less than {bar}?", bar=bar),
        word,
        SCALE,
        pictures=[DiceRow(D6.faces)],
        mistakes=[
            Mistake(f"called-it-{other}", other, reply)
            for other, reply in replies.items()
            if other != word
        ],
        hints=[sentences(tr("Count the faces that are less than {bar}.", bar=bar), not_the_bar)],
        solution=tr(
            "The die has {sides} faces. Those less than {bar} make up {ways} of them. "
            "The chance is {chance}: {word}.",
            sides=len(D6.faces),
            bar=bar,
            ways=chance * len(D6.faces),
            chance=chance,
            word=IN_A_SENTENCE[word],
        ),
    )


def share(luck: Random) -> Number:
    rolls = luck.choices(D6.faces, k=luck.choice([20, 25, 40]))
    face = luck.choice(rolls)
    seen, total = rolls.count(face), len(rolls)
    return Number(
        trn(
            "Mia rolled a die {n} time. What is the relative frequency of a {face}? "
            "Give a fraction, a decimal or a percentage.",
            "Mia rolled a die {n} times. What is the relative frequency of a {face}? "
            "Give a fraction, a decimal or a percentage.",
            total,
            face=face,
        ),
        Fraction(seen, total),
        pictures=[Tallies({tr("Face {face}", face=one): rolls.count(one) for one in D6.faces})],
        mistakes=[
            Mistake("gave-the-count", seen, tr("That is the count. Out of how many rolls?")),
            Mistake(
                "gave-the-chance-not-the-share",
                D6.distribution[face],
                tr("That is what a fair die should do. Use what really happened to Mia."),
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(seen, total - seen),
                tr("Divide by all of the rolls, not just the other ones."),
            ),
        ],
        hints=[
            tr("Count the marks for face {face}.", face=face),
            tr("Put that count over the number of rolls."),
        ],
        solution=trn(
            "Face {face} came up in {seen} of the {n} roll. "
            "Its relative frequency is {seen}/{n}, or {share}.",
            "Face {face} came up in {seen} of the {n} rolls. "
            "Its relative frequency is {seen}/{n}, or {share}.",
            total,
            face=face,
            seen=seen,
            share=percent_text(Fraction(seen, total)),
        ),
    )


def fair_chance(luck: Random) -> Number:
    sides = luck.choice([8, 10, 12, 20])
    bar = luck.randint(sides - 6, sides - 2)
    chance = Die(sides).distribution.chance(lambda face: face > bar)
    wins = range(bar + 1, sides + 1)
    return Number(
        trn(
            "A fair die has {n} face, numbered 1 to {n}. "
            "What is the theoretical probability of rolling more than {bar}?",
            "A fair die has {n} faces, numbered 1 to {n}. "
            "What is the theoretical probability of rolling more than {bar}?",
            sides,
            bar=bar,
        ),
        chance,
        mistakes=[
            Mistake(
                "counted-one-face",
                Fraction(1, sides),
                tr("More than one face is above {bar}.", bar=bar),
            ),
            Mistake(
                "counted-the-boundary",
                chance + Fraction(1, sides),
                tr("A roll of {bar} is not more than {bar}.", bar=bar),
            ),
            Mistake(
                "found-the-opposite",
                1 - chance,
                tr("That is the chance of {bar} or less.", bar=bar),
            ),
        ],
        hints=[
            tr("List the faces that are more than {bar}.", bar=bar),
            tr("How many, out of all the faces?"),
        ],
        solution=trn(
            "You want {faces}. That is {ways} of {n} outcome, so the probability is {ways}/{n}.",
            "You want {faces}. That is {ways} of {n} equally likely outcomes, "
            "so the probability is {ways}/{n}.",
            sides,
            faces=joined(wins, "or"),
            ways=len(wins),
        ),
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
    weather = named(kind)
    return Number(
        trn(
            "Here is the {n} face of a new weather die. Each face is equally likely. "
            "What is the chance of {weather} weather?",
            "Here are all {n} faces of a new weather die. Each face is equally likely. "
            "What is the chance of {weather} weather?",
            sides,
            weather=weather,
        ),
        die.distribution[kind],
        pictures=[faces_of(die)],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                Fraction(1, kinds),
                tr(
                    "There are {kinds} kinds of weather, "
                    "but do they have the same number of faces?",
                    kinds=kinds,
                ),
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(ways, sides - ways),
                tr("Divide by all of the faces, not just the other ones."),
            ),
        ],
        hints=[
            tr("Count the faces that show {weather} weather.", weather=weather),
            tr("Put that over the number of faces."),
        ],
        solution=tr(
            "Count faces, not kinds of weather. You can see {weather} weather on {ways} of the "
            "{sides} faces, so the chance is {ways}/{sides}.",
            weather=weather,
            ways=ways,
            sides=sides,
        ),
    )


def _colours(luck: Random, parts: int) -> dict[str, int]:
    """How many of the equal parts of a spinner, or of the counters in a bag, have each colour."""
    colours = luck.sample(COLOURS, 3)
    return dict(zip(colours, in_parts(luck, parts, len(colours)), strict=True))


class _Story(NamedTuple):
    """The words in which a bag and a spinner differ."""

    text: str
    heading: str
    count_the_parts: str
    just_one_part: str


def _bag_story(counters: int, picks: int, colour: str) -> _Story:
    return _Story(
        sentences(
            trn("A bag has {n} counter.", "A bag has {n} counters.", counters),
            trn(
                "You pick one without looking, and put it back, {n} time.",
                "You pick one without looking, and put it back, {n} times.",
                picks,
            ),
            tr("How many picks do you expect to be {colour}?", colour=colour),
        ),
        tr("Counters"),
        tr("You gave each colour the same share. Count the counters."),
        tr("That is for one counter. How many are {colour}?", colour=colour),
    )


def _spinner_story(sections: int, spins: int, colour: str) -> _Story:
    return _Story(
        sentences(
            trn("A spinner has {n} section.", "A spinner has {n} equal sections.", sections),
            trn("You spin it {n} time.", "You spin it {n} times.", spins),
            tr("How many spins do you expect to be {colour}?", colour=colour),
        ),
        tr("Sections"),
        tr("You gave each colour the same share. Count the sections."),
        tr("That is for one section. How many are {colour}?", colour=colour),
    )


def _expected(luck: Random, tell: Callable[[int, int, str], _Story], parts: int) -> Number:
    colours = _colours(luck, parts)
    colour, ways = luck.choice([*colours.items()])
    each = len(colours) * luck.choice([5, 10, 20])
    times, answer = parts * each, ways * each
    story = tell(parts, times, colour)
    return Number(
        story.text,
        answer,
        pictures=[Sheet([tr("Colour"), story.heading], [*colours.items()])],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely", times // len(colours), story.count_the_parts
            ),
            Mistake("counted-one-face", each, story.just_one_part),
        ],
        hints=[
            tr("What is the probability of {colour}?", colour=colour),
            tr("Multiply that by {times}.", times=times),
        ],
        solution=tr(
            "The probability of {colour} is {ways}/{parts}. So expect {ways}/{parts} × {times} = "
            "{answer}. The real count will wobble around that.",
            colour=colour,
            ways=ways,
            parts=parts,
            times=times,
            answer=answer,
        ),
    )


def bag(luck: Random) -> Number:
    return _expected(luck, _bag_story, luck.choice([8, 10, 12]))


def spinner(luck: Random) -> Number:
    return _expected(luck, _spinner_story, luck.choice([8, 10]))


def hidden_spinner(luck: Random) -> Number:
    parts, spins = luck.choice([6, 8, 10]), 1_000
    colours = _colours(luck, parts)
    colour, ways = luck.choice([*colours.items()])
    results = luck.choices([*colours], [*colours.values()], k=spins)
    seen = Fraction(results.count(colour), spins)
    redraw_unless(abs(seen * parts - ways) <= Fraction(1, 4))
    return Number(
        trn(
            "A hidden spinner has {n} section. It was spun {spins} times. "
            "How many of its sections do you think are {colour}?",
            "A hidden spinner has {n} equal sections. It was spun {spins} times. "
            "How many of its sections do you think are {colour}?",
            parts,
            spins=spins,
            colour=colour,
        ),
        ways,
        pictures=[
            Sheet([tr("Colour"), tr("Spins")], [[one, results.count(one)] for one in colours])
        ],
        mistakes=[
            Mistake("gave-the-count", seen * spins, tr("That counts spins. How many sections?")),
            Mistake("found-the-opposite", parts - ways, tr("That many have the other colours.")),
        ],
        hints=[
            tr("What is the relative frequency of {colour}?", colour=colour),
            trn(
                "Find that share of the {n} section.", "Find that share of the {n} sections.", parts
            ),
        ],
        solution=trn(
            "The relative frequency is {share}. That share of {n} section is about {estimate}, "
            "and the nearest whole number is {ways}.",
            "The relative frequency is {share}. That share of {n} sections is about {estimate}, "
            "and the nearest whole number is {ways}.",
            parts,
            share=percent_text(seen),
            estimate=decimal_text(seen * parts, 1),
            ways=ways,
        ),
    )


def cards(luck: Random) -> Number:
    word = luck.choice(WORDS)
    letter = luck.choice(word)
    ways, letters = word.count(letter), len(set(word))
    return Number(
        trn(
            "This {n} card is shuffled, and you take one without looking. "
            "What is the probability that it shows the letter {letter}?",
            "These {n} cards are shuffled, and you take one without looking. "
            "What is the probability that it shows the letter {letter}?",
            len(word),
            letter=letter,
        ),
        Fraction(ways, len(word)),
        pictures=[DiceRow([*word])],
        mistakes=[
            Mistake(
                "outcomes-taken-as-equally-likely",
                Fraction(1, letters),
                trn(
                    "There is {n} different letter, but some are on more cards than others.",
                    "There are {n} different letters, but some are on more cards than others.",
                    letters,
                ),
            ),
            Mistake(
                "compared-with-the-rest",
                Fraction(ways, len(word) - ways),
                tr("Divide by all of the cards, not just the other ones."),
            ),
        ],
        solution=trn(
            "Each card is equally likely. {letter} is on {ways} of the {n} card, "
            "so the probability is {ways}/{n}.",
            "Each card is equally likely. {letter} is on {ways} of the {n} cards, "
            "so the probability is {ways}/{n}.",
            len(word),
            letter=letter,
            ways=ways,
        ),
    )


def coins(luck: Random) -> Choice:
    few, many, plain = luck.sample(NAMES, 3)
    flips = {few: luck.choice([4, 5]), many: luck.choice([200, 300, 400]), plain: 1_000}
    heads = {
        few: flips[few] - 1,
        many: flips[many] * 7 // 10,
        plain: flips[plain] // 2 + luck.randint(2, 12),
    }
    first, second, third = (
        trn(
            "{name} gets {heads} heads in {n} flip ({share}).",
            "{name} gets {heads} heads in {n} flips ({share}).",
            flips[name],
            name=name,
            heads=heads[name],
            share=percent_text(Fraction(heads[name], flips[name]), 0),
        )
        for name in sorted(flips, key=in_english)
    )
    return Choice(
        tr(
            "{first}\n{second}\n{third}\nWho has the strongest evidence that their coin is biased?",
            first=first,
            second=second,
            third=third,
        ),
        many,
        sorted(flips, key=in_english),
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                tr("That is the biggest share. But could luck do that in so few flips?"),
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                tr("That is the most heads, but the most flips too. Look at the share."),
            ),
        ],
        solution=tr(
            "A fair coin gives about {half} heads in {flips} flips, "
            "so {many}’s {heads} is too many for luck. {few} has too few flips to tell. "
            "{plain}’s share is close to a half.",
            half=flips[many] // 2,
            flips=flips[many],
            many=many,
            heads=heads[many],
            few=few,
            plain=plain,
        ),
    )


def evidence(luck: Random) -> Tap:
    few, many, plain = luck.sample(DICE_NAMES, 3)
    rolls = {few: 6, many: luck.choice([600, 900, 1_200]), plain: luck.choice([2_400, 3_000])}
    due = {name: int(n * D6.distribution[6]) for name, n in rolls.items()}
    sixes = {
        few: due[few] + 1,
        many: due[many] * 3 // 2 + luck.randint(0, 9),
        plain: due[plain] + luck.randint(1, 12),
    }
    rows = [
        [
            name,
            figures(rolls[name]),
            sixes[name],
            percent_text(Fraction(sixes[name], rolls[name]), 0),
        ]
        for name in sorted(rolls, key=in_english)
    ]
    return Tap(
        tr(
            "Three dice were tested. Pick the one with the strongest evidence that it is biased "
            "towards six."
        ),
        [many],
        pictures=[Sheet([tr("Die"), tr("Rolls"), tr("Sixes"), tr("Share")], rows)],
        mistakes=[
            Mistake(
                "trusted-a-small-sample",
                few,
                tr("It has the biggest share. But could luck do that in so few rolls?"),
            ),
            Mistake(
                "used-the-count-not-the-share",
                plain,
                tr("It has the most sixes, but the most rolls too. Look at its share."),
            ),
        ],
        hints=[
            tr(
                "A fair die gives a six about {share} of the time.",
                share=percent_text(D6.distribution[6], 0),
            ),
            tr("Look for a share far from that, in a lot of rolls."),
        ],
        solution=tr(
            "{many} has {sixes} sixes where a fair die gives about {due}. "
            "That is too many for luck. {few} has just one six extra. {plain} has a normal share.",
            many=many,
            sixes=sixes[many],
            due=due[many],
            few=few,
            plain=plain,
        ),
    )
