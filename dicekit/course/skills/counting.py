"""Counting pips and pictures. Each is answered with one tap."""

from random import Random

from dicekit.course.shared.making import distinct, redraw_unless, shuffled
from dicekit.course.shared.words import count_to
from dicekit.course.skills.forms import Form, told
from dicekit.curriculum.skill import Skill
from dicekit.language import sentences, tr
from dicekit.teaching import Choice, Mistake
from dicekit.teaching.pictures import DiceRow

# The weather die shows fair weather as a sun, and ideal weather as an arrow.
HOW_MANY = {"fair": tr("How many suns?"), "ideal": tr("How many arrows?")}
CHANGES = (
    (tr("Count the suns. Then one more sun comes. How many suns now?"), "fair", 1),
    (tr("Count the arrows. Then one arrow goes. How many arrows now?"), "ideal", -1),
)
DIE_CHANGES = {
    1: tr("Count the pips. What is one more than that?"),
    -1: tr("Count the pips. What is one less than that?"),
}
HINTS = (tr("Point to each one. Count as you go."), tr("The last number you say tells how many."))


def _pick(
    luck: Random, text: str, row: DiceRow, answer: int, slips: list[Mistake], solution: str
) -> Choice:
    """The options are a run of numbers, with the answer anywhere among them."""
    first = max(1, answer - luck.randint(1, 3))
    options = sorted({*range(first, first + 5), *(slip.value for slip in slips)})
    return Choice(
        text,
        answer,
        options,
        pictures=[row],
        mistakes=distinct(answer, slips),
        hints=HINTS,
        solution=solution,
    )


def _count(luck: Random, text: str, row: DiceRow, count: int, *slips: Mistake) -> Choice:
    near = [
        Mistake("one-too-few", count - 1, tr("You may have missed one. Point to each one.")),
        Mistake("one-too-many", count + 1, tr("Did you count one twice? Go slow.")),
    ]
    solution = tr("Count: {numbers}. There are {count}.", numbers=count_to(count), count=count)
    return _pick(luck, text, row, count, [*slips, *near], solution)


def pips(luck: Random) -> Choice:
    face = luck.randint(2, 6)
    return _count(luck, tr("How many pips?"), DiceRow([face]), face)


def all_alike(luck: Random, sign: str) -> Choice:
    count = luck.randint(2, 8)
    return _count(luck, HOW_MANY[sign], DiceRow([sign] * count), count)


def pips_on_two(luck: Random) -> Choice:
    dice = [luck.randint(2, 6), luck.randint(2, 6)]
    one_die = Mistake("left-a-die-out", max(dice), tr("That is just one die. Count both dice."))
    return _count(luck, tr("How many pips in all?"), DiceRow(dice), sum(dice), one_die)


def among_storms(luck: Random, sign: str) -> Choice:
    count = luck.randint(3, 6)
    faces = [sign] * count + ["stormy"] * luck.randint(2, 8 - count)
    luck.shuffle(faces)
    every = Mistake(
        "counted-every-picture", len(faces), tr("That is all the dice. Skip the storms.")
    )
    return _count(luck, HOW_MANY[sign], DiceRow(faces), count, every)


def _changed(luck: Random, text: str, row: DiceRow, count: int, change: int) -> Choice:
    more = change > 0
    wrong_way = (
        tr("That is one less. You need one more.") if more else tr("That is one more. Go back.")
    )
    slips = [
        Mistake("stopped-at-the-count", count, tr("Good counting! Now do the next part.")),
        Mistake("went-the-wrong-way", count - change, wrong_way),
    ]
    step = (
        tr("One more is {number}.", number=count + 1)
        if more
        else tr("One less is {number}.", number=count - 1)
    )
    return _pick(
        luck,
        text,
        row,
        count + change,
        slips,
        sentences(tr("Count: {numbers}.", numbers=count_to(count)), step),
    )


def one_comes_or_goes(luck: Random, story: tuple[str, str, int]) -> Choice:
    text, sign, change = story
    count = luck.randint(3, 6)
    faces = [sign] * count + ["stormy"] * 2
    luck.shuffle(faces)
    return _changed(luck, text, DiceRow(faces), count, change)


def one_more_or_less(luck: Random) -> Choice:
    dice = shuffled(luck, luck.randint(1, 4), luck.randint(2, 6))
    redraw_unless(sum(dice) > 3)
    change, text = luck.choice([*DIE_CHANGES.items()])
    return _changed(luck, text, DiceRow(dice), sum(dice), change)


COUNTING = Skill(
    "counting",
    tr("Count how many"),
    lesson="01-pips",
    ages=(5, 6),
    standards=("K.CC.B.4", "K.CC.B.5"),
    forms=(
        Form(pips, *told(all_alike, HOW_MANY)),
        Form(pips_on_two, *told(among_storms, HOW_MANY)),
        Form(one_more_or_less, *told(one_comes_or_goes, CHANGES)),
    ),
    mistakes={
        "counted-every-picture": tr("counted every picture"),
        "left-a-die-out": tr("left a die out"),
        "one-too-few": tr("one too few"),
        "one-too-many": tr("one too many"),
        "stopped-at-the-count": tr("stopped at the count"),
        "went-the-wrong-way": tr("mixed up one more and one less"),
    },
)
