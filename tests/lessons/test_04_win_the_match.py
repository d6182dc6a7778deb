"""Lesson 4: the match played by hand, the referee, the replay and the wall of matches."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from dicekit.boston import Match, Rules, events, simulate_matches
from dicekit.course.win_the_match import PLAN, many, referee, replay
from dicekit.course.win_the_match.hand_match import PLAY_OFF, HandMatch
from dicekit.course.win_the_match.scenes import played
from dicekit.teaching.number_words.english import UNITS
from dicekit.teaching.questions import drawn
from tests.support.controls import button
from tests.support.learner import key_in, play_through, use
from tests.support.lessons import activities_of, assert_prose_says, restart_kernel
from tests.support.panels import act, text, throw_away
from tests.support.steps import check_fit

NAME = "04-win-the-match"
activity = activities_of(NAME)
SEEDS = range(25)


def top(scores):
    return sorted(name for name in scores if scores[name] == max(scores.values()))


def right_acts(work):
    """What a child does next who knows the rules: each an act, and its value or typed number."""
    match work.job:
        case "keep":
            faces = work.throws[-1].faces
            return [("keep", faces.index(max(faces)))]
        case "add":
            return [("check", sum(max(throw.faces) for throw in work.throws))]
        case "start" | "award":
            return [*(("pick", name) for name in top(work.contest)), ("confirm", "")]
        case "call":
            best = top(work.contest if work.round.play_off else work.points)
            return [("call", PLAY_OFF if best[1:] else best[0])]
    return [("begin" if work.job == "set up" else "roll", "")]


def play_until(table, job):
    for _ in range(500):
        if table.work.job == job:
            return
        for name, value in right_acts(table.work):
            act(table, name, value, typed=str(value))
    pytest.fail(f"The match never came to {job}.")


def test_the_numbers_in_the_prose():
    dice = UNITS[Rules().dice_count]
    assert_prose_says(NAME, f"roll {dice} dice", f"{dice.capitalize()} dice")


@pytest.mark.parametrize("company", ["me-and-robot", "3-players"])
def test_a_whole_match_is_the_engines_and_comes_back(desk, company):
    table = activity("match")
    assert "Me and Robot 2 players 3 players 4 players First to 3 First to 5" in text(table)
    act(table, "set_up", company)
    play_until(table, "award")
    before = text(table)
    restart_kernel()
    table = activity("match")
    assert text(table) == before
    assert not table.is_done()
    play_until(table, "over")
    assert table.is_done()
    real = played(table.work.match.players, 3, table.work.match_seed)
    assert table.work.points == real.points
    assert f"{real.winner} wins the match!" in text(table)


def test_the_match_waits_for_the_child(desk):
    table = activity("match")
    table.work.match_seed = 1
    play_until(table, "keep")
    faces, rolls = table.work.throws[-1].faces, table.work.rolls
    assert min(faces) < max(faces)
    for name, value in [("roll", ""), ("keep", "-1"), ("leave", ""), ("call", PLAY_OFF)]:
        act(table, name, value)
    act(table, "keep", faces.index(min(faces)))
    assert (table.work.job, table.work.rolls) == ("keep", rolls)
    assert "Another die has more pips" in text(table)
    play_until(table, "add")
    for typed in ("", "abc", "99"):
        act(table, "check", typed=typed)
    assert table.work.job == "add"
    assert "Now count on" in text(table)
    play_until(table, "award")
    assert table.html.count('aria-label="0 game points"') == 2
    act(table, "pick", min(table.work.contest, key=table.work.contest.get))
    act(table, "confirm")
    assert "Someone beat" in text(table)
    act(table, "leave")
    throw_away(table)
    assert table.work.job == "set up"


def test_a_tie_needs_both_points_and_leads_to_a_play_off(desk):
    seed = next(n for n in range(99) if played(["Red", "Blue"], 1, n).rounds[-1].play_off)
    table = activity("match")
    table.work = HandMatch(company="2-players", target=1, match_seed=seed)
    play_until(table, "award")
    act(table, "pick", "Red")
    act(table, "confirm")
    assert "just as many" in text(table)
    act(table, "pick", "Blue")
    act(table, "confirm")
    act(table, "call", "Red")
    assert table.work.job == "call"
    play_until(table, "over")
    assert table.work.round.play_off
    assert table.work.points == {"Red": 1, "Blue": 1}


def take_turn(match, total):
    kept = [(total + n) // 3 for n in range(3)]
    return [match.roll(*[face] * (3 - n)) for n, face in enumerate(kept)][-1]


def started(names, target):
    match = Match(names, target=target)
    for name in names:
        match.roll(6 if name == names[0] else 1)
    return match


def named(words):
    return set(re.findall(r"\b(?:Ana|Ben|Cy|Dev|Eva|Flo|Gus|Kim)\b", words))


@pytest.mark.parametrize("seed", range(5))
def test_the_referee_rules_as_a_real_match_does(seed):
    start, order, tie, target, play_off = (drawn(case, seed) for case in referee.CASES)
    for case in (start, order):
        match = Match(case.pictures[0].captions)
        last = [match.roll(face) for face in case.pictures[0].faces][-1][-1]
        due = last.players if case is start else match.rounds[0].players[1:2]
        assert named(case.key) == set(due)
    for case in (tie, play_off):
        scores = dict(case.pictures[0].rows)
        match = started([*scores], 1)
        for total in [9, 9, 9] * (case is play_off) + [*scores.values()]:
            take_turn(match, total)
        assert named(case.key) == set(match.rounds[-2].winners) == set(match.rounds[-1].players)
    points = dict(target.pictures[0].rows)
    match = started([*points], 5)
    for number in range(5):
        for name in points:
            last = take_turn(match, 12 if number < points[name] else 6)[-1]
    assert last == events.PlayOff(tuple(sorted(named(target.key))))


def test_each_settled_quarrel_writes_a_rule(desk):
    panel = activity("referee")
    for number in range(len(referee.CASES)):
        case = panel.work.case(number)
        act(panel, "rule", case.mistakes[0].value)
        act(panel, "next")
        assert case.mistakes[0].reply in text(panel)
        assert case.solution not in text(panel)
        act(panel, "rule", case.answer)
        if number < len(referee.CASES) - 1:
            act(panel, "next")
    restart_kernel()
    assert len(set(activity("referee").work.rule_book)) == len(referee.CASES)
    assert "You are a referee" in text(activity("referee"))


def test_the_replay_is_labelled_and_the_most_pips_lose_it(desk):
    panel = activity("replay")
    assert "We picked it out" in text(panel)
    for _ in range(2):
        act(panel, "step")
        real = played(["Ana", "Ben"], 3, panel.work.match_seed)
        for one in real.rounds:
            act(panel, "step")
            act(panel, "check", typed=str(sum(one.scores.values())))
            assert "Find the gap" in text(panel)
            act(panel, "check", typed=str(abs(one.scores["Ana"] - one.scores["Ben"])))
        pips = Counter()
        for event in real.events:
            if isinstance(event, events.Kept):
                pips[event.player] += event.face
        (loser, most), (winner, fewer) = pips.most_common()
        act(panel, "call", loser)
        assert f"{most} pips" in text(panel)
        act(panel, "call", winner)
        restart_kernel()
        panel = activity("replay")
        assert f"{real.winner} wins, with {most - fewer} fewer pips" in text(panel)


def test_the_walls_show_their_point_nine_times_in_ten():
    walls = [[many.winners_pips(many.MATCHES, n, seed) for n in many.TABLES] for seed in range(100)]
    shows = [0 < two.count("−") < min(four.count("−"), two.count("+")) for two, four in walls]
    assert sum(shows) >= 90


def test_the_look_back_agrees_with_the_engine():
    matches = simulate_matches(100_000, seed=2)
    ahead = matches.pips[:, 0] - matches.pips[:, 1]
    share = (ahead * (1 - 2 * matches.winner) > 0).mean()
    assert f"more pips in about {round(100 * share)} of them" in many.how_often()


@pytest.mark.parametrize("players", many.TABLES)
def test_a_wall_agrees_with_the_engine(players):
    matches = simulate_matches(20_000, players=players, seed=3)
    winners = matches.pips[range(20_000), matches.winner]
    beaten = (matches.pips.max(axis=1) > winners).mean()
    wall = many.winners_pips(20_000, players, seed=3)
    assert wall.count(many.FEWER) / 20_000 == pytest.approx(beaten, abs=0.015)


def test_a_wall_comes_back(desk):
    panel = activity("many-matches")
    for players in ("2", "3", "x"):
        act(panel, "play", players)
    restart_kernel()
    assert not activity("many-matches").is_done()
    (signs,) = activity("many-matches").work.signs.values()
    assert len(signs) == many.MATCHES
    assert f"did not have the most: {signs.count('−')}" in text(activity("many-matches"))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_answers_follow_from_what_is_shown(seed):
    point, die, play_off, count, won = (drawn(maker, seed) for maker in PLAN.questions.values())
    assert sorted(point.answer) == top({row[0]: sum(row[1:]) for row in point.pictures[0].rows})
    assert sum(die.pictures[0].faces) + die.answer == int(re.search(r"\d+", die.text)[0]) + 1
    rows = play_off.pictures[0].rows
    best = max(row[2] for row in rows)
    assert [*play_off.answer] == [name for name, *row in rows if row == [4, best]]
    sheet = count.pictures[0]
    column = sheet.headings.index(*named(count.text))
    assert count.answer == sum(row[column] == max(row[1:]) for row in sheet.rows)
    (_, *names), (*rounds, (_, *pips)) = won.pictures[0].headings, won.pictures[0].rows
    match = started(names, 3)
    for total in (total for row in rounds for total in row[1:]):
        take_turn(match, total)
    assert won.answer == match.winner
    is_upset = match.winner == names[pips.index(min(pips))]
    assert won.mistakes[0].name == ("went-by-pips" if is_upset else "miscounted-the-rounds")


def play_the_match(page):
    """Only what the page shows is used."""
    card, unseen = page.locator(".wm-match"), {"keep", "add", "award"}
    use(button(card, "set_up", "4-players"))
    check_fit(page, "with four players")
    use(button(card, "set_up", "me-and-robot"))
    while (job := card.get_attribute("data-job")) != "over":
        if job in unseen:
            unseen.remove(job)
            check_fit(page, f"to {job}")
        if job == "add":
            key_in(card, sum(map(int, re.findall(r"\d", card.locator(".wm-sum").inner_text()))))
        elif job in ("keep", "start", "award"):
            buttons = card.locator("[data-act=keep], [data-act=pick]")
            labels = buttons.evaluate_all("all => all.map(one => one.ariaLabel || one.innerText)")
            best = top({place: int(label.split()[-1]) for place, label in enumerate(labels)})
            for place in best[:1] if job == "keep" else best:
                use(buttons.nth(place))
            if job != "keep":
                use(button(card, "confirm"))
        elif job == "call":
            for call in card.locator("[data-act=call]").all():
                if card.get_attribute("data-job") == "call":
                    use(call)
        else:
            use(card.locator(".dk-home"))
    expect(card).to_contain_text("wins the match!")


def test_a_replay_counts_the_rounds_that_its_loser_won():
    told = set()
    for seed in range(0, 4_000, 100):
        match = replay.upset_from(seed)
        rounds = len(match.rounds)
        work = replay.Replay(match_seed=match.seed, shown=rounds, measured=rounds)
        work.call(match.winner)
        told.add((min(match.points.values()), re.search("won (.*?) by", work.said)[1]))
        if len(told) > 1:
            break
    assert told == {(1, "a round"), (2, "rounds")}


def settle_the_quarrels(page):
    card = page.locator(".wm-referee")
    for number in range(len(referee.CASES)):
        if number:
            use(button(card, "next"))
        use(button(card, "rule", "0"))
        if number in (1, 3):
            check_fit(page, f"after quarrel {number + 1}")
    expect(card.locator(".wm-book")).to_contain_text("A tie for the start?")


def watch_the_replay(page):
    card = page.locator(".wm-replay")
    while card.get_attribute("data-job") == "step":
        use(card.locator(".dk-home"))
        ana, ben = map(int, re.findall(r"\d+", card.locator(".dk-task").inner_text()))
        if card.locator(".wm-pips span").count() == 2:
            key_in(card, ana + ben)
            check_fit(page, "after a slip")
        key_in(card, abs(ana - ben))
    lane = card.locator(".wm-lane", has=page.get_by_label("3 game points"))
    use(button(card, "call", lane.locator("bdi").inner_text()))
    expect(card).to_contain_text("fewer pips!")


def fill_the_walls(page):
    for players in many.TABLES:
        use(button(page, "play", players))
    expect(page.locator(".wm-wall i[class]")).to_have_count(2 * many.MATCHES)


def test_a_learner_plays_it_through(hand, host):
    activities = {
        "match": play_the_match,
        "referee": settle_the_quarrels,
        "replay": watch_the_replay,
        "many-matches": fill_the_walls,
    }
    play_through(hand.page, host, NAME, activities)
