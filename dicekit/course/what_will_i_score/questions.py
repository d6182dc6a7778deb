"""Questions on distributions and their means."""

from fractions import Fraction
from math import prod
from random import Random

from dicekit.boston import Rules, score_distribution
from dicekit.boston.turns import DICE, FACES, kept_dice
from dicekit.chance import Die, Distribution
from dicekit.chance.spelling import decimal_text, rounded
from dicekit.course.shared.making import in_parts
from dicekit.course.shared.words import plus, times
from dicekit.course.what_will_i_score.paths import ways_of
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import DiceRow, Sheet
from dicekit.teaching.questions import PoorQuestion


def tally_mean(luck: Random) -> Number:
    scores, turns = sorted(luck.sample(range(8, 18), 4)), 10
    counts = dict(zip(scores, in_parts(luck, turns, len(scores)), strict=True))
    mean = Distribution(counts).mean
    return Number(
        tr("The table shows Mia's scores in {turns} turns. What is her mean score?", turns=turns),
        mean,
        pictures=[Sheet([tr("Score"), *map(str, scores)], [[tr("Turns"), *counts.values()]])],
        mistakes=[
            Mistake(
                "ignored-the-frequencies",
                Distribution(scores).mean,
                tr("You counted each score once. Some of them came more often than others."),
            ),
            Mistake(
                "gave-the-total", mean * turns, tr("That is her total. Share it among her turns.")
            ),
        ],
        hints=[
            tr("Multiply each score by its number of turns."),
            tr("Add, then divide by {turns}.", turns=turns),
        ],
        solution=tr(
            "Her total is {working} = {total}. Divide by {turns} to get {mean}.",
            working=plus(map(times, counts.items())),
            total=mean * turns,
            turns=turns,
            mean=decimal_text(mean, 1),
        ),
    )


def one_path(luck: Random) -> Number:
    path = [luck.choice(FACES[1:]) for _ in range(DICE)]
    ways = ways_of(path)
    rows = [
        [tr("Roll {number}", number=n), *kept.ways.values()]
        for n, kept in enumerate(kept_dice(), 1)
    ]
    return Number(
        tr(
            "The table shows the ways to keep each face. "
            "In how many ways can a turn keep a {first}, then a {second}, then a {third}?",
            first=path[0],
            second=path[1],
            third=path[2],
        ),
        prod(ways),
        pictures=[DiceRow(path, tr("Kept")), Sheet([tr("Keep"), *map(str, FACES)], rows)],
        mistakes=[
            Mistake(
                "added-the-ways", sum(ways), tr("Each way pairs with every way of the next roll.")
            ),
            Mistake(
                "multiplied-the-faces", prod(path), tr("Use the ways to keep them, not the pips.")
            ),
        ],
        hints=[
            tr("Take one number from each row of the table."),
            tr("Multiply those three numbers."),
        ],
        solution=tr("The ways multiply: {product} = {ways}.", product=times(ways), ways=prod(ways)),
    )


def at_least_in_boston(luck: Random) -> Number:
    return _at_least(luck, score_distribution())


def at_least(luck: Random) -> Number:
    """Other dice, so that the table gives away nothing that the lesson sets out to find."""
    sides = luck.choice((4, 5))
    scores = score_distribution(Rules(die=Die(sides)))
    return _at_least(
        luck,
        scores,
        trn("A house game has dice with {n} face.", "A house game has dice with {n} faces.", sides),
    )


def _at_least(luck: Random, scores: Distribution, rules: str = "") -> Number:
    best = max(scores)
    least = luck.randint(best - 4, best - 1)
    shown = [score for score in scores if score >= best - 5]
    ways = [scores.ways[score] for score in shown if score >= least]
    chance = scores.chance(lambda score: score >= least)
    return Number(
        sentences(
            rules,
            trn(
                "The dice of a turn can fall in {n} way.",
                "The dice of a turn can fall in {n} ways.",
                scores.total_ways,
            ),
            tr(
                "The table has the top scores. What is the chance of scoring at least {least}?",
                least=least,
            ),
        ),
        chance,
        pictures=[Sheet([tr("Score"), tr("Ways")], [[s, figures(scores.ways[s])] for s in shown])],
        mistakes=[
            Mistake("exactly-not-at-least", scores[least], tr("Higher scores count too.")),
            Mistake(
                "left-out-the-edge",
                chance - scores[least],
                tr("{least} itself counts too.", least=least),
            ),
            Mistake(
                "took-scores-as-equally-likely",
                Fraction(len(ways), len(scores)),
                tr("The scores are not equally likely. Count ways, not scores."),
            ),
        ],
        hints=[
            tr("Add the ways for {least} and for each score above it.", least=least),
            tr("Divide by all the ways."),
        ],
        solution=trn(
            "{working} = {n} way. The chance is {n}/{ways}, or about {chance}.",
            "{working} = {n} ways. The chance is {n}/{ways}, or about {chance}.",
            sum(ways),
            working=plus(map(figures, ways)),
            ways=scores.total_ways,
            chance=decimal_text(chance, 3),
        ),
    )


