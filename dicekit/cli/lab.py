"""`dicekit lab`, which is also what `dicekit` alone does."""

import argparse

from dicekit.cli.server_options import add_server_arguments, server_options
from dicekit.serving.copying import copy_lessons
from dicekit.serving.folders import learners_lessons

HELP = "copy the lessons and open them in JupyterLab"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.lessons
    if folder is None:
        folder = learners_lessons()
        print(copy_lessons(folder).summary(), flush=True)

    from dicekit.serving.lab import serve_lab

    serve_lab(folder, server_options(arguments))
