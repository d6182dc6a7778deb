"""What it means for events to be independent, and how to tell."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.surveys import SURVEYS, Survey, two_way_table
from dicekit.course.skills.writing import decimal, percent
from dicekit.curriculum.skill import Skill
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


class Claim(NamedTuple):
    setting: str
    given: str
    turned: str
    both: str
    apart: str


CLAIMS = (
    Claim(
        "In a school, {} of students wear glasses. Wearing glasses is independent of cycling.",
        "{} of the cyclists wear glasses.",
        "{} of those who wear glasses are cyclists.",
        "{} of students are cyclists who wear glasses.",
        "No cyclist wears glasses.",
    ),
    Claim(
        "A team wins {} of its games. Winning is independent of playing at home.",
        "It wins {} of its home games.",
        "{} of its wins are at home.",
        "{} of its games are home wins.",
        "It never wins at home.",
    ),
    Claim(
        "A bus is late on {} of days. Being late is independent of rain.",
        "It is late on {} of rainy days.",
        "It rains on {} of the days when it is late.",
        "{} of days have both rain and a late bus.",
        "It is never late on a rainy day.",
    ),
)
VERDICTS = {
    "independent": "They are independent",
    "more": "B is more likely, given A",
    "less": "B is less likely, given A",
}


def in_plain_words(luck: Random, claim: Claim) -> Choice:
    share = f"{luck.choice([n for n in range(15, 75, 5) if n != 50])}%"
    options = {
        "given": claim.given.format(share),
        "turned": claim.turned.format(share),
        "both": claim.both.format(share),
        "apart": claim.apart,
    }
    return Choice(
        f"{claim.setting.format(share)} Which of these must be true?",
        "given",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "reversed-the-condition",
                "turned",
                "That turns the condition round. You are not told how common the other event is.",
            ),
            Mistake("found-both", "both", f"The {share} is for one event, not for both together."),
            Mistake(
                "took-independent-as-exclusive",
                "apart",
                "That would make them mutually exclusive. Independent events can happen together.",
            ),
        ],
        hints=["Independent means that knowing one does not change the chance of the other."],
        solution=f"Knowing that the other event happened does not change the chance. "
        f"{options['given']}",
    )


def _verdict(
    survey: Survey, facts: str, pictures: list[Sheet], gap: Fraction, how: str, working: str
) -> Choice:
    """`gap` is above 0 if B is more likely, given A."""
    right = "more" if gap > 0 else "less" if gap else "independent"
    slips = [
        Mistake("missed-a-link", "independent", f"That needs an exact match. {how}"),
        *(
            Mistake("turned-the-link-round", way, f"There is a link, but which way? {how}")
            if gap
            else Mistake("saw-a-false-link", way, f"Look again for a match. {how}")
            for way in ("more", "less")
        ),
    ]
    return Choice(
        f"{survey.pick} A is the event that {survey.facts[0]}, and B is the event that "
        f"{survey.facts[2]}. {facts}How are A and B related?",
        right,
        VERDICTS,
        pictures=pictures,
        mistakes=[slip for slip in slips if slip.value != right],
        hints=["If they are independent, knowing A does not change the chance of B.", how],
        solution=f"{working} {VERDICTS[right]}.",
    )


def from_chances(luck: Random, survey: Survey) -> Choice:
    a, b = Fraction(luck.randint(2, 7), 10), Fraction(luck.randint(3, 7), 10)
    gap = a * Fraction(luck.choice([-2, 0, 2]), 10)
    both = a * b + gap
    redraw_unless(a + b - 1 < both < min(a, b))
    return _verdict(
        survey,
        f"P(A) = {decimal(a)}, P(B) = {decimal(b)} and P(A and B) = {decimal(both)}. ",
        [],
        gap,
        "Compare P(A and B) with P(A) × P(B).",
        f"P(A) × P(B) = {decimal(a * b)}, and P(A and B) = {decimal(both)}.",
    )


def from_a_table(luck: Random, survey: Survey) -> Choice:
    first, second = luck.choice([(20, 30), (30, 20), (10, 40), (40, 10), (40, 60), (60, 40)])
    tenths = luck.randint(3, 7)
    hits = first * (tenths + luck.choice([-2, 0, 2])) // 10, second * tenths // 10
    given, overall = Fraction(hits[0], first), Fraction(sum(hits), first + second)
    cells = [[hits[0], first - hits[0]], [hits[1], second - hits[1]]]
    return _verdict(
        survey,
        "",
        [two_way_table(survey, cells)],
        given - overall,
        "Compare P(B | A) with P(B).",
        f"P(B | A) = {hits[0]}/{first} = {percent(given)}, and "
        f"P(B) = {sum(hits)}/{first + second} = {percent(overall)}.",
    )


def make_it_so(luck: Random, survey: Survey) -> Number:
    (left, right), (top, bottom) = luck.sample(range(1, 6), 2), luck.sample(range(2, 9), 2)
    a, b, c, d = left * top, right * top, left * bottom, right * bottom
    return number(
        f"{survey.pick} The event that {survey.facts[0]} is independent of the event that "
        f"{survey.facts[2]}. What is the missing count?",
        d,
        Mistake("matched-the-gaps", c + b - a, "Match the rows’ ratios, not their differences.")
        if c + b > a
        else None,
        Mistake("matched-the-counts", b, "The rows need the same shares, not the same counts."),
        Mistake("turned-the-ratio-round", Fraction(c * a, b), "The ratio is the other way round."),
        pictures=[two_way_table(survey, [[a, b], [c, "?"]])],
        hints=["Both rows must split in the same ratio.", f"Solve {a} : {b} = {c} : ?"],
        solution=f"Independence means that both rows split in the same ratio. "
        f"So the count is {c} × {b}/{a} = {d}.",
    )


INDEPENDENCE = Skill(
    "independence",
    "Tell whether events are independent",
    lesson="16-dice-from-a-bag",
    ages=(14, 18),
    standards=("HSS-CP.A.2", "HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.A.5", "P8"),
    forms=(
        Form(*told(in_plain_words, CLAIMS)),
        Form(*told(from_chances, SURVEYS), *told(from_a_table, SURVEYS)),
        Form(*told(make_it_so, SURVEYS)),
    ),
    mistakes={
        "found-both": "found both",
        "matched-the-counts": "matched the counts, not the shares",
        "matched-the-gaps": "matched the differences, not the ratios",
        "missed-a-link": "missed a link",
        "reversed-the-condition": "reversed the condition",
        "saw-a-false-link": "saw a link that is not there",
        "took-independent-as-exclusive": "took independent as exclusive",
        "turned-the-link-round": "turned the link round",
        "turned-the-ratio-round": "turned the ratio round",
    },
)
