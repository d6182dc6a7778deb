import re
from itertools import pairwise
from pathlib import Path

import pytest
from matplotlib.colors import to_hex, to_rgb

import dicekit.widgets
from dicekit import plots
from dicekit.plots import looks
from dicekit.plots.heat_map import SHADES
from dicekit.plots.palette import BLUE, GREY, INK, ORANGE, WHITE, readable_on
from dicekit.plots.tokens import SHAPES
from tests.plots.marks import holds, outlines, patches, texts

CSS = (Path(dicekit.widgets.__file__).parent / "static/base.css").read_text(encoding="utf-8")
CARDS = re.findall(r"--card: (#\w+)", CSS)
PAGES = ["#ffffff", "#111111"]  # JupyterLab's two themes
RED = looks.PAINTS["red"]


def light(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in to_rgb(colour)]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05


def contrast(one, other):
    return max(light(one) / light(other), light(other) / light(one))


@pytest.mark.parametrize("mark", [BLUE, GREY, ORANGE])
def test_marks_stand_out_in_both_themes(mark):
    assert len(CARDS) == 2
    assert min(contrast(mark, ground) for ground in CARDS + PAGES) >= 3


def test_ink_follows_the_theme():
    html = plots.exact_chart({1: 1})._repr_html_()
    assert INK not in html
    assert set(re.findall(r'<text [^>]*fill="([^"]+)"', html)) == {"currentColor"}


def test_text_on_a_colour_is_readable():
    assert contrast(WHITE, BLUE) >= 4.5
    for ground in (*SHADES, *looks.PAINTS.values()):
        assert contrast(readable_on(ground), ground) >= 4.5


def test_a_higher_square_is_always_darker_whatever_the_theme():
    (empty,) = patches(plots.board_heat_map({1: 1}), "empty")
    order = [to_hex(empty.get_facecolor(), keep_alpha=True), *SHADES]
    assert order[0] == "#ffffffff"
    assert all(light(lower) > light(higher) for lower, higher in pairwise(order))


def test_charts_and_games_give_a_player_one_look():
    assert dict(re.findall(r"\.dk-(\w+) \{ --own: (#\w+)", CSS)) == looks.PAINTS
    assert tuple(re.findall(r"\.dk-(\w+) \{ --emblem", CSS)) == looks.EMBLEMS == tuple(SHAPES)


def colours_from_the_left(chart, name):
    found = sorted(patches(chart, name), key=lambda patch: patch.get_path().vertices[0, 0])
    return [to_hex(patch.get_facecolor()) for patch in found]


@pytest.mark.parametrize("draw", [plots.count_chart, plots.observed_chart, plots.exact_chart])
def test_a_bar_that_is_named_for_a_colour_has_it_and_no_other_bar_is_blue(draw):
    chart = draw({"Red": 1, "Tie": 0, "blue": 0})
    assert colours_from_the_left(chart, "bar") == [RED, GREY, looks.PAINTS["blue"]]
    assert colours_from_the_left(draw({"Ana": 1, "Ben": 0}), "bar") == [BLUE]


def test_a_bar_on_its_side_has_its_colour_too():
    chart = plots.count_chart({"Red": 2, "A name that is far too long to stand below a bar": 1})
    top, bottom = patches(chart, "bar")
    assert [to_hex(bar.get_facecolor()) for bar in (top, bottom)] == [RED, GREY]
    assert holds(outlines(chart, "bar")[0], 300, texts(chart, "side")[0][2])


def test_a_painted_bar_has_an_edge_that_shows_in_both_themes():
    html = plots.count_chart({"Yellow": 1, "Black": 2})._repr_html_()
    assert re.findall(r'data-mark="bar"[^>]* stroke="(\w+)"', html) == ["currentColor"] * 2


def test_the_key_shows_the_colours_that_the_bars_have():
    chart = plots.observed_chart({"Red": 3, "Blue": 1})
    assert colours_from_the_left(chart, "key") == colours_from_the_left(chart, "bar")


def test_compared_bars_have_the_colours_that_they_are_named_for():
    chart = plots.comparison_chart({"Blue": {1: 1}, "Red": {1: 1}}, mean=True)
    assert colours_from_the_left(chart, "key") == [looks.PAINTS["blue"], RED]
    assert colours_from_the_left(chart, "hollow bar") == [looks.PAINTS["blue"]]
    assert colours_from_the_left(chart, "bar") == [RED]


def test_a_branch_has_the_colour_that_it_is_named_for():
    tree = plots.probability_tree({"Red": 0.5, "Tie": 0.5})
    assert [to_hex(line.get_edgecolor()) for line in patches(tree, "branch")] == [RED, GREY]
