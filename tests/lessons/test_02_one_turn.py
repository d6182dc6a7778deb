"""Lesson 2: the turn, counting on, the ten-frames and the questions."""

import re
from itertools import permutations, product

import pytest
from playwright.sync_api import expect

from dicekit.boston import Match
from dicekit.course.one_turn import PLAN
from dicekit.course.one_turn.adding import TEN, adding_slips, working
from dicekit.course.one_turn.counting_on import COMPARING, WAYS, CountingOn
from dicekit.course.one_turn.ten_frame import TenFrame
from dicekit.teaching.questions import drawn
from tests.support.controls import activity_card, button
from tests.support.hands import press
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text, throw_away
from tests.support.steps import check_fit
from tests.support.toys import faces_on, hurry, hurry_in, win_the_stars

NAME = "02-one-turn"
activity = activities_of(NAME)


def played(rolls):
    """The kept dice and the score that a real match gives for these rolls."""
    match = Match(["A", "B"])
    for faces in ([6], [1], *rolls):
        match.roll(*faces)
    return list(match.rounds[0].kept["A"]), match.rounds[0].scores["A"]


def keep_three(table):
    rolls = []
    for _ in range(3):
        act(table, "roll")
        rolls.append(list(table.work.rolled))
        act(table, "keep", rolls[-1].index(max(rolls[-1])))
        act(table, "say", max(rolls[-1]))
    return rolls


def test_the_prose_agrees_with_the_rules():
    assert_prose_says(NAME, f"A ten-frame has {TEN} spaces")


def test_answers_agree_with_the_pictures_and_a_real_match():
    for seed in range(60):
        asked = {name: drawn(maker, seed) for name, maker in PLAN.marked.items()}
        rolls = {name: [row.faces for row in one.pictures] for name, one in asked.items()}
        assert f"[{asked['which-row'].answer}]" == str(played(rolls["which-row"])[0])
        assert asked["ticket-3"].answer == played(rolls["ticket-3"])[1]
        (start,), (dice,) = asked["where-to-start"].answer, rolls["where-to-start"]
        assert dice[start] == max(dice)
        so_far = int(re.search(r"\d+", asked["count-on"].text)[0])
        assert asked["count-on"].answer == so_far + rolls["count-on"][0][0]
        assert asked["how-many-more"].answer + sum(rolls["how-many-more"][0]) == 10
        (dice,) = rolls["make-ten"]
        assert asked["make-ten"].answer == sum(dice)
        assert sum(dice) - 10 in dice


def test_the_working_of_every_turn_ends_at_its_total():
    for dice in product(range(1, 7), repeat=3):
        assert working(dice).endswith(f" {sum(dice)}.")
        slips = {slip.value for slip in adding_slips(dice)}
        assert slips == {sum(dice) + 1, sum(dice) - 1, *(sum(dice) - die for die in dice)}


def test_the_child_keeps_writes_and_adds(desk):
    table = activity("first-turn")
    table.work.rolled = [5, 2, 5]
    act(table, "keep", 1)
    assert "Keep the highest" in text(table)
    act(table, "keep", 2)
    assert "keep just one" in text(table)
    act(table, "keep", 0)
    act(table, "roll")
    act(table, "say", 4)
    assert (table.work.kept, table.work.written) == ([5], 0)
    act(table, "say", 5)
    for roll in ([3, 4], [6]):
        act(table, "roll")
        assert len(table.work.rolled) == len(roll)
        table.work.rolled = list(roll)
        act(table, "keep", len(roll) - 1)
        act(table, "say", roll[-1])
    assert "Turn 1 5 4 6 ?" in text(table)
    act(table, "check", typed="")
    assert "Tap your number" in text(table)
    act(table, "check", typed="9")
    assert "Did you leave out a 6?" in text(table)
    assert "Say 5. Count on 4, then 6." in table.html
    assert "15" not in text(table)
    act(table, "check", typed="15")
    assert "Turn 1 5 4 6 15" in text(table)


@pytest.mark.parametrize("players", [1, 2, 4])
def test_players_take_turns_until_the_sheet_is_full(desk, players):
    table = activity("take-turns")
    act(table, "seat", players)
    totals = []
    for name in table.work.names:
        assert table.is_done() == (len(totals) >= players)
        assert players == 1 or name in table.work.task
        kept, total = played(keep_three(table))
        act(table, "seat", 3)
        act(table, "check", typed=str(total))
        assert table.work.rows[-1] == kept
        totals.append(total)
    assert text(table).count("★") == text(table).count(f"{max(totals)} ★") > 0
    act(table, "roll")
    throw_away(table)
    assert (table.work.players, table.work.rows, len(table.work.rolled)) == (players, [], 3)


def test_every_way_gives_one_total_and_the_big_die_is_quickest(desk):
    steps = activity("steps")
    small, big = steps.work.dice
    for taps in (small + big, big, small):
        for pip in (0, *range(small + big)):
            act(steps, "tap", pip)
        assert re.search(rf"{small + big} (in all|again)! That took {taps} taps", text(steps))
        act(steps, "next")
    act(steps, "way", 1)
    assert "Another way took fewer" in text(steps)
    act(steps, "way", 2)
    for pick, reply in ((min, "That works"), (max, "Good pick")):
        act(steps, "next")
        dice = steps.work.dice
        act(steps, "start", dice.index(pick(dice)))
        assert reply in text(steps)
        act(steps, "check", typed=str(sum(dice) - 1))
        assert "say the next number first" in text(steps)
        act(steps, "check", typed=str(sum(dice)))
    assert steps.work.is_finished


