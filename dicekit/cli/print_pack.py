"""`dicekit print`."""

import argparse
import re
import sys
from pathlib import Path

from dicekit.cli.reading import add_roster_arguments, check_roster_arguments, read_file, roster_in
from dicekit.cli.server_options import add_language_argument, add_lessons_argument
from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import read_set
from dicekit.disk import absolute
from dicekit.serving.folders import start_page
from dicekit.serving.refusal import Refusal, reason

HELP = "write the teacher's pack as PDFs: boards, dice, rules, worksheets and answer keys"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="made if it does not exist")
    add("--paper", default="A4", metavar="SIZE", help="A4 (the default) or Letter")
    add_language_argument(parser)
    several = {"nargs": "+", "action": "extend", "default": []}
    add("--lesson", metavar="N", help="only these lessons, by number or name", **several)  # type: ignore[arg-type]
    add_lessons_argument(parser)
    add(
        "--versions",
        type=int,
        default=1,
        metavar="N",
        help="sheets with different numbers: 1 to 40",
    )
    add(
        "--seed",
        type=int,
        default=1,
        metavar="N",
        help="another seed gives other numbers (default 1)",
    )
    add("--board", metavar="FILE", help="standard, small, or a file from the board designer")
    add("--set", metavar="CODE", help="only the homework or test that has this code")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--names", metavar="NAMES", help='a sheet for each, as in "Ana Diaz, Ben"')
    who.add_argument("--roster", type=Path, metavar="FILE", help="a sheet for each on a class list")
    add_roster_arguments(parser)
    add(
        "--font",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a font, for letters that the usual one lacks",
    )


def run(arguments: argparse.Namespace) -> None:
    from dicekit.boats.board_file import LARGEST_FILE, read_board
    from dicekit.printables.pack import BOARDS, Pack
    from dicekit.printables.saving import write_all

    folder, boards = absolute(arguments.folder), BOARDS
    lessons = arguments.lessons and absolute(arguments.lessons)
    try:
        if lessons:
            start_page(lessons)  # refuses a folder that has no notebook
        if arguments.board in BOARDS:
            boards = {arguments.board: BOARDS[arguments.board]}
        elif arguments.board is not None:
            boards = {"own": read_board(read_file(Path(arguments.board), LARGEST_FILE))}
        for font in arguments.font:
            read_file(font, 0)  # or a missing file would be called a damaged font
        pack = Pack(
            paper=arguments.paper,
            language=arguments.lang,
            lessons=[part for given in arguments.lesson for part in given.strip(",").split(",")],
            versions=arguments.versions,
            seed=arguments.seed,
            boards=boards,
            course=Course(lessons),
            question_set=None if arguments.set is None else read_set(arguments.set),
            names=_names(arguments),
            fonts=[absolute(font) for font in arguments.font],
        )
        print(f"Making {len(pack.names)} PDFs for {pack.paper.name} paper...", flush=True)
        write_all(folder, pack.pdfs())
    except (Refusal, ValueError) as refusal:
        raise Refusal(f"{refusal} Nothing was written.") from None
    except OSError as error:
        raise Refusal(
            f"The pack cannot be saved in {folder}: {reason(error)}. Close any of its PDFs that "
            "are open, or choose another folder. Nothing was written."
        ) from None
    print(f"They are in {folder}. Files that end in -key.pdf hold the answers.")


def _names(arguments: argparse.Namespace) -> list[str]:
    check_roster_arguments(arguments)
    if arguments.roster:
        roster = roster_in(arguments)
        for note in roster.skipped:
            print(note, file=sys.stderr)
        return list(roster.names)
    if arguments.names is None:
        return []
    names = [name for name in re.split("[,\n\uff0c\u060c\u3001]", arguments.names) if name.strip()]
    if not names:
        raise ValueError('--names has no name in it. Give some, as in --names "Ana, Ben".')
    return names
