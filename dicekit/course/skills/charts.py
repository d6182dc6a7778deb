"""Reading tallies and bar charts."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES, plus
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.writing import sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, tr
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Bars, Tallies

BUNDLE = 5
FEWEST_FOR_TWOS = 11  # From here up, the chart's lines go up in twos.


class Count(NamedTuple):
    names: tuple[str, ...]
    chart: tuple[str, str, str]
    one: Wording
    gap: Wording
    team: Wording


COUNTS = (
    Count(
        NAMES,
        (tr("Rounds won"), tr("Player"), tr("Wins")),
        lambda name: tr("Each mark is one win. How many wins did {name} get?", name=name),
        lambda more, fewer: tr(
            "How many more wins did {more} get than {fewer}?", more=more, fewer=fewer
        ),
        lambda first, second, rival: tr(
            "{first} and {second} add up their wins. How many more do they have than {rival}?",
            first=first,
            second=second,
            rival=rival,
        ),
    ),
    Count(
        (tr("cats"), tr("dogs"), tr("fish"), tr("mice"), tr("birds")),
        (tr("Our pets"), tr("Pet"), tr("How many")),
        lambda name: tr("Each mark is one pet. How many {name} are there?", name=name),
        lambda more, fewer: tr(
            "How many more {more} are there than {fewer}?", more=more, fewer=fewer
        ),
        lambda first, second, rival: tr(
            "Add the {first} and the {second}. How many more is that than the {rival}?",
            first=first,
            second=second,
            rival=rival,
        ),
    ),
    Count(
        (tr("plums"), tr("pears"), tr("limes"), tr("figs"), tr("grapes")),
        (tr("Fruit we ate"), tr("Fruit"), tr("How many")),
        lambda name: tr("Each mark is one fruit. How many {name} did we eat?", name=name),
        lambda more, fewer: tr(
            "How many more {more} did we eat than {fewer}?", more=more, fewer=fewer
        ),
        lambda first, second, rival: tr(
            "Add the {first} and the {second}. How many more is that than the {rival}?",
            first=first,
            second=second,
            rival=rival,
        ),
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
        story.one(name),
        count,
        Mistake("took-a-bundle-as-4", count - bundles, tr("The line across is a mark too.")),
        Mistake(
            "took-a-bundle-as-1", bundles + ones, tr("A bundle is not one mark. Count its lines.")
        ),
        pictures=[Tallies(counts)],
        hints=[
            tr("A bundle with a line across is {bundle}.", bundle=BUNDLE),
            tr("Count in fives. Then count on."),
        ],
        solution=tr(
            "Count the fives, then the rest. {sum}.",
            sum=sum_text(plus([BUNDLE] * bundles + [ones]), f"= {count}"),
        ),
    )


def how_many_more(luck: Random, story: Count) -> Number:
    counts = _counts(luck, story)
    fewer, more = sorted(luck.sample([*counts], 2), key=counts.__getitem__)
    low, high = counts[fewer], counts[more]
    gap = high - low
    redraw_unless(gap > 1)
    lines = Mistake("counted-lines-as-ones", gap // 2, tr("The lines go up in twos, not ones."))
    return number(
        story.gap(more, fewer),
        gap,
        Mistake("read-one-bar", high, tr("That is just one bar. Find the gap.")),
        Mistake("added", high + low, tr("That is both bars added. Find the gap.")),
        None if gap % 2 else lines,
        pictures=[Bars(counts, *story.chart)],
        hints=[tr("Read both bars. The lines go up in twos."), tr("Count up from {low}.", low=low)],
        solution=tr(
            "The bars show {high} and {low}. {sum}.",
            high=high,
            low=low,
            sum=figures(f"{high} − {low} = {gap}"),
        ),
    )


def two_against_one(luck: Random, story: Count) -> Number:
    counts = _counts(luck, story)
    names = luck.sample([*counts], 3)
    a, b, rival = (counts[name] for name in names)
    redraw_unless(max(a, b) < rival < a + b)
    return number(
        story.team(*names),
        a + b - rival,
        Mistake("did-one-step-of-two", a + b, tr("That is the two bars added. Now find the gap.")),
        Mistake("added", a + b + rival, tr("You added all three. Take the last one away.")),
        pictures=[Bars(counts, *story.chart)],
        hints=[
            tr("Read all three bars. The lines go up in twos."),
            tr("Add {a} and {b} first.", a=a, b=b),
        ],
        solution=tr(
            "{sum}. Then {next_sum}.",
            sum=figures(f"{a} + {b} = {a + b}"),
            next_sum=figures(f"{a + b} − {rival} = {a + b - rival}"),
        ),
    )


CHARTS = Skill(
    "charts",
    tr("Read tallies and bar charts"),
    lesson="06-tournament",
    ages=(7, 10),
    standards=("2.MD.D.10", "3.MD.B.3"),
    forms=(
        Form(*told(read_a_tally, COUNTS)),
        Form(*told(how_many_more, COUNTS)),
        Form(*told(two_against_one, COUNTS)),
    ),
    mistakes={
        "added": tr("added"),
        "counted-lines-as-ones": tr("counted lines as ones"),
        "did-one-step-of-two": tr("did one step of two"),
        "read-one-bar": tr("read one bar"),
        "took-a-bundle-as-1": tr("took a bundle as 1"),
        "took-a-bundle-as-4": tr("took a bundle as 4"),
    },
)
