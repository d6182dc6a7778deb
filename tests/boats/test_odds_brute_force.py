"""The odds, beside real races that are given every roll."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import icepool
import numpy as np
import pytest
from hypothesis import example, given, reject
from hypothesis import strategies as st

from dicekit import Die, Distribution, boats
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race
from tests.game.support import seeded

TURN_STARTS = ("sea", "fjord", "home")
CHAINED = Board(3, 4, [2, 5, 8, 11, 6], 2, Dice(Die([1, 2, 2, 4]), rows=Die(2)))


@st.composite
def boards(draw):
    def faces(*options):
        return draw(st.lists(st.sampled_from(options), min_size=1, max_size=3))

    columns, rows = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    islands = draw(st.sets(st.integers(1, columns * rows), max_size=6))
    movement, condition = [1, *faces(2, 0, 3, 7)], faces("ideal", "stormy", "fair")
    dice = Dice(Die(movement), Die(condition), Die(faces(1, 2, 3)))
    try:
        return Board(columns, rows, islands, draw(st.integers(1, 4)), dice)
    except ValueError:
        reject()


def every_roll(race):
    """Makes each roll in turn, and takes it back. Yields it with its number of ways."""
    for faces, ways in Counter(product(*(die.faces for die in race.prompt.dice))).items():
        race.roll(*faces)
        yield faces, ways
        race.undo()


def every_moment(board):
    """Each moment of a lone voyage, with the ways to the next, found only by playing."""
    moments, rolls_to = {}, {("sea", 0, ""): []}
    while new := [moment for moment in rolls_to if moment not in moments and moment[0] != "home"]:
        race, following = Race(["Red"], board), moments.setdefault(new[0], Counter())
        for faces in rolls_to[new[0]]:
            race.roll(*faces)
        for faces, ways in every_roll(race):
            reason = race.prompt.reason if race.prompt else "home"
            moment = (reason, race.positions["Red"], faces[0] if reason == "island rows" else "")
            following[moment] += ways
            rolls_to.setdefault(moment, [*rolls_to[new[0]], faces])
    return moments


def played_turns(board):
    """Where a turn ends from each square. icepool follows the islands."""
    moments = {moment: icepool.Die(dict(ways)) for moment, ways in every_moment(board).items()}
    aground = {moment: die for moment, die in moments.items() if moment[0] not in TURN_STARTS}

    def at_rest(thrown):
        # icepool drops what is at rest from the outset, so the first throw is made a step too.
        steps = aground | {("", 0, ""): thrown}
        return icepool.Die([("", 0, "")]).map(steps, repeat="inf", star=False).marginals[1]

    return {
        square: at_rest(die)
        for (reason, square, _), die in moments.items()
        if reason in TURN_STARTS
    }


@seeded(30)
@given(boards())
@example(CHAINED)
def test_a_lone_voyage_agrees_with_play_and_with_icepool(board):
    turns = played_turns(board)
    for square, theirs in turns.items():
        assert boats.turn_outcomes(board, start=square) == Distribution(dict(theirs.items()))
    for start in (0, max(turns)):
        expected = icepool.mean_time_to_absorb(turns, start)
        assert boats.expected_turns(board, start=start, exact=True) == expected
        assert boats.expected_turns(board, start=start) == pytest.approx(expected, rel=1e-12)
        after = Distribution(dict(icepool.Die([start]).map(turns, repeat=5).items()))
        assert boats.position_after(5, board, start=start) == after
        assert boats.home_by(5, board, start=start, exact=True) == after[board.home]
        assert boats.home_by(5, board, start=start) == pytest.approx(after[board.home], rel=1e-12)


@seeded(20)
@given(boards())
@example(CHAINED)
def test_every_square_and_every_turn_agree_with_the_fractions(board):
    squares = range(board.home + 1)
    exact = {at: float(boats.expected_turns(board, start=at, exact=True)) for at in squares}
    assert boats.expected_turns_by_square(board) == pytest.approx(exact, rel=1e-12)
    by = [float(boats.home_by(turns, board, start=1, exact=True)) for turns in range(9)]
    assert np.cumsum(boats.home_on_each_turn(8, board, start=1)) == pytest.approx(by, rel=1e-12)


def solved_together(board, count):
    """Each boat's chance from every position, by one set of equations for the whole fleet."""
    squares = [at for at in range(board.home) if not board.is_island(at)]
    fleets = {fleet: n for n, fleet in enumerate(product(squares, repeat=count))}
    outcomes = cache(lambda at: boats.turn_outcomes(board, start=at))
    size = len(fleets) * count
    matrix, won = np.eye(size), np.zeros(size)
    for (fleet, n), boat in product(fleets.items(), range(count)):
        for square, chance in outcomes(fleet[0]).items():
            if square == board.home:
                won[n * count + boat] = chance * (boat == 0)
            else:  # The boat that has sailed goes to the back of the queue.
                following = fleets[(*fleet[1:], square)] * count + (boat - 1) % count
                matrix[n * count + boat, following] -= float(chance)
    return dict(zip(fleets, np.linalg.solve(matrix, won).reshape(-1, count), strict=True))


