"""More, fewer and the same. Each is answered with one tap."""

from random import Random

from dicekit.course.shared.making import redraw_unless, shuffled
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, told
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow

# Each story has its highest face. A row with a face above 6 is drawn with numerals.
ENDS = (
    (6, "Pick the die with the most pips.", "Pick the die with the fewest pips."),
    (10, "Pick the biggest number.", "Pick the smallest number."),
)


def pick_an_end(luck: Random, story: tuple[int, str, str]) -> Tap:
    top, most, fewest = story
    faces = luck.sample(range(1, top + 1), 3)
    low, middle, high = sorted(faces)
    redraw_unless((high > 6) == (top > 6))
    if luck.random() < 0.5:
        text, right, wrong = most, high, low
        replies = "That is the lowest. Look for the highest.", "One of them is higher still."
        solution = f"{high} is more than {middle}. It is more than {low} too."
    else:
        text, right, wrong = fewest, low, high
        replies = "That is the highest. Look for the lowest.", "One of them is lower still."
        solution = f"{low} is less than {middle}. It is less than {high} too."
    return Tap(
        text,
        [faces.index(right)],
        pictures=[DiceRow(faces)],
        mistakes=[
            Mistake("mixed-up-high-and-low", faces.index(wrong), replies[0]),
            Mistake("picked-the-middle-one", faces.index(middle), replies[1]),
        ],
        hints=["Say the number for each one.", "Count up from 1. Low numbers come first."],
        solution=solution,
    )


def _who_has_more(text: str, rows: list[DiceRow], counts: list[int]) -> Choice:
    has = {row.label: count for row, count in zip(rows, counts, strict=True)}
    fewer, more = sorted(has, key=has.__getitem__)
    is_tie = has[fewer] == has[more]
    if is_tie:
        slips = [Mistake("missed-a-tie", n, f"{n} has {has[n]}. Count the other row.") for n in has]
    else:
        slips = [
            Mistake("mixed-up-high-and-low", fewer, f"{fewer} has fewer. Who has more?"),
            Mistake("called-it-a-tie", "same", "They are not the same. Count each row."),
        ]
    said = " ".join(f"{name} has {count}." for name, count in has.items())
    return Choice(
        text,
        "same" if is_tie else more,
        {name: name for name in has} | {"same": "They have the same"},
        pictures=rows,
        mistakes=slips,
        hints=["Count one row. Then count the next.", "Which number comes later as you count?"],
        solution=f"{said} That is the same." if is_tie else f"{said} So {more} has more.",
    )


def more_pips(luck: Random) -> Choice:
    rolls = [[luck.randint(1, 5), luck.randint(1, 5)] for _ in range(2)]
    totals = [sum(roll) for roll in rolls]
    redraw_unless(abs(totals[0] - totals[1]) <= 2)
    rows = [*map(DiceRow, rolls, luck.sample(NAMES, 2))]
    return _who_has_more("Who has more pips?", rows, totals)


def more_suns(luck: Random) -> Choice:
    counts = [luck.randint(1, 4), luck.randint(1, 4)]
    rolls = [luck.sample(["fair"] * count + ["stormy"] * (4 - count), 4) for count in counts]
    return _who_has_more(
        "Who has more suns?", [*map(DiceRow, rolls, luck.sample(NAMES, 2))], counts
    )


def most_of_three(luck: Random) -> Choice:
    best, flashy, other = luck.sample(NAMES, 3)
    rolls = {
        best: [luck.randint(3, 5), luck.randint(3, 5)],
        flashy: shuffled(luck, 6, luck.randint(1, 3)),
        other: [luck.randint(2, 5), luck.randint(2, 4)],
    }
    has = {name: sum(rolls[name]) for name in sorted(rolls)}
    redraw_unless(has[best] > has[flashy] and has[best] > has[other] > has[flashy] - 2)
    redraw_unless(has[other] != has[flashy])
    is_middle = has[other] > has[flashy]
    return Choice(
        "Who has the most pips in all?",
        best,
        [*has],
        pictures=[DiceRow(rolls[name], name) for name in has],
        mistakes=[
            Mistake("went-by-one-die", flashy, f"{flashy} has a 6. But count both dice."),
            Mistake(
                "picked-the-middle-one" if is_middle else "mixed-up-high-and-low",
                other,
                f"{other} has {has[other]}. Can you find a row with more?",
            ),
        ],
        hints=["Count all the pips in each row.", "Which of the three is the most?"],
        solution=" ".join([*(f"{n} has {has[n]}." for n in has), f"So {best} has the most."]),
    )


def in_between(luck: Random) -> Tap:
    low = luck.randint(2, 7)
    high = luck.randint(max(7, low + 2), 10)
    right, under = luck.randint(low + 1, high - 1), luck.randint(1, low - 1)
    faces = shuffled(luck, under, low, right, high)
    return Tap(
        f"Pick the number that is more than {low} and less than {high}.",
        [faces.index(right)],
        pictures=[DiceRow(faces)],
        mistakes=[
            Mistake("counted-the-boundary", faces.index(low), f"{low} is not more than {low}."),
            Mistake("counted-the-boundary", faces.index(high), f"{high} is not less than {high}."),
            Mistake(
                "mixed-up-high-and-low", faces.index(under), f"{under} is less than {low}. Go up."
            ),
        ],
        hints=[f"Count from {low} to {high}.", "Which one do you say on the way?"],
        solution=f"{right} comes after {low}. It comes before {high}. So it is {right}.",
    )


COMPARING = Skill(
    "comparing",
    "More, less or the same",
    lesson="01-pips",
    ages=(5, 7),
    standards=("K.CC.C.6", "K.CC.C.7"),
    forms=(
        Form(*told(pick_an_end, ENDS)),
        Form(more_pips, more_suns),
        Form(most_of_three, in_between),
    ),
    mistakes={
        "called-it-a-tie": "called it a tie",
        "counted-the-boundary": "counted the boundary",
        "missed-a-tie": "missed a tie",
        "mixed-up-high-and-low": "mixed up high and low",
        "picked-the-middle-one": "picked the middle one",
        "went-by-one-die": "went by one die",
    },
)
