"""The codes that learners hand in, and the one that their teacher gives back."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from math import comb

from dicekit.classroom.code_finder import findable_code, numbers_of
from dicekit.classroom.signature import GUESTS, Signature, former_guests
from dicekit.curriculum.course import Course
from dicekit.curriculum.experiment import Experiment
from dicekit.curriculum.homework import NewerSet
from dicekit.curriculum.marks import (
    FIRST_MISTAKE,
    digit_of_try,
    predicted_places,
    ticket_answers,
    try_of_digit,
)
from dicekit.curriculum.outline import MARK_BITS, Outline
from dicekit.curriculum.plan import CLASS_PART, MOST_EXPERIMENTS
from dicekit.curriculum.skill_codes import HAND_IN, LEVELS, Works, works_in
from dicekit.language import tr
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.codes import Unpacker, any_size, letters_of, packed, slip_unless
from dicekit.teaching.progress import Progress
from dicekit.teaching.questions import MOST_OPTIONS
from dicekit.teaching.revised import MOST_FORMS, latest_form

RESULTS, EXIT_TICKET, CLASS = "X", "T", "K"  # A later format takes other letters.
FROM_LEARNERS = RESULTS + EXIT_TICKET + HAND_IN + LEVELS
MARKS = 12
MOST_RESULTS = 20_000  # from one learner
MOST_POOLED = 10**7
MOST_CLAIMS = 8  # With a Guest's number, it fills a code's prefix.
OTHER_LESSON = tr("That code is for a lesson that is not here, or whose plan has changed since.")
_LATER, _OWN, _HEADINGS = 14, 15, 16

Digits = Iterator[tuple[int, int]]


class OtherLesson(ValueError):
    """The code has no slip in it, but there is no plan here to read it with."""


@dataclass(frozen=True)
class HandedIn:
    """What a code says. Each work comes with a key by which a later one sorts higher.

    `was` is the signature that the learner had as a Guest, before they brought that work along.
    """

    lesson: Outline
    signature: Signature
    works: Works
    was: Signature | None = None


def results_code(progress: Progress, lesson: Outline, name: str, corrections: int = 0) -> str:
    """`corrections` is how often the results changed without growing. It puts codes in order."""
    experiment = lesson.plan.experiments[name]
    counts = experiment.by_outcome(progress.work(lesson.key(name), Tally).counts)
    digits = [*_heading(lesson, RESULTS), *_experiment(lesson, name)]
    digits += Signature.of(progress).digits()
    digits += [*any_size(corrections), *_counts([*counts.values()], experiment)]
    digits += _predictions(progress, lesson)
    return findable_code(packed(digits), RESULTS, _guest_prefix(progress, lesson, name))


def ticket_code(progress: Progress, lesson: Outline) -> str:
    """It holds first tries, which a new ticket does not change."""
    answers = zip(lesson.plan.ticket_names, ticket_answers(progress, lesson), strict=True)
    tries = {name: answer.first for name, answer in answers}
    marks = [
        (digit_of_try(first, known_mistakes(lesson, name)), MARKS) for name, first in tries.items()
    ]
    digits = [*_heading(lesson, EXIT_TICKET), *Signature.of(progress).digits(), *marks]
    digits += [*_predictions(progress, lesson), *_forms(tries, lesson)]
    return findable_code(packed(digits), EXIT_TICKET, _guest_prefix(progress, lesson))


def class_code(lesson: Outline, name: str, counts: Sequence[int]) -> str:
    digits = [*_heading(lesson, CLASS), *_experiment(lesson, name)]
    return findable_code(packed([*digits, *_counts(counts, lesson.plan.experiments[name])]), CLASS)


def handed_in(code: str, lessons: Iterable[Outline]) -> HandedIn:
    if (kind := letters_of(code[:10])[:1]) not in (HAND_IN, LEVELS):
        return _for_a_lesson(code, lessons, EXIT_TICKET if kind == EXIT_TICKET else RESULTS)
    try:
        return HandedIn(Course().start, *works_in(code, kind))
    except NewerSet:
        raise OtherLesson(OTHER_LESSON) from None


def _for_a_lesson(code: str, lessons: Iterable[Outline], kind: str) -> HandedIn:
    number, prefix = numbers_of(code, kind)
    digits = Unpacker(number)
    lesson = _lesson_in(digits, lessons, kind)
    works: Works = {}
    tries: dict[str, Try] = {}
    if kind == RESULTS:
        name, signature = _experiment_in(digits, lesson), Signature.taken(digits)
        corrections = digits.take_any_size()
        counts = _counts_in(digits, lesson.plan.experiments[name], MOST_RESULTS)
        works[name] = (corrections, sum(counts), *counts), Tally(counts=counts)
    else:
        signature = Signature.taken(digits)
        for name in lesson.plan.ticket_names:
            if mark := digits.take(MARKS):
                known = known_mistakes(lesson, name)
                slip_unless(mark < FIRST_MISTAKE + len(known))
                tries[name] = try_of_digit(mark, known)
                works[name] = (mark,), Answer(first=tries[name], is_done=True)
    for name, prediction in lesson.plan.predictions.items():
        if place := digits.take(MOST_OPTIONS + 1):
            slip_unless(place <= len(prediction.labels))
            works[name] = (place,), Predicted(option=[*prediction.labels][place - 1])
    _take_forms(digits, tries, lesson)
    slip_unless(not digits.left)
    was, claims = _guest_in(prefix)
    slip_unless(was is None or bool(signature.name))
    # Bringing work along can lower a count or change a first try, so the claims are compared first.
    works = {name: ((claims, *order), work) for name, (order, work) in works.items()}
    return HandedIn(lesson, signature, works, was)


def class_counts(code: str, lesson: Outline, name: str) -> list[int]:
    if letters_of(code[:10])[:1] in {*FROM_LEARNERS}:
        raise ValueError(
            tr("That is a learner’s code. Your teacher’s starts with {letter}.", letter=CLASS)
        )
    number, prefix = numbers_of(code, CLASS)
    slip_unless(prefix is None)
    digits = Unpacker(number)
    try:
        is_for_this = _experiment_in(digits, _lesson_in(digits, [lesson], CLASS)) == name
    except OtherLesson:
        is_for_this = False
    if not is_for_this:
        raise ValueError(
            tr("That code is for another experiment. Ask your teacher for this one’s.")
        )
    counts = _counts_in(digits, lesson.plan.experiments[name], MOST_POOLED)
    slip_unless(not digits.left and any(counts))
    return counts


@lru_cache(64)
def known_mistakes(lesson: Outline, question: str) -> list[str]:
    """The ids of a ticket question's mistakes, in the order by which a code knows them."""
    plan = lesson.plan
    listed = dict(zip(plan.ticket_names, plan.ticket_mistakes, strict=False)).get(question)
    ids = listed or (mistake.id for one in plan.samples(question) for mistake in one.mistakes)
    return [*dict.fromkeys(ids)][: MARKS - FIRST_MISTAKE]


