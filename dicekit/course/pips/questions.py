"""Each is answered with one tap, so that nobody needs to read or type."""

from random import Random

from dicekit.boston.rules import TRADITIONAL, kept_die
from dicekit.boston.turns import DICE, FACES
from dicekit.course.pips.glance import SHAPES
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.words import count_to
from dicekit.language import joined, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow


def how_many(luck: Random) -> Choice:
    face = luck.choice(FACES[2:])
    slips = [
        Mistake("missed-a-pip", face - 1, tr("You may have missed a pip. Point to each one.")),
        Mistake("counted-a-pip-twice", face + 1, tr("Did you count a pip twice? Go slow.")),
    ]
    return Choice(
        tr("How many pips?"),
        face,
        FACES,
        pictures=[DiceRow([face])],
        mistakes=[slip for slip in slips if slip.value in FACES],
        hints=[
            tr("Point to each pip. Count as you go."),
            tr("The last number you say tells how many."),
        ],
        solution=trn(
            "Count: {numbers}. There is {n} pip.",
            "Count: {numbers}. There are {n} pips.",
            face,
            numbers=count_to(face),
        ),
    )


def find_face(luck: Random) -> Tap:
    face = luck.choice(FACES[1:-1])
    dice = shuffled(luck, face - 1, face, face + 1)
    return Tap(
        trn("Pick the die with {n} pip.", "Pick the die with {n} pips.", face),
        [dice.index(face)],
        on_paper=trn("Circle the die with {n} pip.", "Circle the die with {n} pips.", face),
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake("one-pip-too-few", dice.index(face - 1), tr("That die needs one more pip.")),
            Mistake("one-pip-too-many", dice.index(face + 1), tr("That die has one pip too many.")),
        ],
        hints=[
            tr("Count the pips on each die. Which die stops at {face}?", face=face),
            sentences(
                trn("Here is how to spot {n} pip.", "Here is how to spot {n} pips.", face),
                SHAPES[face],
            ),
        ],
        solution=sentences(trn("Look for {n} pip.", "Look for {n} pips.", face), SHAPES[face]),
    )


def highest(luck: Random) -> Tap:
    dice = luck.sample(FACES, DICE)
    return Tap(
        tr("Pick the highest die."),
        [dice.index(kept_die(TRADITIONAL, dice))],
        on_paper=tr("Circle the highest die."),
        pictures=[DiceRow(dice)],
        mistakes=[Mistake(name, dice.index(face), reply) for name, face, reply in _lower(dice)],
        hints=[tr("The highest die has the most pips."), tr("Count the pips on each die.")],
        solution=_why_highest(dice),
    )


def highest_number(luck: Random) -> Choice:
    dice = luck.sample(FACES, DICE)
    return Choice(
        tr("Sam rolls {dice}. Which is the highest?", dice=joined(dice)),
        kept_die(TRADITIONAL, dice),
        dice,
        mistakes=[Mistake(*slip) for slip in _lower(dice)],
        hints=[tr("Count up from 1. Which do you get to last: {dice}?", dice=joined(dice, "or"))],
        solution=_why_highest(dice),
    )


def equal_dice(luck: Random) -> Choice:
    low, high = sorted(luck.sample(FACES[:-1], 2))
    dice = shuffled(luck, low, high, high)
    kept = kept_die(TRADITIONAL, dice)
    return Choice(
        tr("Keep the highest die. How many pips do you keep?"),
        kept,
        shuffled(luck, low, kept, 2 * kept),
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake("kept-both-equal-dice", 2 * kept, tr("That is two dice. You keep just one.")),
            Mistake("kept-the-odd-one-out", low, tr("That die has fewer pips. Keep the highest.")),
        ],
        hints=[
            tr("Two dice are the same. Keep just one."),
            tr("Count the pips on the die you keep."),
        ],
        solution=trn(
            "Two dice show {n}. Keep just one. So you keep {n} pip.",
            "Two dice show {n}. Keep just one. So you keep {n} pips.",
            kept,
        ),
    )


def _lower(dice: list[int]) -> list[tuple[str, int, str]]:
    low, middle, _ = sorted(dice)
    return [
        ("picked-the-lowest", low, tr("That is the lowest. Look for the highest.")),
        ("picked-the-middle-one", middle, tr("One of them is higher still.")),
    ]


def _why_highest(dice: list[int]) -> str:
    low, middle, high = sorted(dice)
    return tr(
        "{high} is more than {middle}. It is more than {low} too. So {high} is the highest.",
        high=high,
        middle=middle,
        low=low,
    )
