"""Who will win a race. Meetings that are still to be decided are taken as shared."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from dicekit.boats import rules
from dicekit.boats.board import STANDARD, Board, checked_board
from dicekit.boats.position import Position
from dicekit.boats.turns import turns_on
from dicekit.chance import Die, Distribution
from dicekit.chance.checks import ordered, whole_number
from dicekit.game.players import MOST_PLAYERS


def race_chances(positions: Iterable[int], board: Board | None = STANDARD) -> list[float]:
    """Return a list of each boat's chance to be first home, if boats that meet share the square.

    Args:
        positions: Each boat's square, such as [12, 7], in their order of play. The first moves
            next.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
    """
    board = checked_board(board)
    squares = _checked_squares(positions, board)
    if board.home in squares:
        return [float(square == board.home) for square in squares]
    if len(squares) == 1:
        return [1.0]
    return _first_home(board, [turns_on(board).landing(square) for square in squares])


def chances_now(
    board: Board, position: Position, players: Sequence[str], is_mid_turn: bool
) -> dict[str, float]:
    """Mid-turn, the boats first come to rest, and then the next player sails."""
    if position.places or len(players) == 1:
        winner = (position.places or players)[0]
        return {player: float(player == winner) for player in players}
    first = players.index(position.turn) + is_mid_turn
    order = [*players[first:], *players[:first]]
    chances = dict.fromkeys(players, 0.0)
    for squares, likelihood in _after_any_duel(board, position):
        boats = [_at_rest(board, position, squares[player]) for player in order]
        for player, chance in zip(order, _first_home(board, boats), strict=True):
            chances[player] += likelihood * chance
    total = sum(chances.values())
    return {player: chance / total for player, chance in chances.items()}


def _first_home(board: Board, boats: Sequence[Distribution]) -> list[float]:
    from dicekit.boats.arrivals import arrivals_on

    return [float(chance) for chance in arrivals_on(board).first_home(boats)]


def _at_rest(board: Board, position: Position, square: int) -> Distribution:
    weather = position.island_weather if board.is_island(square) else None
    return turns_on(board).landing(square, weather)


def _after_any_duel(board: Board, position: Position) -> list[tuple[Mapping[str, int], float]]:
    """The boats' squares once a duel under way is over, with the chance of each result."""
    meeting = position.meeting
    if meeting is None or meeting.call is None:
        return [(position.squares, 1.0)]
    owner_wins = _owners_chance(board.dice.movement, meeting.call, meeting.owner_roll)
    back = rules.after_lost_duel(meeting.square)
    return [
        (position.squares | {meeting.visitor: back}, float(owner_wins)),
        (position.squares | {meeting.owner: back}, float(1 - owner_wins)),
    ]


def _owners_chance(die: Die, call: str, owner_roll: int | None) -> Fraction:
    afresh = Fraction(1, 2)  # Both roll the same die until they differ, so neither has an edge.
    if owner_roll is None:
        return afresh
    rolls = die.distribution
    wins = rolls.chance(
        lambda roll: roll != owner_roll and rules.owner_wins(call, owner_roll, roll)
    )
    return wins + rolls[owner_roll] * afresh


def _checked_squares(positions: object, board: Board) -> list[int]:
    given = ordered(positions, "The positions", MOST_PLAYERS, "[12, 7]")
    squares = [whole_number(square, "Each position", 0, board.home) for square in given]
    if not squares:
        raise ValueError("A race needs at least one boat. Give its square, such as [0].")
    if squares.count(board.home) > 1:
        raise ValueError("Several boats are home, so their squares cannot tell who won. List one.")
    return squares
