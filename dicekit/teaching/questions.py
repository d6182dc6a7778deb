"""The kinds of question. Whatever the kind, what a learner gives is text."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from random import Random
from typing import Any, TypeAlias, TypeVar

from dicekit.chance.checks import instance, listed, shown
from dicekit.chance.spelling import decimal_text, fraction_text, short_decimal
from dicekit.language import figures, in_english, joined, tr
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
from dicekit.teaching.number_words.english import UNITS, with_digits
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
        """The kind of question, such as "Number"."""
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
        self.solution = self.solution or tr("The answer is {key}.", key=self.key)

    @property
    def right_text(self) -> str:
        """Some text that `check` marks right."""
        return self.given(self.answer)

    @property
    def key(self) -> str:
        """The answer, as an answer key has it."""
        return self.right_text

    def given(self, value: Any) -> str:
        """Return the text that a learner gives who means `value`."""
        return str(value)

    def check(self, given: str) -> Verdict:
        """Return the `Verdict` on the text `given`."""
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
    """The learner types a whole number, a fraction, a decimal or a percentage.

    Args:
        text: The question.
        answer: The right number, such as 12 or `Fraction(1, 6)`.
        pictures: What to show under the question, from `pictures`.
        mistakes: The wrong numbers that get a reply of their own, each as a `Mistake`.
        hints: Sentences that the learner can ask for, one at a time.
        solution: The working, which is shown at the end.
    """

    answer: Fraction | float

    @property
    def key(self) -> str:
        """The answer for an answer key, to as many decimal places as the question asks for."""
        exact = exact_number(self.answer, "The answer")
        if asked := _PLACES_ASKED.search(in_english(self.text)):
            places = int(with_digits(asked[1]))
            return decimal_text(exact, places)
        return _in_a_key(exact)

    def given(self, value: Any) -> str:
        """Return the number `value` as a learner could type it."""
        exact = exact_number(value, "The answer")
        return in_english(fraction_text(exact) or decimal_text(exact, 12))

    def check(self, given: str) -> Verdict:
        """Return the `Verdict` on the typed text `given`, as `judge` does."""
        return judge(given, self.answer, self.mistakes, question=self.text)

    def _check_the_answer(self) -> None:
        exact_number(self.answer, "The answer")


@dataclass
class Picking(Marked):
    """A question whose answer is picked. What is stored is the id of each pick."""

    @property
    def labels(self) -> dict[str, str]:
        """The words for each thing that can be picked, by its id."""
        raise NotImplementedError

    @property
    def right_ids(self) -> list[str]:
        """The ids to pick for a right answer."""
        raise NotImplementedError

    def words_for(self, ids: Collection[str]) -> str:
        """Return the words for the picks with these `ids`, as `check` takes them."""
        return BETWEEN_TARGETS.join(words for id_, words in self.labels.items() if id_ in ids)


@dataclass
class Choice(Picking):
    """The learner picks one of the options.

    Args:
        text: The question.
        answer: The right option.
        options: Two to six answers to pick from. To keep learners' picks when you reword one,
            give a dictionary from an id to the words. `answer` and each mistake's value are
            then ids.
        pictures: What to show under the question, from `pictures`.
        mistakes: The wrong options that get a reply of their own, each as a `Mistake`.
        hints: Sentences that the learner can ask for, one at a time.
        solution: The working, which is shown at the end.
    """

    options: Sequence[Any] | Mapping[Any, Any]

    @property
    def labels(self) -> dict[str, str]:
        """Each option's words, by its id. An option in a plain list is its own id."""
        return dict(zip(self._keys, self.options, strict=True))

    @property
    def right_ids(self) -> list[str]:
        """A list that holds the id of the right option."""
        return [in_english(self.answer)]

    def given(self, value: Any) -> str:
        """Return the words of the option `value`, which is written as `answer` is."""
        return self.labels.get(in_english(value), str(value))

    def check(self, given: str) -> Verdict:
        """Return the `Verdict` on the option whose words are `given`."""
        return super().check(given) if given in self.options else ask_again(tr("Pick an answer."))

    def _check_the_answer(self) -> None:
        self._keys, self.options = _keys_and_words(self.options)
        for value in (self.answer, *(mistake.value for mistake in self.mistakes)):
            if in_english(value) not in self._keys:
                raise ValueError(
                    f"{shown(value)} must be one of the options: {joined(self._keys, 'or')}."
                )


