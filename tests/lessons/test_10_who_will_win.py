"""Lesson 10: its working against the engine and brute force, and its activities."""

import re
from fractions import Fraction
from itertools import product
from math import comb, prod
from random import Random

import pytest
from playwright.sync_api import expect

from dicekit import boston
from dicekit.boston.rules import USUAL_TARGET
from dicekit.course.who_will_win import PLAN, length, prize, rounds, tie, tree
from dicekit.course.who_will_win.rounds import BLUE, LEAD, RED, TIE
from dicekit.course.who_will_win.story import TurningPoint, story_of
from dicekit.teaching.answers import Tally
from dicekit.teaching.questions import drawn
from dicekit.widgets import BostonGame, Lesson
from tests.support import hands, playing
from tests.support.controls import activity_card, button, computer_tick, field
from tests.support.learner import key_in, open_lesson, play_through, use
from tests.support.lessons import (
    activities_of,
    assert_prose_says,
    cells_of,
    comes_back,
    has_tag,
    ids_in,
)
from tests.support.panels import act, part, text
from tests.support.steps import check_fit, here

NAME = "10-who-will-win"
activity = activities_of(NAME)


def asked(name):
    for seed in range(12):
        question = drawn(PLAN.marked[name], seed)
        yield question, [Fraction(n) for n in re.findall(r"\d+(?:\.\d+)?", question.text)]


def blue_wins(chance, red, blue, target):
    """Fermat's way: play every round that could be needed, even after the match is won."""
    games = product((0, 1), repeat=int(2 * target - red - blue - 1))
    won = (game for game in games if blue + sum(game) >= target)
    return sum(prod(chance if point else 1 - chance for point in game) for game in won)


def test_the_prose():
    assert_prose_says(
        NAME,
        "keeps three dice",
        f"The first to {USUAL_TARGET} wins",
        f"Red leads Blue {rounds.dash(LEAD)}",
        f"Play {PLAN.experiments['winners'].size} endings",
        ", ".join(map(str, length.BETTER.faces)),
        "eight-sided dice",
    )


def test_the_two_pieces_of_python_agree():
    _, first, second = (cell.outputs for cell in cells_of(NAME) if has_tag(cell, "show-code"))
    assert first == second


def test_what_the_predictions_come_to():
    assert "About 11%" in PLAN.predictions["tied"].what_is_so
    assert "77.8%" in PLAN.predictions["lead"].what_is_so
    assert re.findall(r"\d+%", PLAN.predictions["longer"].what_is_so) == ["58%", "68%", "86%"]


def test_bad_news_leaves_red_the_chance_of_a_level_match():
    level = Fraction(boston.match_chances(rounds.after(LEAD, BLUE))[0]).limit_denominator(20)
    assert PLAN.findings["news"].lines()[-1].endswith(f"2/9 ÷ 4/9 = {level}.")


def test_enough_rounds_tell_the_chance_of_a_tie_from_the_nearest_wrong_guess():
    chance, size = rounds.tie_chance(), tie.ENOUGH
    between = (Fraction(1, 9) + Fraction(1, 16)) / 2
    too_few = range(int(between * size) + 1)
    assert sum(comb(size, n) * chance**n * (1 - chance) ** (size - n) for n in too_few) < 0.1


@pytest.mark.parametrize("name", ["square", "tie"])
def test_either_square_opens_the_look_back_at_ties(name, desk):
    act(Lesson(NAME).predict("tied"), "pick", "about-1-round-in-3")
    act(card := Lesson(NAME).look_back("tied"), "reveal")
    assert "About 11%" not in text(card)
    act(activity(name), "scatter")
    act(card, "reveal")
    assert "About 11%" in text(card)


