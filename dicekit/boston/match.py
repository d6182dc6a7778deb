"""A match of Going to Boston."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any, Self

from dicekit.boston.best_mean import keep_for_mean
from dicekit.boston.computer import computer_keep
from dicekit.boston.events import Kept, MatchWon, PlayOff, RoundWon, Scored, Started, StartTied
from dicekit.boston.odds import chances_from, is_total_computed, total_chances_from
from dicekit.boston.round import Round
from dicekit.boston.rules import (
    KEEP_ANY,
    TRADITIONAL,
    USUAL,
    Rules,
    UsualTarget,
    checked_keep,
    checked_rules,
    checked_target,
    checked_win_by,
    clockwise,
    keep_option,
    kept_die,
    leaders,
    possible_keeps,
    score,
)
from dicekit.boston.scoreboard import Scoreboard, scoreboard
from dicekit.boston.standing import is_computed, standing_in
from dicekit.boston.totals import (
    RunningTotals,
    TotalsStanding,
    check_reachable,
    is_last_round,
    totals_before,
    totals_in,
)
from dicekit.chance import Die
from dicekit.game import Game, Prompt
from dicekit.game.game import Events
from dicekit.game.prompt import Play
from dicekit.game.save import part
from dicekit.language import tr


class Match(Game):
    """A match of Going to Boston. The first to `target` game points wins, and any tie plays off.

    Call `roll()` until there is a `winner`, or show the match with `RollButton` and `Scoresheet`.
    In Keep any, call `keep` whenever there are dice in `to_choose_from`.

    Args:
        players: Two or more names, in their seating order, such as ["Ana", "Ben"].
        rules: The house rules, as a `Rules`. Without them, the game is the traditional one.
        target: The game points that win the match, from 1 to 100 and usually 5. With `win_by`, it
            is the total to reach, up to 10,000 and usually 100, or the number of rounds, up to 100
            and usually 5.
        win_by: "points" gives a game point for each round. With "total" or "rounds" the scores add
            up, and the highest total wins. "total" ends with the round in which someone reaches
            the target, and "rounds" after that many rounds.
        seed: A whole number. The same seed gives the same dice. Without one, they are fresh.
    """

    title = tr("Going to Boston")
    fewest_players = 2
    _newest_format = 2

    def __init__(
        self,
        players: Iterable[str],
        rules: Rules | None = TRADITIONAL,
        *,
        target: int | UsualTarget = USUAL,
        win_by: str = "points",
        seed: int | None = None,
    ) -> None:
        self._rules = checked_rules(rules)
        self._win_by = checked_win_by(win_by)
        self._target = checked_target(target, self._win_by)
        check_reachable([self._rules], self._win_by)
        super().__init__(players, seed)

    @property
    def rules(self) -> Rules:
        """The `Rules` that this match is played by."""
        return self._rules

    @property
    def target(self) -> int:
        """The game points, the total or the number of rounds that ends the match."""
        return self._target

    @property
    def win_by(self) -> str:
        """How the match is won: by "points", "total" or "rounds"."""
        return self._win_by

    @property
    def points(self) -> dict[str, int]:
        """A new dictionary of each player's game points, by name. Running totals give none."""
        return dict(self._points)

    @property
    def totals(self) -> dict[str, int]:
        """A new dictionary of each player's scores so far, added. Play-offs are left out."""
        return dict(self._totals)

    @property
    def to_choose_from(self) -> tuple[int, ...]:
        """In Keep any, the faces just rolled while a choice is due. At other times it is empty."""
        return self._to_choose_from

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
        if self._winner is not None:
            return False
        if self._win_by == "points":
            return not is_computed(len(self.players), self._target)
        try:
            return not is_total_computed(self._totals_standing(self._under_way()))
        except ValueError:  # `chances` will refuse too, and say why
            return False

    def keep(self, *faces: int) -> Events:
        """Make the choice that is due in Keep any. It changes the game and returns the new events.

        Args:
            *faces: One or more of the dice just rolled, in any order, such as `keep(6, 5)`.
        """
        if not self._to_choose_from:
            raise ValueError(f"There is nothing to choose now. {self._due().player} must roll.")
        return self.choose(keep_option(checked_keep(self._rules, faces, self._to_choose_from)))

    def play_for_computer(self) -> Events:
        """Make the move that is due, which changes the game, and return the new events.

        In Keep any, it keeps the dice with the best chance of winning the round. With running
        totals it plays for the best mean, until it knows that the round is the last.
        """
        if not self._to_choose_from:
            return self.roll()
        player, now = self._due().player, self._rounds[-1]
        leads: dict[str, int] | None = None
        if self._win_by == "points" or now.play_off:
            leads = dict.fromkeys(now.players, 0)
        elif is_last_round(self._win_by, self._target, now.number, max(self._totals.values())):
            leads = totals_before(now, self._totals)
        return self.keep(*computer_keep(self._rules, self._to_choose_from, player, now, leads))

    def chances(self) -> dict[str, float]:
        """Return each player's chance of winning, by name, given every die rolled so far.

        In Keep any, they are the chances if everyone plays for the best mean from here on.
        """
        if self._winner is not None:
            return {player: float(player == self._winner) for player in self.players}
        now = self._under_way()
        if self._win_by == "points":
            standing = standing_in(now, self._points, self._rules, self._target)
            return dict(zip(self.players, chances_from(standing), strict=True))
        chances = zip(now.players, total_chances_from(self._totals_standing(now)), strict=True)
        return dict.fromkeys(self.players, 0.0) | dict(chances)

    def _under_way(self) -> Round:
        """The round as the chances see it, with any choice that is due made for the best mean."""
        # Who starts changes nobody's chance, so until then the first round lies blank ahead.
        now = self._rounds[-1] if self._rounds else Round(1, False, self.players)
        if not self._to_choose_from:
            return now
        player, chosen = self._due().player, keep_for_mean(self._rules.die, self._to_choose_from)
        return replace(now, kept={**now.kept, player: now.kept.get(player, ()) + chosen})

    def _totals_standing(self, now: Round) -> TotalsStanding:
        return totals_in(now, self._totals, self._rules, self._win_by, self._target)

    def _play(self) -> Play[None]:
        self._points = dict.fromkeys(self.players, 0)
        self._totals = dict.fromkeys(self.players, 0)
        self._to_choose_from: tuple[int, ...] = ()
        self._start_rolls: dict[str, tuple[int, ...]] = dict.fromkeys(self.players, ())
        self._rounds: list[Round] = []
        self._winner: str | None = None

        order = clockwise(self.players, (yield from self._who_starts()))
        now: Scoreboard | RunningTotals = scoreboard(dict.fromkeys(order, 0), self._target)
        if self._win_by != "points":
            now = RunningTotals(dict.fromkeys(order, 0), self._win_by, self._target, order)
        round_numbers, play_off_numbers = count(1), count(1)
        while now.winner is None:
            if now.is_reached:
                yield PlayOff(now.left)
            number = next(play_off_numbers if now.is_reached else round_numbers)
            now = now.after_scores(
                (yield from self._round(Round(number, now.is_reached, now.left)))
            )
            if isinstance(now, Scoreboard):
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

    def _round(self, blank: Round) -> Play[Mapping[str, int]]:
        self._rounds.append(blank)
        for player in blank.players:
            yield from self._turn(player, "play-off" if blank.play_off else "turn")
        scores = self._rounds[-1].scores
        winners = leaders(scores)
        self._write(winners=winners)
        yield RoundWon(winners, scores[winners[0]], blank.play_off)
        return scores

    def _turn(self, player: str, reason: str) -> Play[None]:
        kept: tuple[int, ...] = ()
        while dice_left := self._rules.dice_count - len(kept):
            faces = yield Prompt(player, reason, (self._rules.die,) * dice_left)
            for face in (yield from self._kept_from(player, faces)):
                kept += (face,)
                self._write(kept={**self._rounds[-1].kept, player: kept})
                yield Kept(player, face, kept)
        total = score(self._rules, kept)
        self._write(scores={**self._rounds[-1].scores, player: total})
        if not self._rounds[-1].play_off:
            self._totals[player] += total
        yield Scored(player, kept, total)

    def _kept_from(self, player: str, faces: tuple[int, ...]) -> Play[tuple[int, ...]]:
        if self._rules.keep != KEEP_ANY or len(faces) == 1:
            return (kept_die(self._rules, faces),)
        keeps = {keep_option(kept): kept for kept in possible_keeps(faces)}
        self._to_choose_from = faces
        option = yield Prompt(player, "keep", options=tuple(keeps))
        self._to_choose_from = ()
        return keeps[option]

    def _write(self, **entries: Any) -> None:
        """Add to the scoresheet. A round that someone has already read never changes."""
        self._rounds[-1] = replace(self._rounds[-1], **entries)

    def _saved_setup(self) -> dict[str, Any]:
        rules = vars(self._rules) | {"die": self._rules.die.faces}
        setup = {"target": self._target, "rules": rules}
        if self._win_by == "points" and self._rules.keep != KEEP_ANY:
            return setup
        # A dicekit that reads only format 1 would pass over "win_by", and play for game points.
        return setup | {"format": 2, "win_by": self._win_by}

    @classmethod
    def _from_setup(cls, players: Any, seed: Any, save: Mapping[str, Any]) -> Self:
        count, faces, keep, scoring = (
            part(part(save, "rules"), key) for key in ("dice_count", "die", "keep", "scoring")
        )
        rules = Rules(count, Die(faces), keep, scoring)
        win_by = part(save, "win_by") if save["format"] > 1 else "points"
        return cls(players, rules, target=part(save, "target"), win_by=win_by, seed=seed)
