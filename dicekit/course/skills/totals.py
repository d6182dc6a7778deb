"""Two-digit totals, and who leads by how much."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet


class Race(NamedTuple):
    unit: str
    add: Wording
    lead: Wording
    overtake: Wording


RACES = (
    Race(
        tr("Points"),
        lambda a, more: trn(
            "{a} scores {n} more point. What is the new total?",
            "{a} scores {n} more points. What is the new total?",
            more,
            a=a,
        ),
        lambda a, b: tr("{a} is in the lead. By how many points?", a=a),
        lambda a, b, more: trn(
            "{a} scores {n} more point. Now {a} leads. By how many points?",
            "{a} scores {n} more points. Now {a} leads. By how many points?",
            more,
            a=a,
        ),
    ),
    Race(
        tr("Shells"),
        lambda a, more: trn(
            "{a} finds {n} more shell. How many does {a} have now?",
            "{a} finds {n} more shells. How many does {a} have now?",
            more,
            a=a,
        ),
        lambda a, b: tr("How many more shells does {a} have than {b}?", a=a, b=b),
        lambda a, b, more: trn(
            "{a} finds {n} more shell. Now {a} has more than {b}. How many more?",
            "{a} finds {n} more shells. Now {a} has more than {b}. How many more?",
            more,
            a=a,
            b=b,
        ),
    ),
    Race(
        tr("Skips"),
        lambda a, more: trn(
            "{a} does {n} more skip. How many is that in all?",
            "{a} does {n} more skips. How many is that in all?",
            more,
            a=a,
        ),
        lambda a, b: tr("How many more skips did {a} do than {b}?", a=a, b=b),
        lambda a, b, more: trn(
            "{a} does {n} more skip. Now {a} has done more than {b}. How many more?",
            "{a} does {n} more skips. Now {a} has done more than {b}. How many more?",
            more,
            a=a,
            b=b,
        ),
    ),
)


def _sheet(race: Race, totals: dict[str, int]) -> list[Sheet]:
    return [Sheet([tr("Name"), race.unit], sorted(totals.items()))]


def _jumps(low: int, high: int) -> str:
    """Up to the next ten, and then the rest of the way."""
    ten = low + -low % 10
    if not low < ten < high:
        return tr("{sum}.", sum=figures(f"{low} + {high - low} = {high}"))
    return tr(
        "{sum}. Then {next_sum}.",
        sum=figures(f"{low} + {ten - low} = {ten}"),
        next_sum=figures(f"{ten} + {high - ten} = {high}"),
    )


def new_total(luck: Random, race: Race) -> Number:
    a, start, more = luck.choice(NAMES), luck.randint(14, 79), luck.randint(5, 18)
    redraw_unless(start % 10 + more % 10 > 10)
    total, to_ten = start + more, -start % 10
    return number(
        race.add(a=a, more=more),
        total,
        Mistake("lost-a-ten", total - 10, tr("The ones make a new ten. Add that ten too.")),
        Mistake("one-too-few", total - 1, tr("So close! Check the ones.")),
        Mistake("took-away", start - more, tr("The total goes up. Add them."))
        if start > more
        else None,
        pictures=_sheet(race, {a: start}),
        hints=[
            tr("Jump from {start} to the next ten.", start=start),
            tr("That used {to_ten}. Now add the rest.", to_ten=to_ten),
        ],
        solution=sentences(
            tr(
                "Split {more} into {to_ten} and {rest}.",
                more=more,
                to_ten=to_ten,
                rest=more - to_ten,
            ),
            _jumps(start, total),
        ),
    )


def the_lead(luck: Random, race: Race) -> Number:
    a, b = luck.sample(NAMES, 2)
    low, gap = luck.randint(15, 69), luck.randint(4, 29)
    high = low + gap
    redraw_unless(0 < high % 10 < low % 10)
    digits = 10 * (high // 10 - low // 10) + low % 10 - high % 10
    return number(
        race.lead(a=a, b=b),
        gap,
        Mistake(
            "swapped-the-ones",
            digits,
            tr("Did you swap the ones? Count up from {low} to {high}.", low=low, high=high),
        ),
        Mistake("kept-a-traded-ten", gap + 10, tr("That is ten too many. Check the tens.")),
        Mistake("added", high + low, tr("That is both of them added. Find the gap.")),
        pictures=_sheet(race, {a: high, b: low}),
        hints=[
            tr("Jump from {low} to the next ten.", low=low),
            tr("Jump on to {high}. Add your jumps.", high=high),
        ],
        solution=sentences(_jumps(low, high), tr("The two jumps make {gap}.", gap=gap)),
    )


def overtake(luck: Random, race: Race) -> Number:
    a, b = luck.sample(NAMES, 2)
    start, more = luck.randint(24, 79), luck.randint(11, 18)
    behind = luck.randint(2, more - 2)
    total, rival = start + more, start + behind
    return number(
        race.overtake(a=a, b=b, more=more),
        total - rival,
        Mistake("did-one-step-of-two", total, tr("That is the new total. Now look at {b}.", b=b)),
        Mistake(
            "gave-the-old-gap",
            behind,
            tr("That was the gap before. Add the {more} first.", more=more),
        ),
        Mistake("left-out-the-old-gap", more, tr("They were not level. {b} was in front.", b=b)),
        pictures=_sheet(race, {a: start, b: rival}),
        hints=[
            tr("First add {more} to {start}.", more=more, start=start),
            tr("Count up from {rival} to the new total.", rival=rival),
        ],
        solution=tr(
            "{sum}. Then {next_sum}.",
            sum=figures(f"{start} + {more} = {total}"),
            next_sum=figures(f"{total} − {rival} = {total - rival}"),
        ),
    )


TOTALS = Skill(
    "totals",
    tr("Totals and leads up to 100"),
    lesson="14-race-to-100",
    ages=(7, 9),
    standards=("2.NBT.B.5", "2.OA.A.1"),
    forms=(
        Form(*told(new_total, RACES)),
        Form(*told(the_lead, RACES)),
        Form(*told(overtake, RACES)),
    ),
    mistakes={
        "added": tr("added"),
        "did-one-step-of-two": tr("did one step of two"),
        "gave-the-old-gap": tr("gave the old gap"),
        "kept-a-traded-ten": tr("kept a ten that was traded"),
        "left-out-the-old-gap": tr("left out the old gap"),
        "lost-a-ten": tr("lost a ten"),
        "one-too-few": tr("one too few"),
        "took-away": tr("took away"),
        "swapped-the-ones": tr("swapped the ones"),
    },
)
