"""The teacher's page by both routes, and the learner's side of pooling."""

import json
import re
import subprocess
import sys
from random import Random

import pytest

from dicekit.classroom.pool import keep
from dicekit.classroom.register import HERE
from dicekit.curriculum.class_codes import (
    class_code,
    handed_in,
    known_mistakes,
    results_code,
    ticket_code,
)
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.place import Place
from dicekit.curriculum.plan import WHY
from dicekit.teaching.answers import Explained, Tally
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress_text import Entry
from dicekit.widgets import Lesson
from dicekit.widgets.learning.pool import Pooling
from scripts.bootstrap import ROOT
from tests.support.classes import (
    FAIR_DICE,
    TOURNAMENT,
    agree,
    learner,
    opened_page,
    part_of,
    poll,
    rows_of,
)
from tests.support.course import FIRST_COURSE, LESSONS
from tests.support.panels import act, throw_away, words

MARKUP = "<img src=x onerror=alert(1)>"
WITH_A_BLOCKED_CDN = """
import json, sys
from dicekit.serving.site.in_browser.packages import ON_NEED, NotHere
class Blocked:
    def find_spec(name, *_):
        if name in ON_NEED:
            raise NotHere("It could not be fetched.")
sys.meta_path.insert(0, Blocked)
from tests.support.classes import opened_page
from tests.support.panels import act
page = opened_page(tab="results")
for lesson, codes in json.load(sys.stdin).items():
    act(page, "lesson", lesson=lesson)
    act(page, "add", codes=codes)
    act(page, "report")
    print(json.dumps([page.problem, page.page]))
"""


def code_on(card):
    return re.search(r'class="dk-code"[^>]*>([^<]*)', card.html)[1]


def test_a_live_page_shows_the_way_in_and_follows_the_class(live, monkeypatch):
    for name, value in {"address": "10.0.0.5:8888", "code": "K7PM", "reach": "No way."}.items():
        live.set_setting(name, value)
    live.set_setting("join_url", "http://10.0.0.5:8888/?code=K7PM")
    live.set_roster(["Ana", "Ben"])
    page = opened_page()
    assert part_of(page, "How to come in") == "No way. Go to 10.0.0.5:8888 Class code K7PM"
    assert re.search(r"dk-qr[^>]*><svg", page.page)
    learner("ana", store=live, faces=[5] * 6)
    keep(live, HERE, {live.named("Ana").key: FAIR_DICE.name})
    poll(page)
    assert "1 here now" in words(page.page)
    assert part_of(page, "Not here") == "Not here (1) Ben"
    act(page, "tab", "results")
    assert "30 results from 1 learner" in part_of(page, "The ordinary die")
    act(page, "lesson", lesson=TOURNAMENT.name)
    assert live.setting("lesson") == TOURNAMENT.name
    page.sent.clear()
    monkeypatch.setattr(live, "work", None)  # With no news, the work is not even read.
    poll(page)
    assert page.sent == []


def test_predictions_and_names_stay_hidden_until_asked_for(live):
    common, rare = known_mistakes(FAIR_DICE, "ticket-1")[::-1]
    for name, first in {"Ana": True, "Ben": common, "Cy": common, "Di": rare}.items():
        learner(name, store=live, ticket=[first, True, True], guesses=[1])
    learner("Ed", store=live, ticket=["a rude word"])
    page, option = opened_page(tab="results"), FAIR_DICE.plan.predictions["hardest"].options[1]
    assert f"{option} 4" not in part_of(page, "Predictions")
    act(page, "reveal", "reveal-hardest")
    assert f"{option} 4" in part_of(page, "Predictions")
    ticket = part_of(page, "Exit ticket")
    assert "3 of 3 right: 1 learner 2 of 3 right: 3 learners Not finished: 1 learner" in ticket
    common, rare = map(FAIR_DICE.plan.label, (common, rare))
    assert f"{common} 2 ✗ {rare} 1 ✗ another wrong answer 1".lower() in ticket.lower()
    assert "Ben" not in ticket
    act(page, "names")
    assert "2 of 3 right: 3 learners Ben Cy Di" in part_of(page, "Exit ticket")
    assert "Ben" not in part_of(page, "Predictions")
    assert "rude" not in page.page


def test_the_teacher_reveals_the_exact_answer_and_then_the_band(live):
    learner("Ana", store=live, faces=[5, 4, 6, 5, 3, 7])
    page, seen = opened_page(tab="results"), []
    for switch in ("names", "exact-faces", "band-faces", "exact-faces"):
        act(page, "reveal", switch)
        seen.append(re.findall('data-mark="(exact|band)"', page.page))
    assert seen == [[], ["exact"], ["band", "exact"], []]


