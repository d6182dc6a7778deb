"""The values that the teacher's page shows."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicekit.classroom.pool import Pool
from dicekit.course.class_codes import MOST_POOLED, class_code
from dicekit.course.class_results import ClassResults
from dicekit.course.outline import Outline
from dicekit.course.plan import TICKET, WHY
from dicekit.game.players import name_key
from dicekit.teaching.answers import Explained
from dicekit.teaching.questions import drawn
from dicekit.widgets.learning.pool import pooled_html


def class_sections(pool: Pool, lesson: Outline) -> dict[str, Any]:
    results = ClassResults(lesson, pool.work(lesson.name))
    present, roster = sorted(pool.present(), key=name_key), pool.roster()
    here = set(map(name_key, present))
    reasons = results.works(WHY, Explained)
    return {
        "present": present,
        "roster": roster,
        "away": [name for name in roster if name_key(name) not in here],
        "experiments": [_experiment(results, name) for name in lesson.plan.experiments],
        "votes": {name: results.votes(name) for name in lesson.plan.predictions},
        "standings": results.standings(),
        "questions": [(_example(lesson, name), results.ticket_question(name)) for name in TICKET],
        "understood": _by_marks(results),
        "reasons": {learner: why.words for learner, why in reasons.items() if why.is_done},
    }


@lru_cache(1)
def qr_picture(url: str) -> Markup:
    import segno

    # Dark on white in either theme, since some cameras read nothing else.
    picture = segno.make_qr(url).svg_inline(omitsize=True, dark="#000", light="#fff")
    return Markup(picture)


def _experiment(results: ClassResults, name: str) -> dict[str, Any]:
    lesson, pooled = results.lesson, results.pooled(name)
    experiment, counts = lesson.plan.experiments[name], (*pooled.counts.values(),)
    values = {"name": name, "title": experiment.title, "pooled": pooled}
    if not pooled.total:
        return values
    values |= {
        "reading": experiment.reading(pooled.counts),
        "code": class_code(lesson, name, counts) if pooled.total <= MOST_POOLED else "",
    }
    try:
        return values | _with_exact(lesson, name, counts)
    except ValueError as error:  # A few exact chances need numpy, which a static site may not get.
        chart = pooled_html(lesson, name, counts, False)
        return values | {"chart": chart, "expected": {}, "no_exact": str(error)}


def _with_exact(lesson: Outline, name: str, counts: tuple[int, ...]) -> dict[str, Any]:
    # The young learners' chart has plain counts, so the exact answer is given as counts too.
    exact = lesson.plan.experiments[name].exact() if lesson.is_for_the_young else {}
    return {
        "chart": pooled_html(lesson, name, counts, True),
        "expected": {outcome: round(chance * sum(counts)) for outcome, chance in exact.items()},
        "no_exact": "",
    }


def _by_marks(results: ClassResults) -> dict[int | None, list[str]]:
    """Learners by how many they had right, most first. Under None are the unfinished."""
    groups: dict[int | None, list[str]] = {n: [] for n in [*range(len(TICKET), -1, -1), None]}
    for learner, tries in results.tickets().items():
        right = sum(bool(one and one.right) for one in tries)
        groups[right if all(tries) else None].append(learner)
    return groups


@lru_cache(len(TICKET))
def _example(lesson: Outline, name: str) -> str:
    return drawn(lesson.plan.marked[name], 0).text
