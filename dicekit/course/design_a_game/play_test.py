"""Trying the learner's own board on fleets of computer boats."""

from collections import Counter
from dataclasses import dataclass, field

from dicekit import boats
from dicekit.course.design_a_game.draft import Draft
from dicekit.course.design_a_game.figures import Figures, figures_of
from dicekit.teaching.work import Work

FLEETS = (10, 100, 10_000)
MOST_TESTS = 12  # kept for each size of fleet
BANDS = 6


@dataclass
class FleetTests(Work):
    """The mean turns of each test, by size of fleet. `counts` are the last test's, by band."""

    draft: Draft | None = None
    means: dict[int, list[float]] = field(default_factory=dict)
    counts: list[int] = field(default_factory=list)

    def sail(self, draft: Draft, fleet: int) -> None:
        figures = figures_of(draft)
        if draft != self.draft:
            self.draft, self.means = draft, {}
        turns = boats.simulate_turns(fleet, figures.board, seed=self.next_luck().getrandbits(64))
        self.means[fleet] = [*self.means.get(fleet, []), float(turns.mean())][-MOST_TESTS:]
        width = figures.horizon // BANDS
        bands = Counter(min((taken - 1) // width, BANDS) for taken in turns.tolist())
        self.counts = [bands[band] for band in range(BANDS + 1)]


def band_chances(figures: Figures) -> dict[str, float]:
    """The exact chance that a voyage's length is in each band. The last band has no end."""
    horizon, width = figures.horizon, figures.horizon // BANDS
    home_on = figures.home_on(horizon)
    bands = {
        f"{low}–{low + width - 1}": sum(home_on[turn] for turn in range(low, low + width))
        for low in range(1, horizon, width)
    }
    return bands | {f"{horizon + 1}+": max(0.0, 1 - sum(bands.values()))}
