"""Race to 100: the frog's jumps, the trades, the race itself and the replay."""

import re
from itertools import count, pairwise
from random import Random

import numpy as np
import pytest
from playwright.sync_api import expect

from dicekit import boston
from dicekit.course.race_to_100 import PLAN, jumps, quick_races, replay, tens, trading
from dicekit.course.race_to_100.hopping import REACH
from dicekit.course.race_to_100.race import LEVEL, Race
from dicekit.teaching.number_words.english import UNITS
from dicekit.teaching.questions import drawn
from tests.support.controls import button
from tests.support.guides import assert_guide_says
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, comes_back
from tests.support.panels import act, text, throw_away
from tests.support.steps import check_fit

NAME = "14-race-to-100"
activity = activities_of(NAME)
DICE = boston.Rules().dice_count


def numbers(words):
    return [int(number) for number in re.findall(r"\d+", words)]


def new_match(players, seed=None):
    return boston.Match(players, target=100, win_by="total", seed=seed)


def played(players, seed):
    match = new_match(players, seed)
    while match.prompt:
        match.roll()
    return match


def with_real_dice(race):
    """The engine's match, given the dice that were kept in a quick race."""
    match = new_match([*race.kept[0]])
    match.roll(6)
    match.roll(1)
    for kept in (dice for one in race.kept for dice in one.values()):
        for place, face in enumerate(kept):
            match.roll(*[face] * (DICE - place))
    return match


@pytest.fixture(scope="module")
def many():
    """The rounds that each of many races took, and whether its loser won more of them."""
    scores = np.asarray(boston.simulate_scores(2 * 12 * 40_000, seed=1)).reshape(-1, 12, 2)
    totals = scores.cumsum(axis=1)
    last = (totals.max(axis=2) >= 100).argmax(axis=1)
    rounds_ahead = np.sign(scores[..., 0] - scores[..., 1]).cumsum(axis=1)[range(len(last)), last]
    ahead = (totals[..., 0] - totals[..., 1])[range(len(last)), last]
    # Either player is as likely to win a play-off.
    return last + 1, (ahead * rounds_ahead < 0) + ((ahead == 0) & (rounds_ahead != 0)) / 2


def test_the_numbers_in_the_prose():
    facts = [f"Roll {UNITS[DICE]} dice", "for a ten", f"{UNITS[tens.TEN]} ones"]
    assert_prose_says(NAME, *facts, f"to {tens.TARGET}")


def test_the_numbers_in_the_guide(many):
    rounds, upsets = many
    slips = tens.adding_slips(47, 15) + tens.gap_slips(47, 62)
    wrong = {slip.name: slip.value for slip in reversed(slips)}
    assert_guide_says(
        NAME,
        *(f"47 + 15 = {wrong[name]}" for name in ("lost-a-ten", "did-not-trade")),
        f"47 + 15 = {wrong['counted-the-start']}",
        f"62 is {wrong['swapped-the-ones']} ahead of 47",
        f"about {round(rounds.mean())} rounds",
        f"about 1 race in {round(1 / upsets.mean())}",
        *(f"{words} {tens.TARGET}" for words in ("numbers to", "more than")),
        *("a ten", "next ten", "traded ten", "base-ten", "a hundred"),
        f"make {tens.TEN}",
        f"{DICE} dice",
    )


def test_the_look_back_agrees_with_another_simulation(many):
    chance, races = many[1].mean(), quick_races.RACES
    wobble = (races * chance * (1 - chance)) ** 0.5
    assert numbers(quick_races.how_often())[-1] == pytest.approx(races * chance, abs=2 * wobble)


def test_quick_jumps_are_short_and_pass_no_ten_but_by_a_jump_of_ten():
    assert max(boston.score_distribution().ways) <= REACH
    for start in range(40, 50):
        for end in range(start + 1, start + 40):
            path = [start, *tens.landings(start, end)]
            assert path[-1] == end
            for one, other in pairwise(path):
                passed = [n for n in range(one + 1, other) if n % 10 == 0]
                assert other - one == 10 or (0 < other - one < 10 and not passed)


def test_adding_the_totals_is_told_as_that_even_where_swapped_ones_give_the_same():
    assert [slip.name for slip in tens.gap_slips(6, 10) if slip.value == 16] == ["added-the-totals"]


