"""Lesson 12: waits, the equation for a mean, and chains."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import boats
from dicekit.course.the_long_voyage import PLAN, chains, waits
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "12-the-long-voyage"
activity = activities_of(NAME)
FLEETS = [(36, 36, 0), (24, 36, 12), (18, 30, 24)]


def predict(name):
    act(Lesson(NAME).predict(name), "pick", PLAN.predictions[name].options[0])


def asked(name):
    for question in (drawn(PLAN.questions[name], seed) for seed in range(30)):
        yield question, [int(number) for number in re.findall(r"\d+", question.text)]


def test_the_numbers_in_the_prose():
    faces, stay = waits.WEATHER.faces, waits.island_stay()
    fair, ideal, stormy = (faces.count(face) for face in ("fair", "ideal", "stormy"))
    assert_prose_says(
        NAME,
        f"{fair} fair faces, {ideal} ideal and {stormy} stormy",
        "exactly 3 throws means fair, fair, then free. Its chance is "
        f"{stay} × {stay} × {1 - stay} = {waits.island_chances()['3']}",
        "W = 1 + (chance of staying stuck) × W",
        f"{chains.FLEET} boats",
    )


def test_the_findings_agree_with_the_engine():
    for p in (Fraction(2, 7), Fraction(1, 6)):
        wait = waits.mean_wait(1 - p)
        assert wait == 1 + (1 - p) * wait == 1 / p
    assert "mean of 17.2 turns well past the mode of 11" in PLAN.findings["summary"].lines()[-1]


def test_an_exact_wait_agrees_with_listing_every_throw():
    for question, (sides, fair, throws) in asked("exactly"):
        runs = product(range(sides), repeat=throws)
        ways = sum(max(run[:-1]) < fair <= run[-1] for run in runs)
        assert question.answer == Fraction(ways, sides**throws)


def test_a_mean_wait_agrees_with_summing_the_series():
    for question, (sides, fair) in asked("mean-wait"):
        assert question.answer == pytest.approx(sum((fair / sides) ** n for n in range(500)))
    for question, (sides, *_) in asked("still-waiting"):
        assert question.answer == sides


def test_table_answers_multiply_along_the_rows():
    for name in ("one-step", "mean-voyage"):
        for question, _ in asked(name):
            total = sum(row[-2] * row[-1] for row in question.pictures[0].rows)
            assert question.answer == pytest.approx(total)


def test_a_class_finds_that_one_throw_is_commonest():
    classes = [PLAN.experiments["escapes"].pretend(30, Random(seed)) for seed in range(200)]
    assert sum(counts[0] > max(counts[1:]) for counts in classes) >= 180


def test_near_and_far_take_as_long():
    for seed in range(10):
        fjord = waits.Fjord(seed=seed)
        while fjord.races < waits.RACES_BY_HAND:
            fjord.roll()
        fjord.race_many()
        means = [lane.turns_of_many / waits.MANY for lane in fjord.lanes]
        assert means == pytest.approx([6, 6], abs=0.25)


def test_the_island_counts_every_throw_and_pools_the_waits(desk):
    island, throws = activity("island"), 0
    while len(island.work.waits) < waits.ESCAPES:
        act(island, "throw")
        throws += 1
    act(island, "throw")
    assert sum(island.work.waits) == throws
    counts = island.place.beside("escapes").load(Tally).counts
    assert (sum(counts), counts[0]) == (waits.ESCAPES, island.work.waits.count(1))
    restart_kernel()
    assert f"{throws} throws freed {waits.ESCAPES} boats" in text(activity("island"))


def test_the_fjord_is_raced_by_hand_and_explained_after_the_prediction(desk):
    fjord = activity("fjord")
    act(fjord, "many")
    assert "a mean of" not in text(fjord)
    while fjord.work.races < waits.RACES_BY_HAND:
        act(fjord, "roll")
    act(fjord, "many")
    assert "a mean of" in text(fjord)
    assert "✓" not in fjord.html
    predict("near-or-far")
    restart_kernel()
    assert activity("fjord").html.count("✓") == boats.STANDARD.fjord


def test_the_scales_balance_at_the_mean_wait_alone(desk):
    scales = activity("scales")
    for puzzle, mean in enumerate((3, 6, 1.5)):
        for _ in range(waits.HIGHEST_GUESS):
            act(scales, "nudge", "−1")
        while "Balanced" not in text(scales):
            act(scales, "next")
            assert "+½" in text(scales)
            act(scales, "nudge", "+½")
        assert (scales.work.puzzle, scales.work.guess) == (puzzle, mean)
        restart_kernel()
        scales = activity("scales")
        act(scales, "next")


def test_the_fleet_moves_only_for_the_right_counts(desk):
    fleet = activity("fleet")
    act(fleet, "check")
    assert "Port: Type one number" in text(fleet)
    act(fleet, "check", Port="36", Sea="36", Home="0")
    act(fleet, "check", Port="18", Sea="36", Home="12")
    assert "Port: Boats also come in from Sea" in text(fleet)
    act(fleet, "help")
    assert "1/2 × 36 from Port + 1/6 × 36 from Sea" in text(fleet)
    for counts in FLEETS[1:]:
        act(fleet, "check", **dict(zip(chains.PLACES, map(str, counts), strict=True)))
    restart_kernel()
    assert "Port 18/72, Sea 30/72 and Home 24/72" in text(activity("fleet"))


def test_chance_spreads_forward_and_back_from_any_square_a_boat_can_be_on(desk):
    spread = activity("spread")
    for turns in (-1, 5, 5, 1, -1):
        act(spread, "step", turns)
    assert f"Home by now: {boats.home_by(10):.2%}" in text(spread)
    assert "Make your prediction" in text(spread)
    predict("likeliest")
    act(spread, "step", 60)
    assert re.search(r"mode, is turn 11\. .* is 17\.2 turns", text(spread))
    for square, words in (("7", "on an island"), ("57", "home already"), ("56", "square 56")):
        act(spread, "start", square)
        assert words in text(spread)
    act(spread, "step", 1)
    restart_kernel()
    assert "from square 56. Home on this very turn: 16.67%" in text(activity("spread"))


def test_an_exact_wait_is_never_the_worked_example():
    answers = {drawn(PLAN.questions["exactly"], seed).answer for seed in range(200)}
    assert waits.island_chances()["3"] not in answers


def test_a_roll_in_the_fjord_is_told_with_where_it_leaves_the_boat(desk):
    fjord = activity("fjord")
    red, blue = fjord.work.lanes
    red.roll, red.turns = 4, 1
    blue.roll, blue.turns, blue.square = 3, 1, waits.FAR + 3
    fjord.refresh()
    assert "Red rolls 4, and ends the turn 1 square from home." in text(fjord)
    assert "Blue rolls 3, and ends the turn 3 squares from home." in text(fjord)


def test_the_last_turn_shows_where_chance_lingers(desk):
    spread = activity("spread")
    act(spread, "step", 5)
    assert "given that it is not home" not in text(spread)
    act(spread, "step", 60)
    assert "given that it is not home" in text(spread)
    chances, home = boats.position_after(chains.LAST_TURN), boats.STANDARD.home
    last_square = float(chances[home - 1] / (1 - chances[home]))
    assert f"{home - 1} {last_square:.0%} " in text(spread)


def test_home_by_now_is_never_less_than_home_on_this_turn(desk):
    spread = activity("spread")
    while "Home by now" not in text(spread):
        act(spread, "step", 1)
    now, by_now = re.search(r"very turn: (\S+)%. Home by now: (\S+)%", text(spread)).groups()
    assert now == by_now


def test_waits_that_tie_are_both_called_commonest():
    assert "commonest wait here was 1." in waits.pooled_reading({"1": 3, "2": 2})
    assert "commonest waits here were 1 and 2." in waits.pooled_reading({"1": 3, "2": 3})


def test_the_scales_stay_done_when_the_puzzles_begin_again(desk):
    scales, done = activity("scales"), []
    for nudges in (["+1"] * 2, ["+1"] * 3, ["−1"] * 4 + ["−½"]):
        for nudge in nudges:
            act(scales, "nudge", nudge)
        done.append(scales.is_done())
        act(scales, "next")
    assert (done, scales.work.puzzle, scales.is_done()) == ([False, True, True], 0, True)


def test_the_spread_is_done_once_it_has_passed_the_mean_and_stays_so(desk):
    spread = activity("spread")
    while spread.work.turn < boats.expected_turns():
        assert not spread.is_done()
        act(spread, "step", 5)
    act(spread, "restart")
    assert spread.is_done()


def free_the_boats(page):
    card = activity_card(page, "island")
    while button(card, "throw").is_enabled():
        use(button(card, "throw"))


def race_in_the_fjord(page):
    card = activity_card(page, "fjord")
    while not button(card, "many").count():
        use(button(card, "roll"))
    check_fit(page, "after the races")
    use(button(card, "many"))


def balance_the_scales(page):
    for control in [("nudge", "+1")] * 2 + [("next",)] + [("nudge", "+1")] * 3:
        use(button(activity_card(page, "scales"), *control))


def move_the_fleet(page):
    card = activity_card(page, "fleet")
    for counts in FLEETS:
        if counts == FLEETS[-1]:
            use(button(card, "help"))
            use(button(card, "check"))
            check_fit(page, "with the sums")
        for place, count in zip(chains.PLACES, counts, strict=True):
            hands.write(field(card, place), str(count))
        use(button(card, "check"))


def watch_chance_spread(page):
    card = activity_card(page, "spread")
    for control in (["start", 2], ["step", 1]):
        use(button(card, *control))
    check_fit(page, "after a turn")
    for control in (["step", -1], ["start", 0], ["step", chains.LAST_TURN]):
        use(button(card, *control))
    expect(card.locator(".dk-chart")).to_have_count(2)


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "island": free_the_boats,
        "fjord": race_in_the_fjord,
        "scales": balance_the_scales,
        "fleet": move_the_fleet,
        "spread": watch_chance_spread,
    }
    play_through(hand.page, host, NAME, activities)
