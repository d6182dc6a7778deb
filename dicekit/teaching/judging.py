"""Judging a typed number."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from dicekit.chance.checks import instance, listed, plain, shown
from dicekit.language import in_english, sentences, tr
from dicekit.teaching.ids import id_of
from dicekit.teaching.number_words.english import UNITS, with_digits
from dicekit.teaching.readings import LONGEST, Reading, meant_by, readings, tidied

MOST_MISTAKES = 100
_ODDS = re.compile(r"\d ?(?::|to) ?\d")
_SPLIT = re.compile(r"([5-9][05]) ?[-/: ] ?(\d?[05])")
_PRODUCT = re.compile(rf"·|\d ?(?:{'|'.join(UNITS[2:])})e?s$")
_CALCULATION = re.compile(r"[\d)] ?(?:[-+*×x÷^·(]|\*\*|/.*/)[ (]*\.?\d|\(.*\d.*\)|\d!")


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that can be foreseen.

    Args:
        name: What the teacher sees, such as "counted one face". It may be an id instead, which
            the lesson's `Plan(mistakes=...)` gives words to.
        value: The wrong answer.
        reply: What the learner who gives it is told.
    """

    name: str
    value: Any
    reply: str

    @property
    def id(self) -> str:
        """What is stored when a learner makes it."""
        return id_of(in_english(self.name))


@dataclass(frozen=True)
class Verdict:
    """How an answer was marked.

    Attributes:
        right: Whether it is right.
        message: What to tell the learner.
        mistake: The name of the `Mistake` that was made, or "" if it is none that was foreseen.
        counts: Whether it counts as a try. It does not when the learner is only asked to give
            it another way.
    """

    right: bool
    message: str
    mistake: str = ""
    counts: bool = True


RIGHT = Verdict(True, tr("Yes, that is right!"))
WRONG = Verdict(False, tr("That is not it."))


def judge(
    text: str, answer: Fraction | float, mistakes: Iterable[Mistake] = (), *, question: str = ""
) -> Verdict:
    """Mark a typed number.

    Args:
        text: What was typed, such as "1/6", "0.17" or "17%".
        answer: The right number.
        mistakes: The wrong numbers that get a reply of their own, each as a `Mistake`.
        question: The question. A word of it may follow the number as its unit, as in "2 faces".

    Returns:
        A `Verdict`, which says whether it is right and what to tell the learner.
    """
    exact = exact_number(answer, "The answer")
    known = {one: exact_number(one.value, "A mistake") for one in checked_mistakes(mistakes)}
    instance(text, str, "What was typed", '"1/2"')
    instance(question, str, "The question", '"How many faces?"')
    typed = meant_by(text, str(question), exact) if len(text) <= LONGEST else "?"
    if _is_a_split(typed, exact):
        return ask_again(tr("If you mean a chance, type it as a fraction or a percentage."))
    found = readings(typed)
    if any(_equals(one.value, exact) for one in found):
        return RIGHT
    if not found or _may_be_a_product(text, exact):
        return ask_again(_what_to_type(typed, exact))
    if extreme := _rounded_to_an_extreme(found, exact):
        return ask_again(extreme)
    made = [mistake for mistake, value in known.items() if _says(found, value)]
    if _says(found, exact):
        return _ask_which() if made else RIGHT
    if made:
        exactly = [m for m in made if any(_equals(one.value, known[m]) for one in found)]
        return verdict_on((exactly or made)[0])
    return _near_miss(typed, found, exact)


def verdict_on(mistake: Mistake) -> Verdict:
    return Verdict(False, mistake.reply, mistake.name)


def ask_again(message: str) -> Verdict:
    return Verdict(False, message, counts=False)


def checked_mistakes(mistakes: object) -> tuple[Mistake, ...]:
    example = 'Mistake("its name", 3, "A reply.")'
    each = listed(mistakes, "The mistakes", MOST_MISTAKES)
    return tuple(instance(one, Mistake, "Each mistake", example) for one in each)


