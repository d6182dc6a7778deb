"""Finishing a ticket, the map, and the resume code."""

from itertools import compress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.curriculum.marks import is_finished
from dicekit.curriculum.resume import KIND, resume_code, resumed
from dicekit.teaching.answers import Answer
from dicekit.teaching.codes import code_of
from dicekit.widgets import Lesson
from tests.game.support import assert_is_a_sentence, seeded
from tests.support.course import COURSE, FIRST_COURSE, LESSONS, outline_of
from tests.support.lessons import answer_card, fill_in_ticket
from tests.support.panels import act, text, throw_away

pytestmark = pytest.mark.usefixtures("desk")
START, DICE = "00-start-here", "07-fair-dice"


def use_code(bar, code, whose):
    act(bar, "resume", code=code)
    act(bar, "claim", whose)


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
    assert f"0 of {len(LESSONS)} lessons finished" in text(course)
    assert "Started" in text(course)
    act(ticket.children[3], "hand_in", words="Because.")
    assert f"1 of {len(LESSONS)} lessons finished" in text(course)
    desk.sit("Ben")
    assert f"0 of {len(LESSONS)} lessons finished" in text(course)


def test_a_new_ticket_has_new_numbers_and_keeps_the_first_marks(desk):
    ticket = fill_in_ticket(DICE, [True, False, False])
    code, seeds = (
        resume_code(desk.progress, COURSE),
        {card.work.seed for card in ticket.children[:3]},
    )
    assert "You got 1 of 3 right" in text(ticket)
    act(ticket.children[-1], "again")
    assert "You got 1 of 3 right" in text(ticket)
    throw_away(ticket.children[-1])
    assert seeds.isdisjoint(card.work.seed for card in ticket.children[:3])
    assert "You got 3 of 3 right" in text(fill_in_ticket(DICE, [True] * 3))
    assert resume_code(desk.progress, COURSE) == code


def test_a_code_brings_back_marks_questions_and_predictions(desk):
    plan, lesson = outline_of(DICE).plan, Lesson(DICE)
    fill_in_ticket("01-pips", [True, False, True])
    done, left, *_ = map(lesson.ask, plan.questions)
    name, prediction = next(iter(plan.predictions.items()))
    answer_card(done)
    act(lesson.predict(name), "pick", prediction.options[1])
    code = resume_code(desk.progress, COURSE)
    assert len(code.replace("-", "")) <= 16

    desk.sit("Elsewhere")
    act(lesson.bar(), "resume", code=code[:-1] + ("7" if code[-1] != "7" else "8"))
    assert "slip" in text(lesson.bar())
    assert not done.work.is_done
    use_code(lesson.bar(), code.lower(), "Elsewhere")
    assert "You got 2 of 3 right" in text(Lesson("01-pips").ticket())
    assert (done.work.is_done, left.work.is_done) == (True, False)
    assert lesson.predict(name).work.option == [*prediction.labels][1]
    assert resume_code(desk.progress, COURSE) == code


@pytest.mark.parametrize("skipped", [(), (1, 4), range(7)])
def test_a_code_brings_back_just_the_questions_done_in_a_finished_lesson(desk, skipped):
    cards = list(map(Lesson(DICE).ask, outline_of(DICE).plan.questions))
    done = [place not in skipped for place in range(len(cards))]
    for card in compress(cards, done):
        answer_card(card)
    fill_in_ticket(DICE, [True] * 3)
    code = resume_code(desk.progress, COURSE)
    desk.sit("Elsewhere")
    use_code(Lesson(DICE).bar(), code, "Elsewhere")
    assert ["Done" in text(card) for card in cards] == done
    assert resume_code(desk.progress, COURSE) == code


def test_an_older_code_says_what_it_cannot_bring_back():
    use_code(bar := Lesson(START).bar(), "RHP4", "Ana")
    assert "does not say which other questions" in text(bar)
    assert "marked as done" not in text(bar)


@pytest.mark.parametrize("lesson", [one.name for one in LESSONS])
def test_after_a_code_the_ticks_agree_with_the_score(desk, lesson):
    ticket = fill_in_ticket(lesson, [True, False, True])
    code = resume_code(desk.progress, COURSE)
    desk.sit("Elsewhere")
    use_code(Lesson(lesson).bar(), code, "Elsewhere")
    assert "You got 2 of 3 right" in text(ticket)
    assert ["dk-yes" in card.html for card in ticket.children[:3]] == [True, False, True]
    assert "was not right" in text(ticket.children[1])


def test_a_siblings_code_goes_to_the_sibling(desk):
    fill_in_ticket("01-pips", [True] * 3)
    code, bar, pips = resume_code(desk.progress, COURSE), Lesson(START).bar(), outline_of("01-pips")
    desk.sit("Ana")
    act(bar, "resume", code=code)
    assert "Whose is it?" in text(bar)
    assert not is_finished(desk.progress, pips)
    act(bar, "claim", name="Ben")
    assert (desk.progress.learner, is_finished(desk.progress, pips)) == ("Ben", True)
    desk.sit("Ana")
    assert not is_finished(desk.progress, pips)


def test_a_code_never_replaces_fuller_work(desk):
    fill_in_ticket("01-pips", [True] * 3)
    before = desk.progress.work("01-pips/ticket-1", Answer)
    use_code(Lesson(START).bar(), resume_code(desk.progress, COURSE), "Guest")
    assert "Welcome back" in text(Lesson(START).bar())
    assert desk.progress.work("01-pips/ticket-1", Answer) == before


@pytest.mark.parametrize("lessons", [*dict.fromkeys([FIRST_COURSE, LESSONS])], ids=len)
def test_the_whole_course_fits_in_a_short_code(desk, lessons):
    for lesson in lessons:
        for name in lesson.plan.questions:
            answer_card(Lesson(lesson.name).ask(name))
        fill_in_ticket(lesson.name, [True] * 3)
    code = resume_code(desk.progress, COURSE)
    desk.sit("Elsewhere")
    use_code(Lesson(START).bar(), code, "Elsewhere")
    assert all(is_finished(desk.progress, lesson) for lesson in lessons)
    assert len(code.replace("-", "")) <= 16 + 4 * (len(lessons) - len(FIRST_COURSE))


def test_any_text_or_code_that_only_looks_right_is_read_or_refused(desk):
    @seeded(300)
    @given(st.text() | st.integers(0, 10**60).map(lambda number: code_of(number, KIND)))
    def check(code):
        try:
            entries = resumed(code, desk.progress, COURSE).entries
        except ValueError as error:
            assert_is_a_sentence(error)
        else:
            assert all(outline_of(key.split("/")[0]) for key in entries)

    check()
