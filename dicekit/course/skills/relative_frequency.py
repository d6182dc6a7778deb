"""Estimating a probability from what happened."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet, Tallies


class Record(NamedTuple):
    outcomes: tuple[str, str, str]
    story: str
    predict: Wording


RECORDS = (
    Record(
        (tr("upright"), tr("upside down"), tr("sideways")),
        tr("A paper cup was dropped many times. Here is how it landed."),
        lambda future, outcome: trn(
            "Estimate how many of the next {n} drop will land {outcome}.",
            "Estimate how many of the next {n} drops will land {outcome}.",
            future,
            outcome=outcome,
        ),
    ),
    Record(
        (tr("early"), tr("on time"), tr("late")),
        tr("Here is a record of the buses at one stop."),
        lambda future, outcome: trn(
            "Estimate how many of the next {n} bus will be {outcome}.",
            "Estimate how many of the next {n} buses will be {outcome}.",
            future,
            outcome=outcome,
        ),
    ),
    Record(
        (tr("scored"), tr("saved"), tr("missed")),
        tr("Here is what happened to a player’s penalties."),
        lambda future, outcome: trn(
            "Estimate how many of the player’s next {n} penalty will be {outcome}.",
            "Estimate how many of the player’s next {n} penalties will be {outcome}.",
            future,
            outcome=outcome,
        ),
    ),
    Record(
        (tr("red"), tr("blue"), tr("green")),
        tr("A bent spinner was spun many times. Here is where it stopped."),
        lambda future, outcome: trn(
            "Estimate how many of the next {n} spin will be {outcome}.",
            "Estimate how many of the next {n} spins will be {outcome}.",
            future,
            outcome=outcome,
        ),
    ),
)
POOLED = (
    (
        tr("Two students drop the same drawing pin."),
        tr(
            "Use their results to make the best estimate of the probability that it lands point up."
        ),
        tr("Drops"),
        tr("Point up"),
    ),
    (
        tr("Two students flip the same bent coin."),
        tr("Use their results to make the best estimate of the probability of heads."),
        tr("Flips"),
        tr("Heads"),
    ),
    (
        tr("Two students sow seeds from one packet."),
        tr("Use their results to make the best estimate of the probability that a seed grows."),
        tr("Seeds"),
        tr("Grew"),
    ),
)


def _results(luck: Random, story: Record, total: int) -> tuple[dict[str, int], str]:
    parts = [part + 1 for part in in_parts(luck, total - 3, 3)]
    return dict(zip(story.outcomes, parts, strict=True)), luck.choice(story.outcomes)


def share(luck: Random, story: Record) -> Number:
    total = luck.choice([20, 25, 30])
    counts, outcome = _results(luck, story, total)
    seen = counts[outcome]
    return number(
        sentences(
            story.story, tr("What is the relative frequency of “{outcome}”?", outcome=outcome)
        ),
        Fraction(seen, total),
        Mistake("gave-the-count", seen, tr("That is the frequency. Divide it by the total.")),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, 3),
            tr("Three outcomes need not have a third each. Use what really happened."),
        ),
        Mistake(
            "compared-with-the-rest",
            Fraction(seen, total - seen),
            tr("Divide by all of the results, not just the other ones."),
        ),
        pictures=[Tallies(counts)],
        hints=[
            tr("Count the marks in every row, and add them."),
            tr("Put {seen} over that total.", seen=seen),
        ],
        solution=trn(
            "There are {sum} = {n} result, and “{outcome}” has {seen}. "
            "Its relative frequency is {chance}.",
            "There are {sum} = {n} results, and “{outcome}” has {seen}. "
            "Its relative frequency is {chance}.",
            total,
            sum=plus(counts.values()),
            outcome=outcome,
            seen=seen,
            chance=over(seen, total),
        ),
    )


def predict(luck: Random, story: Record) -> Number:
    total, scale = luck.choice([20, 30, 40, 50, 60]), luck.choice([3, 4, 5, 6])
    counts, outcome = _results(luck, story, total)
    seen, future = counts[outcome], total * scale
    thirds = Mistake(
        "outcomes-taken-as-equally-likely",
        future // 3,
        tr("You gave each outcome a third. The record shows that they differ."),
    )
    return number(
        sentences(story.story, story.predict(future, outcome)),
        seen * scale,
        Mistake(
            "gave-the-count",
            seen,
            tr("That is out of {total}. Scale it up to {future}.", total=total, future=future),
        ),
        Mistake(
            "gave-the-chance-not-the-count",
            Fraction(seen, total),
            tr("That is the relative frequency. How many is that out of {future}?", future=future),
        ),
        None if future % 3 else thirds,
        pictures=[Sheet([tr("Result"), tr("Frequency")], [*counts.items()])],
        hints=[
            tr("Find the relative frequency first."),
            tr("Multiply it by {future}.", future=future),
        ],
        solution=tr(
            "The relative frequency is {fraction}, which estimates the probability. "
            "So expect about {sum}.",
            fraction=figures(f"{seen}/{total}"),
            sum=figures(f"{seen}/{total} × {future} = {seen * scale}"),
        ),
    )


def pool(luck: Random, story: tuple[str, str, str, str]) -> Number:
    intro, question, tries, hits = story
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
        sentences(intro, question),
        best,
        Mistake(
            "averaged-the-shares",
            (Fraction(few, small) + Fraction(many, big)) / 2,
            trn(
                "That gives {n} trial as much weight as {big}. Add the counts instead.",
                "That gives {n} trials as much weight as {big}. Add the counts instead.",
                small,
                big=big,
            ),
        ),
        Mistake(
            "left-out-some-results",
            Fraction(many, big),
            tr("That is the better of the two samples, but both together are better still."),
        ),
        Mistake(
            "trusted-a-small-sample", Fraction(few, small), tr("That is only the small sample.")
        ),
        pictures=[
            Sheet(
                [tr("Student"), tries, hits],
                [[name, *row] for name, row in zip(luck.sample(NAMES, 2), rows, strict=True)],
            )
        ],
        hints=[tr("More trials make a better estimate."), tr("Add each column. Then divide.")],
        solution=tr(
            "Together they have {sum} out of {total}. The best estimate is {next_sum}.",
            sum=figures(f"{few} + {many} = {few + many}"),
            total=total,
            next_sum=sum_text(f"{few + many}/{total} =", decimal(best)),
        ),
    )


RELATIVE_FREQUENCY = Skill(
    "relative-frequency",
    tr("Estimate a probability from results"),
    lesson="07-fair-dice",
    ages=(11, 15),
    standards=("7.SP.C.6", "7.SP.C.7b", "P1", "P3"),
    forms=(Form(*told(share, RECORDS)), Form(*told(predict, RECORDS)), Form(*told(pool, POOLED))),
    mistakes={
        "averaged-the-shares": tr("averaged the shares"),
        "compared-with-the-rest": tr("compared with the rest"),
        "gave-the-chance-not-the-count": tr("gave the chance, not the count"),
        "gave-the-count": tr("gave the count"),
        "left-out-some-results": tr("left out some results"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "trusted-a-small-sample": tr("trusted a small sample"),
    },
)
