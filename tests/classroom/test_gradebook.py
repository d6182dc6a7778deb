"""The gradebook's three shapes, the report's last columns, and a learner's page."""

import csv
import io
import re
from datetime import datetime

import pytest

from dicekit.classroom.roster.ids import CANVAS_ID
from dicekit.curriculum.as_asked import in_words
from dicekit.curriculum.gradebook import ID_HEADING, Gradebook
from dicekit.curriculum.report import report
from dicekit.teaching.answers import Answer
from dicekit.teaching.desk import Desk
from tests.support.classes import (
    FAIR_DICE,
    TOURNAMENT,
    key_of,
    learner,
    opened_page,
    part_of,
    rows_of,
    try_at,
)
from tests.support.course import LESSONS
from tests.support.panels import act

TITLES = [f"Exit ticket for {lesson.title}" for lesson in (TOURNAMENT, FAIR_DICE)]


def table_of(file):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline="")))


@pytest.fixture
def book(live):
    live.set_roster(["Zoë Ali", "Ben", "Cy"])
    learner("Zoë Ali", store=live, ticket=[True, "", True])
    learner("Zoë Ali", lesson=TOURNAMENT, store=live, ticket=["", "", ""])
    learner("Ben", store=live, ticket=[True])

    def with_ids(heading="", **ids):
        live.set_setting(ID_HEADING, heading)
        live.set_school_ids(
            {"Zoë Ali": "00417", "Cy": "cy.o'neil@school.example"} | ids if heading else {}
        )
        return Gradebook(live, LESSONS)

    return with_ids


def test_the_plain_gradebook_tells_no_mark_from_a_mark_of_nought(book):
    assert table_of(book().plain()) == [
        ["Learner", *(f"{title} (out of 3)" for title in TITLES)],
        ["Zoë Ali", "0", "2"],
        ["Ben", "", "1"],
        ["Cy", "", ""],
    ]


def test_canvas_gets_its_own_ids_or_else_names(book):
    for heading, id_ in (("", ""), (CANVAS_ID, "00417")):
        assert table_of(book(heading).for_canvas())[:3] == [
            ["Student", "ID", "Section", *TITLES],
            ["Points Possible", "", "", "3", "3"],
            ["Zoë Ali", id_, "", "0", "2"],
        ]


def test_a_schools_id_is_never_put_where_canvas_reads_its_own(book):
    assert table_of(book("Student ID").for_canvas())[:3] == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *TITLES],
        ["Points Possible", "", "", "", "", "3", "3"],
        ["Zoë Ali", "", "00417", "00417", "", "0", "2"],
    ]


def test_moodle_gets_no_row_without_an_id(book):
    assert table_of(book("Email").for_moodle()) == [
        ["Email", "Name", *TITLES],
        ["00417", "Zoë Ali", "0", "2"],
        ["cy.o'neil@school.example", "Cy", "-", "-"],
    ]
    with pytest.raises(ValueError, match="Moodle needs"):
        book().for_moodle()


@pytest.mark.parametrize("typed", ["=1+1", "+1+1", "-1+1", "@SUM(1)", "a;=1+1", "Points Possible"])
def test_nothing_in_a_gradebook_is_a_formula_or_a_second_row_of_points(book, live, typed):
    learner(typed, store=live, ticket=[True] * 3)
    made = book(typed, Ben=typed, **{typed: "7"})
    for file in (made.plain(), made.for_canvas(), made.for_moodle()):
        cells = [part for row in table_of(file) for cell in row for part in cell.split(";")]
        assert not [cell for cell in cells if re.match("[-=+@].", cell)]
    assert sum("Points Possible" in row[0] for row in table_of(made.for_canvas())) == 1


def test_with_no_ticket_begun_the_page_says_so(live):
    page = opened_page(tab="marks")
    act(page, "gradebook", "canvas")
    assert "no marks" in page.problem


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda one: one.name)
def test_the_report_has_each_question_as_it_was_first_asked(live, lesson):
    asked = {name: try_at(live, "Ana", lesson, name, True) for name in lesson.plan.marked}
    desk = Desk(live, "Ana")
    for name in asked:
        answer = desk.progress.work(lesson.key(name), Answer)
        answer.draw_again()
        desk.put(lesson.key(name), answer)
    rows = {row["Question"]: row for row in rows_of(report(live, lesson))}
    for name, question in asked.items():
        assert rows[name]["Asked"].strip("“”") == " ".join(in_words(question).split()).strip("“”")
        assert rows[name]["Right answer"].strip("“”") == question.key
        assert not re.search(r"Fraction\(|<dicekit", rows[name]["Asked"])
        day = datetime.fromisoformat(rows[name]["Date"]).astimezone()
        assert 0 <= (datetime.now().astimezone() - day).days <= 1


def test_a_learners_page_has_every_lesson_and_the_mistakes_that_recur(live):
    by_mistake = {}
    for name in FAIR_DICE.plan.questions:
        for place, one in enumerate(try_at(live, "Ana", FAIR_DICE, name).mistakes):
            by_mistake.setdefault(one.id, {})[name] = place
    (often, places), *_, (once, place) = sorted(by_mistake.items(), key=lambda one: -len(one[1]))
    for name, at in (*places.items(), *place.items()):
        try_at(live, "Ana", FAIR_DICE, name, at, at)
    learner("Ana", lesson=TOURNAMENT, store=live, ticket=[True, "", True])
    page = opened_page()
    act(page, "learner", key_of(page, "Ana"))
    said = part_of(page, "Mistakes that keep coming back").lower()
    assert f"{FAIR_DICE.plan.label(often)}: in {len(places)} questions" in said
    assert FAIR_DICE.plan.label(once) not in said
    assert re.search(
        f"{TOURNAMENT.heading} 2 of 3.*{FAIR_DICE.heading} Not begun", part_of(page, "Lessons")
    )
