"""Lesson 5: the rules one at a time, the replays, and the dash for home."""

import re
from functools import partial
from math import comb
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit.boats import SMALL, STANDARD, Race, events, race_chances
from dicekit.course.shared.sailing import SQUARES
from dicekit.course.the_great_race import PLAN, dash
from dicekit.course.the_great_race.drill import Drill
from dicekit.course.the_great_race.replays import REPLAYS
from dicekit.course.the_great_race.scenes import SCENES
from dicekit.plots.looks import PAINTS
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.playing import play_to_the_end
from tests.support.steps import check_fit, here

NAME = "05-the-great-race"
activity = activities_of(NAME)
AS_DRAWN = [[1, 2, 3, 4, 5], [10, 9, 8, 7, 6], [11, 12, 13, 14, 15], [20, 19, 18, 17, 16]]


def blown(square, weather, rows):
    """The weather, read off the drawing and not from the rules."""
    if weather == "fair" or square > 20:
        return square
    row, column = next((n, row.index(square)) for n, row in enumerate(AS_DRAWN) if square in row)
    row += rows if weather == "ideal" else -rows
    return 0 if row < 0 else 21 if row > 3 else AS_DRAWN[row][column]


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def played(rule, seed):
    """Each of a rule's turns, played rightly, as its steps."""
    drill, turns = Drill(seed=seed), []
    while len(turns) < len(SCENES[rule]):
        step = drill.step(rule)
        if step.kind == "done":
            turns.append(drill.steps(rule))
        if step.kind in ("roll", "done"):
            drill.go_on(rule)
        else:
            drill.answer(rule, step.answer or [*step.options][seed % 2])
    return turns


def test_the_numbers_in_the_prose():
    assert_prose_says(
        NAME,
        f"Go to {SMALL.sea + 1}, the first square",
        f"Run {dash.EXPERIMENT.size} races",
    )


@pytest.mark.parametrize("seed", range(20))
def test_the_answers_follow_from_the_words(seed):
    asked = {name: drawn(maker, seed) for name, maker in PLAN.marked.items()}
    for question in (asked["whole-turn"], asked["edge"], asked["ticket-1"]):
        start, roll, rows = numbers_in(question.text)
        weather = re.search("ideal|stormy", question.text)[0]
        assert question.answer == (blown(start + roll, weather, rows),)
    assert asked["edge"].key in ("Start", "21")
    island, weather = asked["island"], re.search("ideal|stormy", asked["island"].text)[0]
    square, rows = numbers_in(island.text)
    assert island.answer == (blown(square, weather, rows),)
    duel = asked["duel"]
    rolls = dict(re.findall(r"(\w+) rolls (\d)", duel.text))
    loser = (min if "high" in duel.text else max)(rolls, key=rolls.get)
    assert duel.key == f"{loser} goes back to {numbers_in(duel.text)[0] - 1}"
    start = numbers_in(asked["fjord-rolls"].text)[0]
    assert numbers_in(asked["fjord-rolls"].key)[1::2] == list(range(28 - start, 7))
    best = asked["best-place"]
    is_in_reach = 27 - numbers_in(best.text)[1] <= 6
    assert best.key == ("They have the same chance" if is_in_reach else best.text.split()[0])


@pytest.mark.parametrize("seed", range(6))
def test_each_practice_turn_shows_its_rule(seed):
    turns = {rule: played(rule, seed) for rule in SCENES}
    at_sea = [*turns["weather"], *turns["edges"], turns["fjord"][0]]
    for first, sailing, blowing, last in at_sea:
        roll, weather, rows = sailing.dice.faces
        assert int(sailing.answer) == blowing.boats["Red"] == first.boats["Red"] + roll
        assert last.boats["Red"] == blown(blowing.boats["Red"], weather, rows)
    assert [turn[1].dice.faces[1] for turn in turns["weather"]] == ["fair", "ideal", "stormy"]
    assert [turn[2].answer for turn in turns["edges"]] == ["0", "21"]
    for turn in turns["islands"]:
        assert int(turn[1].answer) in SMALL.islands
        assert turn[-1].boats["Red"] == blown(int(turn[1].answer), *turn[-1].dice.faces)
    shared, *duels = turns["meetings"]
    assert shared[-1].boats["Red"] == shared[-1].boats["Blue"]
    for *_, picking, _, last in duels:
        rolls = dict(zip(picking.dice.captions, picking.dice.faces, strict=True))
        assert picking.answer == (max if "high" in picking.task else min)(rolls, key=rolls.get)
        assert last.boats[picking.answer] == min(last.boats.values()) + 1
    _, stuck, home = turns["fjord"]
    assert (stuck[-1].boats, home[-1].boats) == (stuck[0].boats, {"Red": 27})


