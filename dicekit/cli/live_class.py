"""`dicekit class`."""

import argparse
from pathlib import Path

from dicekit.classroom.roster import told_apart
from dicekit.cli.reading import add_roster_arguments, check_roster_arguments, roster_in
from dicekit.cli.server_options import add_server_arguments, add_theme_argument, server_options
from dicekit.serving.folders import shipped_lessons
from dicekit.serving.live_class.files import USUAL_NAME, delete_class, open_class, serving_alone
from dicekit.serving.options import EVERY_INTERFACE, MOST_PAGES

HELP = "serve the lessons to a room, and follow the class on a teacher's page"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--roster", type=Path, metavar="FILE", help="the class list; it is kept for next time")
    add_roster_arguments(parser)
    add("--name", default=USUAL_NAME, help="which class, if you have several, such as 7B")
    add("--delete", action="store_true", help="erase the class's names and work, and serve nothing")
    add("--new-code", action="store_true", help="change the class code; everyone joins again")
    add(
        "--most-pages",
        type=_page_count,
        metavar="N",
        help=f"how many pages learners may have open in all (default: {MOST_PAGES})",
    )
    add_theme_argument(parser)
    add_server_arguments(parser, host=EVERY_INTERFACE)


def run(arguments: argparse.Namespace) -> None:
    check_roster_arguments(arguments)
    if arguments.delete:
        print(delete_class(arguments.name))
        return
    with serving_alone(arguments.name):
        _serve(arguments)


def _serve(arguments: argparse.Namespace) -> None:
    database = open_class(arguments.name, _names(arguments))
    print(f"Names on the class list: {len(database.roster())}. Saved in {database.path}\n")

    from dicekit.serving.live_class.site import ClassOptions, serve_class

    folder = arguments.lessons or shipped_lessons()
    chosen = ClassOptions(folder, arguments.most_pages, arguments.theme, arguments.new_code)
    serve_class(database, chosen, server_options(arguments))


def _names(arguments: argparse.Namespace) -> list[str] | None:
    if arguments.roster is None:
        return None
    roster = roster_in(arguments)
    remarks = list(roster.skipped)
    if roster.guessed_encoding:
        print(remarks.pop(0))
    if remarks:  # These may quote a name, and a server's output is often kept.
        print("Part of the class list was left out or guessed. `dicekit roster FILE` says which.")
    return told_apart(roster.names)


def _page_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("it is a whole number, 1 or more")
    return int(text)
