"""Every question of the course, drawn and answered in every language."""

import re
from random import Random

import pytest

from dicekit.curriculum.course import skills
from dicekit.curriculum.editions import look_of
from dicekit.language import figures, in_english
from dicekit.language.languages import PSEUDO, Language, speaking
from dicekit.teaching.questions import Picking, drawn
from dicekit.widgets.markup import _templates
from tests.support.course import LESSONS
from tests.support.languages import LANGUAGES, english_in, texts_in

each_range_of_seeds = pytest.mark.parametrize(
    "seeds", [range(10), pytest.param(range(10, 30), marks=pytest.mark.thorough)], ids=str
)
MAKERS = {
    f"{lesson.module.rpartition('.')[2]}": [
        form for maker in lesson.plan.marked.values() for form in getattr(maker, "forms", [maker])
    ]
    for lesson in LESSONS
} | {f"skills-{skill.id}": skill.forms for skill in skills()}
PICTURE = _templates.from_string(
    '{% from "learning/pictures.html" import picture %}{{ picture(one) }}'
)


def words_of(question):
    labels = question.labels.values() if isinstance(question, Picking) else ()
    replies = (mistake.reply for mistake in question.mistakes)
    return [question.text, *question.hints, question.solution, question.key, *labels, *replies]


def meaning_of(question):
    """All that is stored, or put in a code."""
    ids = (question.right_ids, [*question.labels]) if isinstance(question, Picking) else ()
    return look_of(question), ids, [mistake.id for mistake in question.mistakes]


def assert_can_be_answered(question):
    assert question.check(question.right_text).right
    if question.kind == "Number":
        # As the answer key has it, with the region's own signs.
        assert question.check(re.sub(r" \u2066?\(.*", "", figures(question.key))).right, (
            question.key
        )
    for mistake in question.mistakes:
        assert question.check(question.given(mistake.value)).mistake == mistake.name


@each_range_of_seeds
@pytest.mark.parametrize("name", MAKERS)
def test_a_seed_gives_the_same_question_in_every_language(name, seeds):
    for maker in MAKERS[name]:
        for seed in seeds:
            english = drawn(maker, seed)
            meaning, words = meaning_of(english), [*map(str, words_of(english))]
            for language in (*LANGUAGES, Language("es", "MX")):
                with speaking(language):
                    question = drawn(maker, seed)
                    assert [*map(in_english, words_of(question))] == words, (maker, seed)
                    assert meaning_of(question) == meaning, (maker, seed, language)
                    assert_can_be_answered(question)
                    assert not re.search(r"\{[a-z_]+\}", " ".join(words_of(question)))


@pytest.mark.parametrize("name", MAKERS)
def test_no_question_has_english_that_bypasses_the_catalogue(name):
    found = set()
    with speaking(PSEUDO):
        for maker in MAKERS[name]:
            for seed in range(30):
                question = drawn(maker, seed)
                found |= english_in(words_of(question))
                for one in question.pictures if seed < 8 else ():
                    found |= english_in(texts_in(PICTURE.render(one=one)))
    assert found == set()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.module.rpartition(".")[2])
def test_no_plan_has_english_that_bypasses_the_catalogue(lesson):
    plan = lesson.plan
    with speaking(PSEUDO):
        texts = [plan.title, plan.blurb, plan.strand, *plan.terms, *plan.terms.values()]
        texts += [*plan.mistakes.values(), *((plan.why.text, plan.why.model) if plan.why else ())]
        texts += [line for finding in plan.findings.values() for line in finding.lines()]
        for one in plan.predictions.values():
            texts += [one.text, one.what_is_so, *one.labels.values()]
        for one in plan.experiments.values():
            texts += [one.title, one.outcome, one.how, one.ranking, *one.outcomes]
            texts += [one.reading(one.by_outcome(one.pretend(1, Random(n)))) for n in range(2)]
        assert english_in(texts) == set()


def test_no_skills_title_or_mistake_bypasses_the_catalogue():
    with speaking(PSEUDO):
        texts = [text for skill in skills() for text in (skill.title, *skill.mistakes.values())]
        assert english_in(texts) == set()
