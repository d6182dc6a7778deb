"""`dicekit play`."""

import argparse

from dicekit.cli.server_options import add_server_arguments, server_options
from dicekit.serving.folders import shipped_lessons
from dicekit.serving.options import THEMES

HELP = "open the lessons live, with the code hidden"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)
    parser.add_argument(
        "--theme", choices=THEMES, default="light", help="the colours (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.play import serve_play

    folder = arguments.lessons or shipped_lessons()
    serve_play(folder, server_options(arguments), theme=arguments.theme)
