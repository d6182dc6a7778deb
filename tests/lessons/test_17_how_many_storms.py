"""How many storms: its numbers by listing every roll, its activities, and its surprises."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations, product
from math import sqrt
from random import Random
from statistics import mean, pstdev

import pytest
from playwright.sync_api import expect

from dicekit import Die, boats
from dicekit.course.how_many_storms import PLAN, binomial, logbook, naming, net, paths, storms
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from tests.support.controls import activity_card, button
from tests.support.guides import assert_guide_says
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, cells_of, comes_back
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "17-how-many-storms"
activity = activities_of(NAME)
FACES = [int(face == "stormy") for face in boats.STANDARD.dice.condition.faces]
ANSWERS = {
    "paths": ["10", "15", "20"],
    "names": ["120", "6", "20", "66"],
    "binomial": ["25/1296", "150/1296", "500/1296", "625/1296", "2/3"],
    "net": ["5/36", "25", "5", "10"],
}


@cache
def added_up(turns, stormy=1):
    """The storms in a voyage, by adding dice and with no formula."""
    return Die([1] * stormy + [0] * (6 - stormy)).total(turns)


@cache
def turn_by_turn(turns):
    """The same in floats, for a long voyage."""
    chances, storm = [1.0], mean(FACES)
    for _ in range(turns):
        pairs = zip([*chances, 0], [0, *chances], strict=True)
        chances = [same * (1 - storm) + fewer * storm for same, fewer in pairs]
    return chances


def asked(maker):
    for seed in range(25):
        question = drawn(maker, seed)
        yield question, [int(number) for number in re.findall(r"\d+", question.text)]


def steer(panel, path):
    for storm in path:
        act(panel, "steer", storm)


def work_through(panel, answers):
    """Each slip gets its own reply and stays on the question. The answer then moves on."""
    for typed in answers:
        question, step = panel.work.question, panel.work.step
        assert question.mistakes
        for mistake in question.mistakes:
            act(panel, "check", typed=question.given(mistake.value))
            assert (panel.work.said, panel.work.step) == (mistake.reply, step)
        assert not panel.is_done()
        act(panel, "check", typed=typed)
        assert (panel.work.step, panel.work.was_right) == (step + 1, True)
    assert panel.is_done()
    assert comes_back(NAME, panel.place.name)


def test_the_prose_and_its_python():
    turns, expected = storms.TURNS, added_up(storms.TURNS).mean
    assert_prose_says(
        NAME,
        f"number of storms in {turns} turns",
        f"count the storms in {binomial.SHORT} turns",
        f"chance of {expected} storms in {turns} turns",
        "(1 − p)",
    )
    assert sum(FACES) == 1
    printed = "".join(output.text for output in cells_of(NAME)[-1].outputs)
    assert printed.count(f"{turn_by_turn(turns)[2]:.4f}") == 2
    assert f"mean {expected} and standard deviation {storms.deviation(turns):.2f}" in printed


def test_the_guide():
    first, second = (len([*combinations(range(n), k)]) for n, k in paths.HUNTS)
    named = [*permutations(range(naming.SLOTS), len(naming.NAMES))]
    nameless = {frozenset(one) for one in named}
    assert_guide_says(
        NAME,
        f"sails {PLAN.experiments['storms'].size} voyages",
        f"{first} paths, and then {second}",
        f"{len(named)} permutations make {len(nameless)} combinations",
        f"divide by {len(named) // len(nameless)}",
        f"{turn_by_turn(12)[2]:.1%} of voyages have exactly 2 storms in {storms.TURNS} turns",
        "nets reach {} and {}".format(*map(net.narrowest, net.LENGTHS)),
        f"a {sum(FACES)} is a storm",
    )


def test_what_the_predictions_and_sam_turn_out_to_be():
    chances = turn_by_turn(12)
    assert (round(10 * chances[2]), max(chances)) == (3, chances[2])
    said = PLAN.predictions["expected"].what_is_so
    assert f"{chances[2]:.1%}" in said
    assert (
        f"{len([*combinations(range(12), 2)])} paths, and each has chance (1/6)² × (5/6)¹⁰" in said
    )
    assert re.findall(r"\d+%?", PLAN.predictions["spread"].what_is_so)[2:] == [
        *("5", "10"),
        *(f"{5 / 30:.0%}", f"{10 / 120:.0%}"),
    ]
    assert f"10 storms come in only {turn_by_turn(60)[10]:.0%}" in PLAN.why.model
    assert f"about {sqrt(added_up(60).variance):.1f}, so 13" in PLAN.why.model
    assert sum(turn_by_turn(60)[13:]) > 1 / 6


def test_answers_by_a_second_method():
    for question, (stormy, turns) in asked(PLAN.ticket[0]):
        assert question.answer == sum(sum(one) == stormy for one in product((0, 1), repeat=turns))
    cases = {(one.answer, *given[1:3]) for one, given in asked(PLAN.questions["all-different"])}
    for answer, sides, turns in cases:
        rolls = Counter(len(set(roll)) for roll in product(range(sides), repeat=turns))
        assert answer == Fraction(rolls[turns], rolls.total())
    for question, (stormy, _, turns, wanted) in asked(PLAN.questions["exactly"]):
        assert question.answer == added_up(turns, stormy)[wanted]
        assert question.check(question.solution.split()[-1].rstrip(".")).right
    for question, (stormy, _, turns, _) in asked(PLAN.questions["deviation"]):
        turn = Die([1] * stormy + [0] * (6 - stormy))
        halves = turn.total(turns // 2) + turn.total(turns // 2)
        assert question.answer == pytest.approx(sqrt(halves.variance))
        assert question.check(question.key).right
        assert question.key in question.solution


def test_the_short_voyage_by_listing_every_roll():
    rolls = [*product(FACES, repeat=binomial.SHORT)]
    totals = Counter(map(sum, rolls))
    assert dict(storms.storms_in(binomial.SHORT).ways) == totals
    listed = [rolls.count((1, 0, 1, 0)), totals[2], totals[1], totals[0], sum(map(sum, rolls))]
    assert [Fraction(n, len(rolls)) for n in listed] == [*map(Fraction, ANSWERS["binomial"])]


@pytest.mark.parametrize(("turns", "reach"), [(180, 5), (720, 10)])
def test_the_narrowest_net_reaches_one_standard_deviation(turns, reach):
    chances, middle = turn_by_turn(turns), turns // 6
    held = [sum(chances[middle - n : middle + n + 1]) for n in (reach - 1, reach)]
    assert held[0] < 2 / 3 < held[1] == pytest.approx(net.caught(turns, reach))
    variance = sum(chance * (k - middle) ** 2 for k, chance in enumerate(chances))
    assert net.narrowest(turns) == storms.deviation(turns) == pytest.approx(sqrt(variance))


def test_most_voyages_miss_the_expected_number_in_9_logbooks_of_10():
    hit = added_up(storms.TURNS)[storms.EXPECTED]
    hits = Die([1] * 3 + [0] * 7).total(logbook.VOYAGES)  # a chance of 0.3, which is a little high
    assert hit < Fraction(3, 10)
    assert hits.chance(lambda n: n < logbook.VOYAGES / 2) > 0.9
    books = [logbook.Logbook(seed=seed) for seed in range(200)]
    for book in books:
        book.sail(logbook.VOYAGES)
    assert sum(book.counts[2] < logbook.VOYAGES / 2 for book in books) >= 180
    every = [number for book in books for number in book.storms]
    assert (mean(every), pstdev(every)) == pytest.approx((2, storms.deviation(12)), abs=0.07)


@pytest.mark.parametrize(
    "voyages",
    [[2] * 20, [0] * 20, [1, 3] * 10, [2, 0] * 10, [2] + [0] * 19, [12] + [2] * 19]
    + [[storms.rolled_storms(Random(20 * n + k)) for k in range(20)] for n in range(10)],
)
def test_any_logbook_can_be_finished(desk, voyages):
    book = logbook.Logbook(storms=voyages)
    assert "boats at X = 2," in book.question.hints[0], "“Above 2” would read as more than 2."
    for answer in (voyages.count(2) / 20, mean(voyages)):
        assert all(slip.value != book.question.answer for slip in book.question.mistakes)
        book.give(f"{answer:.2f}")
    assert (book.step, book.was_right) == (2, True)
    panel = activity("logbook")
    panel.work = book
    panel.refresh()
    assert panel.html.count("dk-ship") == 20


def test_the_logbook_stops_when_it_is_full_and_is_pooled(desk):
    panel = activity("logbook")
    act(panel, "sail", 7)
    act(panel, "check", typed="0")
    assert (panel.work.storms, panel.work.step) == ([], 0)
    for size in (1, 5, 5, 5, 5, 1):
        act(panel, "sail", size)
    own = panel.work.storms
    assert (len(own), own[-1]) == (20, panel.work.weather.count("stormy"))
    assert panel.place.beside("storms").load(Tally).counts == [*map(own.count, range(13))]
    work_through(panel, [f"{own.count(2)}/20", f"{sum(own)}/20"])


def test_every_path_must_be_found_before_the_triangle(desk):
    panel = activity("paths")
    act(panel, "show")
    act(panel, "steer", 2)
    assert (panel.work.found, panel.work.route) == ([], [])
    for path, said in (("110", "has 2 storms"), ("100", "a new path"), ("100", "already")):
        steer(panel, path)
        assert said in text(panel)
    act(panel, "all")
    assert "first storm is on turn 2" in text(panel)
    act(panel, "show")
    act(panel, "show")
    steer(panel, "01")
    act(panel, "back")
    steer(panel, "01")
    assert panel.work.found == [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    for path in sorted(set(permutations("1100"))):
        act(panel, "all")
        assert panel.work.hunt == 1
        steer(panel, path)
    act(panel, "all")
    assert "there are 6. Of those, 3 end with a storm and 3 end" in text(panel)
    assert "turn 4: 1, 4, 6, 4, 1. Paths after turn 5: unknown, unknown, unknown" in panel.html
    work_through(panel, ANSWERS["paths"])
    assert "1, 6, 15, 20, 15, 6, 1" in panel.html


def test_named_storms_take_different_turns(desk):
    panel = activity("names")
    for turn in (4, 4, 6, "x", 0, 2, 1):
        act(panel, "place", turn)
    assert panel.work.placed == [4, 0, 2]
    assert "Way 1" not in panel.html
    work_through(panel, ANSWERS["names"])
    assert len(set(panel.work.swaps())) == panel.html.count('aria-label="Way') == 6


def test_a_bar_is_shown_only_once_it_is_worked_out(desk):
    panel = activity("binomial")
    for typed in ANSWERS["binomial"]:
        assert typed not in panel.html
        act(panel, "check", typed=typed)
    assert panel.html.count("<rect") == 2**4
    desk.sit("Somebody new")
    work_through(panel, ANSWERS["binomial"])


def test_only_the_narrowest_net_will_do(desk):
    panel = activity("net")
    act(panel, "widen", -1)
    assert f"A reach of 0 each way holds {turn_by_turn(180)[30]:.1%}" in text(panel)
    for _ in net.LENGTHS:
        for steps, by, said in ((4, 1, "Widen it"), (2, 1, "a narrower one"), (1, -1, "Yes")):
            for _ in range(steps):
                act(panel, "widen", by)
            act(panel, "haul")
            assert said in text(panel)
    assert "from 5 to only 10" in text(panel)
    work_through(panel, ANSWERS["net"])


def answer_all(card, answers):
    """The last question gets a wrong answer first, which fills the card."""
    *first, last = answers
    for typed in [*first, "999"]:
        key_in(card, typed)
    check_fit(card.page, "stuck")
    key_in(card, last)


def keep_a_logbook(page):
    card = activity_card(page, "logbook")
    for _ in range(4):
        use(button(card, "sail", 5))
    label = card.locator(".hs-moorings").get_attribute("aria-label")
    counts = {int(k): int(n) for k, n in re.findall(r"(\d+): (\d+)", label)}
    expect(card.locator(".dk-ship")).to_have_count(20)
    answer_all(card, [f"{counts.get(2, 0)}/20", f"{sum(k * n for k, n in counts.items())}/20"])


def find_the_paths(page):
    """One path of each hunt is steered, and the learner is shown the others."""
    card = activity_card(page, "paths")
    for path, others in (("010", 2), ("0101", 5)):
        for storm in path:
            use(button(card, "steer", storm))
        for left in range(others, 0, -1):
            use(button(card, "all"))
            if (left, others) == (1, 5):
                check_fit(page, "with one to find")
            use(button(card, "show"))
        use(button(card, "all"))
    answer_all(card, ANSWERS["paths"])


def name_the_storms(page):
    card = activity_card(page, "names")
    for turn in (4, 0, 2):
        use(button(card, "place", turn))
    answer_all(card, ANSWERS["names"])


def cast_the_nets(page):
    card = activity_card(page, "net")
    for _ in net.LENGTHS:
        for _ in range(5):
            use(button(card, "widen", 1))
        use(button(card, "haul"))
    check_fit(page, "with both nets")
    answer_all(card, ANSWERS["net"])


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "logbook": keep_a_logbook,
        "paths": find_the_paths,
        "names": name_the_storms,
        "binomial": lambda page: answer_all(activity_card(page, "binomial"), ANSWERS["binomial"]),
        "net": cast_the_nets,
    }
    play_through(hand.page, host, NAME, activities)
