"""A question that has been changed is still shown as it was to one who had answered it."""

import re
from hashlib import sha256
from pathlib import Path

import pytest

from dicekit.curriculum.class_codes import handed_in, ticket_code
from dicekit.teaching.progress_text import read_progress
from dicekit.teaching.questions import drawn
from dicekit.teaching.revised import Revised, in_form
from dicekit.widgets import Lesson
from tests.support.classes import opened_page
from tests.support.course import LESSONS, outline_of
from tests.support.lessons import answer_card, fill_in_ticket, restart_kernel
from tests.support.panels import act, text, throw_away, words

FILE = (Path(__file__).parents[1] / "fixtures" / "progress" / "progress-1.json").read_bytes()
WAYS = "08-count-the-ways"
# The numbers that each question drew, as the release before its revision gave them.
DIGESTS = {
    "07-fair-dice/expect": "31768f45",
    "07-fair-dice/hidden-faces": "5d0dcf06",
    "07-fair-dice/ticket-1": "8d1998c0",
    "07-fair-dice/ticket-2": "31768f45",
    "07-fair-dice/ticket-3": "10ad5447",
    "08-count-the-ways/highest-of-two": "9808e131",
    "08-count-the-ways/ticket-3": "dd969cab",
    "09-what-will-i-score/at-least": "3c43c92d",
    "09-what-will-i-score/long-run": "5f8e660f",
}
# That release's code for the ticket of lesson 8 in FILE.
RELEASED_CODE = "T44N-3QV2-ZH6Q-R9"


def card_of(key):
    lesson, name = key.split("/")
    if name.startswith("ticket-"):
        return Lesson(lesson).ticket().children[int(name[-1]) - 1]
    return Lesson(lesson).ask(name)


def maker_of(key):
    lesson, name = key.split("/")
    return outline_of(lesson).plan.marked[name]


@pytest.mark.parametrize("key", DIGESTS)
def test_a_first_form_draws_the_numbers_that_it_always_did(key):
    questions = (drawn(in_form(maker_of(key), 0), seed) for seed in range(200))
    numbers = [
        (re.findall(r"\d+", one.text), one.key, [mistake.value for mistake in one.mistakes])
        for one in questions
    ]
    assert sha256(repr(numbers).encode()).hexdigest()[:8] == DIGESTS[key]


@pytest.mark.parametrize("key", DIGESTS)
def test_a_stored_answer_keeps_its_question_and_a_new_learner_gets_the_new_one(key, desk):
    first, latest = maker_of(key).forms
    card = card_of(key)
    assert card.question == drawn(latest, card.work.seed)
    desk.open_file(FILE)
    stored = read_progress(FILE)[1][key].value
    assert card.question == drawn(first, stored["seed"]) != drawn(latest, stored["seed"])
    assert card.question.check(stored["last"]["given"]).right == stored["last"]["right"]


def test_a_question_keeps_its_form_until_it_has_new_numbers(desk):
    desk.open_file(FILE)
    card = card_of("07-fair-dice/expect")
    answer_card(card)
    assert "weather die" in text(card)
    act(card, "another")
    answer_card(card, right=False)
    restart_kernel().open_file(desk.progress.to_json().encode())
    card = card_of("07-fair-dice/expect")
    assert "A bag" in text(card)
    assert (card.work.first.form, card.work.last.form) == (0, 1)


def test_a_new_ticket_has_the_new_questions(desk):
    desk.open_file(FILE)
    *_, third, _, end = Lesson(WAYS).ticket().children
    assert "three fair dice" in text(third)
    act(end, "again")
    throw_away(end)
    assert "two fair dice" in text(third)


def test_a_code_tells_the_teacher_which_question_was_asked(desk):
    fill_in_ticket(WAYS, [True] * 3)
    new_code, page = ticket_code(desk.progress, outline_of(WAYS)), opened_page(tab="results")
    asked = "You roll {} fair dice".format
    act(page, "lesson", lesson=WAYS)
    act(page, "add", codes=RELEASED_CODE)
    assert asked("three") in words(page.page)
    assert asked("two") not in words(page.page)
    act(page, "add", codes=new_code)
    assert re.search(f"{asked('two')}.* Or this one: {asked('three')}", words(page.page))


def test_a_stored_ticket_still_gives_the_code_that_it_gave(desk):
    desk.open_file(FILE)
    assert ticket_code(desk.progress, outline_of(WAYS)) == RELEASED_CODE


@pytest.mark.parametrize("form", [-1, 2, 10**9])
def test_a_form_that_does_not_exist_is_taken_as_the_latest(form, desk):
    key = f"{WAYS}/ticket-3"
    tried = {"given": "1", "right": False, "form": form}
    desk.progress.put(key, {"seed": 1, "last": tried, "first": tried, "is_done": True})
    assert "two fair dice" in text(card_of(key))
    code = ticket_code(desk.progress, outline_of(WAYS))
    assert handed_in(code, LESSONS).works["ticket-3"][1].first.form == 1


@pytest.mark.parametrize("forms", [1, 4])
def test_a_question_has_only_as_many_forms_as_a_code_can_hold(forms):
    with pytest.raises(ValueError, match="from 2 to 3 forms"):
        Revised(*[maker_of(f"{WAYS}/total")] * forms)
