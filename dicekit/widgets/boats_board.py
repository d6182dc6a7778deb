"""The Boats board. matplotlib plots it once, and the boats move over it in the browser."""

from base64 import b64encode
from collections import defaultdict
from functools import lru_cache
from typing import Any

from traitlets import Dict

from dicekit.boats import Board, Race, events
from dicekit.chance.checks import instance
from dicekit.game.game import Events
from dicekit.language import commas, joined, sentences, tr, trn
from dicekit.plots.board_layout import BoardLayout, Box
from dicekit.plots.lettering import fitting_size
from dicekit.plots.looks import looks_by_name
from dicekit.plots.made import board_svg
from dicekit.widgets.boats_words import place_name
from dicekit.widgets.panel import GamePanel


class BoatsBoard(GamePanel):
    """The board of a race, its boats, and a list of where each one is.

    It follows the race, whoever moves it.

    Args:
        race: The `boats.Race` to show.
    """

    template = "board"
    scripts = (*GamePanel.scripts, "board")

    # All that a move changes. The HTML, with the picture in it, is sent once.
    scene = Dict().tag(sync=True)

    def __init__(self, race: Race) -> None:
        self.race = instance(race, Race, "A board's game", 'boats.Race(["Red", "Blue"])')
        self._plan = BoardLayout(race.board)
        super().__init__(race, scene=self._scene(()))

    def follow(self, events: Events) -> None:
        """Move the boats as the new `events` say. The race calls this after each move."""
        self.scene = self._scene(events)

    def context(self) -> dict[str, Any]:
        """Return the values that its template shows."""
        board = self.race.board
        return {
            "picture": _picture(board),
            "description": _description(board),
            "frame": self._plan.frame,
            "signs": [self._sign(str(words), box) for words, box in self._plan.signs()],
            "looks": looks_by_name(self.race.players),
        }

    def _sign(self, words: str, box: Box) -> tuple[str, list[float], float]:
        """The words, their centre and their size. The page shows them in capitals."""
        return words, self._point(box), fitting_size([words.upper()], box.width, box.height, True)

    def _scene(self, happened: Events) -> dict[str, Any]:
        race = self.race
        moves = [event for event in happened if isinstance(event, events.Moved)]
        places = {player: place for place, player in enumerate(race.places, start=1)}
        gloats = race.gloats
        return {
            "berths": self._berths(),
            "notes": [
                _note(race.board, square, places.get(player), gloats[player])
                for player, square in race.positions.items()
            ],
            "turn": self._seat(race.player),
            "mover": self._seat(moves[0].player if moves else None),
            "legs": [self._leg(move) for move in moves],
            "gloater": self._seat(
                next((e.player for e in happened if isinstance(e, events.Gloated)), None)
            ),
        }

    def _seat(self, player: str | None) -> int | None:
        return None if player is None else self.race.players.index(player)

    def _berths(self) -> list[list[float]]:
        """Each boat's centre and size."""
        crews = defaultdict(list)
        for seat, square in enumerate(self.race.positions.values()):
            crews[square].append(seat)
        berths = {
            seat: [*self._point(box), round(box.width, 2)]
            for square, seats in crews.items()
            for seat, box in zip(seats, self._plan.berths(square, len(seats)), strict=True)
        }
        return [berths[seat] for seat in sorted(berths)]

    def _leg(self, move: events.Moved) -> dict[str, Any]:
        if isinstance(move, events.Sailed):
            kind, squares = "sail", list(range(move.start, move.end + 1))
        else:
            kind = str(move.weather) if isinstance(move, events.Blown) else "back"
            squares = [move.start, move.end]
        # A boat leaves and reaches the long jetty at its foot, beside square 1.
        boxes = [self._plan.box(square)._replace(height=1) for square in squares]
        return {"kind": kind, "points": [self._point(box) for box in boxes]}

    def _point(self, box: Box) -> list[float]:
        """A box's centre, in squares from the top left, as a page measures."""
        frame, (x, y) = self._plan.frame, box.centre
        return [round(x - frame.x, 2), round(frame.y + frame.height - y, 2)]


def _note(board: Board, square: int, place: int | None, gloats: int) -> str:
    where = tr("on {square}", square=square) if square else tr("at the start")
    where = place_name(place) if place else where
    return commas([where, trn("{n} gloat", "{n} gloats", gloats)]) if gloats else where


def _description(board: Board) -> str:
    rows = trn("{n} row", "{n} rows", board.rows)
    squares = trn("{n} square", "{n} squares", board.columns)
    islands = tr("Islands are on {squares}.", squares=joined(board.islands))
    return sentences(
        tr("The Boats board: {rows} of {squares}.", rows=rows, squares=squares),
        islands if board.islands else tr("It has no islands."),
        tr(
            "The fjord starts at {fjord}, and home is {home}.", fjord=board.sea + 1, home=board.home
        ),
    )


@lru_cache(maxsize=8)
def _picture(board: Board) -> str:
    if not (picture := board_svg(board)):
        from dicekit.plots.board import plotted_svg

        picture = plotted_svg(board)
    # As an image, matplotlib's own style sheet cannot leak into the page.
    return "data:image/svg+xml;base64," + b64encode(picture.encode()).decode()
