"""Lesson 13: the sea trial, the designer, the play-tests and the stall."""

import re
from collections import Counter
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import Die, boats
from dicekit.boats.board_file import board_text, read_board
from dicekit.course.design_a_game import PLAN, sea_trial, stall
from dicekit.course.design_a_game.briefs import BRIEFS
from dicekit.course.design_a_game.draft import FACES, SIZES, START, TURBO, WILD, Draft
from dicekit.course.design_a_game.figures import figures_of, flaw_in
from dicekit.course.design_a_game.play_test import FLEETS, MOST_TESTS, FleetTests, band_chances
from dicekit.course.design_a_game.workshop import MOST_UNDOS, Workshop
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import BoatsGame
from tests.support import hands
from tests.support.controls import activity_card, button, file_box
from tests.support.learner import play_through, use
from tests.support.lessons import (
    activities_of,
    assert_prose_says,
    cells_of,
    has_tag,
    restart_kernel,
)
from tests.support.panels import act, part, text, throw_away
from tests.support.playing import play_to_the_end
from tests.support.steps import check_fit, go_to, here

NAME = "13-design-a-game"
activity = activities_of(NAME)


def paint(designer, die, faces):
    for side, face in faces.items():
        act(designer, "face", f"{die} {side}")
        act(designer, "paint", face)


def asked(name):
    return [drawn(PLAN.questions[name], seed) for seed in range(30)]


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


@pytest.fixture
def designer(desk, monkeypatch):
    """Drawing the chart is most of a click's time, so only the test of the chart draws it."""
    monkeypatch.setattr("dicekit.course.design_a_game.views.designer._chart", lambda *_: "")
    designer = activity("designer")
    act(designer, "brief", "free")
    return designer


def test_the_numbers_in_the_prose():
    chance = Die(6).distribution[1]
    wait = boats.expected_turns(start=boats.STANDARD.home - 1, exact=True)
    last_code = [cell.source for cell in cells_of(NAME) if has_tag(cell, "show-code")][-1]
    assert_prose_says(
        NAME,
        f"a chance of 1 in {1 / chance}. Then the mean wait for it is {wait} turns",
        f"within {numbers(last_code)[0]} turns",
    )


def test_the_predictions_come_out_as_they_say():
    assert figures_of(TURBO).mean > 2 * figures_of(START).mean
    assert [face for face in TURBO.movement if face <= TURBO.fjord] == [1]
    low, none, top = (
        boats.expected_turns(boats.Board(5, 4, islands))
        for islands in (range(1, 6), (), range(16, 21))
    )
    assert low < none < top
    assert f"falls from {none:.1f} turns to {low:.1f}" in PLAN.predictions["islands"].what_is_so


def test_the_answers_about_dice_by_counting():
    for question in asked("last-square"):
        miss = 1 - question.pictures[0].faces.count(1) / 6
        assert question.answer == pytest.approx(sum(miss**turn for turn in range(200)))
    for question in asked("broken-die"):
        assert [die for die in question.options if 1 not in numbers(die)] == [question.answer]
    for question in asked("who-starts"):
        faces = question.pictures[0].faces
        fair = [rule for rule in question.options if sum(map(faces.count, numbers(rule))) == 3]
        assert fair == [question.key]
    for question in asked("first-boat"):
        assert question.answer == Fraction(100 + numbers(question.text)[0], 200)


def test_the_first_boat_wins_a_half_and_half_of_the_level_races():
    figures = figures_of(START)
    level = sum(chance**2 for chance in figures.home_on(300).values())
    assert figures.first_boat == pytest.approx((1 + level) / 2)


def test_the_answers_about_prizes_by_paying_a_hundred_players():
    for question in asked("expected-prize"):
        paid = sum(tokens * numbers(share)[0] for _, tokens, share in question.pictures[0].rows)
        assert question.answer * 100 == paid
    for question in asked("best-offer"):
        rows = question.pictures[0].rows
        gains = {name: prize * numbers(won)[0] - 100 * price for name, price, prize, won in rows}
        assert [name for name in gains if gains[name] == max(gains.values())] == [*question.answer]
    for question in asked("fair-prize"):
        price, winners = numbers(question.text)
        assert question.answer * winners == 100 * price


def test_the_sea_trial_shows_its_point():
    shows = 0
    for seed in range(300):
        trial = sea_trial.SeaTrial(seed=seed)
        while not trial.is_over:
            trial.race()
        wins = Counter(trial.results)
        (usual_sea, usual_fjord), (turbo_sea, turbo_fjord) = map(trial.means, ("usual", "turbo"))
        shows += (
            wins["Usual"] > wins["Turbo"] and turbo_fjord > usual_fjord and turbo_sea < usual_sea
        )
    assert shows >= 270


