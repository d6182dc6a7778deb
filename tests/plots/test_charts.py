"""Each chart's marks, description and table say what its numbers say."""

import math
from fractions import Fraction

import numpy as np
import pytest
from matplotlib.colors import to_hex

from dicekit import Die, boats, plots
from dicekit.plots.heat_map import SHADES
from tests.plots.gallery import D6, SCORE, SIX, sixes
from tests.plots.marks import across, holds, outlines, patches, readings, texts, up, words

approx = pytest.approx
LOADED = {1: 3, 2: 4, 3: 2, 4: 3, 5: 2, 6: 16}


def bars(heights, shift=0):
    return approx(np.array([(n + shift, 0, float(top)) for n, top in heights.items()]), abs=1e-6)


def percents(chances):
    return {outcome: 100 * chance for outcome, chance in chances.items()}


def test_observed_against_exact():
    chart = plots.observed_chart(LOADED, D6, outcome="Face")
    assert readings(chart, "bar") == bars({face: n / 0.3 for face, n in LOADED.items()})
    assert readings(chart, "exact")[:, 2] == approx([100 / 6] * 6)
    assert readings(chart, "band") == bars({3.5: 11 / 0.3})
    assert readings(chart, "outside")[:, 0] == approx([6])
    assert chart.table.rows[5] == ("6", "16", "53.3%", "1/6 (16.7%)", "0 to 11", "no")
    assert "30 trials. Most often: 6, at 53.3%." in chart.description
    assert chart.description.endswith("Outside the band of ordinary variation: 6.")


@pytest.mark.parametrize(("ones", "inside"), [(76, "no"), (77, "yes"), (125, "yes"), (126, "no")])
def test_the_band_includes_its_ends(ones, inside):
    chart = plots.observed_chart({1: ones, 2: 200 - ones, 3: 100, 4: 100, 5: 100, 6: 100}, D6)
    assert chart.table.rows[0][-2:] == ("77 to 125", inside)
    assert readings(chart, "band")[0] == approx([3.5, 77 / 6, 125 / 6])


def test_the_band_is_one_ribbon_that_is_level_at_each_bar():
    chances = {1: Fraction(1, 2), 2: Fraction(1, 3), 3: Fraction(1, 6)}
    chart = plots.observed_chart({1: 50, 2: 30, 3: 20}, chances)
    (ribbon,) = outlines(chart, "band")
    places, heights = across(chart)(ribbon[:, 0]), up(chart)(ribbon[:, 1])
    assert (places.min(), places.max()) == approx((0.5, 3.5))
    for outcome, (low, high) in plots.ordinary_variation(chances, 100).items():
        assert sorted(heights[abs(places - outcome) < 0.4]) == approx([low, low, high, high])


def test_an_impossible_result_is_outside():
    chart = plots.observed_chart([1, 2, 3, 7], D6)
    assert chart.table.rows[-1] == ("7", "1", "25.0%", "0.0%", "0 to 0", "no")


def test_a_list_an_array_and_counts_make_one_chart():
    given = ([2, 1, 2], iter([2, 1, 2]), np.array([2, 1, 2]), {2: 2, 1: 1})
    tables = {plots.observed_chart(results).table.rows for results in given}
    assert tables == {(("1", "1", "33.3%"), ("2", "2", "66.7%"))}


def test_results_alone_give_no_answer_away_and_say_what_their_numbers_are():
    chart = plots.observed_chart(LOADED)
    assert chart.table.headings == ("Outcome", "Count", "Observed")
    assert outlines(chart, "exact") == outlines(chart, "band") == []
    assert words(chart, "value") == [str(n) for n in LOADED.values()]
    assert words(chart, "key") == ["Observed, with each count above its bar"]
    assert outlines(plots.observed_chart(LOADED, D6, band=False), "band") == []


def test_exact_chances_and_their_mean():
    chart = plots.exact_chart(SCORE, mean=True)
    assert readings(chart, "bar") == bars(percents(SCORE))
    assert readings(chart, "mean")[:, 0] == approx(931 / 72)
    assert chart.table.rows[10] == ("13", "7259/46656 (15.6%)")
    assert chart.description.endswith("Likeliest: 13, at 15.6%. The mean is 12.93.")


