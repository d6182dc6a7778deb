"""A real match in which the child keeps, adds and referees. The engine only checks."""

from dataclasses import dataclass, field
from functools import lru_cache

from dicekit.boston import Match, events
from dicekit.boston.round import Round
from dicekit.boston.rules import USUAL_TARGET, kept_die, leaders
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import COLOURS, plus
from dicekit.game.players import called
from dicekit.language import in_english, joined, sentences, tr
from dicekit.teaching import Mistake

ROBOT = "Robot"
SEATS = (*map(in_english, COLOURS),)
COMPANIES = {
    "me-and-robot": ("Red", ROBOT),
    **{f"{count}-players": SEATS[:count] for count in range(2, len(SEATS) + 1)},
}
SHORT_TARGET = 3
TARGETS = {str(target): target for target in (SHORT_TARGET, USUAL_TARGET)}
PLAY_OFF = "play-off"


@lru_cache(maxsize=4)
def _match_after(players: tuple[str, ...], target: int, seed: int, rolls: int) -> Match:
    match = Match(players, target=target, seed=seed)
    for _ in range(rolls):
        match.roll()
    return match


def jobs_after_roll(match: Match) -> list[str]:
    """What the latest roll leaves for the child to do. Robot keeps and adds for itself."""
    jobs = []
    for event in match.last_events:
        match event:
            case events.Started() | events.StartTied():
                jobs.append("start")
            case events.Kept(player, _, kept) if player != ROBOT:
                jobs.append("keep" if len(kept) < match.rules.dice_count else "add")
            case events.RoundWon(play_off=False):
                jobs.append("award")
            case events.PlayOff() | events.MatchWon():
                jobs.append("call")
    return jobs


@dataclass
class HandMatch(Coached):
    once_in_words = ("company",)

    company: str = next(iter(COMPANIES))
    target: int = SHORT_TARGET
    match_seed: int | None = None
    rolls: int = 0
    jobs_done: int = 0
    picked: list[str] = field(default_factory=list)

    @property
    def match(self) -> Match:
        return _match_after(COMPANIES[self.company], self.target, self.match_seed or 0, self.rolls)

    @property
    def jobs(self) -> list[str]:
        return jobs_after_roll(self.match)[self.jobs_done :]

    @property
    def job(self) -> str:
        if self.match_seed is None:
            return "set up"
        return next(iter(self.jobs), "roll" if self.match.prompt else "over")

    @property
    def round(self) -> Round | None:
        """The round on the scoresheet. One that is over stays until the next has a die."""
        return next((one for one in reversed(self.match.rounds) if one.kept), None)

    @property
    def throws(self) -> list[events.Rolled]:
        """The latest turn so far."""
        rolled = [one for one in self.match.events if isinstance(one, events.Rolled)]
        if not self.round:
            return []
        return rolled[-len(self.round.kept[rolled[-1].player]) :]

    @property
    def start_rolls(self) -> dict[str, int]:
        """The latest roll for the start, of those who are still in it."""
        rolls = self.match.start_rolls
        most = max(map(len, rolls.values()))
        return {player: faces[-1] for player, faces in rolls.items() if len(faces) == most > 0}

    @property
    def points(self) -> dict[str, int]:
        """The game points that the child has given."""
        owed = self.round.winners if self.round and "award" in self.jobs else ()
        return {player: won - (player in owed) for player, won in self.match.points.items()}

    @property
    def contest(self) -> dict[str, int]:
        """The numbers that the child compares now."""
        return dict(self.round.scores) if self.round else self.start_rolls

    def set_up(self, option: str) -> bool:
        if self.job == "set up":
            self.company = option if option in COMPANIES else self.company
            self.target = TARGETS.get(option, self.target)
        return False

    def begin(self) -> bool:
        if self.job != "set up":
            return False
        self.match_seed = self.next_luck().getrandbits(32)
        return True

    def leave(self) -> bool:
        self.match_seed, self.rolls, self.jobs_done, self.picked = None, 0, 0, []
        self.say()
        return True

    def roll(self) -> bool:
        """Robot's whole turn is one click."""
        if self.job != "roll":
            return False
        is_robot = self.match.player == ROBOT and bool(self.match.rounds)
        self.rolls += self.match.rules.dice_count if is_robot else 1
        self.jobs_done = 0
        self.say(tr("Robot scores {score}.", score=self.contest[ROBOT]) if is_robot else "")
        return True

    def keep(self, place: str) -> bool:
        if self.job != "keep":
            return False
        faces = self.throws[-1].faces
        if (face := {str(at): face for at, face in enumerate(faces)}.get(place)) is None:
            return False
        if face != kept_die(self.match.rules, faces):
            return self.correct(tr("That is a {face}. Another die has more pips.", face=face))
        just_one = tr("Keep just one of them.") if faces.count(face) > 1 else ""
        return self._done(sentences(tr("Keep the {face}.", face=face), just_one))

    def add(self, typed: str) -> bool:
        if self.job != "add" or not self.round:
            return False
        player = self.throws[-1].player
        kept, total = self.round.kept[player], self.round.scores[player]
        high, middle, low = sorted(kept, reverse=True)
        hint = tr(
            "{high} and {middle} make {both}. Now count on {low} more.",
            high=high,
            middle=middle,
            both=high + middle,
            low=low,
        )
        short = [
            Mistake("left-a-die-out", total - die, tr("Is a die left out? Add all three."))
            for die in set(kept)
            if die > 1
        ]
        return self.accepts(typed, total, hint, short) and self._done(
            tr("{sum} = {total}.", sum=plus(kept), total=total)
        )

    def pick(self, player: str) -> bool:
        if self.job in ("start", "award") and player in self.contest:
            self.picked = sorted(set(self.picked) ^ {player})
            self.say()
        return False

    def confirm(self) -> bool:
        if self.job not in ("start", "award"):
            return False
        best = leaders(self.contest)
        if not self.picked:
            self.say(tr("Tap a player first."))
            return False
        if low := [player for player in self.picked if player not in best]:
            return self.correct(
                tr("Someone beat {player}. Tap {player} again to undo.", player=called(low[0]))
            )
        if len(self.picked) < len(best):
            return self.correct(tr("Look again. Someone else has just as many."))
        if self.job == "start":
            tie = tr("A tie! {players} roll again.", players=joined(map(called, best)))
            return self._done(tie if best[1:] else tr("{player} starts.", player=called(best[0])))
        tie = tr("A tie! {players} each get a game point.", players=joined(map(called, best)))
        return self._done(
            tie if best[1:] else tr("{player} gets a game point.", player=called(best[0]))
        )

    def call(self, verdict: str) -> bool:
        """The verdict is the winner's name, or `PLAY_OFF`."""
        if self.job != "call" or verdict not in (*self.match.players, PLAY_OFF) or not self.round:
            return False
        winner = self.match.winner
        if verdict == (winner or PLAY_OFF):
            playing = joined(map(called, self.match.rounds[-1].players))
            return self._done(
                tr("Good call!")
                if winner
                else tr("{players} play one more round.", players=playing)
            )
        if self.round.play_off:
            return self.correct(tr("Look at the totals. Is one higher than all the rest?"))
        return self.correct(
            tr("Count the stars. Who has {target}? Is it just one player?", target=self.target)
        )

    def _done(self, words: str) -> bool:
        self.jobs_done, self.picked = self.jobs_done + 1, []
        return self.praise(words)
