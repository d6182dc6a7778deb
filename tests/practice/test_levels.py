"""Levels rise with right first tries, mistakes come back, and only a later review masters."""

from itertools import pairwise

import pytest

from dicekit.curriculum.levels import IN_A_ROW, LATER, MASTERED, READY, Standing
from dicekit.curriculum.practising import standing_in, standing_key
from dicekit.curriculum.skill import EASIER, HARDER, USUAL
from dicekit.teaching.answers import Answer
from dicekit.teaching.progress import now
from dicekit.widgets import Lesson
from tests.support.course import START, outline_of
from tests.support.lessons import answer_card, restart_kernel
from tests.support.panels import act, text
from tests.support.practice import SKILL, SKILLS, own_desk, practice_at


def begun(desk, skill=SKILL):
    act(page := practice_at(desk), "skill", skill.id)
    return page


def get_right(page, times=1):
    for _ in range(times):
        answer_card(page)
        act(page, "next")


def get_wrong(page):
    answer_card(page, right=False)
    get_right(page)


def standing(page, skill=SKILL):
    return standing_in(page.desk.progress, skill)


def make_ready(desk, *ready, ago=LATER):
    for skill in ready:
        desk.put(standing_key(skill), Standing(level=READY, tried=6, ready_at=now() - ago))


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_right_first_tries_bring_harder_questions_and_never_the_same_one(skill):
    page, seen = begun(own_desk(), skill), []
    for _ in range(READY * IN_A_ROW):
        seen.append(
            (page.work.form, repr((page.question.text, page.question.pictures, page.question.key)))
        )
        get_right(page)
    assert [form for form, _ in seen] == [EASIER, EASIER, USUAL, USUAL, HARDER, HARDER]
    assert len(set(seen)) == len(seen)
    get_right(page, 4)
    assert standing(page, skill).level == READY


def test_a_hint_or_a_second_try_wins_no_level():
    page = begun(own_desk())
    for _ in range(3):
        get_right(page)
        act(page, "help")
        get_right(page)
    assert standing(page).level == 0
    get_right(page)
    get_wrong(page)
    assert (standing(page).level, standing(page).tried) == (0, 8)


def test_leaving_a_question_neither_skips_it_nor_hides_a_hint():
    page = begun(own_desk())
    get_right(page)
    asked = page.question
    act(page, "list")
    act(page, "skill", SKILL.id)
    assert page.question == asked
    act(page, "help")
    act(page, "list")
    act(page, "skill", SKILL.id)
    assert page.question != asked
    get_right(page)
    assert standing(page).level == 0


def test_text_that_is_no_answer_costs_nothing():
    page = begun(own_desk())
    act(page, "check", typed="um")
    act(page, "next")
    assert standing(page).tried == 0


def test_two_wrong_first_tries_bring_easier_questions():
    page = begun(own_desk())
    get_right(page, 2 * IN_A_ROW)
    get_wrong(page)
    assert standing(page).level == 2
    answer_card(page, right=False)
    assert standing(page).level == 1
    assert "easier ones" in text(page)


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_a_mistake_comes_back_until_it_stops(skill):
    page = begun(own_desk(), skill)
    made = page.question.mistakes[0].id
    get_wrong(page)
    for left in range(IN_A_ROW, 0, -1):
        assert standing(page, skill).owed == {made: left}
        assert made in [mistake.id for mistake in page.question.mistakes]
        get_right(page)
    assert standing(page, skill).owed == {}


def test_a_mistake_from_the_lesson_comes_back_in_practice():
    desk, lesson = own_desk(), outline_of(SKILL.lesson)
    made = SKILL.question(EASIER, 1).mistakes[-1].id
    desk.put(lesson.key("ticket-1"), Answer(mistakes=[made, "not-of-this-skill"]))
    page = begun(desk)
    assert [*standing(page).owed] == [made]
    assert made in [mistake.id for mistake in page.question.mistakes]


def test_a_review_must_wait_for_later_and_for_mistakes_to_stop():
    page = practice_at(desk := own_desk())
    make_ready(desk, SKILL, ago=LATER - 60_000)
    owing = Standing(level=READY, tried=9, owed={next(iter(SKILLS[0].mistakes)): 1})
    desk.put(standing_key(SKILLS[0]), owing)
    assert 'data-act="review"' not in page.html
    act(page, "review")
    assert "Nothing is ready for review" in text(page)
    make_ready(desk, SKILL)
    assert "1 skill is ready for review" in text(page)


def test_a_review_is_mixed_and_masters_only_what_was_right_both_times():
    page, kept = practice_at(desk := own_desk()), SKILLS[0]
    make_ready(desk, SKILL, kept)
    act(page, "review")
    asked = []
    while page.work.skill:
        asked.append(page.work.skill)
        assert SKILL.title not in text(page)
        assert standing(page, kept).level == READY or asked[:-1].count(kept.id) == 2
        get_wrong(page) if asked.count(SKILL.id) == 2 and asked[-1] == SKILL.id else get_right(page)
    assert len(set(asked)) == 3
    assert all(one != other for one, other in pairwise(asked))
    assert (standing(page, kept).level, standing(page).level) == (MASTERED, READY - 1)
    assert f"{kept.title}. Mastered!" in text(page)
    assert f"{SKILL.title}. Practise it again" in text(page)


def test_a_question_and_its_level_outlast_a_restart_and_show_on_the_map(desk):
    page = Lesson(START).activity("practice")
    act(page, "skill", SKILL.id)
    get_right(page, IN_A_ROW)
    act(page, "help")
    before = text(page)
    restart_kernel()
    assert text(Lesson(START).activity("practice")) == before
    on_the_map = Lesson(START).activity("map").html.partition(SKILL.title)[2]
    assert 'aria-label="Level 1"' in on_the_map[:80]
