"""Completing frequency trees and two-way tables."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.surveys import SURVEYS, Survey, four_counts, two_way_table, with_totals
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import FrequencyTree

RECORDS = (
    "A school noted how each student came, and if they were late.",
    "A team noted where it played each game, and if it won or lost.",
    "A weather station noted if each day was wet, and if it was windy.",
)
SHARES = (
    (
        "Of {} students, {}% came by bus and the rest by bike. {}% of those on the bus were late, "
        "and so were {}% of those on bikes. What is the relative frequency of being late?"
    ),
    (
        "Of a team’s {} games, {}% were at home and the rest were away. "
        "It won {}% of the home games, and {}% of the away games. "
        "What is the relative frequency of a win?"
    ),
    (
        "Of {} days, {}% were wet and the rest were dry. {}% of the wet days were windy, and so "
        "were {}% of the dry days. What is the relative frequency of a windy day?"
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
        f"{text} What number belongs at the question mark in this frequency tree?",
        d,
        Mistake(
            "did-one-step-of-two",
            second,
            f"That is everything in “{survey.rows[1]}”. It splits in two.",
        ),
        Mistake("took-it-from-the-total", total - c, f"The {c} is part of one branch, not of all."),
        Mistake("filled-another-gap", first - a, f"That belongs under “{survey.rows[0]}”."),
        pictures=[_tree(survey, total, (first, a, ""), ("", c, "?"))],
        hints=["Two branches add up to the number before them.", f"Fill in “{survey.rows[1]}”."],
        solution=f"“{survey.rows[1]}” has {total} − {first} = {second}. "
        f"Of those, “{survey.columns[1]}” has {second} − {c} = {d}.",
    )


def finish_a_table(luck: Random, story: tuple[Survey, str]) -> Number:
    survey, text = story
    (a, b, first), (c, d, second), (left, right, total) = with_totals(four_counts(luck))
    twice = Mistake("overlap-counted-twice", d - a, f"You took away the {a} twice.")
    return number(
        f"{text} What number belongs at the question mark in this two-way table?",
        d,
        Mistake("did-one-step-of-two", second, "That is the total of its row. Keep going."),
        Mistake("did-one-step-of-two", right, "That is the total of its column. Keep going."),
        Mistake("filled-another-gap", c, f"That belongs under “{survey.columns[0]}”."),
        Mistake("filled-another-gap", b, f"That belongs beside “{survey.rows[0]}”."),
        twice if d > a else None,
        pictures=[two_way_table(survey, [[a, "", first], ["", "?", ""], [left, "", total]])],
        hints=["Each row and column adds up to its total.", "Start where only one is missing."],
        solution=f"The row “{survey.rows[1]}” has a total of {total} − {first} = {second}. Its "
        f"first cell is {left} − {a} = {c}. That leaves {second} − {c} = {d}.",
    )


def build_a_tree(luck: Random, story: tuple[Survey, str]) -> Number:
    survey, text = story
    total, split = luck.choice([100, 200, 300]), luck.choice([20, 30, 40, 60, 70])
    one, other = luck.sample(range(10, 61, 10), 2)
    first = total * split // 100
    second = total - first
    a, c = first * one // 100, second * other // 100
    return number(
        text.format(total, split, one, other),
        Fraction(a + c, total),
        Mistake(
            "averaged-the-shares",
            Fraction(one + other, 200),
            "The two groups are not the same size, so you cannot average their shares.",
        ),
        Mistake(
            "added-the-chances",
            Fraction(one + other, 100),
            "Those percentages are of different groups, so they do not add.",
        ),
        Mistake("counted-one-path", Fraction(a, total), f"Count “{survey.rows[1]}” too."),
        Mistake("gave-the-count", a + c, "That is the frequency. Divide it by the total."),
        pictures=[_tree(survey, total, ("", "", ""), ("", "", ""))],
        hints=[
            "Fill in the tree from the left.",
            f"Add the two ends marked “{survey.columns[0]}”.",
        ],
        solution=f"The first branches have {first} and {second}. Then {one}% of {first} is {a}, "
        f"and {other}% of {second} is {c}. The relative frequency is {over(a + c, total)}.",
    )


FREQUENCY_TREES = Skill(
    "frequency-trees",
    "Complete frequency trees and tables",
    lesson="16-dice-from-a-bag",
    ages=(13, 16),
    standards=("HSS-CP.A.4", "P1", "P6"),
    forms=(
        Form(*told(finish_a_tree, zip(SURVEYS, RECORDS, strict=True))),
        Form(*told(finish_a_table, zip(SURVEYS, RECORDS, strict=True))),
        Form(*told(build_a_tree, zip(SURVEYS, SHARES, strict=True))),
    ),
    mistakes={
        "added-the-chances": "added the chances",
        "averaged-the-shares": "averaged the shares",
        "counted-one-path": "counted one path",
        "did-one-step-of-two": "did one step of two",
        "gave-the-count": "gave the count",
        "overlap-counted-twice": "overlap counted twice",
        "took-it-from-the-total": "took it from the grand total",
        "filled-another-gap": "filled another gap",
    },
)
