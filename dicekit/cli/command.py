"""Choosing a subcommand, and ending with a sentence rather than a traceback."""

import argparse
import io
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from dicekit.cli import copy, lab, links, live_class, new, play, print_pack, roster, site, translate
from dicekit.curriculum.course import Course
from dicekit.disk import absolute
from dicekit.serving.refusal import Refusal

# A subcommand is a module with HELP, add_arguments(parser) and run(arguments).
SUBCOMMANDS = {
    "lab": lab,
    "play": play,
    "class": live_class,
    "copy": copy,
    "new": new,
    "translate": translate,
    "roster": roster,
    "print": print_pack,
    "site": site,
    "links": links,
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command with the words `argv`, or those typed, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console's encoding may lack a letter of a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # `kill` ends it as Ctrl-C does
    # jsonschema uses this if it can. It takes seconds to import, for a format Jupyter never checks.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        _tell_of_broken_plans(getattr(arguments, "lessons", None))
        SUBCOMMANDS[arguments.subcommand].run(arguments)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\ndicekit has stopped.", file=sys.stderr)
        return INTERRUPTED
    return 0


def _tell_of_broken_plans(folder: Path | None) -> None:
    for problem in Course(folder and absolute(folder)).problems:
        print(f"A lesson is left out until its plan is mended. {problem}", file=sys.stderr)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments, with `lab` as the subcommand when none is named."""
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv = ["lab", *argv]
    return _parser().parse_args(argv)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="dicekit",
        description="Lessons on two dice games: Going to Boston and Boats.",
        epilog="`dicekit` alone is `dicekit lab`, and takes its options, such as --port and "
        "--no-browser. `dicekit COMMAND --help` lists a command's options.",
    )
    parser.add_argument(
        "--version", action="version", version=f"dicekit {version('dicekit-lessons')}"
    )
    choices = parser.add_subparsers(dest="subcommand", metavar="COMMAND", required=True)
    for name, module in SUBCOMMANDS.items():
        module.add_arguments(choices.add_parser(name, help=module.HELP, description=module.HELP))
    return parser