def _guest_prefix(progress: Progress, lesson: Outline, experiment: str = "") -> int | None:
    """Which Guest the learner was in this lesson, if that Guest could have handed in a code.

    One who was a Guest more than once gives the last who had this very code, or else the last.
    """
    guests = [(one, _coded(lesson, keys)) for one, keys in former_guests(progress)]
    in_lesson = [one for one, coded in guests if coded]
    if not in_lesson:
        return None
    was = ([one for one, coded in guests if experiment in coded] or in_lesson)[-1]
    return packed([(was.own, GUESTS), (min(len(in_lesson), MOST_CLAIMS) - 1, MOST_CLAIMS)])


def _coded(lesson: Outline, keys: Collection[str]) -> set[str]:
    """The experiments that had a code, given the keys with results. The ticket's name is ""."""
    plan = lesson.plan
    coded = {
        name
        for name in plan.experiments
        if lesson.key(name) in keys or lesson.key(name + CLASS_PART) in keys
    }
    has_ticket = plan.ticket_names and all(lesson.key(name) in keys for name in plan.ticket_names)
    return coded | {""} if has_ticket else coded


def _guest_in(prefix: int | None) -> tuple[Signature | None, int]:
    """The Guest, and how often the learner has claimed a Guest's work in the lesson."""
    if prefix is None:
        return None, 0
    digits = Unpacker(prefix)
    return Signature(0, digits.take(GUESTS)), digits.take(MOST_CLAIMS) + 1


