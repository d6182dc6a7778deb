"""The board and dice designer, and the panel that saves, opens and prints its board."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicekit.boats.board_file import LARGEST_FILE, board_text, read_board
from dicekit.course.design_a_game.briefs import BRIEFS, shown_mean, shown_percent
from dicekit.course.design_a_game.draft import (
    DIE_NAMES,
    DIE_TITLES,
    FACES,
    SIZE_NAMES,
    SIZES,
    START,
)
from dicekit.course.design_a_game.figures import BELL, Figures, figures_of, flaw_in
from dicekit.course.design_a_game.workshop import Workshop
from dicekit.curriculum.place import Place
from dicekit.language import tr
from dicekit.language.languages import Language, language
from dicekit.plots import drawings
from dicekit.printables import board_pdf
from dicekit.teaching.work import Work
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

DESIGNER = "designer"
SIZE = "size"
BOARD_FILE, PAPER_FILE = "boats-board.json", "boats-board.pdf"
WHEN_HOME, LAST_GOOD = tr("When does a boat get home?"), tr("Your last design that worked")


def workshop_beside(place: Place) -> Workshop:
    return place.beside(DESIGNER).load(Workshop)


class Designer(Activity[Workshop]):
    template = "./designer"
    kind = Workshop
    repeatable = ("more", "fewer", "undo")
    _is_choosing = False
    _is_sizing = True
    _shows_tip = False

    def is_done(self) -> bool:
        return self.work.has_a_design

    def do_customers(self, _: Act) -> None:
        self._is_choosing = True
        self.move_on()

    def do_brief(self, act: Act) -> None:
        self.work.take_brief(act.value)
        self._is_choosing = self._shows_tip = False
        self.move_on()

    def do_tip(self, _: Act) -> None:
        self._shows_tip = not self._shows_tip

    def do_tool(self, act: Act) -> None:
        self._is_sizing = act.value not in FACES
        self.work.pick_face(f"{act.value} {self.work.side}")

    def do_more(self, act: Act) -> None:
        self.work.resize(act.value, 1)

    def do_fewer(self, act: Act) -> None:
        self.work.resize(act.value, -1)

    def do_island(self, act: Act) -> None:
        self.work.switch_island(act.value)

    def do_face(self, act: Act) -> None:
        self.work.pick_face(act.value)

    def do_paint(self, act: Act) -> None:
        self.work.paint(act.value)

    def do_undo(self, _: Act) -> None:
        self.work.undo()

    def do_start_again(self, _: Act) -> None:
        self.work.start_again()

    def context(self) -> dict[str, Any]:
        work = self.work
        values: dict[str, Any] = {"work": work, "briefs": BRIEFS}
        # Nothing is computed until there is a customer, so the page opens without numpy.
        if self._is_choosing or not work.brief:
            return values | {"brief": None}
        flaw = flaw_in(work.draft)
        now, before = None if flaw else figures_of(work.draft), work.before()
        charted = (now, before, WHEN_HOME) if now else (before, None, LAST_GOOD)
        return values | {
            "brief": BRIEFS[work.brief],
            "tool": SIZE if self._is_sizing else work.die,
            "tools": {SIZE: tr("Board size")} | DIE_TITLES,
            "die_names": DIE_NAMES,
            "size_names": SIZE_NAMES,
            "shows_tip": self._shows_tip,
            "sizes": SIZES,
            "paints": FACES[work.die],
            "is_start": work.draft == START,
            "flaw": flaw,
            "now": now,
            "gauges": list(zip(_readings(now), _readings(before), strict=True)),
            "bell": BELL,
            "chart": (now or before) and _chart(*charted, language()),
        }


def _readings(figures: Figures | None) -> list[float | None]:
    if figures is None:
        return [None] * 3
    chances = figures.by_the_bell, figures.first_boat
    return [shown_mean(figures), *map(shown_percent, chances)]


@lru_cache(maxsize=4)
def _chart(now: Figures, before: Figures | None, title: str, _: Language) -> Markup:
    """The language is an argument so that the cache keeps each language's charts apart."""
    turns = now.horizon
    outcome = tr("Turn (the first {turns})", turns=turns)
    if before is None:
        return chart_html(drawings.exact_chart(now.home_on(turns), title=title, outcome=outcome))
    both = {tr("Before"): before.home_on(turns), tr("Now"): now.home_on(turns)}
    return chart_html(drawings.comparison_chart(both, title=title, outcome=outcome))


class Publisher(Activity[Work]):
    template = "./publish"
    kind = Work
    follows = (DESIGNER,)
    _news = ""

    def is_done(self) -> None:
        """A learner may have no printer and nowhere to keep a file, so nothing is asked."""

    def do_save(self, _: Act) -> None:
        board = workshop_beside(self.place).playable().board
        self.download(BOARD_FILE, board_text(board).encode())
        self._news = tr("Look for <code>{file}</code> in your downloads.", file=BOARD_FILE)

    def do_print(self, _: Act) -> None:
        self.download(PAPER_FILE, board_pdf(workshop_beside(self.place).playable().board))
        self._news = tr(
            "Open <code>{file}</code> from your downloads, and print it on A4.", file=PAPER_FILE
        )

    def do_open(self, act: Act) -> None:
        workshop = workshop_beside(self.place)
        is_new = workshop.open(read_board(act.file))
        self.place.beside(DESIGNER).save(workshop)
        self._news = (
            tr("The board is open. Undo, in the designer, brings back the one before.")
            if is_new
            else tr("That board is your design already.")
        )

    def context(self) -> dict[str, Any]:
        news, self._news = self._news, ""
        draft = workshop_beside(self.place).draft
        return {"draft": draft, "die_names": DIE_NAMES, "news": news, "largest": LARGEST_FILE}
