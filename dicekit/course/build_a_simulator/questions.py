"""Lesson 15's questions."""

from fractions import Fraction
from itertools import product
from random import Random

from dicekit import Die
from dicekit.course.shared.making import distinct, in_any_order, redraw_unless
from dicekit.course.shared.words import times
from dicekit.language import figures, joined, tr, trn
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
            tr(
                "There are {totals}, but they are not equally likely. Count the rolls.",
                totals=trn("{n} total", "{n} totals", len(totals)),
            ),
        ),
        Mistake(
            ORDER,
            Fraction(len({frozenset(roll) for roll in rolls}), every),
            tr("That is too few rolls. What if the dice swap numbers?"),
        ),
        Mistake(
            "added-the-faces",
            Fraction(ways, white + blue),
            tr("Each white face goes with every blue face. Multiply to count all the rolls."),
        ),
    ]
    return Number(
        tr(
            "A fair white die has the faces 1 to {white}, and a fair blue die has 1 to {blue}. "
            "Make a list, a tree or a table of their rolls. What is the chance of a total of "
            "{total}?",
            white=white,
            blue=blue,
            total=goal,
        ),
        totals[goal],
        mistakes=distinct(totals[goal], slips),
        hints=[
            tr(
                "Draw a table with {rows} and {columns}. Write a total in each square.",
                rows=trn("{n} row", "{n} rows", white),
                columns=trn("{n} column", "{n} columns", blue),
            ),
            tr("Count the squares that say {total}. Put that over all the squares.", total=goal),
        ],
        solution=tr(
            "There are {white} × {blue} = {all} rolls. With white first, the ones that make "
            "{total} are {rolls}. The chance is {ways}/{all}.",
            white=white,
            blue=blue,
            all=every,
            total=goal,
            rolls=joined(figures(f"{a}-{b}") for a, b in rolls),
            ways=ways,
        ),
    )


def digits_for(luck: Random) -> Choice:
    stormy = luck.choice([3, 4, 6, 7, 8])
    percent = 100 * stormy // DIGITS
    options = {
        "right": tr("0 to {last}", last=stormy - 1),
        "one-more": tr("0 to {last}", last=stormy),
        "one-digit": tr("Only {digit}", digit=stormy),
        "half": tr("The odd digits"),
    }
    return Choice(
        tr(
            "On a wild sea, {percent}% of turns have a storm. You will simulate each turn with a "
            "random digit from 0 to 9. Which digits could stand for a storm?",
            percent=percent,
        ),
        "right",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "forgot-that-0-is-a-digit",
                "one-more",
                tr(
                    "Count them, and count 0 too. That is {count} of the {all} digits.",
                    count=stormy + 1,
                    all=DIGITS,
                ),
            ),
            Mistake(
                "one-digit-for-the-chance",
                "one-digit",
                tr("Any one digit comes 1 time in {all}, however big it is.", all=DIGITS),
            ),
            Mistake(
                "device-does-not-match",
                "half",
                tr(
                    "That is half of the digits, like a coin. Storms and calm are not equally "
                    "likely."
                ),
            ),
        ],
        hints=[
            tr(
                "There are {all} equally likely digits. How many is {percent}% of them?",
                all=DIGITS,
                percent=percent,
            )
        ],
        solution=tr(
            "{percent}% of {all} digits is {digits}, and 0 to {last} is {digits}. "
            "Any other {count} would do as well.",
            percent=percent,
            all=DIGITS,
            digits=trn("{n} digit", "{n} digits", stormy),
            last=stormy - 1,
            count=stormy,
        ),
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
        tr(
            "Each trial is a trip of {turns}, with a random digit for each turn. The digits "
            "{digits} are storms. Use these trials to estimate the chance of at least one storm "
            "on a trip.",
            turns=trn("{n} turn", "{n} turns", turns),
            digits=joined(range(stormy)),
        ),
        Fraction(len(hits), TRIALS),
        pictures=[Sheet([tr("Trial"), tr("Digits")] * 2, rows)],
        mistakes=[
            Mistake(
                "counted-digits-not-trials",
                Fraction(sum(storms), TRIALS * turns),
                tr("That is the share of turns with a storm. Count whole trips instead."),
            ),
            Mistake(
                "took-at-least-as-exactly",
                Fraction(storms.count(1), TRIALS),
                tr("At least one means one or more. A trip with more storms counts too."),
            ),
            Mistake(
                "found-the-opposite",
                Fraction(storms.count(0), TRIALS),
                tr("That is the share of trips with no storm at all."),
            ),
        ],
        hints=[
            tr("Find each trial that has a digit below {digit}.", digit=stormy),
            tr("Put the number of those trials over all {trials}.", trials=TRIALS),
        ],
        solution=tr(
            "Trials {letters} have a storm. That is {hits} of {trials}, so the estimate is "
            "{hits}/{trials}. More trials usually give a better one.",
            letters=joined(hits),
            hits=len(hits),
            trials=TRIALS,
        ),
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
            tr("The numbers of wins are not equally likely. Some have more paths than others."),
        ),
        Mistake(
            ORDER, Fraction(1, len(every)), tr("That is one path. The order can be different.")
        ),
        Mistake(
            "added-the-faces",
            Fraction(len(paths), 2 * fought),
            tr("Each duel doubles the number of paths. Count the ends of your tree."),
        ),
    ]
    return Number(
        tr(
            "Your boat fights {duels}. Each is as likely to be won as lost. Draw a tree of every "
            "way that they can go. What is the chance that you win exactly {wins}?",
            duels=trn("{n} duel", "{n} duels", fought),
            wins=wins,
        ),
        chance,
        mistakes=distinct(chance, slips),
        hints=[
            # Translators: Keep W and L, and say that they mean a win and a loss.
            tr("Draw a branch for W and one for L. Split each again for the next duel."),
            tr(
                "Your tree has {paths}. Count those where the number of Ws is {wins}.",
                paths=trn("{n} path", "{n} paths", len(every)),
                wins=wins,
            ),
        ],
        solution=tr(
            "There are {product} = {all} paths. The ones that you want are {paths}, so the chance "
            "is {ways}/{all}.",
            product=times([2] * fought),
            all=len(every),
            paths=joined(paths),
            ways=len(paths),
        ),
    )
