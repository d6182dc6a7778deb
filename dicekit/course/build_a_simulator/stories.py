"""The questions to simulate, each with a design that is true to it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from dicekit import boats
from dicekit.boston.turns import DICE
from dicekit.chance import Device, Simulation
from dicekit.chance.device import result_name
from dicekit.language import sentences, tr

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
            return sentences(tr("Your device is right. Now look at “One trial”."), self.trial_clue)
        if _record_of(design) != _record_of(self.truth):
            return sentences(tr("Your trials are right. Now look at “Record”."), self.record_clue)
        return sentences(
            tr("You record the right thing. Now look at “Success”."), self.success_clue
        )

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
            chance = tr(
                "On this device, “{result}” has the chance {pieces}/{all}.",
                result=result_name(self.key),
                pieces=keys,
                all=size,
            )
            return sentences(chance, self.pieces_clue)
        if device.replace != true.replace:
            return self.replace_clue
        if not true.replace and size != len(true.faces):
            return sentences(
                tr("When nothing goes back, the size of the bag matters too."), self.pieces_clue
            )
        return ""


def _agree(design: Simulation, truth: Simulation) -> bool:
    return design.is_countable and design.chance() == truth.chance()


def _trial_of(design: Simulation) -> tuple[object, ...]:
    return design.until, design.number, design.until == "result" and design.wait_for


def _record_of(design: Simulation) -> tuple[object, ...]:
    return design.record, design.record == "count" and design.count


_ALWAYS_THE_SAME = tr(
    "Your bag changes as you draw, but the weather die is the same on every throw."
)
_VOYAGE = Simulation(WEATHER, number=TURNS, count="stormy", goal=STORMS)

SAM = Story(
    tr(
        "Sam wants the chance of at least {storms} storms in {throws} throws of the weather die. "
        "Run his spinner. Then check his design, and mend it if it is wrong.",
        storms=STORMS,
        throws=TURNS,
    ),
    start=replace(_VOYAGE, devices=(Device("spinner", [*boats.Weather]),)),
    truth=_VOYAGE,
    key="stormy",
    pieces_clue=tr(
        "The weather die is stormy on {stormy} of its {faces} faces.",
        stormy=STORMY_FACES,
        faces=FACES,
    ),
    replace_clue=_ALWAYS_THE_SAME,
    trial_clue=tr("The story has {throws} throws.", throws=TURNS),
    record_clue=tr("The story counts storms."),
    success_clue=tr("The story asks for at least {goal}.", goal=STORMS),
)

BOX = Story(
    tr(
        "A box holds {ordinary} ordinary dice and {weather} weather dice. You grab {grabbed} "
        "without looking. What is the chance of at least {goal} ordinary dice, to play Boston "
        "with?",
        ordinary=ORDINARY,
        weather=WEATHER_DICE,
        grabbed=GRABBED,
        goal=DICE,
    ),
    start=Simulation(Device("coin", ["ordinary", "weather"])),
    truth=Simulation(
        Device("bag", {"ordinary": ORDINARY, "weather": WEATHER_DICE}, replace=False),
        number=GRABBED,
        goal=DICE,
    ),
    key="ordinary",
    pieces_clue=tr(
        "In the box, {ordinary} of the {all} dice are ordinary.",
        ordinary=ORDINARY,
        all=ORDINARY + WEATHER_DICE,
    ),
    replace_clue=tr(
        "Your device can give the same die twice, but a die in your hand has left the "
        "box. Which device can leave things out?"
    ),
    trial_clue=tr("One trial is a whole handful of {grabbed} dice.", grabbed=GRABBED),
    record_clue=tr("The story counts ordinary dice."),
    success_clue=tr("You need at least {goal}.", goal=DICE),
)

ISLAND = Story(
    tr(
        "On an island, you throw the weather die until a wind comes. {fair} of its {faces} faces "
        "are fair, and the rest are winds. What is the chance that it takes at least {throws} "
        "throws?",
        fair=FAIR_FACES,
        faces=FACES,
        throws=LONG_WAIT,
    ),
    start=Simulation(Device("coin", ["fair", "wind"])),
    truth=Simulation(
        Device("die", ["fair" if face == "fair" else "wind" for face in WEATHER.faces]),
        until="result",
        wait_for="wind",
        record="draws",
        goal=LONG_WAIT,
    ),
    key="wind",
    pieces_clue=tr(
        "The weather die has a wind on {windy} of its {faces} faces.",
        windy=FACES - FAIR_FACES,
        faces=FACES,
    ),
    replace_clue=_ALWAYS_THE_SAME,
    trial_clue=tr("You keep throwing until the first wind."),
    record_clue=tr("The story asks how many throws it takes."),
    success_clue=tr("The story asks for at least {goal}.", goal=LONG_WAIT),
)
