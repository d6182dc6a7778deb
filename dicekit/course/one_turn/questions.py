"""Keeping, counting on and making ten."""

from random import Random

from dicekit.boston.turns import FACES, kept_from, rolled_turn, total_of
from dicekit.course.one_turn.adding import TEN, adding_slips, gap_slips, sum_text, working
from dicekit.course.shared.making import distinct, shuffled
from dicekit.course.shared.words import count_to
from dicekit.language import commas, sentences, tr
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow

# Translators: Any name can stand in any story, so where verbs show gender, give them all one.
NAMES = (tr("Sam"), tr("Mia"), tr("Ben"), tr("Jo"), tr("Raj"), tr("Kim"))
FIRST_ROLL = tr("That is just the first roll. Keep one die from each roll.")
LOWEST = tr("Those are the low dice. Keep the highest each time.")


def which_row(luck: Random) -> Choice:
    rolls = rolled_turn(luck)
    kept, first, lowest = map(commas, (kept_from(rolls), rolls[0], [min(roll) for roll in rolls]))
    return Choice(
        tr("Here is {name}’s turn. Which dice are kept?", name=luck.choice(NAMES)),
        kept,
        luck.sample([kept, first, lowest], 3),
        pictures=_pictures(rolls),
        mistakes=[
            Mistake("wrote-the-first-roll", first, FIRST_ROLL),
            Mistake("kept-the-lowest", lowest, LOWEST),
        ],
        hints=[tr("Look at one roll at a time."), tr("Keep the highest die of each roll.")],
        solution=tr("Keep the highest die of each roll: {kept}.", kept=kept),
    )


def where_to_start(luck: Random) -> Tap:
    small, middle, big = *sorted(luck.sample(FACES[:3], 2)), luck.choice(FACES[-2:])
    dice = shuffled(luck, small, middle, big)
    total = total_of(dice)
    slow = {"started-from-the-smallest": small, "started-from-the-middle-die": middle}
    return Tap(
        tr("You want to add these fast. Pick the best die to start with."),
        [dice.index(big)],
        on_paper=tr("You want to add these fast. Circle the best die to start with."),
        pictures=[DiceRow(dice)],
        mistakes=[
            Mistake(
                name,
                dice.index(die),
                tr("That leaves {rest} to count. Another die leaves fewer.", rest=total - die),
            )
            for name, die in slow.items()
        ],
        hints=[
            tr("You do not have to count the die you start with."),
            tr("Find the die with the most pips."),
        ],
        solution=tr(
            "Start with {big}. Then there are just {rest} more to count.", big=big, rest=total - big
        ),
    )


def count_on(luck: Random) -> Number:
    so_far, die = luck.randint(6, 2 * max(FACES)), luck.choice(FACES[1:4])
    total, name = total_of([so_far, die]), luck.choice(NAMES)
    slips = [
        Mistake(
            "counted-the-start",
            total - 1,
            tr("Do not count {so_far} again. Go on from it.", so_far=so_far),
        ),
        Mistake("one-too-many", total + 1, tr("So close! Count each pip just once.")),
        Mistake(
            "gave-the-last-die",
            die,
            tr("That is just the die. {name} had {so_far} too.", name=name, so_far=so_far),
        ),
        Mistake("left-a-die-out", so_far, tr("That was the score so far. Add the last die.")),
    ]
    return Number(
        tr(
            "{name} has {so_far} so far. Here is the last die. Count on. What is the total?",
            name=name,
            so_far=so_far,
        ),
        total,
        pictures=[DiceRow([die])],
        mistakes=distinct(total, slips),
        hints=[
            tr("Say {so_far}. Then say one more for each pip.", so_far=so_far),
            tr("Say {next} for the first pip.", next=so_far + 1),
        ],
        solution=tr(
            "Say {so_far}. Count on: {numbers}. The total is {total}.",
            so_far=so_far,
            numbers=count_to(total, so_far + 1),
            total=total,
        ),
    )


def how_many_more(luck: Random) -> Number:
    so_far = luck.randint(6, TEN - 1)
    first = luck.choice([face for face in FACES if so_far - face in FACES])
    dice, gap = [first, so_far - first], TEN - so_far
    return Number(
        tr("{name} kept these dice. How many more will make ten?", name=luck.choice(NAMES)),
        gap,
        pictures=[DiceRow(dice)],
        mistakes=gap_slips(so_far),
        hints=[
            tr("Add the two dice first."),
            tr("Hold up ten fingers. Put {so_far} down. How many are up?", so_far=so_far),
        ],
        solution=tr(
            "{first_sum}. Then {second_sum}. So it takes {gap} more.",
            first_sum=sum_text(dice),
            second_sum=sum_text([so_far, gap]),
            gap=gap,
        ),
    )


def make_ten(luck: Random) -> Number:
    first = luck.choice([face for face in FACES if TEN - face in FACES])
    dice = [first, luck.choice(FACES), TEN - first]
    return Number(
        tr("{name} kept these dice. Make ten first. What is the total?", name=luck.choice(NAMES)),
        total_of(dice),
        pictures=[DiceRow(dice)],
        mistakes=adding_slips(dice),
        hints=[
            tr("Find two dice that make ten."),
            tr(
                "{first} and {second} make ten. Then add the other die.",
                first=first,
                second=TEN - first,
            ),
        ],
        solution=working(dice),
    )


def whole_turn(luck: Random) -> Number:
    rolls = rolled_turn(luck)
    kept = kept_from(rolls)
    slips = [
        Mistake("added-every-die", sum(map(sum, rolls)), tr("Add just the dice you keep.")),
        Mistake("added-the-first-roll", sum(rolls[0]), FIRST_ROLL),
        *adding_slips(kept),
        Mistake("kept-the-lowest", sum(map(min, rolls)), LOWEST),
    ]
    return Number(
        tr("Here is {name}’s turn. Keep, then add. What is the score?", name=luck.choice(NAMES)),
        total_of(kept),
        pictures=_pictures(rolls),
        mistakes=distinct(total_of(kept), slips),
        solution=sentences(
            tr("Keep {kept}. Add.", kept=commas(kept)),
            working(kept),
            tr("The score is {score}.", score=total_of(kept)),
        ),
    )


def _pictures(rolls: list[list[int]]) -> list[DiceRow]:
    return [
        DiceRow(roll, tr("Roll {number}", number=number))
        for number, roll in enumerate(rolls, start=1)
    ]
