"""Adding two and three dice, and finding a hidden one."""

from itertools import combinations
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES, count_to, plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import DiceRow

TEN = 10
STORIES = (
    "{name} keeps these dice. Add them. What is the score?",
    "{name} gets one shell for each pip. How many shells is that?",
    "A frog hops once for each pip. How many hops is that?",
)
HIDDEN = (
    "{name} keeps three dice. The score is {total}. One die is hidden. What is on it?",
    "{name} gets {total} shells, one for each pip on three dice. What is on the hidden die?",
    "A frog hops {total} times, once for each pip on three dice. What is on the hidden die?",
)


def _working(dice: list[int]) -> str:
    """Make ten where two of three dice do. Or else count on from the largest."""
    total = sum(dice)
    for a, b in combinations(dice, 2):
        if a + b == TEN < total:
            return f"{a} and {b} make ten. Then {TEN} + {total - TEN} = {total}."
    so_far, *rest = sorted(dice, reverse=True)
    steps = [f"Start at {so_far}."]
    for die in rest:
        steps.append(f"Count on {die}: {count_to(so_far + die, so_far + 1)}.")
        so_far += die
    return " ".join([*steps, f"So {plus(dice)} = {total}."])


def _add(text: str, dice: list[int]) -> Number:
    total = sum(dice)
    return number(
        text,
        total,
        *(Mistake("left-a-die-out", total - d, f"Did you leave out a {d}? Add it.") for d in dice),
        Mistake("one-too-few", total - 1, "So close! When you count on, say the next number."),
        Mistake("one-too-many", total + 1, "So close! Count each pip just once."),
        pictures=[DiceRow(dice)],
        hints=["Start with the most pips.", f"Say {max(dice)}. Count on for the rest."],
        solution=_working(dice),
    )


def add_two(luck: Random, story: str) -> Number:
    return _add(story.format(name=luck.choice(NAMES)), luck.choices(range(1, 7), k=2))


def add_three(luck: Random, story: str) -> Number:
    return _add(story.format(name=luck.choice(NAMES)), luck.choices(range(2, 7), k=3))


def hidden_die(luck: Random, story: str) -> Number:
    *seen, hidden = luck.choices(range(2, 7), k=3)
    so_far, total = sum(seen), sum(seen) + hidden
    redraw_unless(so_far != hidden + 1)
    return number(
        story.format(name=luck.choice(NAMES), total=total),
        hidden,
        Mistake("gave-the-total-so-far", so_far, "That is the two you see. How many more?"),
        *(Mistake("left-a-die-out", hidden + d, f"Did you leave out a {d}?") for d in seen),
        Mistake("one-too-many", hidden + 1, f"That makes {total + 1}. It is one too many."),
        Mistake("one-too-few", hidden - 1, f"That makes {total - 1}. It is one too few."),
        pictures=[DiceRow(seen)],
        hints=["Add the two dice you can see.", f"Count on from {so_far} up to {total}."],
        solution=f"{plus(seen)} = {so_far}. Then {so_far} + {hidden} = {total}. So it is {hidden}.",
    )


ADDING_DICE = Skill(
    "adding-dice",
    "Add three dice",
    lesson="02-one-turn",
    ages=(6, 8),
    standards=("1.OA.A.2", "1.OA.C.6"),
    forms=(
        Form(*told(add_two, STORIES)),
        Form(*told(add_three, STORIES)),
        Form(*told(hidden_die, HIDDEN)),
    ),
    mistakes={
        "gave-the-total-so-far": "gave the total so far",
        "left-a-die-out": "left a die out",
        "one-too-few": "one too few",
        "one-too-many": "one too many",
    },
)
