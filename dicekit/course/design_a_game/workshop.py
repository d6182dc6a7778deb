"""The designer's state: the design, the steps back from it, and the briefs that were met."""

from dataclasses import dataclass, field

from dicekit.boats import Board
from dicekit.course.design_a_game.briefs import BRIEFS, FREE
from dicekit.course.design_a_game.draft import FACES, SIDES, SIZES, START, Draft
from dicekit.course.design_a_game.figures import Figures, figures_of, flaw_in
from dicekit.language import sentences, tr
from dicekit.teaching.work import Work

MOST_UNDOS = 30


@dataclass
class Workshop(Work):
    """`die` and `side` are the face that is picked for changing.

    `last_playable` is the design whose figures were on show before this one, even after an undo.
    """

    draft: Draft = START
    earlier: list[Draft] = field(default_factory=list)
    brief: str = ""
    met: list[str] = field(default_factory=list)
    die: str = "movement"
    side: int = SIDES - 1
    last_playable: Draft | None = None

    @property
    def has_a_design(self) -> bool:
        """Whether a brief has been met or, where there are no goals, anything has been changed."""
        return bool(self.met or (self.brief == FREE and self.earlier))

    def take_brief(self, name: str) -> None:
        if name in BRIEFS:
            self.brief = name
            self._award()

    def resize(self, part: str, step: int) -> None:
        if part in SIZES:
            self._change(self.draft.changed(part, getattr(self.draft, part) + step))

    def switch_island(self, name: str) -> None:
        squares = {str(square): square for square in range(1, self.draft.layout().sea + 1)}
        if name not in squares:
            raise ValueError(tr("Islands go in the sea. Tap a blue or white square."))
        self._change(self.draft.with_island_switched(squares[name]))

    def pick_face(self, name: str) -> None:
        faces = {f"{die} {side}": (die, side) for die in FACES for side in range(SIDES)}
        self.die, self.side = faces.get(name, (self.die, self.side))

    def paint(self, name: str) -> None:
        for face in FACES[self.die]:
            if str(face) == name:
                self._change(self.draft.with_face(self.die, self.side, face))

    def start_again(self) -> None:
        self._change(START)

    def open(self, board: Board) -> bool:
        """Make this board the design, and return whether that changed it."""
        before = self.draft
        self._change(Draft.of(board))
        self.brief = self.brief or FREE
        return self.draft != before

    def undo(self) -> None:
        if self.earlier:
            self._show(self.earlier.pop())

    def before(self) -> Figures | None:
        """The figures that were last on show."""
        return figures_of(self.last_playable) if self.last_playable else None

    def playable(self) -> Figures:
        if flaw := flaw_in(self.draft):
            raise ValueError(sentences(tr("Mend your design first."), flaw))
        return figures_of(self.draft)

    def _change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.earlier = [*self.earlier, self.draft][-MOST_UNDOS:]
            self._show(draft)

    def _show(self, draft: Draft) -> None:
        if not flaw_in(self.draft):
            self.last_playable = self.draft
        self.draft = draft
        self._award()

    def _award(self) -> None:
        is_open = self.brief in BRIEFS and self.brief not in self.met
        if is_open and not flaw_in(self.draft) and BRIEFS[self.brief].is_met(self.playable()):
            self.met.append(self.brief)
