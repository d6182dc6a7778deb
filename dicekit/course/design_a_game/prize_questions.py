"""Questions on expected value."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit import Distribution
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import PoorQuestion

BOARD_NAMES = ("Lagoon", "Reef", "Storm Bay", "Whirlpool")


class Offer(NamedTuple):
    price: int
    prize: int
    percent: int

    @property
    def expected_prize(self) -> Fraction:
        return Distribution({self.prize: self.percent, 0: 100 - self.percent}).mean

    @property
    def gain(self) -> Fraction:
        return self.expected_prize - self.price


def _short(number: Fraction) -> str:
    return f"{float(number):g}".replace("-", "−")


def expected_prize(luck: Random) -> Number:
    gold, silver = luck.choice([20, 30, 40, 50]), luck.choice([2, 4, 5, 10])
    rare, common = luck.choice([10, 20]), luck.choice([30, 40, 50])
    rest = 100 - rare - common
    prize = Distribution({gold: rare, silver: common, 0: rest})
    parts = [gold * prize[gold], silver * prize[silver]]
    rows = [
        ["Gold", gold, f"{rare}%"],
        ["Silver", silver, f"{common}%"],
        ["Nothing", 0, f"{rest}%"],
    ]
    return Number(
        "A stall gives these prizes. What is the expected prize for one go, in tokens?",
        prize.mean,
        pictures=[Sheet(["Prize", "Tokens", "Chance"], rows)],
        mistakes=[
            Mistake(
                "took-the-prizes-as-equally-likely",
                Fraction(gold + silver, 3),
                "The three results are not equally likely. Use the chance of each.",
            ),
            Mistake(
                "counted-the-top-prize-only",
                parts[0],
                "That is the part from gold. Silver adds something too.",
            ),
            Mistake(
                "left-out-those-who-win-nothing",
                prize.given(bool).mean,
                "That is the mean for the winners. Those who win nothing count too.",
            ),
        ],
        hints=[
            "Think of 100 players. How many tokens do they win in all?",
            f"Gold adds {rare}% of {gold}. Work out what silver adds, then add the two.",
        ],
        solution=f"{rare}% of {gold} is {_short(parts[0])}, and {common}% of {silver} is "
        f"{_short(parts[1])}. Together that is {_short(prize.mean)} tokens.",
    )


def best_offer(luck: Random) -> Tap:
    """The best board is never the one with the top prize, the best chance or the best pay-out."""
    drawn = [
        Offer(luck.randint(1, 3), luck.choice([15, 20, 25]), luck.choice([20, 30])),
        Offer(luck.randint(3, 6), luck.choice([40, 50]), 10),
        Offer(luck.randint(2, 5), luck.choice([4, 5]), luck.choice([60, 80])),
        Offer(luck.randint(8, 14), luck.choice([20, 25, 30]), 40),
    ]
    offers = dict(zip(luck.sample(BOARD_NAMES, len(drawn)), drawn, strict=True))
    best, richest, likeliest, dearest = offers
    if any(other.gain >= drawn[0].gain for other in drawn[1:]):
        raise PoorQuestion
    rows = [[name, it.price, it.prize, f"{it.percent}%"] for name, it in sorted(offers.items())]
    sums = (
        f"{name}: ({it.percent}% of {it.prize}) − {it.price} = {_short(it.gain)}."
        for name, it in sorted(offers.items())
    )
    return Tap(
        "Each board has a price, and one prize for getting home in time. "
        "Which board gives a player the best expected gain?",
        [best],
        pictures=[Sheet(["Board", "Price", "Prize", "Chance"], rows)],
        mistakes=[
            Mistake(
                "chose-the-biggest-prize",
                richest,
                "That is the biggest prize. How often is it won?",
            ),
            Mistake(
                "chose-the-best-chance",
                likeliest,
                "That prize is won most often. How much is it worth?",
            ),
            Mistake(
                "forgot-the-price",
                dearest,
                "That board pays out most on average. What does it cost to play?",
            ),
        ],
        hints=["For each board, multiply the prize by its chance.", "Then take away the price."],
        solution="\n".join([*sums, f"So {best} is best."]),
    )


def fair_prize(luck: Random) -> Number:
    price, percent = luck.randint(2, 9), luck.choice([5, 10, 20, 25])
    chance = Fraction(percent, 100)
    prize = price / chance
    return Number(
        f"A go on your board costs {price} tokens. {percent}% of players get home in time and win "
        "the prize. The rest get nothing, and nobody gets the price back. "
        "How many tokens must the prize be for a fair game?",
        prize,
        mistakes=[
            Mistake(
                "multiplied-by-the-chance",
                price * chance,
                "That prize is less than the price, so even a winner would lose.",
            ),
            Mistake(
                "gave-the-price-back",
                price,
                "Then a winner gains nothing, and everyone else loses.",
            ),
            Mistake(
                "left-out-the-winner-s-own-price",
                prize - price,
                "Nearly. The winner paid to play too.",
            ),
        ],
        hints=[
            "In a fair game, all that is paid in is paid out, on average.",
            f"One player in {1 / chance} wins. How much do that many players pay?",
        ],
        solution=f"One player in {1 / chance} wins. That many pay {1 / chance} × {price} = {prize} "
        f"tokens. So a prize of {prize} is fair.",
    )
