"""What it means for events to be independent, and how to tell."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

from dicekit.course.shared.making import in_any_order, redraw_unless
from dicekit.course.skills.forms import Form, Wording, number, told
from dicekit.course.skills.surveys import SURVEYS, Survey, two_way_table
from dicekit.course.skills.writing import decimal, percent, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet


class Claim(NamedTuple):
    setting: Wording
    given: Wording
    turned: Wording
    both: Wording
    apart: str


CLAIMS = (
    Claim(
        lambda share: tr(
            "In a school, {share} of students wear glasses. "
            "Wearing glasses is independent of cycling.",
            share=share,
        ),
        lambda share: tr("{share} of the cyclists wear glasses.", share=share),
        lambda share: tr("{share} of those who wear glasses are cyclists.", share=share),
        lambda share: tr("{share} of students are cyclists who wear glasses.", share=share),
        tr("No cyclist wears glasses."),
    ),
    Claim(
        lambda share: tr(
            "A team wins {share} of its games. Winning is independent of playing at home.",
            share=share,
        ),
        lambda share: tr("It wins {share} of its home games.", share=share),
        lambda share: tr("{share} of its wins are at home.", share=share),
        lambda share: tr("{share} of its games are home wins.", share=share),
        tr("It never wins at home."),
    ),
    Claim(
        lambda share: tr(
            "A bus is late on {share} of days. Being late is independent of rain.", share=share
        ),
        lambda share: tr("It is late on {share} of rainy days.", share=share),
        lambda share: tr("It rains on {share} of the days when it is late.", share=share),
        lambda share: tr("{share} of days have both rain and a late bus.", share=share),
        tr("It is never late on a rainy day."),
    ),
)
VERDICTS = {
    "independent": tr("They are independent"),
    "more": tr("B is more likely, given A"),
    "less": tr("B is less likely, given A"),
}


def in_plain_words(luck: Random, claim: Claim) -> Choice:
    share = percent(Fraction(luck.choice([n for n in range(15, 75, 5) if n != 50]), 100))
    options = {
        "given": claim.given(share),
        "turned": claim.turned(share),
        "both": claim.both(share),
        "apart": claim.apart,
    }
    return Choice(
        sentences(claim.setting(share), tr("Which of these must be true?")),
        "given",
        in_any_order(luck, options),
        mistakes=[
            Mistake(
                "reversed-the-condition",
                "turned",
                tr(
                    "That turns the condition round. "
                    "You are not told how common the other event is."
                ),
            ),
            Mistake(
                "found-both",
                "both",
                tr("The {share} is for one event, not for both together.", share=share),
            ),
            Mistake(
                "took-independent-as-exclusive",
                "apart",
                tr(
                    "That would make them mutually exclusive. "
                    "Independent events can happen together."
                ),
            ),
        ],
        hints=[tr("Independent means that knowing one does not change the chance of the other.")],
        solution=sentences(
            tr("Knowing that the other event happened does not change the chance."),
            options["given"],
        ),
    )


def _verdict(
    survey: Survey, facts: str, pictures: list[Sheet], gap: Fraction, how: str, working: str
) -> Choice:
    """`gap` is above 0 if B is more likely, given A."""
    right = "more" if gap > 0 else "less" if gap else "independent"
    slips = [
        Mistake("missed-a-link", "independent", sentences(tr("That needs an exact match."), how)),
        *(
            Mistake(
                "turned-the-link-round", way, sentences(tr("There is a link, but which way?"), how)
            )
            if gap
            else Mistake("saw-a-false-link", way, sentences(tr("Look again for a match."), how))
            for way in ("more", "less")
        ),
    ]
    return Choice(
        sentences(
            survey.pick,
            # Translators: each value names an event, such as “the day was wet”.
            tr(
                "A is the event that {first}, and B is the event that {second}.",
                first=survey.facts[0],
                second=survey.facts[2],
            ),
            facts,
            tr("How are A and B related?"),
        ),
        right,
        VERDICTS,
        pictures=pictures,
        mistakes=[slip for slip in slips if slip.value != right],
        hints=[tr("If they are independent, knowing A does not change the chance of B."), how],
        solution=sentences(working, tr("{verdict}.", verdict=VERDICTS[right])),
    )


def from_chances(luck: Random, survey: Survey) -> Choice:
    a, b = Fraction(luck.randint(2, 7), 10), Fraction(luck.randint(3, 7), 10)
    gap = a * Fraction(luck.choice([-2, 0, 2]), 10)
    both = a * b + gap
    redraw_unless(a + b - 1 < both < min(a, b))
    return _verdict(
        survey,
        tr(
            "P(A) = {a}, P(B) = {b} and P(A and B) = {both}.",
            a=decimal(a),
            b=decimal(b),
            both=decimal(both),
        ),
        [],
        gap,
        tr("Compare P(A and B) with P(A) × P(B)."),
        tr(
            "P(A) × P(B) = {product}, and P(A and B) = {both}.",
            product=decimal(a * b),
            both=decimal(both),
        ),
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
        tr("Compare P(B | A) with P(B)."),
        tr(
            "P(B | A) = {sum}, and P(B) = {next_sum}.",
            sum=sum_text(f"{hits[0]}/{first} =", percent(given)),
            next_sum=sum_text(f"{sum(hits)}/{first + second} =", percent(overall)),
        ),
    )


def make_it_so(luck: Random, survey: Survey) -> Number:
    (left, right), (top, bottom) = luck.sample(range(1, 6), 2), luck.sample(range(2, 9), 2)
    a, b, c, d = left * top, right * top, left * bottom, right * bottom
    return number(
        sentences(
            survey.pick,
            # Translators: each value names an event, such as “the day was wet”.
            tr(
                "The event that {first} is independent of the event that {second}. "
                "What is the missing count?",
                first=survey.facts[0],
                second=survey.facts[2],
            ),
        ),
        d,
        Mistake("matched-the-gaps", c + b - a, tr("Match the rows’ ratios, not their differences."))
        if c + b > a
        else None,
        Mistake("matched-the-counts", b, tr("The rows need the same shares, not the same counts.")),
        Mistake(
            "turned-the-ratio-round", Fraction(c * a, b), tr("The ratio is the other way round.")
        ),
        pictures=[two_way_table(survey, [[a, b], [c, "?"]])],
        hints=[
            tr("Both rows must split in the same ratio."),
            tr("Solve {a} : {b} = {c} : ?", a=a, b=b, c=c),
        ],
        solution=tr(
            "Independence means that both rows split in the same ratio. So the count is {sum}.",
            sum=figures(f"{c} × {b}/{a} = {d}"),
        ),
    )


INDEPENDENCE = Skill(
    "independence",
    tr("Tell whether events are independent"),
    lesson="16-dice-from-a-bag",
    ages=(14, 18),
    standards=("HSS-CP.A.2", "HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.A.5", "P8"),
    forms=(
        Form(*told(in_plain_words, CLAIMS)),
        Form(*told(from_chances, SURVEYS), *told(from_a_table, SURVEYS)),
        Form(*told(make_it_so, SURVEYS)),
    ),
    mistakes={
        "found-both": tr("found both"),
        "matched-the-counts": tr("matched the counts, not the shares"),
        "matched-the-gaps": tr("matched the differences, not the ratios"),
        "missed-a-link": tr("missed a link"),
        "reversed-the-condition": tr("reversed the condition"),
        "saw-a-false-link": tr("saw a link that is not there"),
        "took-independent-as-exclusive": tr("took independent as exclusive"),
        "turned-the-link-round": tr("turned the link round"),
        "turned-the-ratio-round": tr("turned the ratio round"),
    },
)