def test_the_sea_trial_is_reported_and_kept(desk):
    trial = activity("sea-trial")
    for _ in range(sea_trial.RACES + 2):
        act(trial, "race")
    assert sum(trial.place.beside("home-first").load(Tally).counts) == sea_trial.RACES
    restart_kernel()
    assert text(activity("sea-trial")) == text(trial)
    assert "That was the last race" in text(trial)


SOLUTIONS = {
    "shop": ([("more", "columns")] * 4 + [("island", 24), ("island", 33)], {}),
    "printer": ([("island", square) for square in (8, 14, 1, 2, 3, 4, 6)], {}),
    "teacher": (
        [("more", "columns"), ("more", "rows")],
        {"movement": {5: 1}, "condition": {0: "ideal", 1: "ideal"}},
    ),
    "twins": ([], {"movement": {1: 7, 2: 8, 4: 9}}),
}


@pytest.mark.parametrize("name", [name for name, brief in BRIEFS.items() if brief.goals])
def test_each_brief_can_be_met_and_is_not_at_the_start(designer, name):
    act(designer, "brief", name)
    assert (designer.work.met, designer.is_done()) == ([], False)
    assert "Brief met" not in text(designer)
    clicks, dice = SOLUTIONS[name]
    for click in clicks:
        act(designer, *click)
    for die, faces in dice.items():
        paint(designer, die, faces)
    assert "Brief met" in text(designer)
    act(designer, "start_again")
    assert designer.is_done()
    restart_kernel()
    assert activity("designer").work.met == [name]


def test_the_printer_will_not_take_new_dice(designer):
    act(designer, "brief", "printer")
    paint(designer, "condition", {5: "ideal"})
    assert figures_of(designer.work.draft).mean < 11
    assert designer.work.met == []


def test_each_change_gets_the_exact_figures_and_a_chart(desk):
    designer = activity("designer")
    act(designer, "brief", "shop")
    act(designer, "island", 3)
    board = boats.Board(5, 4, [3, 8, 14])
    mean, before = (round(boats.expected_turns(one), 2) for one in (board, boats.SMALL))
    assert f"Mean turns {mean:.2f} ▼ down {before - mean:.2f}" in text(designer)
    assert f"15 turns {boats.home_by(15, board):.1%}" in text(designer)
    assert f"wins {boats.race_chances([0, 0], board)[0]:.1%}" in text(designer)
    assert f"{boats.home_on_each_turn(7, board)[7]:.1%}" in text(designer).split("Show the")[1]


@pytest.mark.parametrize(
    ("die", "faces", "reason"),
    [
        ("movement", {0: 2}, "give the Movement die a 1"),
        ("movement", dict.fromkeys(range(6), 1), "no duel could end"),
        ("condition", {4: "fair", 5: "fair"}, "could never leave an island"),
        ("condition", dict.fromkeys(range(1, 5), "stormy"), "the limit is 100"),
    ],
)
def test_an_impossible_design_is_explained_and_nothing_is_lost(designer, die, faces, reason):
    act(designer, "island", 3)
    paint(designer, die, faces)
    assert reason in text(designer)
    for name, *click in [("launch", "launch"), ("fleets", "sail", 10), ("publish", "save")]:
        act(activity(name), *click)
        assert reason in activity(name).problem
    act(activity("stall"), "back", "wild")
    assert "cannot be played yet" in text(activity("stall"))
    restart_kernel()
    again = activity("designer")
    assert again.work.draft == designer.work.draft
    for _ in again.work.earlier[1:]:
        act(again, "undo")
    assert again.work.draft == START.with_island_switched(3)


def test_islands_stay_put_and_come_back_when_the_sea_is_resized(designer):
    act(designer, "fewer", "rows")
    act(designer, "fewer", "rows")
    assert designer.work.draft.layout().islands == (8,)
    act(designer, "more", "rows")
    act(designer, "more", "columns")
    assert designer.work.draft.layout().islands == (10, 16)


def test_odd_clicks_change_nothing(designer):
    odd = ["", "0", "Home", "21", "-1", "seed", "movement 9", "²"]
    for name, value in product(["island", "more", "paint", "face", "brief", "tool"], odd):
        act(designer, name, value)
    assert (designer.work.draft, designer.work.earlier, designer.work.brief) == (START, [], "free")


