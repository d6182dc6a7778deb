"""The changes that a learner can make to a simulation. Each returns a new value."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dicekit.chance import Device, Simulation
from dicekit.chance.checks import one_of
from dicekit.chance.device import KINDS, check_size, result_called, result_text
from dicekit.chance.simulation import LARGEST_GOAL, has_numbers, largest_number, results_of
from dicekit.chance.trial_rules import MOST_DRAWS, ON_NUMBERS
from dicekit.language import tr

USUAL = {
    "coin": Device("coin", ["heads", "tails"]),
    "spinner": Device("spinner", {"red": 2, "blue": 1, "yellow": 1}),
    "die": Device("die", 6),
    "bag": Device("bag", {"red": 3, "blue": 2}),
}
NEW_RESULTS = ("red", "blue", "yellow", "green", "purple", "orange")
MOST_NAMED = len(NEW_RESULTS)


def as_kind(device: Device, kind: str) -> Device:
    """A device keeps the pieces that the learner gave it, as far as the new kind can hold them."""
    if one_of(kind, "A device's kind", KINDS) == device.kind:
        return device
    if device.pieces == USUAL[device.kind].pieces:
        return USUAL[kind]
    if kind != "coin" or len(device.faces) == 2:
        return Device(kind, device.pieces)
    if device.is_numbered or len(device.pieces) == 1:
        return USUAL[kind]
    return Device(kind, {result: int(at < 2) for at, (result, _) in enumerate(device.pieces)})


def with_more(device: Device, row: int, more: int) -> Device:
    """More pieces of the result in that row, or more numbers. `more` can be negative."""
    if more > 0:
        check_size(device.kind, len(device.faces) + more)
    if device.is_numbered:
        return replace(
            device, pieces=tuple((str(n + 1), 1) for n in range(len(device.faces) + more))
        )
    result, count = device.pieces[row]
    return replace(
        device, pieces=(*(dict(device.pieces) | {result: max(0, count + more)}).items(),)
    )


def with_new_result(device: Device) -> Device:
    if len(device.pieces) >= MOST_NAMED:
        raise ValueError(
            tr("There is room for {most} names. For more results, use numbers.", most=MOST_NAMED)
        )
    name = next(name for name in NEW_RESULTS if name not in dict(device.pieces))
    return replace(device, pieces=(*device.pieces, (name, 1)))


def with_other_marks(device: Device) -> Device:
    """Numbers in place of names, or names in place of numbers."""
    size = len(device.faces)
    if not device.is_numbered:
        return Device(device.kind, size, device.replace)
    names = USUAL["coin" if device.kind == "coin" else "bag"].pieces
    halves = {names[0][0]: size - size // 2, names[1][0]: size // 2}
    return Device(device.kind, halves, device.replace)


def with_devices(design: Simulation, devices: Sequence[Device], **rules: str) -> Simulation:
    """A rule that makes no sense for the new devices goes back to the plainest one."""
    known, kept = results_of(devices), vars(design) | rules
    changes: dict[str, Any] = {
        name: kept[name] if kept[name] in known else None for name in ("wait_for", "count")
    }
    if not has_numbers(devices):
        if design.until in ON_NUMBERS:
            changes |= {"until": "draws", "number": 1}
        if design.record in ON_NUMBERS:
            changes |= {"record": "count", "goal": 1}
    return replace(design, devices=tuple(devices), **changes)


def with_device(design: Simulation, place: int, device: Device, **rules: str) -> Simulation:
    devices = [*design.devices]
    devices[place] = device
    return with_devices(design, devices, **rules)


def renamed(design: Simulation, place: int, names: Sequence[str]) -> Simulation:
    """The rules follow a result to its new name."""
    device = design.devices[place]
    boxes = zip(device.pieces, names, strict=True)
    new = {old: result_text(result_called(name, old)) for (old, _), name in boxes}
    device = replace(device, pieces=tuple((new[old], count) for old, count in device.pieces))
    rules = {"wait_for": design.wait_for, "count": design.count}
    return with_device(design, place, device, **{k: new.get(old, old) for k, old in rules.items()})


def with_rule(design: Simulation, rule: str, option: str) -> Simulation:
    """An `option` is an id, followed by a colon and a result if it names one."""
    choice, _, result = option.partition(":")
    match one_of(rule, "A rule", ["until", "record", "success"]):
        case "until":
            number = min(design.number, MOST_DRAWS) if choice == design.until else 1
            return replace(design, until=choice, number=number, wait_for=result or design.wait_for)
        case "record":
            return replace(design, record=choice, count=result or design.count)
    return replace(design, success=choice)


def with_number(design: Simulation, name: str, number: int) -> Simulation:
    if one_of(name, "A number's name", ["number", "goal"]) == "goal":
        if abs(number) > LARGEST_GOAL:
            raise ValueError(
                tr(
                    "The goal must be a whole number from {low} to {high}.",
                    low=-LARGEST_GOAL,
                    high=LARGEST_GOAL,
                )
            )
        return replace(design, goal=number)
    most = largest_number(design.until)
    if not 1 <= number <= most:
        raise ValueError(
            tr("The number that ends a trial must be a whole number from 1 to {most}.", most=most)
        )
    return replace(design, number=number)
