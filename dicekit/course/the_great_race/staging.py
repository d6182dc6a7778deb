"""Races that begin in the middle, so that one rule can be seen at work."""

from collections.abc import Mapping

from dicekit.boats import SMALL, Race
from dicekit.boats.dice import face_name
from dicekit.boats.events import Rolled
from dicekit.game.players import called
from dicekit.game.prompt import Play
from dicekit.language import tr
from dicekit.teaching.pictures import DiceRow

OPEN_SEA = tuple(square for square in range(1, SMALL.sea + 1) if not SMALL.is_island(square))
# Translators: It goes under a die of Boats.
MOVE, ROWS = tr("move"), tr("rows")
CAPTIONS = {"sea": (MOVE, "", ROWS), "fjord": (MOVE,), "island": ("",), "island rows": (ROWS,)}
# What the boat that was there first calls in a duel.
CALLS = {"high": tr("high wins"), "low": tr("low wins")}


class StagedRace(Race):
    """A race on the small board with the boats already out. The first that is listed moves."""

    def __init__(self, squares: Mapping[str, int], seed: int = 0) -> None:
        self._staged = dict(squares)
        super().__init__(list(squares), SMALL, seed=seed)

    @property
    def is_between_turns(self) -> bool:
        return self.prompt is None or self.prompt.reason in ("sea", "fjord")

    def _play(self) -> Play[None]:
        play = super()._play()
        self._position.squares.update(self._staged)
        return play


def red_first(boats: Mapping[str, int]) -> dict[str, int]:
    """An emblem goes by a boat's place in the list, so every picture lists them alike."""
    return dict(sorted(boats.items(), key=lambda boat: boat[0] != "Red"))


def dice_of(rolled: Rolled, before: DiceRow | None = None) -> DiceRow:
    """The dice on the table. An island's wind stays for its rows, and a duel's first roll too."""
    named = CAPTIONS.get(rolled.reason, (called(rolled.player),))
    faces = [face if isinstance(face, int) else str(face) for face in rolled.faces]
    captions = [caption or str(face_name(face)) for caption, face in zip(named, faces, strict=True)]
    is_second = before and len(before.faces) == 1 and rolled.reason in ("island rows", "duel")
    if before and is_second and before.captions[0] != MOVE:
        return DiceRow([*before.faces, *faces], captions=[*before.captions, *captions])
    return DiceRow(faces, captions=captions)
