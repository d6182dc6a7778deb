"""Practice and sets in the unlucky cases: two tabs, a Guest, a merge, a code in the wrong box."""

import pytest

from dicekit.curriculum.class_sets import given_sets
from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import Attempt, new_set
from dicekit.curriculum.levels import MASTERED, READY, Standing
from dicekit.curriculum.practising import standing_in, standing_key
from dicekit.curriculum.resume import resumed
from dicekit.curriculum.skill import USUAL
from dicekit.teaching.desk import Desk
from dicekit.widgets.learning.keeper import keeper
from tests.practice.test_homework import code_in, give_out, gradebook_of, opened, work_through
from tests.support.classes import opened_page
from tests.support.course import START_PAGE
from tests.support.lessons import answer_card
from tests.support.panels import act, text
from tests.support.practice import SKILL, SKILLS, own_desk, practice_at


def a_set(*, is_test=False):
    return new_set(1, [SKILL], 5, is_test=is_test)[0]


def test_a_sets_code_is_never_taken_for_a_resume_code():
    with pytest.raises(ValueError, match="for something else"):
        resumed(a_set().code, own_desk().progress, Course())


def test_a_tab_that_was_left_open_cannot_change_a_test_that_was_handed_in(live):
    teacher = opened_page(tab="homework")
    of = give_out(teacher, "test")
    work_through(page := opened(Desk(live, "Ana"), of), [False] * 5)
    other = opened(Desk(live.for_a_session(), "Ana"), of)
    act(page, "hand_in")
    act(teacher, "release", "on")
    act(other, "go", 0)
    act(other, "check", typed=other._questions[0].right_text)
    act(other, "go", 5)
    act(other, "hand_in")
    assert "You got 0 of 5 right" in text(other)
    assert gradebook_of(teacher) == [{"Learner": "Ana", "Test 1 (out of 5)": "0"}]


def test_a_tab_that_was_left_open_goes_on_from_the_level_won_in_another(live):
    page, other = practice_at(Desk(live, "Ana")), practice_at(Desk(live.for_a_session(), "Ana"))
    act(page, "skill", SKILL.id)
    for _ in range(2):
        answer_card(page)
        act(page, "next")
    act(other, "skill", SKILL.id)
    assert other.work.form == USUAL


def test_a_star_outlasts_a_copy_with_more_tries_but_not_a_later_fall():
    here, there, key = own_desk(), own_desk(), standing_key(SKILL)
    here.put(key, Standing(level=MASTERED, tried=8))
    there.put(key, Standing(level=0, tried=30))
    here.open_file(there.progress.to_json())
    assert standing_in(here.progress, SKILL).level == MASTERED
    earlier = here.progress.to_json()
    here.put(key, Standing(level=READY - 1, tried=9))
    here.open_file(earlier)
    assert standing_in(here.progress, SKILL).level == READY - 1


@pytest.mark.parametrize("kind", ["set", "levels"])
def test_a_guest_who_adds_a_name_stays_one_learner(desk, kind):
    of = a_set()

    def code():
        if kind == "set":
            work_through(page := opened(desk, of), [True] * 5)
        else:
            act(page := practice_at(desk), "skill", SKILL.id)
            answer_card(page)
            act(page, "list")
        return code_in(page.html)

    as_guest = code()
    keeper().claim_guests_work("Ana")
    act(teacher := opened_page(), "add", codes=f"{as_guest}\nAna: {code()}")
    assert len(teacher._pool.handed) == 2
    assert [member.name for member in teacher._pool.members()] == ["Ana"]


def test_of_two_merged_learners_the_attempt_with_more_answers_stays(desk):
    of, teacher = a_set(), opened_page()
    for name, marks in {"Ana": [True] * 5, "Annie": [False]}.items():
        work_through(page := opened(own_desk(name), of), marks)
        act(page, "hand_in")
        act(teacher, "add", codes=f"{name}: {code_in(page.html)}")
    ana, annie = sorted(teacher._pool.members(), key=lambda member: member.name)
    teacher._pool.merge(annie.key, ana.key)
    assert gradebook_of(teacher) == [{"Learner": "Ana", "Homework 1 (out of 5)": "5"}]


def test_a_second_teachers_page_loses_no_set(desk):
    first, second = opened_page(tab="homework"), opened_page(tab="homework")
    made = [give_out(first, "test"), give_out(second, "test"), give_out(first, "test")]
    act(second, "release", "on")
    assert [of.title for of in made] == ["Test 1", "Test 2", "Test 3"]
    assert [one.is_released for one in given_sets(second._pool).values()] == [False, True, False]


def test_the_test_that_is_released_is_the_one_on_show(live):
    first = opened_page(tab="homework")
    give_out(first, "test")
    second = opened_page(tab="homework")
    give_out(first, "test")
    act(second, "release", "on")
    assert [one.is_released for one in given_sets(live).values()] == [True, False]


def test_what_is_tapped_in_a_test_is_kept_on_leaving_the_question():
    skill = next(one for one in SKILLS if one.id == "sample-spaces")
    page = opened(own_desk(), new_set(1, [skill], 20, is_test=True)[0])
    at = next(at for at, one in enumerate(page._questions) if getattr(one, "every", False))
    act(page, "go", at)
    for id_ in page.question.right_ids:
        act(page, "pick", id_)
    act(page, "go", at + 1)
    assert (page.work.at, page.work.right) == (at + 1, 1)


def test_work_that_could_not_be_saved_is_not_said_to_be_with_the_teacher(live):
    of = give_out(opened_page(tab="homework"), "test")
    page = opened(Desk(live.for_a_session(), "Ana"), of)
    live.remove(live.named("Ana").key)
    answer_card(page)
    act(page, "go", 0)
    assert "Your answer is saved" not in text(page)
    act(page, "go", 5)
    act(page, "hand_in")
    assert "could not save" in text(page)
    assert "Your teacher has your work" not in text(page)


def test_finished_homework_opens_at_its_code():
    page = opened(own_desk(), of := a_set())
    for at in range(5):
        act(page, "go", at)
        answer_card(page)
    assert "Give your teacher this code" in text(opened(page.desk, of))


def test_a_set_saved_at_no_question_can_be_handed_in():
    of, desk = a_set(is_test=True), own_desk()
    desk.put(START_PAGE.key(of.part), Attempt(at=99))
    act(page := opened(desk, of), "hand_in")
    assert "The test is over" in text(page)


def test_no_review_is_promised_while_a_mistake_is_coming_back():
    desk = own_desk()
    owed = dict.fromkeys(SKILL.mistakes, 2)
    desk.put(standing_key(SKILL), Standing(level=READY - 1, run=1, tried=9, owed=owed))
    act(page := practice_at(desk), "skill", SKILL.id)
    answer_card(page)
    assert "Level 3!" in text(page)
    assert "tomorrow" not in text(page)
