"""Updating a ChartView, against a fresh pyplot figure of the same chart in an Output."""

import sys

from benchmarks.clicking import Subject, side_by_side
from benchmarks.report import Report

# Each click rolls 60 more dice, and charts them all beside the exact chances and the band.
EXPERIMENT = """
import numpy as np
from ipywidgets import Button, Output, VBox
from dicekit import Die, plots

luck, counts, button = np.random.default_rng(1), np.zeros(6, int), Button(description="Roll")

def roll():
    counts[:] += np.bincount(luck.integers(0, 6, 60), minlength=6)
    return dict(enumerate(counts.tolist(), 1))
"""

VIEW = """
from dicekit.widgets.chart import ChartView

view = ChartView(plots.observed_chart(roll(), Die(6)))
button.on_click(lambda _: view.show(plots.observed_chart(roll(), Die(6))))
VBox([button, view])
"""

# It has no description and no table, which flatters it.
PYPLOT = """
import matplotlib.pyplot as plt

output = Output()

def redraw(_):
    faces, trials = np.array(list(roll())), int(counts.sum())
    low, high = np.array(list(plots.ordinary_variation(Die(6), trials).values())).T * 100 / trials
    with output:
        output.clear_output(wait=True)
        figure, axes = plt.subplots()
        axes.bar(faces, high - low, 0.88, low, color="lightgrey", label="Ordinary variation")
        axes.bar(faces, counts * 100 / trials, 0.52, label="Observed")
        axes.hlines([100 / 6] * 6, faces - 0.44, faces + 0.44, color="black", label="Exact")
        axes.set(title="What happened", xlabel=f"Outcome ({trials:,} trials)")
        axes.legend(loc="upper left", ncols=3)
        plt.show()

button.on_click(redraw)
VBox([button, output])
"""

if __name__ == "__main__":
    button = "button.jupyter-button"
    redraw, update = side_by_side(
        {
            "Output and pyplot": Subject(EXPERIMENT + PYPLOT, button, [".widget-output"]),
            "ChartView": Subject(EXPERIMENT + VIEW, button, [".dk-chart svg", ".dk-chart table"]),
        }
    )
    report = Report()
    report.at_least("Updating a chart: times sooner than pyplot", redraw.time / update.time, 2)
    sys.exit(bool(report.missed))
