"""The ticket's end: what is left, what to practise, and finished against understood."""

import re

import pytest

from dicekit.curriculum import Plan
from dicekit.curriculum.marks import is_finished, is_understood
from dicekit.curriculum.practice import practice_for
from dicekit.teaching import Mistake, Number
from dicekit.widgets import Lesson
from tests.support.course import outline_of
from tests.support.lessons import answer_card, fill_in_ticket
from tests.support.panels import act, text, throw_away

PIPS = outline_of("01-pips")


def links(ticket):
    return re.findall('href="#(.*?)"', ticket.children[-1].html)


def test_each_unanswered_part_has_a_way_back(desk):
    ticket = Lesson("07-fair-dice").ticket()
    answer_card(ticket.children[1], right=False)
    assert links(ticket) == ["ticket-1", "ticket-3", "ticket-why"]


def test_a_wrong_answer_names_its_slip_and_leads_to_its_practice(desk):
    ticket = fill_in_ticket(PIPS.name, [True, False, True])
    slip = PIPS.plan.label(ticket.children[1].question.mistakes[0].id)
    assert f"Question 2. The slip: {slip}." in text(ticket.children[-1])
    assert links(ticket) == ["highest"]


@pytest.mark.parametrize("right", range(4))
def test_any_ticket_finishes_a_lesson_but_only_a_right_one_shows_it_understood(desk, right):
    end = fill_in_ticket(PIPS.name, [n < right for n in range(3)]).children[-1]
    assert is_finished(desk.progress, PIPS)
    assert is_understood(desk.progress, PIPS) == (right == 3)
    assert "dk-confetti" in end.html
    assert "0 of 3" not in text(end)


def test_a_new_ticket_can_show_that_it_is_understood_now(desk):
    act(end := fill_in_ticket(PIPS.name, [False] * 3).children[-1], "again")
    throw_away(end)
    assert links(fill_in_ticket(PIPS.name, [True] * 3)) == []
    assert is_understood(desk.progress, PIPS)


def test_practice_is_matched_by_its_mistakes():
    def with_traps(*names):
        return Number("How many?", 0, mistakes=[Mistake(n, ord(n), "No.") for n in names])

    questions = {"few": with_traps("a"), "many": with_traps("b", "c")}
    plan = Plan("Traps", questions=questions, ticket=[with_traps("a", "b", "c"), with_traps("d")])
    assert practice_for(plan, "ticket-1", "a") == "few"
    assert practice_for(plan, "ticket-1") == "many"
    assert practice_for(plan, "ticket-2", "d") == ""
