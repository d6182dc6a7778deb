"""Lesson 15: its numbers, its activities, and whether its surprise shows."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import comb
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import Die, boats
from dicekit.chance import Device, Simulation
from dicekit.chance.spelling import percent_text
from dicekit.course.build_a_simulator import PLAN, missions, questions
from dicekit.course.build_a_simulator.spaces import GAPS
from dicekit.course.build_a_simulator.stories import BOX, ISLAND, LONG_WAIT, SAM, TURNS
from dicekit.language.languages import Language, speaking
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.guides import assert_guide_says
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, comes_back
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "15-build-a-simulator"
activity = activities_of(NAME)
SMALL = boats.Dice().rows.faces
ROLLS = [*product(SMALL, SMALL)]
NEVER_WAITS = Simulation(ISLAND.truth.devices, number=LONG_WAIT - 1, count="fair", goal=3)
BY_TEN = {"record": "draws", "success": "at most", "goal": TURNS}


def asked(name):
    for seed in range(40):
        question = drawn(PLAN.questions[name], seed)
        yield question, [int(number) for number in re.findall(r"\d+", question.text)]


def test_the_prose():
    assert_prose_says(
        NAME,
        "{}, {} or {}".format(*SMALL),
        f"{Die(6).total(2).total_ways} paths",
        f"thrown {TURNS} times has over {6**TURNS // 10**6} million",
        f"first {PLAN.experiments['waits'].size} island trials",
        f"{questions.DIGITS} equal parts",
    )


def test_the_guide():
    sam, true, box, island = (
        percent_text(one.chance()) for one in (SAM.start, SAM.truth, BOX.truth, ISLAND.truth)
    )
    assert_guide_says(
        NAME,
        f"near {sam}, but the true chance is {true}",
        f"put back, and gives {box}",
        f"a wind, and gives {island}",
        f"first {PLAN.experiments['waits'].size} trials",
        f"after {missions.TRIES_BEFORE_HELP} misses",
        f"takes {sum(6 / new for new in range(1, 7)):.1f} rolls",
        f"throw {NEVER_WAITS.number} times",
        "forgot that 0 is a digit",
    )


def test_the_stories_answers_by_a_second_method():
    def three_storms(p):
        return 1 - sum(comb(10, k) * p**k * (1 - p) ** (10 - k) for k in range(3))

    assert SAM.start.chance() == three_storms(Fraction(1, 3))
    assert SAM.truth.chance() == three_storms(Fraction(1, 6))
    handfuls = [*combinations("ooooowww", 5)]
    assert BOX.truth.chance() == Fraction(sum(h.count("o") >= 3 for h in handfuls), len(handfuls))
    assert ISLAND.truth.chance() == Fraction(4, 6) ** 3
    assert "near 70.1%. The true chance is 22.5%" in PLAN.predictions["sams-answer"].what_is_so
    assert "6 of the 36 rolls make 7, but only 1 makes 2" in PLAN.predictions["totals"].what_is_so


def test_totals_and_duels_by_a_second_method():
    for question, (_, white, _, blue, goal) in asked("total"):
        firsts = [a for a in range(1, white + 1) if 1 <= goal - a <= blue]
        assert question.answer == Fraction(len(firsts), white * blue)
        assert question.check(f"1/{white + blue - 1}").mistake == questions.EQUAL
        for slip in (one for one in question.mistakes if one.name == "order-ignored"):
            assert slip.value < question.answer
    for question, (fought, wins) in asked("duels"):
        assert question.answer == Fraction(comb(fought, wins), 2**fought)


def test_the_digits_by_reading_the_question():
    for question, (percent, *_) in asked("digits-for"):
        first, last = map(int, re.findall(r"\d", question.right_text))
        assert 10 * (last - first + 1) == percent not in (10, 50)
    for question, (*_, last) in asked("read-digits"):
        trials = [cell for row in question.pictures[0].rows for cell in row[1::2]]
        assert question.answer == Fraction(sum(min(t.split()) <= str(last) for t in trials), 10)


def test_sams_run_settles_far_from_the_truth():
    shown = 0
    for seed in range(10):
        work = missions.SamsSpinner(seed=seed)
        work.go(missions.ENOUGH)
        shown += (
            abs(work.run.share - SAM.start.chance())
            < 0.04
            < 0.4
            < (work.run.share - SAM.truth.chance())
        )
    assert shown >= 9


def test_a_class_comes_closer_than_one_learner_usually_does():
    waits, exact = PLAN.experiments["waits"], ISLAND.truth.chance()
    gaps = [abs(Fraction(waits.pretend(30, Random(s))[0], 600) - exact) for s in range(20)]
    assert sum(gap < Fraction(1, waits.size) for gap in gaps) >= 18


def on(story, device):
    return replace(story.truth, devices=device)


@pytest.mark.parametrize(
    ("story", "design", "said"),
    [
        (SAM, on(SAM, Device("bag", {"fair": 10, "stormy": 2})), ""),
        (SAM, replace(SAM.truth, until="result", number=3, wait_for="stormy"), "One trial"),
        (SAM, SAM.start, "“stormy” has the chance 1/3"),
        (SAM, on(SAM, Device("bag", {"fair": 10, "stormy": 2}, False)), "Your bag changes"),
        (SAM, replace(SAM.truth, count="ideal"), ""),
        (SAM, replace(SAM.truth, count="fair"), "Record"),
        (SAM, replace(SAM.truth, success="exactly"), "Success"),
        (BOX, replace(BOX.truth, count="weather", success="at most", goal=2), ""),
        (BOX, on(BOX, Device("die", {"ordinary": 5, "weather": 3})), "same die twice"),
        (BOX, on(BOX, Device("bag", {"ordinary": 10, "weather": 6}, False)), "size of the bag"),
        (BOX, replace(BOX.truth, number=3), "One trial"),
        (ISLAND, NEVER_WAITS, ""),
        (ISLAND, on(ISLAND, Device("spinner", {"fair": 2, "wind": 1})), ""),
        (ISLAND, replace(ISLAND.truth, wait_for="fair"), "One trial"),
        (ISLAND, replace(ISLAND.truth, record="count", count="fair", goal=3), ""),
        (SAM, replace(SAM.truth, until="result", number=3, wait_for="stormy", **BY_TEN), ""),
        # These two have the right chance, 8/27, by luck.
        (ISLAND, replace(NEVER_WAITS, number=4, success="exactly", goal=2), "One trial"),
        (ISLAND, replace(ISLAND.truth, wait_for="fair", number=3, success="exactly"), "One trial"),
    ],
)
def test_any_right_design_passes_and_a_wrong_one_is_told_what_to_change(story, design, said):
    flaw = story.flaw(design)
    assert said in flaw
    assert bool(flaw) == bool(said)


def test_sams_spinner_is_checked_only_after_a_long_run_and_can_be_mended(desk):
    sam = activity("sam")
    act(sam, "run", 20)
    act(sam, "check")
    assert "Run 1,000 trials first" in text(sam)
    assert "70.1%" not in text(sam)
    act(sam, "run", 1_000)
    assert "for this design 70.1%" in text(sam)
    assert "for the story ?" in text(sam)
    act(sam, "check")
    assert "for the story 22.5%" in text(sam)
    for _ in range(3):
        act(sam, "pieces", "0+")
    assert not sam.is_done()
    act(sam, "run", 1_000)
    act(sam, "check")
    assert sam.is_done()
    assert comes_back(NAME, "sam")


def test_a_story_has_both_the_kits_words_and_the_lessons_in_french(desk):
    with speaking(Language("fr")):
        shown = text(activity("sam"))
    assert "Faire 1 essai" in shown
    assert "Vérifier le modèle" in shown


def test_only_trials_of_a_design_that_matches_are_pooled(desk):
    island = activity("island")
    act(island, "run", 1_000)
    for name in ("show", "check", "check"):
        act(island, name)
    assert island.work.design == ISLAND.start
    assert not any(island.place.beside("waits").load(Tally).counts)
    act(island, "show")
    act(island, "run", 20)
    long = island.work.run.successes
    act(island, "run", 1_000)
    act(island, "check")
    assert island.place.beside("waits").load(Tally).counts == [long, 20 - long]


def test_the_list_replies_to_each_gap(desk):
    rolls = activity("list")

    def said_after(*pairs):
        for white, blue in pairs:
            act(rolls, "white", white)
            act(rolls, "blue", blue)
        act(rolls, "check")
        return text(rolls)

    assert "Keep the white die on 1" in said_after()
    assert "You have 2-1. What if" in said_after((2, 1), (2, 1))
    assert "the same number" in said_after(*(roll for roll in ROLLS if roll != (3, 3)))
    assert "That is all 9" in said_after((3, 3))
    assert rolls.work.rolls == ROLLS


def test_the_tree_must_be_whole_before_its_paths_are_picked(desk):
    tree = activity("tree")
    act(tree, "fork", 1)
    act(tree, "path", "1-3")
    assert (tree.work.fork, tree.work.picked) == (0, [])
    for fork in (0, *SMALL):
        act(tree, "fork", fork)
        act(tree, "check")
        assert (f"Tap the white {fork}" if fork else "a branch from Start") in text(tree)
        for face in (1, *SMALL):
            act(tree, "grow", face)
    assert len(tree.work.branches) == 12
    for paths, said in [
        ("", "has 9 paths"),
        ("1-3 2-2 3-3", "3-3 makes 6"),
        ("3-3", "Not every path"),
        ("3-1", "3/9"),
    ]:
        for path in paths.split():
            act(tree, "path", path)
        act(tree, "check")
        assert said in text(tree)


def test_the_table_stacks_into_a_pile_for_each_total(desk):
    table = activity("table")
    act(table, "stack")
    act(table, "fill", 12)
    assert (table.work.filled, table.is_done()) == (0, False)
    for roll in GAPS:
        act(table, "fill", sum(roll))
    act(table, "stack")
    for total, ways in Die(6).total(2).ways.items():
        pile = [one for one in table.context()["squares"] if sum(one.roll) == total]
        assert {(one.column, one.row) for one in pile} == {(total - 2, 5 - n) for n in range(ways)}


def list_the_rolls(page):
    card = activity_card(page, "list")
    for white in SMALL:
        use(button(card, "white", white))
        for blue in SMALL:
            use(button(card, "blue", blue))
    use(button(card, "check"))


def grow_the_tree(page):
    card = activity_card(page, "tree")
    for fork in (0, *SMALL):
        if fork:
            use(button(card, "fork", fork))
        for face in SMALL:
            use(button(card, "grow", face))
    check_fit(page, "grown")
    use(button(card, "check"))
    for path in ("1-3", "2-2", "3-1"):
        use(button(card, "path", path))
    use(button(card, "check"))


def stack_the_table(page):
    card = activity_card(page, "table")
    for roll in GAPS:
        use(button(card, "fill", sum(roll)))
    use(button(card, "stack"))


def run_and_check(card):
    use(button(card, "run", 1_000))
    use(button(card, "check"))


def mend_sams_spinner(page):
    run_and_check(card := activity_card(page, "sam"))
    use(button(card, "check"))
    check_fit(page, "stuck")
    for _ in range(3):
        use(button(card, "pieces", "0+"))
    run_and_check(card)


def fill_a_bag(page):
    card = activity_card(page, "box")
    for control in [
        ("kind", "bag"),
        ("replace",),
        *[("pieces", "0+")] * 4,
        *[("pieces", "1+")] * 2,
    ]:
        use(button(card, *control))
    hands.write(field(card, "number"), "5")
    for _ in range(2):
        hands.press(button(card, "step", "goal+"))
    expect(field(card, "goal")).to_have_value("3")
    run_and_check(card)


def wait_on_an_island(page):
    """The learner is shown this one, which must move a list that they have picked from."""
    card = activity_card(page, "island")
    field(card, "record").select_option("different")
    expect(button(card, "undo")).to_be_enabled()
    run_and_check(card)
    for control in ("check", "show"):
        use(button(card, control))
    expect(field(card, "record")).to_have_value("draws")
    run_and_check(card)


def collect_every_face(page):
    card = activity_card(page, "simulator")
    field(card, "until").select_option("all")
    field(card, "record").select_option("draws")
    use(button(card, "run", 1_000))
    expect(card).to_contain_text("Exact: 14.70")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "list": list_the_rolls,
        "tree": grow_the_tree,
        "table": stack_the_table,
        "sam": mend_sams_spinner,
        "box": fill_a_bag,
        "island": wait_on_an_island,
        "simulator": collect_every_face,
    }
    play_through(hand.page, host, NAME, activities)
