import gc
import weakref

import pytest
from matplotlib.figure import Figure

from dicekit import Die, plots
from dicekit.widgets.chart import ChartView
from dicekit.widgets.markup import chart_html
from tests.support.panels import text


@pytest.fixture
def view():
    view = ChartView(plots.exact_chart(Die(6)))
    yield view
    view.close()


def test_showing_a_chart_replaces_the_picture_and_the_numbers(view):
    assert "1/6 (16.7%)" in text(view)
    chart = plots.exact_chart(Die(4))
    view.show(chart)
    assert "1/4 (25.0%)" in text(view)
    assert "16.7" not in view.html
    assert chart_html(chart.drawing) in view.html


def test_a_view_keeps_no_figure_alive(view):
    chart = plots.exact_chart(Die(4))
    view.show(chart)
    held = weakref.ref(chart)
    del chart
    gc.collect()
    assert held() is None


def test_names_stay_text(view):
    view.show(plots.count_chart({'"><b>Jo': 1}, title="<i>{{ 1 + 1 }}"))
    assert "<b>" not in view.html
    assert "<i>{{ 1 + 1 }}" in text(view)


def test_another_figure_is_refused_and_the_chart_stays(view):
    before = view.html
    with pytest.raises(ValueError, match="The chart must be made like"):
        view.show(Figure())
    with pytest.raises(ValueError, match="The chart must be made like"):
        ChartView(Figure())
    assert view.html == before
