"""How a race stands between two moves."""

from dataclasses import dataclass, field

from dicekit.boats.dice import Weather


@dataclass(frozen=True)
class Meeting:
    """Two boats on one `square`, until they share it or their duel is won.

    The `owner` was there before the `visitor`. In a duel, `call` is "high" or "low", and
    `owner_roll` is the owner's roll while the visitor's is due. Otherwise they are None.
    """

    owner: str
    visitor: str
    square: int
    call: str | None = None
    owner_roll: int | None = None


@dataclass
class Position:
    # In order of arrival, so the first boat listed on a square is its owner.
    squares: dict[str, int]
    turn: str
    places: list[str] = field(default_factory=list)
    meeting: Meeting | None = None
    island_weather: Weather | None = None

    def arrive(self, player: str, square: int) -> None:
        del self.squares[player]
        self.squares[player] = square

    def owner(self, square: int) -> str:
        return next(player for player, at in self.squares.items() if at == square)
