"""Charts as a browser letters them."""

from playwright.sync_api import expect

from dicekit.widgets.markup import chart_html
from dicekit.widgets.scripts import style_sheet
from tests.plots.gallery import CHARTS
from tests.support.front_ends import open_in_lab
from tests.support.notebooks import write_notebook

# A label's box runs from the top of its capitals to its baseline, and turns with it.
FAULTS = """() => [...document.querySelectorAll("section")].flatMap((section) => {
  const svg = section.querySelector("svg"), frame = svg.viewBox.baseVal, faults = [];
  const labels = [...svg.querySelectorAll("text:not([data-mark=emblem])")]
    .filter((text) => text.textContent).map((text) => {
      const {x, width} = text.getBBox(), base = +text.getAttribute("y");
      const size = +text.getAttribute("font-size"), top = base - 0.8 * size;
      const turn = text.transform.baseVal.consolidate()?.matrix;
      const corners = [[x, top], [x + width, top], [x + width, base], [x, base]]
        .map(([a, b]) => new DOMPoint(a, b).matrixTransform(turn));
      if (size * svg.getScreenCTM().a < 7.9) faults.push(`${text.textContent} is tiny`);
      return {words: text.textContent, corners};
    });
  const beyond = (one, other) => one.some((p, n) => {
    const q = one[(n + 1) % 4];
    return other.every((r) => (q.x - p.x) * (r.y - p.y) < (q.y - p.y) * (r.x - p.x));
  });
  labels.forEach(({words, corners}, n) => {
    if (corners.some(({x, y}) => x < 0 || y < 0 || x > frame.width || y > frame.height))
      faults.push(`${words} is clipped`);
    for (const other of labels.slice(0, n))
      if (!beyond(corners, other.corners) && !beyond(other.corners, corners))
        faults.push(`${words} overlaps ${other.words}`);
  });
  return faults.slice(0, 3).map((fault) => `${section.title}: ${fault}`);
})"""
CELLS = [
    "from dicekit import Die, plots\nplots.count_chart({'$1 or $2': 2, '<b>Jo': 3})",
    "%matplotlib inline\nplots.exact_chart(Die(6))",
    """from ipywidgets import Button, VBox
from dicekit.widgets.chart import ChartView
view, button = ChartView(plots.exact_chart(Die(6))), Button(description="Swap")
button.on_click(lambda _: view.show(plots.exact_chart(Die(4))))
VBox([button, view])""",
]


def test_no_label_is_clipped_overlapped_or_tiny(page):
    charts = [
        f'<section title="{n}">{chart_html(draw().drawing)}</section>' for n, draw in CHARTS.items()
    ]
    style = style_sheet()
    page.set_content(f'<style>{style}</style><div class="dk">{"".join(charts)}</div>')
    expect(page.locator("svg")).to_have_count(len(CHARTS))
    assert page.evaluate(FAULTS) == []


def test_in_jupyterlab_a_chart_shows_once_in_the_themes_ink(new_page, lab_server):
    page = new_page(viewport={"width": 1280, "height": 2400})
    open_in_lab(page, lab_server, write_notebook(lab_server.folder / "charts.ipynb", CELLS), "dark")
    outputs = page.locator(".jp-OutputArea")
    expect(outputs.locator("svg[role=img]")).to_have_count(3)
    expect(outputs.locator("img, mjx-container")).to_have_count(0)
    expect(outputs.locator("text", has_text="$1 or $2")).to_have_css("fill", "rgb(255, 255, 255)")

    view = page.locator(".dk-chart")
    view.locator("summary").click()
    height = view.bounding_box()["height"]
    page.get_by_role("button", name="Swap").click()
    expect(view.get_by_role("cell", name="1/4 (25.0%)").first).to_be_visible()
    expect(view.locator("[data-mark=value]")).to_have_text(["25.0%"] * 4)
    assert view.bounding_box()["height"] == height
