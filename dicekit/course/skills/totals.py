"""Two-digit totals, and who leads by how much."""

from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import redraw_unless
from dicekit.course.shared.words import NAMES
from dicekit.course.skills.forms import Form, number, told
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Sheet


class Race(NamedTuple):
    unit: str
    add: str
    lead: str
    overtake: str


RACES = (
    Race(
        "Points",
        "{a} scores {more} more points. What is the new total?",
        "{a} is in the lead. By how many points?",
        "{a} scores {more} more points. Now {a} leads. By how many points?",
    ),
    Race(
        "Shells",
        "{a} finds {more} more shells. How many does {a} have now?",
        "How many more shells does {a} have than {b}?",
        "{a} finds {more} more shells. Now {a} has more than {b}. How many more?",
    ),
    Race(
        "Skips",
        "{a} does {more} more skips. How many is that in all?",
        "How many more skips did {a} do than {b}?",
        "{a} does {more} more skips. Now {a} has done more than {b}. How many more?",
    ),
)


def _sheet(race: Race, totals: dict[str, int]) -> list[Sheet]:
    return [Sheet(["Name", race.unit], sorted(totals.items()))]


def _jumps(low: int, high: int) -> str:
    """Up to the next ten, and then the rest of the way."""
    ten = low + -low % 10
    if not low < ten < high:
        return f"{low} + {high - low} = {high}."
    return f"{low} + {ten - low} = {ten}. Then {ten} + {high - ten} = {high}."


def new_total(luck: Random, race: Race) -> Number:
    a, start, more = luck.choice(NAMES), luck.randint(14, 79), luck.randint(5, 18)
    redraw_unless(start % 10 + more % 10 > 10)
    total, to_ten = start + more, -start % 10
    return number(
        race.add.format(a=a, more=more),
        total,
        Mistake("lost-a-ten", total - 10, "The ones make a new ten. Add that ten too."),
        Mistake("one-too-few", total - 1, "So close! Check the ones."),
        Mistake("took-away", start - more, "The total goes up. Add them.")
        if start > more
        else None,
        pictures=_sheet(race, {a: start}),
        hints=[f"Jump from {start} to the next ten.", f"That used {to_ten}. Now add the rest."],
        solution=f"Split {more} into {to_ten} and {more - to_ten}. {_jumps(start, total)}",
    )


def the_lead(luck: Random, race: Race) -> Number:
    a, b = luck.sample(NAMES, 2)
    low, gap = luck.randint(15, 69), luck.randint(4, 29)
    high = low + gap
    redraw_unless(0 < high % 10 < low % 10)
    digits = 10 * (high // 10 - low // 10) + low % 10 - high % 10
    return number(
        race.lead.format(a=a, b=b),
        gap,
        Mistake(
            "swapped-the-ones",
            digits,
            f"Did you swap the ones? Count up from {low} to {high}.",
        ),
        Mistake("kept-a-traded-ten", gap + 10, "That is ten too many. Check the tens."),
        Mistake("added", high + low, "That is both of them added. Find the gap."),
        pictures=_sheet(race, {a: high, b: low}),
        hints=[f"Jump from {low} to the next ten.", f"Jump on to {high}. Add your jumps."],
        solution=f"{_jumps(low, high)} The two jumps make {gap}.",
    )


def overtake(luck: Random, race: Race) -> Number:
    a, b = luck.sample(NAMES, 2)
    start, more = luck.randint(24, 79), luck.randint(11, 18)
    behind = luck.randint(2, more - 2)
    total, rival = start + more, start + behind
    return number(
        race.overtake.format(a=a, b=b, more=more),
        total - rival,
        Mistake("did-one-step-of-two", total, f"That is the new total. Now look at {b}."),
        Mistake("gave-the-old-gap", behind, f"That was the gap before. Add the {more} first."),
        Mistake("left-out-the-old-gap", more, f"They were not level. {b} was in front."),
        pictures=_sheet(race, {a: start, b: rival}),
        hints=[f"First add {more} to {start}.", f"Count up from {rival} to the new total."],
        solution=f"{start} + {more} = {total}. Then {total} − {rival} = {total - rival}.",
    )


TOTALS = Skill(
    "totals",
    "Totals and leads up to 100",
    lesson="14-race-to-100",
    ages=(7, 9),
    standards=("2.NBT.B.5", "2.OA.A.1"),
    forms=(
        Form(*told(new_total, RACES)),
        Form(*told(the_lead, RACES)),
        Form(*told(overtake, RACES)),
    ),
    mistakes={
        "added": "added",
        "did-one-step-of-two": "did one step of two",
        "gave-the-old-gap": "gave the old gap",
        "kept-a-traded-ten": "kept a ten that was traded",
        "left-out-the-old-gap": "left out the old gap",
        "lost-a-ten": "lost a ten",
        "one-too-few": "one too few",
        "took-away": "took away",
        "swapped-the-ones": "swapped the ones",
    },
)
