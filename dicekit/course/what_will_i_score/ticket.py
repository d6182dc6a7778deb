"""Questions that only the exit ticket asks."""

from math import prod
from random import Random

from dicekit.boston import Rules, score_distribution
from dicekit.boston.turns import kept_dice
from dicekit.chance import Die
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.words import plus
from dicekit.language import commas
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


def small_game(luck: Random) -> Number:
    sides = luck.choice((4, 5, 6))
    rules, total = Rules(2, Die(sides)), luck.choice((4, 2 * sides - 2, 2 * sides - 1))
    scores, (first, last) = score_distribution(rules), kept_dice(rules)
    paths = [(face, total - face) for face in first if total - face in last]
    ways = [prod((first.ways[a], last.ways[b])) for a, b in paths]
    rows = [["Roll 1", *first.ways.values()], ["Roll 2", *last.ways.values()]]
    return Number(
        f"A short game has two dice with faces 1 to {sides}. Keep the highest, roll the other "
        "again, and add. The table shows the ways to keep each face. "
        f"In how many ways can you score {total}?",
        scores.ways[total],
        pictures=[Sheet(["Keep", *map(str, first)], rows)],
        mistakes=[
            Mistake("counted-paths-as-ways", len(paths), "Each path can come in several ways."),
            Mistake("counted-one-path", ways[-1], "More than one path makes that score."),
            Mistake("added-the-ways", sum(ways) + len(ways), "Along a path, the ways multiply."),
        ],
        solution=f"The paths are {commas(f'{a} then {b}' for a, b in paths)}. Multiply along "
        f"each path, then add: {plus(ways)} = {sum(ways)}.",
    )


def what_a_mean_says(luck: Random) -> Choice:
    rules = Rules(luck.randint(2, 4), Die(luck.choice((4, 8, 10))))
    mean = decimal_text(score_distribution(rules).mean, 2)
    options = {
        "average": f"Over many turns, the scores will average close to {mean}.",
        "likeliest": f"{mean} is the likeliest score.",
        "half": f"Exactly half of all turns score below {mean}.",
        "not-whole": f"{mean} must be wrong, as scores are whole numbers.",
    }
    mistakes = [
        Mistake("took-it-for-the-mode", "likeliest", "No turn scores that."),
        Mistake(
            "took-it-for-the-median",
            "half",
            "The mean balances distances. It need not split the turns in half.",
        ),
        Mistake(
            "wanted-a-possible-score",
            "not-whole",
            "A balance point can lie between two scores.",
        ),
    ]
    luck.shuffle(shuffled := [*options.items()])
    return Choice(
        f"A house game has a mean score of {mean}. What does that tell you?",
        "average",
        dict(shuffled),
        mistakes=mistakes,
        solution=f"The mean is the average in the long run. No single turn has to score {mean}.",
    )
