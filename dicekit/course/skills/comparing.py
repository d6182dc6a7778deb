"""More, fewer and the same. Each is answered with one tap."""

from random import Random

from dicekit.course.shared.making import redraw_unless, shuffled
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, told
from dicekit.curriculum.skill import Skill
from dicekit.language import in_english, sentences, tr
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow

# Each story has its highest face. A row with a face above 6 is drawn with numerals.
ENDS = (
    (6, tr("Pick the die with the most pips."), tr("Pick the die with the fewest pips.")),
    (10, tr("Pick the biggest number."), tr("Pick the smallest number.")),
)


def pick_an_end(luck: Random, story: tuple[int, str, str]) -> Tap:
    top, most, fewest = story
    faces = luck.sample(range(1, top + 1), 3)
    low, middle, high = sorted(faces)
    redraw_unless((high > 6) == (top > 6))
    if luck.random() < 0.5:
        text, right, wrong = most, high, low
        replies = (
            tr("That is the lowest. Look for the highest."),
            tr("One of them is higher still."),
        )
        solution = tr(
            "{high} is more than {middle}. It is more than {low} too.",
            high=high,
            middle=middle,
            low=low,
        )
    else:
        text, right, wrong = fewest, low, high
        replies = tr("That is the highest. Look for the lowest."), tr("One of them is lower still.")
        solution = tr(
            "{low} is less than {middle}. It is less than {high} too.",
            low=low,
            middle=middle,
            high=high,
        )
    return Tap(
        text,
        [faces.index(right)],
        pictures=[DiceRow(faces)],
        mistakes=[
            Mistake("mixed-up-high-and-low", faces.index(wrong), replies[0]),
            Mistake("picked-the-middle-one", faces.index(middle), replies[1]),
        ],
        hints=[tr("Say the number for each one."), tr("Count up from 1. Low numbers come first.")],
        solution=solution,
    )


def _scores(has: dict[str, int]) -> str:
    return sentences(
        *(tr("{name} has {count}.", name=name, count=count) for name, count in has.items())
    )


def _who_has_more(text: str, rows: list[DiceRow], counts: list[int]) -> Choice:
    has = {row.label: count for row, count in zip(rows, counts, strict=True)}
    fewer, more = sorted(has, key=has.__getitem__)
    is_tie = has[fewer] == has[more]
    if is_tie:
        slips = [
            Mistake(
                "missed-a-tie",
                n,
                tr("{name} has {count}. Count the other row.", name=n, count=has[n]),
            )
            for n in has
        ]
    else:
        slips = [
            Mistake(
                "mixed-up-high-and-low", fewer, tr("{fewer} has fewer. Who has more?", fewer=fewer)
            ),
            Mistake("called-it-a-tie", "same", tr("They are not the same. Count each row.")),
        ]
    said = _scores(has)
    return Choice(
        text,
        "same" if is_tie else more,
        {name: name for name in has} | {"same": tr("They have the same")},
        pictures=rows,
        mistakes=slips,
        hints=[
            tr("Count one row. Then count the next."),
            tr("Which number comes later as you count?"),
        ],
        solution=sentences(said, tr("That is the same."))
        if is_tie
        else sentences(said, tr("So {more} has more.", more=more)),
    )


def more_pips(luck: Random) -> Choice:
    rolls = [[luck.randint(1, 5), luck.randint(1, 5)] for _ in range(2)]
    totals = [sum(roll) for roll in rolls]
    redraw_unless(abs(totals[0] - totals[1]) <= 2)
    rows = [*map(DiceRow, rolls, luck.sample(NAMES, 2))]
    return _who_has_more(tr("Who has more pips?"), rows, totals)


def more_suns(luck: Random) -> Choice:
    counts = [luck.randint(1, 4), luck.randint(1, 4)]
    rolls = [luck.sample(["fair"] * count + ["stormy"] * (4 - count), 4) for count in counts]
    return _who_has_more(
        tr("Who has more suns?"), [*map(DiceRow, rolls, luck.sample(NAMES, 2))], counts
    )


def most_of_three(luck: Random) -> Choice:
    best, flashy, other = luck.sample(NAMES, 3)
    rolls = {
        best: [luck.randint(3, 5), luck.randint(3, 5)],
        flashy: shuffled(luck, 6, luck.randint(1, 3)),
        other: [luck.randint(2, 5), luck.randint(2, 4)],
    }
    has = {name: sum(rolls[name]) for name in sorted(rolls, key=in_english)}
    redraw_unless(has[best] > has[flashy] and has[best] > has[other] > has[flashy] - 2)
    redraw_unless(has[other] != has[flashy])
    is_middle = has[other] > has[flashy]
    return Choice(
        tr("Who has the most pips in all?"),
        best,
        [*has],
        pictures=[DiceRow(rolls[name], name) for name in has],
        mistakes=[
            Mistake(
                "went-by-one-die",
                flashy,
                tr("{flashy} has a 6. But count both dice.", flashy=flashy),
            ),
            Mistake(
                "picked-the-middle-one" if is_middle else "mixed-up-high-and-low",
                other,
                tr(
                    "{name} has {count}. Can you find a row with more?",
                    name=other,
                    count=has[other],
                ),
            ),
        ],
        hints=[tr("Count all the pips in each row."), tr("Which of the three is the most?")],
        solution=sentences(_scores(has), tr("So {best} has the most.", best=best)),
    )


def in_between(luck: Random) -> Tap:
    low = luck.randint(2, 7)
    high = luck.randint(max(7, low + 2), 10)
    right, under = luck.randint(low + 1, high - 1), luck.randint(1, low - 1)
    faces = shuffled(luck, under, low, right, high)
    return Tap(
        tr("Pick the number that is more than {low} and less than {high}.", low=low, high=high),
        [faces.index(right)],
        pictures=[DiceRow(faces)],
        mistakes=[
            Mistake(
                "counted-the-boundary",
                faces.index(low),
                tr("{low} is not more than {low}.", low=low),
            ),
            Mistake(
                "counted-the-boundary",
                faces.index(high),
                tr("{high} is not less than {high}.", high=high),
            ),
            Mistake(
                "mixed-up-high-and-low",
                faces.index(under),
                tr("{under} is less than {low}. Go up.", under=under, low=low),
            ),
        ],
        hints=[
            tr("Count from {low} to {high}.", low=low, high=high),
            tr("Which one do you say on the way?"),
        ],
        solution=tr(
            "{right} comes after {low}. It comes before {high}. So it is {right}.",
            right=right,
            low=low,
            high=high,
        ),
    )


COMPARING = Skill(
    "comparing",
    tr("More, less or the same"),
    lesson="01-pips",
    ages=(5, 7),
    standards=("K.CC.C.6", "K.CC.C.7"),
    forms=(
        Form(*told(pick_an_end, ENDS)),
        Form(more_pips, more_suns),
        Form(most_of_three, in_between),
    ),
    mistakes={
        "called-it-a-tie": tr("called it a tie"),
        "counted-the-boundary": tr("counted the boundary"),
        "missed-a-tie": tr("missed a tie"),
        "mixed-up-high-and-low": tr("mixed up high and low"),
        "picked-the-middle-one": tr("picked the middle one"),
        "went-by-one-die": tr("went by one die"),
    },
)
