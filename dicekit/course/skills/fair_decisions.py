"""Using chance to decide fairly."""

from fractions import Fraction
from math import comb
from random import Random

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import over
from dicekit.curriculum.skill import Skill
from dicekit.language import commas, figures, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number

NEEDS = (
    lambda people: trn(
        "One of {n} player must go first.", "One of {n} players must go first.", people
    ),
    lambda people: trn(
        "One of {n} friend can have the last ticket.",
        "One of {n} friends can have the last ticket.",
        people,
    ),
    lambda people: trn(
        "One of {n} team will host the final.", "One of {n} teams will host the final.", people
    ),
)
COUNTING_OUT = (
    lambda people, size: trn(
        "To pick one of {n} player, you roll a fair die numbered 1 to {size}.",
        "To pick one of {n} players, you roll a fair die numbered 1 to {size}.",
        people,
        size=size,
    ),
    lambda people, size: trn(
        "To pick one of {n} friend, you take a card at random from cards numbered 1 to {size}.",
        "To pick one of {n} friends, you take a card at random from cards numbered 1 to {size}.",
        people,
        size=size,
    ),
    lambda people, size: trn(
        "To pick one of {n} team, a computer gives a random whole number from 1 to {size}.",
        "To pick one of {n} teams, a computer gives a random whole number from 1 to {size}.",
        people,
        size=size,
    ),
)
MATCHES = (
    lambda a, b: tr("{a} and {b} flip a fair coin for each point.", a=a, b=b),
    lambda a, b: tr(
        "{a} and {b} play rounds of a dice game. "
        "Each round gives one of them a point, with equal chances.",
        a=a,
        b=b,
    ),
    lambda a, b: tr(
        "{a} and {b} play table tennis, and are equally likely to win each point.", a=a, b=b
    ),
)


def pick_a_method(luck: Random, story: Wording) -> Choice:
    people, size = luck.randint(3, 9), luck.choice([8, 10, 12, 20])
    each, spare = divmod(size, people)
    redraw_unless(spare and each > 1)
    die = sentences(
        trn("Roll a die with {n} face.", "Roll a die with {n} faces.", size),
        trn("Give {n} face to each.", "Give {n} faces to each.", each),
    )
    fair, why = luck.choice(
        [
            (
                sentences(die, tr("Roll again on any other face.")),
                trn(
                    "Rolling again leaves each with {each} of the {n} face that counts.",
                    "Rolling again leaves each with {each} of the {n} faces that count.",
                    each * people,
                    each=each,
                ),
            ),
            (
                trn(
                    "Shuffle {n} card, and deal one to each. The only ace wins.",
                    "Shuffle {n} cards, and deal one to each. The only ace wins.",
                    people,
                ),
                trn(
                    "The ace is equally likely to be in any of the {n} place.",
                    "The ace is equally likely to be in any of the {n} places.",
                    people,
                ),
            ),
        ]
    )
    options = {
        "fair": fair,
        "spare": sentences(die, tr("Any other face goes to the last one.")),
        "heads": sentences(
            tr("Number them from 0 to {last}.", last=people - 1),
            trn("Flip {n} coin, and count heads.", "Flip {n} coins, and count heads.", people - 1),
        ),
        "turns": tr("Take turns to roll a die, in order of name. The first six wins."),
    }
    return Choice(
        sentences(story(people), tr("Which way of choosing is fair?")),
        "fair",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "ignored-the-leftovers",
                "spare",
                trn(
                    "The last one would have {n} face, and the others only {each} each.",
                    "The last one would have {n} faces, and the others only {each} each.",
                    each + spare,
                    each=each,
                ),
            ),
            Mistake(
                "outcomes-taken-as-equally-likely",
                "heads",
                trn(
                    "There is one way to get no heads, but {n} way to get one head.",
                    "There is one way to get no heads, but {n} ways to get one head.",
                    people - 1,
                ),
            ),
            Mistake(
                "ignored-who-goes-first", "turns", tr("The first can win before the rest roll.")
            ),
        ],
        hints=[
            tr("Fair means that each has the same probability."),
            tr("Does anyone have an advantage?"),
        ],
        solution=sentences(why, tr("So each has a probability of 1/{people}.", people=people)),
    )


