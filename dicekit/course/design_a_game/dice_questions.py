"""Questions on what a choice of dice does to a game."""

from fractions import Fraction
from random import Random

from dicekit import Chain, Die, Distribution, boats
from dicekit.boats.rules import after_movement
from dicekit.course.design_a_game.draft import SIDES
from dicekit.course.shared.making import in_any_order
from dicekit.language import commas, joined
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
        "A boat is one square from home, and needs the exact number. It rolls this Movement die. "
        "How many turns does it take to get home, on average?",
        wait,
        pictures=[
            DiceRow(faces, "Faces"),
            Track(square - 3, board.home, {"Red": square}, home=True),
        ],
        mistakes=[
            Mistake(
                "gave-the-chance-not-the-wait",
                rolls[1],
                "That is the chance on one turn. How many turns is the wait?",
            ),
            Mistake(
                "took-the-die-as-a-usual-one",
                SIDES,
                "That is the wait with a usual die. Look at the faces of this one.",
            ),
            Mistake(
                "forgot-the-exact-finish",
                1,
                "A roll that is too large does not move the boat. It may have to try again.",
            ),
        ],
        hints=[
            "Which faces take the boat home? What is the chance of one of them?",
            f"In {SIDES} turns you expect {ones} good rolls. How many turns is that for each?",
        ],
        solution=f"Only a 1 will do, and {ones} of the {SIDES} faces show it. "
        f"So the mean wait is {SIDES} ÷ {ones} = {float(wait):g} turns.",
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
        f"A fjord is {fjord} squares long, and a boat needs the exact number to get home. "
        "With one of these Movement dice, it could be stuck there for ever. Which one?",
        broken,
        luck.sample(names, len(names)),
        mistakes=[
            Mistake(
                "took-small-faces-as-impossible",
                names[1],
                "Small steps are slow, but they add up. Which square would trap them?",
            ),
            Mistake(
                "took-slow-as-impossible",
                names[2],
                "Most of those faces are too large for the fjord, but one is not.",
            ),
        ],
        hints=["Think of a boat on the last square before home. What must it roll?"],
        solution=f"The die {broken} has no 1. A boat one square from home could never move.",
    )


def first_boat(luck: Random) -> Number:
    level = Fraction(luck.choice(range(4, 22, 2)), 100)
    ahead = (1 - level) / 2
    return Number(
        f"On one board, two boats need the same number of turns in {level * 100}% of races. "
        "In those, the boat that goes first wins. The other races are shared equally. "
        "What is the chance that the first boat wins?",
        level + ahead,
        mistakes=[
            Mistake(
                "took-the-race-as-even",
                Fraction(1, 2),
                "The boats have the same dice. But who wins when they take as many turns?",
            ),
            Mistake(
                "added-the-ties-to-a-half",
                Fraction(1, 2) + level,
                "Take the level races out first. Only what is left is shared equally.",
            ),
            Mistake(
                "left-the-ties-out",
                ahead,
                "That is when the first boat needs fewer turns. It wins some more races too.",
            ),
        ],
        hints=[
            "Think of 100 races. In how many is one boat quicker than the other?",
            "The first boat wins half of those, and all of the level ones.",
        ],
        solution=f"One boat is quicker in {(1 - level) * 100}% of races. Half of that is "
        f"{ahead * 100}%. Add the level {level * 100}%, and the first boat wins "
        f"{(level + ahead) * 100}%.",
    )


def who_starts(luck: Random) -> Choice:
    """The fair rule never splits the different numbers evenly, and one unfair rule does."""
    numbers = luck.sample(range(2, 10), 3)
    many, *others = luck.sample([1, *numbers], 4)
    faces = sorted([many] * 3 + others)
    rolls = Distribution(faces)
    rules = [luck.choice([[many], others]), [many, others[0]], others[1:]]
    ids = ["-".join(map(str, sorted(rule))) for rule in rules]
    names = [f"Ana starts on {joined(sorted(rule), 'or')}" for rule in rules]
    ways = [sum(rolls.ways[face] for face in rule) for rule in rules]
    if [2 * count == SIDES for count in ways] != [True, False, False]:
        raise PoorQuestion
    return Choice(
        "Going first helps, so Ana and Ben roll this die once to see who starts. "
        "If Ana does not start, Ben does. Which rule is fair to both?",
        ids[0],
        in_any_order(luck, dict(zip(ids, names, strict=True))),
        pictures=[DiceRow(faces, "Faces")],
        mistakes=[
            Mistake(
                "counted-numbers-not-faces",
                ids[1],
                "That gives Ana half of the numbers, but more than half of the faces.",
            ),
            Mistake(
                "missed-the-repeated-face",
                ids[2],
                "That leaves Ben the number that is on several faces. Count his faces.",
            ),
        ],
        hints=["Each face is equally likely. Each number is not. Count Ana's faces for each rule."],
        solution=f"“{names[0]}” gives her {ways[0]} of the {SIDES} faces, and Ben the rest.",
    )
