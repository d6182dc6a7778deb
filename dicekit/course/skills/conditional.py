"""The probability of one event, given another."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import in_parts
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.surveys import (
    SURVEYS,
    TWO_SETS,
    Survey,
    four_counts,
    two_way_table,
    with_totals,
)
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Tree, Venn


def _slips(both: Fraction, asked: Fraction) -> list[Mistake]:
    """From the probabilities of both events, and of the one that is asked for."""
    return [
        Mistake(
            "reversed-the-condition",
            both / asked,
            tr("That is the other way round. Divide by the event that is given."),
        ),
        Mistake(
            "found-both", both, tr("That is the chance of both. Divide by the event that is given.")
        ),
        Mistake(
            "ignored-the-condition", asked, tr("That is its chance before you are told anything.")
        ),
    ]


def _asked(survey: Survey, given: str, asked: str) -> str:
    return sentences(
        survey.pick,
        # Translators: each value names an event, such as “the day was wet”. Quote it.
        tr(
            "Given that {given}, what is the probability that {asked}?",
            given=survey.fact(given),
            asked=survey.fact(asked),
        ),
    )


def from_a_table(luck: Random, survey: Survey) -> Number:
    cells = with_totals(four_counts(luck))
    row, column = luck.randrange(2), luck.randrange(2)
    groups = [(survey.rows[row], cells[row][2]), (survey.columns[column], cells[2][column])]
    (given, size), (asked, other) = luck.sample(groups, 2)
    both, total = cells[row][column], cells[2][2]
    return number(
        _asked(survey, given, asked),
        Fraction(both, size),
        *_slips(Fraction(both, total), Fraction(other, total)),
        pictures=[two_way_table(survey, cells)],
        hints=[
            tr("Look only at “{given}”.", given=given),
            tr("What fraction of those {size} are “{asked}”?", size=size, asked=asked),
        ],
        solution=tr(
            "“{given}” has {size} in all, and {both} of them are “{asked}”. "
            "The probability is {chance}.",
            given=given,
            size=size,
            both=both,
            asked=asked,
            chance=over(both, size),
        ),
    )


def from_a_diagram(luck: Random, story: str) -> Number:
    a_only, both, b_only, neither = luck.sample(range(2, 20), 4)
    (given, only), (asked, other) = luck.sample([("A", a_only), ("B", b_only)], 2)
    total, size = a_only + both + b_only + neither, only + both
    return number(
        sentences(story, tr("What is P({asked} | {given})?", asked=asked, given=given)),
        Fraction(both, size),
        *_slips(Fraction(both, total), Fraction(other + both, total)),
        Mistake(
            "left-out-the-overlap",
            Fraction(both, only),
            tr("The overlap is in {given} too.", given=given),
        ),
        pictures=[Venn(a_only, both, b_only, neither)],
        hints=[
            tr("You are given {given}, so look only inside that circle.", given=given),
            tr("Include the overlap."),
        ],
        solution=trn(
            "{given} has {sum} = {n} outcome, and {both} of them are in {asked}. "
            "So P({asked} | {given}) = {chance}.",
            "{given} has {sum} = {n} outcomes, and {both} of them are in {asked}. "
            "So P({asked} | {given}) = {chance}.",
            size,
            given=given,
            sum=figures(f"{only} + {both}"),
            both=both,
            asked=asked,
            chance=over(both, size),
        ),
    )


def from_chances(luck: Random, story: str) -> Number:
    a_only, both, b_only, _ = in_parts(luck, 20, 4)
    a, b, joint = (Fraction(n, 20) for n in (a_only + both, b_only + both, both))
    return number(
        sentences(
            story,
            tr(
                "P(A) = {a}, P(B) = {b} and P(A and B) = {both}.",
                a=decimal(a),
                b=decimal(b),
                both=decimal(joint),
            ),
            tr("What is P(A | B)?"),
        ),
        joint / b,
        *_slips(joint, a),
        hints=[tr("P(A | B) is the chance of A, given B."), tr("Divide P(A and B) by P(B).")],
        solution=tr(
            "P(A | B) = P(A and B) ÷ P(B) = {sum}.",
            sum=sum_text(decimal(joint), "÷", decimal(b), f"= {joint / b}"),
        ),
    )


def back_along_a_tree(luck: Random, survey: Survey) -> Number:
    first = Fraction(luck.choice([2, 3, 4, 6, 7]), 10)
    one, other = (Fraction(n, 10) for n in luck.sample(range(1, 9), 2))
    (top, bottom), (seen, unseen) = survey.rows, survey.columns
    a, c = int(100 * first * one), int(100 * (1 - first) * other)
    branches = {
        top: (first, {seen: one, unseen: 1 - one}),
        bottom: (1 - first, {seen: other, unseen: 1 - other}),
    }
    return number(
        _asked(survey, seen, top),
        Fraction(a, a + c),
        *_slips(first * one, first),
        pictures=[Tree(branches)],
        hints=[
            tr("Imagine 100 going through the tree."),
            tr("How many end at “{seen}”, on each path?", seen=seen),
        ],
        solution=tr(
            "Out of 100, expect {first} to be “{top}” and “{seen}”, and {second} to be “{bottom}” "
            "and “{seen}”. So “{seen}” has {total}, and the probability is {chance}.",
            first=a,
            top=top,
            seen=seen,
            second=c,
            bottom=bottom,
            total=a + c,
            chance=over(a, a + c),
        ),
    )


CONDITIONAL = Skill(
    "conditional",
    tr("Find a conditional probability"),
    lesson="16-dice-from-a-bag",
    ages=(14, 18),
    standards=("HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.A.5", "HSS-CP.B.6", "P9"),
    forms=(
        Form(*told(from_a_table, SURVEYS)),
        Form(*told(from_a_diagram, TWO_SETS), *told(from_chances, TWO_SETS)),
        Form(*told(back_along_a_tree, SURVEYS)),
    ),
    mistakes={
        "found-both": tr("found both"),
        "ignored-the-condition": tr("ignored the condition"),
        "left-out-the-overlap": tr("left out the overlap"),
        "reversed-the-condition": tr("reversed the condition"),
    },
)
