"""The values that the teacher's page and the projector show of a whole class's results."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from dicekit.classroom.members import Member
from dicekit.curriculum.as_asked import listed
from dicekit.curriculum.class_codes import MOST_POOLED, class_code
from dicekit.curriculum.class_results import ClassResults, FirstTries
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import WHY
from dicekit.curriculum.pooling import Reveal
from dicekit.language import sentences, tr
from dicekit.language.languages import Language, language
from dicekit.teaching.answers import Answer, Explained
from dicekit.teaching.questions import Prediction, drawn
from dicekit.teaching.revised import in_form
from dicekit.widgets.learning.revealing import pooled_html

UNMARKED = ("Prediction", "Explain")


def results_values(results: ClassResults, members: Sequence[Member]) -> dict[str, Any]:
    lesson = results.lesson
    marked = [name for name, one in results.added.items() if one.kind not in UNMARKED]
    return {
        "experiments": [experiment_values(results, name) for name in lesson.plan.experiments],
        "votes": [*votes(results)],
        "questions": [_question(results, name) for name in lesson.plan.ticket_names],
        "practice": [_question(results, name) for name in (*lesson.plan.questions, *marked)],
        "understood": _by_marks(results),
        "reasons": [*reasons(results, members)],
    }


def with_capital(label: str) -> str:
    """A mistake's label, in the reader's language, as the start of a line."""
    words = str(label)
    return words[:1].upper() + words[1:]


@lru_cache(1)
def qr_picture(url: str) -> Markup:
    import segno

    # Dark on white in either theme, since some cameras read nothing else.
    picture = segno.make_qr(url).svg_inline(omitsize=True, dark="#000", light="#fff")
    return Markup(picture)


def experiment_values(results: ClassResults, name: str) -> dict[str, Any]:
    lesson, pooled = results.lesson, results.pooled(name)
    experiment, counts = lesson.plan.experiments[name], (*pooled.counts.values(),)
    values: dict[str, Any] = {"name": name, "experiment": experiment, "pooled": pooled}
    values["standings"] = results.standings(name) if experiment.ranking else []
    if not pooled.total:
        return values
    return values | {
        "reading": experiment.reading(pooled.counts),
        "code": class_code(lesson, name, counts) if pooled.total <= MOST_POOLED else "",
        "chart": partial(pooled_html, lesson, name, counts),
        **_exact(lesson, name, pooled.total),
    }


def _exact(lesson: Outline, name: str, total: int) -> dict[str, Any]:
    try:
        exact, no_exact = lesson.plan.experiments[name].exact(), ""
    except ValueError as error:  # A few exact chances need numpy, which a static site may not get.
        exact, no_exact = {}, str(error)
    if not lesson.is_for_the_young:
        return {
            "most": Reveal.BAND if exact else Reveal.NOTHING,
            "expected": "",
            "no_exact": no_exact,
        }
    # The young learners' chart has plain counts, so the exact answer is given as counts too.
    outcomes = lesson.plan.experiments[name].outcomes  # Only these are sure to be translated.
    expected = {one: round(exact[one] * total) for one in outcomes if one in exact}
    most = Reveal.EXACT if exact else Reveal.NOTHING
    return {"most": most, "expected": listed(expected), "no_exact": no_exact}


def _by_marks(results: ClassResults) -> dict[int | None, list[str]]:
    """Learners by how many they had right, most first. Under None are the unfinished."""
    most = len(results.lesson.plan.ticket)
    groups: dict[int | None, list[str]] = {n: [] for n in [*range(most, -1, -1), None]}
    for learner, tries in results.tickets().items():
        right = sum(bool(one and one.right) for one in tries)
        groups[right if all(tries) else None].append(learner)
    return groups


def votes(results: ClassResults) -> Iterator[tuple[str, str, Prediction | None, dict[str, int]]]:
    """Each prediction's name and words, the plan's own if it is there, and its votes."""
    for name, one in results.lesson.plan.predictions.items():
        yield name, one.text, one, results.votes(name, one.labels)
    for name, note in results.added.items():
        if note.kind == "Prediction":
            yield name, note.text, None, results.votes(name, note.labels)


def reasons(
    results: ClassResults, members: Sequence[Member]
) -> Iterator[tuple[str, str, dict[Member, str]]]:
    """The name and the words of each question that asks why, with what each learner handed in."""
    asked = {WHY: why.text} if (why := results.lesson.plan.why) else {}
    asked |= {name: one.text for name, one in results.added.items() if one.kind == "Explain"}
    for name, text in asked.items():
        works = ((member, results.work_of(member.name, name, Explained)) for member in members)
        if done := {member: one.words for member, one in works if one and one.is_done}:
            yield name, text, done


def _question(results: ClassResults, name: str) -> tuple[str, FirstTries]:
    tries, note = results.first_tries(name), results.added.get(name)
    if note:
        return tr("Like this one: {question}", question=note.text), tries
    forms = {one.first.form for one in results.works(name, Answer).values() if one.first}
    examples = (_example(results.lesson, name, form, language()) for form in sorted(forms)[::-1])
    said = (
        tr("Or this one: {question}", question=one)
        if at
        else tr("Like this one: {question}", question=one)
        for at, one in enumerate(dict.fromkeys(examples))
    )
    return sentences(*said), tries


@lru_cache(64)
def _example(lesson: Outline, name: str, form: int, _: Language) -> str:
    """The language is only a part of the cache's key."""
    return drawn(in_form(lesson.plan.marked[name], form), 0).text
