"""Events as sets: and, or and not, and the addition rule."""

from fractions import Fraction
from random import Random

from dicekit.course.shared.making import in_parts, redraw_unless
from dicekit.course.shared.words import plus
from dicekit.course.skills.forms import Form, number, told
from dicekit.course.skills.surveys import TWO_SETS
from dicekit.course.skills.writing import decimal, over, sum_text
from dicekit.curriculum.skill import Skill
from dicekit.language import figures, sentences, tr, trn
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Venn

A_ONLY, BOTH, B_ONLY, NEITHER = range(4)
# Each event has its regions, where to look for them, and the regions that a mistake counts.
EVENTS = {
    tr("A or B"): (
        [A_ONLY, BOTH, B_ONLY],
        tr("“A or B” is everything that is inside a circle."),
        [
            ("left-out-the-overlap", [A_ONLY, B_ONLY], tr("“Or” includes those in both.")),
            ("read-or-as-and", [BOTH], tr("That is “A and B”. One of them is enough.")),
            ("overlap-counted-twice", [A_ONLY, BOTH, BOTH, B_ONLY], tr("Count the overlap once.")),
        ],
    ),
    tr("A and B"): (
        [BOTH],
        tr("“A and B” is the overlap of the circles."),
        [
            (
                "read-and-as-or",
                [A_ONLY, BOTH, B_ONLY],
                tr("That is “A or B”. You need both at once."),
            ),
            ("read-and-as-or", [A_ONLY, B_ONLY], tr("Those are each in only one of the circles.")),
        ],
    ),
    tr("not A"): (
        [B_ONLY, NEITHER],
        tr("“Not A” is everything outside circle A."),
        [
            (
                "left-out-the-outside",
                [B_ONLY],
                tr("Those outside both circles are not in A either."),
            ),
            ("left-out-a-region", [NEITHER], tr("Those in B alone are not in A either.")),
            ("found-the-opposite", [A_ONLY, BOTH], tr("That is A itself.")),
        ],
    ),
    tr("A and not B"): (
        [A_ONLY],
        tr("“A and not B” is the part of circle A that is outside circle B."),
        [
            ("ignored-one-event", [A_ONLY, BOTH], tr("That is all of A. Leave out those in B.")),
            ("read-and-as-or", [A_ONLY, BOTH, NEITHER], tr("That is “A or not B”. You need both.")),
            ("ignored-one-event", [A_ONLY, NEITHER], tr("That is “not B”. They must be in A too.")),
        ],
    ),
}


def count_a_region(luck: Random, story: str) -> Number:
    counts = luck.sample(range(2, 20), 4)
    event, (regions, meaning, slips) = luck.choice([*EVENTS.items()])
    parts = [counts[region] for region in regions]
    count = sum_text(plus(parts), "=", sum(parts)) if len(parts) > 1 else parts[0]
    return number(
        sentences(story, tr("How many outcomes are in the event “{event}”?", event=event)),
        sum(parts),
        *(Mistake(id_, sum(counts[at] for at in wrong), reply) for id_, wrong, reply in slips),
        pictures=[Venn(counts[A_ONLY], counts[BOTH], counts[B_ONLY], counts[NEITHER])],
        hints=[tr("Take the four regions in turn. Is each one in the event?"), meaning],
        solution=sentences(meaning, tr("The count is {count}.", count=count)),
    )


def either(luck: Random, story: str) -> Number:
    a_only, both, b_only, _ = (Fraction(part, 20) for part in in_parts(luck, 20, 4))
    a, b = a_only + both, b_only + both
    return number(
        sentences(
            story,
            tr(
                "P(A) = {a}, P(B) = {b} and P(A and B) = {both}.",
                a=decimal(a),
                b=decimal(b),
                both=decimal(both),
            ),
            tr("What is P(A or B)?"),
        ),
        a + b - both,
        Mistake(
            "overlap-counted-twice", a + b, tr("That counts “A and B” twice. Take it off once.")
        ),
        Mistake("left-out-the-overlap", a_only + b_only, tr("“Or” includes the chance of both.")),
        Mistake("read-or-as-and", a * b, tr("That multiplies them. For “or”, start by adding.")),
        hints=[
            tr("P(A) and P(B) each include P(A and B)."),
            tr("Add them, and take off the overlap."),
        ],
        solution=tr(
            "P(A or B) = P(A) + P(B) − P(A and B) = {sum}. "
            "That is the chance of at least one of them.",
            sum=sum_text(
                decimal(a), "+", decimal(b), "−", decimal(both), "=", decimal(a + b - both)
            ),
        ),
    )


def find_the_overlap(luck: Random, story: str) -> Number:
    total = luck.choice([30, 40, 50, 60])
    a_only, both, b_only, neither = (part + 1 for part in in_parts(luck, total - 4, 4))
    a, b, inside = a_only + both, b_only + both, total - neither
    redraw_unless(neither < inside)
    outside = Mistake(
        "left-out-the-outside",
        Fraction(both - neither, total),
        tr(
            "Only {inside} are in the circles, because {neither} are in neither.",
            inside=inside,
            neither=neither,
        ),
    )
    return number(
        sentences(
            story,
            trn(
                "Of the {n} outcome, {a} are in A, {b} are in B and {neither} are in neither. "
                "What is P(A and B)?",
                "Of the {n} outcomes, {a} are in A, {b} are in B and {neither} are in neither. "
                "What is P(A and B)?",
                total,
                a=a,
                b=b,
                neither=neither,
            ),
        ),
        Fraction(both, total),
        outside if both > neither else None,
        Mistake(
            "independence-not-checked",
            Fraction(a * b, total * total),
            tr("You can multiply only if the events are independent. Use the counts."),
        ),
        Mistake("read-and-as-or", Fraction(inside, total), tr("That is P(A or B).")),
        Mistake("gave-the-count", both, tr("That is how many are in both. Out of how many?")),
        hints=[
            tr("Draw a Venn diagram. How many are inside the circles?"),
            tr("{sum} counts the overlap twice.", sum=figures(f"{a} + {b}")),
        ],
        solution=tr(
            "The circles hold {sum}. So the overlap has {next_sum}, and P(A and B) = {chance}.",
            sum=figures(f"{total} − {neither} = {inside}"),
            next_sum=figures(f"{a} + {b} − {inside} = {both}"),
            chance=over(both, total),
        ),
    )


VENN_DIAGRAMS = Skill(
    "venn-diagrams",
    tr("Use Venn diagrams and the addition rule"),
    lesson="16-dice-from-a-bag",
    ages=(13, 17),
    standards=("HSS-CP.A.1", "HSS-CP.B.7", "P6"),
    forms=(
        Form(*told(count_a_region, TWO_SETS)),
        Form(*told(either, TWO_SETS)),
        Form(*told(find_the_overlap, TWO_SETS)),
    ),
    mistakes={
        "found-the-opposite": tr("found the opposite"),
        "gave-the-count": tr("gave the count"),
        "ignored-one-event": tr("ignored one event"),
        "independence-not-checked": tr("independence not checked"),
        "left-out-a-region": tr("left out a region"),
        "left-out-the-outside": tr("left out those in neither"),
        "left-out-the-overlap": tr("left out the overlap"),
        "overlap-counted-twice": tr("overlap counted twice"),
        "read-and-as-or": tr("read and as or"),
        "read-or-as-and": tr("read or as and"),
    },
)