@seeded(20)
@given(boards())
@example(CHAINED)
def test_who_wins_agrees_with_solving_the_whole_fleet_at_once(board):
    count = 3 if board.home - len(board.islands) <= 6 else 2
    for fleet, chances in list(solved_together(board, count).items())[::3]:
        assert boats.race_chances(fleet, board) == pytest.approx(chances, abs=1e-10)


def chances_once_shared(race):
    """A meeting counts as shared, so sharing must change nothing."""
    before = race.chances()
    if race.prompt and race.prompt.reason == "meeting":
        race.choose("share")
        assert race.chances() == pytest.approx(before, abs=1e-12)
        race.undo()
    return np.array([before[player] for player in race.players])


def play_checking_chances(race, luck, moves):
    """Checks each kind of moment twice, and returns the kinds."""
    seen = Counter()
    while race.prompt and (moves := moves - 1):
        if race.prompt.options:
            race.choose(luck.choice(race.prompt.options))
            continue
        reason, meeting = race.prompt.reason, race.meeting
        kind = (reason, meeting and meeting.call, meeting and race.player == meeting.owner)
        seen[kind] += 1
        if seen[kind] <= 2:
            rolls = [(chances_once_shared(race), ways) for _, ways in every_roll(race)]
            chances, ways = zip(*rolls, strict=True)
            average = np.average(chances, axis=0, weights=ways)
            assert chances_once_shared(race) == pytest.approx(average, abs=1e-10)
            assert average.sum() == pytest.approx(1)
        race.roll(*(luck.choice(die.faces) for die in race.prompt.dice))
    return set(seen)


def test_at_every_kind_of_prompt_a_chance_is_the_average_after_the_next_roll():
    kinds = set()
    for seed, board in enumerate([STANDARD, SMALL, *[CHAINED] * 5]):
        kinds |= play_checking_chances(Race(["A", "B", "C"], board), Random(seed), 50)
    assert {reason for reason, *_ in kinds} == {"sea", "fjord", "island", "island rows", "duel"}
    assert kinds >= set(product(["duel"], ["high", "low"], [True, False]))


@seeded(15)
@given(boards(), st.integers(1, 4), st.integers(0, 999))
def test_so_it_is_on_any_board(board, count, seed):
    play_checking_chances(Race(list("ABCD")[:count], board), Random(seed), 25)


def test_the_winner_stays_certain_while_the_others_play_on():
    race = Race(["A", "B", "C"], SMALL, seed=1, play_on=True)
    while race.prompt:
        race.play_for_computer()
        if race.winner:
            assert race.chances() == {boat: boat == race.winner for boat in "ABC"}
    assert len(race.places) == 3
