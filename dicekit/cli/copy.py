"""`dicekit copy`."""

import argparse
from pathlib import Path

from dicekit.serving.copying import copy_lessons

HELP = "write the lessons into a folder, keeping any that were changed"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")


def run(arguments: argparse.Namespace) -> None:
    print(copy_lessons(arguments.folder).summary())
