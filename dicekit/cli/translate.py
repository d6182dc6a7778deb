"""`dicekit translate`."""

import argparse
from pathlib import Path

from dicekit.language.languages import TRANSLATED

HELP = "write or update the PO files in which your own lessons are translated"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", type=Path, metavar="DIR", help="the folder of your lessons")
    parser.add_argument("--lang", choices=TRANSLATED, required=True, help="the language")


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.translating import update_catalogues

    print(update_catalogues(arguments.lessons, arguments.lang))
