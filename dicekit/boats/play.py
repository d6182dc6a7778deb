"""A race from start to finish, in the order of the rule book."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from dicekit.boats import events, rules
from dicekit.boats.board import Board
from dicekit.boats.dice import Weather
from dicekit.boats.position import Meeting, Position
from dicekit.game.prompt import Play, Prompt


@dataclass
class Referee:
    """Asks for each roll and choice, and moves the boats in `position`."""

    board: Board
    position: Position

    def race(self, players: Sequence[str], places: int) -> Play[None]:
        for player in cycle(players):
            if len(self.position.places) == places:
                return
            if player not in self.position.places:
                self.position.turn = player
                yield from self.turn(player)

    def turn(self, player: str) -> Play[None]:
        board, dice = self.board, self.board.dice
        square = self.position.squares[player]
        if board.in_fjord(square):
            (roll,) = yield Prompt(player, "fjord", (dice.movement,))
            weather, rows = Weather.FAIR, 0
        else:
            roll, weather, rows = yield Prompt(
                player, "sea", (dice.movement, dice.condition, dice.rows)
            )
        sailed = rules.after_movement(board, square, roll)
        if sailed != square + roll:
            yield events.Overshot(player, roll, board.home - square)
        elif roll:
            yield events.Sailed(player, square, sailed)
        blown = yield from self._blow(player, sailed, weather, rows)
        if rules.is_landing(square, sailed, blown):
            yield from self._land(player, blown)

    def _blow(self, player: str, square: int, weather: Weather, rows: int) -> Play[int]:
        blown = rules.after_weather(self.board, square, weather, rows)
        if blown != square:
            yield events.Blown(player, square, blown, weather, rows)
        return blown

    def _land(self, player: str, square: int) -> Play[None]:
        """Islands first, then a meeting. A duel's loser lands in turn, and so it goes on."""
        while True:
            self.position.arrive(player, square)
            if self.board.is_island(square):
                square = yield from self._leave_island(player, square)
            elif loser := (yield from self._meet(player, square)):
                yield events.PushedBack(loser, square, rules.after_lost_duel(square))
                player, square = loser, rules.after_lost_duel(square)
            else:
                break
        if square == self.board.home:
            self.position.places.append(player)
            yield events.GotHome(player, len(self.position.places))

    def _leave_island(self, player: str, island: int) -> Play[int]:
        yield events.Aground(player, island)
        weather = Weather.FAIR
        while weather is Weather.FAIR:
            (weather,) = yield Prompt(player, "island", (self.board.dice.condition,))
        self.position.island_weather = weather
        (rows,) = yield Prompt(player, "island rows", (self.board.dice.rows,))
        self.position.island_weather = None
        return (yield from self._blow(player, island, weather, rows))

    def _meet(self, visitor: str, square: int) -> Play[str | None]:
        """Settle who stays on the square. Returns the boat that must step back, if any."""
        owner = self.position.owner(square)
        if owner == visitor or not rules.is_contested(self.board, square):
            return None
        self.position.meeting = meeting = Meeting(owner, visitor, square)
        yield events.Met(owner, visitor, square)
        call = yield Prompt(owner, "meeting", options=rules.MEETING_OPTIONS)
        loser = None
        if call == "share":
            yield events.Shared(owner, visitor, square)
        else:
            yield events.Challenged(owner, visitor, call)
            loser = yield from self._duel(meeting, call)
        self.position.meeting = None
        return loser

    def _duel(self, meeting: Meeting, call: str) -> Play[str]:
        owner, visitor, die = meeting.owner, meeting.visitor, self.board.dice.movement
        while True:
            self.position.meeting = replace(meeting, call=call)
            (first,) = yield Prompt(owner, "duel", (die,))
            self.position.meeting = replace(meeting, call=call, owner_roll=first)
            (second,) = yield Prompt(visitor, "duel", (die,))
            if first != second:
                break
            yield events.DuelTied(first)
        if rules.owner_wins(call, first, second):
            yield events.DuelWon(owner, visitor, first, second)
            return visitor
        yield events.DuelWon(visitor, owner, second, first)
        return owner
