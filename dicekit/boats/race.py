"""A race of Boats."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from dicekit.boats.board import STANDARD, Board, checked_board
from dicekit.boats.board_file import loaded_board, saved_board
from dicekit.boats.events import Blown, DuelWon, Gloated
from dicekit.boats.play import Referee
from dicekit.boats.position import Meeting, Position
from dicekit.boats.way_home import check_duels_can_end
from dicekit.boats.winning import chances_now
from dicekit.chance.checks import plain, shown, true_or_false
from dicekit.game import Event, Game
from dicekit.game.game import Events
from dicekit.game.prompt import Play
from dicekit.game.record import Gloat
from dicekit.game.save import part
from dicekit.language import tr

_TURN_STARTS = ("sea", "fjord")


class Race(Game):
    """A race of Boats. The first boat home wins.

    Answer each `prompt` with `roll()` or `choose()`, or show the race with `RollButton` and
    `BoatsBoard`.

    Args:
        players: One or more names, in their order of play, such as ["Ana", "Ben"].
        board: A `Board`, such as `boats.SMALL`. Without one, it is `boats.STANDARD`.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
        play_on: With True, the race lasts until every boat is home.
    """

    title = tr("Boats")
    fewest_players = 1

    def __init__(
        self,
        players: Iterable[str],
        board: Board | None = STANDARD,
        *,
        seed: int | None = None,
        play_on: bool = False,
    ) -> None:
        self._board = checked_board(board)
        self._play_on = true_or_false(play_on, "play_on")
        super().__init__(players, seed)
        check_duels_can_end(self._board, len(self.players))

    @property
    def board(self) -> Board:
        """The `Board` that this race is sailed on."""
        return self._board

    @property
    def play_on(self) -> bool:
        """True if the race lasts until every boat is home."""
        return self._play_on

    @property
    def positions(self) -> dict[str, int]:
        """A new dictionary of each boat's square, by name. The start is 0."""
        return {player: self._position.squares[player] for player in self.players}

    @property
    def places(self) -> list[str]:
        """A new list of the names of the boats that are home, in the order they got there."""
        return list(self._position.places)

    @property
    def winner(self) -> str | None:
        """The name of the first boat home, or None until there is one."""
        return next(iter(self._position.places), None)

    @property
    def meeting(self) -> Meeting | None:
        """The `Meeting` or duel that is being settled, or None."""
        return self._position.meeting

    @property
    def may_gloat(self) -> tuple[str, ...]:
        """The names of those who have something to gloat about now, the freshest last."""
        return tuple(self._occasions) if self.prompt else ()

    @property
    def gloats(self) -> dict[str, int]:
        """A new dictionary of how many times each player has gloated, by name."""
        return dict(self._gloats)

    def chances(self) -> dict[str, float]:
        """Return each boat's chance of winning, by name.

        A duel that is under way counts. Boats that meet later on are taken to share the square.
        """
        is_mid_turn = self.prompt is not None and self.prompt.reason not in _TURN_STARTS
        return chances_now(self._board, self._position, self.players, is_mid_turn)

    def gloat(self, player: str) -> Events:
        """Record a gloat, which changes the race but moves no boat, and return the new events.

        Args:
            player: A name in `may_gloat`. Winning a duel or being blown into the fjord earns one
                gloat, until that player's next turn.
        """
        return self._move(Gloat(plain(player)))

    def play_on_for_places(self) -> None:
        """Change the race so that it lasts until every boat is home, even if it has ended."""
        self._play_on = True
        self._start_again(self._record)

    def _play(self) -> Play[None]:
        self._position = Position(dict.fromkeys(self.players, 0), turn=self.players[0])
        self._gloats = dict.fromkeys(self.players, 0)
        self._occasions: dict[str, list[str]] = {}
        places = len(self.players) if self._play_on else 1
        return Referee(self._board, self._position).race(self.players, places)

    def _answer(self, answer: object) -> Events:
        if answer is not None and (asked := self._due()).reason in _TURN_STARTS:
            self._occasions.pop(asked.player, None)
        happened = super()._answer(answer)
        for event in happened:
            self._note_occasion(event)
        return happened

    def _note_occasion(self, event: Event) -> None:
        match event:
            case DuelWon(winner=player):
                occasion = "duel"
            case Blown(player=player, end=end) if self._board.in_fjord(end):
                occasion = "fjord"
            case _:
                return
        self._occasions[player] = [*self._occasions.pop(player, []), occasion]

    def _gloat(self, player: str) -> Event:
        self._due()
        if not isinstance(player, str) or player not in self.players:
            raise ValueError(f"Nobody called {shown(player)} is in this race.")
        if player not in self._occasions:
            raise ValueError(
                f"{player} has nothing to gloat about now. Winning a duel or being blown into "
                "the fjord earns one gloat, until that player's next turn."
            )
        self._gloats[player] += 1
        occasion = self._occasions[player].pop()
        if not self._occasions[player]:
            del self._occasions[player]
        return Gloated(player, occasion)

    def _saved_setup(self) -> dict[str, Any]:
        return {"play_on": self._play_on, "board": saved_board(self._board)}

    @classmethod
    def _from_setup(cls, players: Any, seed: Any, save: Mapping[str, Any]) -> Self:
        board = loaded_board(part(save, "board"))
        return cls(players, board, seed=seed, play_on=part(save, "play_on"))
