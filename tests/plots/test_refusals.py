from itertools import repeat

import numpy as np
import pytest

from dicekit import Die, plots
from tests.plots.gallery import D6, sixes

EVEN = {"Red": 0.5, "Blue": 0.5}
REFUSALS = [
    (lambda: plots.observed_chart("123"), "one list"),
    (lambda: plots.observed_chart(np.ones((2, 2))), "one list"),
    (lambda: plots.observed_chart([[1], [2]]), "plain value"),
    (lambda: plots.observed_chart(repeat(1)), "10,000,000 results"),
    (lambda: plots.observed_chart({1: -1}), "A count"),
    (lambda: plots.observed_chart([1], {1: 0.5}), "add up to 1"),
    (lambda: plots.count_chart({"Ana": 1.5}), "A count"),
    (lambda: plots.count_chart({str(n): 1 for n in range(251)}), "250 bars"),
    (lambda: plots.exact_chart([0.5, 0.5]), "given like"),
    (lambda: plots.exact_chart({1: float("nan")}), "from 0 to 1"),
    (lambda: plots.exact_chart({1: 0.7, 2: 0.7}), "add up to 1"),
    (lambda: plots.exact_chart(EVEN, mean=True), "Only numbers"),
    (lambda: plots.exact_chart({1: 0.5}, mean=True), "To have a mean"),
    (lambda: plots.exact_chart(D6, mean=9), "within the outcomes"),
    (lambda: plots.comparison_chart({"One": D6}), "two distributions"),
    (lambda: plots.running_chart([1, 6]), "True or False"),
    (lambda: plots.running_chart([[1], [0, 1]]), "True or False"),
    (lambda: plots.running_chart([True], 17), "from 0 to 1"),
    (lambda: plots.outcome_grid(Die(21), D6), "20 at most"),
    (lambda: plots.outcome_grid([], D6), "at least one face"),
    (lambda: plots.outcome_grid(D6, D6, "max"), "needs a function"),
    (lambda: plots.outcome_grid(D6, D6, names=["One"]), "two names"),
    (lambda: plots.probability_tree({"a": 0.5, "b": (0.5, {"c": 0.9})}), "after b must add up"),
    (lambda: plots.probability_tree(sixes(6)), "40 paths"),
    (lambda: plots.probability_tree(sixes(7)), "6 stages"),
    (lambda: plots.board_heat_map({58: 1}), "A square"),
    (lambda: plots.board_heat_map({1: 17}), "from 0 to 1"),
    (lambda: plots.board_heat_map({1: -1}, chances=False), "from 0 up"),
    (lambda: plots.board_heat_map({1: 1}, top=0), "above 0"),
    (lambda: plots.match_story([]), "given like"),
    (lambda: plots.match_story([EVEN, {"Red": 1}]), "same players"),
    (lambda: plots.match_story([EVEN, 7, *[EVEN] * 5000, {"Red": 1, "Blue": 0}]), "same players"),
    (lambda: plots.match_story([{"Red": 0.5, "Blue": 0.9}]), "add up to 1"),
    (lambda: plots.match_story([EVEN], colours=["red"]), "a colour for each"),
    (lambda: plots.match_story([EVEN], colours=["red", "bleu"]), "A colour must"),
    (lambda: plots.ordinary_variation(D6, -1), "number of trials"),
    (lambda: plots.ordinary_variation(dict.fromkeys(range(2000), 0.0005), 9), "1,000 outcomes"),
]


@pytest.mark.parametrize(("draw", "advice"), REFUSALS)
def test_bad_input_gets_a_sentence(draw, advice):
    with pytest.raises(ValueError, match=advice):
        draw()
