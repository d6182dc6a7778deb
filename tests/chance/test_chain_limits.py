"""What a chain refuses. A limit that takes seconds to reach is lowered here, not waited for."""

import pytest

from dicekit import Chain, Die, Distribution
from dicekit.chance import expected_floats, expected_fraction, finishing, network, questions
from tests.game.support import refused

D6 = Die(6).distribution


def line(length, step=D6):
    return Chain(lambda n: n + step, start=0, end=lambda n: n >= length)


def ring(size, stay=1):
    return Chain(lambda n: Distribution({0: stay, n + 1: 1}), start=0, end=size)


@pytest.mark.parametrize(
    ("step", "start", "end", "sentence"),
    [
        (D6, 0, 9, "chain needs a function"),
        (lambda n: n + 1, 0, 9, "What the step returns"),
        (lambda n: {9: 1}, 0, 9, "What the step returns"),
        (lambda n: D6, [0], 9, "The start must be a plain value"),
        (lambda n: n + D6, D6, 9, "The start must be a plain value"),
        (lambda n: D6, Die(6), 6, "The start must be a plain value"),
        (lambda n: D6, 0, D6, "An end that is not a function"),
        (lambda n: D6.map(lambda roll: D6 if roll == 6 else roll), 0, 1, "use .then"),
        (lambda n: Distribution([Die(6)]), 0, lambda n: n > 9, "use .then"),
        (lambda n: D6, 0, [5, 6], "An end that is not a function"),
        (lambda n: D6, 0, 9, "may never end: from 0"),
        (lambda n: D6 if n == 0 else Distribution([n]), 0, 1, "may never end: from 2"),
        (lambda n: n + D6, 0, 100, "jump past the end"),
    ],
)
def test_a_bad_chain_is_refused(step, start, end, sentence):
    with refused(sentence):
        Chain(step, start=start, end=end)


@pytest.mark.parametrize("steps", [-1, 2.5, "3", True, None, 10**18 + 1])
@pytest.mark.parametrize("question", [Chain.after, Chain.finished_by])
def test_steps_must_be_a_whole_number(question, steps):
    with refused("The number of steps must be a whole number"):
        question(line(3), steps)


def test_exact_must_be_true_or_false():
    with pytest.raises(ValueError, match="exact must be True or False"):
        line(3).expected_steps(exact="no")
    with pytest.raises(ValueError, match="exact must be True or False"):
        line(3).finished_by(2, exact=1)


def test_ten_thousand_states_are_the_most():
    assert line(9_999, Die(1).distribution).expected_steps(exact=True) == 9_999
    with refused("more than 10,000 states"):
        line(10_000, Die(1).distribution)


def test_the_moves_are_limited(monkeypatch):
    monkeypatch.setattr(network, "MOST_MOVES", 60)
    assert line(10).finished_by(10) == 1
    with refused("more than 60 different moves"):
        line(11)


def test_an_average_too_large_for_a_float_is_still_a_fraction():
    with refused("more than 300 digits"):
        ring(1_100).expected_steps()
    assert ring(1_100).expected_steps(exact=True) == 2**1_101 - 2


def test_a_fraction_too_long_to_print_is_refused():
    with refused("could pass 4,000 digits"):
        line(6_000).expected_steps(exact=True)
    with refused("too far ahead"):
        ring(2, stay=10**100).after(41)
    assert len(str(ring(2, stay=10**100).finished_by(39, exact=True))) > 7_000


@pytest.mark.parametrize(
    ("module", "limits", "question", "sentence"),
    [
        (expected_fraction, ["MOST_WORK"], lambda c: c.expected_steps(exact=True), "too much work"),
        (questions, ["MOST_WORK"], lambda c: c.after(9), "too far ahead"),
        (questions, ["MOST_WORK"], lambda c: c.finished_by(9, exact=True), "too far ahead"),
        (finishing, ["MOST_WORK"], lambda c: c.finished_by(9), "too far ahead"),
        (expected_floats, ["_MOST_CELLS", "_MOST_STEPPING"], Chain.expected_steps, "too tangled"),
    ],
)
def test_work_is_limited_and_a_refusal_spoils_nothing(module, limits, question, sentence):
    chain = line(20)
    with pytest.MonkeyPatch.context() as patch:
        for limit in limits:
            patch.setattr(module, limit, 50)
        with refused(sentence):
            question(chain)
    assert question(chain) == question(line(20))
