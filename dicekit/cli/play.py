"""`dicekit play`."""

import argparse

from dicekit.cli.server_options import add_server_arguments, add_theme_argument, server_options
from dicekit.disk import shipped_lessons

HELP = "open the lessons live, with the code hidden"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)
    add_theme_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.play import serve_play

    folder = arguments.lessons or shipped_lessons()
    serve_play(folder, server_options(arguments), theme=arguments.theme)
