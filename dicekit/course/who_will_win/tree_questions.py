"""Questions that are answered by looking ahead in a match."""

from fractions import Fraction
from random import Random

from dicekit.boston.rules import USUAL_TARGET
from dicekit.chance import Distribution
from dicekit.chance.spelling import decimal_text
from dicekit.course.shared.words import plus, times
from dicekit.course.who_will_win.rounds import BLUE, RED, TIE, after, dash, simple_round, winners
from dicekit.language import tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet
from dicekit.teaching.questions import PoorQuestion

RESULTS = {RED: tr("Red wins it"), TIE: tr("It is tied"), BLUE: tr("Blue wins it")}


def climb(luck: Random) -> Number:
    blue, behind = Fraction(luck.choice((3, 4, 6, 7, 8)), 10), luck.randint(1, 2)
    target = luck.randint(5, 10)
    points = (target - 1, target - 1 - behind)
    chance = winners(Distribution({RED: 1 - blue, BLUE: blue}), points, target)[RED]
    shown, needs = decimal_text(blue, 1), behind + 1
    return Number(
        tr(
            "In a game with no ties, Blue wins each round with chance {chance}. "
            "Red leads {points} in a match to {target}. What is Red's chance of winning the match?",
            chance=shown,
            points=dash(points),
            target=target,
        ),
        chance,
        mistakes=[
            Mistake("next-round-only", 1 - blue, tr("Red can lose the next round and still win.")),
            Mistake("gave-the-other-player", 1 - chance, tr("That is Blue's chance.")),
            Mistake(
                "took-paths-as-equally-likely",
                Fraction(needs, needs + 1),
                tr("The paths are not equally likely. Multiply along each one."),
            ),
        ],
        hints=[
            tr("Sketch the tree. How many paths let Blue win?"),
            tr("Take Blue's chance from 1."),
        ],
        solution=trn(
            "Blue needs {n} round: {working} = {blue}. Red has the rest: {red}.",
            "Blue needs {n} rounds in a row: {working} = {blue}. Red has the rest: {red}.",
            needs,
            working=times([shown] * needs),
            blue=decimal_text(1 - chance, needs),
            red=decimal_text(chance, needs),
        ),
    )


def next_round(luck: Random) -> Number:
    points, each_round = luck.sample(range(1, USUAL_TARGET - 1), 2), simple_round()
    then = {
        result: round(winners(each_round, after(points, result), USUAL_TARGET)[RED], 2)
        for result in RESULTS
    }
    chance = each_round.map(then.get).mean
    if round(chance, 2) != round(winners(each_round, points, USUAL_TARGET)[RED], 2):
        raise PoorQuestion  # the rounded table must lead to the true chance
    shown = {result: decimal_text(value, 2) for result, value in then.items()}
    rows = [[words, each_round[result], shown[result]] for result, words in RESULTS.items()]
    return Number(
        tr(
            "In game points, Red has {red} and Blue has {blue} in a match to {target}. "
            "The table looks one round ahead. What is Red's chance of winning the match now? "
            "Give two decimal places.",
            red=points[0],
            blue=points[1],
            target=USUAL_TARGET,
        ),
        chance,
        pictures=[Sheet([tr("Next round"), tr("Chance"), tr("Red's chance after it")], rows)],
        mistakes=[
            Mistake(
                "left-out-the-tie", chance - each_round[TIE] * then[TIE], tr("Count the tie too.")
            ),
            Mistake(
                "one-branch-only",
                each_round[RED] * then[RED],
                tr("Red can still win the match after a tie or a lost round."),
            ),
        ],
        hints=[tr("Each row is a path of a tree. Multiply along it."), tr("Add the three paths.")],
        solution=tr(
            "{working} is about {answer}.",
            working=plus(times([each_round[result], shown[result]]) for result in RESULTS),
            answer=decimal_text(chance, 2),
        ),
    )


def fair_share(luck: Random) -> Number:
    target, behind = luck.randint(6, 10), luck.randint(1, 3)
    points, prize = (target - 1, target - 1 - behind), 16 * luck.randint(2, 12)
    chance = winners(Distribution([RED, BLUE]), points, target)[BLUE]
    return Number(
        trn(
            "Red and Blue toss a fair coin for each point. The first to {target} wins {n} sweet. "
            "They have to stop with Red leading {points}. How many sweets is Blue's fair share?",
            "Red and Blue toss a fair coin for each point. The first to {target} wins {n} sweets. "
            "They have to stop with Red leading {points}. How many sweets is Blue's fair share?",
            prize,
            target=target,
            points=dash(points),
        ),
        prize * chance,
        mistakes=[
            Mistake(
                "shared-by-points-so-far",
                Fraction(prize * points[1], sum(points)),
                tr("You shared by the points so far. Use the chances of winning from here."),
            ),
            Mistake("shared-equally", prize // 2, tr("Red would refuse that. Red is ahead.")),
            Mistake("gave-the-other-player", prize * (1 - chance), tr("That is Red's share.")),
        ],
        hints=[
            tr("How many tosses in a row must Blue win?"),
            tr("Multiply Blue's chance by the prize."),
        ],
        solution=trn(
            "Blue needs {n} toss, which has chance {chance}. {chance} × {prize} = {share}.",
            "Blue needs {n} tosses in a row, which has chance {chance}. "
            "{chance} × {prize} = {share}.",
            behind + 1,
            chance=chance,
            prize=prize,
            share=prize * chance,
        ),
    )