def _forms(tries: Mapping[str, Try | None], lesson: Outline) -> Digits:
    """They come last, where a code from before any question was revised reads as zeros."""
    for name, first in tries.items():
        if first:
            latest = latest_form(lesson.plan.marked[name])
            yield first.form if 0 <= first.form <= latest else latest, MOST_FORMS


def _take_forms(digits: Unpacker, tries: Mapping[str, Try], lesson: Outline) -> None:
    for name, first in tries.items():
        first.form = digits.take(MOST_FORMS)
        slip_unless(first.form <= latest_form(lesson.plan.marked[name]))


def _predictions(progress: Progress, lesson: Outline) -> Digits:
    yield from ((place, MOST_OPTIONS + 1) for place in predicted_places(progress, lesson))


def _heading(lesson: Outline, kind: str) -> Digits:
    """One digit names any of the first lessons. Its last two values say that more follows."""
    if lesson.is_own:
        yield from ((_OWN, _HEADINGS), (_own_mark(lesson, kind), 2**MARK_BITS))
    elif (place := lesson.number - 1) < _LATER:
        yield place, _HEADINGS
    else:
        yield from ((_LATER, _HEADINGS), *any_size(place - _LATER))


def _lesson_in(digits: Unpacker, lessons: Iterable[Outline], kind: str) -> Outline:
    if (place := digits.take(_HEADINGS)) == _OWN:
        mark = digits.take(2**MARK_BITS)
        found = (one for one in lessons if one.is_own and _own_mark(one, kind) == mark)
    else:
        number = 1 + place + (digits.take_any_size() if place == _LATER else 0)
        found = (one for one in lessons if one.number == number)
    if lesson := next(found, None):
        return lesson
    raise OtherLesson(OTHER_LESSON)


def _own_mark(lesson: Outline, kind: str) -> int:
    """It changes with all that this kind of code holds, so no code is read against another plan."""
    plan = lesson.plan
    if kind == EXIT_TICKET:
        mistakes = [known_mistakes(lesson, name) for name in plan.ticket_names]
        return lesson.mark([*plan.ticket_names, *plan.predictions], mistakes)
    sizes = [experiment.size for experiment in plan.experiments.values()]
    return lesson.mark([*plan.experiments, *plan.predictions], sizes)


def _experiment(lesson: Outline, name: str) -> Digits:
    yield [*lesson.plan.experiments].index(name), MOST_EXPERIMENTS


def _experiment_in(digits: Unpacker, lesson: Outline) -> str:
    place = digits.take(MOST_EXPERIMENTS)
    slip_unless(place < len(lesson.plan.experiments))
    return [*lesson.plan.experiments][place]


def _counts(counts: Sequence[int], experiment: Experiment) -> Digits:
    """The total, and which of the ways to share it out this is.

    By stars and bars, the counts are a choice of places for the fences between them. The
    combinatorial number system gives each such choice a number.
    """
    total = sum(counts)
    yield from any_size(0 if total == experiment.size else total + 1)
    fences = [end + n for n, end in enumerate(accumulate(counts[:-1]))]
    way = sum(comb(fence, n) for n, fence in enumerate(fences, start=1))
    yield way, comb(total + len(fences), len(fences))


def _counts_in(digits: Unpacker, experiment: Experiment, most: int) -> list[int]:
    total = (digits.take_any_size() or experiment.size + 1) - 1
    slip_unless(total <= most)
    places = total + len(experiment.outcomes) - 1
    way = digits.take(comb(places, len(experiment.outcomes) - 1))
    fences = [places]
    for n in range(len(experiment.outcomes) - 1, 0, -1):
        fences.insert(0, bisect_right(range(places), way, key=partial(_ways, n)) - 1)
        way -= comb(fences[0], n)
    return [right - left - 1 for left, right in pairwise([-1, *fences])]


def _ways(chosen: int, places: int) -> int:
    return comb(places, chosen)
