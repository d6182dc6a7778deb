"""A match of Going to Boston."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any, Self

from dicekit.boston.events import Kept, MatchWon, PlayOff, RoundWon, Scored, Started, StartTied
from dicekit.boston.odds import chances_from
from dicekit.boston.round import Round
from dicekit.boston.rules import (
    TRADITIONAL,
    USUAL_TARGET,
    Rules,
    checked_rules,
    checked_target,
    clockwise,
    kept_die,
    leaders,
    score,
)
from dicekit.boston.scoreboard import scoreboard
from dicekit.boston.standing import is_computed, standing_in
from dicekit.chance import Die
from dicekit.game import Game, Prompt
from dicekit.game.prompt import Play
from dicekit.game.save import part


class Match(Game):
    """A match of Going to Boston. The first to `target` game points wins, and any tie plays off.

    Call `roll()` until there is a `winner`, or show the match with `RollButton` and `Scoresheet`.

    Args:
        players: Two or more names, in their seating order, such as ["Ana", "Ben"].
        rules: The house rules, as a `Rules`. Without them, the game is the traditional one.
        target: The game points that win the match, from 1 to 100.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
    """

    title = "Going to Boston"
    fewest_players = 2

    def __init__(
        self,
        players: Iterable[str],
        rules: Rules | None = TRADITIONAL,
        *,
        target: int = USUAL_TARGET,
        seed: int | None = None,
    ) -> None:
        self._rules = checked_rules(rules)
        self._target = checked_target(target)
        super().__init__(players, seed)

    @property
    def rules(self) -> Rules:
        """The `Rules` that this match is played by."""
        return self._rules

    @property
    def target(self) -> int:
        """The number of game points that wins the match."""
        return self._target

    @property
    def points(self) -> dict[str, int]:
        """A new dictionary of each player's game points, by name."""
        return dict(self._points)

    @property
    def winner(self) -> str | None:
        """The winner's name, or None until the match is over."""
        return self._winner

    @property
    def rounds(self) -> tuple[Round, ...]:
        """The scoresheet, as a tuple with a `Round` for each round. The last may be under way."""
        return tuple(self._rounds)

    @property
    def start_rolls(self) -> dict[str, tuple[int, ...]]:
        """A new dictionary of the faces that each player has rolled to see who starts."""
        return dict(self._start_rolls)

    @property
    def chances_are_estimated(self) -> bool:
        """True if the match has too many positions to compute, so that `chances` estimates."""
        return self._winner is None and not is_computed(len(self.players), self._target)

    def chances(self) -> dict[str, float]:
        """Return each player's chance of winning, by name, given every die rolled so far."""
        if self._winner is not None:
            return {player: float(player == self._winner) for player in self.players}
        # Who starts changes nobody's chance, so until then the first round lies blank ahead.
        under_way = self._rounds[-1] if self._rounds else Round(1, False, self.players)
        standing = standing_in(under_way, self._points, self._rules, self._target)
        return dict(zip(self.players, chances_from(standing), strict=True))

    def _play(self) -> Play[None]:
        self._points = dict.fromkeys(self.players, 0)
        self._start_rolls: dict[str, tuple[int, ...]] = dict.fromkeys(self.players, ())
        self._rounds: list[Round] = []
        self._winner: str | None = None

        order = clockwise(self.players, (yield from self._who_starts()))
        now = scoreboard(dict.fromkeys(order, 0), self._target)
        round_numbers, play_off_numbers = count(1), count(1)
        while now.winner is None:
            if now.is_reached:
                yield PlayOff(now.left)
            number = next(play_off_numbers if now.is_reached else round_numbers)
            now = now.after((yield from self._round(Round(number, now.is_reached, now.left))))
            self._points.update(now.points)
        self._winner = now.winner
        yield MatchWon(now.winner)

    def _who_starts(self) -> Play[str]:
        rolling = self.players
        while len(rolling) > 1:
            for player in rolling:
                self._start_rolls[player] += yield Prompt(player, "start", (self._rules.die,))
            rolling = leaders({player: self._start_rolls[player][-1] for player in rolling})
            yield StartTied(rolling) if len(rolling) > 1 else Started(rolling[0])
        return rolling[0]

    def _round(self, blank: Round) -> Play[tuple[str, ...]]:
        self._rounds.append(blank)
        for player in blank.players:
            yield from self._turn(player, "play-off" if blank.play_off else "turn")
        scores = self._rounds[-1].scores
        winners = leaders(scores)
        self._write(winners=winners)
        yield RoundWon(winners, scores[winners[0]], blank.play_off)
        return winners

    def _turn(self, player: str, reason: str) -> Play[None]:
        kept: tuple[int, ...] = ()
        for dice_left in range(self._rules.dice_count, 0, -1):
            faces = yield Prompt(player, reason, (self._rules.die,) * dice_left)
            kept += (kept_die(self._rules, faces),)
            self._write(kept={**self._rounds[-1].kept, player: kept})
            yield Kept(player, kept[-1], kept)
        total = score(self._rules, kept)
        self._write(scores={**self._rounds[-1].scores, player: total})
        yield Scored(player, kept, total)

    def _write(self, **entries: Any) -> None:
        """Add to the scoresheet. A round that someone has already read never changes."""
        self._rounds[-1] = replace(self._rounds[-1], **entries)

    def _saved_setup(self) -> dict[str, Any]:
        rules = vars(self._rules) | {"die": self._rules.die.faces}
        return {"target": self._target, "rules": rules}

    @classmethod
    def _from_setup(cls, players: Any, seed: Any, save: Mapping[str, Any]) -> Self:
        count, faces, keep, scoring = (
            part(part(save, "rules"), key) for key in ("dice_count", "die", "keep", "scoring")
        )
        rules = Rules(count, Die(faces), keep, scoring)
        return cls(players, rules, target=part(save, "target"), seed=seed)
