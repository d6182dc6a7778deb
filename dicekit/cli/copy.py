"""`dicekit copy`."""

import argparse
from pathlib import Path

from dicekit.cli.server_options import add_language_argument
from dicekit.serving.copying import copy_lessons

HELP = "write the lessons into a folder, keeping any that were changed"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    add_language_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    print(copy_lessons(arguments.folder, lang=arguments.lang).summary())
