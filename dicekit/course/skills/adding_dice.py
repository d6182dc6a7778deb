"""Adding two and three dice, and finding a hidden one."""

from itertools import combinations
from random import Random

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES, count_to, plus
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import DiceRow

TEN = 10
STORIES = (
    lambda name: tr("{name} keeps these dice. Add them. What is the score?", name=name),
    lambda name: tr("{name} gets one shell for each pip. How many shells is that?", name=name),
    lambda name: tr("A frog hops once for each pip. How many hops is that?"),
)
HIDDEN = (
    lambda name, total: tr(
        "{name} keeps three dice. The score is {total}. One die is hidden. What is on it?",
        name=name,
        total=total,
    ),
    lambda name, total: trn(
        "{name} gets {n} shell, one for each pip on three dice. What is on the hidden die?",
        "{name} gets {n} shells, one for each pip on three dice. What is on the hidden die?",
        total,
        name=name,
    ),
    lambda name, total: trn(
        "A frog hops {n} time, once for each pip on three dice. What is on the hidden die?",
        "A frog hops {n} times, once for each pip on three dice. What is on the hidden die?",
        total,
    ),
)


def _working(dice: list[int]) -> str:
    """Make ten where two of three dice do. Or else count on from the largest."""
    total = sum(dice)
    for a, b in combinations(dice, 2):
        if a + b == TEN < total:
            return tr(
                "{a} and {b} make ten. Then {sum}.",
                a=a,
                b=b,
                sum=figures(f"{TEN} + {total - TEN} = {total}"),
            )
    so_far, *rest = sorted(dice, reverse=True)
    steps = [tr("Start at {so_far}.", so_far=so_far)]
    for die in rest:
        steps.append(
            tr("Count on {die}: {numbers}.", die=die, numbers=count_to(so_far + die, so_far + 1))
        )
        so_far += die
    return sentences(*steps, tr("So {sum}.", sum=sum_text(plus(dice), f"= {total}")))


def _add(text: str, dice: list[int]) -> Number:
    total = sum(dice)
    return number(
        text,
        total,
        *(
            Mistake("left-a-die-out", total - d, tr("Did you leave out a {die}? Add it.", die=d))
            for d in dice
        ),
        Mistake("one-too-few", total - 1, tr("So close! When you count on, say the next number.")),
        Mistake("one-too-many", total + 1, tr("So close! Count each pip just once.")),
        pictures=[DiceRow(dice)],
        hints=[
            tr("Start with the most pips."),
            tr("Say {most}. Count on for the rest.", most=max(dice)),
        ],
        solution=_working(dice),
    )


def add_two(luck: Random, story: Wording) -> Number:
    return _add(story(name=luck.choice(NAMES)), luck.choices(range(1, 7), k=2))


def add_three(luck: Random, story: Wording) -> Number:
    return _add(story(name=luck.choice(NAMES)), luck.choices(range(2, 7), k=3))


def hidden_die(luck: Random, story: Wording) -> Number:
    *seen, hidden = luck.choices(range(2, 7), k=3)
    so_far, total = sum(seen), sum(seen) + hidden
    redraw_unless(so_far != hidden + 1)
    return number(
        story(name=luck.choice(NAMES), total=total),
        hidden,
        Mistake("gave-the-total-so-far", so_far, tr("That is the two you see. How many more?")),
        *(
            Mistake("left-a-die-out", hidden + d, tr("Did you leave out a {die}?", die=d))
            for d in seen
        ),
        Mistake(
            "one-too-many",
            hidden + 1,
            tr("That makes {total}. It is one too many.", total=total + 1),
        ),
        Mistake(
            "one-too-few", hidden - 1, tr("That makes {total}. It is one too few.", total=total - 1)
        ),
        pictures=[DiceRow(seen)],
        hints=[
            tr("Add the two dice you can see."),
            tr("Count on from {so_far} up to {total}.", so_far=so_far, total=total),
        ],
        solution=tr(
            "{sum}. Then {next_sum}. So it is {hidden}.",
            sum=sum_text(plus(seen), f"= {so_far}"),
            next_sum=figures(f"{so_far} + {hidden} = {total}"),
            hidden=hidden,
        ),
    )


ADDING_DICE = Skill(
    "adding-dice",
    tr("Add three dice"),
    lesson="02-one-turn",
    ages=(6, 8),
    standards=("1.OA.A.2", "1.OA.C.6"),
    forms=(
        Form(*told(add_two, STORIES)),
        Form(*told(add_three, STORIES)),
        Form(*told(hidden_die, HIDDEN)),
    ),
    mistakes={
        "gave-the-total-so-far": tr("gave the total so far"),
        "left-a-die-out": tr("left a die out"),
        "one-too-few": tr("one too few"),
        "one-too-many": tr("one too many"),
    },
)
