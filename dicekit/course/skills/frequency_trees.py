"""Completing frequency trees and two-way tables."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.surveys import SURVEYS, Survey, four_counts, two_way_table, with_totals
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import FrequencyTree

RECORDS = (
    tr("A school noted how each student came, and if they were late."),
    tr("A team noted where it played each game, and if it won or lost."),
    tr("A weather station noted if each day was wet, and if it was windy."),
)
SHARES = (
    lambda total, split, one, other: sentences(
        trn(
            "Of {n} student, {split}% came by bus and the rest by bike.",
            "Of {n} students, {split}% came by bus and the rest by bike.",
            total,
            split=split,
        ),
        tr(
            "{one}% of those on the bus were late, and so were {other}% of those on bikes. "
            "What is the relative frequency of being late?",
            one=one,
            other=other,
        ),
    ),
    lambda total, split, one, other: sentences(
        trn(
            "Of a team’s {n} game, {split}% were at home and the rest were away.",
            "Of a team’s {n} games, {split}% were at home and the rest were away.",
            total,
            split=split,
        ),
        tr(
            "It won {one}% of the home games, and {other}% of the away games. "
            "What is the relative frequency of a win?",
            one=one,
            other=other,
        ),
    ),
    lambda total, split, one, other: sentences(
        trn(
            "Of {n} day, {split}% were wet and the rest were dry.",
            "Of {n} days, {split}% were wet and the rest were dry.",
            total,
            split=split,
        ),
        tr(
            "{one}% of the wet days were windy, and so were {other}% of the dry days. "
            "What is the relative frequency of a windy day?",
            one=one,
            other=other,
        ),
    ),
)


def _tree(survey: Survey, total: int, *branches: Sequence[int | str]) -> FrequencyTree:
    """Each branch is its own count, and then those of its two ends."""
    return FrequencyTree(
        total,
        {
            row: (count, dict(zip(survey.columns, ends, strict=True)))
            for row, (count, *ends) in zip(survey.rows, branches, strict=True)
        },
    )


def finish_a_tree(luck: Random, story: tuple[Survey, str]) -> Number:
    survey, text = story
    (a, _, first), (c, d, second), (_, _, total) = with_totals(four_counts(luck))
    return number(
        sentences(text, tr("What number belongs at the question mark in this frequency tree?")),
        d,
        Mistake(
            "did-one-step-of-two",
            second,
            tr("That is everything in “{row}”. It splits in two.", row=survey.rows[1]),
        ),
        Mistake(
            "took-it-from-the-total",
            total - c,
            tr("The {c} is part of one branch, not of all.", c=c),
        ),
        Mistake(
            "filled-another-gap", first - a, tr("That belongs under “{row}”.", row=survey.rows[0])
        ),
        pictures=[_tree(survey, total, (first, a, ""), ("", c, "?"))],
        hints=[
            tr("Two branches add up to the number before them."),
            tr("Fill in “{row}”.", row=survey.rows[1]),
        ],
        solution=tr(
            "“{row}” has {sum}. Of those, “{column}” has {next_sum}.",
            row=survey.rows[1],
            sum=figures(f"{total} − {first} = {second}"),
            column=survey.columns[1],
            next_sum=figures(f"{second} − {c} = {d}"),
        ),
    )


def finish_a_table(luck: Random, story: tuple[Survey, str]) -> Number:
    survey, text = story
    (a, b, first), (c, d, second), (left, right, total) = with_totals(four_counts(luck))
    twice = Mistake("overlap-counted-twice", d - a, tr("You took away the {a} twice.", a=a))
    return number(
        sentences(text, tr("What number belongs at the question mark in this two-way table?")),
        d,
        Mistake("did-one-step-of-two", second, tr("That is the total of its row. Keep going.")),
        Mistake("did-one-step-of-two", right, tr("That is the total of its column. Keep going.")),
        Mistake(
            "filled-another-gap", c, tr("That belongs under “{column}”.", column=survey.columns[0])
        ),
        Mistake("filled-another-gap", b, tr("That belongs beside “{row}”.", row=survey.rows[0])),
        twice if d > a else None,
        pictures=[two_way_table(survey, [[a, "", first], ["", "?", ""], [left, "", total]])],
        hints=[
            tr("Each row and column adds up to its total."),
            tr("Start where only one is missing."),
        ],
        solution=tr(
            "The row “{row}” has a total of {sum}. Its first cell is {next_sum}. "
            "That leaves {last_sum}.",
            row=survey.rows[1],
            sum=figures(f"{total} − {first} = {second}"),
            next_sum=figures(f"{left} − {a} = {c}"),
            last_sum=figures(f"{second} − {c} = {d}"),
        ),
    )


def build_a_tree(luck: Random, story: tuple[Survey, Wording]) -> Number:
    survey, text = story
    total, split = luck.choice([100, 200, 300]), luck.choice([20, 30, 40, 60, 70])
    one, other = luck.sample(range(10, 61, 10), 2)
    first = total * split // 100
    second = total - first
    a, c = first * one // 100, second * other // 100
    return number(
        text(total, split, one, other),
        Fraction(a + c, total),
        Mistake(
            "averaged-the-shares",
            Fraction(one + other, 200),
            tr("The two groups are not the same size, so you cannot average their shares."),
        ),
        Mistake(
            "added-the-chances",
            Fraction(one + other, 100),
            tr("Those percentages are of different groups, so they do not add."),
        ),
        Mistake(
            "counted-one-path", Fraction(a, total), tr("Count “{row}” too.", row=survey.rows[1])
        ),
        Mistake("gave-the-count", a + c, tr("That is the frequency. Divide it by the total.")),
        pictures=[_tree(survey, total, ("", "", ""), ("", "", ""))],
        hints=[
            tr("Fill in the tree from the left."),
            tr("Add the two ends marked “{column}”.", column=survey.columns[0]),
        ],
        solution=tr(
            "The first branches have {first} and {second}. Then {one}% of {first} is {a}, and "
            "{other}% of {second} is {c}. The relative frequency is {chance}.",
            first=first,
            second=second,
            one=one,
            a=a,
            other=other,
            c=c,
            chance=over(a + c, total),
        ),
    )


FREQUENCY_TREES = Skill(
    "frequency-trees",
    tr("Complete frequency trees and tables"),
    lesson="16-dice-from-a-bag",
    ages=(13, 16),
    standards=("HSS-CP.A.4", "P1", "P6"),
    forms=(
        Form(*told(finish_a_tree, zip(SURVEYS, RECORDS, strict=True))),
        Form(*told(finish_a_table, zip(SURVEYS, RECORDS, strict=True))),
        Form(*told(build_a_tree, zip(SURVEYS, SHARES, strict=True))),
    ),
    mistakes={
        "added-the-chances": tr("added the chances"),
        "averaged-the-shares": tr("averaged the shares"),
        "counted-one-path": tr("counted one path"),
        "did-one-step-of-two": tr("did one step of two"),
        "gave-the-count": tr("gave the count"),
        "overlap-counted-twice": tr("overlap counted twice"),
        "took-it-from-the-total": tr("took it from the grand total"),
        "filled-another-gap": tr("filled another gap"),
    },
)
