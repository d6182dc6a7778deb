"""Finishing a ticket, the map, and the resume code."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.course.marks import is_finished
from dicekit.course.outline import LESSONS, outline_of
from dicekit.course.resume import KIND, resume_code, resumed
from dicekit.teaching.answers import Answer
from dicekit.teaching.codes import code_of
from dicekit.widgets import Lesson
from tests.game.support import assert_is_a_sentence, seeded
from tests.support.lessons import answer_card, fill_in_ticket
from tests.support.panels import act, text

pytestmark = pytest.mark.usefixtures("desk")
START, DICE = "00-start-here", "07-fair-dice"


def test_a_ticket_question_has_one_try_and_no_hints():
    card = Lesson(DICE).ticket().children[0]
    act(card, "help")
    answer_card(card, right=False)
    answer_card(card)
    assert (card.work.hints_used, card.work.is_right) == (0, False)
    assert card.question.solution.split()[0] in text(card)


def test_a_ticket_needs_its_explanation_and_then_shows_on_the_map(desk):
    course, ticket = Lesson(START).activity("map"), Lesson(DICE).ticket()
    for card in ticket.children[:3]:
        answer_card(card)
    assert "0 of 13 lessons done" in text(course)
    assert "Started" in text(course)
    act(ticket.children[3], "hand_in", words="Because.")
    assert "1 of 13 lessons done" in text(course)
    desk.sit("Ben")
    assert "0 of 13 lessons done" in text(course)


def test_a_new_ticket_has_new_numbers_and_keeps_the_first_marks(desk):
    ticket = fill_in_ticket(DICE, [True, False, False])
    code, seeds = resume_code(desk.progress), {card.work.seed for card in ticket.children[:3]}
    assert "You got 1 of 3 right" in text(ticket)
    act(ticket.children[-1], "again")
    assert seeds.isdisjoint(card.work.seed for card in ticket.children[:3])
    assert "You got 3 of 3 right" in text(fill_in_ticket(DICE, [True] * 3))
    assert resume_code(desk.progress) == code


def test_a_code_brings_back_marks_questions_and_predictions(desk):
    plan, lesson = outline_of(DICE).plan, Lesson(DICE)
    fill_in_ticket("01-pips", [True, False, True])
    done, left, *_ = map(lesson.ask, plan.questions)
    name, prediction = next(iter(plan.predictions.items()))
    answer_card(done)
    act(lesson.predict(name), "pick", prediction.options[1])
    code = resume_code(desk.progress)
    assert len(code.replace("-", "")) <= 16

    desk.sit("Elsewhere")
    act(lesson.bar(), "resume", code=code[:-1] + ("7" if code[-1] != "7" else "8"))
    assert "slip" in text(lesson.bar())
    assert not done.work.is_done
    act(lesson.bar(), "resume", code=code.lower())
    assert "You got 2 of 3 right" in text(Lesson("01-pips").ticket())
    assert (done.work.is_done, left.work.is_done) == (True, False)
    assert lesson.predict(name).work.option == prediction.options[1]
    assert resume_code(desk.progress) == code


def test_a_code_never_replaces_fuller_work(desk):
    fill_in_ticket("01-pips", [True] * 3)
    before = desk.progress.work("01-pips/ticket-1", Answer)
    act(Lesson(START).bar(), "resume", code=resume_code(desk.progress))
    assert desk.progress.work("01-pips/ticket-1", Answer) == before


def test_the_whole_course_fits_in_a_short_code(desk):
    for lesson in LESSONS:
        fill_in_ticket(lesson.name, [True] * 3)
    code = resume_code(desk.progress)
    desk.sit("Elsewhere")
    act(Lesson(START).bar(), "resume", code=code)
    assert all(is_finished(desk.progress, lesson) for lesson in LESSONS)
    assert len(code.replace("-", "")) <= 16


def test_any_text_or_code_that_only_looks_right_is_read_or_refused(desk):
    @seeded(300)
    @given(st.text() | st.integers(0, 10**60).map(lambda number: code_of(number, KIND)))
    def check(code):
        try:
            entries = resumed(code, desk.progress)
        except ValueError as error:
            assert_is_a_sentence(error)
        else:
            assert all(outline_of(key.split("/")[0]) for key in entries)

    check()
