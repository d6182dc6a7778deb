"""The `dicekit` command: reads arguments and calls one function."""

from dicekit.cli.command import main

__all__ = ["main"]
