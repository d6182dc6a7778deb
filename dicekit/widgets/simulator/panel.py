"""The simulator's controls, which a lesson's activity can share with the public widget."""

from dataclasses import replace
from random import Random
from typing import Any

from dicekit.chance import Simulation
from dicekit.chance.checks import instance, whole_number
from dicekit.chance.device import KINDS
from dicekit.chance.simulation import MOST_DEVICES
from dicekit.language import tr
from dicekit.teaching import designing
from dicekit.teaching.bench import BATCHES, TWO_DICE, Bench, Run
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act, Panel
from dicekit.widgets.simulator import looks, results, words

LARGEST_SEED = 2**63 - 1
STEPS = {"+": 1, "-": -1}


class BenchPanel(Panel):
    """Shows its `work`, and passes each click on to it."""

    template = "simulator/simulator"
    repeatable = ("run", "pieces", "step")
    # How many trials must be run before the exact answer is shown.
    exact_after = 1

    work: Bench

    def do_kind(self, act: Act) -> None:
        """Turn the device into a coin, a spinner, a die or a bag."""
        self.work.change_device(designing.as_kind(self.work.device, act.value))

    def do_pieces(self, act: Act) -> None:
        """Give a result one piece more, or one fewer."""
        row, step = act.value[:-1], STEPS.get(act.value[-1:], 0)
        if row in map(str, range(len(self.work.device.pieces))):
            self.work.change_device(designing.with_more(self.work.device, int(row), step))

    def do_rename(self, act: Act) -> None:
        """Give the results the names that are in their boxes."""
        work, pieces = self.work, enumerate(self.work.device.pieces)
        names = [act.fields.get(f"name-{row}", result) for row, (result, _) in pieces]
        work.change(designing.renamed(work.design, work.place, names))

    def do_new_result(self, _: Act) -> None:
        """Give the device another result."""
        self.work.change_device(designing.with_new_result(self.work.device))

    def do_marks(self, _: Act) -> None:
        """Switch the device between numbers and names."""
        self.work.change_device(designing.with_other_marks(self.work.device))

    def do_replace(self, _: Act) -> None:
        """Switch a bag between putting its counters back and leaving them out."""
        self.work.change_device(replace(self.work.device, replace=not self.work.device.replace))

    def do_device(self, act: Act) -> None:
        """Add a device, take one away, or choose which to work on."""
        if act.value == "add":
            self.work.add_device()
        elif act.value == "remove":
            self.work.remove_device()
        elif act.value in map(str, range(MOST_DEVICES)):
            self.work.chosen = int(act.value)

    def do_rule(self, act: Act) -> None:
        """Take the option that was picked from one of the lists."""
        option = act.fields.get(act.value, "")
        self.work.change(designing.with_rule(self.work.design, act.value, option))

    def do_step(self, act: Act) -> None:
        """Make one of the rules' numbers one more, or one less."""
        design, name, step = self.work.design, act.value[:-1], STEPS.get(act.value[-1:], 0)
        now = design.goal if name == "goal" else design.number
        self.work.change(designing.with_number(design, name, now + step))

    def do_number(self, act: Act) -> None:
        """Take the number that ends a trial, as it was typed."""
        self.work.change(self._as_typed(act, "number"))

    def do_goal(self, act: Act) -> None:
        """Take the goal, as it was typed."""
        self.work.change(self._as_typed(act, "goal"))

    def do_undo(self, _: Act) -> None:
        """Go back to the design before, with its trials."""
        self.work.undo()

    def do_run(self, act: Act) -> None:
        """Run a batch of trials."""
        # A box may still show a number that was refused, and the run would not be what it says.
        for name in act.fields.keys() & {"number", "goal"}:
            self._as_typed(act, name)
        if act.value in map(str, BATCHES):
            self.work.go(int(act.value))

    def _as_typed(self, act: Act, name: str) -> Simulation:
        try:
            number = int(act.fields.get(name, "").replace("−", "-"))
        except ValueError:
            raise ValueError(tr("Type a whole number in the box, such as 3.")) from None
        return designing.with_number(self.work.design, name, number)

    def context(self) -> dict[str, Any]:
        work, run, design = self.work, self.work.run, self.work.design
        shows_exact = run.trials >= self.exact_after
        exact = design.exact() if shows_exact and design.is_countable else None
        return {
            "work": work,
            "kinds": {kind: words.KIND_NAMES[kind] for kind in KINDS},
            "batches": BATCHES,
            "can_add": len(design.devices) < MOST_DEVICES,
            "looks": looks.looks_of(design.devices),
            "layouts": looks.layouts(run),
            "descriptions": [*map(words.description, design.devices)],
            "stops": words.stops(design),
            "records": words.records(design),
            "tests": words.TESTS,
            "exact": exact,
            "exact_after": self.exact_after,
            "exact_fraction": words.short_fraction(design.chance()) if exact else "",
            "bars": results.bars(run, exact),
            "note": words.note(run) if shows_exact else design.fault,
        }


class Simulator(BenchPanel):
    """A bench on which to build a simulation from coins, spinners, dice and bags, and run it.

    It shows the exact answer beside the run.

    Args:
        simulation: The `Simulation` to start from. Without it, that is the total of two dice.
        seed: A whole number that fixes the luck of the trials.
    """

    scripts = Activity.scripts

    def __init__(self, simulation: Simulation | None = None, *, seed: int | None = None) -> None:
        design = TWO_DICE if simulation is None else simulation
        instance(design, Simulation, "The simulation", 'Simulation(Device("die", 6))')
        seed = Random().randint(0, LARGEST_SEED) if seed is None else seed
        self.work = Bench(seed=whole_number(seed, "The seed", 0, LARGEST_SEED), run=Run(design))
        super().__init__()

    @property
    def simulation(self) -> Simulation:
        """The design that is on show."""
        return self.work.design

    @property
    def counts(self) -> dict[int, int]:
        """How many of that design's trials have recorded each value."""
        return dict(sorted(self.work.run.counts.items()))
