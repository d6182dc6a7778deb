"""Questions on choosing. They use house dice, so they give away nothing that the lesson finds."""

from fractions import Fraction
from random import Random

from dicekit.chance import Die
from dicekit.course.is_there_a_strategy.prices import (
    Decision,
    highest_first,
    house_rules,
    points,
    sensible_keeps,
    worth,
)
from dicekit.course.shared.making import distinct, in_any_order, redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.language import joined
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import DiceRow, Sheet

HOUSE_SIDES = (8, 10, 12)
CLEAR_GAP = Fraction(1, 5)
KEEP_IDS = ("one", "two", "all")


def _house_decisions(luck: Random, lowest: int = 1) -> list[Decision]:
    """The sensible keeps from a roll of three different faces."""
    sides = luck.choice(HOUSE_SIDES)
    roll = highest_first(luck.sample(range(lowest, sides + 1), 3))
    return [Decision(roll, kept, house_rules(sides)) for kept in sensible_keeps(roll)]


def _shown(keep: Decision) -> list[DiceRow | Sheet]:
    worths = [[dice, points(worth(dice, keep.rules))] for dice in (1, 2)]
    return [DiceRow(keep.roll), Sheet(["Dice still to roll", "Mean with best play"], worths)]


def _game(keep: Decision) -> str:
    return f"This game of Keep any has dice with faces 1 to {len(keep.rules.die.faces)}."


def _in_words(keep: Decision) -> str:
    return joined(f"the {face}" for face in keep.kept)


def _is_clearly_best(keep: Decision) -> bool:
    """By enough that rounding cannot change it."""
    return all(other == keep or keep.price - other.price > CLEAR_GAP for other in keep.rivals())


def cost(luck: Random) -> Number:
    one, two, _ = _house_decisions(luck, lowest=2)
    best, made = (one, two) if one.price > two.price else (two, one)
    redraw_unless(_is_clearly_best(best))
    name, rest = luck.choice(NAMES), worth(1, one.rules)
    mistakes = [
        Mistake("gave-a-price", made.price, f"That is the price of {name}’s keep. Find the gap."),
        Mistake("gave-a-price", best.price, "That is the best price. Now find the gap."),
        Mistake(
            "forgot-the-later-choice",
            abs(two.kept[1] - rest),
            f"Two dice are worth more than 2 × {points(rest)}, since you choose again.",
        ),
        Mistake("left-out-the-rest", two.kept[1], "Add what the dice still to roll are worth."),
    ]
    return Number(
        f"{_game(one)} {name} keeps {_in_words(made)}, but it is best to keep {_in_words(best)}. "
        "On average, how many points does that cost? Give 2 decimal places.",
        made.cost,
        pictures=_shown(one),
        mistakes=distinct(made.cost, mistakes),
        hints=[
            "A keep’s price is the kept dice, plus what the dice still to roll are worth.",
            "Price both keeps. Take the lower price from the higher.",
        ],
        solution=f"The best keep has a price of {best.working}. {name}’s has {made.working}. "
        f"The gap is {points(made.cost)}.",
    )


def second_roll(luck: Random) -> Number:
    die = Die(luck.choice((4, *HOUSE_SIDES)))
    sides, mean = len(die.faces), die.distribution.mean
    good = [face for face in die.faces if face > mean]
    answer = die.distribution.map(lambda face: max(face, mean)).mean
    total = points(answer * sides)
    return Number(
        f"A die has faces 1 to {sides}. You may keep your first roll, or roll once more and take "
        "what comes. With best play, what is your expected score?",
        answer,
        mistakes=[
            Mistake("forgot-the-later-choice", mean, "That is for one roll. The choice adds more."),
            Mistake(
                "averaged-the-good-faces",
                Fraction(sum(good), len(good)),
                "That is the mean of the faces that you keep. Half the time you roll again.",
            ),
            Mistake(
                "took-the-better-roll",
                die.highest(2).mean,
                "That takes the better of two rolls. But you cannot go back to the first.",
            ),
        ],
        hints=[
            "Work backwards. What is the second roll worth? Which faces beat that?",
            "Put that worth in place of each face that you would roll again. Find the mean.",
        ],
        solution=f"A second roll is worth {points(mean)}, so keep {good[0]} or more. "
        f"{sides - len(good)} × {points(mean)} + {plus(good)} = {total}, and "
        f"{total} ÷ {sides} = {points(answer)}.",
    )


