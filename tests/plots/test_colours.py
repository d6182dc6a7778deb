import re
from itertools import pairwise
from pathlib import Path

import pytest
from matplotlib.colors import to_hex, to_rgb

import dicekit.widgets
from dicekit import plots
from dicekit.plots import looks
from dicekit.plots.heat_map import SHADES
from dicekit.plots.palette import BLUE, INK, ORANGE, WHITE, readable_on
from dicekit.plots.tokens import SHAPES
from tests.plots.marks import patches

CSS = (Path(dicekit.widgets.__file__).parent / "static/base.css").read_text(encoding="utf-8")
CARDS = re.findall(r"--card: (#\w+)", CSS)
PAGES = ["#ffffff", "#111111"]  # JupyterLab's two themes


def light(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in to_rgb(colour)]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05


def contrast(one, other):
    return max(light(one) / light(other), light(other) / light(one))


@pytest.mark.parametrize("mark", [BLUE, ORANGE])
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
