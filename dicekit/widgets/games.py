"""The two games, each whole on one widget."""

from collections.abc import Iterable, Mapping

from dicekit.boats import STANDARD, Board, Race
from dicekit.boats.board import checked_board
from dicekit.boston import Match, Rules
from dicekit.boston.rules import (
    TRADITIONAL,
    USUAL,
    UsualTarget,
    checked_rules,
    checked_target,
    checked_win_by,
)
from dicekit.chance.checks import true_or_false
from dicekit.widgets import settings
from dicekit.widgets.boats_board import BoatsBoard
from dicekit.widgets.game_table import GameTable
from dicekit.widgets.scoresheet import Scoresheet
from dicekit.widgets.settings import Setting


class BostonGame(GameTable[Match]):
    """A whole match of Going to Boston: its controls, its scoresheet, and buttons to save it.

    Its `game` is the `Match` on show, or None before the first one starts.

    Args:
        players: Two or more names, such as ["Ana", "Ben"]. Without them, it asks who is playing.
        rules: The house rules, as a `boston.Rules`. Without them, the game is the traditional one.
        target: The game points that win the match, from 1 to 100. With `win_by`, it is the total
            to reach or the number of rounds.
        win_by: "points", or "total" or "rounds" for running totals, as for a `boston.Match`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
        computers: The names of the players whom the computer plays for.
        real_dice: With True, players roll real dice and tap in the faces, and can undo a slip.
        show_chances: With True, the "Show chances" switch starts on.
    """

    kind, panel = Match, Scoresheet

    def __init__(
        self,
        players: Iterable[str] | None = None,
        rules: Rules | None = TRADITIONAL,
        *,
        target: int | UsualTarget = USUAL,
        win_by: str = "points",
        seed: int | None = None,
        computers: Iterable[str] = (),
        real_dice: bool = False,
        show_chances: bool = False,
    ) -> None:
        self._rules, self._win_by = checked_rules(rules), checked_win_by(win_by)
        self._target = checked_target(target, self._win_by)
        super().__init__(players, seed, computers, real_dice, show_chances)

    def _new_game(self, players: list[str], seed: int, form: Mapping[str, str]) -> Match:
        rules = settings.chosen_rules(form, self._rules) if form else self._rules
        win_by, target = settings.chosen_ending(form) if form else (self._win_by, self._target)
        return Match(players, rules, target=target, win_by=win_by, seed=seed)

    def _settings(self) -> list[Setting]:
        return settings.match_settings(self._win_by, self._target, self._rules)

    def _adopt(self, game: Match) -> None:
        self._rules, self._win_by, self._target = game.rules, game.win_by, game.target


class BoatsGame(GameTable[Race]):
    """A whole race of Boats: its controls, its board, and buttons to save it.

    Its `game` is the `Race` on show, or None before the first one starts.

    Args:
        players: One or more names, such as ["Ana", "Ben"]. Without them, it asks who is playing.
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
        play_on: With True, the race lasts until every boat is home.
        computers: The names of the players whom the computer plays for.
        real_dice: With True, players roll real dice and tap in the faces, and can undo a slip.
        show_chances: With True, the "Show chances" switch starts on.
    """

    kind, panel = Race, BoatsBoard

    def __init__(
        self,
        players: Iterable[str] | None = None,
        board: Board | None = STANDARD,
        *,
        seed: int | None = None,
        play_on: bool = False,
        computers: Iterable[str] = (),
        real_dice: bool = False,
        show_chances: bool = False,
    ) -> None:
        self._board, self._play_on = checked_board(board), true_or_false(play_on, "play_on")
        super().__init__(players, seed, computers, real_dice, show_chances)

    def _new_game(self, players: list[str], seed: int, form: Mapping[str, str]) -> Race:
        board = settings.chosen_board(form, self._board) if form else self._board
        return Race(players, board, seed=seed, play_on=self._play_on)

    def _settings(self) -> list[Setting]:
        return [settings.board_setting(self._board)]

    def _adopt(self, game: Race) -> None:
        self._board = game.board
