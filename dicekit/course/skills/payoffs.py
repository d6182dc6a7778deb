"""What a game of chance is worth."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.chance.spelling import counted
from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import decimal
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet


class Game(NamedTuple):
    setting: str
    parts: str
    sizes: tuple[int, ...]


GAMES = (
    Game("You spin a wheel with {} equal sections.", "Sections", (10, 20)),
    Game("You roll a fair die with {} faces.", "Faces", (8, 10, 20)),
    Game("You take one of {} tickets from a hat, at random.", "Tickets", (20, 25, 50)),
)
GAIN = "What is your expected gain per go, after paying? Give a loss as a negative number."


def _prizes(game: Game, rows: list[tuple[object, int]], size: int) -> list[Sheet]:
    nothing = size - sum(ways for _, ways in rows)
    return [Sheet(["Prize in tokens", game.parts], [*rows, (0, nothing)])]


def _two_prizes(luck: Random, game: Game) -> tuple[int, int, int, int, int]:
    """The size, the top prize and its ways, and the small prize and its ways."""
    size = luck.choice(game.sizes)
    return size, 10 * luck.randint(2, 6), luck.randint(1, 2), luck.randint(2, 8), luck.randint(3, 5)


def free_go(luck: Random, game: Game) -> Number:
    size, ways, prize = luck.choice(game.sizes), luck.randint(2, 7), 5 * luck.randint(2, 10)
    mean = Fraction(ways * prize, size)
    return number(
        f"{game.setting.format(size)} It is free to play. What is your expected prize, in tokens?",
        mean,
        Mistake("left-out-those-who-win-nothing", prize, "That is the prize, but you may get 0."),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(prize, 2),
            "Winning and losing are not equally likely here.",
        ),
        Mistake("counted-one-face", Fraction(prize, size), f"There are {ways} ways to win."),
        pictures=_prizes(game, [(prize, ways)], size),
        hints=["Find the probability of winning.", "Multiply it by the prize."],
        solution=f"{ways}/{size} × {prize} = {decimal(mean)}. "
        "That is the mean prize per go, over very many goes.",
    )


def paid_go(luck: Random, game: Game) -> Number:
    size, top, few, small, many = _two_prizes(luck, game)
    mean = Fraction(top * few + small * many, size)
    price = max(2, round(mean) + luck.choice([-1, 1, 2, 3]))
    gain = mean - price
    return number(
        f"{game.setting.format(size)} A go costs {price} tokens. {GAIN}",
        gain,
        Mistake("forgot-the-price", mean, "That is the expected prize. Take off the price."),
        Mistake(
            "swapped-gain-and-loss", -gain, "Check the sign. Gain is the prize less the price."
        ),
        Mistake(
            "counted-the-top-prize-only",
            Fraction(top * few, size) - price,
            "The smaller prize counts too.",
        ),
        Mistake(
            "gave-the-price-back",
            mean - Fraction(price * (size - few - many), size),
            "You pay for every go, even when you win.",
        ),
        pictures=_prizes(game, [(top, few), (small, many)], size),
        hints=["Multiply each prize by its probability, and add.", "Then take off the price."],
        solution=f"The expected prize is {top} × {few}/{size} + {small} × {many}/{size} = "
        f"{decimal(mean)}. The expected gain is {decimal(mean)} − {price} = {decimal(gain)}.",
    )


def make_it_fair(luck: Random, game: Game) -> Number:
    size, _, few, small, many = _two_prizes(luck, game)
    price = luck.randint(2, 6)
    taken, paid = price * size, small * many
    top = Fraction(taken - paid, few)
    redraw_unless(top.denominator == 1 and top > max(small, price))
    shared = Mistake(
        "counted-one-face", taken - paid, f"That is for all of the top prizes, and there are {few}."
    )
    return number(
        f"{game.setting.format(size)} A go costs {price} tokens. "
        "What must the top prize be, so that your expected gain after paying is 0?",
        top,
        Mistake(
            "counted-the-top-prize-only", Fraction(taken, few), "The smaller prize counts too."
        ),
        Mistake(
            "gave-the-price-back",
            top - Fraction(price * (few + many), few),
            "You pay for every go, even when you win.",
        )
        if top * few > price * (few + many)
        else None,
        shared if few > 1 else None,
        pictures=_prizes(game, [("?", few), (small, many)], size),
        hints=[f"Imagine {size} goes, with each outcome once.", "The prizes must equal the cost."],
        solution=f"{size} goes cost {taken} tokens. On average the small prizes pay back {many} × "
        f"{small} = {paid} of that, which leaves {taken - paid} for {counted(few, 'top prize')}. "
        f"So the top prize is {top}.",
    )


PAYOFFS = Skill(
    "payoffs",
    "Work out what a game is worth",
    lesson="13-design-a-game",
    ages=(14, 18),
    standards=("HSS-MD.B.5a",),
    forms=(
        Form(*told(free_go, GAMES)),
        Form(*told(paid_go, GAMES)),
        Form(*told(make_it_fair, GAMES)),
    ),
    mistakes={
        "counted-one-face": "counted one face or part",
        "counted-the-top-prize-only": "counted the top prize only",
        "forgot-the-price": "forgot the price",
        "gave-the-price-back": "gave the price back",
        "left-out-those-who-win-nothing": "left out those who win nothing",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "swapped-gain-and-loss": "swapped gain and loss",
    },
)
