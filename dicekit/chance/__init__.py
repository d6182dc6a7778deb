"""Dice and their chances. Nothing here knows any game."""

from dicekit.chance.chain import Chain
from dicekit.chance.device import Device
from dicekit.chance.die import Die
from dicekit.chance.distribution import Distribution
from dicekit.chance.simulation import Simulation

__all__ = ["Chain", "Device", "Die", "Distribution", "Simulation"]
