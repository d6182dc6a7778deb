"""Reading a file that is named on the command line."""

import argparse
from dataclasses import replace
from pathlib import Path

from dicekit.classroom.roster import LARGEST_FILE, Roster, read_roster
from dicekit.classroom.roster.columns import Unclear
from dicekit.disk import absolute
from dicekit.serving.refusal import Refusal, refusing


def read_file(path: Path, largest: int) -> bytes:
    """It stops one byte past the limit, which is enough for the file's reader to refuse it."""
    with refusing(f"read {path}"), absolute(path).open("rb") as file:
        return file.read(largest + 1)


def add_roster_arguments(parser: argparse.ArgumentParser) -> None:
    """How to read the class list, which the command itself puts in `roster`."""
    add = parser.add_argument
    add("--column", help='the heading or number of the list\'s name column, or two of them: "2,1"')
    add("--encoding", metavar="NAME", help="the list's encoding, such as cp1250, if it is misread")


def check_roster_arguments(arguments: argparse.Namespace) -> None:
    for option in ("column", "encoding"):
        if arguments.roster is None and getattr(arguments, option) is not None:
            raise Refusal(f"--{option} says how to read a class list. Give --roster FILE too.")


def roster_in(arguments: argparse.Namespace) -> Roster:
    path = arguments.roster
    try:
        roster = read_roster(read_file(path, LARGEST_FILE), arguments.column, arguments.encoding)
    except ValueError as error:
        hint = " Use --column." if isinstance(error.__cause__, Unclear) else ""
        raise Refusal(f"{path}: {error}{hint}") from None
    if roster.guessed_encoding:
        doubt, *others = roster.skipped
        doubt += " Or name the right encoding with --encoding."
        return replace(roster, skipped=(doubt, *others))
    return roster
