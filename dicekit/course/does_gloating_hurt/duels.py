"""Duels played by hand, and ways to win them put to the test."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from dicekit.boats import STANDARD
from dicekit.boats.rules import owner_wins
from dicekit.chance import Distribution
from dicekit.course.shared.words import share_text
from dicekit.language import sentences, tr, trn
from dicekit.plots.band import RISK, ordinary_variation
from dicekit.teaching.work import Work

DIE = STANDARD.dice.movement
CALLS = ("high", "low")
WON, LOST = tr("Won", context="a duel"), tr("Lost", context="a duel")
RESULTS = {"won": WON, "lost": LOST}
GLOATS = 6
SHOWN = 14
STREAK = 3
TESTED = 1_000


def duel(luck: Random, own: int = 0) -> tuple[int, int, int]:
    """The owner's roll, the visitor's, and the ties before them. `own` is a roll already made."""
    ties = 0
    while (own := own or luck.choice(DIE.faces)) == (other := luck.choice(DIE.faces)):
        own, ties = 0, ties + 1
    return own, other, ties


def wins(call: str, luck: Random, own: int = 0) -> bool:
    return bool(owner_wins(call, *duel(luck, own)[:2]))


def duel_chances(call: str = "high") -> Distribution:
    rolls = Distribution((own, other) for own in DIE.faces for other in DIE.faces if own != other)
    return rolls.map(lambda pair: WON if owner_wins(call, *pair) else LOST)


def after_a_run(of_wins: bool, length: int, luck: Random) -> bool:
    """Duel until the run has really happened, and then once more."""
    run = 0
    while run < length:
        run = run + 1 if wins("high", luck) == of_wins else 0
    return wins("high", luck)


def after_a_gloat(luck: Random) -> str:
    return WON if after_a_run(True, 1, luck) else LOST


def after_a_peek(luck: Random) -> bool:
    own = luck.choice(DIE.faces)
    return wins("high" if own > DIE.distribution.mean else "low", luck, own)


def pooled_reading(counts: Mapping[str, int]) -> str:
    duels = sum(counts.values())
    low, high = ordinary_variation(duel_chances(), duels)[WON]
    said = tr(
        "Gloaters won {won} of their next duels, or {share}. "
        "With no curse, {low} to {high} is ordinary.",
        won=counts[WON],
        share=share_text(counts, WON, 0),
        low=low,
        high=high,
    )
    if low <= counts[WON] <= high:
        return sentences(said, tr("So there is no sign of a curse."))
    fluke = tr(
        "Luck alone goes outside that in up to 1 class in {classes}. Try again.",
        classes=round(1 / RISK),
    )
    return sentences(said, fluke)


@dataclass
class Duels(Work):
    """`log` has a letter for each recent duel: Won, Lost, or won and Gloated over."""

    once_in_words = ("after_gloats",)

    call: str = ""
    rolls: list[int] = field(default_factory=list)
    ties: int = 0
    log: str = ""
    played: int = 0
    may_gloat: bool = False
    after_gloats: list[str] = field(default_factory=list)

    def fight(self, call: str) -> None:
        if self.may_gloat or call not in CALLS:
            return
        own, other, self.ties = duel(self.next_luck())
        self.call, self.rolls = call, [own, other]
        self.may_gloat = owner_wins(call, own, other)
        if self.log.endswith("G") and len(self.after_gloats) < GLOATS:
            self.after_gloats.append("won" if self.may_gloat else "lost")
        self.log = (self.log + ("W" if self.may_gloat else "L"))[-SHOWN:]
        self.played += 1

    def react(self, gloats: bool) -> None:
        if self.may_gloat:
            self.may_gloat = False
            self.log = self.log[:-1] + ("G" if gloats else "W")


class Tip(NamedTuple):
    words: str
    wins: Callable[[Random], bool]


TIPS = {
    "always-call-high": Tip(tr("Always call high"), lambda luck: wins("high", luck)),
    "always-call-low": Tip(tr("Always call low"), lambda luck: wins("low", luck)),
    "after-3-losses-you-are-due-a-win": Tip(
        trn("After {n} loss, you are due a win", "After {n} losses, you are due a win", STREAK),
        lambda luck: after_a_run(False, STREAK, luck),
    ),
    "after-3-wins-you-are-on-a-roll": Tip(
        trn("After {n} win, you are on a roll", "After {n} wins, you are on a roll", STREAK),
        lambda luck: after_a_run(True, STREAK, luck),
    ),
    "cheat-roll-your-die-then-call": Tip(tr("Cheat: roll your die, then call"), after_a_peek),
}


def ordinary_shares() -> tuple[float, float]:
    """The band for all the tips at once, since many tests give luck many chances to fool us."""
    even = float(duel_chances()[WON])
    reach = NormalDist().inv_cdf(1 - RISK / 2 / len(TIPS)) * (even * (1 - even) / TESTED) ** 0.5
    return even - reach, even + reach


@dataclass
class TipTests(Work):
    once_in_words = ("won", "last")

    won: dict[str, int] = field(default_factory=dict)
    last: str = ""

    def test(self, tip: str) -> None:
        if tip in TIPS:
            luck = self.next_luck()
            self.won[tip], self.last = sum(TIPS[tip].wins(luck) for _ in range(TESTED)), tip
