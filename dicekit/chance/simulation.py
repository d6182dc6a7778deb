"""A simulation: what to draw from, when a trial ends, what to record, and what is a success."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import NamedTuple

from dicekit.chance.checks import instance, listed, one_of, whole_number
from dicekit.chance.device import Device, is_number, result_name, result_text
from dicekit.chance.distribution import Distribution
from dicekit.chance.trial_odds import Odds, odds_of
from dicekit.chance.trial_rules import MOST_DRAWS, ON_NUMBERS, RECORDS, STOPS, SoFar, TrialRules
from dicekit.language import tr, trn

MOST_DEVICES, LARGEST_GOAL = 3, 9_999
TESTS = {"at least": operator.ge, "exactly": operator.eq, "at most": operator.le}
TOO_LARGE = tr("There are too many ways to count here, so there is no exact answer. Use the run.")


class Trial(NamedTuple):
    results: list[str]
    value: int
    is_cut_short: bool


@dataclass(frozen=True, init=False)
class Simulation:
    """A design for a simulation, which can be run and also worked out exactly.

    One draw takes a result from each device. A trial is a series of draws. It is cut short after
    100 draws, or when a bag is empty, and is then recorded as it stands.

    Args:
        devices: A `Device`, or a list of up to three.
        until: What ends a trial. "draws" is after `number` draws, "result" is when `wait_for` has
            come `number` times, and "total" is when the total reaches `number`. "repeat" is when
            any result comes again, and "all" is when every result has come.
        number: The number that `until` needs.
        wait_for: The result that `until` waits for. Without it, that is the first result.
        record: The number to record for a trial. "count" is how often the result `count` came.
            The others are "draws", "different", "total", "highest" and "lowest".
        count: The result that `record` counts. Without it, that is the first result.
        success: "at least", "exactly" or "at most".
        goal: The number that `success` compares the record with.
    """

    devices: tuple[Device, ...]
    until: str
    number: int
    wait_for: str
    record: str
    count: str
    success: str
    goal: int

    def __init__(
        self,
        devices: Device | Sequence[Device],
        *,
        until: str = "draws",
        number: int = 1,
        wait_for: str | int | None = None,
        record: str = "count",
        count: str | int | None = None,
        success: str = "at least",
        goal: int = 1,
    ) -> None:
        object.__setattr__(self, "devices", _checked_devices(devices))
        for name, value in {
            "until": one_of(until, "`until`", STOPS),
            "number": whole_number(
                number, "The number that ends a trial", 1, largest_number(until)
            ),
            "wait_for": self._result(wait_for, "`wait_for`"),
            "record": one_of(record, "`record`", RECORDS),
            "count": self._result(count, "`count`"),
            "success": one_of(success, "`success`", [*TESTS]),
            "goal": whole_number(goal, "The goal", -LARGEST_GOAL, LARGEST_GOAL),
        }.items():
            object.__setattr__(self, name, value)
        if {until, record} & ON_NUMBERS and not has_numbers(self.devices):
            raise ValueError(
                tr("A total, a highest or a lowest needs every result to be a number.")
            )

    def _result(self, result: object, what: str) -> str:
        known = results_of(self.devices)
        return known[0] if result is None else one_of(result_text(result), what, known)

    @property
    def fault(self) -> str:
        """Why this design cannot be run, or "" if it can."""
        rules = self._rules
        if self.until == "draws" and self.number > rules.most_draws:
            return trn(
                "The bag is empty after {n} draw. Draw fewer times, or put each counter back.",
                "The bag is empty after {n} draws. Draw fewer times, or put each counter back.",
                rules.most_draws,
            )
        if self.until == "result" and self.wait_for not in rules.possible:
            return tr(
                "No piece says “{result}”, so it can never come.", result=result_name(self.wait_for)
            )
        return ""

    def is_success(self, value: int) -> bool:
        """Return whether a trial that records this `value` is a success."""
        return bool(TESTS[self.success](value, self.goal))

    def trial(self, luck: Random) -> Trial:
        """Run one trial with `luck`, a `random.Random`.

        Returns:
            Its `results` in the order drawn, the `value` recorded, and whether it `is_cut_short`.
        """
        self._check()
        rules, so_far, results, draws = self._rules, SoFar(), [], 0
        heaps = [([*device.faces], device.replace) for device in self.devices]
        while not (is_over := rules.is_over(so_far, draws)) and draws < rules.most_draws:
            for heap, replace in heaps:
                at = luck.randrange(len(heap))
                results.append(heap[at] if replace else heap.pop(at))
                so_far = rules.after(so_far, results[-1])
            draws += 1
        return Trial(results, rules.value(so_far, draws), not is_over)

    def exact(self) -> Distribution:
        """Return the exact `Distribution` of what a trial records.

        If there are too many ways to count, it soon raises a ValueError.
        """
        return self._known_odds().values

    def chance(self) -> Fraction:
        """Return the exact chance of a success. It can refuse as `exact` does."""
        return self.exact().chance(self.is_success)

    def chance_cut_short(self) -> Fraction:
        """Return the exact chance that a trial is cut short. It can refuse as `exact` does."""
        return self._known_odds().cut_short

    @property
    def is_countable(self) -> bool:
        """Whether `exact` has an answer."""
        return not self.fault and self._odds is not None

    def _check(self) -> None:
        if fault := self.fault:
            raise ValueError(fault)

    def _known_odds(self) -> Odds:
        self._check()
        if self._odds is None:
            raise ValueError(TOO_LARGE)
        return self._odds

    @cached_property
    def _odds(self) -> Odds | None:
        return odds_of(self._rules)

    @cached_property
    def _rules(self) -> TrialRules:
        return TrialRules(
            self.devices, self.until, self.number, self.wait_for, self.record, self.count
        )


def largest_number(until: str) -> int:
    """The most that a design's `number` can be."""
    return LARGEST_GOAL if until == "total" else MOST_DRAWS


def results_of(devices: Sequence[Device]) -> list[str]:
    """Each result that is named, even if no piece shows it."""
    return [*dict.fromkeys(result for device in devices for result, _ in device.pieces)]


def has_numbers(devices: Sequence[Device]) -> bool:
    return all(is_number(face) for device in devices for face in device.faces)


def _checked_devices(devices: object) -> tuple[Device, ...]:
    given = devices if isinstance(devices, list | tuple) and devices else [devices]
    return tuple(
        instance(device, Device, "Each device", 'Device("die", 6)')
        for device in listed(given, "A simulation's devices", MOST_DEVICES)
    )