def test_a_gap_in_the_numbers_is_a_gap_in_the_bars():
    assert readings(plots.exact_chart(Die([-2, 1, 1, 9])), "bar") == bars({-2: 25, 1: 50, 9: 25})


def test_a_long_line_is_cut_into_equal_groups():
    chart = plots.exact_chart(dict.fromkeys(range(1000), Fraction(1, 1000)), mean=True)
    assert readings(chart, "bar") == bars(dict.fromkeys(range(0, 1000, 20), 2), shift=9.5)
    assert readings(chart, "mean")[:, 0] == approx(499.5)
    assert chart.table.rows[1] == ("20 to 39", "1/50 (2.0%)")


def test_two_distributions_side_by_side():
    chart = plots.comparison_chart({"Four": Die(4), "Best": D6.highest(2)}, mean=True)
    assert readings(chart, "hollow bar")[:, 2] == approx([25] * 4 + [0] * 2)
    assert readings(chart, "bar") == bars(percents(D6.highest(2)), shift=0.21)
    assert readings(chart, "flag")[:, 0] == approx([2.5, 161 / 36])
    assert chart.table.rows[-2:] == (("6", "0.0%", "11/36 (30.6%)"), ("Mean", "2.50", "4.47"))
    assert "Likeliest for Best: 6, at 30.6%, and the mean is 4.47." in chart.description


def test_counts_upright_and_on_their_side():
    chart = plots.count_chart({"Ana": 3, "Ben": 7}, unit="Wins")
    assert [up(chart)(bar[:, 1].min()) for bar in outlines(chart, "bar")] == approx([3, 7])
    assert chart.description == "How many? A bar chart. Ana has 3 and Ben has 7. Most: Ben."
    assert chart.table.rows == (("Ana", "3"), ("Ben", "7"))
    chart = plots.count_chart({f"Pupil {n}": n for n in range(1, 13)})
    for bar, (name, _, y) in zip(outlines(chart, "bar"), texts(chart, "side"), strict=True):
        assert name == f"Pupil {across(chart)(bar[:, 0].max()):.0f}"
        assert bar[:, 1].min() < y < bar[:, 1].max()


def test_a_running_share():
    chart = plots.running_chart([True, False, False, True], SIX)
    ((xs, ys),) = (line.T for line in outlines(chart, "line"))
    assert across(chart)(xs) == approx([1, 2, 3, 4])
    assert up(chart)(ys) == approx([100, 50, 100 / 3, 50])
    assert readings(chart, "exact")[:, 2] == approx(100 / 6)
    assert "It ends at 2 out of 4, which is 50.0%. The exact chance is 1/6" in chart.description


