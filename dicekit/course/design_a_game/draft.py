"""A design in progress. Unlike a Board it may be impossible, as one step on the way can be."""

from dataclasses import dataclass, replace
from typing import Any, Self

from dicekit.boats import SMALL, Board, Dice, Weather
from dicekit.chance import Die
from dicekit.language import commas

SIDES = 6
SIZES = {"columns": range(3, 11), "rows": range(2, 7), "fjord": range(1, 10)}
FACES: dict[str, tuple[Any, ...]] = {
    "movement": tuple(range(1, 10)),
    "condition": tuple(str(weather) for weather in Weather),
    "blown": tuple(range(1, 5)),
}
DIE_NAMES = {"movement": "Movement", "condition": "Weather Condition", "blown": "Weather Movement"}
_SIZE_NAMES = {"columns": "columns", "rows": "rows", "fjord": "squares of fjord"}


@dataclass(frozen=True)
class Draft:
    """An island is a row and a column, so it stays put, and comes back, as the sea is resized."""

    columns: int
    rows: int
    fjord: int
    islands: tuple[tuple[int, int], ...]
    movement: tuple[int, ...]
    condition: tuple[str, ...]
    blown: tuple[int, ...]

    def __post_init__(self) -> None:
        for name, sizes in SIZES.items():
            if getattr(self, name) not in sizes:
                raise ValueError(
                    f"The designer has room for {sizes[0]} to {sizes[-1]} {_SIZE_NAMES[name]}, "
                    f"not {getattr(self, name)}."
                )
        for die, allowed in FACES.items():
            faces = getattr(self, die)
            if len(faces) != SIDES or not set(faces) <= set(allowed):
                raise ValueError(
                    f"The designer's {DIE_NAMES[die]} die has {SIDES} faces, "
                    f"chosen from {commas(allowed)}."
                )

    @classmethod
    def of(cls, board: Board) -> Self:
        dice = board.dice
        islands = tuple(sorted((board.row(at), board.column(at)) for at in board.islands))
        condition = tuple(map(str, _on_a_cube(dice.condition)))
        faces = _on_a_cube(dice.movement), condition, _on_a_cube(dice.rows)
        return cls(board.columns, board.rows, board.fjord, islands, *faces)

    def layout(self) -> Board:
        """The squares with the usual dice, which can always be drawn."""
        sea = Board(self.columns, self.rows)
        islands = [
            sea.square(row, column)
            for row, column in self.islands
            if row in range(self.rows) and column in range(self.columns)
        ]
        return Board(self.columns, self.rows, islands, self.fjord)

    def board(self) -> Board:
        """A design that a boat might never finish is refused, with the reason."""
        dice = Dice(Die(self.movement), Die(self.condition), Die(self.blown))
        return replace(self.layout(), dice=dice)

    def with_island_switched(self, square: int) -> Self:
        sea = self.layout()
        spot = sea.row(square), sea.column(square)
        return replace(self, islands=tuple(sorted({*self.islands} ^ {spot})))

    def with_face(self, die: str, side: int, face: Any) -> Self:
        faces = list(getattr(self, die))
        faces[side] = face
        return self.changed(die, tuple(faces))

    def changed(self, part: str, value: Any) -> Self:
        return replace(self, **{part: value})


def _on_a_cube(die: Die) -> tuple[Any, ...]:
    """A die of 1, 2, 3 has the same chances as a cube of 1, 1, 2, 2, 3, 3."""
    return tuple(face for face in die.faces for _ in range(max(1, SIDES // len(die.faces))))


START = Draft.of(SMALL)
TURBO = replace(START, movement=(1, 7, 7, 8, 8, 9))
WILD = replace(START, movement=(1, 9, 9, 9, 9, 9))
