"""A real race to 100, in which the child does the jumping and says who leads."""

from dataclasses import dataclass
from functools import lru_cache

from dicekit.boston import Match, events
from dicekit.boston.rules import leaders
from dicekit.boston.turns import DICE
from dicekit.course.race_to_100.hopping import Hopping, pad_tapped
from dicekit.course.race_to_100.tens import TARGET, gap_slips, landings
from dicekit.game.players import called
from dicekit.language import sentences, tr

ROBOT = "Robot"
COMPANIES = {"me-and-robot": ("Red", ROBOT), "2-players": ("Red", "Blue")}
LEVEL = "level"


@lru_cache(maxsize=4)
def _match_after(players: tuple[str, ...], seed: int, turns: int) -> Match:
    """The dice pick who starts, with no taps. Each turn is then rolled whole."""
    match = Match(players, target=TARGET, win_by="total", seed=seed)
    while not match.rounds:
        match.roll()
    for _ in range(turns * DICE):
        match.roll()
    return match


@dataclass
class Race(Hopping):
    """`jobs_done` counts those that the latest turn left for the child."""

    company: str = next(iter(COMPANIES))
    match_seed: int | None = None
    turns: int = 0
    jobs_done: int = 0

    @property
    def match(self) -> Match:
        return _match_after(COMPANIES[self.company], self.match_seed or 0, self.turns)

    @property
    def last_turn(self) -> events.Scored | None:
        return next((one for one in self.match.last_events if isinstance(one, events.Scored)), None)

    @property
    def is_play_off(self) -> bool:
        """Whether the latest turn was in a play-off, which adds nothing to the totals."""
        return any(one.play_off and one.scores for one in self.match.rounds)

    @property
    def jobs(self) -> list[str]:
        """All that the latest turn asks of the child. Robot jumps by itself."""
        if not self.last_turn or self.is_play_off:
            return []
        jobs = [] if self.last_turn.player == ROBOT else ["jump"]
        if self.turns % len(self.match.players) == 0:
            jobs += ["lead"] if self.leader == LEVEL else ["lead", "gap"]
        return jobs

    @property
    def job(self) -> str:
        if self.match_seed is None:
            return "set up"
        return next(iter(self.jobs[self.jobs_done :]), "roll" if self.match.prompt else "over")

    @property
    def leader(self) -> str:
        first, *others = leaders(self.match.totals)
        return LEVEL if others else first

    @property
    def lanes(self) -> dict[str, list[int]]:
        """Each player's scores, without one that the child has still to jump."""
        rounds = [one.scores for one in self.match.rounds if not one.play_off]
        lanes = {name: [one[name] for one in rounds if name in one] for name in self.match.players}
        if self.job == "jump":
            lanes[self.jumper].pop()
        return lanes

    @property
    def shows_gap(self) -> bool:
        return "gap" in self.jobs[: self.jobs_done + 1]

    @property
    def jumper(self) -> str:
        """Whose frog is in the pond. To measure a gap, it is the one behind."""
        if self.shows_gap:
            return min(self.match.totals, key=self.match.totals.__getitem__)
        return self.last_turn.player if self.last_turn else str(self.match.player)

    @property
    def start(self) -> int:
        """Where that frog's jumps start from."""
        total = self.match.totals[self.jumper]
        has_moved = not (self.shows_gap or self.is_play_off)
        return total - self.last_turn.score if self.last_turn and has_moved else total

    def begin(self, company: str) -> bool:
        if self.job != "set up" or company not in COMPANIES:
            return False
        self.company, self.match_seed = company, self.next_luck().getrandbits(32)
        self.say(tr("The dice say that {player} starts.", player=called(str(self.match.player))))
        return True

    def leave(self) -> bool:
        self.match_seed, self.turns, self.jobs_done, self.stops = None, 0, 0, []
        self.say()
        return True

    def roll(self) -> bool:
        if self.job != "roll":
            return False
        self.turns, self.jobs_done, self.stops = self.turns + 1, 0, []
        self.say()
        if self.is_play_off:
            scores = next(one.scores for one in reversed(self.match.rounds) if one.scores)
            self.say(
                sentences(
                    *(
                        tr(
                            "{player} scores {score} in the play-off.",
                            player=called(name),
                            score=score,
                        )
                        for name, score in scores.items()
                    )
                )
            )
        elif (turn := self.last_turn) and turn.player == ROBOT:
            self.stops = landings(self.start, self.start + turn.score)
            self.say(
                tr(
                    "Robot jumps {score}, from {start} to {end}.",
                    score=turn.score,
                    start=self.start,
                    end=self.stops[-1],
                )
            )
        return True

    def hop(self, tapped: str) -> None:
        if self.job in ("jump", "gap") and (pad := pad_tapped(self.start, tapped)) is not None:
            self._hop(self.start, pad)

    def stop(self) -> bool:
        if self.job != "jump" or not self.last_turn:
            return False
        is_right = self._has_jumped(self.start, self.last_turn.score)
        self.jobs_done += is_right
        return is_right

    def name_leader(self, named: str) -> bool:
        if self.job != "lead" or named not in (*self.match.players, LEVEL):
            return False
        if named != self.leader:
            low, high = sorted(self.match.totals.values())
            if low < TARGET <= high:  # The tens digit would put 97 ahead of 104.
                return self.correct(tr("Look at both totals. Only one has a hundred in it."))
            return self.correct(tr("Look at both totals. Check the tens first, then the ones."))
        self.jobs_done += 1
        if named == LEVEL:
            return self.praise(tr("Yes! The totals are the same."))
        self.stops = []
        return self.praise(tr("Yes, {player} is ahead.", player=called(named)))

    def measure(self, typed: str) -> bool:
        if self.job != "gap":
            return False
        low, high = sorted(self.match.totals.values())
        hint = tr("Jump from {low} to {high}. Then add up your jumps.", low=low, high=high)
        if not self.accepts(typed, high - low, hint, gap_slips(low, high)):
            return False
        self.jobs_done, self.stops = self.jobs_done + 1, landings(low, high)
        return self.praise(
            tr("Yes! {player} is {gap} ahead.", player=called(self.leader), gap=high - low)
        )
