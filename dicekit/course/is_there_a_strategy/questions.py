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
from dicekit.language import joined, sentences, tr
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
    return [
        DiceRow(keep.roll),
        Sheet([tr("Dice still to roll"), tr("Mean with best play")], worths),
    ]


def _game(keep: Decision) -> str:
    return tr(
        "This game of Keep any has dice with faces 1 to {sides}.", sides=len(keep.rules.die.faces)
    )


def _in_words(keep: Decision) -> str:
    return joined(tr("the {face}", face=face) for face in keep.kept)


def _is_clearly_best(keep: Decision) -> bool:
    """By enough that rounding cannot change it."""
    return all(other == keep or keep.price - other.price > CLEAR_GAP for other in keep.rivals())


def cost(luck: Random) -> Number:
    one, two, _ = _house_decisions(luck, lowest=2)
    best, made = (one, two) if one.price > two.price else (two, one)
    redraw_unless(_is_clearly_best(best))
    name, rest = luck.choice(NAMES), worth(1, one.rules)
    mistakes = [
        Mistake(
            "gave-a-price",
            made.price,
            tr("That is the price of {name}’s keep. Find the gap.", name=name),
        ),
        Mistake("gave-a-price", best.price, tr("That is the best price. Now find the gap.")),
        Mistake(
            "forgot-the-later-choice",
            abs(two.kept[1] - rest),
            tr(
                "Two dice are worth more than 2 × {worth}, since you choose again.",
                worth=points(rest),
            ),
        ),
        Mistake("left-out-the-rest", two.kept[1], tr("Add what the dice still to roll are worth.")),
    ]
    return Number(
        sentences(
            _game(one),
            tr(
                "{name} keeps {made}, but it is best to keep {best}. "
                "On average, how many points does that cost? Give 2 decimal places.",
                name=name,
                made=_in_words(made),
                best=_in_words(best),
            ),
        ),
        made.cost,
        pictures=_shown(one),
        mistakes=distinct(made.cost, mistakes),
        hints=[
            tr("A keep’s price is the kept dice, plus what the dice still to roll are worth."),
            tr("Price both keeps. Take the lower price from the higher."),
        ],
        solution=tr(
            "The best keep has a price of {best}. {name}’s has {made}. The gap is {gap}.",
            best=best.working,
            name=name,
            made=made.working,
            gap=points(made.cost),
        ),
    )


def second_roll(luck: Random) -> Number:
    die = Die(luck.choice((4, *HOUSE_SIDES)))
    sides, mean = len(die.faces), die.distribution.mean
    good = [face for face in die.faces if face > mean]
    answer = die.distribution.map(lambda face: max(face, mean)).mean
    total = points(answer * sides)
    return Number(
        tr(
            "A die has faces 1 to {sides}. You may keep your first roll, or roll once more and "
            "take what comes. With best play, what is your expected score?",
            sides=sides,
        ),
        answer,
        mistakes=[
            Mistake(
                "forgot-the-later-choice", mean, tr("That is for one roll. The choice adds more.")
            ),
            Mistake(
                "averaged-the-good-faces",
                Fraction(sum(good), len(good)),
                tr("That is the mean of the faces that you keep. Half the time you roll again."),
            ),
            Mistake(
                "took-the-better-roll",
                die.highest(2).mean,
                tr("That takes the better of two rolls. But you cannot go back to the first."),
            ),
        ],
        hints=[
            tr("Work backwards. What is the second roll worth? Which faces beat that?"),
            tr("Put that worth in place of each face that you would roll again. Find the mean."),
        ],
        solution=tr(
            "A second roll is worth {mean}, so keep {lowest} or more. "
            "{others} × {mean} + {kept} = {total}, and {total} ÷ {sides} = {answer}.",
            mean=points(mean),
            lowest=good[0],
            others=sides - len(good),
            kept=plus(good),
            total=total,
            sides=sides,
            answer=points(answer),
        ),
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
        tr(
            "The dice have faces 1 to {sides}. Pat scored {pat}. You may keep both rolled dice, "
            "or roll one of them a last time. What is your best chance of beating Pat?",
            sides=sides,
            pat=pat,
        ),
        chance,
        pictures=[DiceRow([first, high, low], captions=[tr("kept"), tr("rolled"), tr("rolled")])],
        mistakes=[
            Mistake(
                "played-for-the-mean",
                0,
                tr(
                    "Keeping both has the best mean, but it cannot win. Roll the {low} again.",
                    low=low,
                ),
            ),
            Mistake(
                "counted-a-tie",
                chance + Fraction(1, sides),
                tr("To beat Pat, you need more than {pat}. A tie is not enough.", pat=pat),
            ),
            Mistake(
                "counted-the-losing-faces", 1 - chance, tr("That is the chance that you fail.")
            ),
        ],
        hints=[
            tr("Add all three dice. If you keep both, do you beat Pat?"),
            tr("Roll the {low} again. Which faces take you past {pat}?", low=low, pat=pat),
        ],
        solution=tr(
            "Keeping both makes {total}, which does not beat {pat}. "
            "Roll the {low} again, and it must show more than {tie}. The chance is {good}/{sides}.",
            total=first + high + low,
            pat=pat,
            low=low,
            tie=tie,
            good=good,
            sides=sides,
        ),
    )


