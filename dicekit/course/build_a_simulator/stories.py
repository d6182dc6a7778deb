"""The questions to simulate, each with a design that is true to it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from dicekit import boats
from dicekit.boston.turns import DICE
from dicekit.chance import Device, Simulation

WEATHER = Device("die", boats.Dice().condition)
FACES = len(WEATHER.faces)
FAIR_FACES, STORMY_FACES = WEATHER.faces.count("fair"), WEATHER.faces.count("stormy")
TURNS, STORMS = 10, 3
ORDINARY, WEATHER_DICE, GRABBED = 5, 3, 5
LONG_WAIT = 4


@dataclass(frozen=True)
class Story:
    """The learner begins with `start`. The question turns on the result `key`.

    Each clue is a sentence that says what the story has for one part of a design.
    """

    text: str
    start: Simulation
    truth: Simulation
    key: str
    pieces_clue: str
    replace_clue: str
    trial_clue: str
    record_clue: str
    success_clue: str

    def flaw(self, design: Simulation) -> str:
        """The first way in which a design differs from the story, or "" if it models it.

        There are many right designs, so one that has the right device and the same exact chance
        is right, whatever its rules, unless the chances agree only by luck.
        """
        if flaw := self._device_flaw(design.devices[0]):
            return flaw
        if _agree(design, self.truth) and not self._is_a_fluke(design):
            return ""
        if _trial_of(design) != _trial_of(self.truth):
            return f"Your device is right. Now look at “One trial”. {self.trial_clue}"
        if _record_of(design) != _record_of(self.truth):
            return f"Your trials are right. Now look at “Record”. {self.record_clue}"
        return f"You record the right thing. Now look at “Success”. {self.success_clue}"

    def _is_a_fluke(self, design: Simulation) -> bool:
        """Exactly 2 winds in 4 throws is as likely as a long wait, but not with another die."""
        device = design.devices[0]
        if not device.replace:  # A design may rightly count what is left in this very bag.
            return False
        pieces = dict(device.pieces)
        pieces[max(pieces, key=pieces.__getitem__)] -= 1
        other = (Device("bag", pieces),)
        return not _agree(replace(design, devices=other), replace(self.truth, devices=other))

    def _device_flaw(self, device: Device) -> str:
        (true,) = self.truth.devices
        keys, size = device.faces.count(self.key), len(device.faces)
        if Fraction(keys, size) != Fraction(true.faces.count(self.key), len(true.faces)):
            return f"On this device, “{self.key}” has the chance {keys}/{size}. {self.pieces_clue}"
        if device.replace != true.replace:
            return self.replace_clue
        if not true.replace and size != len(true.faces):
            return f"When nothing goes back, the size of the bag matters too. {self.pieces_clue}"
        return ""


def _agree(design: Simulation, truth: Simulation) -> bool:
    return design.is_countable and design.chance() == truth.chance()


def _trial_of(design: Simulation) -> tuple[object, ...]:
    return design.until, design.number, design.until == "result" and design.wait_for


def _record_of(design: Simulation) -> tuple[object, ...]:
    return design.record, design.record == "count" and design.count


_ALWAYS_THE_SAME = "Your bag changes as you draw, but the weather die is the same on every throw."
_VOYAGE = Simulation(WEATHER, number=TURNS, count="stormy", goal=STORMS)

SAM = Story(
    f"Sam wants the chance of at least {STORMS} storms in {TURNS} throws of the weather die. "
    "Run his spinner. Then check his design, and mend it if it is wrong.",
    start=replace(_VOYAGE, devices=(Device("spinner", [*boats.Weather]),)),
    truth=_VOYAGE,
    key="stormy",
    pieces_clue=f"The weather die is stormy on {STORMY_FACES} of its {FACES} faces.",
    replace_clue=_ALWAYS_THE_SAME,
    trial_clue=f"The story has {TURNS} throws.",
    record_clue="The story counts storms.",
    success_clue=f"The story asks for at least {STORMS}.",
)

BOX = Story(
    f"A box holds {ORDINARY} ordinary dice and {WEATHER_DICE} weather dice. You grab {GRABBED} "
    f"without looking. What is the chance of at least {DICE} ordinary dice, to play Boston with?",
    start=Simulation(Device("coin", ["ordinary", "weather"])),
    truth=Simulation(
        Device("bag", {"ordinary": ORDINARY, "weather": WEATHER_DICE}, replace=False),
        number=GRABBED,
        goal=DICE,
    ),
    key="ordinary",
    pieces_clue=f"In the box, {ORDINARY} of the {ORDINARY + WEATHER_DICE} dice are ordinary.",
    replace_clue="Your device can give the same die twice, but a die in your hand has left the "
    "box. Which device can leave things out?",
    trial_clue=f"One trial is a whole handful of {GRABBED} dice.",
    record_clue="The story counts ordinary dice.",
    success_clue=f"You need at least {DICE}.",
)

ISLAND = Story(
    f"On an island, you throw the weather die until a wind comes. {FAIR_FACES} of its {FACES} "
    "faces are fair, and the rest are winds. What is the chance that it takes at least "
    f"{LONG_WAIT} throws?",
    start=Simulation(Device("coin", ["fair", "wind"])),
    truth=Simulation(
        Device("die", ["fair" if face == "fair" else "wind" for face in WEATHER.faces]),
        until="result",
        wait_for="wind",
        record="draws",
        goal=LONG_WAIT,
    ),
    key="wind",
    pieces_clue=f"The weather die has a wind on {FACES - FAIR_FACES} of its {FACES} faces.",
    replace_clue=_ALWAYS_THE_SAME,
    trial_clue="You keep throwing until the first wind.",
    record_clue="The story asks how many throws it takes.",
    success_clue=f"The story asks for at least {LONG_WAIT}.",
)