def test_any_design_gets_figures_or_a_reason_and_the_undo_list_stays_short():
    luck, workshop = Random(1), Workshop()
    for _ in range(40):
        dice = [tuple(luck.choices(faces, k=6)) for faces in FACES.values()]
        islands = tuple((luck.randrange(6), luck.randrange(10)) for _ in range(9))
        draft = Draft(*map(luck.choice, SIZES.values()), islands, (1, *dice[0][1:]), *dice[1:])
        workshop.open(draft.layout())
        try:
            figures = figures_of(draft)
        except ValueError as refusal:
            assert re.search("never|the limit is", str(refusal))  # noqa: PT017
        else:
            assert sum(band_chances(figures).values()) == pytest.approx(1)
    assert len(workshop.earlier) == MOST_UNDOS


def test_a_race_keeps_its_board_and_its_moves(designer):
    race, launcher = activity("race"), activity("launch")
    assert "Launch your board" in text(race)
    act(designer, "island", 3)
    act(launcher, "launch")
    game = part(race, BoatsGame).game
    game.roll()
    act(launcher, "launch")  # a double click
    act(designer, "more", "rows")
    assert "not on your latest design" in text(launcher)
    restart_kernel()
    kept = part(activity("race"), BoatsGame).game
    assert (kept.board.rows, kept.board.islands, kept.events) == (4, (3, 8, 14), game.events)
    act(activity("launch"), "launch")
    assert part(activity("race"), BoatsGame).game.events == game.events
    throw_away(activity("launch"))
    assert part(activity("race"), BoatsGame).game.board.rows == 5


def test_fleets_are_set_against_the_exact_mean_of_the_design_that_they_sailed(designer):
    fleets = activity("fleets")
    act(fleets, "sail", 7)
    act(fleets, "sail", 100)
    assert f"exact mean is {boats.expected_turns(boats.SMALL):.2f}" in text(fleets)
    assert sum(fleets.work.counts) == 100
    act(designer, "more", "rows")
    assert "needs new tests" in text(fleets)
    act(fleets, "sail", 10)
    restart_kernel()
    assert list(activity("fleets").work.means) == [10]


def test_large_fleets_land_closer_than_small_ones():
    exact, shows = figures_of(START).mean, 0
    for seed in range(20):
        tests = FleetTests(seed=seed)
        for fleet in [FLEETS[0], FLEETS[-1]] * 3:
            tests.sail(START, fleet)
        small, large = (max(abs(mean - exact) for mean in run) for run in tests.means.values())
        shows += small > 3 * large
    assert shows >= 18
    chances = band_chances(figures_of(START)).values()
    assert [count / FLEETS[-1] for count in tests.counts] == pytest.approx([*chances], abs=0.02)
    for _ in range(MOST_TESTS):
        tests.sail(START, FLEETS[0])
    assert len(tests.means[FLEETS[0]]) == MOST_TESTS


def test_the_slower_design_pays_the_player_better():
    assert figures_of(WILD).mean > 2 * figures_of(START).mean
    days = [stall.Stall(seed=seed, backed="usual") for seed in range(20)]
    for day in days:
        day.open_for_a_day(stall.RIVALS)
    assert stall.prize_chances(WILD)[0] > stall.prize_chances(START)[0]
    assert sum(day.day["wild"] > 0 > day.day["usual"] for day in days) >= 18
    for name, draft in stall.RIVALS.items():
        seen = sum(day.day[name] for day in days) / len(days) / stall.VISITORS
        assert seen == pytest.approx(days[0].expected_gain(draft), abs=0.2)


def test_the_stall_can_be_made_fair(designer):
    booth = activity("stall")
    act(booth, "open")
    assert "Expected gain" not in text(booth)
    act(booth, "back", "usual")
    assert "a player loses about 2.89 tokens" in text(booth)
    assert not booth.is_done()
    for click in [("fewer", "price")] * 3 + [("fewer", "gold"), ("open",)]:
        act(booth, *click)
    restart_kernel()
    assert re.search("Your board is fair.*Today your visitors", text(activity("stall")))
    assert activity("stall").is_done()
    paint(activity("designer"), "condition", {4: "fair"})
    for name in ["rows"] * 2 + ["columns"] * 5:
        act(activity("designer"), "more", name)
    assert "Today" not in text(activity("stall"))
    act(activity("stall"), "more", "price")
    assert activity("stall").is_done()


