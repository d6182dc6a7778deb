"""The learner's own voyages, as a distribution with a mean."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction

from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.how_many_storms.storms import EXPECTED, rolled_weather, storms_among
from dicekit.course.how_many_storms.words import equation, n_storms, over
from dicekit.course.shared.making import distinct
from dicekit.course.shared.steps import Steps
from dicekit.course.shared.words import plus, times
from dicekit.language import tr, trn
from dicekit.teaching import Mistake, Number

VOYAGES = 20
BATCHES = (1, 5)


@dataclass
class Logbook(Steps):
    """`storms` has a number for each voyage, and `weather` has the dice of the last one."""

    storms: list[int] = field(default_factory=list)
    weather: list[str] = field(default_factory=list)

    @property
    def is_full(self) -> bool:
        return len(self.storms) >= VOYAGES

    @property
    def counts(self) -> Counter[int]:
        return Counter(sorted(self.storms))

    def sail(self, voyages: int) -> None:
        for _ in range(min(voyages, VOYAGES - len(self.storms))):
            self.weather = rolled_weather(self.next_luck())
            self.storms.append(storms_among(self.weather))

    def questions(self) -> list[Number]:
        return [_share(self.counts), _mean(self.counts)] if self.is_full else []


def _share(counts: Counter[int]) -> Number:
    hits, voyages = counts[EXPECTED], counts.total()
    share = Fraction(hits, voyages)
    slips = [
        Mistake(
            "gave-the-count",
            hits,
            tr("That counts the voyages. Divide by all {voyages}.", voyages=voyages),
        ),
        Mistake(
            "found-the-opposite",
            1 - share,
            tr("That is the share without exactly {storms}.", storms=n_storms(EXPECTED)),
        ),
    ]
    return Number(
        tr(
            "Estimate P(X = {value}) from your logbook. What share of your voyages had exactly "
            "{storms}?",
            value=EXPECTED,
            storms=n_storms(EXPECTED),
        ),
        share,
        mistakes=distinct(share, slips),
        hints=[
            tr(
                "Count the boats at X = {value}, and divide by {voyages}.",
                value=EXPECTED,
                voyages=voyages,
            )
        ],
        solution=tr(
            "Your estimate is {fraction} = {share}. Each column now shows its share.",
            fraction=over(hits, voyages),
            share=decimal_text(share, 2),
        ),
    )


def _mean(counts: Counter[int]) -> Number:
    own, voyages = Distribution(counts), counts.total()
    terms = plus(times([storms, decimal_text(own[storms], 2)]) for storms in counts)
    slips = [
        Mistake(
            "gave-the-theory",
            EXPECTED,
            tr("That is the mean in the long run. Use your own shares."),
        ),
        Mistake(
            "ignored-the-chances",
            Fraction(sum(counts), len(counts)),
            tr("That treats every column alike. A tall column must count for more."),
        ),
        Mistake(
            "gave-the-count",
            own.mean * voyages,
            trn(
                "That is all your storms together. Share them among the {n} voyage.",
                "That is all your storms together. Share them among the {n} voyages.",
                voyages,
            ),
        ),
    ]
    return Number(
        tr("Those shares are a distribution made from data. What is its mean?"),
        own.mean,
        mistakes=distinct(own.mean, slips),
        hints=[tr("Multiply each number of storms by its share, and add.")],
        solution=equation(terms, decimal_text(own.mean, 2)),
    )
