"""`dicekit roster`."""

import argparse
import io
import os
import sys
from pathlib import Path

from dicekit.cli.reading import add_roster_arguments, roster_in

HELP = "print the learners' names in a class list, one a line"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roster", type=Path, metavar="FILE", help=".xlsx, .xls, .ods, .csv or text")
    add_roster_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    roster = roster_in(arguments)
    for sentence in roster.skipped:
        print(sentence, file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper) and (
        not sys.stdout.isatty() or sys.stdout.encoding == "ascii"
    ):
        # Windows would write a file in a code page that lacks some of the names' letters.
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        print(*roster.names, sep="\n", flush=True)
    except BrokenPipeError:  # `head` has seen enough; Python would complain again on leaving
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
