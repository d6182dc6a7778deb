"""Is there a strategy? Its numbers against brute force, and its activities."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import mean

import pytest
from playwright.sync_api import expect

from dicekit.chance.spelling import percent_text
from dicekit.course.is_there_a_strategy import PLAN, backwards, chase, table
from dicekit.course.is_there_a_strategy.prices import Decision
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from tests.support.controls import activity_card, button
from tests.support.guides import assert_guide_says
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, cells_of, comes_back
from tests.support.panels import act, text
from tests.support.steps import check_fit

NAME = "18-is-there-a-strategy"
activity = activities_of(NAME)
GOOD_PAIRS = [f"{a}-{b}" for a, b in product((4, 5, 6), repeat=2)]
BACKWARDS = ["3.5", ["3", "4", "5"], GOOD_PAIRS, "8.5", "8.24", "14.24", "13.5"]


def rolls(dice, sides=6):
    return product(range(1, sides + 1), repeat=dice)


def keeps(roll):
    falling = sorted(roll, reverse=True)
    return sorted({kept for n in range(len(roll)) for kept in combinations(falling, n + 1)})


def price(roll, kept, sides=6):
    return sum(kept) + worth(len(roll) - len(kept), sides)


def best(roll, sides=6):
    return max(keeps(roll), key=lambda kept: price(roll, kept, sides))


@cache
def worth(dice, sides=6):
    if not dice:
        return Fraction(0)
    return mean(price(roll, best(roll, sides), sides) for roll in rolls(dice, sides))


@cache
def chance(dice, need, sides=6):
    if not dice:
        return Fraction(need <= 0)
    return mean(best_chance(roll, need, sides) for roll in rolls(dice, sides))


def best_chance(roll, need, sides=6):
    return max(chance(len(roll) - len(kept), need - sum(kept), sides) for kept in keeps(roll))


@cache
def scores(dice, keep):
    found = Counter() if dice else Counter({0: Fraction(1)})
    for kept in map(keep, rolls(dice)) if dice else ():
        for rest, share in scores(dice - len(kept), keep).items():
            found[sum(kept) + rest] += share / 6**dice
    return found


@cache
def against_pat():
    found = Counter()
    for (a, p), (b, q) in product(scores(3, best).items(), scores(3, lambda r: (max(r),)).items()):
        found["Won" if a > b else "Lost" if a < b else "Tied"] += p * q
    return found


def asked(name):
    for seed in range(40):
        question = drawn(PLAN.marked[name], seed)
        yield question, [int(n) for n in re.findall(r"\d+", question.text)]


def test_the_prose_and_the_python():
    assert_prose_says(NAME, "roll three dice", "four dice")
    assert cells_of(NAME)[-1].outputs[0].text == f"{float(worth(4)):.2f}\n"


def test_the_guide():
    won, lost = (round(100 * against_pat()[one]) for one in ("Won", "Lost"))
    assert_guide_says(
        NAME,
        f"play {table.BY_INSTINCT} rounds",
        f"worth {float(worth(1))}, and two are worth {float(worth(2)):.2f}",
        f"more than {2 * worth(1)}?",
        f"From 6-4-1, the 6 alone has a price of {float(6 + worth(2)):.2f}, and the 6 and 4 only "
        f"{float(10 + worth(1))}",
        f"play {table.WITH_THE_COACH} rounds",
        f"wins {won}% of rounds and loses {lost}%",
        f"With 6-5-5 against {sum(best((6, 5, 5)))}",
        f"The 6 alone wins {float(chance(2, 11)):.0%}",
        "From three dice, keep the highest. Keep all three if the second is 5 or more and the "
        "lowest is 4 or more. Otherwise keep the second only if it is 5 or more",
        "keep the lower if it is 4 or more",
        "four dice",
        f"grid of {len([*rolls(2)])} rolls",
    )
    for roll in rolls(3):
        low, second, _ = sorted(roll)
        assert len(best(roll)) == (1 if second < 5 else 3 if low >= 4 else 2)
    assert all((len(best(roll)) == 2) == (min(roll) >= 4) for roll in rolls(2))


def test_what_the_predictions_come_to():
    assert best(backwards.PUZZLE) == (6,)
    said = PLAN.predictions["which-keep"].what_is_so
    assert "mean of 14.24. With the 4 it is 13.5, and with all three it is 11." in said
    assert PLAN.experiments["rounds"].exact() == pytest.approx(against_pat())
    assert round(10 * against_pat()["Lost"]) == 4
    assert "loses 38% of rounds" in PLAN.predictions["how-often"].what_is_so


def test_best_play_loses_for_nine_learners_in_ten_and_a_class_finds_the_share():
    assert 1 - (1 - against_pat()["Lost"]) ** table.WITH_THE_COACH > 0.9
    experiment = PLAN.experiments["rounds"]
    classes = (experiment.by_outcome(experiment.pretend(30, Random(seed))) for seed in range(20))
    assert sum(0.3 < one["Lost"] / sum(one.values()) < 0.5 for one in classes) >= 18


def test_every_keep_of_every_roll_has_its_true_cost():
    for roll in {tuple(sorted(one, reverse=True)) for one in (*rolls(2), *rolls(3))}:
        for kept in keeps(roll):
            assert Decision(roll, kept).cost == price(roll, best(roll)) - price(roll, kept)


def test_the_cost_can_be_found_from_the_rounded_table():
    for question, (_, sides, *_) in asked("cost"):
        roll, table_of_worths = question.pictures[0].faces, question.pictures[1].rows
        gap = price(roll, roll[:1], sides) - price(roll, roll[:2], sides)
        assert question.answer == abs(gap)
        assert f"best to keep the {' and the '.join(map(str, best(roll, sides)))}." in question.text
        one, two = (float(row[1]) for row in table_of_worths)
        assert question.check(f"{abs(two - roll[1] - one):.2f}").right


def test_the_other_answers_by_brute_force():
    for question, (_, sides) in asked("second-roll"):
        plans = (
            mean(Fraction(a if a >= least else b) for a, b in rolls(2, sides))
            for least in range(1, sides + 1)
        )
        assert question.answer == max(plans)
    for question, (_, sides, pat) in asked("beat"):
        first, *roll = question.pictures[0].faces
        assert question.answer == best_chance(roll, pat + 1 - first, sides) > 0
        assert best(roll, sides) == tuple(roll), "The reply says that both have the best mean."
        assert first + sum(roll) <= pat, "And that they cannot win."
    for question, (_, sides) in asked("ticket-1"):
        kept = tuple(map(int, re.findall(r"\d+", question.right_text)))
        assert kept == best(question.pictures[0].faces, sides)
    for question, (_, sides, had, got) in asked("ticket-2"):
        assert (question.answer == "good") == (worth(1, sides) > had) == (got < had)


def keep(panel, faces):
    roll = [*panel.work.rounds[-1].rolls[-1]]
    for face in faces:
        act(panel, "pick", place := roll.index(face))
        roll[place] = 0
    act(panel, "keep")


def play_a_round(panel, choose):
    act(panel, "roll")
    while panel.work.is_choosing:
        keep(panel, choose(panel.work.rounds[-1].rolls[-1]))


def test_plain_boston_lets_only_the_highest_die_through(desk):
    plain = activity("plain")
    act(plain, "count", 0)
    plain.work.rounds = [table.Round([[2, 5, 5]])]
    act(plain, "pick", 1)
    act(plain, "pick", 1)
    act(plain, "keep")
    assert "at least one die" in text(plain)
    for faces, said in [((2,), "keep the highest"), ((5, 5), "just one die")]:
        keep(plain, faces)
        assert said in text(plain)
        assert plain.work.rounds[0].kept == []
    play_a_round(plain, lambda roll: [max(roll)])
    assert [len(roll) for roll in plain.work.rounds[0].rolls] == [3, 2, 1]
    act(plain, "count", 2)
    assert not plain.is_done()
    act(plain, "count", 0)
    assert plain.is_done()
    assert comes_back(NAME, "plain")


def test_instinct_allows_any_keep_and_the_coach_prices_each_later(desk):
    instinct, coach = activity("instinct"), activity("coach")
    for _ in range(table.BY_INSTINCT + 1):
        play_a_round(instinct, lambda roll: [min(roll)])
    rounds = instinct.work.rounds
    assert len(rounds) == table.BY_INSTINCT
    assert all(one.kept == [*map(min, one.rolls)] and len(one.pat) == 3 for one in rounds)
    assert "Work backwards first" in text(coach)
    act(activity("backwards"), "check", typed="3.5")
    seen = [roll for one in rounds for roll in one.rolls[:2]]
    costs = [price(roll, best(roll)) - price(roll, [min(roll)]) for roll in seen]
    assert float(re.search(r"expected total by ([\d.]+\d)", text(coach))[1]) == pytest.approx(
        sum(costs), abs=0.00501
    )
    for place, cost in enumerate(costs):
        act(coach, "review", place)
        said = re.search(r"lowers your mean by ([\d.]*\d)", text(coach))
        assert float(said[1] if said else 0) == pytest.approx(cost, abs=0.00501)
    assert comes_back(NAME, "coach")


def test_the_coach_sends_back_all_but_the_best_keep_and_pools_only_the_first_rounds(desk):
    coach = activity("coach")
    coach.work.rounds = [table.Round([[4, 1, 6]])]
    keep(coach, (6, 4))
    assert "From 6-4-1, that keep lowers your mean by 0.74. Pick again." in text(coach)
    keep(coach, (1,))
    assert "lowers your mean by 5." in text(coach)
    keep(coach, (6,))
    assert "Its price was 6 + 8.24 = 14.24" in text(coach)
    for _ in range(table.WITH_THE_COACH + 2):
        play_a_round(coach, best)
        last = coach.work.rounds[-1]
        assert ("Yet every keep" in text(coach)) == (sum(last.kept) < sum(last.pat))
    leads = [sum(one.kept) - sum(one.pat) for one in coach.work.rounds[: table.WITH_THE_COACH]]
    counts = [sum(n > 0 for n in leads), leads.count(0), sum(n < 0 for n in leads)]
    assert coach.place.beside("rounds").load(Tally).counts == counts
    assert comes_back(NAME, "coach")


def test_a_late_tap_does_not_pick_from_the_next_roll(desk):
    instinct = activity("instinct")
    act(instinct, "roll")
    before = instinct.revision
    keep(instinct, instinct.work.rounds[0].rolls[0][:1])
    act(instinct, "pick", 0, revision=before)
    act(instinct, "pick", 2)
    assert instinct.work.picked == []


def test_working_backwards_tells_each_worth_only_once_it_is_found(desk):
    lab = activity("backwards")
    for step, answer in enumerate(BACKWARDS):
        assert ("3.5" in text(lab)) == (step > backwards.ONE_DIE)
        assert ("8.24" in text(lab)) == (step > backwards.TWO_DICE)
        assert "13.42" not in text(lab)
        if isinstance(answer, str):
            assert answer not in text(lab)
        for id_ in answer if isinstance(answer, list) else ():
            act(lab, "tap", id_)
        act(lab, "check", typed=str(answer))
        assert lab.work.step == step + 1
    assert f"worth {float(worth(3)):.2f}. Pat’s turn is worth only 12.93" in text(lab)
    assert lab.is_done()
    assert comes_back(NAME, "backwards")


@pytest.mark.parametrize(
    ("step", "tapped", "said"),
    [
        (backwards.GOOD_FACES, ["9"], "Tap the picture first"),
        (backwards.GOOD_FACES, ["2", "5"], "Look at the 3. It is less"),
        (backwards.GOOD_FACES, ["4", "5"], "Look at the 4. It is more"),
        (backwards.GOOD_PAIRS, ["6-3"], "Look at 6-3. A 3 is worth less"),
        (backwards.GOOD_PAIRS, GOOD_PAIRS[:-1], "You left out 6-6"),
    ],
)
def test_a_wrong_tap_is_named(step, tapped, said):
    work = backwards.Backwards(step=step)
    for id_ in tapped:
        work.tap(id_)
    work.give("")
    assert (work.step, work.said[: len(said)]) == (step, said)


def test_each_chance_of_beating_pat_by_brute_force():
    for roll, pat in product({tuple(sorted(one)) for one in rolls(3)}, chase.BEATABLE):
        for option in chase.options_for(roll, pat):
            kept = option.decision.kept
            assert option.chance == chance(3 - len(kept), pat + 1 - sum(kept))
        chances = {option.chance for option in chase.options_for(roll, pat)}
        assert len({percent_text(one, 0) for one in chances}) == len(chances), "They look alike."


def test_in_every_case_the_best_price_is_not_the_best_chance(desk):
    lab = activity("chase")
    for roll, pat in chase.CASES:
        chances = [chance(3 - n, pat + 1 - sum(roll[:n])) for n in (1, 2, 3)]
        act(lab, "next")
        assert "%" not in text(lab)
        act(lab, "choose", len(best(roll)))
        assert "That has the best price, but" in text(lab)
        assert not lab.is_done()
        act(lab, "choose", chances.index(max(chances)) + 1)
        assert ("cannot win at all" in text(lab)) == (chances[len(best(roll)) - 1] == 0)
        assert f"The best chance is {float(max(chances)):.0%}." in text(lab)
    assert lab.is_done()
    act(lab, "next")
    for by, end in [(1, 17), (-1, 3)]:
        for _ in range(20):
            act(lab, "move", by)
        assert lab.work.pat == end
    assert "best chance too" in text(lab)
    act(lab, "roll")
    assert comes_back(NAME, "chase")


def dice_on(card):
    labels = button(card, "pick").evaluate_all("all => all.map(one => one.ariaLabel)")
    return [int(label.split()[-1]) for label in labels]


def press_keep(card, faces):
    roll = dice_on(card)
    for face in faces:
        use(button(card, "pick", place := roll.index(face)))
        roll[place] = 0
    use(button(card, "keep"))


def finish_the_turn(card, choose):
    while roll := dice_on(card):
        press_keep(card, choose(roll))


def look_for_a_choice(page):
    card = activity_card(page, "plain")
    use(button(card, "roll"))
    press_keep(card, dice_on(card)[:2])
    expect(card).to_contain_text("The referee says no")
    finish_the_turn(card, lambda roll: [max(roll)])
    use(button(card, "count", 0))


def play_by_instinct(page):
    card = activity_card(page, "instinct")
    for _ in range(table.BY_INSTINCT):
        use(button(card, "roll"))
        finish_the_turn(card, lambda roll: sorted(roll)[-2:])


def work_backwards(page):
    card = activity_card(page, "backwards")
    for step, answer in enumerate(BACKWARDS):
        if isinstance(answer, str):
            key_in(card, answer)
        else:
            for id_ in answer:
                use(button(card, "tap", id_))
            use(button(card, "check"))
        if step in (backwards.GOOD_PAIRS, backwards.ONE_PAIR):
            check_fit(page, f"after step {step}")


def play_the_rematch(page):
    card = activity_card(page, "coach")
    use(button(card, "roll"))
    roll = dice_on(card)
    press_keep(card, next(kept for kept in keeps(roll) if kept != best(roll)))
    check_fit(page, "sent back")
    finish_the_turn(card, best)
    for _ in range(table.WITH_THE_COACH - 1):
        use(button(card, "roll"))
        finish_the_turn(card, best)


def chase_pat(page):
    card = activity_card(page, "chase")
    for case, count in enumerate((1, 3, 2)):
        use(button(card, "choose", count))
        if not case:
            check_fit(page, "solved")
        use(button(card, "next"))
    use(button(card, "move", -1))


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "plain": look_for_a_choice,
        "instinct": play_by_instinct,
        "backwards": work_backwards,
        "coach": play_the_rematch,
        "chase": chase_pat,
    }
    play_through(hand.page, host, NAME, activities)
