"""Learners' work in a teacher's own lesson: saving it, its codes, and edits to the plan."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from dicekit.curriculum.class_codes import (
    OtherLesson,
    class_code,
    class_counts,
    handed_in,
    results_code,
    ticket_code,
)
from dicekit.curriculum.course import Course
from dicekit.curriculum.marks import is_finished
from dicekit.curriculum.resume import resume_code, resumed
from dicekit.teaching import Explain, Mistake, Number, Prediction
from dicekit.teaching.answers import Answer, Tally
from dicekit.widgets import Ask, Lesson
from tests.support.classes import FAIR_DICE, key_of, learner, opened_page, rows_of
from tests.support.course import COURSE, LESSONS, START
from tests.support.lessons import answer_card, fill_in_ticket, restart_kernel
from tests.support.own_lessons import OWN, edit_plan, new_lesson
from tests.support.panels import act, text, throw_away, words

STORED = Path(__file__).parents[1] / "fixtures" / "own_lesson"


def do_the_lesson():
    lesson = Lesson(OWN)
    act(lesson.predict("likeliest"), "pick", "12")
    act(lesson.experiment("totals"), "roll", 10)
    answer_card(lesson.ask("ways"))
    answer_card(lesson.ask("chance"), right=False)
    for card, right in zip(lesson.ticket().children, (False, True), strict=False):
        answer_card(card, right)
    return lesson


def how_far():
    lesson = Lesson(OWN)
    return {
        "likeliest": bool(lesson.predict("likeliest").work.option),
        "totals": bool(lesson.experiment("totals").work.results),
        **{name: bool(lesson.ask(name).work.last) for name in ("ways", "chance")},
    }


def report_of(page):
    act(page, "report")
    return rows_of(bytes(page.sent[-1][1][0]))


def test_work_is_saved_and_shows_on_the_map(mine):
    do_the_lesson()
    desk = restart_kernel()
    assert all(how_far().values())
    assert is_finished(desk.progress, Course(mine).lesson(OWN))
    assert f"1 of {len(LESSONS) + 1} lessons finished" in text(Lesson(START).activity("map"))


def test_an_experiment_stops_at_its_size_and_takes_back_only_real_dice(mine):
    rolling = Lesson(OWN).experiment("totals")

    def tally():
        return rolling.place.beside("totals").load(Tally).counts

    act(rolling, "roll", 1)
    assert tally()[sum(rolling.work.faces) - 2] == 1
    act(rolling, "undo")
    before = tally()
    for value in (10, 10, 11, -1, "x"):
        act(rolling, "enter", value)
    assert tally() == [*before[:10], before[10] + 2]
    for _ in range(3):
        act(rolling, "undo")
    assert (tally(), sum(before)) == (before, 1)
    for _ in range(4):
        act(rolling, "roll", 10)
    assert sum(tally()) == 30
    assert "dk-chart" in rolling.html
    assert "Exact" not in text(rolling)
    act(Lesson(OWN).predict("likeliest"), "pick", "7")
    assert "Exact" not in text(rolling)
    act(rolling, "reveal")
    assert "Exact" in text(rolling)
    act(rolling, "again")
    assert sum(tally()) == 30
    throw_away(rolling)
    assert sum(tally()) == 0


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("Swap the dice", "Turn the dice round", None),
        ('"Add two dice"', '"Two dice, added"', None),
        ('{"ways": ways,', '{"new": chance, "ways": ways,', None),
        ("a red die and a blue die", "two dice", "ways"),
        ("[3, 5, 7, 9, 11]", "[11, 9, 7, 5, 3]", "ways"),
        ("TOTAL[total], mistakes", "1 - TOTAL[total], mistakes", "chance"),
        ("[2, LIKELIEST, 12,", "[3, LIKELIEST, 12,", "likeliest"),
        ("[Die(6), Die(6)]", "[Die(4), Die(8)]", "totals"),
    ],
)
def test_an_edit_hides_the_work_on_just_what_it_changed_and_loses_none(mine, old, new, changed):
    do_the_lesson()
    edit_plan(mine, old, new)
    assert [name for name, is_there in how_far().items() if not is_there] == [changed] * bool(
        changed
    )
    edit_plan(mine, new, old)
    restart_kernel()
    assert all(how_far().values())


def test_an_edit_that_changes_only_one_learners_numbers_shows_them_no_old_answer(mine):
    edit_plan(mine, "    answer = TOTAL", "    rare = luck.getrandbits(40)\n    answer = TOTAL")
    edit_plan(mine, "up to {total}?", "up to {total}? {rare}")
    answer_card(card := Lesson(OWN).ask("ways"))
    rare = card.question.text.split()[-1]
    edit_plan(mine, "    answer = TOTAL", f"    rare += rare == {rare}\n    answer = TOTAL")
    again = Lesson(OWN).ask("ways")
    assert again.place.key == card.place.key
    assert (again.work.last, again.work.is_over) == (None, False)


def test_codes_reach_the_teachers_page_and_its_report(mine, desk):
    desk.sit("Ana")
    do_the_lesson()
    lesson, page = Course(mine).lesson(OWN), opened_page(tab="results")
    codes = (
        f"Ana {ticket_code(desk.progress, lesson)} {results_code(desk.progress, lesson, 'totals')}"
    )
    act(page, "add", codes=codes)
    assert "10 results from 1 learner" in words(page.page)
    assert "Counted each pair once 1" in words(page.page)
    assert [(row["Question"], row["First try"], row["Mistake"]) for row in report_of(page)] == [
        ("ticket-1", "wrong", "counted each pair once"),
        ("ticket-2", "right", ""),
    ]
    act(pool := Lesson(OWN).pool("totals"), "join", code=class_code(lesson, "totals", [9] * 11))
    assert "99 results in all" in text(pool)

    edit_plan(mine, "ticket=[ways, chance]", "ticket=[chance, ways]")
    page = opened_page(tab="results")
    assert "Counted each pair once" not in words(page.page)
    assert "10 results from 1 learner" in words(page.page)
    act(page, "tab", "now")
    act(page, "add", codes=codes)
    assert "whose plan has changed since" in words(page.page)
    assert "slip" not in words(page.page)


def test_a_code_is_read_only_against_its_own_lesson(mine):
    lesson, twin = Course(mine).lesson(OWN), new_lesson(mine, "twin")
    code = ticket_code(learner("Ana", 1, twin, ticket=[True, True]), twin)
    assert handed_in(code, Course(mine).lessons).lesson == twin
    with pytest.raises(OtherLesson):
        handed_in(code, [lesson, *LESSONS])
    with pytest.raises(ValueError, match="another experiment"):
        class_counts(class_code(twin, "totals", [1] * 11), lesson, "totals")


@pytest.mark.parametrize("number", [14, 15, 16, 17, 47, 48, 5_000])
def test_codes_have_room_for_any_number_of_built_in_lessons(number):
    later = [replace(FAIR_DICE, number=n) for n in (number - 1, number, number + 1)]
    code = results_code(learner("Ana", faces=[5] * 6), later[1], "faces")
    assert handed_in(code, later).lesson is later[1]


def test_a_resume_code_carries_it_and_still_serves_where_the_lesson_is_missing(mine, desk):
    fill_in_ticket("01-pips", [True, False, True])
    built_in = resumed(resume_code(desk.progress, Course(mine)), desk.progress, COURSE).entries
    do_the_lesson()
    code, bar = resume_code(desk.progress, Course(mine)), Lesson(START).bar()
    act(bar, "resume", code=code)
    act(bar, "claim", name="Ben")
    assert "You got 1 of 2 right" in text(Lesson(OWN).ticket())
    assert [Lesson(OWN).ask(name).work.is_done for name in ("ways", "chance")] == [True, False]
    assert "left out" not in text(bar)
    (mine / f"{OWN}.plan.py").unlink()
    act(bar, "resume", code=code)
    act(bar, "claim", name="Cy")
    assert "left out" in text(bar)
    assert desk.progress.entries.keys() - {"seed"} == built_in.keys()


def test_what_was_stored_under_a_plan_opens_with_that_plan(desk, monkeypatch):
    """The digests in keys and codes must come out the same for ever. Never change the fixture."""
    monkeypatch.chdir(STORED)
    course, codes = Course(STORED), json.loads((STORED / "codes.json").read_bytes())
    desk.open_file((STORED / "progress.json").read_bytes())
    assert all(how_far().values())
    assert all(Lesson(OWN).ask(name).work.is_right for name in ("pick", "tap", "sea"))
    assert handed_in(codes["ticket"], course.own).works["ticket-2"][1].first.right
    assert sum(handed_in(codes["results"], course.own).works["totals"][1].counts) == 10
    assert class_counts(codes["class"], course.own[0], "totals") == [*range(11)]
    assert course.own[0].key("ways") in resumed(codes["resume"], desk.progress, course).entries


def added_questions():
    Lesson(FAIR_DICE.name)
    slip = Mistake("Added 1 to 5", 15, "Add the six too.")
    return [
        Ask(question).children[0]
        for question in (
            Number("How many pips <b>in all</b>?", 21, mistakes=[slip]),
            Prediction("Heads or tails?", ["Heads!", "Tails!"]),
            Explain("Why is that?"),
        )
    ]


def test_questions_added_to_a_built_in_lesson_are_reported_under_it(come_in):
    for name, typed in (("Ana", "15"), ("Ben", "21")):
        come_in(name)
        number, guess, why = added_questions()
        act(number, "check", typed=typed)
        if name == "Ana":
            act(guess, "pick", "Tails!")
            act(why, "hand_in", words="It is fair.")
    come_in()
    page = opened_page()
    act(page, "lesson", lesson=FAIR_DICE.name)
    act(page, "cell", f"{number.place.name} {key_of(page, 'Ana')}")
    assert "in all</b>? 0 hints used. ✗ 15 Added 1 to 5" in words(page.page)
    act(page, "tab", "results")
    act(page, "names")
    act(page, "reveal", f"reveal-{guess.place.name}")
    shown = words(page.page)
    assert "1 of 2 right Like this one: How many pips <b>in all</b>?" in shown
    assert "Added 1 to 5 1" in shown
    assert "Heads! 0 Tails! 1" in shown
    assert "Why is that? Ana: It is fair." in shown
    rows = [row for row in report_of(page) if row["Question"].endswith("?")]
    assert {row["Lesson"] for row in rows} == {"Fair dice"}
    assert {row["Right answer"] for row in rows if row["Answer"].isdecimal()} == {"21"}
    cells = ("Learner", "First try", "Answer", "Mistake", "Explanation")
    assert sorted(tuple(row[cell] for cell in cells) for row in rows) == [
        ("Ana", "handed in", "", "", "It is fair."),
        ("Ana", "predicted", "Tails!", "", ""),
        ("Ana", "wrong", "15", "Added 1 to 5", ""),
        ("Ben", "not answered", "", "", ""),
        ("Ben", "not answered", "", "", ""),
        ("Ben", "right", "21", "", ""),
    ]


def test_an_answer_that_was_saved_under_no_lesson_follows_its_question_into_one(desk):
    desk.sit("Ana")
    act(card := Ask(Number("How many?", 21)).children[0], "check", typed="21")
    assert card.place.key.startswith("own/")  # as format 1 has every Ask
    desk = restart_kernel()
    Lesson(FAIR_DICE.name)
    card = Ask(Number("How many?", 21)).children[0]
    assert not card.work.is_done
    desk.sit("Ana")
    assert card.work.is_right
    assert desk.progress.work(card.place.key, Answer).is_right
    assert card.place.key.startswith(FAIR_DICE.name)
