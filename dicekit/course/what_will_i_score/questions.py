"""Questions on distributions and their means."""

from fractions import Fraction
from math import prod
from random import Random

from dicekit.boston import Rules, score_distribution
from dicekit.boston.turns import DICE, FACES, kept_dice
from dicekit.chance import Die, Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus, times
from dicekit.course.what_will_i_score.paths import ways_of
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import DiceRow, Sheet
from dicekit.teaching.questions import PoorQuestion


def tally_mean(luck: Random) -> Number:
    scores, turns = sorted(luck.sample(range(8, 18), 4)), 10
    counts = dict(zip(scores, in_parts(luck, turns, len(scores)), strict=True))
    mean = Distribution(counts).mean
    return Number(
        f"The table shows Mia's scores in {turns} turns. What is her mean score?",
        mean,
        pictures=[Sheet(["Score", *map(str, scores)], [["Turns", *counts.values()]])],
        mistakes=[
            Mistake(
                "ignored-the-frequencies",
                Distribution(scores).mean,
                "You counted each score once. Some of them came more often than others.",
            ),
            Mistake("gave-the-total", mean * turns, "That is her total. Share it among her turns."),
        ],
        hints=["Multiply each score by its number of turns.", f"Add, then divide by {turns}."],
        solution=f"Her total is {plus(f'{s} × {n}' for s, n in counts.items())} = {mean * turns}. "
        f"Divide by {turns} to get {decimal_text(mean, 1)}.",
    )


def one_path(luck: Random) -> Number:
    path = [luck.choice(FACES[1:]) for _ in range(DICE)]
    ways = ways_of(path)
    rows = [[f"Roll {n}", *kept.ways.values()] for n, kept in enumerate(kept_dice(), 1)]
    return Number(
        f"The table shows the ways to keep each face. In how many ways can a turn keep a "
        f"{path[0]}, then a {path[1]}, then a {path[2]}?",
        prod(ways),
        pictures=[DiceRow(path, "Kept"), Sheet(["Keep", *map(str, FACES)], rows)],
        mistakes=[
            Mistake("added-the-ways", sum(ways), "Each way pairs with every way of the next roll."),
            Mistake("multiplied-the-faces", prod(path), "Use the ways to keep them, not the pips."),
        ],
        hints=["Take one number from each row of the table.", "Multiply those three numbers."],
        solution=f"The ways multiply: {times(ways)} = {prod(ways):,}.",
    )


def at_least_in_boston(luck: Random) -> Number:
    return _at_least(luck, score_distribution(), "The dice of a turn")


def at_least(luck: Random) -> Number:
    """Other dice, so that the table gives away nothing that the lesson sets out to find."""
    sides = luck.choice((4, 5))
    scores = score_distribution(Rules(die=Die(sides)))
    return _at_least(luck, scores, f"A house game has dice with {sides} faces. The dice of a turn")


def _at_least(luck: Random, scores: Distribution, dice: str) -> Number:
    best = max(scores)
    least = luck.randint(best - 4, best - 1)
    shown = [score for score in scores if score >= best - 5]
    ways = [scores.ways[score] for score in shown if score >= least]
    chance = scores.chance(lambda score: score >= least)
    return Number(
        f"{dice} can fall in {scores.total_ways:,} ways. The table has the top "
        f"scores. What is the chance of scoring at least {least}?",
        chance,
        pictures=[Sheet(["Score", "Ways"], [[s, f"{scores.ways[s]:,}"] for s in shown])],
        mistakes=[
            Mistake("exactly-not-at-least", scores[least], "Higher scores count too."),
            Mistake("left-out-the-edge", chance - scores[least], f"{least} itself counts too."),
            Mistake(
                "took-scores-as-equally-likely",
                Fraction(len(ways), len(scores)),
                "The scores are not equally likely. Count ways, not scores.",
            ),
        ],
        hints=[f"Add the ways for {least} and for each score above it.", "Divide by all the ways."],
        solution=f"{plus(f'{n:,}' for n in ways)} = {sum(ways):,} ways. The chance is "
        f"{sum(ways):,}/{scores.total_ways:,}, or about {decimal_text(chance, 3)}.",
    )


