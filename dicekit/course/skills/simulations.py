"""Designing a simulation, and reading its results."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas, figures, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number


class Story(NamedTuple):
    chance: Wording
    hit: str
    estimate: Wording
    aim: Wording


STORIES = (
    Story(
        lambda percent: tr("A player scores {percent}% of her shots.", percent=percent),
        tr("a goal"),
        lambda least, length: trn(
            "Use them to estimate the probability that she scores at least {least} of her next {n} "
            "shot.",
            "Use them to estimate the probability that she scores at least {least} of her next {n} "
            "shots.",
            length,
            least=least,
        ),
        lambda least, length: trn(
            "You want to estimate the probability that she scores at least {least} of her next {n} "
            "shot.",
            "You want to estimate the probability that she scores at least {least} of her next {n} "
            "shots.",
            length,
            least=least,
        ),
    ),
    Story(
        lambda percent: tr("{percent}% of cereal boxes hold a prize.", percent=percent),
        tr("a prize"),
        lambda least, length: trn(
            "Use them to estimate the probability that at least {least} of the next {n} box hold a "
            "prize.",
            "Use them to estimate the probability that at least {least} of the next {n} boxes hold "
            "a prize.",
            length,
            least=least,
        ),
        lambda least, length: trn(
            "You want to estimate the probability that at least {least} of the next {n} box hold a "
            "prize.",
            "You want to estimate the probability that at least {least} of the next {n} boxes hold "
            "a prize.",
            length,
            least=least,
        ),
    ),
    Story(
        lambda percent: tr("A bus is late on {percent}% of days.", percent=percent),
        tr("a late bus"),
        lambda least, length: trn(
            "Use them to estimate the probability that it is late on at least {least} of the next "
            "{n} day.",
            "Use them to estimate the probability that it is late on at least {least} of the next "
            "{n} days.",
            length,
            least=least,
        ),
        lambda least, length: trn(
            "You want to estimate the probability that it is late on at least {least} of the next "
            "{n} day.",
            "You want to estimate the probability that it is late on at least {least} of the next "
            "{n} days.",
            length,
            least=least,
        ),
    ),
)
TENTHS = (2, 3, 4, 6, 7, 8)
TRIALS = 10


def _design(spins: int, red: int, size: int, look: str) -> str:
    return sentences(
        trn(
            "Spin {n} time, with {red} of {size} red.",
            "Spin {n} times, with {red} of {size} red.",
            spins,
            red=red,
            size=trn("{n} equal section", "{n} equal sections", size),
        ),
        look,
    )


def match_the_chance(luck: Random, story: Story) -> Choice:
    hundredths = luck.choice([n for n in range(15, 90, 5) if n != 50])
    size = 100 if hundredths % 10 else 10
    ways = hundredths * size // 100
    options = {"right": ways - 1, "over": ways, "half": size // 2 - 1}
    return Choice(
        sentences(
            story.chance(hundredths),
            tr(
                "You simulate this with a random whole number from 0 to {last}. "
                "Which numbers should stand for {hit}?",
                last=size - 1,
                hit=story.hit,
            ),
        ),
        "right",
        in_any_order(
            luck,
            {id_: tr("0 to {last}", last=last) for id_, last in options.items()}
            | {"one": tr("Only {ways}", ways=ways)},
        ),
        mistakes=[
            Mistake(
                "forgot-that-0-is-a-digit",
                "over",
                trn(
                    "That is {n} number, because 0 counts too.",
                    "That is {n} numbers, because 0 counts too.",
                    ways + 1,
                ),
            ),
            Mistake(
                "outcomes-taken-as-equally-likely", "half", tr("That is half of them, or 50%.")
            ),
            Mistake(
                "counted-one-face", "one", tr("That is just one number out of {size}.", size=size)
            ),
        ],
        hints=[
            trn(
                "There are {n} possible number. What is {percent}% of {size}?",
                "There are {n} possible numbers. What is {percent}% of {size}?",
                size,
                percent=hundredths,
                size=size,
            ),
            tr("Remember that 0 is one of the numbers."),
        ],
        solution=trn(
            "You need {ways} of the {n} number. Since 0 is one of them, use 0 to {last}.",
            "You need {ways} of the {n} numbers. Since 0 is one of them, use 0 to {last}.",
            size,
            ways=ways,
            last=ways - 1,
        ),
    )


def read_the_results(luck: Random, story: Story) -> Number:
    tenths, length = luck.choice(TENTHS[1:-1]), luck.choice([3, 4])
    least = luck.randint(2, length - 1)
    trials = ["".join(luck.choices("0123456789", k=length)) for _ in range(TRIALS)]
    hits = [sum(int(digit) < tenths for digit in trial) for trial in trials]
    event = [trial for trial, count in zip(trials, hits, strict=True) if count >= least]
    redraw_unless(1 < len(event) < TRIALS and least in hits)
    text = sentences(
        story.chance(10 * tenths),
        trn(
            "In these {n} trial of a simulation, each digit from 0 to {last} stands for {hit}.",
            "In these {n} trials of a simulation, each digit from 0 to {last} stands for {hit}.",
            TRIALS,
            last=tenths - 1,
            hit=story.hit,
        ),
        story.estimate(least, length),
    )
    return number(
        tr("{question}\n{trials}", question=text, trials=commas(trials)),
        Fraction(len(event), TRIALS),
        Mistake(
            "exactly-not-at-least",
            Fraction(hits.count(least), TRIALS),
            tr("A trial with more than {least} of those digits counts too.", least=least),
        ),
        Mistake(
            "counted-digits-not-trials",
            Fraction(sum(hits), TRIALS * length),
            tr(
                "That is the share of single digits. Judge each group of {length} as one trial.",
                length=length,
            ),
        ),
        Mistake("gave-the-count", len(event), tr("That is the count. Out of how many trials?")),
        hints=[
            tr("In each trial, count the digits from 0 to {last}.", last=tenths - 1),
            tr("How many trials have {least} or more of them?", least=least),
        ],
        solution=tr(
            "The trials that fit are {trials}. The estimate is {chance}.",
            trials=commas(event),
            chance=over(len(event), TRIALS),
        ),
    )


def choose_a_design(luck: Random, story: Story) -> Choice:
    chance = Fraction(luck.choice([20, 25, 30, 40, 60, 70, 75, 80]), 100)
    red, size = chance.as_integer_ratio()
    length = luck.randint(4, 7)
    least = luck.randint(2, length - 2)
    right: dict[str, Any] = {
        "spins": length,
        "red": red,
        "size": size,
        "look": trn("Look for {n} or more red.", "Look for {n} or more reds.", least),
    }
    faults: dict[str, tuple[dict[str, Any], str]] = {
        "used-the-wrong-chance": (
            {"size": red + size},
            tr(
                "That spinner gives red {fraction} of the time, which is not {percent}%.",
                fraction=figures(f"{red}/{red + size}"),
                percent=100 * chance,
            ),
        ),
        "cut-the-trial-short": (
            {"spins": length - 1},
            trn("A trial must act out all {n} try.", "A trial must act out all {n} tries.", length),
        ),
        "exactly-not-at-least": (
            {"look": trn("Look for exactly {n} red.", "Look for exactly {n} reds.", least)},
            tr("More than {least} counts too.", least=least),
        ),
    }
    # With neither, either and both of two faults, the right one is not the most typical.
    one, other = luck.sample([*faults], 2)
    (first, reply), (second, other_reply) = faults[one], faults[other]
    changes: dict[str, dict[str, Any]] = {
        "right": {},
        one: first,
        other: second,
        "both": first | second,
    }
    return Choice(
        sentences(
            story.chance(100 * chance),
            story.aim(least, length),
            tr(
                "On a spinner, red stands for {hit}. Which trial should you repeat many times?",
                hit=story.hit,
            ),
        ),
        "right",
        in_any_order(luck, {id_: _design(**right | c) for id_, c in changes.items()}),
        mistakes=[
            Mistake(one, one, reply),
            Mistake(other, other, other_reply),
            Mistake(one, "both", sentences(reply, other_reply)),
        ],
        hints=[
            tr("Write {percent}% as a fraction.", percent=100 * chance),
            tr("Check the spins, and what to look for."),
        ],
        solution=sentences(
            trn(
                "{percent}% is {chance}, so {red} of {n} section must be red.",
                "{percent}% is {chance}, so {red} of {n} sections must be red.",
                size,
                percent=100 * chance,
                chance=chance,
                red=red,
            ),
            trn(
                "A trial needs {n} spin, one for each try. At least {least} means {least} or more.",
                "A trial needs {n} spins, one for each try. "
                "At least {least} means {least} or more.",
                length,
                least=least,
            ),
        ),
    )


SIMULATIONS = Skill(
    "simulations",
    tr("Design and use a simulation"),
    lesson="15-build-a-simulator",
    ages=(12, 15),
    standards=("7.SP.C.8c",),
    forms=(
        Form(*told(match_the_chance, STORIES)),
        Form(*told(read_the_results, STORIES)),
        Form(*told(choose_a_design, STORIES)),
    ),
    mistakes={
        "counted-digits-not-trials": tr("counted digits, not trials"),
        "counted-one-face": tr("counted one face or part"),
        "cut-the-trial-short": tr("cut the trial short"),
        "exactly-not-at-least": tr("exactly, not at least"),
        "forgot-that-0-is-a-digit": tr("forgot that 0 is a digit"),
        "gave-the-count": tr("gave the count"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "used-the-wrong-chance": tr("used the wrong chance"),
    },
)
