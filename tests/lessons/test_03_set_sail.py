"""Lesson 3: the counting track and the fjord."""

import re

import pytest
from playwright.sync_api import expect

from dicekit.boats import SMALL
from dicekit.course.set_sail import PLAN
from dicekit.course.set_sail.calm_race import CalmRace
from dicekit.course.set_sail.fjord import ENOUGH_ROLLS
from dicekit.teaching.questions import drawn
from tests.support.controls import activity_card, button
from tests.support.hands import press
from tests.support.learner import play_through, sit, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.steps import check_fit, open_steps
from tests.support.toys import VOICE, heard, hurry, rolled_on, spoken

NAME = "03-set-sail"
activity = activities_of(NAME)


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def racing(children):
    track = activity("race")
    act(track, "begin", children)
    return track


def take_turn(track):
    act(track, "roll")
    race = track.work
    for square in range(race.start + 1, min(race.start + race.roll, 20) + 1):
        act(track, "tap", square)
    act(track, "stop")


def test_the_numbers_in_the_prose():
    end = SMALL.sea
    assert_prose_says(NAME, f"Race to {end}", f"first to {end}", f"Past {end} is the fjord")


@pytest.mark.parametrize("seed", range(25))
def test_the_answers_follow_from_the_words(seed):
    asked = {name: drawn(maker, seed) for name, maker in PLAN.questions.items()}
    start, roll = numbers_in(asked["what-to-say"].text)
    assert numbers_in(asked["what-to-say"].key) == [start + 1 + hop for hop in range(roll)]
    for name in ("land", "fog"):
        end = sum(numbers_in(asked[name].text))
        assert asked[name].key == str(end)
        assert "stood-on" in asked[name].check(str(end - 1)).mistake
    assert asked["how-many-more"].answer == 27 - numbers_in(asked["how-many-more"].text)[0]
    start, roll = numbers_in(asked["fjord-roll"].text)
    assert asked["fjord-roll"].answer == (start if start + roll > 27 else start + roll,)


def test_counting_the_square_you_stand_on_is_noticed(desk):
    track = racing(2)
    take_turn(track)
    take_turn(track)
    act(track, "roll")
    start = track.work.boats["Red"]
    act(track, "tap", start)
    assert "Do not count it" in text(track)
    assert track.work.boats["Red"] == start
    act(track, "tap", start + 1)
    assert spoken(track) == str(start + 1)


def test_the_child_must_make_each_hop_and_no_more(desk):
    track = racing(2)
    act(track, "roll")
    roll = track.work.roll
    for name, value in [("tap", 2), ("tap", "x"), ("roll", ""), ("begin", 4), ("stop", "")]:
        act(track, name, value)
    assert "Not yet" in text(track)
    act(track, "point")
    assert "Tap the big squares" in text(track)
    assert (track.work.squares, track.work.roll) == ([0, 0], roll)
    revision = track.revision
    for square in range(1, roll + 2):
        act(track, "tap", square, revision=revision)
    assert track.work.squares == [roll, 0]
    act(track, "stop")
    assert "Blue, roll the die." in text(track)


@pytest.mark.parametrize("children", [1, 2, 4])
def test_a_race_is_played_to_its_end(desk, children):
    track = racing(children)
    for turn in range(80):
        if track.work.winner:
            break
        is_computers = children == 1 and turn % 2 == 1
        assert ("data-auto" in track.html) == is_computers
        if is_computers:
            act(track, "roll")
            act(track, "tap", track.work.start + 1)
            assert track.work.at == track.work.start
            act(track, "roll")
            assert track.work.at == min(track.work.start + track.work.roll, 20)
        else:
            take_turn(track)
    assert sorted(track.work.squares)[-2] < max(track.work.squares) == 20
    assert f"{track.work.winner} wins the race!" in text(track)
    act(track, "again")
    assert "Who will race?" in text(track)


def test_every_hop_of_every_move_is_in_view():
    for start in range(20):
        view = CalmRace(start=start).view
        assert 0 <= view[0] <= start < min(start + 6, 20) <= view[-1] <= 20


def test_a_move_comes_back_half_made(desk):
    track = racing(3)
    act(track, "roll")
    act(track, "tap", 1)
    restart_kernel()
    again = activity("race")
    assert again is not track
    assert (again.work, again.work.squares) == (track.work, [1, 0, 0])


