"""A chart as SVG to stand in a page.

matplotlib's own SVG has ids and a style sheet, which would leak into the page, and fixed colours.
It also lays out every label in its own fonts, which is slow and warns of letters that they lack.
A chart is only paths and texts, so we write those out and leave the lettering to the browser.
"""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING, Any

from matplotlib.colors import to_hex, to_rgba
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text

from dicekit.plots.palette import INK
from dicekit.plots.table import NOT_MATHS

if TYPE_CHECKING:
    from dicekit.plots.figure import Chart

SMALLEST_TYPE = 8  # pixels. A chart scrolls sideways before any label gets smaller.
_FONTS = "ui-rounded,Nunito,'Segoe UI',system-ui,sans-serif"
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_STEPS = {int(Path.MOVETO): "M", int(Path.LINETO): "L"}


def inline_svg(chart: Chart) -> str:
    marks = [mark for mark in chart.artists if mark.get_transform() is chart.points]
    drawn = "".join(_text(mark) if isinstance(mark, Text) else _path(mark) for mark in marks)
    labels = [mark for mark in marks if isinstance(mark, Text) and mark.get_label() != "emblem"]
    least = chart.width * SMALLEST_TYPE / min(float(text.get_fontsize()) for text in labels)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{NOT_MATHS}" role="img" '
        f'aria-label="{escape(chart.description)}" viewBox="0 0 {chart.width:g} {chart.height:g}" '
        f'stroke-linejoin="round" style="display:block;width:100%;min-width:{least:.0f}px;'
        f'height:auto;direction:ltr;font-family:{_FONTS}">{drawn}</svg>'
    )


def _paint(what: str, colour: Any) -> str:
    opacity = to_rgba(colour)[3]
    if not opacity:
        return f' {what}="none"'
    name = "currentColor" if to_hex(colour) == INK else to_hex(colour)
    return f' {what}="{name}"' + (f' {what}-opacity="{opacity:.2f}"' if opacity < 1 else "")


def _path(patch: Any) -> str:
    if not isinstance(patch, PathPatch):
        return ""
    path: Any = patch.get_path()
    steps = "".join(
        f"{_STEPS[code]}{x:.1f} {y:.1f}" if code in _STEPS else "Z"
        for (x, y), code in zip(path.vertices.tolist(), path.codes.tolist(), strict=True)
    )
    paint = _paint("fill", patch.get_facecolor()) + _paint("stroke", patch.get_edgecolor())
    width = f' stroke-width="{patch.get_linewidth():.3g}"'
    return f'<path data-mark="{patch.get_label()}" d="{steps}"{paint}{width}/>'


def _text(text: Text) -> str:
    x, y = text.get_position()
    bold = ' font-weight="700"' if text.get_fontweight() == "bold" else ""
    angle = text.get_rotation()
    turn = f' transform="rotate({-angle:g} {x:.1f} {y:.1f})"' if angle else ""
    return (
        f'<text data-mark="{text.get_label()}" x="{x:.1f}" y="{y:.1f}" '
        f'font-size="{text.get_fontsize():.3g}" '
        f'text-anchor="{_ANCHORS[text.get_horizontalalignment()]}"'
        f"{_paint('fill', text.get_color())}{bold}{turn}>{escape(text.get_text())}</text>"
    )
