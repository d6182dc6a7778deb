"""Where one turn can take a lone boat, worked out from the rules that play uses."""

from dicekit.boats import rules
from dicekit.boats.board import Board
from dicekit.boats.caches import per_board
from dicekit.boats.dice import Weather
from dicekit.boats.islands import ways_off, work_of
from dicekit.chance import Distribution
from dicekit.chance.allowance import Allowance
from dicekit.language import tr

MOST_WORK = 4_000_000  # additions of short numbers
_TOO_MUCH = tr(
    "The chances on this board are too much work. Use a smaller board, fewer islands above one "
    "another, or dice with fewer faces."
)


class Turns:
    """The outcomes of a turn from each square of one board."""

    def __init__(self, board: Board) -> None:
        self._board, dice = board, board.dice
        self._allowance = Allowance(MOST_WORK, _TOO_MUCH)
        rolls = len(dice.movement.different_faces)
        self._winds = dice.condition.distribution.then(
            lambda weather: dice.rows.distribution.map(lambda rows: (weather, rows))
        )
        self._allowance.spend(board.home * (len(self._winds) + rolls))
        self._off_islands = self._ways_off_islands()
        self._blown = [self._blown_from(square) for square in range(board.home + 1)]
        self._sailed = {
            square: self._sailed_from(square)
            for square in range(board.home)
            if not board.is_island(square)
        }
        for squares in self._sailed.values():
            self._allowance.spend(sum(work_of(self._blown[square].ways) for square in squares))
        self._turns: dict[int, Distribution] = {}

    def outcomes(self, square: int) -> Distribution:
        """Where a turn ends, from a square on which a boat can wait for its turn."""
        if square not in self._turns:
            self._turns[square] = self._sailed[square].then(self._blown.__getitem__)
        return self._turns[square]

    def landing(self, square: int, weather: Weather | None = None) -> Distribution:
        """Where a boat that lands here comes to rest. On an island, the weather may be known."""
        if weather is None:
            return self._off_islands.get(square) or Distribution({square: 1})
        rows = self._board.dice.rows.distribution
        return rows.then(
            lambda n: self.landing(rules.after_weather(self._board, square, weather, n))
        )

    def _sailed_from(self, square: int) -> Distribution:
        movement = self._board.dice.movement.distribution
        return movement.map(lambda roll: rules.after_movement(self._board, square, roll))

    def _blown_from(self, square: int) -> Distribution:
        blown = self._blow(square, self._winds)
        islands = [self._off_islands[at] for at in blown if at in self._off_islands]
        self._allowance.spend(sum(work_of(island.ways) for island in islands))
        return blown.then(self.landing) if islands else blown

    def _blow(self, square: int, winds: Distribution) -> Distribution:
        blown = winds.map(lambda wind: rules.after_weather(self._board, square, *wind))
        # Where the weather has no say, its dice are not counted: the fjord has 6 ways, not 108.
        return blown if len(blown) > 1 else Distribution(list(blown))

    def _ways_off_islands(self) -> dict[int, Distribution]:
        if not self._board.islands:
            return {}
        winds = self._winds.given(lambda wind: wind[0] is not Weather.FAIR)
        blows = {island: self._blow(island, winds) for island in self._board.islands}
        return ways_off(blows, self._allowance)


turns_on = per_board(Turns, most=4)
