"""A design in progress. Unlike a Board it may be impossible, as one step on the way can be."""

from dataclasses import dataclass, replace
from typing import Any, Self

from dicekit.boats import SMALL, Board, Dice, Weather
from dicekit.boats.dice import face_name
from dicekit.chance import Die
from dicekit.language import commas, tr, trn

SIDES = 6
SIZES = {"columns": range(3, 11), "rows": range(2, 7), "fjord": range(1, 10)}
FACES: dict[str, tuple[Any, ...]] = {
    "movement": tuple(range(1, 10)),
    "condition": tuple(str(weather) for weather in Weather),
    "blown": tuple(range(1, 5)),
}
DIE_NAMES = {
    "movement": tr("Movement"),
    "condition": tr("Weather Condition"),
    "blown": tr("Weather Movement"),
}
DIE_TITLES = {
    "movement": tr("Movement die"),
    "condition": tr("Weather Condition die"),
    "blown": tr("Weather Movement die"),
}
SIZE_NAMES = {"columns": tr("Columns"), "rows": tr("Rows"), "fjord": tr("Fjord")}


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
                raise ValueError(_no_room(name, getattr(self, name)))
        for die, allowed in FACES.items():
            faces = getattr(self, die)
            if len(faces) != SIDES or not set(faces) <= set(allowed):
                raise ValueError(
                    trn(
                        "The designer's {die} has {n} face, chosen from {faces}.",
                        "The designer's {die} has {n} faces, chosen from {faces}.",
                        SIDES,
                        die=DIE_TITLES[die],
                        faces=commas(map(face_name, allowed)),
                    )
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


def _no_room(part: str, size: int) -> str:
    low, high = SIZES[part][0], SIZES[part][-1]
    refusals = {
        "columns": trn(
            "The designer has room for {low} to {n} column, not {size}.",
            "The designer has room for {low} to {n} columns, not {size}.",
            high,
            low=low,
            size=size,
        ),
        "rows": trn(
            "The designer has room for {low} to {n} row, not {size}.",
            "The designer has room for {low} to {n} rows, not {size}.",
            high,
            low=low,
            size=size,
        ),
        "fjord": trn(
            "The designer has room for {low} to {n} square of fjord, not {size}.",
            "The designer has room for {low} to {n} squares of fjord, not {size}.",
            high,
            low=low,
            size=size,
        ),
    }
    return refusals[part]


def _on_a_cube(die: Die) -> tuple[Any, ...]:
    """A die of 1, 2, 3 has the same chances as a cube of 1, 1, 2, 2, 3, 3."""
    return tuple(face for face in die.faces for _ in range(max(1, SIDES // len(die.faces))))


START = Draft.of(SMALL)
TURBO = replace(START, movement=(1, 7, 7, 8, 8, 9))
WILD = replace(START, movement=(1, 9, 9, 9, 9, 9))
