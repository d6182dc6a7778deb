"""The figures in the guides to the counting and matchplay lessons."""

from fractions import Fraction

import pytest

from dicekit import boats, boston
from dicekit.boston.rules import TRADITIONAL, USUAL_TARGET
from dicekit.course.one_turn.adding import TEN
from dicekit.course.set_sail.calm_race import CREWS
from dicekit.course.set_sail.fjord import ENOUGH_ROLLS
from dicekit.course.shared.sailing import FINISH, FJORD, STOOD_ON, landing, sailing_mistakes
from dicekit.course.shared.words import count_to
from dicekit.course.the_great_race import dash
from dicekit.course.tournament import cup, rounds
from dicekit.course.win_the_match import many
from dicekit.course.win_the_match.hand_match import COMPANIES, SHORT_TARGET
from dicekit.teaching.number_words.english import UNITS
from tests.support.course import LESSONS
from tests.support.guides import assert_guide_says, sections_of
from tests.support.lessons import cells_of

DICE = f"{TRADITIONAL.dice_count} dice"


@pytest.mark.parametrize("name", [lesson.name for lesson in LESSONS[:6]])
def test_the_plan_has_the_notebooks_headings_in_order_without_the_extras(name):
    cells = [cell.source for cell in cells_of(name) if cell.cell_type == "markdown"]
    title, *headings = (text.lstrip("# ") for text in cells if text.startswith("#"))
    plan = sections_of(name)["Plan"]
    parts = [row.split(" | ")[1] for row in plan.splitlines() if row.startswith("| ")][1:]
    extras = [heading for heading in headings if heading.endswith("(extra)")]
    core = [heading for heading in headings if heading not in extras]
    assert parts in (core, [title, *core])
    assert all(extra in plan for extra in extras)


def test_pips():
    top = max(TRADITIONAL.die.faces)
    assert_guide_says("01-pips", f"numbers to {top}", DICE, f"{TRADITIONAL.dice_count} real dice")


def test_one_turn():
    start, die = 8, 3
    assert_guide_says(
        "02-one-turn",
        DICE,
        f"make {TEN}",
        f"{UNITS[TEN]}-frame",
        f"count to {max(boston.score_distribution().ways)}, the top score",
        f'Counts {die} on from {start} as "{count_to(start + die - 1, start)}"',
        f"Put {start} in your head",
    )


def test_set_sail():
    start, roll = 7, 3
    (short,) = (slip.value for slip in sailing_mistakes(start, roll) if slip.name == STOOD_ON)
    assert_guide_says(
        "03-set-sail",
        f"numerals to {FJORD[-1]}",
        f"Up to {max(CREWS)} children",
        f"after {ENOUGH_ROLLS} rolls",
        f"Race to {FINISH}",
        f"race to {FINISH}",
        f"start on {FJORD[0]}",
        f"From {start}, a roll of {roll} ends on {short}, not {landing(start, roll)}",
    )


def test_win_the_match():
    upsets = []
    for players in many.TABLES:
        signs = many.winners_pips(20_000, players, seed=1)
        one_in = round(len(signs) / signs.count(many.FEWER))
        upsets.append(f"about 1 time in {one_in} with {players} players")
    assert_guide_says(
        "04-win-the-match",
        DICE,
        f"up to {max(map(len, COMPANIES.values()))} can share",
        f"target at {SHORT_TARGET}",
        f"a match to {SHORT_TARGET}",
        f"In matches to {USUAL_TARGET}",
        *upsets,
    )


def test_the_great_race():
    (home,) = {boats.home_by(1, boats.SMALL, start=square, exact=True) for square in FJORD}
    assert set(dash.chances().values()) == {0.5}
    # The race is still on after each turn with the chance that neither boat is home yet.
    out = [1 - boats.home_by(turns) for turns in range(100)]
    turns = sum(out[(n + 1) // 2] * out[n // 2] for n in range(198))
    assert_guide_says(
        "05-the-great-race",
        f"runs {dash.SIZE} races",
        f"about {round(turns)} turns",
        f"{home.numerator} face in {home.denominator} gets home",
        "start on {Red} and {Blue}".format(**dash.STARTS),
    )


def test_tournament():
    exact, share = rounds.chances(), Fraction(1, len(cup.PLAYERS))
    won, lost = (round(exact[one] / exact[rounds.TIED]) for one in (rounds.WON, rounds.LOST))
    assert_guide_says(
        "06-tournament",
        DICE,
        f"plays {rounds.ROUNDS} rounds",
        f"about {won} wins and {lost} losses for each tie",
        f"the {len(cup.PLAYERS)} players",
        f"about {share.numerator} cup in {share.denominator}",
        f"Took a bundle as {rounds.BUNDLE - 1}",
    )