def beat(luck: Random) -> Number:
    """The lower die is above average, and yet to keep it cannot win."""
    sides = luck.choice(HOUSE_SIDES)
    tie = luck.randint(sides // 2 + 1, sides - 1)  # the last die that would only tie with Pat
    low = luck.randint(sides // 2 + 1, tie)
    first, high = luck.randint(low, sides), luck.randint(low + 1, sides)
    pat, good = first + high + tie, sides - tie
    chance = Die(sides).distribution.chance(lambda face: first + high + face > pat)
    return Number(
        f"The dice have faces 1 to {sides}. Pat scored {pat}. You may keep both rolled dice, or "
        "roll one of them a last time. What is your best chance of beating Pat?",
        chance,
        pictures=[DiceRow([first, high, low], captions=["kept", "rolled", "rolled"])],
        mistakes=[
            Mistake(
                "played-for-the-mean",
                0,
                f"Keeping both has the best mean, but it cannot win. Roll the {low} again.",
            ),
            Mistake(
                "counted-a-tie",
                chance + Fraction(1, sides),
                f"To beat Pat, you need more than {pat}. A tie is not enough.",
            ),
            Mistake("counted-the-losing-faces", 1 - chance, "That is the chance that you fail."),
        ],
        hints=[
            "Add all three dice. If you keep both, do you beat Pat?",
            f"Roll the {low} again. Which faces take you past {pat}?",
        ],
        solution=f"Keeping both makes {first + high + low}, which does not beat {pat}. Roll the "
        f"{low} again, and it must show more than {tie}. The chance is {good}/{sides}.",
    )


def best_keep(luck: Random) -> Choice:
    """Each keep is the answer as often as the others."""
    wanted = luck.randrange(len(KEEP_IDS))
    keeps = _house_decisions(luck, lowest=3)
    while not _is_clearly_best(keeps[wanted]):
        keeps = _house_decisions(luck, lowest=3)
    best = keeps[wanted]
    return Choice(
        f"{_game(best)} Which keep has the best mean?",
        KEEP_IDS[wanted],
        {id_: f"Keep {_in_words(keep)}" for id_, keep in zip(KEEP_IDS, keeps, strict=True)},
        pictures=_shown(best),
        mistakes=[
            Mistake(
                "kept-too-many" if keep.left < best.left else "kept-too-few",
                id_,
                f"Its price is {keep.working}. Another keep has a higher price.",
            )
            for id_, keep in zip(KEEP_IDS, keeps, strict=True)
            if keep != best
        ],
        solution=f"Price each keep: {'; '.join(keep.working for keep in keeps)}. Take the highest.",
    )


def judge_a_decision(luck: Random) -> Choice:
    """A gamble that turned out against its odds, in one way or the other."""
    sides, name = luck.choice(HOUSE_SIDES), luck.choice(NAMES)
    mean, had = worth(1, house_rules(sides)), luck.randint(2, sides - 1)
    is_good = had < mean
    got = luck.randint(1, had - 1) if is_good else luck.randint(had + 1, sides)
    good = f"That is more than {had}, so it was a good decision with bad luck."
    poor = f"That is less than {had}, so it was a poor decision with good luck."
    options = {
        "good": "Good",
        "poor": "Poor",
        "luck": "It is all luck",
    }
    return Choice(
        f"{name} wants the highest mean score. A die with faces 1 to {sides} shows {had}. {name} "
        f"chooses to roll it one last time, and gets {got}. Was that decision good or poor?",
        "good" if is_good else "poor",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "judged-by-the-result",
                "poor" if is_good else "good",
                f"{name} could not know that {got} would come. Use what was known before the roll.",
            ),
            Mistake("put-it-all-down-to-luck", "luck", "One roll is luck, but the means differ."),
        ],
        solution=f"A new roll is worth {points(mean)}. {good if is_good else poor}",
    )