def test_equal_wins_share_a_place_and_the_unfinished_have_none(live):
    tallies = {"Ed": [13, 0, 0], "Di": [8, 2, 10], "Ben": [12, 0, 8], "Ana": [12, 5, 3]}
    for name, counts in (tallies | {"Cheat": [21, 0, 0]}).items():
        learner(name, lesson=TOURNAMENT, store=live, rounds=counts)
    live.set_setting("lesson", TOURNAMENT.name)
    page = opened_page(tab="results")
    table = "1= Ana 12 5 3 1= Ben 12 0 8 3 Di 8 2 10 Not finished Ed 13 0 0"
    assert part_of(page, "Class tournament").endswith(table)
    assert "would give about" not in page.page
    act(page, "reveal", "exact-rounds")
    # A round is tied with chance 20121601/181398528, and 73 were played.
    assert "about: Won 32, Tied 8, Lost 32." in part_of(page, "Rounds against Robot")


@pytest.mark.parametrize(
    "value",
    [
        {"counts": [10**30] * 6, "first": 7, "option": [], "words": 5},
        {"counts": [-1, 5, 5, 5, 5, 5], "first": {"given": "\ud800", "right": 0, "mistake": []}},
        {"counts": [1, 2], "hints_used": "many", "option": "Nothing that was offered"},
        {"counts": [float("inf")] * 6, "mistakes": [None]},
        {"counts": "abcdef"},
        None,
    ],
)
def test_one_learners_damaged_work_breaks_nothing(live, value):
    learner("Ana", store=live, faces=[5] * 6, ticket=[True] * 3)
    for part in ("faces", "hardest", "ticket-1", WHY):
        live.save("Bad", f"{FAIR_DICE.name}/{part}", Entry(value))
    page = opened_page(tab="results")
    act(page, "names")
    act(page, "report")
    for tab in ("now", "list", "marks"):
        other = opened_page(tab=tab)
        for name, value in (
            ("cell", f"ticket-1 {live.named('Bad').key}"),
            ("learner", live.named("Bad").key),
        ):
            act(other, name, value)
            assert not other.problem
    assert "30 results from 1 learner" in part_of(page, "The ordinary die")
    assert "1 learner made no sense" in part_of(page, "The ordinary die")
    assert {row["Learner"] for row in rows_of(page.sent[-1][1][0])} == {"Ana", "Bad"}


def test_what_learners_type_stays_text_and_out_of_the_widgets_state(live):
    learner(MARKUP, store=live, ticket=[True] * 3)
    Desk(live, MARKUP).put(f"{FAIR_DICE.name}/{WHY}", Explained(words="<i>\ud800", is_done=True))
    page = opened_page(tab="results")
    act(page, "names")
    assert f"{MARKUP}: <i>" in part_of(page, "Exit ticket")
    key = live.named(MARKUP).key
    steps = [("cell", f"{WHY} {key}"), ("learner", key), ("remove", key)]
    for name, value in [*steps, *(("tab", tab) for tab in ("results", "now", "marks", "list"))]:
        act(page, name, value)
        assert "&lt;img" in page.page
        assert b"<img" not in page.page.encode()
    act(page, "read", list="Ana Silva\nBen Ali")
    assert "Ana Silva" in page.page
    assert not re.search("Ana Silva|onerror=alert", json.dumps(page.get_state(), default=str))


def test_every_lesson_can_be_shown(live):
    page = opened_page(tab="results")
    for lesson in LESSONS:
        experiments = lesson.plan.experiments.items()
        tallies = {name: one.pretend(1, Random(1)) for name, one in experiments}
        learner("Ana", lesson=lesson, store=live, ticket=[True, "", True], **tallies)
        act(page, "lesson", lesson=lesson.name)
        assert "2 of 3 right: 1 learner" in part_of(page, "Exit ticket")
        assert page.page.count('class="dk-chart"') == len(tallies)


def test_a_class_list_is_shown_for_correction_before_it_is_kept(desk):
    page = opened_page(tab="list")
    act(page, "upload", file="Zoë Müller\r\nBen Ali\r\n".encode("utf-8-sig"))
    assert "Zoë Müller Ben Ali" in part_of(page, "Class list")
    assert "Zoë" not in opened_page().page
    act(page, "use", draft="Zoë\n\nBen\nben\n")
    assert part_of(opened_page(), "Not here").endswith("Zoë Ben ben (2)")
    act(page, "upload", file=b"")
    assert page.problem in words(page.page)
    assert page.problem


