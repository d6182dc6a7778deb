"""The skills' questions, and what is needed to answer them from what a learner can see."""

import re
from fractions import Fraction
from functools import cache

from dicekit.course.skills import SKILLS

SEEDS = range(100)
FORMS = [(skill, form) for skill in SKILLS for form in range(len(skill.forms))]


@cache
def questions_of(skill, form):
    return [skill.question(form, seed) for seed in SEEDS]


def numbers(text):
    """Each number in the text. A percentage is given as a fraction of 1."""
    found = re.findall(r"(\d+(?:,\d{3})*(?:[./]\d+)?)(%?)", str(text))
    exact = (Fraction(digits.replace(",", "")) / (100 if sign else 1) for digits, sign in found)
    return [int(one) if one.denominator == 1 else one for one in exact]


def share(outcomes, fits):
    """The fraction of these equally likely outcomes that fit."""
    results = [bool(fits(outcome)) for outcome in outcomes]
    return Fraction(sum(results), len(results))


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def only(candidates):
    (one,) = candidates
    return one


def spread_out(rows):
    """Each row's first cell, as many times as its second cell says."""
    return [name for name, count in rows for _ in range(count)]


def lots(chance, size=10):
    """Equally likely lots, of which this share are True."""
    assert chance * size % 1 == 0
    return [lot < chance * size for lot in range(size)]


def named_in(text, names):
    """Those of the names that the text has, in the order that it first has them."""
    found = {name: re.search(rf"\b{name}\b", text, re.IGNORECASE) for name in names}
    return sorted((name for name in found if found[name]), key=lambda name: found[name].start())


def last_sentence(question):
    return re.split(r"(?<=\.) ", question.text)[-1]


def rows_of(question):
    return question.pictures[-1].rows