def test_a_wrong_square_is_answered_and_the_turn_comes_back(desk):
    school = activity("edges")
    act(school, "answer", 3)
    act(school, "go")
    sailing = school.work.step("edges")
    end = int(sailing.answer)
    for name, value in [("go", ""), ("answer", "x"), ("answer", end + 1)]:
        act(school, name, value)
    assert "One too far" in text(school)
    act(school, "answer", "27")
    assert f"Tap {end}." not in text(school)
    act(school, "answer", "27")
    assert f"Tap {end}." in text(school)
    act(school, "answer", end)
    act(school, "answer", end)
    assert "The wind blows too" in text(school)
    restart_kernel()
    school = activity("edges")
    act(school, "answer", "0")
    assert "off the bottom" in text(school)


def test_the_replays_show_what_they_say(desk):
    ends = {}
    for name, replay in REPLAYS.items():
        panel = activity(name)
        for _ in replay.moves:
            assert "Replay, with chosen dice" in text(panel)
            assert replay.ending not in text(panel)
            act(panel, "go")
        assert replay.ending in text(panel)
        ends[name], _ = replay.after(len(replay.moves))
    duel, finish = ends.values()
    assert events.PushedBack("Red", 9, 8) in duel.events
    assert duel.positions == {"Red": 18, "Blue": 9}
    assert (finish.winner, finish.positions["Red"]) == ("Blue", SMALL.home - 1)


def test_the_boat_behind_wins_often_enough_to_be_seen():
    assert dash.chances() == {"Red": 0.5, "Blue": 0.5}
    size, luck = dash.SIZE, Random(5)
    assert sum(comb(size, wins) for wins in range(3, size + 1)) / 2**size > 0.94
    blues = [[dash.winner_of_one(luck) for _ in range(size)].count("Blue") for _ in range(500)]
    assert sum(wins >= 3 for wins in blues) >= 450
    assert f"about {size // 2} races in {size}" in dash.PREDICTION.what_is_so


@pytest.mark.parametrize("blue", [dash.STARTS["Blue"], dash.STARTS["Red"] - 1])
def test_the_dash_agrees_with_the_engine(monkeypatch, blue):
    monkeypatch.setitem(dash.STARTS, "Blue", blue)
    red = dash.STARTS["Red"]
    either_first = race_chances([red, blue], SMALL)[0] + race_chances([blue, red], SMALL)[1]
    assert dash.chances()["Red"] == pytest.approx(either_first / 2)


def test_the_races_by_hand_are_pooled_and_kept(desk):
    panel = activity("dash")
    act(panel, "roll")
    assert "The coin picks" in text(panel)
    for _ in range(dash.SIZE + 2):
        act(panel, "finish")
    restart_kernel()
    panel = activity("dash")
    counts = panel.place.beside("dashes").load(Tally).counts
    assert counts == [panel.work.winners.count(boat) for boat in ("Red", "Blue")]
    assert sum(counts) == dash.SIZE
    assert f"Red won {counts[0]} and Blue won {counts[1]}." in text(panel)


def test_a_thousand_races_are_close_to_even():
    many = dash.ManyDashes(seed=1)
    for _ in range(5):
        many.race()
        assert sum(many.wins.values()) == 1_000
        assert 450 <= many.wins["Blue"] <= 550


def test_the_finish_replay_says_that_it_is_an_upset():
    replay = REPLAYS["finish-replay"]
    assert replay.after(len(replay.moves))[0].winner == "Blue"
    assert 0.5 < race_chances([*replay.squares.values()], SMALL)[0] < 1
    assert "Red wins most races" in replay.ending


def test_each_square_has_one_way_home(desk):
    ways = activity("ways-home")
    act(ways, "test", "9-9")
    for square in range(26, 20, -1):
        assert f"Red is on {square}." in text(ways)
        assert "just one roll" not in text(ways)
        assert not ways.is_done()
        for face in range(1, 7):
            act(ways, "test", f"{square}-{face}")
            assert ways.work.is_right == (square + face == 27)
    assert "just one roll out of 6" in text(ways)
    assert ways.is_done()


def test_a_rule_is_done_after_its_last_turn_and_stays_done(desk):
    school = activity("edges")
    for _ in SCENES["edges"]:
        assert not school.is_done()
        while (step := school.work.step("edges")).kind != "done":
            act(school, "answer" if step.answer else "go", step.answer)
        act(school, "go")
    assert school.is_done()


