"""The kinds of question. Whatever the kind, what a learner gives is text."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from random import Random
from typing import Any, TypeAlias

from dicekit.chance.checks import instance, joined, listed, shown
from dicekit.chance.spelling import decimal_text, fraction_text
from dicekit.teaching.ids import found_id, id_of
from dicekit.teaching.judging import (
    RIGHT,
    WRONG,
    Mistake,
    Verdict,
    ask_again,
    checked_mistakes,
    exact_number,
    judge,
    verdict_on,
)
from dicekit.teaching.number_words import UNITS, with_digits
from dicekit.teaching.pictures import Picture

MOST_OPTIONS = 6
MOST_PARTS = 20
MOST_DRAWS = 200
BETWEEN_TARGETS = "; "
_PLACES_ASKED = re.compile(rf"\b([1-6]|{'|'.join(UNITS[1:7])}) decimal places?\b")


class PoorQuestion(ValueError):
    """These numbers make a poor question, as when a mistake would give the right answer."""


@dataclass
class Question:
    text: str
    _: KW_ONLY
    pictures: Sequence[Picture] = ()

    def __post_init__(self) -> None:
        instance(self.text, str, "A question's text", '"How many pips?"')
        self.pictures = [
            instance(one, Picture, "Each picture", "pictures.DiceRow([3, 5])")
            for one in listed(self.pictures, "The pictures", MOST_PARTS)
        ]

    @property
    def kind(self) -> str:
        return type(self).__name__


@dataclass
class Marked(Question):
    """A question with a right answer."""

    answer: Any
    _: KW_ONLY
    mistakes: Sequence[Mistake] = ()
    hints: Sequence[str] = ()
    solution: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.mistakes = checked_mistakes(self.mistakes)
        self.hints = [str(hint) for hint in listed(self.hints, "The hints", MOST_PARTS)]
        self._check_the_answer()
        for mistake in self.mistakes:
            if self.check(self.given(mistake.value)) != verdict_on(mistake):
                raise PoorQuestion(
                    f"The mistake {shown(mistake.name)} cannot be told from the answer, or from "
                    "another mistake. Change the numbers."
                )
        self.solution = self.solution or f"The answer is {self.key}."

    @property
    def right_text(self) -> str:
        """Something to give that is right."""
        return self.given(self.answer)

    @property
    def key(self) -> str:
        """The answer, as an answer key has it."""
        return self.right_text

    def given(self, value: Any) -> str:
        """What a learner gives who means this value."""
        return str(value)

    def check(self, given: str) -> Verdict:
        if self._is_right(given):
            return RIGHT
        made = (mistake for mistake in self.mistakes if self.given(mistake.value) == given)
        return next(map(verdict_on, made), WRONG)

    def _is_right(self, given: str) -> bool:
        return given == self.right_text

    def _check_the_answer(self) -> None:
        raise NotImplementedError


@dataclass
class Number(Marked):
    """The learner types a whole number, a fraction, a decimal or a percentage."""

    answer: Fraction | float

    @property
    def key(self) -> str:
        """It has as many decimal places as the question asks for, if it asks."""
        exact = exact_number(self.answer, "The answer")
        if asked := _PLACES_ASKED.search(self.text):
            places = int(with_digits(asked[1]))
            return decimal_text(exact, places)
        return _in_a_key(exact)

    def given(self, value: Any) -> str:
        exact = exact_number(value, "The answer")
        return fraction_text(exact) or decimal_text(exact, 12)

    def check(self, given: str) -> Verdict:
        return judge(given, self.answer, self.mistakes, question=self.text)

    def _check_the_answer(self) -> None:
        exact_number(self.answer, "The answer")


@dataclass
class Choice(Marked):
    """The learner picks one of the options."""

    options: Sequence[Any]

    def check(self, given: str) -> Verdict:
        return super().check(given) if given in self.options else ask_again("Pick an answer.")

    def _check_the_answer(self) -> None:
        self.options = _checked_options(self.options)
        for value in (self.answer, *(mistake.value for mistake in self.mistakes)):
            if str(value) not in self.options:
                raise ValueError(f"{shown(value)} must be one of the options.")


@dataclass
class Tap(Marked):
    """The learner taps the last picture: any one target in `answer` or, with `every`, them all."""

    answer: Collection[Any]
    _: KW_ONLY
    every: bool = False

    @property
    def names(self) -> dict[Any, str]:
        return dict(self.pictures[-1].targets) if self.pictures else {}

    @property
    def right_text(self) -> str:
        return self.given(self.answer if self.every else next(iter(self.answer)))

    @property
    def key(self) -> str:
        right = (name for target, name in self.names.items() if target in self.answer)
        return joined(right, "and" if self.every else "or")

    def given(self, value: Any) -> str:
        tapped = value if self.every else [value]
        return BETWEEN_TARGETS.join(name for at, name in self.names.items() if at in tapped)

    def check(self, given: str) -> Verdict:
        return super().check(given) if given else ask_again("Tap the picture first.")

    def _is_right(self, given: str) -> bool:
        return super()._is_right(given) if self.every else given in map(self.given, self.answer)

    def _check_the_answer(self) -> None:
        self.answer = listed(self.answer, "The targets to tap", 10_000)
        if not self.answer or any(target not in [*self.names] for target in self.answer):
            raise ValueError("The answer must list targets of the question's last picture.")


@dataclass
class Prediction(Question):
    """A guess that is made before an experiment. It is recorded, and never marked.

    Args:
        text: The question.
        options: Two to six answers to pick from. To keep learners' picks when you reword one,
            give a dictionary from an id to the words.
        outcome: What is really so, which the learner reads on looking back. It may be a
            function that returns the words.
        pictures: What to show under the question, from `pictures`.
    """

    options: Sequence[Any] | Mapping[str, Any]
    outcome: str | Callable[[], str] = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.labels = _labels(self.options)
        self.options = list(self.labels.values())

    def picked(self, stored: str) -> str:
        """The id of the option that an id or an option's words stand for, or "" for none."""
        by_words = (id_ for id_, words in self.labels.items() if words == stored)
        return found_id(stored, self.labels) or next(by_words, "")

    @property
    def what_is_so(self) -> str:
        """The words of `outcome`."""
        return self.outcome() if callable(self.outcome) else self.outcome