def test_a_board_is_saved_opened_and_printed(designer, monkeypatch):
    publisher, files = activity("publish"), {}
    monkeypatch.setattr(publisher, "download", files.__setitem__)
    act(designer, "island", 3)
    own = designer.work.draft
    act(publisher, "save")
    act(publisher, "print")
    assert read_board(files["boats-board.json"]) == own.board()
    assert files["boats-board.pdf"].startswith(b"%PDF")
    act(publisher, "open", file=board_text(boats.STANDARD).encode())
    assert figures_of(designer.work.draft).mean == pytest.approx(17.190998963)
    act(designer, "undo")
    for file, reason in [
        (b"hello", "not a board file"),
        (board_text(boats.Board(20, 5)).encode(), "room for 3 to 10 columns, not 20"),
        (board_text(boats.Board(dice=boats.Dice(Die(8)))).encode(), "Movement die has 6 faces"),
    ]:
        act(publisher, "open", file=file)
        assert reason in publisher.problem
        assert designer.work.draft == own


def test_a_saved_design_that_makes_no_sense_starts_afresh(designer, desk):
    saved = desk.progress.entries[designer.place.key].value
    desk.progress.put(designer.place.key, saved | {"draft": saved["draft"] | {"rows": 0}})
    restart_kernel()
    assert "could not be read" in text(activity("designer"))
    assert "Print my board" in text(activity("publish"))


def test_undoing_onto_a_design_that_meets_the_brief_wins_its_star(designer):
    for click in [*SOLUTIONS["shop"][0], ("more", "rows"), ("brief", "shop")]:
        act(designer, *click)
    assert designer.work.met == []
    act(designer, "undo")
    assert "Brief met!" in text(designer)
    assert "★ The toy shop" in text(designer)


def test_a_change_is_measured_from_the_figures_that_were_last_on_show(designer):
    for click in [("more", "columns"), ("more", "rows")]:
        act(designer, *click)
    assert "Mean turns 14.39" in text(designer)
    act(designer, "undo")
    assert "Mean turns 12.72 ▼ down 1.67" in text(designer)
    paint(designer, "movement", {0: 2})  # with no 1, it cannot be played
    paint(designer, "movement", {5: 1})
    mended = Decimal(re.search(r"Mean turns (\S+)", text(designer))[1])
    act(designer, "undo")
    restart_kernel()
    act(again := activity("designer"), "undo")
    assert f"Mean turns 12.72 ▼ down {mended - Decimal('12.72')}" in text(again)


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({"columns": 3, "rows": 2, "fjord": 1, "movement": (1, 1, 1, 1, 1, 2)}, ">99.9%"),
        ({"columns": 10, "rows": 6, "fjord": 9, "movement": (1, 1, 1, 1, 1, 6)}, "<0.1%"),
    ],
)
def test_a_gauge_shows_no_chance_as_certain_or_impossible(designer, changes, shown):
    draft = replace(START, islands=(), condition=("fair",) * 6, **changes)
    act(activity("publish"), "open", file=board_text(draft.board()).encode())
    assert f"15 turns {shown}" in text(designer)


def test_a_voyage_just_past_the_limit_is_not_said_to_be_at_it(monkeypatch):
    monkeypatch.setattr(boats, "expected_turns", lambda _: 100.2)
    figures_of.cache_clear()
    assert "just over 100 turns on average, and the limit is 100" in flaw_in(START)


def test_the_stalls_working_adds_up_as_shown_and_stays_near_the_exact_gain(designer):
    booth = activity("stall")
    act(booth, "back", "usual")
    line = r"(\S+)% × (\d+) (\S+)"
    working = re.compile(rf"Gold: {line} Silver: {line} Price (\S+) Expected gain (\S+)")
    for name in ["gold", "gold", "silver"] * 18:
        booths = working.findall(text(booth).replace("−", "-"))
        for shown, draft in zip(booths, (START, WILD, START), strict=True):
            *lines, price, gain = map(Decimal, shown)
            for percent, tokens, adds in (lines[:3], lines[3:]):
                assert adds == (percent * tokens / 100).quantize(Decimal("0.01"), ROUND_HALF_UP)
            assert lines[2] + lines[5] + price == gain
            gold, silver = stall.prize_chances(draft)
            exact = gold * int(lines[1]) + silver * int(lines[4]) + int(price)
            assert float(gain) == pytest.approx(exact, abs=0.015)
        act(booth, "more", name)


@pytest.mark.parametrize(
    ("net", "said"), [(1, "gained 1 token in all"), (0, "came out level"), (-2, "lost 2 tokens")]
)
def test_the_visitors_day_is_told_as_a_gain_or_a_loss(desk, net, said):
    booth = activity("stall")
    booth.work = stall.Stall(backed="usual", day={stall.OWN: net}, day_draft=START)
    booth.refresh()
    assert f"Today your visitors {said}" in text(booth)


