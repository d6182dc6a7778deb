"""Each is answered with one tap, so that nobody needs to read or type."""

from random import Random

from dicekit.boston.rules import TRADITIONAL, kept_die
from dicekit.boston.turns import DICE, FACES
from dicekit.chance.spelling import counted
from dicekit.course.pips.glance import SHAPES
from dicekit.course.shared.making import shuffled
from dicekit.course.shared.words import count_to
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow


def how_many(luck: Random) -> Choice:
    face = luck.choice(FACES[2:])
    slips = [
        Mistake("missed-a-pip", face - 1, "You may have missed a pip. Point to each one."),
        Mistake("counted-a-pip-twice", face + 1, "Did you count a pip twice? Go slow."),
    ]
    return Choice(
        "How many pips?",
        face,
        FACES,
        pictures=[DiceRow([face])],
        mistakes=[slip for slip in slips if slip.value in FACES],
        hints=["Point to each pip. Count as you go.", "The last number you say tells how many."],
        solution=f"Count: {count_to(face)}. There are {counted(face, 'pip')}.",
    )


def find_face(luck: Random) -> Tap:
    face = luck.choice(FACES[1:-1])
    dice = shuffled(luck, face - 1, face, face + 1)
    return Tap(
        f"Pick the die with {counted(face, 'pip')}.",
        [dice.index(face)],
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake("one-pip-too-few", dice.index(face - 1), "That die needs one more pip."),
            Mistake("one-pip-too-many", dice.index(face + 1), "That die has one pip too many."),
        ],
        hints=[
            f"Count the pips on each die. Which die stops at {face}?",
            f"Here is how to spot {face} pips. {SHAPES[face]}",
        ],
        solution=f"Look for {face} pips. {SHAPES[face]}",
    )


def highest(luck: Random) -> Tap:
    dice = luck.sample(FACES, DICE)
    return Tap(
        "Pick the highest die.",
        [dice.index(kept_die(TRADITIONAL, dice))],
        pictures=[DiceRow(dice)],
        mistakes=[Mistake(name, dice.index(face), reply) for name, face, reply in _lower(dice)],
        hints=["The highest die has the most pips.", "Count the pips on each die."],
        solution=_why_highest(dice),
    )


def highest_number(luck: Random) -> Choice:
    dice = luck.sample(FACES, DICE)
    return Choice(
        f"Sam rolls {dice[0]}, {dice[1]} and {dice[2]}. Which is the highest?",
        kept_die(TRADITIONAL, dice),
        dice,
        mistakes=[Mistake(*slip) for slip in _lower(dice)],
        hints=[f"Count up from 1. Which do you get to last: {dice[0]}, {dice[1]} or {dice[2]}?"],
        solution=_why_highest(dice),
    )


def equal_dice(luck: Random) -> Choice:
    low, high = sorted(luck.sample(FACES[:-1], 2))
    dice = shuffled(luck, low, high, high)
    kept = kept_die(TRADITIONAL, dice)
    return Choice(
        "Keep the highest die. How many pips do you keep?",
        kept,
        shuffled(luck, low, kept, 2 * kept),
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake("kept-both-equal-dice", 2 * kept, "That is two dice. You keep just one."),
            Mistake("kept-the-odd-one-out", low, "That die has fewer pips. Keep the highest."),
        ],
        hints=["Two dice are the same. Keep just one.", "Count the pips on the die you keep."],
        solution=f"Two dice show {kept}. Keep just one. So you keep {counted(kept, 'pip')}.",
    )


def _lower(dice: list[int]) -> list[tuple[str, int, str]]:
    low, middle, _ = sorted(dice)
    return [
        ("picked-the-lowest", low, "That is the lowest. Look for the highest."),
        ("picked-the-middle-one", middle, "One of them is higher still."),
    ]


def _why_highest(dice: list[int]) -> str:
    low, middle, high = sorted(dice)
    return f"{high} is more than {middle}. It is more than {low} too. So {high} is the highest."
