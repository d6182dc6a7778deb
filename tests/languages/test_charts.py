"""Every kind of chart, in other languages."""

import re
from fractions import Fraction

import pytest

from dicekit import Die, boats
from dicekit.game.players import called
from dicekit.language.languages import PSEUDO, Language, speaking
from dicekit.plots import drawings
from dicekit.plots.canvas import MARGIN
from dicekit.plots.drawing import Shapes, Words
from dicekit.plots.inline_svg import inline_svg
from dicekit.plots.lettering import text_width
from dicekit.plots.looks import PAINTS
from dicekit.widgets.markup import chart_html
from tests.support.languages import LANGUAGES, english_in, texts_in

SPANISH, FRENCH, ARABIC, CHINESE = map(Language, ("es", "fr", "ar", "zh"))
RED, BLUE, D6, HALF = called("Red"), called("Blue"), Die(6), Fraction(1, 2)
CROWD = [f"Player {n}" for n in range(9, 19)]
CHARTS = {
    "counts": lambda: drawings.count_chart({RED: 1200, BLUE: 7}),
    "no counts": lambda: drawings.count_chart({RED: 0}),
    "many counts": lambda: drawings.count_chart(dict.fromkeys(range(9), 2)),
    "exact": lambda: drawings.exact_chart(D6, mean=True),
    "decimals": lambda: drawings.exact_chart({0.5: HALF, 1.25: HALF}),
    "grouped": lambda: drawings.exact_chart({0: HALF, 5000: HALF}),
    "compared": lambda: drawings.comparison_chart({RED: D6, BLUE: Die(8)}, mean=True),
    "compared, no means": lambda: drawings.comparison_chart({RED: D6, BLUE: Die(8)}),
    "observed": lambda: drawings.observed_chart({1: 3, 2: 1400}),
    "inside": lambda: drawings.observed_chart(dict.fromkeys(range(1, 7), 5), D6),
    "outside": lambda: drawings.observed_chart({1: 3, 6: 90}, D6),
    "no trials": lambda: drawings.observed_chart([], D6),
    "running": lambda: drawings.running_chart([True, False, False] * 500, Fraction(1, 3)),
    "no run": lambda: drawings.running_chart([]),
    "grid": lambda: drawings.outcome_grid(D6, D6, max, shaded=lambda a, b: a == b),
    "tree": lambda: drawings.probability_tree({RED: (HALF, {1: 0.25, 2: 0.75}), BLUE: (HALF, RED)}),
    "map": lambda: drawings.board_heat_map({0: 0.5, 3: 0.125, 27: 0.375}, boats.SMALL),
    "map of values": lambda: drawings.board_heat_map({0: 2.5}, chances=False),
    "story": lambda: drawings.match_story([{"Red": 0.5, "Blue": 0.5}, {"Red": 1, "Blue": 0}]),
    "crowd": lambda: drawings.match_story([dict.fromkeys(CROWD, 0.1)]),
}
each_chart = pytest.mark.parametrize("name", CHARTS)


def labels(drawing, name=""):
    return [one for one in drawing.marks if isinstance(one, Words) and name in ("", one.name)]


@each_chart
def test_no_chart_has_english(name):
    for language in (PSEUDO, ARABIC, CHINESE):
        with speaking(language):
            assert english_in(texts_in(chart_html(CHARTS[name]()))) == set()


@each_chart
def test_no_number_is_written_the_english_way_in_french(name):
    with speaking(FRENCH):
        texts = " ".join(texts_in(chart_html(CHARTS[name]())))
    assert re.findall(r"\d\.\d|\d,\d{3}\b|\d%", texts) == []


@each_chart
def test_every_label_is_whole_and_inside_the_chart(name):
    for language in LANGUAGES:
        with speaking(language):
            drawing = CHARTS[name]()
        for one in labels(drawing):
            width = 0 if one.angle else text_width(one.text, one.size, one.bold)
            left = one.at[0] - width * {"left": 0, "center": 0.5, "right": 1}[one.align]
            assert "…" not in one.text
            assert 0 <= left <= left + width <= drawing.width, one


def test_bars_keep_their_order_and_their_colours():
    with speaking(SPANISH):
        drawing = drawings.count_chart({RED: 1, BLUE: 2})
    assert [one.text for one in labels(drawing, "foot")] == ["Rojo", "Azul"]
    bars = [one for one in drawing.marks if isinstance(one, Shapes) and one.pen.name == "bar"]
    assert [one.pen.fill for one in bars] == [PAINTS["red"], PAINTS["blue"]]


@pytest.mark.parametrize("before", range(28, 34))
def test_a_long_chinese_title_wraps_but_never_before_its_punctuation(before):
    title = "骰" * before + "，" + "子" * 12
    first, second = labels(drawings.exact_chart(D6, title=title), "title")
    assert first.text + second.text == title
    assert second.text[0] in "骰子"
    assert text_width(first.text, first.size, bold=True) <= 600 - 2 * MARGIN


def test_an_arabic_chart_runs_from_the_left_and_its_words_from_the_right():
    with speaking(ARABIC):
        drawing = CHARTS["exact"]()
        svg = inline_svg(drawing)
    feet = labels(drawing, "foot")
    assert [one.text for one in sorted(feet, key=lambda one: one.at)] == [*"123456"]
    assert "direction:ltr" in svg
    assert ">\u2068المتوسط 3.50\u2069<" in svg


def test_letters_are_measured_as_they_are_set():
    assert text_width("骰子", 10) == 20
    assert text_width("é", 10) == text_width("e\u0301", 10) == text_width("e", 10)
    assert text_width("سبب", 10) < sum(text_width(letter, 10) for letter in "سبب")


def test_a_percentage_in_an_arabic_label_reads_from_the_left():
    with speaking(ARABIC):
        assert "الدقيق \u206633.3%\u2069" in "".join(texts_in(chart_html(CHARTS["running"]())))
