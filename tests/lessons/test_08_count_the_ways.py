"""Lesson 8: its numbers, its activities, and whether its experiments show their point."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import Die, boston
from dicekit.course.count_the_ways import PLAN
from dicekit.course.count_the_ways.bet import Bet, band, ruling
from dicekit.course.count_the_ways.cube import layer_question
from dicekit.course.count_the_ways.pairs import WATCHED, Pairs
from dicekit.course.count_the_ways.views import blocks
from dicekit.teaching.answers import Tally
from dicekit.teaching.number_words.english import UNITS
from dicekit.teaching.questions import drawn
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.playing import play_to_the_end
from tests.support.steps import check_fit, here

NAME = "08-count-the-ways"
activity = activities_of(NAME)
LAYERS = [1, 7, 19, 37, 61, 91]
SHADINGS = [
    "1-1 2-2 3-3 4-4 5-5 6-6",
    "3-6 4-5 5-4 6-3",
    "1-6 2-6 3-6 4-6 5-6 6-6 6-5 6-4 6-3 6-2 6-1",
    "1-1 1-2 1-3 2-1 2-2 2-3 3-1 3-2 3-3",
    "1-4 2-4 3-4 4-4 4-3 4-2 4-1",
]


def asked(name):
    for seed in range(20):
        question = drawn(PLAN.questions[name], seed)
        yield question.answer, [int(number) for number in re.findall(r"\d+", question.text)]


def listed(sides, dice, value, wanted):
    """A chance, by going through every roll."""
    rolls = list(product(range(1, sides + 1), repeat=dice))
    return Fraction(sum(value(roll) == wanted for roll in rolls), len(rolls))


def test_the_prose():
    d6 = Die(6)
    sides, top, three = len(d6.faces), UNITS[max(d6.faces)], d6.highest(3)
    white, blue = WATCHED[0]
    assert_prose_says(
        NAME,
        f"chance of a {top} when you roll {UNITS[boston.Rules().dice_count]} dice",
        f"{white}-{blue} means white {white} and blue {blue}",
        f"6 × 6 = {d6.total(2).total_ways} equally likely",
        f"Boston is a {top}",
        f"Stack {sides} grids to get 6 × 6 × 6 = {three.total_ways} blocks",
    )


def test_the_short_cut():
    said = " ".join(PLAN.findings["short-cut"].lines())
    assert f"5 × 5 × 5 = {sum(LAYERS[:-1])} rolls with no six" in said
    assert f"{sum(LAYERS)} − {sum(LAYERS[:-1])} = {LAYERS[-1]} rolls have" in said


def test_the_ticket_asks_only_about_two_dice_and_gives_a_grid_for_the_highest():
    for seed in range(30):
        *others, highest = (drawn(maker, seed) for maker in PLAN.ticket)
        assert all("two" in one.text.lower() for one in (*others, highest))
        assert [one.kind for one in highest.pictures] == ["Grid"]


def test_what_the_predictions_turn_out_to_be():
    assert re.findall(r"\d+/\d+", PLAN.predictions["pair"].what_is_so) == ["2/36", "1/36"]
    assert "91/216, or 42.1%" in PLAN.predictions["six"].what_is_so
    assert f"{1 - (5 / 6) ** 6:.1%}" in PLAN.why.model


def test_answers_by_listing_every_roll():
    for answer, (rows, columns) in asked("how-many"):
        assert answer == len(list(product(range(rows), range(columns))))
    for answer, (goal,) in asked("total"):
        assert answer == listed(6, 2, sum, goal)
    for answer, (_, sides, top) in asked("highest-of-two"):
        assert answer == listed(sides, 2, max, top)
    for answer, (_, sides, top) in asked("highest-of-three"):
        assert answer == listed(sides, 3, max, top)
    for name, dice in (("at-least-one", 2), ("none", 3)):
        for answer, (_, sides, face) in asked(name):
            assert answer == listed(sides, dice, lambda roll, face=face: face in roll, True)


def test_the_cube_draws_each_roll_of_a_layer_once():
    for size, ways in enumerate(LAYERS, 1):
        slabs = blocks.layer(size, [size, 1, 1])
        assert len({at for slab in slabs for at in slab.numerals}) == ways
        assert sum(bool(slab.spotted) for slab in slabs) == 1
        assert [side.count("z") for side in blocks.inside(size)] == [(size - 1) ** 2] * 3
        assert layer_question(size).answer == listed(6, 3, max, size)


def test_the_big_pile_splits_into_two_like_the_small_one():
    shown = 0
    for seed in range(50):
        pairs = Pairs(seed=seed)
        pairs.roll(20_000)
        one_way, other_way, double = piles = [pairs.count(roll) for roll in WATCHED]
        shown += one_way + other_way > 1.7 * double and max(piles) < 1.2 * min(piles)
    assert shown >= 45


def test_the_robot_and_a_class_both_show_that_sam_is_wrong():
    robot = pooled = 0
    for seed in range(100):
        bet = Bet(seed=seed)
        for size in (5, 5, 5, 5, 2_000):
            bet.roll(size)
        robot += bet.hits < band(bet.rolls)[0]
        hits, misses = PLAN.experiments["sixes"].pretend(30, Random(seed))
        pooled += hits < band(hits + misses)[0]
    assert min(robot, pooled) >= 90


def test_paint_sorts_the_same_rolls(desk):
    dice = activity("paint")
    act(dice, "roll", "7")
    act(dice, "paint")
    assert (dice.work.rolls, dice.work.is_painted) == (0, False)
    act(dice, "roll", 20_000)
    counts = dict(dice.work.counts)
    assert f"A 2 and a 5 {counts['2-5'] + counts['5-2']:,}" in text(dice)
    act(dice, "paint")
    restart_kernel()
    assert f"White 5, blue 2 {counts['5-2']}" in text(activity("paint"))


def test_only_the_learners_own_rolls_are_pooled(desk):
    bet = activity("bet")
    act(bet, "roll", 2_000)
    assert bet.work.rolls == 0
    for size in (1, 5, 5, 5, 5, 5, 2_000):
        act(bet, "roll", size)
    hits = sum(6 in roll for roll in bet.work.own)
    assert bet.place.beside("sixes").load(Tally).counts == [hits, 20 - hits]
    restart_kernel()
    assert "of 2,020 rolls had a six" in text(activity("bet"))


def test_the_grid_replies_to_each_slip_and_can_be_finished(desk):
    grid = activity("grid")
    act(grid, "next")
    act(grid, "answer", typed="1/6")
    act(grid, "show")
    act(grid, "tap", "7-7")
    assert (grid.work.step, grid.work.is_found, grid.work.shaded) == (0, False, [])
    for names in map(str.split, SHADINGS):
        for name in ("1-5", *names[1:]):
            act(grid, "tap", name)
        act(grid, "check")
        assert "Look again at 1-5" in text(grid)
        act(grid, "tap", "1-5")
        act(grid, "check")
        assert ("there are more" if names[0] == "1-1" else "swap numbers") in text(grid)
        act(grid, "tap", names[0])
        restart_kernel()
        grid = activity("grid")
        act(grid, "check")
        act(grid, "answer", typed=str(len(names)))
        assert "Out of how many" in text(grid)
        act(grid, "answer", typed=f"{len(names)}/36")
        act(grid, "next")
    for name in ("check", "answer", "show"):
        act(grid, name)
    assert "36 − 25 = 11" in text(grid)


def test_a_learner_who_is_stuck_is_shown(desk):
    grid = activity("grid")
    act(grid, "tap", "1-2")
    for name in ("check", "check", "show"):
        act(grid, name)
    assert grid.work.shaded == [(face, face) for face in range(1, 7)]
    for name in ("answer", "answer", "show"):
        act(grid, name, typed="1/2")
    assert "6/36" in text(grid)


def test_the_cube_grows_only_as_its_chances_are_found(desk):
    cube = activity("cube")
    for size, ways in enumerate(LAYERS, 1):
        act(cube, "next")
        act(cube, "spot")
        assert cube.work.size == max(cube.work.spotted) == size
        assert f"{ways}/216" not in text(cube)
        act(cube, "answer", typed=f"{3 * size**2}/216")
        assert ("whole cube" if size == 3 else "share their edges") in text(cube)
        act(cube, "answer", typed=f"{ways}/216")
        if size < 6:
            act(cube, "next")
    restart_kernel()
    assert "1 + 7 + 19 + 37 + 61 + 91 = 216" in text(activity("cube"))


@pytest.mark.parametrize(
    ("hits", "rolls", "said"),
    [
        (10, 20, "That fits Sam’s claim, but it does not prove it."),
        (8, 20, "Sam could be right: luck could explain a gap like that."),
        (2, 20, "That is unusually low, but these are very few rolls."),
        (850, 2_020, "That is too low to put down to luck."),
        # The true chance is below a half, so nothing but luck can make a share high.
        (28, 40, "That is unusually high. See whether it lasts with more rolls."),
    ],
)
def test_the_ruling_on_sam_fits_the_rolls(hits, rolls, said):
    assert ruling(hits, rolls) == said


def test_a_share_at_the_edge_of_the_band_reads_as_inside_it(desk):
    panel = activity("bet")
    panel.work.own = [[6, 1, 1]] + [[1, 1, 1]] * 5
    panel.refresh()
    said = text(panel)
    assert "Rolls with a six: 16.7%" in said
    assert "will usually end in the grey band, from 16.7% to 83.3%" in said


def answer(card, chance):
    hands.write(field(card, "typed"), chance)
    use(card.locator("[data-sends-typed]"))


def paint_a_die(page):
    dice = activity_card(page, "paint")
    use(button(dice, "roll", 20_000))
    use(button(dice, "paint"))
    expect(dice.get_by_role("row")).to_have_count(3)


def shade_the_grid(page):
    """The shortest challenge is shaded in full. In the others, the learner is shown."""
    grid = activity_card(page, "grid")
    for cells in map(str.split, SHADINGS):
        is_short = len(cells) == 4
        for cell in cells if is_short else ["1-5"]:
            use(button(grid, "tap", cell))
        for control in ["check"] if is_short else ["check", "check", "show"]:
            use(button(grid, control))
        answer(grid, f"{len(cells)}/36")
        if is_short:
            check_fit(page, "with a chance")
        use(button(grid, "next"))


def try_sams_claim(page):
    bet = activity_card(page, "bet")
    for rolls in (5, 5, 5, 5, 2_000):
        use(button(bet, "roll", rolls))
    expect(bet.get_by_role("status")).to_contain_text("too low")
    hands.press(bet.locator("summary"))


def grow_the_cube(page):
    cube = activity_card(page, "cube")
    for ways in LAYERS[:-1]:
        answer(cube, f"{ways}/216")
        use(button(cube, "next"))
    use(button(cube, "pull"))
    expect(cube.locator(".cw-apart .cw-slab text")).to_have_count(LAYERS[-1])
    for wrong in ("1/6", "1/5"):
        answer(cube, wrong)
    check_fit(page, "stuck")
    answer(cube, f"{LAYERS[-1]}/216")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "boston": lambda page: play_to_the_end(here(page, ".dk-table")),
        "paint": paint_a_die,
        "grid": shade_the_grid,
        "bet": try_sams_claim,
        "cube": grow_the_cube,
    }
    play_through(hand.page, host, NAME, activities)
