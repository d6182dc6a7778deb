"""Whatever destroys work asks first, and nothing else does."""

from copy import deepcopy

import pytest

from dicekit import boats
from dicekit.course.count_the_ways.shading import CHALLENGES
from dicekit.course.win_the_match.referee import CASES
from dicekit.widgets import BoatsGame, BostonGame, Lesson
from dicekit.widgets.footer import Footer
from dicekit.widgets.panel import Panel
from dicekit.widgets.setup import Setup
from tests.support.course import LESSONS
from tests.support.monkey import widgets_of
from tests.support.panels import act, part, parts, text, throw_away

pytestmark = pytest.mark.usefixtures("desk")

QUESTION = "This will throw away"
RACE = {"children": 2, "squares": [4, 0], "roll": 4, "turn": 1}
ONE_SCORE = {"rows": [[6, 5, 4]], "kept": [6, 5, 4], "written": 3, "is_added": True}
TOYS = [("01-pips", "count"), ("01-pips", "peek"), ("01-pips", "keep")]
TOYS += [("02-one-turn", "steps"), ("02-one-turn", "frames")]


def with_work(panel, fields):
    vars(panel.work).update(deepcopy(fields))
    panel.place.save(panel.work)
    return panel


def assert_asks_first(panel, *click):
    before = deepcopy(panel.work)
    for _ in range(2):
        act(panel, *click)
    assert QUESTION in text(panel)
    act(panel, "settle", "keep")
    act(panel, "settle", "throw away")  # from a second view, too late
    assert (panel.work, QUESTION in text(panel)) == (before, False)
    act(panel, *click)
    throw_away(panel)
    assert panel.work != before
    assert panel.place.load(panel.kind) == panel.work
    assert QUESTION not in text(panel)


@pytest.mark.parametrize(
    ("lesson", "name", "fields", "click"),
    [
        ("02-one-turn", "first-turn", ONE_SCORE | {"rows": [[6, 5, 4]] * 3}, ["roll"]),
        ("02-one-turn", "take-turns", ONE_SCORE, ["seat", 3]),
        ("03-set-sail", "race", RACE, ["again"]),
        ("04-win-the-match", "match", {"match_seed": 1, "rolls": 1}, ["leave"]),
        ("04-win-the-match", "referee", {"number": len(CASES) - 1, "is_settled": True}, ["next"]),
        ("08-count-the-ways", "grid", {"step": len(CHALLENGES)}, ["next"]),
        ("08-count-the-ways", "cube", {"step": 5, "is_found": True}, ["next"]),
    ],
)
def test_work_is_thrown_away_only_when_the_learner_agrees(lesson, name, fields, click):
    assert_asks_first(with_work(Lesson(lesson).activity(name), fields), *click)


@pytest.mark.parametrize(("lesson", "name"), TOYS)
def test_a_full_row_of_stars_is_thrown_away_only_when_the_child_agrees(lesson, name):
    toy = Lesson(lesson).activity(name)
    assert_asks_first(with_work(toy, {"puzzle": toy.work.length - 1, "is_won": True}), "next")
    assert toy.work.stars == 0


def test_a_pretend_class_asks_before_it_replaces_a_real_one():
    pool = with_work(Lesson("07-fair-dice").pool("faces"), {"whole": [50] * 6})
    assert_asks_first(pool, "pretend")


@pytest.mark.parametrize(
    ("lesson", "name", "fields", "click"),
    [
        ("01-pips", "count", {"is_won": True}, ["next"]),
        ("02-one-turn", "first-turn", ONE_SCORE, ["roll"]),
        ("02-one-turn", "take-turns", {}, ["seat", 3]),
        ("03-set-sail", "race", {"children": 2, "squares": [0, 0]}, ["again"]),
        ("03-set-sail", "race", RACE | {"squares": [20, 9]}, ["again"]),
        ("04-win-the-match", "match", {"match_seed": 1}, ["leave"]),
        ("04-win-the-match", "referee", {"is_settled": True}, ["next"]),
        ("08-count-the-ways", "cube", {"is_found": True}, ["next"]),
    ],
)
def test_nothing_is_asked_when_nothing_would_be_missed(lesson, name, fields, click):
    panel = with_work(Lesson(lesson).activity(name), fields)
    before = deepcopy(panel.work)
    act(panel, *click)
    assert QUESTION not in text(panel)
    assert panel.work != before


def test_the_question_is_not_for_the_next_learner_or_a_later_move(desk):
    track = with_work(Lesson("03-set-sail").activity("race"), RACE)
    for go_on in (lambda: act(track, "point"), lambda: desk.sit("Ana")):
        act(track, "again")
        assert QUESTION in text(track)
        go_on()
        assert QUESTION not in text(track)


@pytest.mark.parametrize("kind", [BostonGame, BoatsGame])
@pytest.mark.parametrize("way", ["start", "open"])
def test_a_game_under_way_is_replaced_only_when_the_player_agrees(kind, way):
    table = kind(["Red", "Blue"], seed=1)
    game, file = table.game, table.game.to_json().encode()
    game.roll()
    act(part(table, Footer), "set_up")
    form = part(table, Setup)
    act(form, way, file=b"{}", **{"name-0": ""})
    assert (bool(form.problem), QUESTION in text(form)) == (True, False)
    act(form, way, file=file, **{"name-0": "Red"})
    assert table.game is game
    throw_away(form)
    assert table.game.last_roll == ()


def test_a_game_that_is_over_is_replaced_at_once():
    table = BoatsGame(["Red"], boats.SMALL, seed=1)
    while table.game.prompt:
        table.game.play_for_computer()
    act(part(table, Footer), "set_up")
    act(part(table, Setup), "start")
    assert table.game.prompt


@pytest.mark.parametrize("lesson", [lesson.name for lesson in LESSONS])
def test_each_repeatable_act_is_one_that_its_panel_has(lesson):
    panels = [panel for widget in widgets_of(lesson).values() for panel in parts(widget, Panel)]
    assert [act for one in panels for act in one.repeatable if not hasattr(one, f"do_{act}")] == []
