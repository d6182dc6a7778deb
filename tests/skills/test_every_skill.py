"""What holds of every skill, and of each of its three forms."""

import re
import subprocess
import sys
from collections import defaultdict

import pytest

from dicekit.course.skills import SKILLS
from dicekit.printables.paper import A4
from dicekit.printables.pictures import drawn_picture
from dicekit.printables.worksheet import SCALES
from dicekit.teaching.ids import id_of
from dicekit.widgets import Ask
from tests.skills.solving import compound, decisions, one_event, two_ways, young
from tests.support.course import LESSONS
from tests.support.lessons import reading_grade
from tests.support.skills import FORMS, questions_of

SOLVERS = young.SOLVERS | one_event.SOLVERS | compound.SOLVERS | two_ways.SOLVERS
SOLVERS |= decisions.SOLVERS
STATEMENTS = {
    "7.SP.C.": "5 6 7a 7b 8a 8b 8c",
    "HSS-CP.": "A.1 A.2 A.3 A.4 A.5 B.6 B.7 B.8 B.9",
    "HSS-MD.": "A.1 A.2 A.3 A.4 B.5a B.5b B.6 B.7",
    "P": "1 2 3 4 5 6 7 8 9",
}
ORDER = [
    "counting",
    "comparing",
    "count-on",
    "adding-dice",
    "totals",
    "charts",
    "likelihood",
    "equally-likely",
    "relative-frequency",
    "expected-counts",
    "sample-size",
    "sample-spaces",
    "compound-events",
    "simulations",
    "sum-to-one",
    "frequency-trees",
    "venn-diagrams",
    "independent-events",
    "without-replacement",
    "conditional",
    "independence",
    "fair-decisions",
    "distributions",
    "expected-value",
    "payoffs",
    "arrangements",
    "strategies",
]
ONE = r"(?<![-\d./,])(?<![=×] )(?<!to )(?<!and )1"
BROKEN = re.compile(
    rf"{ONE} (?!is\b|has\b|counts too|picks them)(?:[a-z]+s|are|of them are)\b"
    r"|\bare 1(?![-\d./,]| [×+])|\b[Aa] (?:8|11|18)\b|\ba [aeiou]\w\w"
    r"|[{}]|  |\bNone\b(?! can)|Fraction|\.\.| [.,]|\d\.\d{5}"
)
each_form = pytest.mark.parametrize(
    ("skill", "form"), FORMS, ids=[f"{skill.id}-{form}" for skill, form in FORMS]
)


def is_young(skill):
    return skill.ages[1] <= 10


def options_of(question):
    return sorted(getattr(question, "options", ()))


def replies_of(question):
    return [mistake.reply for mistake in question.mistakes]


@each_form
def test_a_second_method_gives_the_same_answer(skill, form):
    for question in questions_of(skill, form):
        found = SOLVERS[skill.id][form](question)
        if question.kind == "Tap":
            assert found == set(question.answer), question.text
        elif question.kind == "Choice":
            assert str(found) == question.right_text, question.text
        else:
            assert found == question.answer, question.text


@each_form
def test_the_answer_is_accepted_and_each_mistake_gets_its_reply(skill, form):
    for question in questions_of(skill, form):
        assert question.check(question.right_text).right, question.text
        assert len(question.mistakes) >= 2, question.text
        for mistake in question.mistakes:
            verdict = question.check(question.given(mistake.value))
            assert (verdict.mistake, verdict.message) == (mistake.name, mistake.reply)
        assert question.hints
        assert question.solution != f"The answer is {question.key}."


@each_form
def test_a_form_has_several_settings_and_many_questions(skill, form):
    questions = questions_of(skill, form)
    assert len(skill.forms[form].settings) >= (2 if is_young(skill) else 3)
    # One die, or a row of up to eight suns or arrows, can be only 19 things to count.
    fewest = 19 if (skill.id, form) == ("counting", 0) else 30
    assert len({f"{one.text}{one.pictures or options_of(one)}" for one in questions}) >= fewest
    assert len({one.key for one in questions}) >= 3
    choices = [one.options.index(one.right_text) for one in questions if one.kind == "Choice"]
    assert len(set(choices)) != 1


@each_form
def test_the_words_are_whole_and_suit_the_readers(skill, form):
    questions = questions_of(skill, form)
    texts = {text for q in questions for text in (q.text, q.solution, *q.hints, *replies_of(q))}
    assert [text for text in texts if BROKEN.search(text)] == []
    assert max(len(question.text.split()) for question in questions) <= 60
    hardest = 2 if is_young(skill) else 9
    asked = [text for q in questions[:12] for text in (q.text, q.solution, *q.hints)]
    assert reading_grade(asked) <= hardest
    assert reading_grade([reply for q in questions[:12] for reply in replies_of(q)]) <= hardest
    assert not is_young(skill) or all(question.pictures for question in questions)


@pytest.mark.parametrize("broken", ["It has 1 counters.", "There are 1 left.", "Add a 8.", "{a}"])
def test_broken_words_would_be_noticed(broken):
    assert BROKEN.search(broken)


def test_every_picture_can_be_shown_and_printed(desk):
    shown = {
        (skill.id, picture.kind): (question, picture)
        for skill, form in FORMS
        for question in questions_of(skill, form)
        for picture in question.pictures
    }
    for question, picture in shown.values():
        assert "dk-pictures" in Ask(question).children[0].html
        assert drawn_picture(picture, A4.width, SCALES[0]).width <= A4.width


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_every_mistake_has_a_label_and_every_label_is_used(skill):
    questions = [question for form in range(3) for question in questions_of(skill, form)]
    made = {mistake.name for question in questions for mistake in question.mistakes}
    assert made == set(skill.mistakes)
    assert all(id_ == id_of(id_) for id_ in (skill.id, *made))


def test_a_mistake_has_one_label_in_the_skills_and_the_lessons():
    labels = defaultdict(set)
    for owner in (*SKILLS, *(lesson.plan for lesson in LESSONS)):
        for id_, label in owner.mistakes.items():
            labels[id_].add(label)
    assert {id_: words for id_, words in labels.items() if len(words) > 1} == {}


def test_the_skills_meet_every_statement():
    wanted = {start + end for start, ends in STATEMENTS.items() for end in ends.split()}
    met = {code for skill in SKILLS if not is_young(skill) for code in skill.standards}
    assert met == wanted


def test_the_skills_keep_their_places():
    """Links and codes hold these places. Add a new skill's id at the end."""
    assert [skill.id for skill in SKILLS] == ORDER


def test_the_skills_import_no_lesson_and_nothing_slow():
    script = "import sys, dicekit.course.skills; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    folders = {name.split(".")[2] for name in loaded if name.startswith("dicekit.course.")}
    assert folders == {"shared", "skills"}
    assert not {"numpy", "matplotlib", "ipywidgets"} & set(loaded)


def test_each_skill_names_a_lesson_of_the_course():
    assert {skill.lesson for skill in SKILLS} <= {lesson.name for lesson in LESSONS}
