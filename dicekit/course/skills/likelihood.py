"""The scale from impossible to certain."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, Wording, told
from dicekit.course.skills.writing import decimal, over, percent, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, in_english, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import Sheet

HALF = Fraction(1, 2)
SCALE = {
    "impossible": tr("Impossible"),
    "unlikely": tr("Unlikely"),
    "even-chance": tr("Even chance"),
    "likely": tr("Likely"),
    "certain": tr("Certain"),
}
MEANINGS = {
    "impossible": tr("Impossible means that it can never happen: a probability of exactly 0."),
    "unlikely": tr("Unlikely means a probability above 0, but below a half."),
    "even-chance": tr("An even chance means a probability of exactly a half."),
    "likely": tr("Likely means a probability above a half, but below 1."),
    "certain": tr("Certain means that it must happen: a probability of exactly 1."),
}
STATED = (
    lambda chance: tr(
        "A forecast gives the probability of rain today as {chance}. How likely is rain?",
        chance=chance,
    ),
    lambda chance: tr(
        "The probability that a spinner stops on red is {chance}. How likely is red?", chance=chance
    ),
    lambda chance: tr(
        "The probability that a ticket wins a prize is {chance}. How likely is a prize?",
        chance=chance,
    ),
    lambda chance: tr(
        "The probability that the next bus is full is {chance}. How likely is a full bus?",
        chance=chance,
    ),
)
NUMBERED = (
    lambda size, bar: tr(
        "A fair die has faces numbered 1 to {size}. "
        "How likely is it to roll a number less than {bar}?",
        size=size,
        bar=bar,
    ),
    lambda size, bar: tr(
        "A spinner has equal sections numbered 1 to {size}. "
        "How likely is a number less than {bar}?",
        size=size,
        bar=bar,
    ),
    lambda size, bar: tr(
        "You take a card at random from cards numbered 1 to {size}. "
        "How likely is a number less than {bar}?",
        size=size,
        bar=bar,
    ),
)
RIVALS = (
    (
        tr(
            "Each player takes a counter from their own bag without looking. "
            "Pick the player who is most likely to get red."
        ),
        (tr("Player"), tr("Red counters"), tr("Other counters")),
    ),
    (
        tr(
            "Each player spins their own spinner, which has equal sections. "
            "Pick the player who is most likely to get gold."
        ),
        (tr("Player"), tr("Gold sections"), tr("Other sections")),
    ),
    (
        tr(
            "Each player takes a card at random from their own pack. "
            "Pick the player who is most likely to get a star."
        ),
        (tr("Player"), tr("Star cards"), tr("Other cards")),
    ),
)


def _in_words(text: str, chance: Fraction, hints: list[str], working: str) -> Choice:
    word = [*SCALE][(chance > 0) + (chance >= HALF) + (chance > HALF) + (chance == 1)]
    return Choice(
        text,
        word,
        SCALE,
        mistakes=[
            Mistake(f"called-it-{other}", other, reply)
            for other, reply in MEANINGS.items()
            if other != word
        ],
        hints=hints,
        solution=sentences(working, MEANINGS[word]),
    )


def name_a_number(luck: Random, story: Wording) -> Choice:
    low = luck.choice([1, 2, 5, 10, 15, 20, 25, 30, 35])
    chance = Fraction(luck.choice([0, 50, 100, low, low, low, *[100 - low] * 3]), 100)
    write = luck.choice([figures, decimal, percent])
    written = write(chance)
    same = decimal(chance) if write is percent else percent(chance)
    return _in_words(
        story(written),
        chance,
        [
            tr("The scale runs from 0 (0%) to 1 (100%)."),
            tr("The middle is 1/2, which is 0.5 or 50%."),
        ],
        tr("{chance} is the same as {same}.", chance=written, same=same),
    )


def name_an_event(luck: Random, story: Wording) -> Choice:
    size = luck.choice([6, 8, 10, 12, 20])
    few = luck.randint(1, size // 3)
    ways = luck.choice([0, size // 2, size, few, few, size - few, size - few])
    return _in_words(
        story(size, ways + 1),
        Fraction(ways, size),
        [
            tr("Count the numbers that are less than {bar}.", bar=ways + 1),
            tr("Compare that with half of {size}.", size=size),
        ],
        trn(
            "The event has {ways} of the {n} outcome, so its probability is {chance}.",
            "The event has {ways} of the {n} outcomes, so its probability is {chance}.",
            size,
            ways=ways,
            chance=over(ways, size),
        ),
    )


def best_chance(luck: Random, story: tuple[str, tuple[str, ...]]) -> Tap:
    text, headings = story
    best, most, fewest = luck.sample(NAMES, 3)
    sizes = {best: luck.choice([10, 20]), most: luck.choice([25, 40, 50]), fewest: 5}
    wins = {name: luck.randint(2, size - 2) for name, size in sizes.items()}
    rest = {name: sizes[name] - wins[name] for name in sizes}
    chances = {name: Fraction(wins[name], sizes[name]) for name in sorted(sizes, key=in_english)}
    redraw_unless(chances[best] > max(chances[most], chances[fewest]))
    redraw_unless(wins[most] > wins[best] and rest[fewest] < min(rest[best], rest[most]))
    shares = (
        tr("{name} has {sum}.", name=n, sum=sum_text(f"{wins[n]}/{sizes[n]} =", percent(p)))
        for n, p in chances.items()
    )
    return Tap(
        text,
        [best],
        pictures=[Sheet(headings, [[name, wins[name], rest[name]] for name in chances])],
        mistakes=[
            Mistake(
                "used-the-count-not-the-share",
                most,
                tr(
                    "{most} has the most ways to win, but out of how many? Compare the shares.",
                    most=most,
                ),
            ),
            Mistake(
                "counted-only-the-losses",
                fewest,
                tr(
                    "{fewest} has the fewest ways to lose, but out of how many? "
                    "Compare the shares.",
                    fewest=fewest,
                ),
            ),
        ],
        hints=[
            tr("Add along each row to find its total."),
            tr("Write each chance as a percentage."),
        ],
        solution=sentences(*shares, tr("So {best} has the best chance.", best=best)),
    )


LIKELIHOOD = Skill(
    "likelihood",
    tr("Say how likely it is"),
    lesson="07-fair-dice",
    ages=(10, 13),
    standards=("7.SP.C.5", "P3"),
    forms=(
        Form(*told(name_a_number, STATED)),
        Form(*told(name_an_event, NUMBERED)),
        Form(*told(best_chance, RIVALS)),
    ),
    mistakes={
        "called-it-certain": tr("called it certain"),
        "called-it-even-chance": tr("called it even chance"),
        "called-it-impossible": tr("called it impossible"),
        "called-it-likely": tr("called it likely"),
        "called-it-unlikely": tr("called it unlikely"),
        "counted-only-the-losses": tr("counted only the ways to lose"),
        "used-the-count-not-the-share": tr("used the count, not the share"),
    },
)