@dataclass
class Explain(Question):
    """The learner says why in words, unmarked, and then sees `model` to compare."""

    model: str = ""


Maker: TypeAlias = Callable[[Random], Marked]


def drawn(maker: Maker, seed: int) -> Marked:
    """The question that a seed gives. Numbers that make a poor question are drawn again."""
    luck = Random(seed)
    for _ in range(MOST_DRAWS):
        try:
            return maker(luck)
        except PoorQuestion:
            continue
    return maker(luck)


def _in_a_key(number: Fraction) -> str:
    """A decimal that ends is given in full, and first if it is a mean rather than a chance."""
    if number.denominator == 1:
        return f"{number.numerator:,}"
    if 10_000 % number.denominator == 0:
        decimal = decimal_text(number, 4).rstrip("0")
        return f"{decimal} ({number})" if number > 1 else f"{number} ({decimal})"
    # A small number keeps the two digits that marking asks for, and no chance becomes certain.
    places = 3
    while places < 12 and (abs(number) * 10**places < 10 or round(number, places) == 1):
        places += 1
    decimal = decimal_text(number, places)
    return f"{number} ({decimal})" if number.denominator < 100_000 else decimal


def _labels(options: object) -> dict[str, str]:
    """Each option's words, by its id. Where two would share an id, the words are the ids."""
    if isinstance(options, Mapping):
        return dict(zip(map(str, options), _checked_options([*options.values()]), strict=True))
    texts = _checked_options(options)
    by_id = {id_of(text): text for text in texts}
    return by_id if len(by_id) == len(texts) else {text: text for text in texts}


def _checked_options(options: object) -> list[str]:
    texts = [str(option) for option in listed(options, "The options", MOST_OPTIONS)]
    if len(texts) < 2:
        raise ValueError("Give at least two options.")
    if len(set(texts)) < len(texts):
        raise PoorQuestion("Two options are the same. Change one.")
    return texts
