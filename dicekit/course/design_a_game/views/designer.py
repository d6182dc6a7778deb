"""The board and dice designer, and the panel that saves, opens and prints its board."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicekit.boats.board_file import LARGEST_FILE, board_text, read_board
from dicekit.course.design_a_game.briefs import BRIEFS, shown_mean, shown_percent
from dicekit.course.design_a_game.draft import DIE_NAMES, FACES, SIZES, START
from dicekit.course.design_a_game.figures import BELL, Figures, figures_of, flaw_in
from dicekit.course.design_a_game.workshop import Workshop
from dicekit.curriculum.place import Place
from dicekit.plots import drawings
from dicekit.printables import board_pdf
from dicekit.teaching.work import Work
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

DESIGNER = "designer"


def workshop_beside(place: Place) -> Workshop:
    return place.beside(DESIGNER).load(Workshop)


class Designer(Activity[Workshop]):
    template = "./designer"
    kind = Workshop
    repeatable = ("more", "fewer", "undo")

    def do_brief(self, act: Act) -> None:
        self.work.take_brief(act.value)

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
        if not work.brief:  # Nothing is computed yet, so the page opens without numpy.
            return values
        flaw = flaw_in(work.draft)
        now, before = None if flaw else figures_of(work.draft), work.before()
        shown = now or before
        return values | {
            "brief": BRIEFS[work.brief],
            "sizes": SIZES,
            "die_names": DIE_NAMES,
            "paints": FACES[work.die],
            "is_start": work.draft == START,
            "flaw": flaw,
            "now": now,
            "gauges": list(zip(_readings(now), _readings(before), strict=True)),
            "bell": BELL,
            "chart": _chart(shown, before if now else None) if shown else "",
        }


def _readings(figures: Figures | None) -> list[float | None]:
    if figures is None:
        return [None] * 3
    chances = figures.by_the_bell, figures.first_boat
    return [shown_mean(figures), *map(shown_percent, chances)]


@lru_cache(maxsize=4)
def _chart(now: Figures, before: Figures | None) -> Markup:
    turns = now.horizon
    title, outcome = "When does a boat get home?", f"Turn (the first {turns})"
    if before is None:
        return chart_html(drawings.exact_chart(now.home_on(turns), title=title, outcome=outcome))
    both = {"Before": before.home_on(turns), "Now": now.home_on(turns)}
    return chart_html(drawings.comparison_chart(both, title=title, outcome=outcome))


class Publisher(Activity[Work]):
    template = "./publish"
    kind = Work
    follows = (DESIGNER,)
    _news = ""

    def do_save(self, _: Act) -> None:
        board = workshop_beside(self.place).playable().board
        self.download("boats-board.json", board_text(board).encode())
        self._news = "Look for boats-board.json in your downloads."

    def do_print(self, _: Act) -> None:
        self.download("boats-board.pdf", board_pdf(workshop_beside(self.place).playable().board))
        self._news = "Open boats-board.pdf from your downloads, and print it on A4."

    def do_open(self, act: Act) -> None:
        workshop = workshop_beside(self.place)
        is_new = workshop.open(read_board(act.file))
        self.place.beside(DESIGNER).save(workshop)
        self._news = (
            "The board is open. Undo, in the designer, brings back the one before."
            if is_new
            else "That board is your design already."
        )

    def context(self) -> dict[str, Any]:
        news, self._news = self._news, ""
        draft = workshop_beside(self.place).draft
        return {"draft": draft, "die_names": DIE_NAMES, "news": news, "largest": LARGEST_FILE}
