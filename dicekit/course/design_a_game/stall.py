"""A stall at the school fair: pay to sail, and win a prize for getting home soon."""

from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise

from dicekit import boats
from dicekit.course.design_a_game.draft import START, WILD, Draft
from dicekit.course.design_a_game.figures import figures_of, rounded
from dicekit.language import tr
from dicekit.teaching.work import Work

DEADLINES = (4, 10)  # the last turn for the gold prize, and for the silver
RIVALS = {"usual": START, "wild": WILD}
OWN = "yours"
BOARD_NAMES = {"usual": tr("Usual"), "wild": tr("Wild"), OWN: tr("Yours")}
AMOUNT_NAMES = {"price": tr("Price"), "gold": tr("Gold"), "silver": tr("Silver")}
AMOUNTS = {"price": range(1, 21), "gold": range(61), "silver": range(21)}
FAIR_ENOUGH = Fraction(1, 10)
VISITORS = 1_000


def prize_chances(draft: Draft) -> list[float]:
    """The chance of gold, and of silver."""
    home = [boats.home_by(turns, figures_of(draft).board) for turns in (0, *DEADLINES)]
    return [later - sooner for sooner, later in pairwise(home)]


@dataclass
class Stall(Work):
    """Amounts are in tokens. `day` is what the visitors last gained in all, on each board."""

    once_in_words = ("backed", "day")

    backed: str = ""
    amounts: dict[str, int] = field(default_factory=lambda: {"price": 5, "gold": 20, "silver": 2})
    day: dict[str, int] = field(default_factory=dict)
    day_draft: Draft | None = None
    has_been_fair: bool = False

    @property
    def prizes(self) -> list[int]:
        return [self.amounts["gold"], self.amounts["silver"]]

    def back(self, name: str) -> None:
        if name in RIVALS and not self.backed:
            self.backed = name

    def adjust(self, name: str, step: int) -> None:
        if self.backed and name in AMOUNTS and self.amounts[name] + step in AMOUNTS[name]:
            self.amounts[name] += step
            self.day = {}

    def prize_parts(self, draft: Draft) -> list[Fraction]:
        """Each prize times its chance. Both are rounded as shown, so that the working adds up."""
        prizes = zip(prize_chances(draft), self.prizes, strict=True)
        return [rounded(rounded(chance, 4) * prize, 2) for chance, prize in prizes]

    def expected_gain(self, draft: Draft) -> Fraction:
        return sum(self.prize_parts(draft), Fraction(0)) - self.amounts["price"]

    def is_fair(self, draft: Draft) -> bool:
        return abs(self.expected_gain(draft)) <= FAIR_ENOUGH

    def can_be_fair(self, draft: Draft) -> bool:
        """Whether the top prizes would cover the lowest price."""
        generous = {name: max(amounts) for name, amounts in AMOUNTS.items()}
        generous["price"] = min(AMOUNTS["price"])
        return Stall(amounts=generous).expected_gain(draft) >= -FAIR_ENOUGH

    def open_for_a_day(self, designs: dict[str, Draft]) -> None:
        if self.backed:
            self.day = {name: self._visitors_gain(draft) for name, draft in designs.items()}
            self.day_draft = designs.get(OWN)

    def _visitors_gain(self, draft: Draft) -> int:
        seed = self.next_luck().getrandbits(64)
        turns = boats.simulate_turns(VISITORS, figures_of(draft).board, seed=seed)
        golds, either = (int((turns <= last).sum()) for last in DEADLINES)
        gold, silver = self.prizes
        return golds * gold + (either - golds) * silver - VISITORS * self.amounts["price"]