def exact_number(number: Any, what: str) -> Fraction:
    """A float such as 1 / 6 is taken for the short fraction that it stands for."""
    number = plain(number)
    if isinstance(number, float) and math.isfinite(number):
        if _is_left_over(number):
            return Fraction(0)
        short = Fraction(number).limit_denominator(10**6)
        return short if math.isclose(short, number, rel_tol=1e-13) else Fraction(number)
    if isinstance(number, bool) or not isinstance(number, int | Fraction):
        raise ValueError(
            f"{what} must be a number, such as 12 or Fraction(1, 6), not {shown(number)}."
        )
    return Fraction(number)


def _is_left_over(number: float) -> bool:
    """Whether it is what 0.1 + 0.2 - 0.3 leaves: tiny, and with only a few bits."""
    return abs(number) < 1e-13 and abs(number.as_integer_ratio()[0]) < 2**20


def _is_a_split(typed: str, answer: Fraction) -> bool:
    """ "50/50" and "60/40" share a hundred between two sides, and are no fractions."""
    if not (split := _SPLIT.fullmatch(typed)) or int(split[1]) + int(split[2]) != 100:
        return False
    return split[1] == split[2] or 0 <= answer <= 1


def _may_be_a_product(text: str, answer: Fraction) -> bool:
    """A raised point also means "times", and "3 tens" may be 30."""
    return answer.denominator == 1 and bool(_PRODUCT.search(with_digits(tidied(text))))


def _rounded_to_an_extreme(found: Iterable[Reading], answer: Fraction) -> str:
    """Rounding may not make a chance certain or impossible. A bare 0 or 1 is no rounding."""
    for one in found:
        is_rounded = one.step and one.step < 1 and abs(one.value - answer) <= one.step / 2
        if is_rounded and 0 < answer < 1 and one.value in (0, 1):
            if one.value:
                return tr("That is close, but it is not certain. Give more digits, or a fraction.")
            return tr("That is close, but it is not impossible. Give more digits, or a fraction.")
    return ""


def _equals(value: Fraction, answer: Fraction) -> bool:
    # A power of two this large below the line marks a float, which is good to 13 digits or so.
    is_float = answer.denominator > 2**40 and answer.denominator.bit_count() == 1
    return abs(value - answer) <= (abs(answer) / 10**13 if is_float else 0)


def _says(found: Iterable[Reading], answer: Fraction) -> bool:
    return any(
        _equals(one.value, answer) or (_rounds(one, answer) and _has_digits_enough(one, answer))
        for one in found
    )


def _rounds(reading: Reading, answer: Fraction) -> bool:
    """Whether it is the answer, rounded or cut to the digits typed. A whole answer is exact."""
    if reading.step is None or answer.denominator == 1:
        return False
    cut = math.trunc(answer / reading.step) * reading.step
    return reading.value == cut or abs(reading.value - answer) <= reading.step / 2


def _has_digits_enough(reading: Reading, answer: Fraction) -> bool:
    has_a_place = reading.step is not None and reading.step < 1
    return reading.significant_digits >= 2 and (has_a_place or abs(answer) < 1)


def _ask_which() -> Verdict:
    return ask_again(tr("That could be right, or a near miss. Give a fraction, or more digits."))


def _near_miss(typed: str, found: list[Reading], answer: Fraction) -> Verdict:
    decimals = [one for one in found if one.step and "%" not in typed]
    if 0 < answer < 1 and _says((one.times(Fraction(1, 100)) for one in decimals), answer):
        return ask_again(tr("Did you mean {typed}%? If so, type the % sign too.", typed=typed))
    # 0 and 1 round from any chance, but they say "never" and "always".
    close = [one for one in found if one.step != 1 or abs(answer) > 1]
    if any(_rounds(one, answer) for one in close):
        return ask_again(tr("That is close. Give more digits, or a fraction."))
    return WRONG


def _what_to_type(typed: str, answer: Fraction) -> str:
    # There is no example, since one could be the answer, or a number that the question rules out.
    like = tr("Type one number.")
    if answer.denominator > 1:
        like = tr("Type one number: a fraction, a decimal or a percentage.")
    if re.search(r"\d ?\\ ?\d", typed):
        return tr("Use / for a fraction, not \\.")
    if _ODDS.search(typed):
        return sentences(tr("That looks like odds."), like)
    if _CALCULATION.search(typed):
        return sentences(tr("Work that out first."), like)
    return like
