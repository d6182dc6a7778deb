"""A chain's answers, beside closed forms, brute force and icepool."""

from collections import Counter
from fractions import Fraction

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit import Chain, Die, Distribution
from dicekit.chance import expected_floats, finishing
from tests.game.support import seeded


def close(value, rel=1e-11):
    return pytest.approx(float(value), rel=rel, abs=0)


@st.composite
def tables(draw):
    """Weights from each state. One move leads lower, so that an end (0 or -1) always comes."""
    size = draw(st.integers(1, 9))
    weights = st.integers(1, 6) | st.integers(1, 10**25)
    return {
        state: draw(st.dictionaries(st.integers(-1, size), weights, max_size=4))
        | {draw(st.integers(-1, state - 1)): draw(st.integers(1, 6))}
        for state in range(1, size + 1)
    }


def chain_of(table):
    return Chain(lambda n: Distribution(table[n]), start=max(table), end=lambda n: n <= 0)


def in_icepool(table):
    return lambda n: icepool.Die(table[n]) if n > 0 else n


def every_path(table, state, steps):
    if state <= 0 or not steps:
        yield state, Fraction(1)
        return
    for following, ways in table[state].items():
        for last, chance in every_path(table, following, steps - 1):
            yield last, chance * ways / sum(table[state].values())


def waiting(ways):
    """Waiting for something that has 1 chance in so many."""
    return Chain(lambda _: Distribution({"no": ways - 1, "yes": 1}), start="no", end="yes")


def drunkard(length, start):
    return Chain(lambda n: Distribution([n - 1, n + 1]), start=start, end=lambda n: n % length == 0)


def test_snakes_and_ladders():
    ladders = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
    snakes = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}

    def move(square, roll):
        to = square + roll if square + roll <= 100 else square
        return (ladders | snakes).get(to, to)

    game = Chain(lambda at: Die(6).distribution.map(lambda n: move(at, n)), start=0, end=100)
    theirs = icepool.mean_time_to_absorb(lambda at: icepool.d6.map(lambda n: move(at, n)), 0)
    assert game.expected_steps(exact=True) == theirs
    assert game.expected_steps() == close(theirs)
    assert game.finished_by(6) == 0 < game.finished_by(7)
    assert game.after(1) == Distribution([38, 2, 3, 14, 5, 6])


@seeded(100)
@given(tables())
def test_expected_steps_agree_with_icepool(table):
    theirs = icepool.mean_time_to_absorb(in_icepool(table), max(table))
    assert chain_of(table).expected_steps(exact=True) == theirs
    assert chain_of(table).expected_steps() == close(theirs)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(expected_floats, "_BLOCK", 2)
        assert chain_of(table).expected_steps() == close(theirs)


@seeded(60)
@given(tables(), st.integers(0, 4))
def test_the_first_steps_agree_with_every_path_and_with_icepool(table, steps):
    chain, paths = chain_of(table), Counter()
    for last, chance in every_path(table, max(table), steps):
        paths[last] += chance
    theirs = icepool.Die([max(table)]).map(in_icepool(table), repeat=steps)
    assert chain.after(steps) == paths == Distribution(dict(theirs.items()))
    assert chain.finished_by(steps, exact=True) == paths[0] + paths[-1]
    assert chain.finished_by(steps) == close(paths[0] + paths[-1])


@seeded(40)
@given(tables(), st.integers(101, 130))
def test_squaring_and_stepping_agree_with_fractions(table, steps):
    chain = chain_of({at: {to: n % 97 + 1 for to, n in row.items()} for at, row in table.items()})
    exact = chain.finished_by(steps, exact=True)
    assert chain.finished_by(steps) == close(exact)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(finishing, "_MOST_SQUARED", 0)
        assert chain.finished_by(steps) == close(exact)


@pytest.mark.parametrize("ways", [1, 6, 10**20, 10**250], ids=["1", "6", "1e20", "1e250"])
def test_no_digits_are_lost_however_rare_the_end(ways):
    assert waiting(ways).expected_steps(exact=True) == ways
    assert waiting(ways).expected_steps() == close(ways)
    assert waiting(ways).finished_by(3) == close(1 - (1 - Fraction(1, ways)) ** 3)


