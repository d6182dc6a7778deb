"""The codes that learners hand in, and the one that their teacher gives back."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate, pairwise
from math import comb

from dicekit.classroom.code_finder import findable_code, number_of
from dicekit.classroom.signature import Signature
from dicekit.course.marks import predicted_places, ticket_answers
from dicekit.course.outline import LESSONS, Outline
from dicekit.course.plan import TICKET, Experiment
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.codes import SLIP, Unpacker, letters_of, packed
from dicekit.teaching.progress import Progress
from dicekit.teaching.questions import MOST_OPTIONS, drawn
from dicekit.teaching.work import Work

RESULTS, EXIT_TICKET, CLASS = "X", "T", "K"  # A later format takes other letters.
MOST_LESSONS, MOST_EXPERIMENTS, MARKS = 16, 4, 12
MOST_RESULTS = 20_000  # from one learner
MOST_POOLED = 10**7
DRAWS_FOR_MISTAKES = 40
_OPEN, _RIGHT, _WRONG, _FIRST_MISTAKE = range(4)

Digits = Iterator[tuple[int, int]]


@dataclass(frozen=True)
class HandedIn:
    """What a code says. Each work comes with a key by which a later one sorts higher."""

    lesson: Outline
    signature: Signature
    works: dict[str, tuple[tuple[int, ...], Work]]


def results_code(progress: Progress, lesson: Outline, name: str, mends: int = 0) -> str:
    """`mends` is how often the results changed without growing. It puts codes in order."""
    experiment = lesson.plan.experiments[name]
    counts = experiment.by_outcome(progress.work(f"{lesson.name}/{name}", Tally).counts)
    digits = [*_heading(lesson), *_experiment(lesson, name), *Signature.of(progress).digits()]
    digits += [*_any_size(mends), *_counts([*counts.values()], experiment)]
    return findable_code(packed([*digits, *_predictions(progress, lesson)]), RESULTS)


def ticket_code(progress: Progress, lesson: Outline) -> str:
    """It holds first tries, which a new ticket does not change."""
    answers = zip(TICKET, ticket_answers(progress, lesson), strict=True)
    marks = [(_mark(answer.first, lesson, name), MARKS) for name, answer in answers]
    digits = [*_heading(lesson), *Signature.of(progress).digits(), *marks]
    return findable_code(packed([*digits, *_predictions(progress, lesson)]), EXIT_TICKET)


def class_code(lesson: Outline, name: str, counts: Sequence[int]) -> str:
    digits = [*_heading(lesson), *_experiment(lesson, name)]
    return findable_code(packed([*digits, *_counts(counts, lesson.plan.experiments[name])]), CLASS)


def handed_in(code: str) -> HandedIn:
    kind = EXIT_TICKET if letters_of(code[:10])[:1] == EXIT_TICKET else RESULTS
    digits = Unpacker(number_of(code, kind))
    lesson = _lesson_in(digits)
    works: dict[str, tuple[tuple[int, ...], Work]] = {}
    if kind == RESULTS:
        name, signature = _experiment_in(digits, lesson), Signature.taken(digits)
        mends = _any_size_in(digits)
        counts = _counts_in(digits, lesson.plan.experiments[name], MOST_RESULTS)
        works[name] = (mends, sum(counts), *counts), Tally(counts=counts)
    else:
        signature = Signature.taken(digits)
        for name in TICKET:
            if mark := digits.take(MARKS):
                works[name] = (mark,), Answer(first=_try(mark, lesson, name), is_done=True)
    for name, prediction in lesson.plan.predictions.items():
        if place := digits.take(MOST_OPTIONS + 1):
            _require(place <= len(prediction.options))
            works[name] = (place,), Predicted(option=prediction.options[place - 1])
    _require(not digits.left)
    return HandedIn(lesson, signature, works)


def class_counts(code: str, lesson: Outline, name: str) -> list[int]:
    if letters_of(code[:10])[:1] in (RESULTS, EXIT_TICKET):
        raise ValueError(f"That is a learner’s code. Your teacher’s starts with {CLASS}.")
    digits = Unpacker(number_of(code, CLASS))
    if _lesson_in(digits) != lesson or _experiment_in(digits, lesson) != name:
        raise ValueError("That code is for another experiment. Ask your teacher for this one’s.")
    counts = _counts_in(digits, lesson.plan.experiments[name], MOST_POOLED)
    _require(not digits.left and any(counts))
    return counts


@cache
def known_mistakes(lesson: Outline, question: str) -> list[str]:
    """A question has other mistakes with other numbers. A code knows them by this order."""
    draws = (drawn(lesson.plan.marked[question], seed) for seed in range(DRAWS_FOR_MISTAKES))
    return sorted({mistake.name for one in draws for mistake in one.mistakes})


def _mark(first: Try | None, lesson: Outline, question: str) -> int:
    if first is None:
        return _OPEN
    if first.right:
        return _RIGHT
    known = known_mistakes(lesson, question)
    return _FIRST_MISTAKE + known.index(first.mistake) if first.mistake in known else _WRONG


def _try(mark: int, lesson: Outline, question: str) -> Try:
    if mark < _FIRST_MISTAKE:
        return Try("", mark == _RIGHT)
    known = known_mistakes(lesson, question)
    _require(mark - _FIRST_MISTAKE < len(known))
    return Try("", False, known[mark - _FIRST_MISTAKE])


def _predictions(progress: Progress, lesson: Outline) -> Digits:
    yield from ((place, MOST_OPTIONS + 1) for place in predicted_places(progress, lesson))


def _heading(lesson: Outline) -> Digits:
    yield lesson.number - 1, MOST_LESSONS


def _lesson_in(digits: Unpacker) -> Outline:
    place = digits.take(MOST_LESSONS)
    _require(place < len(LESSONS))
    return LESSONS[place]


def _experiment(lesson: Outline, name: str) -> Digits:
    yield [*lesson.plan.experiments].index(name), MOST_EXPERIMENTS


def _experiment_in(digits: Unpacker, lesson: Outline) -> str:
    place = digits.take(MOST_EXPERIMENTS)
    _require(place < len(lesson.plan.experiments))
    return [*lesson.plan.experiments][place]


def _counts(counts: Sequence[int], experiment: Experiment) -> Digits:
    """The total, and which of the ways to share it out this is. Nothing shorter fits them all."""
    total = sum(counts)
    yield from _any_size(0 if total == experiment.size else total + 1)
    fences = [end + n for n, end in enumerate(accumulate(counts[:-1]))]
    way = sum(comb(fence, n) for n, fence in enumerate(fences, start=1))
    yield way, comb(total + len(fences), len(fences))


def _counts_in(digits: Unpacker, experiment: Experiment, most: int) -> list[int]:
    total = (_any_size_in(digits) or experiment.size + 1) - 1
    _require(total <= most)
    places = total + len(experiment.outcomes) - 1
    way = digits.take(comb(places, len(experiment.outcomes) - 1))
    fences = [places]
    for n in range(len(experiment.outcomes) - 1, 0, -1):
        fences.insert(0, bisect_right(range(places), way, key=partial(_ways, n)) - 1)
        way -= comb(fences[0], n)
    return [right - left - 1 for left, right in pairwise([-1, *fences])]


def _ways(chosen: int, places: int) -> int:
    return comb(places, chosen)


def _any_size(number: int) -> Digits:
    """A number with no limit, in which 0 costs least."""
    while number:
        number, digit = divmod(number - 1, 32)
        yield from ((1, 2), (digit, 32))
    yield 0, 2


def _any_size_in(digits: Unpacker) -> int:
    number, weight = 0, 1
    while digits.take(2):
        number, weight = number + (digits.take(32) + 1) * weight, weight * 32
    return number


def _require(is_so: bool) -> None:
    if not is_so:
        raise ValueError(SLIP)
