"""Lesson 7: its numbers, its activities, and whether its experiments show their point."""

import re
from fractions import Fraction
from math import comb, prod
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import Die
from dicekit.boston.turns import D6
from dicekit.course.fair_dice import PLAN, chance_of_level_bars
from dicekit.course.fair_dice.lab import WEATHER, Lab
from dicekit.course.fair_dice.mystery import FAIR, Mystery, support
from dicekit.plots import ordinary_variation
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support import hands
from tests.support.controls import activity_card, button, field, fold_over
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text

NAME = "07-fair-dice"
activity = activities_of(NAME)


def pooled(panel, experiment):
    return panel.place.beside(experiment).load(Tally).counts


def asked(name):
    for seed in range(30):
        question = drawn(PLAN.questions[name], seed)
        yield question, [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", question.text)]


def weather_in(question):
    return re.search(r"(?:of|show) (fair|ideal|stormy) weather", question.text)[1]


def test_the_prose():
    quarter, any_roll = Die(4).distribution[1], D6.distribution.chance
    never, always = any_roll(lambda n: n > 6), any_roll(lambda n: n <= 6)
    assert_prose_says(
        NAME,
        f"{quarter} can be written as {float(quarter)} or {quarter * 100}%",
        f"from {never} to {always}. At {never} a thing is impossible, and at {always} it is",
        f"even chance is {any_roll(lambda n: n % 2)}",
        f"3 times in 10 rolls, its share is {Fraction(3, 10)}, or {3 / 10:.0%}",
        f"chance of {quarter}, expect about {200 * quarter} hits in 200 tries",
    )


def test_what_the_predictions_turn_out_to_be():
    level = Fraction(prod(comb(left, 5) for left in range(30, 0, -5)), 6**30)
    assert chance_of_level_bars() == level
    assert (1 - level) ** 30 > 0.98
    assert "1 person in 2,500." in PLAN.predictions["level"].what_is_so
    assert PLAN.predictions["storms"].what_is_so.startswith("About 100.")
    assert "about 11% of the time" in PLAN.why.model


def test_answers_by_counting_what_the_learner_sees():
    words = ["Impossible", "Unlikely", "Unlikely", "Even chance", "Likely", "Likely", "Certain"]
    for question, (bar,) in asked("scale"):
        assert question.key == words[bar - 1]
    for question, (rolls, face) in asked("share"):
        assert question.answer * rolls == question.pictures[0].counts[f"Face {face}"]
    for question, (sides, *_, bar) in asked("fair-chance"):
        assert question.answer == Fraction(sides - bar, sides)
    for question, (sides,) in asked("painted-die"):
        assert question.answer * sides == question.pictures[0].faces.count(weather_in(question))
    for question, (sides, rolls) in asked("expect"):
        ways = question.pictures[0].faces.count(weather_in(question))
        assert question.answer * sides == ways * rolls
    for question, (sides, rolls) in asked("hidden-faces"):
        seen = dict(question.pictures[0].rows)[weather_in(question)]
        assert question.answer == round(seen * sides / rolls)


def test_only_the_die_with_good_evidence_is_outside_the_band():
    for question, _ in asked("evidence"):
        for name, rolls, sixes, _ in question.pictures[0].rows:
            highest = ordinary_variation(D6, int(rolls.replace(",", "")))[6][1]
            assert (sixes > highest) == (name in question.answer)


def test_small_batches_wobble_and_big_ones_settle():
    shown = 0
    for seed in range(100):
        lab = Lab(seed=seed, real=[5] * 6)
        for size in (10, 100, 10_000):
            lab.roll(D6, size)
        few, some, many = ((max(counts) - min(counts)) / n for n, counts in lab.log.items())
        shown += few > many < some and many < 0.025
    assert shown >= 90


def test_a_class_sees_level_faces_and_unequal_weather():
    level = unequal = 0
    for seed in range(100):
        faces = PLAN.experiments["faces"].pretend(30, Random(seed))
        fair, ideal, stormy = PLAN.experiments["weather"].pretend(30, Random(seed))
        level += all(abs(count / 900 - 1 / 6) < 0.04 for count in faces)
        unequal += fair > 900 / 2 and max(ideal, stormy) < 900 / 4
    assert min(level, unequal) >= 90


@pytest.mark.parametrize(("kind", "hundreds"), [("heavy", 1), ("sly", 6), ("fair", 6)])
def test_each_mystery_die_can_be_solved(kind, hundreds):
    cases = [one for seed in range(300) if (one := Mystery(seed=seed)).secret[0] == kind]
    for case in cases:
        for _ in range(hundreds):
            case.roll(100)
        case.decide(case.secret[1])
    assert sum(case.solved for case in cases) >= 0.9 * len(cases) > 0


def test_support_is_the_share_of_such_dice_that_fit_the_verdict():
    # Two sixes: squares of the chance of a six, over the 18 equally likely dice.
    fair, for_six, for_others = 6 / 36, 1 / 4 + 1 / 16, 5 * (0.1**2 + 0.15**2)
    whole = fair + for_six + for_others
    assert support([0, 0, 0, 0, 0, 2], 6) == pytest.approx(for_six / whole)
    assert support([0, 0, 0, 0, 0, 2], FAIR) == pytest.approx(fair / whole)


def test_three_cases_have_every_kind_of_die():
    kinds = {Mystery(seed=4, case=case).secret[0] for case in (1, 2, 3)}
    assert kinds == {"fair", "heavy", "sly"}


def test_the_derby_waits_for_a_backer_and_stops_at_the_flag(desk):
    derby = activity("derby")
    act(derby, "roll")
    act(derby, "back", "7")
    assert (derby.work.rolls, derby.work.backed) == ([], 0)
    act(derby, "back", 6)
    for _ in range(25):
        act(derby, "roll")
    assert sorted(derby.work.steps.values())[-2] < derby.work.steps[derby.work.winner] == 4
    restart_kernel()
    assert f"Face {derby.work.winner} wins" in text(activity("derby"))


def test_the_lab_pools_hand_rolls_and_not_the_robots(desk):
    lab = activity("lab")
    for size in (10_000, "-1", "x"):
        act(lab, "roll", size)
    assert not lab.work.log
    for size in (10, 10, 10, 10_000, 10):
        act(lab, "roll", size)
    assert sum(pooled(lab, "faces")) == 30
    assert "Ordinary variation" not in text(lab)
    act(Lesson(NAME).predict("hardest"), "pick", "Six")
    assert "Ordinary variation" in text(lab)
    act(lab, "unfold")
    restart_kernel()
    assert activity("lab").work == lab.work
    assert "Its chance is 1/6" in text(activity("lab"))


def test_a_real_tally_is_pooled_and_can_be_mended(desk):
    lab = activity("weather-lab")
    act(lab, "enter")
    assert lab.problem.startswith("Type how many")
    act(lab, "enter", **{"real-fair": " 200 ", "real-stormy": "4"})
    assert pooled(lab, "weather") == [200, 0, 4]
    act(lab, "enter", **{"real-fair": "20", "real-stormy": "4"})
    for odd in ("201", "-1", "2.5", "<b>", "²", "9" * 5_000):
        act(lab, "enter", **{"real-fair": "1", "real-ideal": odd})
        assert "box for ideal needs a whole number from 0 to 200" in lab.problem
    assert pooled(lab, "weather") == [20, 0, 4]
    act(lab, "roll", 10)
    assert sum(pooled(lab, "weather")) == 34
    assert lab.work.can_roll(10_000)
    assert WEATHER.faces.count("fair") == 4


def test_a_hasty_verdict_is_only_a_lucky_guess(desk):
    mystery = activity("mystery")
    act(mystery, "decide", FAIR)
    assert "Roll the die first" in mystery.problem
    act(mystery, "roll", 1)
    act(mystery, "decide", mystery.work.secret[1])
    act(mystery, "roll", 100)
    assert (mystery.work.rolls, mystery.work.solved) == (1, 0)
    restart_kernel()
    mystery = activity("mystery")
    assert "Lucky guess!" in text(mystery)
    act(mystery, "next")
    act(mystery, "next")
    assert (mystery.work.case, mystery.work.rolls) == (2, 0)


def test_a_case_has_a_limit():
    case = Mystery(counts=[333] * 6)
    with pytest.raises(ValueError, match="2,000 rolls at most"):
        case.roll(10)


@pytest.mark.parametrize("name", ["painted-die", "expect", "hidden-faces"])
def test_fair_weather_cannot_be_read_as_a_fair_die(name):
    for question in (drawn(PLAN.questions[name], seed) for seed in range(30)):
        replies = [mistake.reply for mistake in question.mistakes]
        words = " ".join([question.text, question.solution, *question.hints, *replies])
        assert not re.search(r"\bfair\b(?! weather)", words, re.IGNORECASE)


def use_the_activities(page):
    def press(card, *control):
        use(button(card, *control))

    derby = activity_card(page, "derby")
    press(derby, "back", 6)
    while button(derby, "roll").is_enabled():
        press(derby, "roll")
    expect(derby.get_by_role("status")).to_contain_text("wins")

    lab = page.locator("[data-lab=lab]")
    for dice in (1, 10, 10, 10, 100, 10_000):
        press(lab, "roll", dice)
    press(lab, "unfold")
    expect(lab).to_contain_text("Your own results: 31")

    weather = page.locator("[data-lab=weather-lab]")
    hands.press(fold_over(weather, "real-fair"))
    hands.write(field(weather, "real-fair"), "22")
    hands.write(field(weather, "real-stormy"), "8")
    press(weather, "enter")
    expect(weather.get_by_role("status")).to_contain_text("Saved 30 real rolls")
    press(weather, "roll", 10_000)
    press(weather, "unfold")

    mystery = activity_card(page, "mystery")
    press(mystery, "roll", 100)
    use(button(mystery, "decide").first)  # the verdict that it is fair
    expect(mystery.get_by_role("status")).to_contain_text("your verdict is right")


def test_the_scale_says_that_it_can_happen_or_not_only_when_that_is_so():
    questions = (drawn(PLAN.questions["scale"], seed) for seed in range(100))
    by_bar = {int(re.search(r"less than (\d)", one.text)[1]): one for one in questions}
    assert sorted(by_bar) == [1, 2, 3, 4, 5, 6, 7]
    replies = {bar: one.check("Even chance").message for bar, one in by_bar.items()}
    assert {bar for bar, reply in replies.items() if "can happen or not" in reply} == {2, 3, 5, 6}
    assert replies[1] == replies[7] == "Even means that exactly half the faces do it. Count them."
    assert {bar for bar, one in by_bar.items() if "itself" not in one.hints[0]} == {7}


def closed_case(counts, verdict):
    panel = activity("mystery")
    panel.work.counts = counts
    act(panel, "decide", verdict)
    return text(panel)


@pytest.mark.parametrize(("verdict", "often"), [(6, ">99%"), (FAIR, "<1%"), (1, "<1%")])
def test_no_number_of_rolls_makes_a_verdict_certain_or_impossible(desk, verdict, often):
    assert f"your verdict is right {often} of the time" in closed_case([150] * 5 + [1250], verdict)


@pytest.mark.parametrize(("counts", "is_enough"), [([1] * 6, False), ([50] * 5 + [250], True)])
def test_a_detective_is_told_to_roll_more_only_if_the_rolls_were_too_few(desk, counts, is_enough):
    said = closed_case(counts, 1)
    assert ("Next time, roll until" in said) != is_enough
    assert ("enough rolls, but they point to another verdict" in said) == is_enough


def test_a_learner_plays_it_through(hand, host):
    play_through(hand.page, host, NAME, use_the_activities)