def test_the_computer_plays_the_rest_only_after_some_endings_by_hand(desk):
    lab = activity("endings")
    while len(lab.work.won) < rounds.BY_HAND:
        act(lab, "hurry")
        assert not lab.is_done()
        act(lab, "play")
    by_hand = list(lab.work.won)
    act(lab, "hurry")
    assert lab.is_done()
    assert lab.work.won[: rounds.BY_HAND] == by_hand
    assert sum(lab.place.beside("winners").load(Tally).counts) == rounds.ENDINGS


def test_ninths_are_as_good_as_the_true_chances():
    true = boston.round_chances(exact=True)[0]
    assert rounds.tie_chance() == true.tie
    assert rounds.simple_round()[TIE] == pytest.approx(true.tie, abs=0.0005)
    for case in prize.CASES:
        chance = boston.match_chances(case.points, target=case.target)[0]
        assert case.fair == prize.COINS * case.chance == round(prize.COINS * chance)


def test_answers_by_another_route():
    for question, _ in asked("tie-table"):
        assert question.answer == sum(Fraction(p) ** 2 for p in question.pictures[0].rows[0][1:])
    for question, (_, one, _) in asked("either"):
        assert question.answer == 1 - (1 - one) ** 2
    for question, numbers in asked("climb"):
        assert question.answer == 1 - blue_wins(*numbers)
    for question, (target, sweets, red, blue) in asked("fair-share"):
        assert question.answer == sweets * blue_wins(Fraction(1, 2), red, blue, target)
    for question, (red, blue, _) in asked("next-round"):
        true = boston.match_chances([int(red), int(blue)])[0]
        assert question.check(f"{true:.2f}").right
    for question, _ in asked("given"):
        who, fact = re.search(r"Given that (\w+) (\w+)", question.text).groups()
        seat, rows = rounds.PLAYERS.index(who), [row[1:] for row in question.pictures[0].rows]
        among = rows[seat] if fact == "led" else [row[seat] for row in rows]
        assert question.answer == Fraction(among[seat], sum(among))
    for question, (own, rival) in asked("pick-a-length"):
        assert question.key == question.options[2 if own > rival else 0]


def test_a_class_sees_that_the_lead_is_worth_more_than_two_thirds():
    experiment = PLAN.experiments["winners"]
    shares = [
        experiment.pretend(30, Random(seed))[0] / (30 * experiment.size) for seed in range(20)
    ]
    assert sum(0.725 < share < 0.84 for share in shares) >= 18


def test_a_long_match_is_seen_to_favour_the_better_die():
    seen = 0
    for seed in range(20):
        work = length.Lengths(seed=seed)
        work.play()
        work.change(length.LONG - 1)
        work.play()
        seen += work.wins[length.LONG] - work.wins[1] > 0.15 * length.MATCHES
    assert seen >= 18


@pytest.mark.parametrize("seed", range(30))
def test_an_ending_goes_as_a_real_match_would(seed):
    match = boston.Match(rounds.PLAYERS)
    match.roll(6), match.roll(1)
    for faces in [(6, 1)] * LEAD[0] + [(1, 6)] * LEAD[1]:
        for face, dice in product(faces, (3, 2, 1)):
            match.roll(*[face] * dice)
    work = rounds.Endings(seed=seed)
    while not work.winner:
        work.play()
        for roll in (roll for turn in work.turns for roll in turn):
            match.roll(*roll)
        assert (work.points, work.winner) == (list(match.points.values()), match.winner or "")


def test_endings_are_reported_for_pooling(desk):
    lab = activity("endings")
    for _ in range(60):
        act(lab, "play")
    won = lab.work.won
    assert len(won) == rounds.ENDINGS
    assert lab.place.beside("winners").load(Tally).counts == [won.count(RED), won.count(BLUE)]
    assert comes_back(NAME, "endings")


def test_the_tie_is_worked_out(desk):
    lab = activity("tie")
    for _ in range(4):
        act(lab, "scatter")
    assert lab.work.ties == sum(red == blue for red, blue, *_ in lab.work.dots)
    act(lab, "scatter")
    assert (lab.work.rounds, len(lab.work.dots)) == (5 * tie.HANDFUL, tie.MOST_DOTS)
    act(lab, "check", typed="0.312")
    assert "must shrink" in text(lab)
    for step, typed in enumerate(("0.024", "0.0077", "0.111", "4/9", "5/9"), 1):
        act(lab, "check", typed=typed)
        assert lab.work.step == step
    assert comes_back(NAME, "tie")


