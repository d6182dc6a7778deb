"""What a game of chance is worth."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import redraw_unless
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import decimal, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet


class Game(NamedTuple):
    setting: Wording
    parts: str
    sizes: tuple[int, ...]


GAMES = (
    Game(
        lambda size: trn(
            "You spin a wheel with {n} equal section.",
            "You spin a wheel with {n} equal sections.",
            size,
        ),
        tr("Sections"),
        (10, 20),
    ),
    Game(
        lambda size: trn(
            "You roll a fair die with {n} face.", "You roll a fair die with {n} faces.", size
        ),
        tr("Faces"),
        (8, 10, 20),
    ),
    Game(
        lambda size: trn(
            "You take one of {n} ticket from a hat, at random.",
            "You take one of {n} tickets from a hat, at random.",
            size,
        ),
        tr("Tickets"),
        (20, 25, 50),
    ),
)
GAIN = tr("What is your expected gain per go, after paying? Give a loss as a negative number.")


def _prizes(game: Game, rows: list[tuple[object, int]], size: int) -> list[Sheet]:
    nothing = size - sum(ways for _, ways in rows)
    return [Sheet([tr("Prize in tokens"), game.parts], [*rows, (0, nothing)])]


def _two_prizes(luck: Random, game: Game) -> tuple[int, int, int, int, int]:
    """The size, the top prize and its ways, and the small prize and its ways."""
    size = luck.choice(game.sizes)
    return size, 10 * luck.randint(2, 6), luck.randint(1, 2), luck.randint(2, 8), luck.randint(3, 5)


def free_go(luck: Random, game: Game) -> Number:
    size, ways, prize = luck.choice(game.sizes), luck.randint(2, 7), 5 * luck.randint(2, 10)
    mean = Fraction(ways * prize, size)
    return number(
        sentences(
            game.setting(size), tr("It is free to play. What is your expected prize, in tokens?")
        ),
        mean,
        Mistake(
            "left-out-those-who-win-nothing", prize, tr("That is the prize, but you may get 0.")
        ),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(prize, 2),
            tr("Winning and losing are not equally likely here."),
        ),
        Mistake(
            "counted-one-face",
            Fraction(prize, size),
            trn("There are {n} way to win.", "There are {n} ways to win.", ways),
        ),
        pictures=_prizes(game, [(prize, ways)], size),
        hints=[tr("Find the probability of winning."), tr("Multiply it by the prize.")],
        solution=tr(
            "{sum}. That is the mean prize per go, over very many goes.",
            sum=sum_text(f"{ways}/{size} × {prize} =", decimal(mean)),
        ),
    )


def paid_go(luck: Random, game: Game) -> Number:
    size, top, few, small, many = _two_prizes(luck, game)
    mean = Fraction(top * few + small * many, size)
    price = max(2, round(mean) + luck.choice([-1, 1, 2, 3]))
    gain = mean - price
    return number(
        sentences(
            game.setting(size), trn("A go costs {n} token.", "A go costs {n} tokens.", price), GAIN
        ),
        gain,
        Mistake("forgot-the-price", mean, tr("That is the expected prize. Take off the price.")),
        Mistake(
            "swapped-gain-and-loss", -gain, tr("Check the sign. Gain is the prize less the price.")
        ),
        Mistake(
            "counted-the-top-prize-only",
            Fraction(top * few, size) - price,
            tr("The smaller prize counts too."),
        ),
        Mistake(
            "gave-the-price-back",
            mean - Fraction(price * (size - few - many), size),
            tr("You pay for every go, even when you win."),
        ),
        pictures=_prizes(game, [(top, few), (small, many)], size),
        hints=[
            tr("Multiply each prize by its probability, and add."),
            tr("Then take off the price."),
        ],
        solution=tr(
            "The expected prize is {sum}. The expected gain is {next_sum}.",
            sum=sum_text(f"{top} × {few}/{size} + {small} × {many}/{size} =", decimal(mean)),
            next_sum=sum_text(decimal(mean), f"− {price} =", decimal(gain)),
        ),
    )


def make_it_fair(luck: Random, game: Game) -> Number:
    size, _, few, small, many = _two_prizes(luck, game)
    price = luck.randint(2, 6)
    taken, paid = price * size, small * many
    top = Fraction(taken - paid, few)
    redraw_unless(top.denominator == 1 and top > max(small, price))
    shared = Mistake(
        "counted-one-face",
        taken - paid,
        tr("That is for all of the top prizes, and there are {few}.", few=few),
    )
    return number(
        sentences(
            game.setting(size),
            trn("A go costs {n} token.", "A go costs {n} tokens.", price),
            tr("What must the top prize be, so that your expected gain after paying is 0?"),
        ),
        top,
        Mistake(
            "counted-the-top-prize-only", Fraction(taken, few), tr("The smaller prize counts too.")
        ),
        Mistake(
            "gave-the-price-back",
            top - Fraction(price * (few + many), few),
            tr("You pay for every go, even when you win."),
        )
        if top * few > price * (few + many)
        else None,
        shared if few > 1 else None,
        pictures=_prizes(game, [("?", few), (small, many)], size),
        hints=[
            trn(
                "Imagine {n} go, with each outcome once.",
                "Imagine {n} goes, with each outcome once.",
                size,
            ),
            tr("The prizes must equal the cost."),
        ],
        solution=sentences(
            trn(
                "{n} go costs {taken}.",
                "{n} goes cost {taken}.",
                size,
                taken=trn("{n} token", "{n} tokens", taken),
            ),
            trn(
                "On average the small prizes pay back {sum} of that, which leaves {left} for {n} "
                "top prize. So the top prize is {top}.",
                "On average the small prizes pay back {sum} of that, which leaves {left} for {n} "
                "top prizes. So the top prize is {top}.",
                few,
                sum=figures(f"{many} × {small} = {paid}"),
                left=taken - paid,
                top=top,
            ),
        ),
    )


PAYOFFS = Skill(
    "payoffs",
    tr("Work out what a game is worth"),
    lesson="13-design-a-game",
    ages=(14, 18),
    standards=("HSS-MD.B.5a",),
    forms=(
        Form(*told(free_go, GAMES)),
        Form(*told(paid_go, GAMES)),
        Form(*told(make_it_fair, GAMES)),
    ),
    mistakes={
        "counted-one-face": tr("counted one face or part"),
        "counted-the-top-prize-only": tr("counted the top prize only"),
        "forgot-the-price": tr("forgot the price"),
        "gave-the-price-back": tr("gave the price back"),
        "left-out-those-who-win-nothing": tr("left out those who win nothing"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "swapped-gain-and-loss": tr("swapped gain and loss"),
    },
)