def count_round(luck: Random, story: Wording) -> Number:
    people, size = luck.randint(3, 7), luck.choice([8, 10, 12, 20])
    redraw_unless(size % people)
    place = luck.randint(1, people)
    wins = range(place, size + 1, people)
    redraw_unless(len(wins) > 1)
    return number(
        sentences(
            story(people=people, size=size),
            tr(
                "You count that far down a list of their names, going back to the top after the "
                "last. What is the probability that number {place} on the list is picked?",
                place=place,
            ),
        ),
        Fraction(len(wins), size),
        Mistake(
            "outcomes-taken-as-equally-likely",
            Fraction(1, people),
            trn(
                "That would be fair, but {n} number cannot be shared equally among {people}.",
                "That would be fair, but {n} numbers cannot be shared equally among {people}.",
                size,
                people=people,
            ),
        ),
        Mistake(
            "counted-one-face",
            Fraction(1, size),
            tr("Getting {number} picks them too.", number=wins[1]),
        ),
        hints=[
            tr("Getting {place} picks them. What else does?", place=place),
            tr("Go up in steps of {people}.", people=people),
        ],
        solution=tr(
            "The numbers that pick them are {wins}. The probability is {chance}. "
            "A fair way would give 1/{people}.",
            wins=commas(wins),
            chance=over(len(wins), size),
            people=people,
        ),
    )


def share_a_prize(luck: Random, story: Wording) -> Number:
    a, b = luck.sample(NAMES, 2)
    target, prize = luck.randint(5, 11), 16 * luck.randint(2, 10)
    near, far = luck.choice([(1, 2), (1, 3), (1, 4), (2, 3)])
    more = near + far - 1
    wins = sum(comb(more, points) for points in range(near, more + 1))
    share, scores = prize * wins // 2**more, (target - near, target - far)
    settle = trn("{n} more point would settle it.", "{n} more points would settle it.", more)
    return number(
        sentences(
            story(a=a, b=b),
            trn(
                "The first to {n} point wins {prize}.",
                "The first to {n} points wins {prize}.",
                target,
                prize=trn("{n} token", "{n} tokens", prize),
            ),
            trn(
                "They must stop when {a} has {n} point and {b} has {other}.",
                "They must stop when {a} has {n} points and {b} has {other}.",
                scores[0],
                a=a,
                b=b,
                other=scores[1],
            ),
            tr("They share the tokens by their chances of winning. How many does {a} get?", a=a),
        ),
        share,
        Mistake(
            "shared-equally", prize // 2, tr("{a} is ahead, and so is more likely to win.", a=a)
        ),
        Mistake("gave-the-other-player", prize - share, tr("That is the share for {b}.", b=b)),
        Mistake(
            "shared-by-points-so-far",
            Fraction(prize * scores[0], sum(scores)),
            tr("That shares by the points so far. What matters is the points still needed."),
        ),
        hints=[
            sentences(settle, tr("Imagine that they are all played.")),
            trn(
                "In how many of the {n} outcome does {a} get at least {near} of them?",
                "In how many of the {n} outcomes does {a} get at least {near} of them?",
                2**more,
                a=a,
                near=near,
            ),
        ],
        solution=sentences(
            settle,
            trn(
                "{a} wins in {wins} of their {n} equally likely outcome, "
                "and so gets {sum} = {share}.",
                "{a} wins in {wins} of their {n} equally likely outcomes, "
                "and so gets {sum} = {share}.",
                2**more,
                a=a,
                wins=wins,
                sum=figures(f"{wins}/{2**more} × {prize}"),
                share=trn("{n} token", "{n} tokens", share),
            ),
        ),
    )


FAIR_DECISIONS = Skill(
    "fair-decisions",
    tr("Decide fairly"),
    lesson="10-who-will-win",
    ages=(14, 18),
    standards=("HSS-MD.B.6",),
    forms=(
        Form(*told(pick_a_method, NEEDS)),
        Form(*told(count_round, COUNTING_OUT)),
        Form(*told(share_a_prize, MATCHES)),
    ),
    mistakes={
        "counted-one-face": tr("counted one face or part"),
        "gave-the-other-player": tr("gave the other player"),
        "ignored-the-leftovers": tr("ignored the leftover faces"),
        "ignored-who-goes-first": tr("ignored who goes first"),
        "outcomes-taken-as-equally-likely": tr("outcomes taken as equally likely"),
        "shared-by-points-so-far": tr("shared by points so far"),
        "shared-equally": tr("shared equally"),
    },
)
