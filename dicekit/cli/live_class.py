"""`dicekit class`."""

import argparse
from contextlib import closing
from pathlib import Path

from dicekit.classroom.pool import USUAL_NAME
from dicekit.classroom.roster import told_apart
from dicekit.cli.reading import add_roster_arguments, check_roster_arguments, roster_in
from dicekit.cli.server_options import add_server_arguments, add_theme_argument, server_options
from dicekit.disk import shipped_lessons
from dicekit.serving.live_class.files import OpenClass, delete_class, last_chosen, set_list
from dicekit.serving.options import EVERY_INTERFACE, MOST_PAGES

HELP = "serve the lessons to a room, and follow the class on a teacher's page"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--roster", type=Path, metavar="FILE", help="the class list; it is kept for next time")
    add_roster_arguments(parser)
    add("--name", help="which class, if you have several, such as 7B")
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
    name = arguments.name
    if name is None:  # A command that changes a class must not depend on what was last chosen.
        name = USUAL_NAME if arguments.delete or arguments.roster else last_chosen()
    if arguments.delete:
        print(delete_class(name))
        return
    names = _names(arguments)
    with closing(OpenClass(name)) as served:
        if names is not None:
            set_list(served.database, names)
        _serve(served, arguments)


def _serve(served: OpenClass, arguments: argparse.Namespace) -> None:
    database = served.database
    print(f"Names on the class list: {len(database.roster())}. Saved in {database.path}\n")

    from dicekit.serving.live_class.site import ClassOptions, serve_class

    folder = arguments.lessons or shipped_lessons()
    chosen = ClassOptions(folder, arguments.most_pages, arguments.theme, arguments.new_code)
    serve_class(served, chosen, server_options(arguments))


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
