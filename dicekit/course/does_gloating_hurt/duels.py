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
from dicekit.plots.band import RISK, ordinary_variation
from dicekit.teaching.work import Work

DIE = STANDARD.dice.movement
CALLS = ("high", "low")
RESULTS = {"won": "Won", "lost": "Lost"}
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
    return rolls.map(lambda pair: "Won" if owner_wins(call, *pair) else "Lost")


def after_a_run(of_wins: bool, length: int, luck: Random) -> bool:
    """Duel until the run has really happened, and then once more."""
    run = 0
    while run < length:
        run = run + 1 if wins("high", luck) == of_wins else 0
    return wins("high", luck)


def after_a_gloat(luck: Random) -> str:
    return "Won" if after_a_run(True, 1, luck) else "Lost"


def after_a_peek(luck: Random) -> bool:
    own = luck.choice(DIE.faces)
    return wins("high" if own > DIE.distribution.mean else "low", luck, own)


def pooled_reading(counts: Mapping[str, int]) -> str:
    duels = sum(counts.values())
    low, high = ordinary_variation(duel_chances(), duels)["Won"]
    said = (
        f"Gloaters won {counts['Won']:,} of their next duels, or "
        f"{share_text(counts, 'Won', 0)}. With no curse, {low:,} to {high:,} is ordinary."
    )
    if low <= counts["Won"] <= high:
        return f"{said} So there is no sign of a curse."
    return f"{said} Luck alone goes outside that in up to 1 class in {1 / RISK:.0f}. Try again."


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
    "always-call-high": Tip("Always call high", lambda luck: wins("high", luck)),
    "always-call-low": Tip("Always call low", lambda luck: wins("low", luck)),
    "after-3-losses-you-are-due-a-win": Tip(
        f"After {STREAK} losses, you are due a win", lambda luck: after_a_run(False, STREAK, luck)
    ),
    "after-3-wins-you-are-on-a-roll": Tip(
        f"After {STREAK} wins, you are on a roll", lambda luck: after_a_run(True, STREAK, luck)
    ),
    "cheat-roll-your-die-then-call": Tip("Cheat: roll your die, then call", after_a_peek),
}


def ordinary_shares() -> tuple[float, float]:
    """The band for all the tips at once, since many tests give luck many chances to fool us."""
    even = float(duel_chances()["Won"])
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