def weighted_mean(luck: Random) -> Number:
    values = sorted(luck.sample(range(1, 13), 3))
    die = Distribution(dict(zip(values, in_parts(luck, 10, len(values)), strict=True)))
    chances = [decimal_text(chance, 1) for chance in die.values()]
    if len(set(chances)) < len(chances):
        raise PoorQuestion
    return Number(
        "A strange die has these chances. What is its mean, or expected value?",
        die.mean,
        pictures=[Sheet(["Score", *map(str, values)], [["Chance", *chances]])],
        mistakes=[
            Mistake(
                "took-scores-as-equally-likely",
                Distribution(values).mean,
                "That would be right if the chances were equal. A likelier score weighs more.",
            ),
            Mistake(
                "gave-the-mode",
                max(die, key=die.__getitem__),
                "That is the likeliest score. The mean takes in all of them.",
            ),
            Mistake(
                "divided-again",
                die.mean / len(values),
                "No need to divide. The chances add up to 1, so they have done the sharing.",
            ),
        ],
        hints=["Multiply each score by its chance.", "Add the three results."],
        solution=f"{plus(map(times, zip(values, chances, strict=True)))} = "
        f"{decimal_text(die.mean, 1)}.",
    )


def long_run_in_boston(luck: Random) -> Number:
    return _long_run(luck, score_distribution(), "The mean round score")


def long_run(luck: Random) -> Number:
    """Other dice, so that the question does not give away the mean that the seesaw finds."""
    scores = score_distribution(Rules(luck.choice((2, 3)), Die(luck.choice((4, 8)))))
    return _long_run(luck, scores, "A house game’s mean score")


def _long_run(luck: Random, scores: Distribution, mean: str) -> Number:
    turns, likeliest = (
        scores.mean.denominator * luck.randint(2, 10),
        max(scores, key=scores.__getitem__),
    )
    return Number(
        f"{mean} is exactly {scores.mean}. A club plays {turns} turns and adds up "
        "all the scores. What is the expected total?",
        scores.mean * turns,
        mistakes=[
            Mistake(
                "rounded-the-mean-first",
                likeliest * turns,
                "You rounded the mean to a score. The small gap adds up over many turns.",
            ),
            Mistake("gave-one-turn", scores.mean, "That is the mean for just one turn."),
        ],
        hints=["Each turn adds the mean, on average.", f"Multiply {scores.mean} by {turns}."],
        solution=f"{turns} × {scores.mean} = {int(scores.mean * turns):,}. The real total will "
        "most likely be a little more or less.",
    )


def house_mean(luck: Random) -> Number:
    sides, keep = luck.choice((4, 8, 10, 12, 20)), luck.choice(("highest", "lowest"))
    rules = Rules(die=Die(sides), keep=keep)
    shown = [decimal_text(kept.mean, 2) for kept in kept_dice(rules)]
    first, second, last = map(Fraction, shown)
    mean = first + second + last
    if mean != Fraction(decimal_text(score_distribution(rules).mean, 2)):
        raise PoorQuestion  # the rounded parts must lead to the true mean
    return Number(
        f"A house game has three dice with faces 1 to {sides}. You keep the {keep}, and add. "
        f"The first kept die has a mean of {shown[0]}, and the second of {shown[1]}. "
        "What is the mean round score?",
        mean,
        mistakes=[
            Mistake("left-out-the-last-die", first + second, "A turn keeps a third die too."),
            Mistake(
                "took-half-the-sides",
                first + second + Fraction(sides, 2),
                f"The last die runs from 1 to {sides}, not from 0. Where does it balance?",
            ),
            Mistake("averaged-the-means", mean / DICE, "The dice are added, so add their means."),
        ],
        hints=["The last die is rolled alone. Find its mean.", "Add the three means."],
        solution=f"The last die balances halfway from 1 to {sides}. Means add: {plus(shown)} = "
        f"{decimal_text(mean, 2)}.",
    )
