"""A simulation on the bench: its design, its run so far, and the designs that came before."""

from dataclasses import dataclass, field
from fractions import Fraction

from dicekit.chance import Device, Simulation
from dicekit.chance.simulation import MOST_DEVICES
from dicekit.teaching.designing import USUAL, with_device, with_devices
from dicekit.teaching.work import Work

FIRST_TRIALS = 20
BATCHES = (1, FIRST_TRIALS, 1_000)
MOST_UNDONE = 12
TWO_DICE = Simulation(USUAL["die"], number=2, record="total", success="exactly", goal=7)


@dataclass
class Run:
    """A design and its trials. `counts` says how many of them recorded each value."""

    design: Simulation
    counts: dict[int, int] = field(default_factory=dict)
    first_values: list[int] = field(default_factory=list)
    last_results: list[str] = field(default_factory=list)
    last_value: int = 0
    cut_short: int = 0

    @property
    def trials(self) -> int:
        return sum(self.counts.values())

    @property
    def successes(self) -> int:
        return sum(n for value, n in self.counts.items() if self.design.is_success(value))

    @property
    def share(self) -> Fraction:
        return Fraction(self.successes, self.trials or 1)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(value * n for value, n in self.counts.items()), self.trials or 1)


@dataclass
class Bench(Work):
    """Trials belong to the design that made them, so any change starts a new run."""

    run: Run = field(default_factory=lambda: Run(TWO_DICE))
    earlier: list[Run] = field(default_factory=list)
    chosen: int = 0

    @property
    def design(self) -> Simulation:
        return self.run.design

    @property
    def place(self) -> int:
        """Which device is being worked on."""
        return min(self.chosen, len(self.design.devices) - 1)

    @property
    def device(self) -> Device:
        return self.design.devices[self.place]

    def change(self, design: Simulation) -> None:
        if design != self.design:
            self.earlier = [*self.earlier, self.run][-MOST_UNDONE:]
            self.run = Run(design)

    def change_device(self, device: Device) -> None:
        self.change(with_device(self.design, self.place, device))

    def add_device(self) -> None:
        if len(self.design.devices) < MOST_DEVICES:
            self.change(with_devices(self.design, [*self.design.devices, self.device]))
            self.chosen = len(self.design.devices) - 1

    def remove_device(self) -> None:
        if others := [one for at, one in enumerate(self.design.devices) if at != self.place]:
            self.change(with_devices(self.design, others))

    def undo(self) -> None:
        if self.earlier:
            self.run = self.earlier.pop()

    def go(self, trials: int) -> None:
        if self.design.fault:
            raise ValueError(self.design.fault)
        luck, run = self.next_luck(), self.run
        for _ in range(trials):
            run.last_results, run.last_value, is_cut_short = self.design.trial(luck)
            run.counts[run.last_value] = run.counts.get(run.last_value, 0) + 1
            run.cut_short += is_cut_short
            if len(run.first_values) < FIRST_TRIALS:
                run.first_values.append(run.last_value)