@pytest.mark.parametrize("ways", [10**6, 10**17, 10**30])
def test_any_number_of_steps_is_reached_by_squaring(ways):
    steps = min(ways, 10**18)
    assert waiting(ways).finished_by(steps) == close(-np.expm1(steps * np.log1p(-1 / ways)))


def test_a_run_of_sixes_takes_far_longer_than_a_float_can_count():
    run = Chain(lambda n: Distribution({n + 1: 1, 0: 5}), start=0, end=200)
    assert run.expected_steps(exact=True) == (6**201 - 6) // 5
    assert run.expected_steps() == close((6**201 - 6) // 5)


def test_a_walk_of_the_most_states_is_removed_in_blocks():
    assert drunkard(9_999, 1_234).expected_steps() == close(1_234 * (9_999 - 1_234), rel=1e-10)
    assert drunkard(700, 123).expected_steps(exact=True) == 123 * (700 - 123)


def test_a_long_chain_stops_stepping_once_it_is_sure_to_be_over():
    line = Chain(lambda n: n + Die(2).distribution, start=0, end=lambda n: n >= 700)
    assert (line.finished_by(349), line.finished_by(10**18)) == (0, 1)
    assert line.finished_by(350) == close(Fraction(1, 2**350))


def test_a_chain_that_is_surely_over_can_be_asked_about_any_step():
    line = Chain(lambda n: n + Die(2).distribution, start=0, end=lambda n: n >= 2)
    assert line.after(10**18) == Distribution({2: 3, 3: 1})


def tangle(size, stride=1):
    """Random jumps. With a stride of 2 they swing between odd and even states."""
    jumps = np.random.default_rng(1).integers(size // stride, size=(size, 5)) * stride
    return {
        at + 1: dict(Counter([*(row + (at + 1) % stride + 1).tolist(), *[0] * (at % 9 == 0)]))
        for at, row in enumerate(jumps)
    }


@pytest.mark.parametrize("stride", [1, 2])
@pytest.mark.parametrize("widest_front", [0, 2_700], ids=["stepping", "blocks"])
def test_a_tangled_chain_agrees_with_a_dense_solver(monkeypatch, widest_front, stride):
    monkeypatch.setattr(expected_floats, "_WIDEST_FRONT", widest_front)
    table, matrix = tangle(200, stride), np.eye(201)
    for state, row in table.items():
        matrix[state, list(row)] -= np.array(list(row.values())) / sum(row.values())
    expected = np.linalg.solve(matrix[1:, 1:], np.ones(200))[-1]
    assert chain_of(table).expected_steps() == close(expected)


def test_a_huge_tangle_is_answered_though_it_is_too_wide_for_blocks():
    one_in_six = {at: row | {0: 1} for at, row in tangle(9_000).items()}
    assert chain_of(one_in_six).expected_steps() == close(6)


def test_a_chain_that_starts_at_its_end_takes_no_steps():
    over = Chain(lambda n: 1 / 0, start=3, end=3)
    assert over.expected_steps() == over.expected_steps(exact=True) == 0
    assert over.finished_by(0) == over.finished_by(10**18) == over.finished_by(5, exact=True) == 1
    assert over.after(9) == {3: 1}
    assert repr(over) == "<Chain of 1 state from 3>"


def test_states_can_be_of_mixed_kinds_and_numbers_can_be_numpys():
    table = {0: ["go", (1, 2)], "go": [None], (1, 2): [0, None]}
    chain = Chain(lambda at: Distribution(table[at]), start=np.int64(0), end=None)
    assert chain.expected_steps(exact=True) == Fraction(8, 3)
    assert chain.after(np.int64(2)) == Distribution({None: 3, 0: 1})
    assert repr(chain) == "<Chain of 4 states from 0>"


def test_answers_are_pythons_own_numbers():
    six = waiting(6)
    assert {type(six.expected_steps()), *(type(six.finished_by(n)) for n in (1, 999))} == {float}
    assert type(six.expected_steps(exact=True)) is type(six.finished_by(1, exact=True)) is Fraction
