"""The pages whose clicks are timed: a game of ours, and the peers it is measured against."""

from benchmarks.clicking import Subject

LABEL = Subject(
    """
from ipywidgets import Button, Label, VBox
button, label = Button(description="Roll"), Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
VBox([button, label])
""",
    "button.jupyter-button",
    [".widget-label:not(label)"],
)

# The usual way to animate in a notebook. Its board is plainer than ours, which flatters it.
PYPLOT = Subject(
    """
import random
import matplotlib.pyplot as plt
from ipywidgets import Button, Output, VBox
from dicekit import boats
from dicekit.plots.board_layout import BoardLayout

layout, button, output = BoardLayout(boats.STANDARD), Button(description="Roll"), Output()

def redraw(_):
    with output:
        output.clear_output(wait=True)
        figure, axes = plt.subplots(figsize=(9, 5))
        for square in range(1, boats.STANDARD.home):
            x, y, *_ = layout.box(square)
            colour = "green" if square in boats.STANDARD.islands else "wc"[square % 2]
            axes.add_patch(plt.Rectangle((x, y), 1, 1, facecolor=colour, edgecolor="grey"))
            axes.text(x + 0.1, y + 0.7, square)
        for marker in "o^":
            axes.plot(*layout.box(random.randint(1, 56)).centre, marker, markersize=20)
        axes.set(xlim=(0, 10), ylim=(0, 6))
        axes.set_axis_off()
        plt.show()

button.on_click(redraw)
VBox([button, output])
""",
    "button.jupyter-button",
    [".widget-output"],
)

RACE = Subject(
    """
from dicekit.widgets import BoatsGame
BoatsGame(["Boat 0", "Boat 1"], seed=1)
""",
    ".dk-roll",
    [".dk-sentence", ".dk-board"],
)

# A race that a thousand rolls do not finish: storms keep both boats near the start.
LONG_RACE = Subject(
    """
from dicekit import Die, boats
from dicekit.widgets import BoatsGame
dice = boats.Dice(condition=Die(["fair"] + ["stormy"] * 5))
BoatsGame(["Red", "Blue"], boats.Board(10, 5, boats.STANDARD.islands, dice=dice), seed=1)
""",
    ".dk-roll",
    [".dk-sentence", ".dk-board"],
)
