"""The options that the servers share."""

import argparse
from pathlib import Path

from dicekit.language.languages import ENGLISH, NAMES, Language, language_called
from dicekit.serving.options import LOOPBACK, THEMES, ServerOptions

HIGHEST_PORT = 65535


def add_server_arguments(parser: argparse.ArgumentParser, host: str = LOOPBACK) -> None:
    add_lessons_argument(parser)
    parser.add_argument("--port", type=_port, help="listen on this port; 0 takes any free one")
    parser.add_argument(
        "--host",
        type=_host,
        default=host,
        help="listen on this address; 0.0.0.0 lets other machines in (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--verbose", action="store_true", help="show Jupyter's own log")


def add_lessons_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="teach the lessons that are in this folder"
    )


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang",
        type=_language,
        default=ENGLISH,
        metavar="CODE",
        help=f"the language: {', '.join(NAMES)}; add a region for its numbers, as in es-MX",
    )


def add_theme_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--theme", choices=THEMES, default="light", help="the colours (default: %(default)s)"
    )


def server_options(arguments: argparse.Namespace) -> ServerOptions:
    return ServerOptions(
        host=arguments.host,
        port=arguments.port,
        open_browser=not arguments.no_browser,
        verbose=arguments.verbose,
    )


def _language(text: str) -> Language:
    try:
        return language_called(text)
    except ValueError as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a whole number from 0 to {HIGHEST_PORT}")
    return int(text)


def _host(text: str) -> str:
    # To a socket an empty host means every address, and an unset shell variable gives one.
    if not text.strip():
        raise argparse.ArgumentTypeError("a host is a name or an address of this machine")
    return text
