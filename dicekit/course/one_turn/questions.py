"""Keeping, counting on and making ten."""

from random import Random

from dicekit.boston.turns import FACES, kept_from, rolled_turn, total_of
from dicekit.course.one_turn.adding import TEN, adding_slips, gap_slips, sum_text, working
from dicekit.course.shared.making import distinct, shuffled
from dicekit.course.shared.words import count_to
from dicekit.language import commas
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow

NAMES = ("Sam", "Mia", "Ben", "Jo", "Raj", "Kim")
FIRST_ROLL = "That is just the first roll. Keep one die from each roll."
LOWEST = "Those are the low dice. Keep the highest each time."


def which_row(luck: Random) -> Choice:
    rolls = rolled_turn(luck)
    kept, first, lowest = map(commas, (kept_from(rolls), rolls[0], [min(roll) for roll in rolls]))
    return Choice(
        f"Here is {luck.choice(NAMES)}’s turn. Which dice are kept?",
        kept,
        luck.sample([kept, first, lowest], 3),
        pictures=_pictures(rolls),
        mistakes=[
            Mistake("wrote-the-first-roll", first, FIRST_ROLL),
            Mistake("kept-the-lowest", lowest, LOWEST),
        ],
        hints=["Look at one roll at a time.", "Keep the highest die of each roll."],
        solution=f"Keep the highest die of each roll: {kept}.",
    )


def where_to_start(luck: Random) -> Tap:
    small, middle, big = *sorted(luck.sample(FACES[:3], 2)), luck.choice(FACES[-2:])
    dice = shuffled(luck, small, middle, big)
    total = total_of(dice)
    slow = {"started-from-the-smallest": small, "started-from-the-middle-die": middle}
    return Tap(
        "You want to add these fast. Pick the best die to start with.",
        [dice.index(big)],
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake(
                name,
                dice.index(die),
                f"That leaves {total - die} to count. Another die leaves fewer.",
            )
            for name, die in slow.items()
        ],
        hints=[
            "You do not have to count the die you start with.",
            "Find the die with the most pips.",
        ],
        solution=f"Start with {big}. Then there are just {total - big} more to count.",
    )


def count_on(luck: Random) -> Number:
    so_far, die = luck.randint(6, 2 * max(FACES)), luck.choice(FACES[1:4])
    total, name = total_of([so_far, die]), luck.choice(NAMES)
    slips = [
        Mistake("counted-the-start", total - 1, f"Do not count {so_far} again. Go on from it."),
        Mistake("one-too-many", total + 1, "So close! Count each pip just once."),
        Mistake("gave-the-last-die", die, f"That is just the die. {name} had {so_far} too."),
        Mistake("left-a-die-out", so_far, "That was the score so far. Add the last die."),
    ]
    return Number(
        f"{name} has {so_far} so far. Here is the last die. Count on. What is the total?",
        total,
        pictures=[DiceRow([die])],
        mistakes=distinct(total, slips),
        hints=[
            f"Say {so_far}. Then say one more for each pip.",
            f"Say {so_far + 1} for the first pip.",
        ],
        solution=f"Say {so_far}. Count on: {count_to(total, so_far + 1)}. The total is {total}.",
    )


def how_many_more(luck: Random) -> Number:
    so_far = luck.randint(6, TEN - 1)
    first = luck.choice([face for face in FACES if so_far - face in FACES])
    dice, gap = [first, so_far - first], TEN - so_far
    return Number(
        f"{luck.choice(NAMES)} kept these dice. How many more will make ten?",
        gap,
        pictures=[DiceRow(dice)],
        mistakes=gap_slips(so_far),
        hints=[
            "Add the two dice first.",
            f"Hold up ten fingers. Put {so_far} down. How many are up?",
        ],
        solution=f"{sum_text(dice)}. Then {sum_text([so_far, gap])}. So it takes {gap} more.",
    )


def make_ten(luck: Random) -> Number:
    first = luck.choice([face for face in FACES if TEN - face in FACES])
    dice = [first, luck.choice(FACES), TEN - first]
    return Number(
        f"{luck.choice(NAMES)} kept these dice. Make ten first. What is the total?",
        total_of(dice),
        pictures=[DiceRow(dice)],
        mistakes=adding_slips(dice),
        hints=[
            "Find two dice that make ten.",
            f"{first} and {TEN - first} make ten. Then add the other die.",
        ],
        solution=working(dice),
    )


def whole_turn(luck: Random) -> Number:
    rolls = rolled_turn(luck)
    kept = kept_from(rolls)
    slips = [
        Mistake("added-every-die", sum(map(sum, rolls)), "Add just the dice you keep."),
        Mistake("added-the-first-roll", sum(rolls[0]), FIRST_ROLL),
        *adding_slips(kept),
        Mistake("kept-the-lowest", sum(map(min, rolls)), LOWEST),
    ]
    return Number(
        f"Here is {luck.choice(NAMES)}’s turn. Keep, then add. What is the score?",
        total_of(kept),
        pictures=_pictures(rolls),
        mistakes=distinct(total_of(kept), slips),
        solution=f"Keep {commas(kept)}. Add. {working(kept)} The score is {total_of(kept)}.",
    )


def _pictures(rolls: list[list[int]]) -> list[DiceRow]:
    return [DiceRow(roll, f"Roll {number}") for number, roll in enumerate(rolls, start=1)]
