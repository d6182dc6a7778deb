"""Lesson 6: the tally, the chart built by hand, and the champion who does not last."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit.boston import Rules
from dicekit.course.tournament import PLAN, cup, questions, rounds
from dicekit.curriculum.pooling import CLASS_SIZE
from dicekit.plots.frame import whole_ticks
from dicekit.teaching.answers import Tally
from dicekit.teaching.number_words.english import UNITS
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support.controls import button
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "06-tournament"
activity = activities_of(NAME)


def right_mark(own, robots, counts):
    row = "won" if own > robots else "tied" if own == robots else "lost"
    counts[row] += 1
    return f"{row} {'down' if counts[row] % 5 else 'across'}"


def keep_the_tally():
    panel, counts = activity("tally"), Counter()
    for _ in range(rounds.ROUNDS):
        act(panel, "roll")
        act(panel, "mark", right_mark(*map(sum, panel.work.dice), counts))
    act(panel, "check", typed=str(counts["won"]))
    return counts


def nudges(name, wins):
    return [f"{name} +5"] * (wins // 5) + [f"{name} +1"] * (wins % 5)


def test_the_numbers_in_the_prose():
    assert_prose_says(
        NAME,
        f"plays {PLAN.experiments['rounds'].size} rounds",
        f"Draw {UNITS[rounds.BUNDLE - 1]} marks",
        f"bundle of {UNITS[rounds.BUNDLE]}",
    )
    assert f"Roll {UNITS[Rules().dice_count]} dice" in PLAN.terms["round"]


def test_the_exact_chances_by_brute_force():
    throws = [Counter(map(max, product(range(1, 7), repeat=dice))) for dice in (3, 2, 1)]
    ways = Counter()
    for a, b, c in product(range(1, 7), repeat=3):
        ways[a + b + c] += throws[0][a] * throws[1][b] * throws[2][c]
    tie = Fraction(sum(n * n for n in ways.values()), ways.total() ** 2)
    assert rounds.chances() == {"Won": (1 - tie) / 2, "Tied": tie, "Lost": (1 - tie) / 2}
    assert f"each tie, there are about {round((1 - tie) / 2 / tie)} wins" in rounds.long_run()


def test_a_mark_needs_the_right_row_and_stroke():
    work = rounds.OwnRounds(
        counts={"won": 4, "tied": 0, "lost": 0}, dice=[[6, 5, 4], [6, 1, 1]], rolled=5
    )
    for row, stroke, reply in [("lost", "down", "another row"), ("won", "down", "goes across")]:
        assert not work.mark(row, stroke)
        assert reply in work.said
    assert not work.roll()
    assert work.mark("won", "across")
    assert not work.mark("won", "down")
    work.rolled += 1
    assert not work.mark("won", "across")
    assert work.counts["won"] == 5


def test_the_class_gets_the_learners_own_rounds_and_no_more(desk):
    counts = keep_the_tally()
    restart_kernel()
    panel = activity("tally")
    act(panel, "roll")
    act(panel, "mark", "won down")
    assert PLAN.experiments["rounds"].outcomes == ("Won", "Tied", "Lost")
    reported = panel.place.beside("rounds").load(Tally).counts
    assert reported == [counts["won"], counts["tied"], counts["lost"]]
    assert f"You won {counts['won']} of your {sum(reported)} rounds" in text(panel)


def test_the_chart_is_built_and_read_and_the_cup_defended(desk):
    chart, again = activity("cup"), activity("rematches")
    act(chart, "gather")
    act(again, "play")
    assert (chart.work.wins, again.work.shelf) == ({}, [])
    counts = keep_the_tally()
    act(chart, "gather")
    wins = chart.work.wins
    assert wins["You"] == counts["won"]
    for value in ("You −1", "Zed +1", "You +9", "Ana +1", ""):
        act(chart, "nudge", value)
    assert not any(chart.work.bars.values())
    for name in wins:
        for value in nudges(name, wins[name] + 1):
            act(chart, "nudge", value)
        act(chart, "check_bar")
        assert f"The bar for {cup.spoken(name)} is too tall" in text(chart)
        act(chart, "nudge", f"{name} −1")
        act(chart, "check_bar")
    assert not chart.is_done()
    act(chart, "crown", max(wins, key=wins.get))
    assert wins[chart.work.champion] == max(wins.values())
    act(chart, "check", typed=str(max(wins.values()) - min(wins.values())))
    assert chart.work.job == "over"
    act(again, "play")
    assert "First make your guess" in text(again)
    act(Lesson(NAME).predict("champion-again"), "pick", "Never again")
    for _ in range(cup.REMATCHES + 1):
        act(again, "play")
    assert len(again.work.shelf) == cup.REMATCHES
    assert not again.is_done()
    act(again, "play_many")
    assert f"Cups won in {cup.MANY} tournaments" in text(again)
    before = text(chart), text(again)
    restart_kernel()
    assert (text(activity("cup")), text(activity("rematches"))) == before


def test_a_chart_that_was_begun_in_any_order_is_checked_bar_by_bar():
    wins = dict.fromkeys(cup.PLAYERS, 9)
    work = cup.Cup(wins=wins, bars=wins | {"Ben": 4})
    while work.check_bar():
        pass
    assert work.said == "The bar for Ben is too short. Count that tally again."


def test_a_tie_for_the_cup_is_played_off_fairly():
    luck, wins = Random(1), {"Ana": 12, "Ben": 12, "Cy": 11}
    cups = Counter(cup.champion_of(wins, luck) for _ in range(400))
    assert set(cups) == {"Ana", "Ben"}
    assert 160 < cups["Ana"] < 240
    assert cup.crowning(wins, "Ben").startswith("Ana and Ben tie on 12 wins")


def test_the_champion_loses_most_rematches_nine_times_in_ten():
    shows = 0
    for seed in range(60):
        work = cup.Rematches(seed=seed)
        first = cup.champion_of(cup.wins_of_all(luck := work.next_luck()), luck)
        for _ in range(cup.REMATCHES):
            work.play_one(first)
        shows += work.shelf.count(first) < cup.REMATCHES / 2
    assert shows >= 54


def test_the_cups_are_set_beside_an_equal_share():
    work = cup.Rematches(seed=1)
    for _ in range(cup.REMATCHES):
        work.play_one("Ana")
    for share in (17, 33):
        work.play_many("Ana")
        assert f"An equal share is about {share}." in work.said


def test_a_class_sees_close_wins_and_losses_and_few_ties_nine_times_in_ten():
    classes = [rounds.EXPERIMENT.pretend(CLASS_SIZE, Random(seed)) for seed in range(30)]
    shows = [2 * tied < min(a, b) > 0.8 * max(a, b) for a, tied, b in classes]
    assert sum(shows) >= 27


def test_the_lines_of_a_questions_chart_go_up_in_twos():
    for tallest in range(questions.FEWEST_FOR_SCALE, rounds.ROUNDS + 1):
        assert [*whole_ticks(tallest, 10)][:2] == [0, questions.SCALE]


@pytest.mark.parametrize("seed", range(15))
def test_the_answers_follow_from_what_is_shown(seed):
    *numbers, choice = (drawn(maker, seed) for maker in PLAN.questions.values())
    for question, signs in zip(numbers, [[1], [1], [1, -1], [1, 1, -1]], strict=True):
        wins = question.pictures[0].counts
        named = re.findall("|".join(wins), question.text)
        assert question.answer == sum(wins[n] * sign for n, sign in zip(named, signs, strict=True))
    assert "same chance" in choice.key


def test_a_small_class_is_not_told_that_two_bars_are_close():
    assert "Which two bars are closest?" in rounds.reading({"Won": 13, "Tied": 0, "Lost": 7})


def test_bars_that_are_all_level_have_no_tall_one_and_no_short_one():
    work = cup.Cup(wins=dict.fromkeys(cup.PLAYERS, 9), champion="Ana", steps_done=2)
    for typed in ("9", "18", "3"):
        assert not work.compare(typed)
        assert work.said == "Read both bars. Is one taller than the other?"
    assert work.compare("0")


def tally_the_rounds(page):
    card, counts = page.locator(".tn-tally"), Counter()
    for number in range(1, rounds.ROUNDS + 1):
        use(button(card, "roll"))
        own, robots = map(int, re.findall(r"\d+", card.locator(".dk-task").inner_text()))
        if number == rounds.ROUNDS:
            check_fit(page, "to mark")
        use(button(card, "mark", right_mark(own, robots, counts)))
    check_fit(page, "to count")
    key_in(card, counts["won"])


def build_the_chart(page):
    card, wins = page.locator(".tn-cup"), {}
    use(button(card, "gather"))
    for name in cup.PLAYERS:
        fives, ones = re.findall(r"\d+", card.locator(".dk-tally").get_attribute("aria-label"))
        wins[name] = 5 * int(fives) + int(ones)
        if name == cup.PLAYERS[-1]:
            use(button(card, "check_bar"))
            check_fit(page, "after a slip")
        for value in nudges(name, wins[name]):
            use(button(card, "nudge", value))
        use(button(card, "check_bar"))
    use(button(card, "crown", max(wins, key=wins.get)))
    check_fit(page, "to compare")
    key_in(card, max(wins.values()) - min(wins.values()))
    expect(card).to_contain_text("What a champion!")


def defend_the_cup(page):
    card = page.locator(".tn-rematches")
    for _ in range(cup.REMATCHES):
        use(button(card, "play"))
    check_fit(page, "with a full shelf")
    use(button(card, "play_many"))
    expect(card.locator(".dk-chart")).to_be_visible()


def test_a_learner_plays_it_through(hand, host):
    activities = {"tally": tally_the_rounds, "cup": build_the_chart, "rematches": defend_the_cup}
    play_through(hand.page, host, NAME, activities)
