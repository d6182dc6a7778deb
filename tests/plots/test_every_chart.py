"""What all charts share."""

import re
import subprocess
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread

from dicekit import plots
from tests.plots.gallery import AWKWARD, CHARTS
from tests.plots.marks import outlines

ROOT = Path(__file__).parents[2]


@cache
def chart(name):
    return CHARTS[name]()


def page(name):
    return ElementTree.fromstring(f"<div>{chart(name)._repr_html_()}</div>")


@pytest.mark.parametrize("name", CHARTS)
def test_it_is_a_figure_that_shows_its_description_and_its_table(name):
    figure, shown = chart(name), page(name)
    assert isinstance(figure, Figure)
    assert shown.find(".//{*}svg[@role='img']").get("aria-label") == figure.description
    assert len(shown.find(".//{*}svg")) == len(figure.artists)
    rows = [tuple(cell.text for cell in row) for row in shown.iter("tr")]
    assert rows == [figure.table.headings, *figure.table.rows]
    assert {len(row) for row in rows} == {len(rows[0])}


@pytest.mark.filterwarnings("ignore:Glyph")  # a computer may have no Chinese font
@pytest.mark.parametrize("name", ["awkward counts", "awkward tree", "eight players"])
def test_awkward_names_stay_text(name):
    drawn = [text.text for text in page(name).iterfind(".//{*}text")]
    assert {name for name in AWKWARD if len(name) < 60} <= set(drawn)
    assert any(re.fullmatch("W+…", text) for text in drawn)
    assert "W" * 60 in "".join(page(name).find(".//table").itertext())
    assert page(name).find(".//{*}b") is None
    chart(name).savefig(BytesIO(), format="png", dpi=30)  # "$$" is not a formula that parses


def test_a_saved_chart_has_its_bar_where_the_page_has_it():
    figure, file = chart("wins"), BytesIO()
    figure.savefig(file, format="png", dpi=72)
    pixels = (imread(BytesIO(file.getvalue())) * 255).round()
    bar = outlines(figure, "bar")[0].astype(int)
    x, top = bar[:, 0].min() + 5, bar[:, 1].min()
    assert pixels[top + 4, x, :3].tolist() == [0x24, 0x74, 0xCC]
    assert pixels[top - 4, x, :3].tolist() == [255, 255, 255]


def test_importing_loads_no_heavy_library():
    code = (
        "import sys, dicekit.plots, dicekit.widgets, dicekit.widgets.chart;"
        "print([name for name in ('matplotlib', 'numpy') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_manual_names_every_chart_and_its_examples_run(tmp_path, monkeypatch):
    manual, names = (ROOT / "docs/authors/charts.md").read_text(encoding="utf-8"), {}
    monkeypatch.chdir(tmp_path)
    code = "\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL))
    assert [name for name in plots.__all__ if f"plots.{name}(" not in code] == []
    exec(code, names)
    names["view"].close()
    claims = re.findall(r"^(.+?)  # gives (.+)$", code, re.MULTILINE)
    assert claims
    for expression, value in claims:
        assert repr(eval(expression, names)) == value