def test_the_tree_is_filled_in_and_gives_nothing_away(desk):
    lab = activity("tree")
    for step, given in enumerate(("Red", "4/9", "play-off", "1/2", "16/81", "2/81", "7/9")):
        assert lab.work.step == step
        if step >= 3:
            assert given not in lab.html
        act(lab, "check", given)
    assert "The tree is complete" in text(lab)
    assert "?" not in text(lab).split("Yes.")[0]
    assert comes_back(NAME, "tree")


def test_the_story_follows_the_kept_match(desk):
    table, story = part(activity("match"), BostonGame), activity("story")
    act(story, "check", typed="1")
    assert "Start the match" in text(story)
    match = boston.Match(["<b>Jo", "Blue"], target=2, seed=1)
    moments = [match.chances()]
    while match.prompt:
        if any(isinstance(event, boston.events.Scored) for event in match.roll()):
            moments.append(match.chances())
    assert story_of(match).moments == moments
    match.undo()
    table.open_save(match.to_json())
    assert "Play on to the end" in text(story)
    table.game.roll()
    turns = sorted(
        range(1, len(moments)), key=lambda n: abs(moments[n]["Blue"] - moments[n - 1]["Blue"])
    )
    for typed, mood in (("999", ""), (turns[0], "no"), (turns[-1], "yes")):
        act(story, "check", typed=typed)
        assert story.work.mood == mood
    assert "<b>Jo" not in story.html
    assert comes_back(NAME, "story")
    assert part(activity("match"), BostonGame).game.winner == table.game.winner


def test_a_huge_match_is_played_without_its_story(desk):
    part(activity("match"), BostonGame).open_save(boston.Match(list("ABCDE")).to_json())
    assert "up to 4 players" in text(activity("story"))


def test_only_the_fair_split_is_agreed(desk):
    lab = activity("prize")

    def offer(red):
        while gap := red - lab.work.red:
            act(lab, "move", min(prize.MOVES, key=lambda coins: abs(coins - gap)))
        act(lab, "offer")
        return text(lab)

    act(lab, "next")
    assert "by the points so far" in offer(46)
    for fair in (63, 63, 73):
        assert "Red refuses" in offer(fair - 1)
        assert "Blue refuses" in offer(fair + 1)
        assert "Both shake hands" in offer(fair)
        act(lab, "next")
    assert comes_back(NAME, "prize")


def test_the_shortest_match_that_is_long_enough_is_found(desk):
    lab = activity("length")
    for change in ("−5", "x", "+5", "+5", "+5"):
        act(lab, "change", change)
    act(lab, "play")
    assert "80.3%" not in text(lab)
    assert not lab.is_done()
    act(Lesson(NAME).predict("longer"), "pick", "It stays the same")
    assert "80.3%" in text(lab)
    assert "You have it" not in text(lab)
    act(lab, "change", "−1")
    act(lab, "play")
    assert "first to 16 is the shortest" in text(lab)
    assert comes_back(NAME, "length")


def test_the_turning_point_is_told_with_the_chance_that_moved_most():
    for seed in range(15):
        match = boston.Match(["Ana", "Ben", "Cy", "Dee"], target=2, seed=seed)
        while match.prompt:
            match.roll()
        story, point = story_of(match), TurningPoint()
        point.guess(story, str(story.swings.index(max(story.swings)) + 1))
        moves = re.findall(r"from [<>]?(\S+)% to [<>]?(\S+)%", point.said)
        told = max(abs(float(now) - float(before)) for before, now in moves)
        assert told == pytest.approx(100 * max(story.swings), abs=0.3), point.said