def best_keep(luck: Random) -> Choice:
    """Each keep is the answer as often as the others."""
    wanted = luck.randrange(len(KEEP_IDS))
    keeps = _house_decisions(luck, lowest=3)
    while not _is_clearly_best(keeps[wanted]):
        keeps = _house_decisions(luck, lowest=3)
    best = keeps[wanted]
    one, two, three = (keep.working for keep in keeps)
    return Choice(
        sentences(_game(best), tr("Which keep has the best mean?")),
        KEEP_IDS[wanted],
        {
            id_: tr("Keep {dice}", dice=_in_words(keep))
            for id_, keep in zip(KEEP_IDS, keeps, strict=True)
        },
        pictures=_shown(best),
        mistakes=[
            Mistake(
                "kept-too-many" if keep.left < best.left else "kept-too-few",
                id_,
                tr(
                    "Its price is {working}. Another keep has a higher price.", working=keep.working
                ),
            )
            for id_, keep in zip(KEEP_IDS, keeps, strict=True)
            if keep != best
        ],
        solution=tr(
            "Price each keep: {one}; {two}; {three}. Take the highest.",
            one=one,
            two=two,
            three=three,
        ),
    )


def judge_a_decision(luck: Random) -> Choice:
    """A gamble that turned out against its odds, in one way or the other."""
    sides, name = luck.choice(HOUSE_SIDES), luck.choice(NAMES)
    mean, had = worth(1, house_rules(sides)), luck.randint(2, sides - 1)
    is_good = had < mean
    got = luck.randint(1, had - 1) if is_good else luck.randint(had + 1, sides)
    good = tr("That is more than {had}, so it was a good decision with bad luck.", had=had)
    poor = tr("That is less than {had}, so it was a poor decision with good luck.", had=had)
    options = {
        "good": tr("Good"),
        "poor": tr("Poor"),
        "luck": tr("It is all luck"),
    }
    return Choice(
        tr(
            "{name} wants the highest mean score. A die with faces 1 to {sides} shows {had}. "
            "{name} chooses to roll it one last time, and gets {got}. "
            "Was that decision good or poor?",
            name=name,
            sides=sides,
            had=had,
            got=got,
        ),
        "good" if is_good else "poor",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "judged-by-the-result",
                "poor" if is_good else "good",
                tr(
                    "{name} could not know that {got} would come. "
                    "Use what was known before the roll.",
                    name=name,
                    got=got,
                ),
            ),
            Mistake(
                "put-it-all-down-to-luck", "luck", tr("One roll is luck, but the means differ.")
            ),
        ],
        solution=sentences(
            tr("A new roll is worth {mean}.", mean=points(mean)), good if is_good else poor
        ),
    )