@dataclass
class Tap(Picking):
    """The learner taps a part of the question's last picture.

    Args:
        text: The question.
        answer: A list of the right targets. Each kind of picture says what its targets are.
        pictures: What to show under the question, from `pictures`.
        every: Whether all the right targets must be tapped. If not, any one of them will do.
        mistakes: The wrong taps that get a reply of their own. Each `Mistake` has a target as
            its value or, with `every`, a list of them.
        hints: Sentences that the learner can ask for, one at a time.
        solution: The working, which is shown at the end.
        on_paper: The question as a worksheet asks it, such as "Circle the highest die.". Without
            it, the worksheet has `text`, and then a sentence that says to circle the answer.
    """

    answer: Collection[Any]
    _: KW_ONLY
    every: bool = False
    on_paper: str = ""

    @property
    def names(self) -> dict[Any, str]:
        """What each target is called, by target."""
        return dict(self.pictures[-1].targets) if self.pictures else {}

    @property
    def labels(self) -> dict[str, str]:
        """What each target is called, by its id."""
        return {self.pictures[-1].target_id(at): name for at, name in self.names.items()}

    @property
    def right_ids(self) -> list[str]:
        """The ids of the first right target or, with `every`, of them all."""
        right = [*self.answer][: None if self.every else 1]
        return [self.pictures[-1].target_id(at) for at in self.names if at in right]

    @property
    def right_text(self) -> str:
        """The names of targets that `check` marks right."""
        return self.words_for(self.right_ids)

    @property
    def key(self) -> str:
        """The names of all the right targets, as an answer key has them."""
        right = (name for target, name in self.names.items() if target in self.answer)
        return joined(right, "and" if self.every else "or")

    def given(self, value: Any) -> str:
        """Return the name of the target `value` or, with `every`, the names of a list of them."""
        tapped = value if self.every else [value]
        return BETWEEN_TARGETS.join(name for at, name in self.names.items() if at in tapped)

    def check(self, given: str) -> Verdict:
        """Return the `Verdict` on the target named `given`. Several names are joined by "; "."""
        return super().check(given) if given else ask_again(tr("Tap the picture first."))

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
        after: In a lesson, the names of the parts to try before `outcome` is told. Without it,
            they are the experiments that name this prediction.
    """

    options: Sequence[Any] | Mapping[str, Any]
    outcome: str | Callable[[], str] = ""
    _: KW_ONLY
    after: Sequence[str] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        has_ids = isinstance(self.options, Mapping)
        self._keys, self.options = _keys_and_words(self.options)
        # Where two options would share an id, their words are the ids.
        ids = [*map(id_of, self._keys)]
        ids = self._keys if has_ids or len(set(ids)) < len(ids) else ids
        self.labels = dict(zip(ids, self.options, strict=True))

    def picked(self, stored: str) -> str:
        """Return the id of the option whose id or words are `stored`, or "" if there is none."""
        by_words = (id_ for id_, words in self.labels.items() if in_english(words) == stored)
        return found_id(stored, self.labels) or next(by_words, "")

    @property
    def what_is_so(self) -> str:
        """The words of `outcome`."""
        return str(self.outcome() if callable(self.outcome) else self.outcome)


@dataclass
class Explain(Question):
    """The learner says why in their own words. It is recorded, and never marked.

    Args:
        text: The question.
        model: A good answer, which the learner sees after handing theirs in.
        pictures: What to show under the question, from `pictures`.
    """

    model: str = ""


Maker: TypeAlias = Callable[[Random], Marked]
M = TypeVar("M", bound=Marked)


def drawn(maker: Callable[[Random], M], seed: int) -> M:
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
        return figures(number.numerator)
    if 10_000 % number.denominator == 0:
        decimal = in_english(short_decimal(number))
        return figures(f"{decimal} ({number})" if number > 1 else f"{number} ({decimal})")
    # A small number keeps the two digits that marking asks for, and no chance becomes certain.
    places = 3
    while places < 12 and (abs(number) * 10**places < 10 or round(number, places) == 1):
        places += 1
    decimal = in_english(decimal_text(number, places))
    return figures(f"{number} ({decimal})" if number.denominator < 100_000 else decimal)


def _keys_and_words(options: object) -> tuple[list[str], list[str]]:
    """The keys are the ids of a dictionary, or else the words themselves in English."""
    each = [*options.values()] if isinstance(options, Mapping) else options
    words = [str(option) for option in listed(each, "The options", MOST_OPTIONS)]
    if len(words) < 2:
        raise ValueError("Give at least two options.")
    keys = [*map(in_english, options if isinstance(options, Mapping) else words)]
    if len(set(words)) < len(words) or len(set(keys)) < len(keys):
        raise PoorQuestion("Two options are the same. Change one.")
    return keys, words


def option_keys(question: Question) -> list[str]:
    """What tells its options apart: the ids that its author gave, or else their words."""
    return question._keys if isinstance(question, Choice | Prediction) else []
