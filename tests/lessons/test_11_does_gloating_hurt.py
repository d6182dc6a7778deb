"""Lesson 11: duels, the logbook, the confound and the coin."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit.course.does_gloating_hurt import PLAN, coin, duels, logbook, races
from dicekit.plots import ordinary_variation
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support.controls import activity_card, button
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import (
    activities_of,
    assert_prose_says,
    cells_of,
    has_tag,
    restart_kernel,
)
from tests.support.panels import act, text
from tests.support.steps import check_fit, here

NAME = "11-does-gloating-hurt"
activity = activities_of(NAME)


def predict(name):
    act(Lesson(NAME).predict(name), "pick", PLAN.predictions[name].options[0])


def asked(name):
    return [drawn(PLAN.questions[name], seed) for seed in range(40)]


def fill(book):
    while book.work.stage != "read":
        act(book, "watch")
        if book.work.boat:
            act(book, "file", logbook.cell_of(book.work.boat))
    return book


def read(book):
    for gloated in (True, False):
        act(book, "check", typed=str(book.work.table.share(gloated)))


def test_the_prose_has_no_untested_number():
    assert_prose_says(NAME)


def test_table_answers_come_from_the_row_that_is_named():
    for question in asked("table"):
        _, won, lost, _ = question.pictures[0].rows["quiet" in question.text]
        assert question.answer == Fraction(int(won), int(won) + int(lost))


def test_independent_chances_agree_with_counting():
    for question in asked("both"):
        gloat, win = map(Fraction, re.findall(r"\d+/\d+", question.text))
        both = sum(a < gloat * 6 and b < win * 10 for a, b in product(range(6), range(10)))
        assert question.answer == Fraction(both, 60)


def test_the_rolls_to_shade_are_those_that_win():
    for question in asked("shade"):
        sign = 1 if "call high" in question.text else -1
        rolls = question.pictures[0].targets
        assert set(question.answer) == {(a, b) for a, b in rolls if sign * (a - b) > 0}


def test_a_streak_changes_nothing():
    for question in asked("streak"):
        least = int(re.search(r"\d", question.text)[0])
        assert question.answer == Fraction(7 - least, 6)
        assert {face >= least for face in question.pictures[0].faces} == {"all" in question.text}


def test_a_gap_is_evidence_only_past_the_margin_that_is_printed():
    for question in asked("gap"):
        _, gloated, _, quiet, margin = map(int, re.findall(r"\d+", question.text))
        assert ("evidence" in question.key) == (abs(gloated - quiet) > margin)


def test_the_margin_is_the_textbook_one():
    assert races.TwoWay(60, 40, 40, 60).margin == pytest.approx(196 * (0.25 / 50) ** 0.5, abs=0.01)


def test_watching_shows_a_gap_that_only_the_wind_takes_away():
    for seed in range(10):
        found = Counter(races.watched(logbook.WATCHED, Random(seed)))
        book = logbook.Logbook(counts=[found[kind] for kind in races.KINDS])
        assert book.table.share(True) == pytest.approx(0.655, abs=0.03)
        assert book.table.share(False) == pytest.approx(0.32, abs=0.03)
        for suspect in logbook.SUSPECTS:
            gaps = [table.gap for table in book.split(suspect).values() if table.has_both]
            if suspect == logbook.CONFOUND:
                assert max(gaps) < book.table.gap / 2
            else:
                assert max(gaps) > book.table.gap * 0.9


def test_the_coin_closes_the_gap_and_still_catches_a_curse():
    luck = Random(1)
    boats = coin.may_gloat(coin.BOATS, luck)
    assert len(boats) == coin.BOATS
    assert all(boat.blown or boat.won_a_duel for boat in boats)
    assert sum(coin.tossed(boats, luck).is_ordinary for _ in range(200)) >= 180
    cursed = [coin.tossed(boats, luck, is_cursed=True) for _ in range(20)]
    assert all(table.gap < -table.margin for table in cursed)


def test_only_the_cheat_beats_luck():
    (low, high), clear = duels.ordinary_shares(), 0
    for seed in range(20):
        bench = duels.TipTests(seed=seed)
        for tip in duels.TIPS:
            bench.test(tip)
        *honest, cheat = (won / duels.TESTED for won in bench.won.values())
        assert cheat == pytest.approx(3 / 4, abs=0.05)
        clear += all(low <= share <= high for share in honest)
    assert clear >= 18


def test_a_class_sees_no_curse():
    experiment = PLAN.experiments["after-a-gloat"]
    low, high = ordinary_variation(experiment.exact(), 30 * experiment.size)["Won"]
    assert sum(low <= experiment.pretend(30, Random(n))[0] <= high for n in range(100)) >= 90
    assert "no sign" in experiment.reading({"Won": 90, "Lost": 90})
    assert "no sign" not in experiment.reading({"Won": 40, "Lost": 140})


def test_only_the_duel_after_a_gloat_is_pooled(desk):
    deck, expected, has_gloated = activity("duels"), [], False
    act(deck, "react", "gloat")
    act(deck, "call", "sideways")
    assert deck.work.log == ""
    for number in range(120):
        act(deck, "call", "low")
        own, other = deck.work.rolls
        assert deck.work.may_gloat == (own < other)
        if has_gloated:
            expected.append("Won" if own < other else "Lost")
        has_gloated = own < other and number % 3 > 0
        act(deck, "react", "gloat" if has_gloated else "quiet")
    kept = expected[: duels.GLOATS]
    counts = deck.place.beside("after-a-gloat").load(Tally).counts
    assert counts == [kept.count("Won"), kept.count("Lost")]
    before = text(deck)
    restart_kernel()
    assert text(activity("duels")) == before


def test_the_logbook_is_filed_read_and_then_searched(desk):
    book, suspects = activity("logbook"), activity("suspects")
    act(book, "watch")
    act(book, "file", "Nowhere")
    assert book.work.table.total == 0
    table = fill(book).work.table
    assert table.total == logbook.WATCHED
    act(book, "check", typed=f"{table.gloated_won}/{table.total}")
    assert "out of all the boats" in text(book)
    assert "Finish the harbour logbook" in text(suspects)
    read(book)
    assert "Going first The wind Meeting a boat" in text(suspects)
    for suspect, words in (("going-first", "Try another"), ("the-wind", "Caught!")):
        act(suspects, "split", suspect)
        act(suspects, "accuse")
        assert words in text(suspects)
    restart_kernel()
    assert "Caught!" in text(activity("suspects"))
    assert f"gap of {table.gap:.1f}" in text(activity("logbook"))


def test_the_coin_is_tossed_by_hand_first_and_its_band_waits_for_a_prediction(desk):
    lab = activity("coin")
    act(lab, "run")
    assert lab.work.latest is None
    for _ in range(coin.BY_HAND + 1):
        act(lab, "toss")
    assert len(lab.work.tosses) == coin.BY_HAND
    for _ in range(coin.RUNS_BEFORE_THE_CURSE):
        act(lab, "run", "cursed")
        act(lab, "run")
    assert lab.work.cursed == []
    assert "gl-band" not in lab.html
    predict("tossing")
    assert "gl-band" in lab.html
    act(lab, "run", "cursed")
    restart_kernel()
    assert "caught the curse" in text(activity("coin"))


def test_a_tip_is_judged_after_the_prediction(desk):
    bench = activity("tips")
    act(bench, "test", "Whistle")
    assert bench.work.won == {}
    act(bench, "test", [*duels.TIPS][-1])
    assert "gl-band" not in bench.html
    predict("calling")
    restart_kernel()
    assert "outside it" in text(activity("tips"))


def test_a_runs_gap_and_verdict_follow_from_the_figures_that_it_shows(desk):
    lab = activity("coin")
    predict("tossing")
    for won in range(600, 720):
        lab.work.fair = [races.TwoWay(won, 1_013 - won, 642, 345)]
        lab.refresh()
        said = text(lab).replace("−", "-")
        gap, margin = re.search(r"gap is (\S+) points.*? more than (\S+)", said).groups()
        gloated, quiet = map(Fraction, re.findall(r"(\S+)% of", said))
        assert Fraction(gap) == gloated - quiet
        assert ("went past that" in said) == (abs(Fraction(gap)) > Fraction(margin))
        assert gap not in ("+0.0", "-0.0")


def test_a_big_gap_is_not_answered_as_a_small_one():
    for question in asked("gap"):
        reply = question.check("This proves there is no effect").message
        assert ("small effect" in reply) == ("Luck alone" in question.key)


def test_the_python_prints_no_result_until_it_is_asked_to_compare(capsys):
    names = {}
    for cell in cells_of(NAME):
        if has_tag(cell, "show-code"):
            exec(cell.source, names)
    assert not re.search(r"\d\.\d|%|won|win", capsys.readouterr().out)
    calls = re.findall(r"`(compare.*?)`", " ".join(cell.source for cell in cells_of(NAME)))
    watched, tossed = ([*map(float, eval(call, names).split(" against "))] for call in calls)
    assert watched[0] > watched[1] + 0.25
    assert tossed[0] == pytest.approx(tossed[1], abs=0.03)


def test_the_first_duels_do_not_open_the_look_back_at_calls(desk):
    deck = activity("duels")
    while not deck.is_done():
        act(deck, *(("react", "gloat") if deck.work.may_gloat else ("call", "high")))
    predict("calling")
    act(card := Lesson(NAME).look_back("calling"), "reveal")
    assert "no memory" not in text(card)
    act(activity("tips"), "test", "always-call-low")
    act(card, "reveal")
    assert "no memory" in text(card)


def duel_and_gloat(page):
    while here(page, ".gl-empty").count():
        gloat = button(page, "react", "gloat")
        use(gloat if gloat.count() else button(page, "call", "high"))


def keep_the_logbook(page):
    book = activity_card(page, "logbook")
    for number in range(logbook.BY_HAND):
        use(button(book, "watch"))
        if not number:
            check_fit(page, "filing")
        story = book.locator(".gl-story").inner_text()
        row = "gloated" if "gloated" in story else "quiet"
        use(button(book, "file", f"{row}-{'lost' if 'rival' in story else 'won'}"))
    use(button(book, "watch"))
    key_in(book, "1/100")
    check_fit(page, "misread")
    for row in range(2):
        won, _, size = book.locator("tbody tr").nth(row).locator("td").all_inner_texts()
        key_in(book, f"{won}/{size}")


def accuse_the_wind(page):
    use(button(page, "split", "the-wind"))
    use(button(page, "accuse"))
    expect(activity_card(page, "suspects")).to_contain_text("Caught!")


def let_the_coin_decide(page):
    for _ in range(coin.BY_HAND):
        use(button(page, "toss"))
    check_fit(page, "by hand")
    for _ in range(coin.RUNS_BEFORE_THE_CURSE):
        use(button(page, "run", "fair"))
    use(button(page, "run", "cursed"))
    expect(activity_card(page, "coin")).to_contain_text("caught the curse")


def try_each_tip(page):
    for tip in duels.TIPS:
        use(button(page, "test", tip))


ACTIVITIES = {
    "duels": duel_and_gloat,
    "logbook": keep_the_logbook,
    "suspects": accuse_the_wind,
    "coin": let_the_coin_decide,
    "tips": try_each_tip,
}


def test_a_learner_plays_it_through(hand, host):
    play_through(hand.page, host, NAME, ACTIVITIES)
