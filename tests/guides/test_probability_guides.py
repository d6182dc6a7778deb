"""The figures in the guides to lessons 7 to 13."""

import re
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from dicekit import Chain, Die, boats, boston
from dicekit.boston.turns import kept_dice
from dicekit.chance.spelling import decimal_text, percent_text
from dicekit.course import fair_dice
from dicekit.course.design_a_game import stall
from dicekit.course.design_a_game.briefs import BRIEFS
from dicekit.course.design_a_game.draft import START, TURBO, WILD, Draft
from dicekit.course.design_a_game.figures import figures_of
from dicekit.course.does_gloating_hurt import duels, races
from dicekit.course.fair_dice.mystery import loaded
from dicekit.course.the_long_voyage import chains, waits
from dicekit.course.who_will_win import length, prize, rounds
from dicekit.language import commas, joined
from dicekit.plots.band import RISK
from tests.support.course import LESSONS, outline_of
from tests.support.guides import assert_guide_says, guide_of, sections_of
from tests.support.lessons import cells_of

D6 = Die(6)
EXTRA = " (extra)"


def each_learner_does(name):
    (size,) = {one.size for one in outline_of(name).plan.experiments.values()}
    return size


@pytest.mark.parametrize("name", [one.name for one in LESSONS if one.plan.strand == "Probability"])
def test_the_plan_follows_the_notebook_and_the_extras_are_named(name):
    text = "\n".join(cell.source for cell in cells_of(name) if cell.cell_type == "markdown")
    headings = re.findall(r"^## (?!The Python)(.*)", text, re.MULTILINE)
    parts = re.findall(r"^\| \d+ \| (.*?) \|", guide_of(name), re.MULTILINE)
    assert "; ".join(parts).split("; ") == [one for one in headings if EXTRA not in one]
    for extra in (one.removesuffix(EXTRA) for one in headings if EXTRA in one):
        assert f'"{extra}"' in sections_of(name)["Easier and harder"]


def test_fair_dice():
    name, six = "07-fair-dice", D6.distribution[6]
    assert_guide_says(
        name,
        f"makes {each_learner_does(name)} rolls",
        f"has chance {six}",
        f"Writes {six}",
        f"{fair_dice.STORMS} storms in {fair_dice.VOYAGE} rolls",
        f"no six in 12 rolls {percent_text(1 - D6.highest(12)[6], 0)}",
        f"each kind of weather {Fraction(1, fair_dice.KINDS)}",
        f"favourite with chance {loaded('heavy', 6).distribution[6]}",
        f"slightly biased one with chance {loaded('sly', 6).distribution[6]}",
    )


def test_count_the_ways():
    name, two, three = "08-count-the-ways", D6.highest(2), D6.highest(3)
    assert_guide_says(
        name,
        f"{two.total_ways} on a grid, then {three.total_ways} in a cube",
        "Point to 2-5. Now point to 5-2",
        f"make {two.ways[6]} squares",
        f"makes {each_learner_does(name)} rolls",
        f"hold {commas(three.ways.values())} rolls",
        f"{three[6]}, or {percent_text(three[6], 0)}",
        f"every total {Fraction(1, len(D6.total(2)))}",
    )


def test_what_will_i_score():
    name, scores = "09-what-will-i-score", boston.score_distribution()
    low, high = min(scores), max(scores)
    means = " + ".join(decimal_text(kept.mean, 2) for kept in reversed(kept_dice()))
    assert_guide_says(
        name,
        f"plays {each_learner_does(name)} turns",
        f"scored {low}? Has anyone scored {high}?",
        f"Of {scores.total_ways:,} ways, {scores.ways[high]:,} score {high} "
        f"and {scores.ways[low]} scores {low}",
        f"{means} = {decimal_text(scores.mean, 2)}",
    )


def test_who_will_win():
    name, case = "10-who-will-win", prize.CASES[0]
    short, long = (percent_text(length.chance(target), 0) for target in (1, length.LONG))
    assert_guide_says(
        name,
        f"very nearly {rounds.simple_round()[rounds.TIE]}",
        f"{each_learner_does(name)} endings from {rounds.dash(rounds.LEAD)}",
        f"about {Fraction(boston.match_chances(rounds.LEAD)[0]).limit_denominator(20)} of",
        f"{case.fair} of {prize.COINS} coins",
        f"{short} of matches to 1, and {long} to {length.LONG}",
    )


def test_does_gloating_hurt():
    name, table = "11-does-gloating-hurt", races.TwoWay()
    for boat in races.watched(40_000, Random(1)):
        table.add(boat.may_gloat, boat.won)
    said = re.search(r"about (\d+)% of their races, and quiet boats about (\d+)%", guide_of(name))
    shares = [float(100 * table.share(gloated)) for gloated in (True, False)]
    assert [int(share) for share in said.groups()] == pytest.approx(shares, abs=1)
    (even,) = {duels.duel_chances(call)["Won"] for call in duels.CALLS}
    assert_guide_says(name, said[0], f"1 run in {1 / RISK:.0f}", f"Either call wins {even}")


def test_the_long_voyage():
    name = "12-the-long-voyage"
    fjord = range(waits.FAR, waits.NEAR + 1)
    (in_fjord,) = {boats.expected_turns(start=square, exact=True) for square in fjord}
    tiny = Chain(chains.step, start=chains.PORT, end=chains.HOME)
    port, sea = chains.step(chains.PORT), chains.step(chains.SEA)
    assert_guide_says(
        name,
        f"frees {each_learner_does(name)} boats",
        f"{waits.mean_wait(waits.island_stay())} throws on an island, and {in_fjord} turns",
        f"have {chains.FLEET} boats",
        f"last row is {commas(chains.fleet_after(chains.TURNS_BY_HAND).values())}",
        f"Turn {chains.likeliest_turn()} is the likeliest",
        f"the mean is {boats.expected_turns():.1f}",
        f"It is {tiny.expected_steps(exact=True)} turns",
        f"Port sends {port['Sea']} to Sea; Sea sends {sea['Port']} to Port and {sea['Home']} Home",
    )


def test_design_a_game():
    name = "13-design-a-game"
    board = replace(boats.SMALL, columns=9, islands=(16, 22, 24, 33))
    assert BRIEFS["shop"].is_met(figures_of(Draft.of(board)))
    wild, usual = (percent_text(stall.prize_chances(draft)[0], 0) for draft in (WILD, START))
    assert_guide_says(
        name,
        f"runs {each_learner_does(name)} races",
        f"{figures_of(TURBO).mean:.1f} turns, against {figures_of(START).mean:.1f}",
        f"gold in {wild} of goes, against {usual}",
        f"{board.columns} columns, with islands on {joined(sorted(board.islands))}",
        f"Turbo ({commas(TURBO.movement)})",
    )
