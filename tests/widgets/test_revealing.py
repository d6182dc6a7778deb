"""A chart gives its exact answer, and then its band, only when asked and after the prediction."""

import re

from dicekit.widgets import Lesson
from tests.support.own_lessons import OWN, new_lesson
from tests.support.panels import act, text


def revealed(card):
    return re.findall('data-mark="(exact|band)"', card.html)


def guess(card):
    act(card, "pick", next(iter(card.context()["question"].labels)))


def test_a_pool_reveals_one_thing_at_a_time_and_nothing_before_the_guess(desk):
    lesson = Lesson("07-fair-dice")
    card = lesson.pool("faces")
    act(card, "reveal")
    act(card, "pretend")
    act(card, "reveal")
    assert (revealed(card), 'href="#hardest"' in card.html) == ([], True)
    guess(lesson.predict("hardest"))
    assert (revealed(card), card.is_done()) == ([], False)
    act(card, "reveal")
    assert (revealed(card), "shares run" in text(card)) == (["exact"], False)
    act(card, "reveal")
    assert (revealed(card), "shares run" in text(card)) == (["band", "exact"], True)
    assert card.is_done()
    assert 'data-act="reveal"' not in card.html


def test_the_young_have_nothing_to_reveal(desk):
    lesson = Lesson("06-tournament")
    guess(lesson.predict("class-rounds"))
    act(card := lesson.pool("rounds"), "pretend")
    assert card.is_done()
    assert 'data-act="reveal"' not in card.html


def test_an_experiments_own_chart_waits_to_be_asked(desk, tmp_path, monkeypatch):
    (prediction,) = new_lesson(tmp_path / "mine").plan.predictions
    monkeypatch.chdir(tmp_path / "mine")
    guess(Lesson(OWN).predict(prediction))
    card = Lesson(OWN).experiment("totals")
    while not card.is_done():
        act(card, "reveal")
        act(card, "roll", 10)
    assert ("dk-chart-picture" in card.html, revealed(card)) == (True, [])
    act(card, "reveal")
    assert revealed(card) == ["exact"]
