"""`dicekit lab`, which is also what `dicekit` alone does."""

import argparse

from dicekit.cli.server_options import add_language_argument, add_server_arguments, server_options
from dicekit.language.languages import ENGLISH
from dicekit.serving.copying import copy_lessons
from dicekit.serving.folders import learners_lessons
from dicekit.serving.refusal import Refusal

HELP = "copy the lessons and open them in JupyterLab"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)
    add_language_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    folder = arguments.lessons
    if folder is None:
        folder = learners_lessons(arguments.lang)
        print(copy_lessons(folder, lang=arguments.lang).summary(), flush=True)
    elif arguments.lang != ENGLISH:
        raise Refusal(
            "--lang translates a copy of the built-in lessons, so it cannot go with --lessons. "
            f"Run `dicekit copy DIR --lang {arguments.lang.tag}`, then `dicekit lab --lessons DIR`."
        )

    from dicekit.serving.lab import serve_lab

    serve_lab(folder, server_options(arguments))
