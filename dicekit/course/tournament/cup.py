"""A tournament: all play as many rounds against Robot, and the most wins takes the cup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from dicekit.boston.rules import leaders
from dicekit.boston.scoreboard import scoreboard
from dicekit.boston.turns import rolled_score
from dicekit.course.shared.talking import Coached
from dicekit.course.shared.words import NAMES, named
from dicekit.course.tournament.rounds import BUNDLE, ROUNDS, WON, one_round
from dicekit.language import in_english, joined, sentences, tr, trn
from dicekit.teaching import Mistake

YOU = "You"
PLAYERS = (YOU, *map(in_english, NAMES[:5]))
NUDGES = {f"+{BUNDLE}": BUNDLE, "+1": 1, "−1": -1}
REMATCHES = 5
MANY, MOST = 100, 1_000


def wins_of_all(luck: Random) -> dict[str, int]:
    return {name: sum(one_round(luck) == WON for _ in range(ROUNDS)) for name in PLAYERS}


def champion_of(wins: Mapping[str, int], luck: Random) -> str:
    """Those who tie for the most wins play off, as in a match."""
    return scoreboard(wins, max(wins.values())).play_out(lambda _: rolled_score(luck))


def spoken(name: str) -> str:
    """A name as it stands between commas."""
    # Translators: It names the learner, as in “The first champion, you, lost the play-off.”
    return tr("you") if name == YOU else named(name)


def crowning(wins: Mapping[str, int], champion: str) -> str:
    tied, most, name = leaders(wins), wins[champion], named(champion)
    if tied[1:]:
        return sentences(
            trn(
                "{names} tie on {n} win, and play off.",
                "{names} tie on {n} wins, and play off.",
                most,
                names=joined(map(named, tied)),
            ),
            tr("The cup goes to you!")
            if champion == YOU
            else tr("The cup goes to {name}!", name=name),
        )
    if champion == YOU:
        return trn(
            "The cup goes to you, with {n} win!", "The cup goes to you, with {n} wins!", most
        )
    return trn(
        "The cup goes to {name}, with {n} win!",
        "The cup goes to {name}, with {n} wins!",
        most,
        name=name,
    )


def _wrong_bar(name: str, is_tall: bool) -> str:
    if name == YOU:
        return (
            tr("The bar for you is too tall.") if is_tall else tr("The bar for you is too short.")
        )
    if is_tall:
        return tr("The bar for {name} is too tall.", name=named(name))
    return tr("The bar for {name} is too short.", name=named(name))


def champions_chance() -> str:
    return tr(
        "As often as the others: about 1 time in {players}. "
        "Nobody has a choice to make, so nobody can be good at this game. "
        "But someone has to come top.",
        players=len(PLAYERS),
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

    @property
    def task(self) -> str:
        if self.job == "build":
            if self.building == YOU:
                return tr("Make the bar for you as tall as this tally.")
            return tr("Make the bar for {name} as tall as this tally.", name=named(self.building))
        if self.job == "compare":
            return self._how_many_more()
        return {
            "gather": tr("The others have played Robot too. Collect their tallies."),
            "crown": tr("Who has the most wins? Tap the name under the tallest bar."),
            "over": tr("The champion has the cup."),
        }[self.job]

    def gather(self, own_wins: int) -> bool:
        if self.job != "gather":
            return False
        self.wins = wins_of_all(self.next_luck()) | {YOU: own_wins}
        return True

    def nudge(self, name: str, by: str) -> None:
        if self.job == "build" and name == self.building and by in NUDGES:
            height = self.bars[name] + NUDGES[by]
            self.bars[name] = max(0, min(ROUNDS, height))
            self.say(
                "" if 0 <= height <= ROUNDS else tr("A bar goes from 0 to {rounds}.", rounds=ROUNDS)
            )

    def check_bar(self) -> bool:
        if self.job != "build":
            return False
        name = self.building
        if self.bars[name] != self.wins[name]:
            wrong = _wrong_bar(name, is_tall=self.bars[name] > self.wins[name])
            return self.correct(sentences(wrong, tr("Count that tally again.")))
        if name == PLAYERS[-1]:
            return self._done(tr("Every bar matches its tally."))
        self.bars_done += 1
        wins = self.wins[name]
        return self.praise(
            tr("You won {wins}.", wins=wins)
            if name == YOU
            else tr("{name} won {wins}.", name=named(name), wins=wins)
        )

    def crown(self, name: str) -> bool:
        if self.job != "crown" or name not in PLAYERS:
            return False
        if name not in leaders(self.wins):
            return self.correct(tr("Another bar is taller than that one."))
        self.champion = champion_of(self.wins, self.next_luck())
        return self._done(crowning(self.wins, self.champion))

    def compare(self, typed: str) -> bool:
        if self.job != "compare":
            return False
        high, low = self.wins[self.champion], self.wins[self.last]
        mistakes = [
            Mistake("read-one-bar", high, tr("That is the tall bar. How much taller is it?")),
            Mistake("added", high + low, tr("That is both bars added. Find the gap.")),
        ]
        hint = tr("Read both bars. The lines go up in twos. Count up from the short bar.")
        if high == low:
            hint = tr("Read both bars. Is one taller than the other?")
        is_right = self.accepts(typed, high - low, hint, mistakes if 0 < low < high else [])
        return is_right and self._done(
            tr("{high} − {low} = {gap}. What a champion!", high=high, low=low, gap=high - low)
        )

    def _how_many_more(self) -> str:
        more, fewer = named(self.champion), named(self.last)
        if self.champion == YOU:
            return tr("How many more rounds did you win than {fewer}?", fewer=fewer)
        if self.last == YOU:
            return tr("How many more rounds did {more} win than you?", more=more)
        return tr("How many more rounds did {more} win than {fewer}?", more=more, fewer=fewer)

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
            how = tr("The first champion does it again. Will it last?")
        elif ahead:
            how = trn(
                "{n} of the others beat the first champion, {first}.",
                "{n} of the others beat the first champion, {first}.",
                ahead,
                first=spoken(first),
            )
        else:
            how = tr("The first champion, {first}, lost the play-off.", first=spoken(first))
        self.say(sentences(crowning(self.wins, champion), how))
        return len(self.shelf) == REMATCHES

    def play_many(self, first: str) -> None:
        if len(self.shelf) < REMATCHES or self.played >= MOST:
            return
        luck = self.next_luck()
        for _ in range(MANY - self.played % MANY):
            self.cups[champion_of(wins_of_all(luck), luck)] += 1
        # By luck the first champion may be ahead again, which would look like skill.
        onward = tr("Play on. Do the bars get more even?") if self.played < MOST else ""
        self.say(
            sentences(
                tr(
                    "The first champion, {first}, won {won} of {played} new cups. "
                    "An equal share is about {share}. "
                    "Luck puts some bars above that, and some below.",
                    first=spoken(first),
                    won=self.cups[first],
                    played=self.played,
                    share=round(self.played / len(PLAYERS)),
                ),
                onward,
            )
        )
