"""Single rounds against Robot, and the tally that the learner keeps of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from dicekit.boston import round_chances
from dicekit.boston.turns import rolled_kept, rolled_score, total_of
from dicekit.course.shared.talking import Coached
from dicekit.curriculum import Experiment
from dicekit.language import sentences, tr
from dicekit.teaching import Mistake

WON, TIED, LOST = OUTCOMES = (tr("Won"), tr("Tied"), tr("Lost"))
ROWS = {"won": WON, "tied": TIED, "lost": LOST}  # of the tally, by id
ROUNDS = 20
BUNDLE = 5
DOWN, ACROSS = "down", "across"


def outcome_of(own: int, robots: int) -> str:
    return WON if own > robots else LOST if own < robots else TIED


def one_round(luck: Random) -> str:
    return outcome_of(rolled_score(luck), rolled_score(luck))


def chances() -> dict[str, Fraction]:
    own, robots = round_chances(2, exact=True)
    return {WON: own.outright, TIED: own.tie, LOST: robots.outright}


def reading(counts: Mapping[str, int]) -> str:
    won, tied, lost = (counts.get(outcome, 0) for outcome in OUTCOMES)
    return sentences(
        tr("The class won {won}, tied {tied}, lost {lost}.", won=won, tied=tied, lost=lost),
        tr("Which two bars are closest? Is it the same in your own tally?"),
    )


def long_run() -> str:
    exact = chances()
    won, lost = (round(exact[outcome] / exact[TIED]) for outcome in (WON, LOST))
    return tr(
        "Wins and losses are close, with few ties. "
        "For each tie, there are about {won} wins and {lost} losses. "
        "Robot has the same dice as you.",
        won=won,
        lost=lost,
    )


EXPERIMENT = Experiment(
    tr("Rounds against Robot"),
    one_round,
    outcomes=OUTCOMES,
    exact=chances,
    size=ROUNDS,
    prediction="class-rounds",
    reading=reading,
    how=tr(
        "Take a turn of Going to Boston, then roll a turn for Robot. "
        "Did you win, tie or lose the round?"
    ),
    ranking=tr(
        "Most wins in {rounds} rounds against Robot. Equal wins share a place.", rounds=ROUNDS
    ),
)


def tally_mistakes(count: int) -> list[Mistake]:
    """The ways to misread a tally, where it has a bundle to misread."""
    bundles, ones = divmod(count, BUNDLE)
    mistakes = [
        Mistake("took-a-bundle-as-4", count - bundles, tr("The line across is a mark too.")),
        Mistake(
            "took-a-bundle-as-1", bundles + ones, tr("A bundle is not one mark. Count its lines.")
        ),
    ]
    return mistakes if bundles else []


@dataclass
class OwnRounds(Coached):
    """There is no second go, since a class is ranked by these counts."""

    once_in_words = ("counts",)

    counts: dict[str, int] = field(default_factory=lambda: dict.fromkeys(ROWS, 0))
    dice: list[list[int]] = field(default_factory=list)  # the learner's, then Robot's
    rolled: int = 0
    is_counted: bool = False

    @property
    def scores(self) -> list[int]:
        return [total_of(kept) for kept in self.dice]

    @property
    def job(self) -> str:
        if sum(self.counts.values()) < self.rolled:
            return "mark"
        return "roll" if self.rolled < ROUNDS else "over" if self.is_counted else "count"

    def roll(self) -> bool:
        if self.job != "roll":
            return False
        luck = self.next_luck()
        self.dice, self.rolled = [[*rolled_kept(luck)], [*rolled_kept(luck)]], self.rolled + 1
        self.say()
        return True

    def mark(self, row: str, stroke: str) -> bool:
        if self.job != "mark" or row not in ROWS or stroke not in (DOWN, ACROSS):
            return False
        own, robots = self.scores
        if ROWS[row] != outcome_of(own, robots):
            return self.correct(
                tr(
                    "You have {own} and Robot has {robots}. Try another row.",
                    own=own,
                    robots=robots,
                )
            )
        closes_bundle = (self.counts[row] + 1) % BUNDLE == 0
        if closes_bundle and stroke == DOWN:
            return self.correct(tr("Right row! But four marks are waiting. The fifth goes across."))
        if stroke == ACROSS and not closes_bundle:
            return self.correct(tr("Right row! But only every fifth mark goes across."))
        self.counts[row] += 1
        return self.praise(
            tr("That makes a bundle of five!")
            if closes_bundle
            else tr("{row}. Marked!", row=ROWS[row])
        )

    def count(self, typed: str) -> bool:
        wins, hint = self.counts["won"], tr("Look at the Won row. Count in fives, then count on.")
        if self.job != "count" or not self.accepts(typed, wins, hint, tally_mistakes(wins)):
            return False
        self.is_counted = True
        return self.praise(tr("You won {wins} of your {rounds} rounds.", wins=wins, rounds=ROUNDS))
