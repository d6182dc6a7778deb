"""Lesson 15's questions."""

from fractions import Fraction
from itertools import product
from random import Random

from dicekit import Die
from dicekit.course.shared.making import distinct, in_any_order, redraw_unless
from dicekit.course.shared.words import times
from dicekit.language import joined
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet

EQUAL, ORDER = "outcomes-taken-as-equally-likely", "order-ignored"
DIGITS = 10
TRIPS = "ABCDEFGHIJ"  # letters, so that no name is taken for a digit
TRIALS = len(TRIPS)


def total(luck: Random) -> Number:
    white, blue = luck.choice([(3, 4), (3, 5), (3, 6), (4, 4), (4, 5), (4, 6)])
    goal = luck.randint(3, white + blue - 1)
    totals = Die(white).distribution + Die(blue).distribution
    rolls = [roll for roll in product(Die(white).faces, Die(blue).faces) if sum(roll) == goal]
    ways, every = len(rolls), white * blue
    # Otherwise, taking the totals as equally likely would be marked right.
    redraw_unless(totals[goal] != Fraction(1, len(totals)))
    slips = [
        Mistake(
            EQUAL,
            Fraction(1, len(totals)),
            f"There are {len(totals)} totals, but they are not equally likely. Count the rolls.",
        ),
        Mistake(
            ORDER,
            Fraction(len({frozenset(roll) for roll in rolls}), every),
            "That is too few rolls. What if the dice swap numbers?",
        ),
        Mistake(
            "added-the-faces",
            Fraction(ways, white + blue),
            "Each white face goes with every blue face. Multiply to count all the rolls.",
        ),
    ]
    return Number(
        f"A fair white die has the faces 1 to {white}, and a fair blue die has 1 to {blue}. "
        f"Make a list, a tree or a table of their rolls. What is the chance of a total of {goal}?",
        totals[goal],
        mistakes=distinct(totals[goal], slips),
        hints=[
            f"Draw a table with {white} rows and {blue} columns. Write a total in each square.",
            f"Count the squares that say {goal}. Put that over all the squares.",
        ],
        solution=f"There are {white} × {blue} = {every} rolls. With white first, the ones that "
        f"make {goal} are {joined(f'{a}-{b}' for a, b in rolls)}. The chance is {ways}/{every}.",
    )


def digits_for(luck: Random) -> Choice:
    stormy = luck.choice([3, 4, 6, 7, 8])
    percent = 100 * stormy // DIGITS
    options = {
        "right": f"0 to {stormy - 1}",
        "one-more": f"0 to {stormy}",
        "one-digit": f"Only {stormy}",
        "half": "The odd digits",
    }
    return Choice(
        f"On a wild sea, {percent}% of turns have a storm. You will simulate each turn with a "
        "random digit from 0 to 9. Which digits could stand for a storm?",
        "right",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "forgot-that-0-is-a-digit",
                "one-more",
                f"Count them, and count 0 too. That is {stormy + 1} of the {DIGITS} digits.",
            ),
            Mistake(
                "one-digit-for-the-chance",
                "one-digit",
                f"Any one digit comes 1 time in {DIGITS}, however big it is.",
            ),
            Mistake(
                "device-does-not-match",
                "half",
                "That is half of the digits, like a coin. Storms and calm are not equally likely.",
            ),
        ],
        hints=[f"There are {DIGITS} equally likely digits. How many is {percent}% of them?"],
        solution=f"{percent}% of {DIGITS} digits is {stormy} digits, and 0 to {stormy - 1} is "
        f"{stormy} digits. Any other {stormy} would do as well.",
    )


def read_digits(luck: Random) -> Number:
    stormy, turns = luck.choice([2, 3, 4]), luck.choice([3, 4])
    trials = [luck.choices(range(DIGITS), k=turns) for _ in range(TRIALS)]
    storms = [sum(digit < stormy for digit in trial) for trial in trials]
    hits = [trip for trip, count in zip(TRIPS, storms, strict=True) if count]
    redraw_unless(1 < len(hits) < TRIALS and 0 < storms.count(1) < len(hits))
    cells = [(TRIPS[at], " ".join(map(str, trial))) for at, trial in enumerate(trials)]
    rows = [(*cells[row], *cells[row + TRIALS // 2]) for row in range(TRIALS // 2)]
    return Number(
        f"Each trial is a trip of {turns} turns, with a random digit for each turn. The digits "
        f"{joined(range(stormy))} are storms. Use these trials to estimate the chance of at least "
        "one storm on a trip.",
        Fraction(len(hits), TRIALS),
        pictures=[Sheet(["Trial", "Digits"] * 2, rows)],
        mistakes=[
            Mistake(
                "counted-digits-not-trials",
                Fraction(sum(storms), TRIALS * turns),
                "That is the share of turns with a storm. Count whole trips instead.",
            ),
            Mistake(
                "took-at-least-as-exactly",
                Fraction(storms.count(1), TRIALS),
                "At least one means one or more. A trip with more storms counts too.",
            ),
            Mistake(
                "found-the-opposite",
                Fraction(storms.count(0), TRIALS),
                "That is the share of trips with no storm at all.",
            ),
        ],
        hints=[
            f"Find each trial that has a digit below {stormy}.",
            f"Put the number of those trials over all {TRIALS}.",
        ],
        solution=f"Trials {joined(hits)} have a storm. That is {len(hits)} of {TRIALS}, so the "
        f"estimate is {len(hits)}/{TRIALS}. More trials usually give a better one.",
    )


def duels(luck: Random) -> Number:
    fought = luck.choice([3, 4])
    wins = luck.randint(1, fought - 1)
    every = ["".join(path) for path in product("WL", repeat=fought)]
    paths = [path for path in every if path.count("W") == wins]
    chance = Die([0, 1]).total(fought)[wins]
    slips = [
        Mistake(
            EQUAL,
            Fraction(1, fought + 1),
            "The numbers of wins are not equally likely. Some have more paths than others.",
        ),
        Mistake(ORDER, Fraction(1, len(every)), "That is one path. The order can be different."),
        Mistake(
            "added-the-faces",
            Fraction(len(paths), 2 * fought),
            "Each duel doubles the number of paths. Count the ends of your tree.",
        ),
    ]
    return Number(
        f"Your boat fights {fought} duels. Each is as likely to be won as lost. Draw a tree of "
        f"every way that they can go. What is the chance that you win exactly {wins}?",
        chance,
        mistakes=distinct(chance, slips),
        hints=[
            "Draw a branch for W and one for L. Split each again for the next duel.",
            f"Your tree has {len(every)} paths. Count those where the number of Ws is {wins}.",
        ],
        solution=f"There are {times([2] * fought)} = {len(every)} paths. The ones that you want "
        f"are {joined(paths)}, so the chance is {len(paths)}/{len(every)}.",
    )
