"""The scoresheet of a match: a table for each round, and the game points or totals."""

from functools import reduce
from typing import Any

from dicekit.boston import Match
from dicekit.boston.round import Round
from dicekit.chance.checks import instance
from dicekit.game.game import Events
from dicekit.language import tr
from dicekit.plots.looks import looks_by_name
from dicekit.widgets.markup import who
from dicekit.widgets.panel import Act, GamePanel


class Scoresheet(GamePanel):
    """The scoresheet of a match: the round being played, and the game points or running totals.

    It follows the match, whoever moves it. Arrows turn back to the earlier rounds.

    Args:
        match: The `boston.Match` to show.
    """

    template = "scoresheet"
    repeatable = ("earlier", "later")

    def __init__(self, match: Match) -> None:
        self.match = instance(match, Match, "A scoresheet's game", 'boston.Match(["Red", "Blue"])')
        self._looks = looks_by_name(match.players)
        self._pages_back = 0
        super().__init__(match)

    def follow(self, _: Events) -> None:
        """Turn to the latest round. The match calls this after each move."""
        self._pages_back = 0
        self.refresh()

    def do_earlier(self, _: Act) -> None:
        """Turn back one round, for the arrow of that name."""
        self._pages_back = min(self._pages_back + 1, len(self._pages()) - 1)

    def do_later(self, _: Act) -> None:
        """Turn on one round, for the arrow of that name."""
        self._pages_back = max(self._pages_back - 1, 0)

    def _pages(self) -> tuple[Round, ...]:
        """A finished round stays in view until the first die of the next is kept."""
        rounds = self.match.rounds or (Round(1, False, self.match.players),)
        return rounds if rounds[-1].kept or len(rounds) == 1 else rounds[:-1]

    def _totals_after(self, rounds: tuple[Round, ...]) -> dict[str, int] | None:
        """The running totals of those who have scored in the last of these, if it adds to them."""
        if self.match.win_by == "points" or rounds[-1].play_off:
            return None
        return {name: sum(one.scores[name] for one in rounds) for name in rounds[-1].scores}

    def _for_the_start(self) -> str:
        """What each player has rolled to see who starts."""
        rolled = self.match.start_rolls.items()
        if not (each := [_rolls_of(name, rolls) for name, rolls in rolled if rolls]):
            return ""
        everyone = reduce(lambda a, b: tr("{first}; {second}", first=a, second=b), each)
        return tr("For the start: {rolls}.", rolls=everyone)

    def context(self) -> dict[str, Any]:
        """Return the values that its template shows."""
        pages = self._pages()
        pages_so_far = pages[: len(pages) - self._pages_back]
        return {
            "match": self.match,
            "looks": self._looks,
            "page": pages_so_far[-1],
            "so_far": self._totals_after(pages_so_far),
            "for_the_start": self._for_the_start(),
            "has_earlier": self._pages_back < len(pages) - 1,
            "has_later": self._pages_back > 0,
        }


def _rolls_of(name: str, rolls: tuple[int, ...]) -> str:
    faces = reduce(lambda a, b: tr("{first}, then {second}", first=a, second=b), map(str, rolls))
    return tr("{player} {rolls}", player=who(name), rolls=faces)
