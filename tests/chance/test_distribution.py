import copy
import pickle
from collections import Counter
from fractions import Fraction
from itertools import count, product, repeat

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit import Die, Distribution
from dicekit.chance.spelling import decimal_text, percent_text
from tests.support.panels import words

D = Distribution({1: 1, 2: 3})


def test_it_reads_like_a_counter():
    assert (D[2], D[9], 9 in D, D.get(9), D.mean) == (
        Fraction(3, 4),
        0,
        False,
        None,
        Fraction(7, 4),
    )
    assert (D.variance, D.chance(lambda n: n > 1)) == (Fraction(3, 16), Fraction(3, 4))
    assert D.map(str) == {"1": Fraction(1, 4), "2": Fraction(3, 4)}


def test_it_is_a_value():
    same = Distribution({2: 0.75, 1: Fraction(1, 4), 3: 0})
    assert (same, hash(same), list(same)) == (D, hash(Distribution({1: 2, 2: 6})), [1, 2])
    assert pickle.loads(pickle.dumps(D)) == copy.deepcopy(D) == D
    with pytest.raises(TypeError):
        D[1] = 1
    with pytest.raises(TypeError):
        D.ways[1] = 5


def test_a_typed_decimal_is_taken_at_its_word():
    assert Distribution({"a": 0.1, "b": 0.2, "c": 0.7})["a"] == Fraction(1, 10)


def test_outcomes_can_be_counted():
    counted = Distribution(np.array([2, 1, 2, 2]))
    assert counted == D
    assert repr(counted) == "Distribution({1: 1, 2: 3})"


def test_sums_are_of_independent_draws():
    assert (D + D).ways == {2: 1, 3: 6, 4: 9}
    assert (D - D).ways == {-1: 3, 0: 10, 1: 3}
    assert sum([D, D]) == D + D
    assert np.int64(1) + D == D + 1 == D.map(lambda n: n + 1)


def test_a_number_may_stand_on_either_side_of_a_minus():
    assert (D - 7).ways == {-6: 1, -5: 3}
    assert (7 - D).ways == (np.int64(7) - D).ways == {5: 3, 6: 1}


def test_one_draw_can_decide_the_next():
    assert D.then(lambda sides: Die(sides).distribution) == Distribution({1: 5, 2: 3})
    assert Die(6).distribution.given(lambda n: n > 4) == Distribution([5, 6])


def test_the_ways_for_the_highest_of_two_and_of_three_dice():
    assert [chance * 36 for chance in Die(6).highest(2).values()] == [1, 3, 5, 7, 9, 11]
    assert [chance * 216 for chance in Die(6).highest(3).values()] == [1, 7, 19, 37, 61, 91]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(-5, 12), min_size=1, max_size=6), st.integers(1, 4))
def test_dice_agree_with_brute_force_and_with_icepool(faces, count):
    die, peer = Die(faces), icepool.Die(faces)
    for ours, pick, theirs in [
        (die.highest(count), max, peer.highest(count)),
        (die.lowest(count), min, peer.lowest(count)),
        (die.total(count), sum, count @ peer),
    ]:
        assert ours.ways == Counter(map(pick, product(faces, repeat=count)))
        assert ours == {outcome: theirs.probability(outcome) for outcome in theirs}


@pytest.mark.parametrize(
    ("ask", "complaint"),
    [
        (lambda: Distribution({}), "at least one outcome"),
        (lambda: Distribution({1: 0}), "at least one outcome"),
        (lambda: Distribution({1: -1, 2: 3}), "from 0 up"),
        (lambda: Distribution({1: float("nan")}), "from 0 up"),
        (lambda: Distribution({1: "3"}), "from 0 up"),
        (lambda: Distribution(6), "weights"),
        (lambda: D.map(str).mean, "Only numbers"),
        (lambda: D.map(lambda n: [n]), "plain value"),
        (lambda: D.chance(2), "needs a function"),
        (lambda: D.then(lambda n: n), "Distribution"),
        (lambda: D.given(lambda n: n > 2), "No outcome"),
        (lambda: Die(6).highest(0), "from 1 to 1,000"),
        (lambda: Die(["a", "b"]).total(2), "die of numbers"),
        (lambda: Die(1000).total(1000), "too much work"),
    ],
)
def test_a_bad_argument_gets_a_sentence(ask, complaint):
    with pytest.raises(ValueError, match=complaint):
        ask()


def test_it_shows_itself_as_a_table():
    html = Distribution({"<b>Jo": 1, "Al": 7})._repr_html_()
    assert "<b>" not in html
    assert (
        words(html)
        == "Outcome Fraction Decimal Percentage <b>Jo 1/8 0.1250 12.5% Al 7/8 0.8750 87.5%"
    )


def test_a_long_table_gathers_the_rest_in_one_row():
    assert words(Die(1000).distribution._repr_html_()).endswith("800 more 4/5 0.8000 80.0%")
    assert "too long to show" in Die(20).highest(1000)._repr_html_()


def test_rounding_never_hides_a_possibility():
    chances = [0, Fraction(1, 46656), 0.0007, Fraction(1, 16), 0.99999, 1]
    assert [percent_text(c) for c in chances] == [
        "0.0%",
        "<0.1%",
        "0.1%",
        "6.3%",
        ">99.9%",
        "100.0%",
    ]
    assert [decimal_text(c) for c in chances[:2]] == ["0.0000", "0.000021"]


def test_a_float_that_ends_in_a_half_is_rounded_up():
    assert [decimal_text(4.05, 1), decimal_text(2.675, 2)] == ["4.1", "2.68"]
    assert [percent_text(311 / 400), percent_text(57 / 120, 0)] == ["77.8%", "48%"]


@pytest.mark.parametrize("outcomes", [range(10**9), range(10**30)])
def test_a_huge_range_is_refused(outcomes):
    with pytest.raises(ValueError, match="10,000,000 different outcomes at most"):
        Distribution(outcomes)


@pytest.mark.parametrize(("endless", "says"), [(count, "different"), (repeat, "Give weights")])
def test_endless_outcomes_are_refused(monkeypatch, endless, says):
    monkeypatch.setattr("dicekit.chance.distribution.MOST_OUTCOMES", 1000)
    monkeypatch.setattr("dicekit.chance.distribution.MOST_COUNTED", 300_000)
    with pytest.raises(ValueError, match=says):
        Distribution(endless(1))
