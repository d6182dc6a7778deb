"""`dicekit links`."""

import argparse
import sys

HELP = "print Binder badges and a link to each lesson, as Markdown"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "repository", metavar="REPOSITORY", help="the address of a public git copy of dicekit"
    )
    parser.add_argument("--ref", help="a branch, tag or commit (default: the default branch)")


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.binder import links_page, read_repository

    repository = read_repository(arguments.repository, arguments.ref)
    for note in repository.notes:
        print(note, file=sys.stderr)
    print(links_page(repository))
