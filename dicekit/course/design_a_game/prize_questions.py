"""Questions on expected value."""

from fractions import Fraction
from functools import reduce
from random import Random
from typing import NamedTuple

from dicekit import Distribution
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number, Tap
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import PoorQuestion

BOARD_NAMES = (tr("Lagoon"), tr("Reef"), tr("Storm Bay"), tr("Whirlpool"))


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
    return figures(f"{float(number):g}".replace("-", "−"))


def _on_two_lines(first: str, second: str) -> str:
    return tr("{first}\n{second}", first=first, second=second)


def expected_prize(luck: Random) -> Number:
    gold, silver = luck.choice([20, 30, 40, 50]), luck.choice([2, 4, 5, 10])
    rare, common = luck.choice([10, 20]), luck.choice([30, 40, 50])
    rest = 100 - rare - common
    prize = Distribution({gold: rare, silver: common, 0: rest})
    parts = [gold * prize[gold], silver * prize[silver]]
    rows = [
        [tr("Gold"), gold, figures(f"{rare}%")],
        [tr("Silver"), silver, figures(f"{common}%")],
        [tr("Nothing"), 0, figures(f"{rest}%")],
    ]
    return Number(
        tr("A stall gives these prizes. What is the expected prize for one go, in tokens?"),
        prize.mean,
        pictures=[Sheet([tr("Prize"), tr("Tokens"), tr("Chance")], rows)],
        mistakes=[
            Mistake(
                "took-the-prizes-as-equally-likely",
                Fraction(gold + silver, 3),
                tr("The three results are not equally likely. Use the chance of each."),
            ),
            Mistake(
                "counted-the-top-prize-only",
                parts[0],
                tr("That is the part from gold. Silver adds something too."),
            ),
            Mistake(
                "left-out-those-who-win-nothing",
                prize.given(bool).mean,
                tr("That is the mean for the winners. Those who win nothing count too."),
            ),
        ],
        hints=[
            tr("Think of 100 players. How many tokens do they win in all?"),
            tr(
                "Gold adds {share}% of {prize}. Work out what silver adds, then add the two.",
                share=rare,
                prize=gold,
            ),
        ],
        solution=tr(
            "{rare}% of {gold} is {first}, and {common}% of {silver} is {second}. Together that is "
            "{mean} tokens.",
            rare=rare,
            gold=gold,
            first=_short(parts[0]),
            common=common,
            silver=silver,
            second=_short(parts[1]),
            mean=_short(prize.mean),
        ),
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
    rows = [
        [name, it.price, it.prize, figures(f"{it.percent}%")] for name, it in sorted(offers.items())
    ]
    sums = (
        tr(
            "{board}: ({share}% of {prize}) − {price} = {gain}.",
            board=name,
            share=it.percent,
            prize=it.prize,
            price=it.price,
            gain=_short(it.gain),
        )
        for name, it in sorted(offers.items())
    )
    return Tap(
        tr(
            "Each board has a price, and one prize for getting home in time. "
            "Which board gives a player the best expected gain?"
        ),
        [best],
        pictures=[Sheet([tr("Board"), tr("Price"), tr("Prize"), tr("Chance")], rows)],
        mistakes=[
            Mistake(
                "chose-the-biggest-prize",
                richest,
                tr("That is the biggest prize. How often is it won?"),
            ),
            Mistake(
                "chose-the-best-chance",
                likeliest,
                tr("That prize is won most often. How much is it worth?"),
            ),
            Mistake(
                "forgot-the-price",
                dearest,
                tr("That board pays out most on average. What does it cost to play?"),
            ),
        ],
        hints=[
            tr("For each board, multiply the prize by its chance."),
            tr("Then take away the price."),
        ],
        solution=reduce(_on_two_lines, [*sums, tr("So {board} is best.", board=best)]),
    )


def fair_prize(luck: Random) -> Number:
    price, percent = luck.randint(2, 9), luck.choice([5, 10, 20, 25])
    chance = Fraction(percent, 100)
    prize = price / chance
    return Number(
        sentences(
            trn(
                "A go on your board costs {n} token.", "A go on your board costs {n} tokens.", price
            ),
            tr(
                "{share}% of players get home in time and win the prize. The rest get nothing, and "
                "nobody gets the price back. How many tokens must the prize be for a fair game?",
                share=percent,
            ),
        ),
        prize,
        mistakes=[
            Mistake(
                "multiplied-by-the-chance",
                price * chance,
                tr("That prize is less than the price, so even a winner would lose."),
            ),
            Mistake(
                "gave-the-price-back",
                price,
                tr("Then a winner gains nothing, and everyone else loses."),
            ),
            Mistake(
                "left-out-the-winner-s-own-price",
                prize - price,
                tr("Nearly. The winner paid to play too."),
            ),
        ],
        hints=[
            tr("In a fair game, all that is paid in is paid out, on average."),
            tr(
                "One player in {players} wins. How much do that many players pay?",
                players=1 / chance,
            ),
        ],
        solution=trn(
            "One player in {players} wins. That many pay {players} × {price} = {n} token. So a "
            "prize of {n} is fair.",
            "One player in {players} wins. That many pay {players} × {price} = {n} tokens. So a "
            "prize of {n} is fair.",
            prize,
            players=1 / chance,
            price=price,
        ),
    )