def weighted_mean(luck: Random) -> Number:
    values = sorted(luck.sample(range(1, 13), 3))
    die = Distribution(dict(zip(values, in_parts(luck, 10, len(values)), strict=True)))
    chances = [decimal_text(chance, 1) for chance in die.values()]
    if len(set(chances)) < len(chances):
        raise PoorQuestion
    return Number(
        tr("A strange die has these chances. What is its mean, or expected value?"),
        die.mean,
        pictures=[Sheet([tr("Score"), *map(str, values)], [[tr("Chance"), *chances]])],
        mistakes=[
            Mistake(
                "took-scores-as-equally-likely",
                Distribution(values).mean,
                tr("That would be right if the chances were equal. A likelier score weighs more."),
            ),
            Mistake(
                "gave-the-mode",
                max(die, key=die.__getitem__),
                tr("That is the likeliest score. The mean takes in all of them."),
            ),
            Mistake(
                "divided-again",
                die.mean / len(values),
                tr("No need to divide. The chances add up to 1, so they have done the sharing."),
            ),
        ],
        hints=[tr("Multiply each score by its chance."), tr("Add the three results.")],
        solution=tr(
            "{working} = {answer}.",
            working=plus(map(times, zip(values, chances, strict=True))),
            answer=decimal_text(die.mean, 1),
        ),
    )


def long_run_in_boston(luck: Random) -> Number:
    scores = score_distribution()
    return _long_run(luck, scores, tr("The mean round score is exactly {mean}.", mean=scores.mean))


def long_run(luck: Random) -> Number:
    """Other dice, so that the question does not give away the mean that the seesaw finds."""
    scores = score_distribution(Rules(luck.choice((2, 3)), Die(luck.choice((4, 8)))))
    told = tr("A house game’s mean score is exactly {mean}.", mean=scores.mean)
    return _long_run(luck, scores, told)


def _long_run(luck: Random, scores: Distribution, told: str) -> Number:
    turns, likeliest = (
        scores.mean.denominator * luck.randint(2, 10),
        max(scores, key=scores.__getitem__),
    )
    return Number(
        sentences(
            told,
            trn(
                "A club plays {n} turn and adds up all the scores. What is the expected total?",
                "A club plays {n} turns and adds up all the scores. What is the expected total?",
                turns,
            ),
        ),
        scores.mean * turns,
        mistakes=[
            Mistake(
                "rounded-the-mean-first",
                likeliest * turns,
                tr("You rounded the mean to a score. The small gap adds up over many turns."),
            ),
            Mistake("gave-one-turn", scores.mean, tr("That is the mean for just one turn.")),
        ],
        hints=[
            tr("Each turn adds the mean, on average."),
            tr("Multiply {mean} by {turns}.", mean=scores.mean, turns=turns),
        ],
        solution=tr(
            "{turns} × {mean} = {total}. The real total will most likely be a little more or less.",
            turns=turns,
            mean=scores.mean,
            total=int(scores.mean * turns),
        ),
    )


def house_mean(luck: Random) -> Number:
    sides, keep = luck.choice((4, 8, 10, 12, 20)), luck.choice(("highest", "lowest"))
    rules = Rules(die=Die(sides), keep=keep)
    shown = [decimal_text(kept.mean, 2) for kept in kept_dice(rules)]
    first, second, last = (rounded(kept.mean, 2) for kept in kept_dice(rules))
    mean = first + second + last
    if mean != rounded(score_distribution(rules).mean, 2):
        raise PoorQuestion  # the rounded parts must lead to the true mean
    return Number(
        sentences(
            tr("A house game has three dice with faces 1 to {sides}.", sides=sides),
            tr("You keep the highest, and add.")
            if keep == "highest"
            else tr("You keep the lowest, and add."),
            tr(
                "The first kept die has a mean of {first}, and the second of {second}. "
                "What is the mean round score?",
                first=shown[0],
                second=shown[1],
            ),
        ),
        mean,
        mistakes=[
            Mistake("left-out-the-last-die", first + second, tr("A turn keeps a third die too.")),
            Mistake(
                "took-half-the-sides",
                first + second + Fraction(sides, 2),
                tr(
                    "The last die runs from 1 to {sides}, not from 0. Where does it balance?",
                    sides=sides,
                ),
            ),
            Mistake(
                "averaged-the-means", mean / DICE, tr("The dice are added, so add their means.")
            ),
        ],
        hints=[tr("The last die is rolled alone. Find its mean."), tr("Add the three means.")],
        solution=tr(
            "The last die balances halfway from 1 to {sides}. Means add: {working} = {mean}.",
            sides=sides,
            working=plus(shown),
            mean=decimal_text(mean, 2),
        ),
    )