def test_every_child_is_coached_across_a_ten():
    for seed in range(100):
        work, jobs = jumps.Jumps(seed=seed), []
        while (job := work.job) != "own way":
            jobs.append(job)
            assert sum(work.dice) == work.score
            due = {"ten": work.at + 10, "next ten": work.at - work.at % 10 + 10}
            assert work.next_turn() or work.hop(str(due.get(job, work.start + work.score)))
        assert "/".join(jobs) == "next ten/rest/next/ten/rest/next/ten/next ten/rest/next"
        assert work.start % 10 + work.score % 10 > 10 > (work.start + work.score) // 10


def test_the_frog_waits_for_the_child(desk):
    panel = activity("jumps")
    work = panel.work
    start, score, ten = work.start, work.score, tens.next_ten(work.start)
    for name, value in [("next", ""), ("stop", ""), ("hop", "x"), ("hop", 999), ("hop", ten + 1)]:
        act(panel, name, value)
    assert (work.stops, work.turn) == ([], 0)
    assert "that ends in 0" in text(panel)
    act(panel, "hop", ten)
    act(panel, "hop", ten + score)
    assert f"That is all {score} again. You have jumped {ten - start} of it." in text(panel)
    assert comes_back(NAME, "jumps")


def test_a_free_jump_can_be_taken_back_and_is_checked_only_at_the_stop(desk):
    panel = activity("jumps")
    panel.work.turn = jumps.TURNS - 1
    start, score = panel.work.start, panel.work.score
    act(panel, "stop")
    assert "Tap a number to jump" in text(panel)
    act(panel, "hop", start + 11)
    assert "Too far" in text(panel)
    for pad in (start + 10, start + 20, start + 20):
        act(panel, "hop", pad)
    act(panel, "stop")
    assert f"You jumped 10 + 10 = 20. The score is {score}." in text(panel)
    act(panel, "hop", start + score)
    assert not panel.is_done()
    act(panel, "stop")
    assert panel.work.stops == [start + 10, start + score]
    act(panel, "next")
    assert panel.is_done()


@pytest.mark.parametrize("in_ones", [False, True])
def test_no_trade_changes_the_total_and_the_last_makes_a_hundred(in_ones):
    for seed in range(40):
        work, trades = trading.Trading(seed=seed), []
        for _ in range(trading.TURNS):
            total = work.start + sum(work.dice)
            for block in ["one"] * work.score if in_ones else ["ten"] + ["one"] * (work.score - 10):
                work.take(block)
            assert work.check_taken()
            while work.job == "trade":
                assert sum(work.frames) == work.ones
                assert work.no_trade() or work.trade_ones("0") or work.trade_tens()
            assert (work.hundreds, work.tens, work.ones) == tuple(map(int, f"{total:03}"))
            assert not work.say_total(str(total - 10))
            assert work.say_total(str(total))
            trades.append((work.trades - in_ones, work.hundreds))
            work.next_turn()
        assert trades == [(1, 0), (0, 0), (1, 1)]
        assert work.is_finished


def test_the_blocks_wait_for_the_child(desk):
    panel = activity("trading")
    for name in ("trade_ones", "trade_tens", "no_trade", "check", "next"):
        act(panel, name, 0, typed=str(panel.work.totals[1]))
    for _ in range(3):
        act(panel, "take", "ten")
    act(panel, "taken")
    assert "You took 20." in text(panel)
    act(panel, "put_back")
    for block in ["ten"] + ["one"] * (panel.work.score - 10):
        act(panel, "take", block)
    act(panel, "taken")
    for name, reply in [("no_trade", "is full"), ("trade_ones", "ten ones to"), ("trade_tens", "")]:
        act(panel, name, 1)
        assert (panel.work.job, panel.work.mood, panel.work.trades) == ("trade", "no", 0)
        assert reply in panel.work.said
    assert comes_back(NAME, "trading")


def race_until(panel, job):
    """Do what is right, from the totals that the lanes show."""
    work = panel.work
    for _ in range(100):
        if work.job in (job, "over"):
            return
        totals = {name: sum(scores) for name, scores in work.lanes.items()}
        low, high = sorted(totals.values())
        if work.job == "jump":
            at = totals[work.jumper]
            for die in work.last_turn.kept:
                act(panel, "hop", at := at + die)
            act(panel, "stop")
        elif work.job == "lead":
            act(panel, "lead", LEVEL if low == high else max(totals, key=totals.get))
        else:
            act(panel, "check" if work.job == "gap" else "roll", typed=str(high - low))
        assert work.mood != "no"
    pytest.fail(f"The race never came to {job}.")


