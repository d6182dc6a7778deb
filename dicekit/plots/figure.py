"""The Figure that every chart is. This imports matplotlib, so import it only on use."""

from html import escape

from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from dicekit.language import tr
from dicekit.plots.drawing import Drawing, Point, Shapes, Words
from dicekit.plots.inline_svg import inline_svg
from dicekit.plots.lettering import fonts_for
from dicekit.plots.palette import WHITE


class Chart(Figure):
    """A Figure that can also be read: it has a `description`, and a `table` of its numbers."""

    def __init__(self, drawing: Drawing) -> None:
        width, height = drawing.width, drawing.height
        super().__init__(figsize=(width / 72, height / 72), facecolor=WHITE)
        self.set_layout_engine("none")
        self.width, self.height = width, height
        self.drawing, self.description, self.table = drawing, drawing.description, drawing.table
        # Marks are placed in points from the top left, as in SVG.
        self.points = Affine2D().scale(1 / width, -1 / height).translate(0, 1) + self.transFigure
        for mark in drawing.marks:
            artist = _text(mark) if isinstance(mark, Words) else _patch(mark)
            artist.set_transform(self.points)
            self.add_artist(artist)

    def _repr_html_(self) -> str:
        summary = escape(tr("Show the numbers"))
        return (
            f'<div style="max-width:46em;overflow-x:auto">{inline_svg(self.drawing)}</div>'
            f'<details><summary style="padding:14px 0;cursor:pointer">{summary}</summary>'
            f"{self.table._repr_html_()}</details>"
        )

    def __repr__(self) -> str:
        return f"<Chart: {getattr(self, 'description', '')}>"


def _patch(shapes: Shapes) -> PathPatch:
    """All the outlines as one path, which is far quicker than an artist for each."""
    pen = shapes.pen
    corners: list[Point] = []
    codes = []
    for outline in shapes.outlines:
        corners += outline
        codes += [Path.MOVETO] + [Path.LINETO] * (len(outline) - 1)
        if pen.fill:
            corners.append(outline[0])
            codes.append(Path.CLOSEPOLY)
    return PathPatch(
        Path(corners, codes),
        facecolor=(pen.fill, pen.fill_opacity) if pen.fill else "none",
        edgecolor=(pen.edge, pen.edge_opacity) if pen.edge else "none",
        linewidth=pen.width,
        joinstyle="round",
        label=pen.name,
    )


def _text(words: Words) -> Text:
    text = Text(
        *words.at,
        words.text,
        color=words.colour,
        horizontalalignment=words.align,
        rotation=words.angle,
        rotation_mode="anchor",
        usetex=False,
        parse_math=False,
    )
    # One by one, since Artist.set takes several times as long.
    text.set_fontfamily(fonts_for(words.text))
    text.set_fontsize(words.size)
    text.set_fontweight("bold" if words.bold else "normal")
    text.set_label(words.name)
    text.set_zorder(1)  # the same as a path's, so that marks lie in the order drawn
    return text