def test_every_child_sees_the_steps_shrink():
    for seed in range(50):
        every, from_small, from_big = map(CountingOn(seed).steps_from, WAYS)
        assert every > from_small > 2 * from_big


def test_two_dice_must_make_ten_before_the_last_goes_in(desk):
    frames = activity("frames")
    for place in (0, 1, 2):
        act(frames, "move", place)
    assert "Take a die out first" in text(frames)
    for place in (1, 2):
        act(frames, "move", place)
    assert "Full! 6 and 4 make ten" in text(frames)
    act(frames, "move", 1)
    more = frames.work.dice[1]
    assert re.findall(r"ten-frame with (\d+)", frames.html) == ["10", str(more)]
    act(frames, "check", typed="10")
    assert f"leave out a {more}" in text(frames)
    act(frames, "check", typed=str(10 + more))
    assert frames.work.stars == 1


def test_the_last_die_splits_whichever_two_go_in_first():
    for seed, (first, second, last) in product(range(30), permutations(range(3))):
        work = TenFrame(seed, puzzle=2)
        dice = work.dice
        work.move(first)
        work.move(second)
        gap, more = 10 - dice[first] - dice[second], sum(dice) - 10
        assert min(gap, more) > 0
        assert work.move(last) is None
        assert work.answer(str(gap + 1)).mood == "no"
        assert work.answer(str(gap)).mood == "yes"
        assert f"{gap} in the gap, and {more} more" in work.move(last).words
        assert work.answer(str(sum(dice))).words == f"Yes! 10 + {more} = {sum(dice)}."


@pytest.mark.parametrize("name", ["take-turns", "steps", "frames"])
def test_odd_and_early_acts_change_nothing(desk, name):
    panel = activity(name)
    before = panel.html
    moves = ("seat", "keep", "say", "check", "tap", "way", "start", "move", "next")
    for move, value in product(moves, ("", "-1", "99", "<b>")):
        act(panel, move, value, typed=value)
    assert panel.html == before


def test_work_comes_back(desk):
    keep_three(activity("first-turn"))
    act(activity("take-turns"), "seat", 3)
    act(activity("take-turns"), "roll")
    act(activity("steps"), "tap", 3)
    act(activity("frames"), "move", 2)
    before = {name: activity(name).work for name in ("first-turn", "take-turns", "steps", "frames")}
    restart_kernel()
    assert {name: activity(name).work for name in before} == before


def test_the_slowest_start_is_not_told_that_just_one_is_better():
    question = drawn(PLAN.questions["where-to-start"], 0)
    dice = question.pictures[0].faces
    reply = question.check(question.given(dice.index(min(dice)))).message
    assert reply == f"That leaves {sum(dice) - min(dice)} to count. Another die leaves fewer."


def enter(card, number, tap):
    key_in(card, number) if tap is use else hurry_in(card, number)


def take_a_turn(table, tap):
    total = 0
    for roll in range(3):
        move = hurry if roll else tap
        move(button(table, "roll"))
        faces = faces_on(table, "keep")
        move(button(table, "keep", faces.index(max(faces))))
        if not roll:
            check_fit(table.page, "writing")
        move(button(table, "say", max(faces)))
        total += max(faces)
    hurry_in(table, total - 1)
    check_fit(table.page, "with help")
    enter(table, total, tap)
    expect(table.locator("tbody td").nth(3)).to_have_text(str(total))


def count_on(card, puzzle, tap):
    if puzzle < COMPARING:
        for pip in card.locator("[data-act=tap]").all():
            tap(pip)
    elif puzzle == COMPARING:
        tap(button(card, "way", 0))
        check_fit(card.page, "comparing")
        tap(button(card, "way", 2))
    else:
        faces = faces_on(card, "start")
        tap(button(card, "start", faces.index(min(faces))))
        if tap is use:
            check_fit(card.page, "adding")
        enter(card, sum(faces), tap)


def fill_the_frame(card, _, tap):
    faces = faces_on(card, "move")
    first, second, last = (0, 2, 1) if faces[0] + faces[2] == TEN else (1, 2, 0)
    tap(button(card, "move", first))
    tap(button(card, "move", second))
    if gap := TEN - faces[first] - faces[second]:
        check_fit(card.page, "with a gap")
        enter(card, gap, tap)
    tap(button(card, "move", last))
    enter(card, sum(faces), tap)


def play_with_friends(page):
    table = activity_card(page, "take-turns")
    for players in (4, 1):
        press(table.locator("summary"))
        check_fit(page, "choosing players")
        use(button(table, "seat", players))
        expect(table.locator("tbody .dk-player")).to_have_count(0 if players == 1 else players)
    take_a_turn(table, hurry)


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "first-turn": lambda page: take_a_turn(activity_card(page, "first-turn"), use),
        "steps": lambda page: win_the_stars(activity_card(page, "steps"), count_on, (2, 3, 4)),
        "frames": lambda page: win_the_stars(activity_card(page, "frames"), fill_the_frame),
        "take-turns": play_with_friends,
    }
    play_through(hand.page, host, NAME, activities)
