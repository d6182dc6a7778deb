"""`dicekit site`."""

import argparse
from pathlib import Path

from dicekit.cli.server_options import add_lessons_argument, add_theme_argument

HELP = "write the course as a static site, which needs no Python on its web host"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    add_lessons_argument(parser)
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="PATH",
        help="Pyodide's folder or tar archive; with a full one the site needs no other host "
        "(default: fetch the core with npm, or with no npm leave all to a CDN)",
    )
    add_theme_argument(parser)
    parser.add_argument(
        "--no-code",
        dest="with_code",
        action="store_false",
        help="leave out JupyterLite, where learners can read and change a lesson's code",
    )


def run(arguments: argparse.Namespace) -> None:
    from dicekit.serving.site.building import build_site

    names = ("lessons", "pyodide", "theme", "with_code")
    print(build_site(arguments.folder, **{name: getattr(arguments, name) for name in names}))
