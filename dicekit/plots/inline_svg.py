"""A chart as SVG to stand in a page.

matplotlib's own SVG has ids and a style sheet, which would leak into the page, and fixed colours.
It also lays out every label in its own fonts, which is slow and warns of letters that they lack.
A chart is only paths and texts, so we write those out and leave the lettering to the browser.
"""

from html import escape

from dicekit.chance.tables import NOT_MATHS
from dicekit.language.languages import language
from dicekit.language.numbers import END, OWN_DIRECTION
from dicekit.plots.drawing import Drawing, Shapes, Words
from dicekit.plots.palette import INK

SMALLEST_TYPE = 8  # pixels. A chart scrolls sideways before any label gets smaller.
_FONTS = "ui-rounded,Nunito,'Segoe UI',system-ui,sans-serif"
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def inline_svg(chart: Drawing) -> str:
    marks = chart.marks
    drawn = "".join(_text(mark) if isinstance(mark, Words) else _path(mark) for mark in marks)
    sizes = [mark.size for mark in marks if isinstance(mark, Words) and mark.name != "emblem"]
    least = chart.width * SMALLEST_TYPE / min(sizes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{NOT_MATHS}" role="img" '
        f'aria-label="{escape(chart.description)}" viewBox="0 0 {chart.width:g} {chart.height:g}" '
        f'stroke-linejoin="round" style="display:block;width:100%;min-width:{least:.0f}px;'
        f'height:auto;direction:ltr;font-family:{_FONTS}">{drawn}</svg>'
    )


def _paint(what: str, colour: str, opacity: float = 1) -> str:
    if not colour or not opacity:
        return f' {what}="none"'
    name = "currentColor" if colour == INK else colour
    return f' {what}="{name}"' + (f' {what}-opacity="{opacity:.2f}"' if opacity < 1 else "")


def _path(shapes: Shapes) -> str:
    pen = shapes.pen
    steps = "".join(
        "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in outline) + ("Z" if pen.fill else "")
        for outline in shapes.outlines
    )
    fill = _paint("fill", pen.fill, pen.fill_opacity)
    edge = _paint("stroke", pen.edge, pen.edge_opacity)
    return f'<path data-mark="{pen.name}" d="{steps}"{fill}{edge} stroke-width="{pen.width:.3g}"/>'


def _text(words: Words) -> str:
    x, y = words.at
    bold = ' font-weight="700"' if words.bold else ""
    turn = f' transform="rotate({-words.angle:g} {x:.1f} {y:.1f})"' if words.angle else ""
    return (
        f'<text data-mark="{words.name}" x="{x:.1f}" y="{y:.1f}" font-size="{words.size:.3g}" '
        f'text-anchor="{_ANCHORS[words.align]}"'
        f"{_paint('fill', words.colour)}{bold}{turn}>{_in_own_direction(escape(words.text))}</text>"
    )


def _in_own_direction(text: str) -> str:
    """The chart runs from left to right, but a label in Arabic must not."""
    if text.isascii() or not language().is_right_to_left:
        return text
    return f"{OWN_DIRECTION}{text}{END}"
