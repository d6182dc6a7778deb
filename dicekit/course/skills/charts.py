"""Reading tallies and bar charts."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Bars, Tallies

BUNDLE = 5
FEWEST_FOR_TWOS = 11  # From here up, the chart's lines go up in twos.


class Count(NamedTuple):
    names: tuple[str, ...]
    chart: tuple[str, str, str]
    one: str
    gap: str
    team: str


COUNTS = (
    Count(
        NAMES,
        ("Rounds won", "Player", "Wins"),
        "Each mark is one win. How many wins did {} get?",
        "How many more wins did {} get than {}?",
        "{} and {} add up their wins. How many more do they have than {}?",
    ),
    Count(
        ("cats", "dogs", "fish", "mice", "birds"),
        ("Our pets", "Pet", "How many"),
        "Each mark is one pet. How many {} are there?",
        "How many more {} are there than {}?",
        "Add the {} and the {}. How many more is that than the {}?",
    ),
    Count(
        ("plums", "pears", "limes", "figs", "grapes"),
        ("Fruit we ate", "Fruit", "How many"),
        "Each mark is one fruit. How many {} did we eat?",
        "How many more {} did we eat than {}?",
        "Add the {} and the {}. How many more is that than the {}?",
    ),
)


def _counts(luck: Random, story: Count) -> dict[str, int]:
    counts = dict(zip(luck.sample(story.names, 4), luck.sample(range(3, 15), 4), strict=True))
    redraw_unless(max(counts.values()) >= FEWEST_FOR_TWOS)
    return counts


def read_a_tally(luck: Random, story: Count) -> Number:
    counts = _counts(luck, story)
    name, count = luck.choice([*counts.items()])
    bundles, ones = divmod(count, BUNDLE)
    redraw_unless(bundles and ones)
    return number(
        story.one.format(name),
        count,
        Mistake("took-a-bundle-as-4", count - bundles, "The line across is a mark too."),
        Mistake("took-a-bundle-as-1", bundles + ones, "A bundle is not one mark. Count its lines."),
        pictures=[Tallies(counts)],
        hints=[f"A bundle with a line across is {BUNDLE}.", "Count in fives. Then count on."],
        solution=f"Count the fives, then the rest. {plus([BUNDLE] * bundles + [ones])} = {count}.",
    )


def how_many_more(luck: Random, story: Count) -> Number:
    counts = _counts(luck, story)
    fewer, more = sorted(luck.sample([*counts], 2), key=counts.__getitem__)
    low, high = counts[fewer], counts[more]
    gap = high - low
    redraw_unless(gap > 1)
    lines = Mistake("counted-lines-as-ones", gap // 2, "The lines go up in twos, not ones.")
    return number(
        story.gap.format(more, fewer),
        gap,
        Mistake("read-one-bar", high, "That is just one bar. Find the gap."),
        Mistake("added", high + low, "That is both bars added. Find the gap."),
        None if gap % 2 else lines,
        pictures=[Bars(counts, *story.chart)],
        hints=["Read both bars. The lines go up in twos.", f"Count up from {low}."],
        solution=f"The bars show {high} and {low}. {high} − {low} = {gap}.",
    )


def two_against_one(luck: Random, story: Count) -> Number:
    counts = _counts(luck, story)
    names = luck.sample([*counts], 3)
    a, b, rival = (counts[name] for name in names)
    redraw_unless(max(a, b) < rival < a + b)
    return number(
        story.team.format(*names),
        a + b - rival,
        Mistake("did-one-step-of-two", a + b, "That is the two bars added. Now find the gap."),
        Mistake("added", a + b + rival, "You added all three. Take the last one away."),
        pictures=[Bars(counts, *story.chart)],
        hints=["Read all three bars. The lines go up in twos.", f"Add {a} and {b} first."],
        solution=f"{a} + {b} = {a + b}. Then {a + b} − {rival} = {a + b - rival}.",
    )


CHARTS = Skill(
    "charts",
    "Read tallies and bar charts",
    lesson="06-tournament",
    ages=(7, 10),
    standards=("2.MD.D.10", "3.MD.B.3"),
    forms=(
        Form(*told(read_a_tally, COUNTS)),
        Form(*told(how_many_more, COUNTS)),
        Form(*told(two_against_one, COUNTS)),
    ),
    mistakes={
        "added": "added",
        "counted-lines-as-ones": "counted lines as ones",
        "did-one-step-of-two": "did one step of two",
        "read-one-bar": "read one bar",
        "took-a-bundle-as-1": "took a bundle as 1",
        "took-a-bundle-as-4": "took a bundle as 4",
    },
)
