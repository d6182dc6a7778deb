"""Reading a chart as a learner does: by where its marks stand against its own labels."""

import numpy as np
from matplotlib.text import Text

from dicekit.plots.canvas import MIDDLE


def texts(chart, name):
    """Each label of a kind, with the middle of its line."""
    found = [one for one in chart.artists if isinstance(one, Text) and one.get_label() == name]
    return [
        (one.get_text(), one.get_position()[0], one.get_position()[1] - one.get_size() * MIDDLE)
        for one in found
    ]


def words(chart, name):
    return [text for text, _, _ in texts(chart, name)]


def patches(chart, name):
    return [one for one in chart.artists if not isinstance(one, Text) and one.get_label() == name]


def outlines(chart, name):
    found = []
    for patch in patches(chart, name):
        path = patch.get_path()
        found += np.split(path.vertices, np.flatnonzero(path.codes == path.MOVETO)[1:])
    return found


def _scale(labels, spell=float):
    places = [place for _, place in labels]
    values = [spell(text.replace(",", "").rstrip("%")) for text, _ in labels]
    line = np.polynomial.Polynomial.fit(places, values, 1)
    assert np.allclose(line(np.array(places)), values), "the labels are unevenly spaced"
    return line


def up(chart):
    """From a height to the number that the side's labels give it."""
    return _scale([(text, y) for text, _, y in texts(chart, "side")])


def across(chart, spell=float):
    return _scale([(text, x) for text, x, _ in texts(chart, "foot")], spell)


def readings(chart, name):
    """Each mark's middle, bottom and top, in the units of the labels."""
    x, y = across(chart), up(chart)
    return np.array(
        [
            (x((xs.min() + xs.max()) / 2), y(ys.max()), y(ys.min()))
            for xs, ys in (outline.T for outline in outlines(chart, name))
        ]
    )


def holds(outline, x, y):
    (left, top), (right, bottom) = outline.min(axis=0), outline.max(axis=0)
    return left < x < right and top < y < bottom
