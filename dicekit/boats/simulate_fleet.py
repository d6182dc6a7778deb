"""Many whole races at once, as `play.py` plays one."""

from collections.abc import Sequence
from dataclasses import fields

import numpy as np

from dicekit.boats import rules
from dicekit.boats.board import Board
from dicekit.boats.simulate_batches import in_batches
from dicekit.boats.simulate_lone import sail_alone
from dicekit.boats.simulate_moves import FleetDice, Numbers, moves_on
from dicekit.boats.simulate_results import Races
from dicekit.language import tr

LONGEST_RACE = 15_000  # steps
MOST_STEPS = 100_000_000  # of all the races together
MOST_DUELS_IN_A_TURN = 1_000

_BATCH = 16_384
_BOATS_IN_A_BATCH = 500_000
_SCOUTS = 5
_NO_CALL = -1
_SHARE, _HIGH = (rules.MEETING_OPTIONS.index(option) for option in ("share", "high"))


def race_fleets(n: int, board: Board, options: Sequence[Sequence[str]], seed: int) -> Races:
    """`options` holds, for each boat, the answers that it picks among as an owner."""
    sail_alone(_SCOUTS, board, 0, seed)  # much the quickest way to find that a board is hopeless
    boats, cup = len(options), FleetDice(seed)
    by_boat = (np.zeros((n, boats), np.int32) for _ in fields(Races)[2:])
    races = Races(np.zeros(n, np.int64), np.zeros(n, np.int64), *by_boat)

    def race(batch: slice) -> int:
        rows = Races(*(getattr(races, field.name)[batch] for field in fields(Races)))
        return _Referee(board, options, cup, rows).race()

    in_batches(n, min(_BATCH, _BOATS_IN_A_BATCH // boats), race, MOST_STEPS, "races")
    return races


class _Referee:
    """Plays a batch of races, and writes what happens into `results`.

    In a step, each race makes a throw at sea or on an island, or one in a duel, or both. No race
    waits for another's turn to end, so a long chain of duels holds up only its own race.
    Methods take `races`, the numbers of the races that they are to act in.
    """

    def __init__(
        self, board: Board, options: Sequence[Sequence[str]], cup: FleetDice, results: Races
    ) -> None:
        self.board, self.moves, self.cup, self.results = board, moves_on(board), cup, results
        self.faces = np.array(board.dice.movement.faces)
        # Each boat's answers as a three-sided die: the same on every side, if it never varies.
        self.answers = np.array(
            [np.resize([rules.MEETING_OPTIONS.index(o) for o in its], 3) for its in options]
        )
        count, self.boats = results.meetings.shape
        self.squares = np.zeros((count, self.boats), np.int16)
        self.arrived = np.zeros((count, self.boats), np.int32)  # by the clock
        self.clock = 0
        self.mover = np.zeros(count, np.intp)  # whose landing is being settled
        self.aground = np.zeros(count, np.bool_)
        self.owner = np.zeros(count, np.intp)
        self.call = np.full(count, _NO_CALL)
        self.duels_this_turn = np.zeros(count, np.intp)
        self.is_over = np.zeros(count, np.bool_)

    def race(self) -> int:
        """Play every race to its end. Returns the steps that they took in all."""
        races, steps = np.arange(len(self.results)), 0
        for _ in range(LONGEST_RACE):
            steps += len(races)
            self._throw(races[self.call[races] == _NO_CALL])
            self._duel(races[self.call[races] != _NO_CALL])
            races = races[~self.is_over[races]]
            if not len(races):
                return steps
        raise ValueError(
            tr(
                "A race on this board is too long to simulate: no boat was home after "
                "{most} throws. Use fewer storms, fewer boats or a smaller board.",
                most=LONGEST_RACE,
            )
        )

    def _throw(self, races: Numbers) -> None:
        """A boat that is aground throws to get off. Otherwise the next boat takes its turn."""
        self._begin_turn(races[~self.aground[races]])
        boats = self.mover[races]
        squares = self.squares[races, boats]
        sailed, blown = self.moves.throw(squares, self.cup)
        lucky = np.flatnonzero((blown != sailed) & self.moves.in_fjord[blown])
        self.results.blown_into_fjord[races[lucky], boats[lucky]] += 1
        landed = np.flatnonzero(rules.is_landing(squares, sailed, blown))
        self._land(races[landed], boats[landed], blown[landed])

    def _begin_turn(self, races: Numbers) -> None:
        turns = self.results.turns[races]
        self.mover[races] = turns % self.boats
        self.results.turns[races] = turns + 1
        self.duels_this_turn[races] = 0

    def _land(self, races: Numbers, boats: Numbers, squares: Numbers) -> None:
        self.clock += 1
        self.squares[races, boats] = -1  # so that a boat does not meet itself
        is_taken = (self.squares.take(races, axis=0) == squares[:, None]).any(axis=1)
        self.squares[races, boats] = squares
        self.arrived[races, boats] = self.clock
        self.aground[races] = self.moves.is_island[squares]
        if len(home := np.flatnonzero(squares == self.board.home)):
            self.results.winner[races[home]] = boats[home]
            self.is_over[races[home]] = True
        # An island is never taken, since only the boat that is moving can be on one.
        if len(met := np.flatnonzero(is_taken & rules.is_contested(self.board, squares))):
            self._meet(races[met], boats[met], squares[met])

    def _meet(self, races: Numbers, visitors: Numbers, squares: Numbers) -> None:
        is_there = self.squares[races] == squares[:, None]
        owners = np.where(is_there, self.arrived[races], self.clock + 1).argmin(axis=1)
        self.results.meetings[races, owners] += 1
        self.results.meetings[races, visitors] += 1
        answers = self.answers[owners, self.cup.roll(self.answers.shape[1], len(races))]
        self.owner[races] = owners
        self.call[races] = np.where(answers == _SHARE, _NO_CALL, answers)

    def _duel(self, races: Numbers) -> None:
        """Both roll once. After equal rolls the duel is still on at the next step."""
        if not len(races):
            return
        first, second = (self.faces[self.cup.roll(len(self.faces), len(races))] for _ in range(2))
        owner_wins = np.where(
            self.call[races] == _HIGH,
            rules.owner_wins("high", first, second),
            rules.owner_wins("low", first, second),
        )
        self._end_duel(races[first != second], owner_wins[first != second])

    def _end_duel(self, races: Numbers, owner_wins: Numbers) -> None:
        owners, visitors = self.owner[races], self.mover[races]
        winners = np.where(owner_wins, owners, visitors)
        losers = np.where(owner_wins, visitors, owners)
        self.results.duels_won[races, winners] += 1
        self.results.duels_lost[races, losers] += 1
        self.results.calls_won[races, owners] += owner_wins
        self.results.calls_lost[races, owners] += ~owner_wins
        self.duels_this_turn[races] += 1
        if (self.duels_this_turn[races] > MOST_DUELS_IN_A_TURN).any():
            raise ValueError(
                "On this board the duels may never end: one turn led to over "
                f"{MOST_DUELS_IN_A_TURN:,} of them. Let the owners share, or move an island."
            )
        self.call[races] = _NO_CALL
        self.mover[races] = losers
        self._land(races, losers, rules.after_lost_duel(self.squares[races, losers]))
