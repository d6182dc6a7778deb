from enum import Enum

import numpy as np
import pytest

from dicekit.chance.checks import listed, one_of, shown, true_or_false, whole_number
from dicekit.language import joined
from tests.game.support import refused


def test_a_huge_number_is_quoted_even_inside_a_list():
    assert shown(10**5000) == "so large a number"
    assert shown([10**5000]) == "[so large a number]"


def test_a_quote_is_short_however_large_the_value():
    assert len(shown([[["word" * 100] * 9] * 9] * 9)) < 90


def test_a_numpy_value_is_quoted_as_a_plain_one():
    assert shown(np.int64(7)) == "7"


def test_both_limits_of_a_whole_number_are_allowed():
    assert [whole_number(value, "It", 1, 3) for value in (1, 3)] == [1, 3]


@pytest.mark.parametrize("value", [0, 4, 2.0, "2", True, None, np.timedelta64(2, "D"), np.ones(2)])
def test_anything_else_is_not_a_whole_number_within_limits(value):
    with refused("It must be a whole number from 1 to 3, not"):
        whole_number(value, "It", 1, 3)


def test_a_list_is_read_no_further_than_its_limit():
    numbers = iter(range(100))
    with refused("They can number 5 at most."):
        listed(numbers, "They", 5)
    assert next(numbers) == 6


def test_a_numpy_array_of_no_dimensions_is_not_a_list():
    with refused("They must be given as a list, not 7."):
        listed(np.array(7), "They", 5)


def test_an_option_comes_back_as_plain_text():
    call = Enum("Call", {"HIGH": "high"}, type=str)
    assert repr(one_of(call.HIGH, "It", ["high", "low"])) == "'high'"


def test_numpy_truth_is_truth():
    assert true_or_false(np.True_, "It") is True


def test_lists_are_joined_as_they_are_spoken():
    assert [joined(range(size)) for size in range(4)] == ["", "0", "0 and 1", "0, 1 and 2"]