def test_a_guessed_encoding_is_said_with_advice_that_needs_no_command(desk):
    page = opened_page(tab="list")
    act(page, "upload", file="Jürgen Weiß\r\nTim Köhler".encode("cp1252"))
    said = part_of(page, "Class list")
    assert "Jürgen Weiß Tim Köhler" in said
    assert "not Unicode" in said
    assert "save it as CSV UTF-8" in said
    assert "--" not in said


def test_deleting_asks_first_and_leaves_no_copy(desk, tmp_path):
    page = opened_page()
    code = results_code(learner("Quilla", faces=[5] * 6), FAIR_DICE, "faces")
    act(page, "add", codes=f"Quilla: {code}\nBen: {code[:-1]}")
    assert f"1 new code. {code[:-1].strip('-')} (Ben) has a slip" in part_of(page, "Add codes")
    act(page, "delete")
    assert "Quilla" in opened_page().page
    agree(page)
    kept = [message["keep"] for message, _ in page.sent if "keep" in message]
    files = "".join(file.read_text() for file in (tmp_path / "home").rglob("*.json"))
    assert "Quilla" in kept[-2]
    assert "Quilla" not in page.page + kept[-1] + files + opened_page({"": kept[-2]}).page


def test_the_route_by_code_needs_no_sqlite(desk):
    script = "import sys; sys.modules['sqlite3'] = None; import dicekit.widgets as w; "
    script += "w.TeacherPage().refresh(); w.Lesson('07-fair-dice').pool('faces')"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_with_no_numpy_every_lessons_results_are_still_shown(desk):
    codes = {}
    for lesson in LESSONS:
        experiments = lesson.plan.experiments.items()
        tallies = {name: one.pretend(1, Random(1)) for name, one in experiments}
        ana = learner("Ana", lesson=lesson, ticket=[True, "", True], **tallies)
        results = [results_code(ana, lesson, name) for name in tallies]
        codes[lesson.name] = " ".join([ticket_code(ana, lesson), *results])
    printed = subprocess.check_output(
        [sys.executable, "-c", WITH_A_BLOCKED_CDN], input=json.dumps(codes), text=True, cwd=ROOT
    )
    for lesson, (problem, page) in zip(LESSONS, map(json.loads, printed.splitlines()), strict=True):
        assert (problem, page.count('class="dk-chart"')) == ("", len(lesson.plan.experiments))
        assert "2 of 3 right: 1 learner" in words(page)
        lacks_exact = "The exact chances are left out. It could not be fetched." in words(page)
        if lesson in FIRST_COURSE:
            assert lacks_exact == (lesson.number in (6, 10, 13))
        assert not lacks_exact or "numpy" in lesson.plan.packages


def test_a_learners_code_outranks_their_earlier_ones_even_after_a_mend(desk):
    card, orders = Lesson(FAIR_DICE.name).pool("weather"), []
    for counts in ([5, 0, 0], [200, 0, 4], [20, 0, 4], [19, 1, 4], [19, 2, 4]):
        Place(desk, FAIR_DICE, "weather").save(Tally(counts=counts))
        order, tally = handed_in(code_on(card), LESSONS).works["weather"]
        assert tally.counts == counts
        orders.append(order)
    assert orders == sorted(orders)


def test_the_classs_code_does_not_count_a_learner_twice(desk):
    card = Lesson(FAIR_DICE.name).pool("faces")
    Place(desk, FAIR_DICE, "faces").save(Tally(counts=[5] * 6))
    act(card, "join", code=class_code(FAIR_DICE, "faces", [15] * 6).lower())
    assert "90 results in all" in words(card.html)
    act(card, "join", code="K234-5678-9ABC")
    assert "slip" in card.problem
    assert "90 results in all" in words(card.html)
    act(card, "pretend")
    throw_away(card)
    assert "900 results in all" in words(card.html)


def test_the_pool_cards_of_a_crowd_ask_less_often(live):
    card = Pooling(
        Place(Desk(live, "Ana"), FAIR_DICE, "faces"), FAIR_DICE.plan.experiments["faces"]
    )
    for size, every in ((30, 3000), (100, 5000)):
        for number in range(size):
            learner(f"Learner {number}", store=live, faces=[2] * 6)
        poll(card)
        assert f"data-poll={every}>" in card.html


def test_a_live_pool_card_shows_the_class_with_the_learner_in_it_once(live):
    place = Place(Desk(live, "Ana"), FAIR_DICE, "faces")
    card = Pooling(place, FAIR_DICE.plan.experiments["faces"])
    place.save(Tally(counts=[5] * 6))
    learner("Ben", store=live, faces=[2] * 6)
    poll(card)
    assert "42 results in all" in words(card.html)
    assert not re.search("pretend|dk-code", card.html)
    assert ClassResults(FAIR_DICE, live.work(FAIR_DICE.name)).pooled("faces").total == 42
