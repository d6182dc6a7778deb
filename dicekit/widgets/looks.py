"""Each player's colour and emblem, which the games share with the charts."""

from dicekit.plots.looks import COLOURS, EMBLEMS, Look, looks, looks_by_name

__all__ = ["COLOURS", "EMBLEMS", "Look", "looks", "looks_by_name"]
