"""A real race, picked because the player who wins more rounds loses it."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from dicekit.boston.rules import leaders
from dicekit.course.race_to_100.quick_races import PLAYERS, QuickRace, quick_race
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import named
from dicekit.language import tr

PLAIN_LEAD = 3  # which is enough to see on the number line


@lru_cache(maxsize=4)
def upset_from(seed: int) -> QuickRace:
    """The first race with no tied round in which the loser has clearly won more rounds."""
    luck = Random(seed)
    while not _is_plain_upset(race := quick_race(luck)):
        pass
    return race


def _is_plain_upset(race: QuickRace) -> bool:
    won, lost = (len(race.rounds_won(name)) for name in (race.winner, race.loser))
    is_clear = race.totals[race.winner] - race.totals[race.loser] >= PLAIN_LEAD
    return is_clear and won + 1 < lost and won + lost == len(race.rounds)


@dataclass
class Replay(Coached):
    """`judged` counts the rounds that the child has given a star for."""

    race_seed: int | None = None
    judged: int = 0
    is_called: bool = False

    @property
    def race(self) -> QuickRace:
        return upset_from(self.race_seed or 0)

    @property
    def job(self) -> str:
        if self.race_seed is None:
            return "play"
        if self.judged < len(self.race.rounds):
            return "round"
        return "over" if self.is_called else "call"

    @property
    def so_far(self) -> QuickRace:
        return QuickRace(self.race.kept[: self.judged] if self.judged else [])

    def play(self) -> bool:
        if self.job not in ("play", "over"):
            return False
        self.race_seed, self.judged, self.is_called = self.next_luck().getrandbits(32), 0, False
        self.say()
        return True

    def pick(self, name: str) -> bool:
        if name not in PLAYERS or self.job not in ("round", "call"):
            return False
        return self._give_a_star(name) if self.job == "round" else self._call(name)

    def _give_a_star(self, name: str) -> bool:
        scores = self.race.rounds[self.judged]
        low, high = sorted(scores.values())
        if name not in leaders(scores):
            return self.correct(tr("{low} is less than {high}. Look again.", low=low, high=high))
        self.judged += 1
        return self.praise(
            tr(
                "{name} won round {number} by {gap}.",
                name=named(name),
                number=self.judged,
                gap=high - low,
            )
        )

    def _call(self, name: str) -> bool:
        winner, loser = self.race.winner, self.race.loser
        if name != winner:
            return self.correct(
                tr("{name} has more stars. But who went further along the line?", name=named(loser))
            )
        self.is_called = True
        return self.praise(
            tr(
                "{name} wins with fewer stars! A big win moves you a long way ahead.",
                name=named(winner),
            )
        )
