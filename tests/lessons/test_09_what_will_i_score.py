"""Lesson 9: its numbers against brute force, and its activities."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from statistics import mean, median

import pytest
from playwright.sync_api import expect

from dicekit import Distribution, boston
from dicekit.boston import turns
from dicekit.course.shared.many import MOST_TRIALS, Many
from dicekit.course.what_will_i_score import PLAN, paths, rule_changer, seesaw
from dicekit.course.what_will_i_score.turns import TURNS
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support import hands
from tests.support.controls import activity_card, button, field
from tests.support.learner import play_through, use
from tests.support.lessons import activities_of, assert_prose_says, comes_back
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "09-what-will-i-score"
activity = activities_of(NAME)
GOAL_RULES = ["3 6 lowest add", "2 4 highest add", "3 10 highest add", "4 8 lowest multiply"]


@cache
def every_path(sides=6, dice=3):
    rolls = [map(max, product(range(1, sides + 1), repeat=n)) for n in range(dice, 0, -1)]
    return Counter(product(*rolls))


def every_score(sides=6, dice=3):
    scores = Counter()
    for path, ways in every_path(sides, dice).items():
        scores[sum(path)] += ways
    return scores


def asked(name):
    for seed in range(12):
        question = drawn(PLAN.marked[name], seed)
        yield question, [int(n) for n in re.findall(r"\d+", question.text.replace(",", ""))]


def test_the_prose():
    first, second, last = (kept.total_ways for kept in turns.kept_dice())
    spinner = Distribution({2: 0.75, 10: 0.25})
    assert turns.DICE == 3
    assert_prose_says(
        NAME,
        "Roll three dice",
        f"Play {PLAN.experiments['scores'].size} turns",
        f"Three dice can fall in {first} ways, two dice in {second}, and one in {last}",
        f"{first} × {second} × {last} = {boston.score_distribution().total_ways:,} equally",
        f"scores 2 with chance {float(spinner[2])}, and 10 with chance {float(spinner[10])}",
        f"2 × 0.75 + 10 × 0.25 = {spinner.mean}",
        "eight-sided dice",
    )


def test_what_the_predictions_come_to():
    scores = every_score()
    assert (scores[18], scores[3]) == (1001, 1)
    assert PLAN.predictions["ends"].what_is_so.startswith("18 is 1,001 times as likely as 3.")
    assert "931/72, or about 12.93" in PLAN.predictions["mean"].what_is_so
    assert "13, comes in only 16%" in PLAN.predictions["mean"].what_is_so


def test_answers_by_brute_force():
    for question, _ in asked("tally-mean"):
        sheet = question.pictures[0]
        counts = Counter(dict(zip(map(int, sheet.headings[1:]), sheet.rows[0][1:], strict=True)))
        assert question.answer == mean(map(Fraction, counts.elements()))
    for question, numbers in asked("one-path"):
        assert question.answer == every_path()[tuple(numbers)]
    for question, (sides, ways, least) in asked("at-least"):
        scores = every_score(sides)
        assert question.answer == Fraction(sum(scores[s] for s in scores if s >= least), ways)
    for question, _ in asked("weighted-mean"):
        pairs = zip(
            question.pictures[0].headings[1:], question.pictures[0].rows[0][1:], strict=True
        )
        assert question.answer == sum(int(value) * Fraction(chance) for value, chance in pairs)
    for question, (top, bottom, played) in asked("long-run"):
        assert question.answer == Fraction(played * top, bottom)
    for question, (_, sides, *_) in asked("house-mean"):
        keep = max if "highest" in question.text else min
        means = (mean(map(keep, product(range(1, sides + 1), repeat=n))) for n in (3, 2, 1))
        assert question.answer == pytest.approx(sum(means), abs=0.00501)
    for question, (_, sides, total) in asked("ticket-1"):
        assert question.answer == every_score(sides, 2)[total]


def test_no_question_gives_away_the_answer_to_a_prediction():
    for name in PLAN.marked:
        for question, _ in asked(name):
            assert not re.search(r"931/72|12\.93|1,001", f"{question.text} {question.pictures}")


def test_a_class_sees_more_best_scores_than_worst_and_a_mean_near_the_true_one():
    experiment, seen = PLAN.experiments["scores"], 0
    for seed in range(40):
        counts = experiment.by_outcome(experiment.pretend(30, Random(seed)))
        seen += counts[18] >= counts[3] + 5 and 12.5 < Distribution(counts).mean < 13.3
    assert seen >= 36


def test_a_slow_turn_is_rolled_in_three_goes(desk):
    turn = activity("turn")
    for rolls in ([3], [3, 2], [3, 2, 1]):
        act(turn, "roll")
        assert [len(roll) for roll in turn.work.rolls] == rolls
    assert f"= {sum(map(max, turn.work.rolls))}." in text(turn)
    act(turn, "roll")
    assert len(turn.work.rolls) == 1
    assert comes_back(NAME, "turn")


def test_the_dot_plot_fills_reports_and_is_read(desk):
    dots = activity("dots")
    act(dots, "check", typed="5")
    for _ in range(TURNS + 3):
        act(dots, "play")
    scores = dots.work.scores
    assert len(scores) == TURNS
    assert dots.place.beside("scores").load(Tally).counts == [scores.count(s) for s in range(3, 19)]
    act(dots, "help")
    act(dots, "check", typed=max(scores))
    assert "take away your lowest" in text(dots)
    act(dots, "check", typed=max(scores) - min(scores))
    act(dots, "check", typed=median(scores), revision=0)
    assert dots.work.step == 1, "A late click answers nothing."
    act(dots, "check", typed=99)
    act(dots, "help")
    assert f"Your median is {median(scores)}." in text(dots)
    assert comes_back(NAME, "dots")


def test_a_handful_of_turns_never_overfills_the_plot(desk):
    dots = activity("dots")
    for turns_asked, total in [(1, 1), (5, 6), ("x", 7), (5, 12), (5, 17), (5, 22), (5, 25)]:
        assert not dots.is_done()
        act(dots, "play", turns_asked)
        assert len(dots.work.scores) == total


def test_many_turns_show_the_exact_chances_only_after_a_prediction(desk):
    many = activity("many")
    for size in (100, 7, "x", 1000):
        act(many, "run", size)
    assert "1,100 turns." in text(many)
    assert "2.1%)" not in text(many)
    act(Lesson(NAME).predict("ends"), "pick", "Less likely")
    assert "2.1%)" in text(many)
    assert comes_back(NAME, "many")
    with pytest.raises(ValueError, match="Start again"):
        Many(counts=[MOST_TRIALS]).run(PLAN.experiments["scores"], 100)


def test_the_paths_build_the_whole_distribution(desk):
    lab = activity("paths")

    def count(path, typed):
        for roll, face in enumerate(path):
            act(lab, "pick", f"{roll}:{face}")
        act(lab, "check", typed=typed)
        return text(lab)

    act(lab, "pour")
    act(lab, "pick", "7:9")
    assert "Pick dice that score 3" in count((1, 2, 3), 3)
    assert "Multiply, do not add" in count((1, 1, 1), 3)
    assert lab.work.piles() == {}
    for total in paths.WANTED:
        for path in (path for path in every_path() if sum(path) == total):
            said = count(path, every_path()[path])
            if path == (1, 1, 2):
                assert "that path already" in count(path, 1)
        assert f"So {total} comes in {every_score()[total]:,} of" in said
    for _ in range(8):
        act(lab, "pour")
    assert lab.work.piles() == every_score()
    assert comes_back(NAME, "paths")


def test_each_seesaw_balances_only_at_its_mean(desk):
    lab = activity("seesaw")
    act(lab, "next")
    assert "At 2.00 it tips to the right" in text(lab)
    assert lab.work.pulls() == (Fraction(1, 6), Fraction(10, 6))
    for level, point in enumerate((350, 447, 496, 1293)):
        assert lab.work.level == level
        for nudge in nudges_across(point - lab.work.hundredths):
            assert not lab.work.is_balanced
            assert not lab.is_done()
            act(lab, "nudge", nudge)
        act(lab, "nudge", "+1")
        assert f"It balances at {'about ' * bool(level)}{point / 100:.2f}" in text(lab)
        act(lab, "next")
    assert "3.50 + 4.47 + 4.96" in text(lab)
    assert comes_back(NAME, "seesaw")


def test_every_goal_can_be_met_and_none_is_met_at_the_start(desk):
    lab = activity("rules")
    for odd in ("dice:99", "Colour:red", ""):
        act(lab, "turn", odd)
    assert "dk-chart" not in lab.html
    assert "12.93" not in lab.html
    act(lab, "turn", "dice:3")
    assert lab.work.met == []
    for number, rules in enumerate(GOAL_RULES):
        for dial, value in zip(rule_changer.DIALS, rules.split(), strict=True):
            act(lab, "turn", f"{dial}:{value}")
        assert number in lab.work.met
    assert comes_back(NAME, "rules")


def test_keeping_the_lowest_is_a_mirror_image():
    lowest = boston.score_distribution(boston.Rules(keep="lowest"))
    assert {21 - score: ways for score, ways in lowest.ways.items()} == every_score()


def test_the_path_counter_has_a_box_only_while_there_is_a_path_to_count(desk):
    lab = activity("paths")
    assert "<input" not in lab.html
    for roll in range(3):
        act(lab, "pick", f"{roll}:1")
    assert "<input" in lab.html
    act(lab, "check", typed="1")
    act(lab, "pick", "2:2")
    assert "<input" in lab.html
    act(lab, "check", typed="1")
    assert "<input" not in lab.html


def test_a_level_plank_has_equal_pulls():
    for level, load in enumerate(seesaw.loads()):
        left, right = seesaw.Seesaw(level=level, hundredths=round(100 * load.mean)).pulls()
        assert left == right


def give(card, number):
    hands.write(field(card, "typed"), str(number))
    use(card.locator("[data-sends-typed]"))


def take_a_turn(page):
    for _ in range(turns.DICE):
        use(button(activity_card(page, "turn"), "roll"))


def plot_the_dots(page):
    dots = activity_card(page, "dots")
    for _ in range(4):
        use(button(dots, "play", 5))
    check_fit(page, "playing")
    use(button(dots, "play", 5))
    piles = re.findall(r"(\d+): (\d+)", dots.locator(".dk-sc-dots").get_attribute("aria-label"))
    scores = [int(score) for score, count in piles for _ in range(int(count))]
    expect(dots.locator(".dk-sc-dots i")).to_have_count(len(scores))
    give(dots, max(scores) - min(scores))
    give(dots, 99)
    check_fit(page, "stuck")
    give(dots, median(scores))


def count_the_paths(page):
    lab, picked = activity_card(page, "paths"), paths.Paths().picked
    for path in (path for total in paths.WANTED for path in every_path() if sum(path) == total):
        for roll in (roll for roll in range(3) if path[roll] != picked[roll]):
            use(button(lab, "pick", f"{roll}:{path[roll]}"))
        if (picked := path) == (6, 6, 5):
            give(lab, 103)
            check_fit(page, "after a slip")
        give(lab, every_path()[path])
    for _ in turns.FACES:
        use(button(lab, "pour"))


def nudges_across(gap):
    while gap:
        yield (nudge := min(seesaw.NUDGES, key=lambda name: abs(seesaw.NUDGES[name] - gap)))
        gap -= seesaw.NUDGES[nudge]


def balance_the_seesaws(page):
    lab = activity_card(page, "seesaw")
    for gap in (350 - 200, 447 - 350, 496 - 350, 1293 - 1050):
        for nudge in nudges_across(gap):
            use(button(lab, "nudge", nudge))
        if button(lab, "next").count():
            if "highest of three" in lab.inner_text():
                check_fit(page, "balanced")
            use(button(lab, "next"))


def change_a_rule(page):
    lab = activity_card(page, "rules")
    use(button(lab, "turn", "keep:lowest"))
    expect(lab).to_contain_text("Goal 1 met!")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "turn": take_a_turn,
        "dots": plot_the_dots,
        "many": lambda page: use(button(page, "run", 10_000)),
        "paths": count_the_paths,
        "seesaw": balance_the_seesaws,
        "rules": change_a_rule,
    }
    play_through(hand.page, host, NAME, activities)
