"""`dicekit new`."""

import argparse
from pathlib import Path

from dicekit.serving.new_lesson import write_lesson

HELP = "write a working lesson to start your own from: a notebook and its plan"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "lesson",
        type=Path,
        metavar="DIR/NAME",
        help="such as mine/two-dice; DIR is made if need be",
    )


def run(arguments: argparse.Namespace) -> None:
    print(write_lesson(arguments.lesson))