def test_a_thinned_run_still_counts_every_trial():
    chart = plots.running_chart(np.arange(1, 54_322) % 3 == 0)
    trials, hits = np.array([[int(n.replace(",", "")) for n in r[:2]] for r in chart.table.rows]).T
    assert (trials[-1], list(hits)) == (54_321, list(trials // 3))
    ((xs, ys),) = (line.T for line in outlines(chart, "line"))
    assert 10 ** across(chart, lambda text: math.log10(int(text)))(xs) == approx(trials)
    assert up(chart)(ys) == approx(100 * hits / trials)


def test_a_grid_has_the_first_die_down_and_the_second_across():
    chart = plots.outcome_grid(Die(2), Die(3), lambda a, b: 10 * a + b, shaded=lambda a, b: a < b)
    rows = {y: text for text, _, y in texts(chart, "row")}
    columns = {x: text for text, x, _ in texts(chart, "column")}
    cells, dark = texts(chart, "cell"), outlines(chart, "shaded")
    assert [text for text, _, _ in cells] == [rows[y] + columns[x] for _, x, y in cells]
    assert [n for n, x, y in cells if any(holds(box, x, y) for box in dark)] == ["12", "13", "23"]
    assert chart.table.rows[1] == ("2", "21", "22", "23 (shaded)")
    assert chart.description.endswith("6 outcomes. Shaded: 3 of 6.")


def test_a_tree_multiplies_along_each_path():
    chart = plots.probability_tree(sixes(2))
    assert words(chart, "total") == ["1/36", "5/36", "5/36", "25/36"]
    tips = sorted(line[-1][::-1].tolist() for line in outlines(chart, "branch"))
    ends = [y for y, x in tips if x == max(x for _, x in tips)]
    assert [y for _, _, y in texts(chart, "total")] == approx(ends)
    assert chart.table.rows[1] == ("six, then no six", "1/6 × 5/6", "5/36 (13.9%)")
    assert "36" not in plots.probability_tree(sixes(2), totals=False).description


def test_a_trees_results_are_spoken():
    chart = plots.probability_tree({"six": (SIX, "Win"), "other": 1 - SIX})
    assert chart.description.endswith("six (Win: 1/6) and other (5/6).")


def test_a_heat_map_shades_and_numbers_the_right_squares():
    chart = plots.board_heat_map({0: 0.5, 3: 0.3, 18: 0.16, 51: 0.04})
    found = {}
    for patch in patches(chart, "square"):
        box = patch.get_path().vertices
        for name, x, y in texts(chart, "square"):
            if any(holds(part, x, y) for part in np.split(box, len(box) // 5)):
                found[name] = (SHADES.index(to_hex(patch.get_facecolor())), x, y)
    assert {name: found[name][0] for name in found} == {"Start": 7, "3": 7, "18": 4, "51": 1}
    assert found["18"][1] == found["3"][1]
    assert found["18"][2] < found["3"][2]
    assert words(chart, "value") == ["50%", "30%", "16%", "4%"]
    assert "30.0%+" in words(chart, "key")
    assert chart.description.endswith("Highest: Start, at 50.0%.")


def test_a_heat_map_of_other_numbers_does_not_call_them_chances():
    chart = plots.board_heat_map([9, 4.5], boats.SMALL, chances=False)
    assert chart.table.headings == ("Square", "Value")
    assert chart.table.rows == (("Start", "9"), ("1", "4.50"))
    assert words(chart, "key")[:2] == ["0", "9"]


def duel(*reds):
    return [{"Blue": 1 - red, "Red": red} for red in reds]


def test_a_story_has_each_players_line_in_their_colour():
    chart = plots.match_story(duel(0.5, 0.2, 1))
    lines = {to_hex(line.get_edgecolor()): line.get_path() for line in patches(chart, "line")}
    xs, ys = lines["#d3222a"].vertices.T
    assert across(chart)(xs) == approx([0, 1, 2])
    assert up(chart)(ys) == approx([50, 20, 100])
    assert words(chart, "player") == ["Red", "Blue"]
    assert chart.table.rows[1] == ("1", "80.0%", "20.0%")
    chart = plots.match_story(duel(0.5, 1), colours=["yellow", "#123456"])
    inks = {to_hex(line.get_edgecolor()) for line in patches(chart, "line")}
    assert inks == {"#ffd21f", "#123456"}


def test_a_thinned_story_still_tells_the_winners_lowest_chance():
    chart = plots.match_story(duel(0.5, 0.01, *[0.5] * 5000, 1))
    assert chart.table.rows[1][0] != "1"
    assert chart.description.endswith("Red, at 100.0%. That player's lowest was 1.0%.")


def test_rounding_makes_no_leader():
    chart = plots.match_story([{"Ana": 0.1 + 0.2 + 0.1, "Ben": 0.7 - 0.3, "Cy": 0.2}])
    assert chart.description.endswith("Highest at the end: Ana and Ben, at 40.0%.")


def test_a_story_that_has_not_begun_has_tokens_at_the_chances_and_nothing_like_a_line():
    chart = plots.match_story(duel(0.5))
    assert outlines(chart, "leader") == []
    on_the_plot = [(low + high) / 2 for x, low, high in readings(chart, "token") if x < 1]
    assert on_the_plot == approx([50, 50])


def test_a_heat_maps_key_has_an_island_only_if_one_is_drawn():
    assert "Island" in words(plots.board_heat_map({1: 1}), "key")
    assert "Island" not in words(plots.board_heat_map([0.01] * 58), "key")