def test_only_the_exact_roll_leaves_the_fjord(desk):
    fjord = activity("fjord")
    act(fjord, "wish", 27 - fjord.work.at + 1)
    assert "Do not count the square you are on" in text(fjord)
    homes = refusals = 0
    while homes < 3 or not refusals:
        at = fjord.work.at
        act(fjord, "wish", 27 - at)
        act(fjord, "roll")
        end = at + fjord.work.face
        if end > 27:
            act(fjord, "tap", 27)
            assert "goes past home" in text(fjord)
            refusals, end = refusals + 1, at
        act(fjord, "tap", end)
        assert fjord.work.at == end
        homes += "You are home!" in text(fjord)
        act(fjord, "again")
    restart_kernel()
    assert activity("fjord").work == fjord.work


@pytest.mark.parametrize(
    ("roll", "said"),
    [
        (2, "Blue rolls 2, and hops to 19, 20."),
        (5, "Blue rolls 5, and hops to 19, 20. That is the end, so the hops stop."),
    ],
)
def test_the_computer_says_why_it_made_fewer_hops_than_pips(roll, said):
    race = CalmRace(children=1, squares=[3, 18], turn=1, mover=1, start=18, is_hopping=True)
    race.roll = roll
    race.throw()
    assert (race.said, race.winner) == (said, "Blue")


def test_a_child_alone_needs_no_setting_up(desk):
    track = activity("race")
    act(track, "roll")
    assert (track.work.children, track.work.is_child_hopping) == (1, True)


def test_nobody_has_to_wait_long_for_the_exact_roll(desk):
    fjord = activity("fjord")
    fjord.work.at, fjord.work.face = 26, 5
    for rolls in (ENOUGH_ROLLS - 1, ENOUGH_ROLLS):
        fjord.work.rolls, fjord.work.due = rolls, "move"
        assert not fjord.is_done()
        act(fjord, "tap", 26)
    assert fjord.is_done()
    assert "You may stop here" in text(fjord)


def test_the_fjords_hint_fits_the_roll():
    for seed in range(30):
        question = drawn(PLAN.questions["fjord-roll"], seed)
        assert ("stays put" in question.hints[-1]) == (sum(numbers_in(question.text)) > 27)


def make_a_move(race, tap):
    tap(button(race, "roll"))
    start = int(race.locator("[data-act=tap]:has(.dk-ship)").get_attribute("value"))
    end = min(start + rolled_on(race), 20)
    if tap is use:
        use(button(race, "tap", start))
        expect(race).to_contain_text("Do not count it")
        check_fit(race.page, "hopping")
    for square in range(start + 1, end + 1):
        tap(button(race, "tap", square))
    if end < 20:
        tap(button(race, "stop"))
    return end


def run_the_race(page):
    race = activity_card(page, "race")
    tops = race.locator(".sail-numbers b").evaluate_all("all => all.map(one => one.offsetTop)")
    assert (len(tops), len(set(tops))) == (21, 1)
    press(race.locator("summary"))
    check_fit(page, "choosing players")
    use(button(race, "begin", 2))
    end = make_a_move(race, use)
    while end < 20:
        end = make_a_move(race, hurry)


def get_home(page):
    fjord, at, tap = activity_card(page, "fjord"), 23, use
    use(button(fjord, "wish", 6))
    check_fit(page, "past home")
    while not page.locator(".dk-next.dk-lit").count():
        if button(fjord, "wish").count():
            tap(button(fjord, "wish", 27 - at))
        tap(button(fjord, "roll"))
        at += roll if at + (roll := rolled_on(fjord)) <= 27 else 0
        tap(button(fjord, "tap", at))
        expect(fjord.locator(".dk-reply.dk-yes")).to_be_visible()
        tap = hurry


def test_a_learner_plays_it_through(hand, host):
    play_through(hand.page, host, NAME, {"race": run_the_race, "fjord": get_home})


def test_the_computers_move_is_spoken_without_cutting_off_the_childs_sum(page, play_server):
    page.add_init_script(VOICE)
    open_steps(page, play_server, NAME, step="race")
    sit(page, "Listener")
    press(page.locator(".dk-sound"))
    assert heard(page) == ["You are Red. I am Blue. Roll the die."]
    race = activity_card(page, "race")
    end = make_a_move(race, use)
    expect(race).to_contain_text("Red, roll the die.", timeout=15_000)
    blues = race.locator(".dk-reply p").inner_text()
    assert page.evaluate("heard.slice(-3)") == [
        None,
        f"You got to {end}.\nNow Blue rolls.",
        f"{blues}\nRed, roll the die.",
    ]
