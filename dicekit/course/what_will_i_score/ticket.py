"""Questions that only the exit ticket asks."""

from math import prod
from random import Random

from dicekit.boston import Rules, score_distribution
from dicekit.boston.turns import kept_dice
from dicekit.chance import Die
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.words import plus
from dicekit.language import commas, tr
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


def small_game(luck: Random) -> Number:
    sides = luck.choice((4, 5, 6))
    rules, total = Rules(2, Die(sides)), luck.choice((4, 2 * sides - 2, 2 * sides - 1))
    scores, (first, last) = score_distribution(rules), kept_dice(rules)
    paths = [(face, total - face) for face in first if total - face in last]
    ways = [prod((first.ways[a], last.ways[b])) for a, b in paths]
    rows = [
        [tr("Roll {number}", number=n), *kept.ways.values()]
        for n, kept in enumerate((first, last), 1)
    ]
    return Number(
        tr(
            "A short game has two dice with faces 1 to {sides}. "
            "Keep the highest, roll the other again, and add. "
            "The table shows the ways to keep each face. In how many ways can you score {total}?",
            sides=sides,
            total=total,
        ),
        scores.ways[total],
        pictures=[Sheet([tr("Keep"), *map(str, first)], rows)],
        mistakes=[
            Mistake("counted-paths-as-ways", len(paths), tr("Each path can come in several ways.")),
            Mistake("counted-one-path", ways[-1], tr("More than one path makes that score.")),
            Mistake(
                "added-the-ways", sum(ways) + len(ways), tr("Along a path, the ways multiply.")
            ),
        ],
        solution=tr(
            "The paths are {paths}. Multiply along each path, then add: {working} = {ways}.",
            paths=commas(tr("{first} then {second}", first=a, second=b) for a, b in paths),
            working=plus(ways),
            ways=sum(ways),
        ),
    )


def what_a_mean_says(luck: Random) -> Choice:
    rules = Rules(luck.randint(2, 4), Die(luck.choice((4, 8, 10))))
    mean = decimal_text(score_distribution(rules).mean, 2)
    options = {
        "average": tr("Over many turns, the scores will average close to {mean}.", mean=mean),
        "likeliest": tr("{mean} is the likeliest score.", mean=mean),
        "half": tr("Exactly half of all turns score below {mean}.", mean=mean),
        "not-whole": tr("{mean} must be wrong, as scores are whole numbers.", mean=mean),
    }
    mistakes = [
        Mistake("took-it-for-the-mode", "likeliest", tr("No turn scores that.")),
        Mistake(
            "took-it-for-the-median",
            "half",
            tr("The mean balances distances. It need not split the turns in half."),
        ),
        Mistake(
            "wanted-a-possible-score",
            "not-whole",
            tr("A balance point can lie between two scores."),
        ),
    ]
    luck.shuffle(shuffled := [*options.items()])
    return Choice(
        tr("A house game has a mean score of {mean}. What does that tell you?", mean=mean),
        "average",
        dict(shuffled),
        mistakes=mistakes,
        solution=tr(
            "The mean is the average in the long run. No single turn has to score {mean}.",
            mean=mean,
        ),
    )