def test_the_great_race_is_kept(desk):
    (table,) = activity("race").children
    table.open_save(Race(["Red", "Blue"], seed=3).to_json())
    table.game.roll(4, "fair", 1)
    restart_kernel()
    (table,) = activity("race").children
    assert (table.game.board, table.game.positions) == (STANDARD, {"Red": 4, "Blue": 0})


def test_each_boats_bar_is_in_its_own_colour(desk):
    panel = activity("many-dashes")
    act(panel, "race")
    bars = re.findall(r'data-mark="bar" d="M([\d.]+)[^"]*" fill="(#\w+)"', panel.html)
    from_the_left = [fill for _, fill in sorted(bars, key=lambda bar: float(bar[0]))]
    assert from_the_left == [PAINTS["red"], PAINTS["blue"]]


def test_picking_the_roll_for_home_does_not_send_a_child_to_the_small_rolls():
    """The rolls that do not get home include small ones, which are not stuck."""
    reply = drawn(PLAN.questions["fjord-rolls"], 0).mistakes[2].reply
    assert reply == "That roll gets home. Which rolls are too big?"


@pytest.mark.parametrize(
    ("rule", "turn", "task"), [("weather", 0, "weather is fair"), ("meetings", 2, "lost.")]
)
def test_a_child_is_not_told_to_count_the_dice_where_they_move_nothing(rule, turn, task):
    drill = Drill(turn=turn, misses=1)
    drill.done, step = next(one for one in enumerate(drill.steps(rule)) if task in one[1].task)
    for drill.missed in set(SQUARES) - {step.answer}:
        assert "count" not in drill.said(rule), drill.missed


def right_answer(card):
    """Only what the page shows is used."""
    task = card.locator(".dk-task").inner_text()
    if "Call a duel" in task:
        return "high"
    faces = card.locator(".great-tray .dk-die").evaluate_all("all => all.map(one => one.ariaLabel)")
    if "Who wins" in task:
        rolls = dict(zip(card.locator(".great-tray small").all_inner_texts(), faces, strict=True))
        return (max if "high" in task else min)(rolls, key=rolls.get)
    boat = re.findall("Red|Blue", task)[-1]
    square = int(card.locator(f".dk-place[aria-label*={boat}]").get_attribute("value"))
    if "lost" in task:
        return square - 1
    if weather := re.search(r"The weather is (\w+)", task):
        return blown(square, weather[1], int(faces[-1]))
    return square if (end := square + int(faces[0])) > SMALL.home else end


def practise(rule, page):
    card, has_slipped = activity_card(page, rule), False
    while not card.locator(".dk-again").count():
        if not button(card, "answer").count():
            use(button(card, "go"))
            continue
        if rule == "weather" and not has_slipped:
            use(button(card, "answer", right_answer(card) - 1))
            expect(card).to_contain_text("Do not count the square you are on")
            check_fit(page, "after a slip")
            has_slipped = True
        if (answer := right_answer(card)) == "high":
            check_fit(page, "at the call")
        use(button(card, "answer", answer))
        expect(card.locator(".dk-reply.dk-no")).to_have_count(0)


def run_the_dashes(page):
    card = activity_card(page, "dash")
    use(button(card, "roll"))
    expect(card).to_contain_text("The coin picks")
    while button(card, "finish").is_enabled():
        use(button(card, "finish"))
    expect(card.locator(".great-wins .dk-ship")).to_have_count(dash.SIZE)


def find_the_ways_home(page):
    use(button(page, "test", "26-2"))
    check_fit(page, "after a slip")
    for square in range(26, 20, -1):
        use(button(page, "test", f"{square}-{27 - square}"))


def race(page):
    """One boat on the small board is the shortest race."""
    table = here(page, ".dk-table")
    use(button(table, "remove").last)
    hands.press(field(table, "board").last)
    hands.press(button(table, "start"))
    table.locator(".dk-sea").wait_for()
    check_fit(page, "under way")
    play_to_the_end(table)


def watch(name, page):
    card = activity_card(page, name)
    for _ in REPLAYS[name].moves:
        use(button(card, "go"))
    expect(card).to_contain_text(REPLAYS[name].ending)


def race_many(page):
    use(button(page, "race"))
    expect(activity_card(page, "many-dashes").get_by_role("status")).to_contain_text("Blue won")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        **{rule: partial(practise, rule) for rule in SCENES},
        **{name: partial(watch, name) for name in REPLAYS},
        "dash": run_the_dashes,
        "ways-home": find_the_ways_home,
        "race": race,
        "many-dashes": race_many,
    }
    play_through(hand.page, host, NAME, activities)