def test_a_reply_is_not_about_a_match_that_was_undone_and_ended_another_way():
    def story(face):
        match = boston.Match(["Ana", "Ben"], target=1, seed=1)
        while match.prompt:
            match.roll(*[face if match.prompt.player == "Ana" else 3] * len(match.prompt.dice))
        return story_of(match)

    point = TurningPoint()
    point.guess(story(6), "1")
    assert point.about == story(6).key != story(5).key


def play_a_round(page):
    use(button(page, "play"))


def drop_rounds(page):
    for _ in range(tie.ENOUGH // tie.HANDFUL):
        use(button(page, "scatter"))


def play_endings(page):
    while not button(page, "hurry").count():
        use(button(page, "play"))
    check_fit(page, "by hand")
    use(button(page, "hurry"))


def work_out(page, name, work, stuck_at):
    """Each step is answered. One has a wrong try first, which fills the card."""
    card = activity_card(page, name)
    for number, question in enumerate(work.questions()):
        if number == stuck_at:
            key_in(card, "0.9")
            check_fit(page, "stuck")
        if question.kind == "Choice":
            use(button(card, "check", *ids_in(question, question.right_text)))
        else:
            key_in(card, question.right_text)


def share_the_prize(page):
    use(button(page, "offer"))
    check_fit(page, "refused")
    for coins in (10, 10, 1, 1, 1):
        use(button(page, "move", coins))
    use(button(page, "offer"))
    expect(activity_card(page, "prize")).to_contain_text("Both shake hands")


def try_lengths(page):
    for control in (["play"], *[["change", "+5"]] * 3, ["play"]):
        use(button(page, *control))
    expect(page.locator(".dk-ww-won")).to_have_count(2)


def play_a_match(page):
    table = here(page, ".dk-table")
    hands.press(computer_tick(page, 2))  # it would take its time
    hands.write(field(table, "target"), "1")
    hands.press(button(table, "start"))
    table.locator(".dk-roll").wait_for()
    check_fit(page, "playing")
    playing.play_to_the_end(table)


def find_the_turning_point(page):
    card = activity_card(page, "story")
    for turn in range(1, card.locator("tbody tr").count()):
        key_in(card, turn)
        if card.locator(".dk-yes").count():
            return


ACTIVITIES = {
    "round": play_a_round,
    "square": drop_rounds,
    "endings": play_endings,
    "tree": lambda page: work_out(page, "tree", tree.MatchTree(), stuck_at=6),
    "prize": share_the_prize,
    "length": try_lengths,
    "tie": lambda page: work_out(page, "tie", tie.TieSquare(), stuck_at=2),
    "many": lambda page: use(button(page, "run", 100)),
    "match": play_a_match,
    "story": find_the_turning_point,
}


def test_a_learner_plays_it_through(hand, host):
    play_through(hand.page, host, NAME, ACTIVITIES)


def test_a_phone_gets_the_tree_in_a_table_too(new_page, play_server):
    page = new_page(viewport={"width": 360, "height": 740})
    open_lesson(page, play_server, NAME, learner="On a phone")
    tree = activity_card(page, "tree")
    use(tree.locator("[value=Red]"))
    row = tree.get_by_role("row").filter(has_text="Red wins").first
    expect(row).to_be_visible()
    assert row.evaluate("row => parseFloat(getComputedStyle(row).fontSize)") >= 14
    page.set_viewport_size({"width": 1280, "height": 900})
    expect(tree.get_by_role("table")).to_have_count(0)


def test_the_path_that_is_asked_about_is_marked_in_no_players_colour(page, play_server):
    open_lesson(page, play_server, NAME, learner="At the tree")
    tree = activity_card(page, "tree")
    use(tree.locator("[value=Red]"))
    ink = tree.locator(".dk-ww-tree text").first.evaluate("node => getComputedStyle(node).fill")
    expect(tree.locator("path.dk-ww-asked")).to_have_css("stroke", ink)
