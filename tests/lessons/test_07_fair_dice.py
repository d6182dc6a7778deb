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
from dicekit.course.fair_dice.lab import Lab
from dicekit.course.fair_dice.mystery import FAIR, VERDICTS, Mystery, support
from dicekit.course.fair_dice.weather import WEATHER
from dicekit.plots import ordinary_variation
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support import hands
from tests.support.controls import activity_card, button, field, fold_over
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "07-fair-dice"
activity = activities_of(NAME)


def pooled(panel, experiment):
    return panel.place.beside(experiment).load(Tally).counts


def asked(name):
    for seed in range(30):
        question = drawn(PLAN.marked[name], seed)
        yield question, [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", question.text)]


def weather_in(question):
    return re.search(r"(?:of|show) (calm|ideal|stormy) weather", question.text)[1]


def last_word(question):
    return question.text.split()[-1].rstrip("?")


def test_the_prose():
    quarter, any_roll = Die(4).distribution[1], D6.distribution.chance
    never, always = any_roll(lambda n: n > 6), any_roll(lambda n: n <= 6)
    even = any_roll(lambda n: n % 2)
    assert_prose_says(
        NAME,
        f"from {never} to {always}. - {never} is impossible",
        f"Less than {even} is unlikely. - {even} is an even chance. - More than {even} is likely",
        f"{always} is certain",
        f"3 times in 10 rolls, its relative frequency is 3/10, or {3 / 10}, or {3 / 10:.0%}",
        f"probability of {quarter}, expect about {200 * quarter} in 200 tries",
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
        assert question.answer * sides == question.pictures[0].captions.count(weather_in(question))
    for question, (parts, tries) in (*asked("expect"), *asked("ticket-2")):
        colours = dict(question.pictures[0].rows)
        assert sum(colours.values()) == parts
        assert question.answer * parts == colours[last_word(question)] * tries
    for question, (cards,) in asked("ticket-1"):
        assert question.answer * cards == question.pictures[0].faces.count(last_word(question))
    for question, (sides, rolls) in asked("hidden-faces"):
        seen = dict(question.pictures[0].rows)[last_word(question)]
        assert question.answer == round(seen * sides / rolls)


def test_only_the_die_with_good_evidence_is_outside_the_band():
    for question, _ in asked("evidence"):
        for name, rolls, sixes, _ in question.pictures[0].rows:
            highest = ordinary_variation(D6, int(rolls.replace(",", "")))[6][1]
            assert (sixes > highest) == (name in question.answer)


def test_only_the_coin_with_good_evidence_is_outside_the_band():
    for question, _ in asked("ticket-3"):
        for name, words in zip(question.options, question.text.splitlines()[:-1], strict=True):
            assert words.startswith(name)
            heads, flips, _ = map(int, re.findall(r"\d+", words.replace(",", "")))
            assert (heads > ordinary_variation(Die(2), flips)[1][1]) == (name == question.answer)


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
        calm, ideal, stormy = PLAN.experiments["weather"].pretend(30, Random(seed))
        level += all(abs(count / 900 - 1 / 6) < 0.04 for count in faces)
        unequal += calm > 900 / 2 and max(ideal, stormy) < 900 / 4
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
    restart_kernel()
    assert activity("lab").work == lab.work


@pytest.mark.parametrize("order", [("unfold", "predict"), ("predict", "unfold")])
def test_the_exact_chances_wait_for_a_prediction_and_for_the_die_to_be_unfolded(desk, order):
    lab = activity("weather-lab")
    for size in (10, 10, 10, 10_000):
        act(lab, "roll", size)
    moves = {
        "unfold": lambda: act(lab, "unfold"),
        "predict": lambda: act(Lesson(NAME).predict("storms"), "pick", "about-200"),
    }
    for move in order:
        assert not re.search("Exact|4/6", text(lab))
        assert not lab.is_done()
        moves[move]()
    assert "Exact" in text(lab)
    assert "4/6 67%" in text(lab)
    assert lab.is_done()


def test_a_real_tally_is_pooled_and_can_be_mended(desk):
    lab = activity("weather-lab")
    act(lab, "enter")
    assert lab.problem.startswith("Type how many")
    act(lab, "enter", **{"real-calm": " 200 ", "real-stormy": "4"})
    assert pooled(lab, "weather") == [200, 0, 4]
    act(lab, "enter", **{"real-calm": "20", "real-stormy": "4"})
    for odd in ("201", "-1", "2.5", "<b>", "²", "9" * 5_000):
        act(lab, "enter", **{"real-calm": "1", "real-ideal": odd})
        assert "box for ideal needs a whole number from 0 to 200" in lab.problem
    assert pooled(lab, "weather") == [20, 0, 4]
    act(lab, "roll", 10)
    assert sum(pooled(lab, "weather")) == 34
    assert lab.work.can_roll(10_000)
    assert WEATHER.faces.count("calm") == 4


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


def test_the_weather_is_never_called_fair(desk):
    lesson = Lesson(NAME)
    act(lab := activity("weather-lab"), "roll", 10)
    act(pool := lesson.pool("weather"), "pretend")
    for card in (lab, pool, lesson.predict("storms"), lesson.ask("painted-die")):
        assert "calm" in text(card)
        assert "fair" not in text(card).lower()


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


def run_the_derby(page):
    derby = activity_card(page, "derby")
    use(button(derby, "back", 6))
    while button(derby, "roll").is_enabled():
        use(button(derby, "roll"))
    expect(derby.get_by_role("status")).to_contain_text("wins")


def roll_in_the_lab(page):
    lab = page.locator("[data-lab=lab]")
    for dice in (10, 10, 1):
        use(button(lab, "roll", dice))
    check_fit(page, "with a tally")
    for dice in (10, 100, 10_000):
        use(button(lab, "roll", dice))
        expect(lab.locator(".dk-chart-picture")).to_be_in_viewport(ratio=1)
    check_fit(page, "with batches")
    use(button(lab, "unfold"))
    expect(lab).to_contain_text("Your own results: 31")


def enter_real_weather(page):
    lab = page.locator("[data-lab=weather-lab]")
    hands.press(fold_over(lab, "real-calm"))
    hands.write(field(lab, "real-calm"), "22")
    hands.write(field(lab, "real-stormy"), "8")
    use(button(lab, "enter"))
    expect(lab.get_by_role("status")).to_contain_text("Saved 30 real rolls")
    use(button(lab, "roll", 10_000))
    check_fit(page, "with real rolls")
    hands.press(fold_over(lab, "real-calm"))
    use(button(lab, "unfold"))


def solve_a_case(page):
    """The first verdict is hasty, which gets the longest reply. The next waits for evidence."""
    card = activity_card(page, "mystery")
    use(button(card, "roll", 1))
    use(button(card, "decide", FAIR))
    check_fit(page, "after a guess")
    use(button(card, "next"))
    verdicts = []
    while not verdicts:
        use(button(card, "roll", 100))
        cells = card.locator(".dk-chart-numbers tbody td:nth-child(2)").all_text_contents()
        verdicts = [one for one in VERDICTS if support([*map(int, cells)], one) > 0.95]
    check_fit(page, "with evidence")
    use(button(card, "decide", *verdicts))
    expect(card.get_by_role("status")).to_contain_text("Solved!")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "derby": run_the_derby,
        "lab": roll_in_the_lab,
        "weather-lab": enter_real_weather,
        "mystery": solve_a_case,
    }
    play_through(hand.page, host, NAME, activities)
