"""Estimating a probability from what happened."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal, over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet, Tallies


class Record(NamedTuple):
    outcomes: tuple[str, str, str]
    story: str
    predict: str


RECORDS = (
    Record(
        ("upright", "upside down", "sideways"),
        "A paper cup was dropped many times. Here is how it landed.",
        "Estimate how many of the next {} drops will land {}.",
    ),
    Record(
        ("early", "on time", "late"),
        "Here is a record of the buses at one stop.",
        "Estimate how many of the next {} buses will be {}.",
    ),
    Record(
        ("scored", "saved", "missed"),
        "Here is what happened to a player’s penalties.",
        "Estimate how many of the player’s next {} penalties will be {}.",
    ),
    Record(
        ("red", "blue", "green"),
        "A bent spinner was spun many times. Here is where it stopped.",
        "Estimate how many of the next {} spins will be {}.",
    ),
)
POOLED = (
    ("Two students drop the same drawing pin.", "that it lands point up", "Drops", "Point up"),
    ("Two students flip the same bent coin.", "of heads", "Flips", "Heads"),
    ("Two students sow seeds from one packet.", "that a seed grows", "Seeds", "Grew"),
)


def _results(luck: Random, story: Record, total: int) -> tuple[dict[str, int], str]:
    parts = [part + 1 for part in in_parts(luck, total - 3, 3)]
    return dict(zip(story.outcomes, parts, strict=True)), luck.choice(story.outcomes)


def share(luck: Random, story: Record) -> Number:
    total = luck.choice([20, 25, 30])
    counts, outcome = _results(luck, story, total)
    seen = counts[outcome]
    return number(
        f"{story.story} What is the relative frequency of “{outcome}”?",
        Fraction(seen, total),
        Mistake("gave-the-count", seen, "That is the frequency. Divide it by the total."),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 3),
            "Three outcomes need not have a third each. Use what really happened.",
        ),
        Mistake(
            "compared-with-the-rest",
            Fraction(seen, total - seen),
            "Divide by all of the results, not just the other ones.",
        ),
        pictures=[Tallies(counts)],
        hints=["Count the marks in every row, and add them.", f"Put {seen} over that total."],
        solution=f"There are {plus(counts.values())} = {total} results, and “{outcome}” has "
        f"{seen}. Its relative frequency is {over(seen, total)}.",
    )


def predict(luck: Random, story: Record) -> Number:
    total, scale = luck.choice([20, 30, 40, 50, 60]), luck.choice([3, 4, 5, 6])
    counts, outcome = _results(luck, story, total)
    seen, future = counts[outcome], total * scale
    thirds = Mistake(
        "outcomes-taken-as-equally-likely",
        future // 3,
        "You gave each outcome a third. The record shows that they differ.",
    )
    return number(
        f"{story.story} {story.predict.format(future, outcome)}",
        seen * scale,
        Mistake("gave-the-count", seen, f"That is out of {total}. Scale it up to {future}."),
        Mistake(
            "gave-the-chance-not-the-count",
            Fraction(seen, total),
            f"That is the relative frequency. How many is that out of {future}?",
        ),
        None if future % 3 else thirds,
        pictures=[Sheet(["Result", "Frequency"], [*counts.items()])],
        hints=["Find the relative frequency first.", f"Multiply it by {future}."],
        solution=f"The relative frequency is {seen}/{total}, which estimates the probability. "
        f"So expect about {seen}/{total} × {future} = {seen * scale}.",
    )


def pool(luck: Random, story: tuple[str, str, str, str]) -> Number:
    intro, event, tries, hits = story
    total, small = luck.choice([100, 200]), luck.choice([10, 20])
    big = total - small
    share = luck.randint(3, 7) / 10
    few = round(small * share) + luck.choice([-2, 2]) * small // 10
    many = round(big * share) + luck.randint(-4, 4)
    best = Fraction(few + many, total)
    # Rounded to two digits, no slip may read as the answer.
    redraw_unless(abs(best - Fraction(many, big)) > Fraction(3, 200))
    rows = luck.sample([[small, few], [big, many]], 2)
    return number(
        f"{intro} Use their results to make the best estimate of the probability {event}.",
        best,
        Mistake(
            "averaged-the-shares",
            (Fraction(few, small) + Fraction(many, big)) / 2,
            f"That gives {small} trials as much weight as {big}. Add the counts instead.",
        ),
        Mistake(
            "left-out-some-results",
            Fraction(many, big),
            "That is the better of the two samples, but both together are better still.",
        ),
        Mistake("trusted-a-small-sample", Fraction(few, small), "That is only the small sample."),
        pictures=[
            Sheet(
                ["Student", tries, hits],
                [[name, *row] for name, row in zip(luck.sample(NAMES, 2), rows, strict=True)],
            )
        ],
        hints=["More trials make a better estimate.", "Add each column. Then divide."],
        solution=f"Together they have {few} + {many} = {few + many} out of {total}. "
        f"The best estimate is {few + many}/{total} = {decimal(best)}.",
    )


RELATIVE_FREQUENCY = Skill(
    "relative-frequency",
    "Estimate a probability from results",
    lesson="07-fair-dice",
    ages=(11, 15),
    standards=("7.SP.C.6", "7.SP.C.7b", "P1", "P3"),
    forms=(Form(*told(share, RECORDS)), Form(*told(predict, RECORDS)), Form(*told(pool, POOLED))),
    mistakes={
        "averaged-the-shares": "averaged the shares",
        "compared-with-the-rest": "compared with the rest",
        "gave-the-chance-not-the-count": "gave the chance, not the count",
        "gave-the-count": "gave the count",
        "left-out-some-results": "left out some results",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "trusted-a-small-sample": "trusted a small sample",
    },
)