def first_seed(is_wanted):
    return next(seed for seed in count() if is_wanted(played(["Red", "Blue"], seed)))


def test_a_race_is_the_engines_and_waits_for_the_child(desk):
    panel = activity("race")
    act(panel, "begin", "nobody")
    act(panel, "begin", "me-and-robot")
    race_until(panel, "jump")
    turns = panel.work.turns
    for name in ("roll", "stop", "lead", "check", "leave"):
        act(panel, name, "Red", typed="1")
    assert (panel.work.job, panel.work.turns, panel.work.lanes["Red"]) == ("jump", turns, [])
    race_until(panel, "gap")
    act(panel, "check", typed=str(sum(panel.work.match.totals.values())))
    assert "both totals added" in text(panel)
    assert comes_back(NAME, "race")
    panel = activity("race")
    race_until(panel, "over")
    real = played(["Red", "Robot"], panel.work.match_seed)
    assert {name: sum(lane) for name, lane in panel.work.lanes.items()} == real.totals
    assert f"{real.winner} wins the race!" in text(panel)
    assert panel.is_done()


def test_level_totals_lead_to_a_play_off_that_moves_no_frog(desk):
    seed, panel = first_seed(lambda match: match.rounds[-1].play_off), activity("race")
    panel.work = Race(company="2-players", match_seed=seed)
    race_until(panel, "over")
    assert len({sum(lane) for lane in panel.work.lanes.values()}) == 1
    assert "in the play-off" in text(panel)
    assert f"{played(['Red', 'Blue'], seed).winner} wins the race!" in text(panel)


@pytest.mark.parametrize(("over", "said"), [(1, "Only one has a hundred"), (2, "the tens first")])
def test_the_tens_are_compared_first_only_where_the_hundreds_agree(over, said):
    seed = first_seed(lambda match: sum(n >= 100 for n in match.totals.values()) == over)
    rounds = [one for one in played(["Red", "Blue"], seed).rounds if not one.play_off]
    work = Race(company="2-players", match_seed=seed, turns=2 * len(rounds), jobs_done=1)
    assert not work.name_leader("Blue" if work.leader == "Red" else "Red")
    assert said in work.said


def test_a_gap_too_wide_for_the_pond_gets_a_longer_line(desk):
    seed = first_seed(lambda match: np.ptp([*match.totals.values()]) > REACH)
    real, panel = played(["Red", "Blue"], seed), activity("race")
    panel.work = Race(company="2-players", match_seed=seed, turns=2 * len(real.rounds), jobs_done=2)
    panel.refresh()
    assert panel.work.job == "gap"
    assert all(f"{name} is on {total}." in panel.html for name, total in real.totals.items())
    act(panel, "leave")
    throw_away(panel)
    assert panel.work.job == "set up"


def test_every_replay_is_a_real_race_that_the_winner_of_more_rounds_loses():
    for seed in range(20):
        race = replay.upset_from(seed)
        match = with_real_dice(race)
        winners = [one.winners for one in match.rounds]
        assert (match.winner, match.totals) == (race.winner, race.totals)
        assert winners.count((race.loser,)) > len(winners) / 2


def test_the_replay_is_labelled_and_its_blocks_explain_the_lead(desk):
    panel = activity("replay")
    assert "We picked it out" in text(panel)
    act(panel, "play")
    race = panel.work.race
    for scores in race.rounds:
        for name in sorted(scores, key=scores.get):
            act(panel, "pick", name)
    act(panel, "pick", race.loser)
    assert f"{race.loser} has more stars" in text(panel)
    assert not panel.is_done()
    act(panel, "pick", race.winner)
    ana, ben = map(int, re.findall(r'aria-label="(\d+) blocks?"', panel.html))
    assert ana - ben == race.totals["Ana"] - race.totals["Ben"]
    assert comes_back(NAME, "replay")


def test_quick_races_end_as_the_engines_do():
    luck = Random(1)
    for race in (quick_races.quick_race(luck) for _ in range(30)):
        match = with_real_dice(race)
        assert match.totals == race.totals
        assert match.winner == race.winner or match.prompt.reason == "play-off"


