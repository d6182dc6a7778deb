"""A trial's exact chances, found by counting the ways to reach each state, draw by draw."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from dicekit.chance.device import Device
from dicekit.chance.distribution import Distribution
from dicekit.chance.trial_rules import ON_NUMBERS, SoFar, TrialRules

# Work is counted, not timed, so the same design is refused on every machine.
MOST_STEPS = 200_000

Left = tuple[bytes, ...]  # for each device, how many pieces of each result it has left
Ways = dict[tuple[SoFar, Left], int]
Twins = dict[str, list[str]]


class Odds(NamedTuple):
    values: Distribution
    cut_short: Fraction


def odds_of(rules: TrialRules) -> Odds | None:
    """None if it would take too many steps."""
    heaps, twins = [_heap(rules, device) for device in rules.devices], _twins(rules)
    going: Ways = {(SoFar(), tuple(bytes(heap.values()) for heap in heaps)): 1}
    ended: dict[int, int] = {}
    steps = draws = 0
    while going and draws < rules.most_draws:
        for place, device in enumerate(rules.devices):
            if (steps := steps + len(going) * len(heaps[place]) + len(ended)) > MOST_STEPS:
                return None
            going = _after_a_result(rules, going, place, [*heaps[place]], twins)
            # A trial that has ended is counted once for each way that it could have gone on.
            pieces = len(device.faces) - (0 if device.replace else draws)
            ended = {value: ways * pieces for value, ways in ended.items()}
        draws += 1
        for state in [state for state in going if rules.is_over(state[0], draws)]:
            value = rules.value(state[0], draws)
            ended[value] = ended.get(value, 0) + going.pop(state)
    for (so_far, _), ways in going.items():
        value = rules.value(so_far, draws)
        ended[value] = ended.get(value, 0) + ways
    return Odds(Distribution(ended), Fraction(sum(going.values()), sum(ended.values())))


def _after_a_result(
    rules: TrialRules, going: Ways, place: int, results: list[str], twins: Twins
) -> Ways:
    after: Ways = defaultdict(int)
    replace = rules.devices[place].replace
    for (so_far, left), ways in going.items():
        for at, pieces in enumerate(left[place]):
            if not pieces:
                continue
            result = results[at]
            if twins and result not in so_far.seen:
                result = next(twin for twin in twins[result] if twin not in so_far.seen)
            rest = left if replace else _without(left, place, at)
            after[rules.after(so_far, result), rest] += ways * pieces
    return after


def _without(left: Left, place: int, at: int) -> Left:
    heap = bytearray(left[place])
    heap[at] -= 1
    return (*left[:place], bytes(heap), *left[place + 1 :])


def _singled_out(rules: TrialRules) -> set[str]:
    """The results that the rules tell from the others."""
    if {rules.until, rules.record} & ON_NUMBERS:
        return {*rules.possible}
    return {rules.wait_for, rules.count}


def _heap(rules: TrialRules, device: Device) -> Counter[str]:
    """Results that the rules never tell apart are counted as one."""
    named = {*rules.possible} if rules.needs_seen else _singled_out(rules)
    return Counter(face if face in named else "" for face in device.faces)


def _twins(rules: TrialRules) -> Twins:
    """Each result's group of equally likely ones, where only how many were seen matters.

    A new result is then counted as the first of its group that is new, which leaves a die of 20
    faces with about 20 states, in place of a million.
    """
    if not rules.needs_seen or not all(device.replace for device in rules.devices):
        return {}
    named, groups = _singled_out(rules), defaultdict(list)
    for result in rules.possible:
        pieces = tuple(device.faces.count(result) for device in rules.devices)
        groups[result if result in named else pieces].append(result)
    return {result: group for group in groups.values() for result in group}
