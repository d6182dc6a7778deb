"""House rules to choose, and goals to meet with them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from dicekit.boston import Rules, score_distribution
from dicekit.boston.rules import KEEPS, SCORINGS, TRADITIONAL
from dicekit.chance import Die, Distribution
from dicekit.course.shared.talking import Talking
from dicekit.language import sentences, tr

DIALS = {
    "dice": ("2", "3", "4", "5"),
    "sides": ("4", "6", "8", "10", "12"),
    "keep": KEEPS,
    "scoring": SCORINGS,
}
# A dial's value that is not here is a number.
SETTINGS = {
    "highest": tr("highest"),
    "lowest": tr("lowest"),
    "add": tr("add"),
    "multiply": tr("multiply"),
    "times last": tr("times last"),
}


class Goal(NamedTuple):
    words: str
    is_met: Callable[[Rules, Distribution], bool]
    lesson: str


def below_the_mean(scores: Distribution) -> Fraction:
    mean = scores.mean
    return scores.chance(lambda score: score < mean)


def _has_the_usual_dice(rules: Rules) -> bool:
    return (rules.dice_count, rules.die) == (TRADITIONAL.dice_count, TRADITIONAL.die)


GOALS = (
    Goal(
        tr("With three six-sided dice, get the mean below 9."),
        lambda rules, scores: _has_the_usual_dice(rules) and scores.mean < 9,
        tr("Keeping the lowest gives a mirror image of the traditional chart."),
    ),
    Goal(
        tr("Make the top score come in more than 10% of turns."),
        lambda _, scores: scores[max(scores)] > Fraction(1, 10),
        tr("With few dice and few sides, there are few scores to share the chance."),
    ),
    Goal(
        tr("Get the mean between 19 and 21, with the dice added."),
        lambda rules, scores: rules.scoring == "add" and 19 < scores.mean < 21,
        tr("More dice or more sides both push the mean up."),
    ),
    Goal(
        tr("Make more than 70% of turns score below the mean."),
        lambda _, scores: below_the_mean(scores) > Fraction(7, 10),
        tr("A few huge scores sit far out on the plank. They drag the mean above most turns."),
    ),
)


@dataclass
class RuleChanger(Talking):
    """`turned` holds the dials that the learner has touched."""

    once_in_words = ("turned",)

    turned: dict[str, str] = field(default_factory=dict)
    met: list[int] = field(default_factory=list)

    @property
    def dials(self) -> dict[str, str]:
        usual = TRADITIONAL
        values = (usual.dice_count, len(usual.die.faces), usual.keep, usual.scoring)
        own = {dial: value for dial, value in self.turned.items() if value in DIALS[dial]}
        return dict(zip(DIALS, map(str, values), strict=True)) | own

    @property
    def rules(self) -> Rules:
        dice, sides, keep, scoring = self.dials.values()
        return Rules(int(dice), Die(int(sides)), keep, scoring)

    def turn(self, dial: str, value: str) -> None:
        if value not in DIALS.get(dial, ()):
            return
        self.turned[dial] = value
        rules, scores = self.rules, score_distribution(self.rules)
        left = (n for n in range(len(GOALS)) if n not in self.met)
        fresh = [n for n in left if GOALS[n].is_met(rules, scores)]
        self.met += fresh
        news = (sentences(tr("Goal {number} met!", number=n + 1), GOALS[n].lesson) for n in fresh)
        self.say(sentences(*news), "yes")
