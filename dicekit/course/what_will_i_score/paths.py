"""Building the round score's distribution from paths. A path is the three dice that are kept."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod

from dicekit.boston import score_distribution
from dicekit.boston.turns import DICE, FACES, SCORES, kept_dice, total_of
from dicekit.course.shared.talking import Talking
from dicekit.course.shared.words import times
from dicekit.language import sentences, tr
from dicekit.teaching import Mistake, judge

WANTED = (SCORES[0], SCORES[1], SCORES[-1], SCORES[-2])


def all_paths() -> list[list[int]]:
    return [list(path) for path in product(FACES, repeat=DICE)]


def ways_of(path: Sequence[int]) -> list[int]:
    return [kept.ways[face] for kept, face in zip(kept_dice(), path, strict=True)]


@dataclass
class Paths(Talking):
    """The learner counts the scores in WANTED. The rest are then added by their first die."""

    picked: list[int] = field(default_factory=lambda: [FACES[2]] * DICE)
    found: list[list[int]] = field(default_factory=list)
    poured: int = 0

    def missing(self, total: int) -> list[list[int]]:
        left = (path for path in all_paths() if path not in self.found)
        return [path for path in left if total_of(path) == total]

    @property
    def wanted(self) -> int | None:
        return next((total for total in WANTED if self.missing(total)), None)

    @property
    def is_new_path(self) -> bool:
        """Whether the picked dice make the wanted score, by a path that is still to be counted."""
        return self.wanted is not None and self.picked in self.missing(self.wanted)

    @property
    def is_built(self) -> bool:
        return self.poured >= len(FACES)

    def piles(self) -> Counter[int]:
        """The ways that have been counted for each score."""
        piles: Counter[int] = Counter()
        for path in all_paths():
            if path in self.found or path[0] in FACES[: self.poured]:
                piles[total_of(path)] += prod(ways_of(path))
        return piles

    def pick(self, roll: int, face: int) -> None:
        self.picked[roll] = face

    def count(self, typed: str) -> None:
        total, ways = total_of(self.picked), ways_of(self.picked)
        if self.wanted is None:
            return
        if total != self.wanted:
            self.say(
                tr(
                    "Those dice score {total}. Pick dice that score {wanted}.",
                    total=total,
                    wanted=self.wanted,
                ),
                "no",
            )
        elif self.picked in self.found:
            self.say(tr("You have that path already. Try the same dice in another order."), "no")
        elif (verdict := judge(typed, prod(ways), _mistakes(ways))).right:
            self.found.append(list(self.picked))
            working = tr("{working} = {answer}.", working=times(ways), answer=prod(ways))
            self.say(sentences(working, self._news(total)), "yes")
        elif verdict.counts:
            hint = "" if verdict.mistake else tr("Work out {product}.", product=times(ways))
            self.say(sentences(verdict.message, hint), "no")
        else:
            self.say(verdict.message)

    def pour(self) -> None:
        if self.wanted is None and not self.is_built:
            self.poured += 1
            counted, ways = self.piles().total(), score_distribution().total_ways
            self.say(
                tr("{counted} of the {ways} ways are counted.", counted=counted, ways=ways),
                "yes" * self.is_built,
            )

    def _news(self, total: int) -> str:
        if self.missing(total):
            return tr("There is another path to {total}.", total=total)
        scores = score_distribution()
        return tr(
            "So {total} comes in {count} of the {ways} ways.",
            total=total,
            count=self.piles()[total],
            ways=scores.total_ways,
        )


def _mistakes(ways: Sequence[int]) -> list[Mistake]:
    reply = tr("Each way for one roll can go with every way for the next. Multiply, do not add.")
    return [Mistake("added-the-ways", sum(ways), reply)]
