"""A tournament: all play as many rounds against Robot, and the most wins takes the cup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from dicekit.boston.rules import leaders
from dicekit.boston.scoreboard import scoreboard
from dicekit.boston.turns import rolled_score
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import NAMES
from dicekit.course.tournament.rounds import BUNDLE, ROUNDS, WON, one_round
from dicekit.language import joined
from dicekit.teaching import Mistake

YOU = "You"
PLAYERS = (YOU, *NAMES[:5])
NUDGES = {f"+{BUNDLE}": BUNDLE, "+1": 1, "−1": -1}
REMATCHES = 5
MANY, MOST = 100, 1_000


def wins_of_all(luck: Random) -> dict[str, int]:
    return {name: sum(one_round(luck) == WON for _ in range(ROUNDS)) for name in PLAYERS}


def champion_of(wins: Mapping[str, int], luck: Random) -> str:
    """Those who tie for the most wins play off, as in a match."""
    return scoreboard(wins, max(wins.values())).play_out(lambda _: rolled_score(luck))


def spoken(name: str) -> str:
    """A name as it stands inside a sentence."""
    return name.lower() if name == YOU else name


def crowning(wins: Mapping[str, int], champion: str) -> str:
    tied = leaders(wins)
    play_off = f"{joined(tied)} tie on {wins[champion]} wins, and play off. " if tied[1:] else ""
    count = "" if play_off else f", with {wins[champion]} wins"
    return f"{play_off}The cup goes to {spoken(champion)}{count}!"


def champions_chance() -> str:
    return (
        f"As often as the others: about 1 time in {len(PLAYERS)}. Nobody has a choice to make, "
        "so nobody can be good at this game. But someone has to come top."
    )


@dataclass
class Cup(Coached):
    """The learner builds the chart from the tallies, and then reads it."""

    wins: dict[str, int] = field(default_factory=dict)
    bars: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PLAYERS, 0))
    champion: str = ""
    steps_done: int = 0
    bars_done: int = 0

    @property
    def job(self) -> str:
        return ("build", "crown", "compare", "over")[self.steps_done] if self.wins else "gather"

    @property
    def building(self) -> str:
        """The player whose bar is to be built next."""
        return PLAYERS[self.bars_done]

    @property
    def last(self) -> str:
        others = (name for name in PLAYERS if name != self.champion)
        return min(others, key=self.wins.__getitem__)

    def gather(self, own_wins: int) -> bool:
        if self.job != "gather":
            return False
        self.wins = wins_of_all(self.next_luck()) | {YOU: own_wins}
        return True

    def nudge(self, name: str, by: str) -> None:
        if self.job == "build" and name == self.building and by in NUDGES:
            height = self.bars[name] + NUDGES[by]
            self.bars[name] = max(0, min(ROUNDS, height))
            self.say("" if 0 <= height <= ROUNDS else f"A bar goes from 0 to {ROUNDS}.")

    def check_bar(self) -> bool:
        if self.job != "build":
            return False
        name = self.building
        if self.bars[name] != self.wins[name]:
            how = "tall" if self.bars[name] > self.wins[name] else "short"
            return self.correct(f"The bar for {spoken(name)} is too {how}. Count that tally again.")
        if name == PLAYERS[-1]:
            return self._done("Every bar matches its tally.")
        self.bars_done += 1
        return self.praise(f"{name} won {self.wins[name]}.")

    def crown(self, name: str) -> bool:
        if self.job != "crown" or name not in PLAYERS:
            return False
        if name not in leaders(self.wins):
            return self.correct("Another bar is taller than that one.")
        self.champion = champion_of(self.wins, self.next_luck())
        return self._done(crowning(self.wins, self.champion))

    def compare(self, typed: str) -> bool:
        if self.job != "compare":
            return False
        high, low = self.wins[self.champion], self.wins[self.last]
        mistakes = [
            Mistake("read-one-bar", high, "That is the tall bar. How much taller is it?"),
            Mistake("added", high + low, "That is both bars added. Find the gap."),
        ]
        hint = "Read both bars. The lines go up in twos. Count up from the short bar."
        if high == low:
            hint = "Read both bars. Is one taller than the other?"
        is_right = self.accepts(typed, high - low, hint, mistakes if 0 < low < high else [])
        return is_right and self._done(f"{high} − {low} = {high - low}. What a champion!")

    def _done(self, words: str) -> bool:
        self.steps_done += 1
        return self.praise(words)


@dataclass
class Rematches(Coached):
    """A few tournaments one by one, and then many. `cups` leaves out the first tournament."""

    wins: dict[str, int] = field(default_factory=dict)
    shelf: list[str] = field(default_factory=list)
    cups: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PLAYERS, 0))

    @property
    def played(self) -> int:
        return sum(self.cups.values())

    def play_one(self, first: str) -> bool:
        if len(self.shelf) >= REMATCHES:
            return False
        luck = self.next_luck()
        self.wins = wins_of_all(luck)
        self.shelf.append(champion := champion_of(self.wins, luck))
        self.cups[champion] += 1
        ahead = sum(wins > self.wins[first] for wins in self.wins.values())
        if champion == first:
            how = "The first champion does it again. Will it last?"
        elif ahead:
            how = f"{ahead} of the others beat the first champion, {spoken(first)}."
        else:
            how = f"The first champion, {spoken(first)}, lost the play-off."
        self.say(f"{crowning(self.wins, champion)} {how}")
        return len(self.shelf) == REMATCHES

    def play_many(self, first: str) -> None:
        if len(self.shelf) < REMATCHES or self.played >= MOST:
            return
        luck = self.next_luck()
        for _ in range(MANY - self.played % MANY):
            self.cups[champion_of(wins_of_all(luck), luck)] += 1
        # By luck the first champion may be ahead again, which would look like skill.
        onward = " Play on. Do the bars get more even?" if self.played < MOST else ""
        self.say(
            f"The first champion, {spoken(first)}, won {self.cups[first]} of {self.played:,} new "
            f"cups. An equal share is about {round(self.played / len(PLAYERS))}. "
            f"Luck puts some bars above that, and some below.{onward}"
        )