def test_undo_is_offered_only_if_opening_a_board_changed_the_design(designer):
    publisher = activity("publish")
    for said in ("brings back the one before", "is your design already"):
        act(publisher, "open", file=board_text(boats.STANDARD).encode())
        assert said in text(publisher)


def test_a_fleets_range_says_when_older_tests_are_left_out(designer):
    fleets = activity("fleets")
    for _ in range(MOST_TESTS + 1):
        act(fleets, "sail", FLEETS[0])
    assert f"The last {MOST_TESTS} tests" in text(fleets)


def test_a_design_with_no_goals_is_done_after_one_change(designer):
    assert not designer.is_done()
    act(designer, "island", 3)
    assert designer.is_done()


def test_another_customer_takes_over_the_same_design_without_the_last_ones_tip(designer):
    for click in [("brief", "shop"), ("island", 3), ("tip",)]:
        act(designer, *click)
    assert BRIEFS["shop"].tip in text(designer)
    act(designer, "customers")
    assert all(brief.story in text(designer) for brief in BRIEFS.values())
    act(designer, "brief", "twins")
    assert not any(brief.tip in text(designer) for brief in BRIEFS.values() if brief.tip)
    assert designer.work.draft == START.with_island_switched(3)


def test_a_stall_that_cannot_be_made_fair_holds_nobody_up(designer):
    calm = replace(START, islands=(), condition=("fair",) * 6)
    slow = replace(calm, columns=10, movement=(1, 1, 1, 1, 1, 2))
    act(activity("publish"), "open", file=board_text(slow.board()).encode())
    act(booth := activity("stall"), "back", "wild")
    assert "no prize here can make it fair" in text(booth)
    assert booth.is_done()


def use_all(page, name, *controls):
    for control in controls:
        use(button(activity_card(page, name), *control))


def race_the_dice(page):
    use_all(page, "sea-trial", *[["race"]] * sea_trial.RACES)
    expect(activity_card(page, "sea-trial")).to_contain_text("Mean turns")


def meet_a_brief(page):
    card = activity_card(page, "designer")
    use_all(page, "designer", ["brief", "teacher"], ["tool", "condition"], ["tip"])
    check_fit(page, "with a tip")
    use_all(page, "designer", ["tool", "movement"], ["face", "movement 0"], ["paint", 2])
    expect(card).to_contain_text("give the Movement die a 1")
    check_fit(page, "with a flaw")
    use_all(page, "designer", ["undo"], ["customers"], ["brief", "shop"], ["tool", "size"])
    use_all(page, "designer", *SOLUTIONS["shop"][0])
    expect(card).to_contain_text("Brief met!")


def make_the_stall_fair(page):
    use_all(page, "stall", ["back", "usual"], *[["fewer", "price"]] * 3)
    use_all(page, "stall", *[["more", "silver"]] * 2, ["open"])
    expect(activity_card(page, "stall")).to_contain_text("Today your visitors")


def open_board(page, board):
    file = {"name": "b.json", "mimeType": "application/json", "buffer": board_text(board).encode()}
    card = activity_card(page, "publish")
    with page.expect_file_chooser() as chooser:
        hands.press(file_box(card, "open"))
    chooser.value.set_files(file)
    expect(card.locator(".dk-place")).to_have_count(board.home + 1)


def take_it_home(page):
    files = []
    for action in ("print", "save"):
        with page.expect_download() as download:
            use_all(page, "publish", [action])
        files.append(download.value.path().read_bytes())
    assert files[0].startswith(b"%PDF")
    assert read_board(files[1]).columns == 9
    for columns in (min(SIZES["columns"]), max(SIZES["columns"])):
        open_board(page, boats.Board(columns, max(SIZES["rows"]), [], max(SIZES["fjord"])))
        go_to(page, "designer")
        check_fit(page, f"at its tallest with {columns} columns")
        go_to(page, "publish")
    open_board(page, boats.Board(3, 2, [], 1))  # A race on this is soon over.


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "sea-trial": race_the_dice,
        "designer": meet_a_brief,
        "stall": make_the_stall_fair,
        "publish": take_it_home,
        "launch": lambda page: use_all(page, "launch", ["launch"]),
        "race": lambda page: play_to_the_end(here(page, ".dk-table")),
        "fleets": lambda page: use_all(page, "fleets", *(["sail", fleet] for fleet in FLEETS)),
    }
    play_through(hand.page, host, NAME, activities)
