"""Questions on what a choice of dice does to a game."""

from fractions import Fraction
from random import Random

from dicekit import Chain, Die, Distribution, boats
from dicekit.boats.rules import after_movement
from dicekit.chance.spelling import short_decimal
from dicekit.course.design_a_game.draft import SIDES
from dicekit.course.shared.making import in_any_order
from dicekit.language import commas, joined, sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import DiceRow, Track
from dicekit.teaching.questions import PoorQuestion


def last_square(luck: Random) -> Number:
    ones, board = luck.randint(2, 4), boats.SMALL
    faces = sorted([1] * ones + luck.choices(range(2, 10), k=SIDES - ones))
    rolls, square = Die(faces).distribution, board.home - 1
    wait = Chain(
        lambda at: rolls.map(lambda roll: after_movement(board, at, roll)),
        start=square,
        end=board.home,
    ).expected_steps(exact=True)
    return Number(
        tr(
            "A boat is one square from home, and needs the exact number. It rolls this Movement "
            "die. How many turns does it take to get home, on average?"
        ),
        wait,
        pictures=[
            DiceRow(faces, tr("Faces")),
            Track(square - 3, board.home, {"Red": square}, home=True),
        ],
        mistakes=[
            Mistake(
                "gave-the-chance-not-the-wait",
                rolls[1],
                tr("That is the chance on one turn. How many turns is the wait?"),
            ),
            Mistake(
                "took-the-die-as-a-usual-one",
                SIDES,
                tr("That is the wait with a usual die. Look at the faces of this one."),
            ),
            Mistake(
                "forgot-the-exact-finish",
                1,
                tr("A roll that is too large does not move the boat. It may have to try again."),
            ),
        ],
        hints=[
            tr("Which faces take the boat home? What is the chance of one of them?"),
            tr(
                "In {turns} you expect {rolls}. How many turns is that for each?",
                turns=trn("{n} turn", "{n} turns", SIDES),
                rolls=trn("{n} good roll", "{n} good rolls", ones),
            ),
        ],
        solution=tr(
            "Only a 1 will do, and {ones} of the {sides} faces show it. So the mean wait is "
            "{sides} ÷ {ones} = {wait} turns.",
            ones=ones,
            sides=SIDES,
            wait=short_decimal(wait),
        ),
    )


def _can_finish(faces: list[int], fjord: int) -> bool:
    try:
        boats.Board(fjord=fjord, dice=boats.Dice(Die(faces)))
    except ValueError:
        return False
    return True


def broken_die(luck: Random) -> Choice:
    dice = [
        sorted([2, *luck.choices(range(2, 7), k=SIDES - 1)]),
        sorted([1, 2, *luck.choices(range(1, 4), k=SIDES - 2)]),
        sorted([1, *luck.choices(range(7, 10), k=SIDES - 1)]),
    ]
    names = [commas(faces) for faces in dice]
    fjord = luck.randint(3, 6)
    (broken,) = (names[at] for at, faces in enumerate(dice) if not _can_finish(faces, fjord))
    return Choice(
        sentences(
            trn(
                "A fjord is {n} square long, and a boat needs the exact number to get home.",
                "A fjord is {n} squares long, and a boat needs the exact number to get home.",
                fjord,
            ),
            tr("With one of these Movement dice, it could be stuck there for ever. Which one?"),
        ),
        broken,
        luck.sample(names, len(names)),
        mistakes=[
            Mistake(
                "took-small-faces-as-impossible",
                names[1],
                tr("Small steps are slow, but they add up. Which square would trap them?"),
            ),
            Mistake(
                "took-slow-as-impossible",
                names[2],
                tr("Most of those faces are too large for the fjord, but one is not."),
            ),
        ],
        hints=[tr("Think of a boat on the last square before home. What must it roll?")],
        solution=tr(
            "The die {faces} has no 1. A boat one square from home could never move.", faces=broken
        ),
    )


def first_boat(luck: Random) -> Number:
    level = Fraction(luck.choice(range(4, 22, 2)), 100)
    ahead = (1 - level) / 2
    return Number(
        tr(
            "On one board, two boats need the same number of turns in {level}% of races. In those, "
            "the boat that goes first wins. The other races are shared equally. What is the chance "
            "that the first boat wins?",
            level=level * 100,
        ),
        level + ahead,
        mistakes=[
            Mistake(
                "took-the-race-as-even",
                Fraction(1, 2),
                tr("The boats have the same dice. But who wins when they take as many turns?"),
            ),
            Mistake(
                "added-the-ties-to-a-half",
                Fraction(1, 2) + level,
                tr("Take the level races out first. Only what is left is shared equally."),
            ),
            Mistake(
                "left-the-ties-out",
                ahead,
                tr("That is when the first boat needs fewer turns. It wins some more races too."),
            ),
        ],
        hints=[
            tr("Think of 100 races. In how many is one boat quicker than the other?"),
            tr("The first boat wins half of those, and all of the level ones."),
        ],
        solution=tr(
            "One boat is quicker in {rest}% of races. Half of that is {half}%. Add the level "
            "{level}%, and the first boat wins {wins}%.",
            rest=(1 - level) * 100,
            half=ahead * 100,
            level=level * 100,
            wins=(level + ahead) * 100,
        ),
    )


def who_starts(luck: Random) -> Choice:
    """The fair rule never splits the different numbers evenly, and one unfair rule does."""
    numbers = luck.sample(range(2, 10), 3)
    many, *others = luck.sample([1, *numbers], 4)
    faces = sorted([many] * 3 + others)
    rolls = Distribution(faces)
    rules = [luck.choice([[many], others]), [many, others[0]], others[1:]]
    ids = ["-".join(map(str, sorted(rule))) for rule in rules]
    names = [tr("Ana starts on {numbers}", numbers=joined(sorted(rule), "or")) for rule in rules]
    ways = [sum(rolls.ways[face] for face in rule) for rule in rules]
    if [2 * count == SIDES for count in ways] != [True, False, False]:
        raise PoorQuestion
    return Choice(
        tr(
            "Going first helps, so Ana and Ben roll this die once to see who starts. "
            "If Ana does not start, Ben does. Which rule is fair to both?"
        ),
        ids[0],
        in_any_order(luck, dict(zip(ids, names, strict=True))),
        pictures=[DiceRow(faces, tr("Faces"))],
        mistakes=[
            Mistake(
                "counted-numbers-not-faces",
                ids[1],
                tr("That gives Ana half of the numbers, but more than half of the faces."),
            ),
            Mistake(
                "missed-the-repeated-face",
                ids[2],
                tr("That leaves Ben the number that is on several faces. Count his faces."),
            ),
        ],
        hints=[
            tr("Each face is equally likely. Each number is not. Count Ana's faces for each rule.")
        ],
        solution=tr(
            "“{rule}” gives her {ways} of the {sides} faces, and Ben the rest.",
            rule=names[0],
            ways=ways[0],
            sides=SIDES,
        ),
    )
