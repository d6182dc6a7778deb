"""Using chance to decide fairly."""

from fractions import Fraction
from math import comb
from random import Random

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas
from dicekit.teaching import Choice, Mistake, Number

NEEDS = (
    "One of {} players must go first.",
    "One of {} friends can have the last ticket.",
    "One of {} teams will host the final.",
)
COUNTING_OUT = (
    "To pick one of {people} players, you roll a fair die numbered 1 to {size}.",
    "To pick one of {people} friends, you take a card at random from cards numbered 1 to {size}.",
    "To pick one of {people} teams, a computer gives a random whole number from 1 to {size}.",
)
MATCHES = (
    "{a} and {b} flip a fair coin for each point.",
    (
        "{a} and {b} play rounds of a dice game. Each round gives one of them a point, "
        "with equal chances."
    ),
    "{a} and {b} play table tennis, and are equally likely to win each point.",
)


def pick_a_method(luck: Random, story: str) -> Choice:
    people, size = luck.randint(3, 9), luck.choice([8, 10, 12, 20])
    each, spare = divmod(size, people)
    redraw_unless(spare and each > 1)
    die = f"Roll a die with {size} faces. Give {each} faces to each."
    fair, why = luck.choice(
        [
            (
                f"{die} Roll again on any other face.",
                f"Rolling again leaves each with {each} of the {each * people} faces that count.",
            ),
            (
                f"Shuffle {people} cards, and deal one to each. The only ace wins.",
                f"The ace is equally likely to be in any of the {people} places.",
            ),
        ]
    )
    options = {
        "fair": fair,
        "spare": f"{die} Any other face goes to the last one.",
        "heads": f"Number them from 0 to {people - 1}. Flip {people - 1} coins, and count heads.",
        "turns": "Take turns to roll a die, in order of name. The first six wins.",
    }
    return Choice(
        f"{story.format(people)} Which way of choosing is fair?",
        "fair",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "ignored-the-leftovers",
                "spare",
                f"The last one would have {each + spare} faces, and the others only {each} each.",
            ),
            Mistake(
                "outcomes-taken-as-equally-likely",
                "heads",
                f"There is one way to get no heads, but {people - 1} ways to get one head.",
            ),
            Mistake("ignored-who-goes-first", "turns", "The first can win before the rest roll."),
        ],
        hints=["Fair means that each has the same probability.", "Does anyone have an advantage?"],
        solution=f"{why} So each has a probability of 1/{people}.",
    )


def count_round(luck: Random, story: str) -> Number:
    people, size = luck.randint(3, 7), luck.choice([8, 10, 12, 20])
    redraw_unless(size % people)
    place = luck.randint(1, people)
    wins = range(place, size + 1, people)
    redraw_unless(len(wins) > 1)
    return number(
        f"{story.format(people=people, size=size)} You count that far down a list of their names, "
        f"going back to the top after the last. "
        f"What is the probability that number {place} on the list is picked?",
        Fraction(len(wins), size),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, people),
            f"That would be fair, but {size} numbers cannot be shared equally among {people}.",
        ),
        Mistake("counted-one-face", Fraction(1, size), f"Getting {wins[1]} picks them too."),
        hints=[f"Getting {place} picks them. What else does?", f"Go up in steps of {people}."],
        solution=f"The numbers that pick them are {commas(wins)}. The probability is "
        f"{over(len(wins), size)}. A fair way would give 1/{people}.",
    )


def share_a_prize(luck: Random, story: str) -> Number:
    a, b = luck.sample(NAMES, 2)
    target, prize = luck.randint(5, 11), 16 * luck.randint(2, 10)
    near, far = luck.choice([(1, 2), (1, 3), (1, 4), (2, 3)])
    more = near + far - 1
    wins = sum(comb(more, points) for points in range(near, more + 1))
    share, scores = prize * wins // 2**more, (target - near, target - far)
    return number(
        f"{story.format(a=a, b=b)} The first to {target} points wins {prize} tokens. They must "
        f"stop when {a} has {scores[0]} points and {b} has {scores[1]}. They share the tokens by "
        f"their chances of winning. How many does {a} get?",
        share,
        Mistake("shared-equally", prize // 2, f"{a} is ahead, and so is more likely to win."),
        Mistake("gave-the-other-player", prize - share, f"That is the share for {b}."),
        Mistake(
            "shared-by-points-so-far",
            Fraction(prize * scores[0], sum(scores)),
            "That shares by the points so far. What matters is the points still needed.",
        ),
        hints=[
            f"{more} more points would settle it. Imagine that they are all played.",
            f"In how many of the {2**more} outcomes does {a} get at least {near} of them?",
        ],
        solution=f"{more} more points would settle it. {a} wins in {wins} of their {2**more} "
        f"equally likely outcomes, and so gets {wins}/{2**more} × {prize} = {share} tokens.",
    )


FAIR_DECISIONS = Skill(
    "fair-decisions",
    "Decide fairly",
    lesson="10-who-will-win",
    ages=(14, 18),
    standards=("HSS-MD.B.6",),
    forms=(
        Form(*told(pick_a_method, NEEDS)),
        Form(*told(count_round, COUNTING_OUT)),
        Form(*told(share_a_prize, MATCHES)),
    ),
    mistakes={
        "counted-one-face": "counted one face or part",
        "gave-the-other-player": "gave the other player",
        "ignored-the-leftovers": "ignored the leftover faces",
        "ignored-who-goes-first": "ignored who goes first",
        "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
        "shared-by-points-so-far": "shared by points so far",
        "shared-equally": "shared equally",
    },
)
