"""The teacher's pack, downloaded from a page.

Every lesson imports this module, so what prints is imported only on use.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicekit.boats.board_file import LARGEST_FILE, read_board
from dicekit.classroom import roster
from dicekit.language import sentences, tr, trn
from dicekit.language.languages import NAMES, language, language_called
from dicekit.widgets.panel import Act, Panel
from dicekit.widgets.session import session
from dicekit.widgets.settings import typed_number

LARGEST_FONT = 9_000_000  # Jupyter drops a connection that carries a message of over 10 MB
MOST_FONTS = 5
WHOLE_PACK = "dicekit-pack.zip"


class PrintPack(Panel):
    """Buttons that download boards, rules, worksheets and keys, as `dicekit print` writes them.

    It takes no arguments. It offers your own lessons from this notebook's folder too. Learners'
    names stay out of its HTML, which may be saved with the notebook.
    """

    template = "printing"

    def __init__(self) -> None:
        from dicekit.printables.pack import BOARDS

        self._boards, self._course = dict(BOARDS), session().course()
        self._fonts: list[bytes] = []
        self._roster: tuple[str, ...] = ()
        self._news = self._asked_for = ""
        super().__init__()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        self._news = self._asked_for = ""
        with super().explaining():
            yield

    def do_get(self, act: Act) -> None:
        """Make the file that was asked for, and download it."""
        from dicekit.printables.pack import Pack
        from dicekit.printables.saving import zipped

        self._asked_for, fields = act.value, act.fields
        typed = [line for line in fields.get("names", "").splitlines() if line.strip()]
        with _on_disk(self._fonts) as fonts:
            pack = Pack(
                paper=fields.get("paper", "A4"),
                versions=typed_number(fields.get("versions", "1")),
                seed=typed_number(fields.get("seed", "1")),
                boards=self._boards,
                course=self._course,
                names=[*typed, *self._roster] if _has_names(act.value) else [],
                fonts=fonts,
                language=language_called(fields.get("language") or language().tag),
            )
            content = zipped(pack.pdfs()) if act.value == WHOLE_PACK else pack.pdf(act.value)
        self.download(act.value, content)
        self._news = tr("Look for {file} in your downloads.", file=act.value)

    def do_board(self, act: Act) -> None:
        """Take a board from the designer's file, to be printed."""
        from dicekit.printables.pack import Pack
        from dicekit.printables.paper import PAPERS

        boards = {**self._boards, "own": read_board(act.file)}
        for paper in PAPERS:  # refuse it now, or it would stop the whole pack later
            Pack(paper=paper.name, boards=boards).pages("boats-board-own.pdf")
        self._boards, self._news = boards, tr("Choose “Your board” to download it.")

    def do_roster(self, act: Act) -> None:
        """Take the names for the worksheets from a class list."""
        try:
            read = roster.read_roster(act.file)
        except ValueError:  # whose words may quote the file
            raise ValueError(
                tr(
                    "No names could be read from that file. Choose a spreadsheet or text file of "
                    "up to {size} MB, or paste the names into the box.",
                    size=roster.LARGEST_FILE // 10**6,
                )
            ) from None
        news = [tr("Names read from the class list: {count}.", count=len(read.names))]
        if read.guessed_encoding:
            news.append(read.skipped[0])
        if len(read.skipped) > bool(read.guessed_encoding):
            news.append(tr("Part of it was left out or guessed, so check the names on the sheets."))
        self._roster, self._news = read.names, sentences(*news)

    def do_forget(self, _: Act) -> None:
        """Forget the class list."""
        self._roster, self._news = (), tr("The class list is forgotten.")

    def do_font(self, act: Act) -> None:
        """Take a font, for letters that the usual one lacks."""
        from dicekit.printables.fonts import FontSet

        if len(act.file) > LARGEST_FONT:
            raise ValueError(
                tr(
                    "A font added here can be {size} MB at most. For a larger one, use {command}.",
                    size=LARGEST_FONT // 10**6,
                    command="dicekit print --font",
                )
            )
        if len(self._fonts) == MOST_FONTS:
            raise ValueError(
                trn("You can add {n} font at most.", "You can add {n} fonts at most.", MOST_FONTS)
            )
        with _on_disk([act.file]) as fonts:
            try:
                FontSet(fonts)
            except ValueError:
                raise ValueError(
                    tr("That is not a font. Choose a .ttf, .otf or .ttc file.")
                ) from None
        self._fonts.append(act.file)
        self._news = tr("The font is ready.")

    def context(self) -> dict[str, Any]:
        from dicekit.printables.pack import MOST_VERSIONS, Pack
        from dicekit.printables.paper import PAPERS

        others = [code for code in NAMES if code != language().code]
        return {
            "papers": [paper.name for paper in PAPERS],
            # The page's own language is first and has no value, so the choice follows the page.
            "languages": [("", language().code), *((code, code) for code in others)],
            "language_names": NAMES,
            "lessons": self._course.lessons,
            "broken_plans": self._course.problems,
            "files": Pack(boards=self._boards, course=self._course).names,
            "whole_pack": WHOLE_PACK,
            "listed": len(self._roster),
            "asked_for": self._asked_for,
            "news": self._news,
            "most": {
                "versions": MOST_VERSIONS,
                "board": LARGEST_FILE,
                "font": LARGEST_FONT,
                "roster": roster.LARGEST_FILE,
            },
        }


def _has_names(file: str) -> bool:
    return file == WHOLE_PACK or file.endswith("-worksheet.pdf")


@contextmanager
def _on_disk(fonts: list[bytes]) -> Iterator[list[Path]]:
    """fpdf2 reads a font only from a file."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        paths = [Path(folder, f"font-{number}.ttf") for number in range(len(fonts))]
        for path, content in zip(paths, fonts, strict=True):
            path.write_bytes(content)
        yield paths
