"""`dicekit site`."""

import argparse
from pathlib import Path

from dicekit.serving.options import THEMES

HELP = "write the course as a static site, which needs no Python on its web host"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="use the notebooks in this folder"
    )
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help="Pyodide's folder or tar archive; with a full one the site needs no other host "
        "(default: fetch the core with npm, or with no npm leave all to a CDN)",
    )
    parser.add_argument(
        "--theme", choices=THEMES, default="light", help="the colours (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.site.building import build_site

    choices = {name: getattr(arguments, name) for name in ("lessons", "pyodide", "theme")}
    print(build_site(arguments.folder, **choices))