def test_the_answers_and_replies_follow_from_what_is_shown():
    upsets = 0
    for seed in range(100):
        jump, blocks, ahead, wins = (drawn(maker, seed) for maker in PLAN.questions.values())
        start, score = numbers(jump.text)
        assert jump.answer == range(start, jump.pictures[0].last + 1)[score] < 100
        assert blocks.answer == len("|" * 10 * blocks.pictures[0].tens) + blocks.pictures[0].ones
        low, high = sorted(ahead.pictures[0].flags.values())
        assert ahead.answer == len(range(low, high))
        by_column = sum(abs(high // n % 10 - low // n % 10) * n for n in (1, 10))
        assert ahead.check(str(by_column)).mistake == "swapped-the-ones"
        for question in (jump, ahead):
            path = numbers(question.solution.split("So")[0].rpartition(" to ")[0])
            assert all(sum(path[n : n + 2]) == path[n + 2] for n in range(0, len(path) - 2, 2))
        loser, winner = sorted(wins.pictures[0].rows, key=lambda row: row[2] + row[3])
        assert wins.answer == winner[0]
        assert max(winner[2], loser[2]) < 100 <= winner[2] + winner[3] > loser[2] + loser[3]
        assert (wins.mistakes[0].name == "went-by-rounds") == (loser[1] > winner[1])
        upsets += loser[1] > winner[1]
    assert 40 < upsets < 85, "Neither more rounds nor fewer may be a rule that works."


def jump_along(page):
    """Only what the page shows is used."""
    card = page.locator(".rh-jumps")
    while (job := card.get_attribute("data-job")) != "over":
        start, score, *_ = numbers(card.locator(".rh-sum").inner_text())
        at = int(card.locator(".rh-trodden").last.inner_text())
        if job == "next":
            use(button(card, "next"))
        elif job == "own way":
            for pad in (start + 10, start + score):
                use(button(card, "stop"))
                use(button(card, "hop", pad))
            use(button(card, "stop"))
        else:
            due = {"ten": at + 10, "next ten": at // 10 * 10 + 10, "rest": start + score}
            use(button(card, "hop", due[job]))


def trade_the_blocks(page):
    card, unseen = page.locator(".rh-trading"), {"trade", "total"}
    for turn in range(trading.TURNS):
        if turn:
            use(button(card, "next"))
        start, score = numbers(card.locator(".rh-sum").inner_text())
        for block in ["ten"] + ["one"] * (score - 10):
            use(button(card, "take", block))
        use(button(card, "taken"))
        for name in (["trade_ones"], ["no_trade"], ["trade_ones", "trade_tens"])[turn] + [""]:
            if (job := card.get_attribute("data-job")) in unseen:
                unseen.remove(job)
                check_fit(page, f"to {job}")
            use(button(card, name).first) if name else key_in(card, start + score)
    expect(card.locator(".rh-flat")).to_be_visible()


def run_the_race(page):
    card, seen = page.locator(".rh-race"), []
    use(button(card, "begin", "me-and-robot"))
    while (job := card.get_attribute("data-job")) != "over":
        seen.append(job)
        if job != "roll" and seen.count(job) == 4:
            check_fit(page, f"to {job}")
        red, robot = map(int, card.locator(".rh-lane p b").all_inner_texts())
        if job == "jump":
            (score,) = numbers(card.locator(".dk-task").inner_text())
            for pad in tens.landings(red, red + score):
                use(button(card, "hop", pad))
            use(button(card, "stop"))
        elif job == "lead":
            use(button(card, "lead", LEVEL if red == robot else "Red" if red > robot else "Robot"))
        elif job == "gap":
            key_in(card, abs(red - robot))
        else:
            use(button(card, "roll"))
    expect(card).to_contain_text("wins the race!")


def watch_the_replay(page):
    card = page.locator(".rh-replay")
    use(button(card, "play"))
    while card.get_attribute("data-job") != "over":
        if card.locator(".rh-stars i").count() == 5:
            check_fit(page, "in a round")
        ana, ben = (numbers(words)[-1] for words in button(card, "pick").all_inner_texts())
        use(button(card, "pick", "Ana" if ana > ben else "Ben"))
    expect(card).to_contain_text("wins with fewer stars!")


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "jumps": jump_along,
        "trading": trade_the_blocks,
        "race": run_the_race,
        "replay": watch_the_replay,
    }
    play_through(hand.page, host, NAME, activities)
