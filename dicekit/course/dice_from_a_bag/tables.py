"""Two-way tables, and whether their events are independent: for rolls, and for a survey."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from dicekit.chance.spelling import percent_text
from dicekit.course.dice_from_a_bag.events import (
    A_ONLY,
    B_ONLY,
    BOTH,
    DOUBLE,
    HIGH_WHITE,
    NEITHER,
    SEVEN,
    Event,
    Split,
    count_box,
    given_question,
    region_boxes,
)
from dicekit.course.dice_from_a_bag.filling import Box, Filling
from dicekit.course.shared.making import distinct
from dicekit.language import figures, sentences, tr
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.questions import Marked

EVENTS = ((SEVEN, HIGH_WHITE), (SEVEN, DOUBLE))
# The id of each box, row by row. The corner is always given.
LAYOUT = ((BOTH, A_ONLY, "a"), (B_ONLY, NEITHER, "not-a"), ("b", "not-b", "total"))
VERDICTS = {"independent": tr("Independent"), "dependent": tr("Not independent")}


def _total_box(label: str, one: int, other: int, total: int, hint: str) -> Box:
    part = tr("That is just one box. A total adds two of them.")
    replies = {one: part, other: part, total: tr("That is the total of the whole table.")}
    solution = tr("{sum}.", sum=figures(f"{one} + {other} = {one + other}"))
    return count_box(label, total, one + other, hint, solution, replies)


def table_boxes(split: Split) -> dict[str, Box]:
    row, column = tr("Add the two boxes in this row."), tr("Add the two boxes in this column.")
    boxes = region_boxes(split) | {
        "a": _total_box(tr("Total of A"), split.both, split.a_only, split.total, row),
        "not-a": _total_box(tr("Total of not A"), split.b_only, split.neither, split.total, row),
        "b": _total_box(tr("Total of B"), split.both, split.b_only, split.total, column),
        "not-b": _total_box(tr("Total of not B"), split.a_only, split.neither, split.total, column),
    }
    return {id_: boxes[id_] for line in LAYOUT for id_ in line if id_ in boxes}


def _a_given_b(split: Split, text: str) -> Number:
    both, b = split.both, split.b
    why = tr(
        "Column B has {b} in all, with {both} in row A. So P(A | B) = {both}/{b}.", b=b, both=both
    )
    return given_question(text, both, b, split.a, split.total, why)


def _verdict(split: Split, text: str, reply: str, solution: str) -> Choice:
    right, wrong = VERDICTS if split.is_independent else reversed(VERDICTS)
    return Choice(text, right, VERDICTS, mistakes=[Mistake(wrong, wrong, reply)], solution=solution)


def _product(split: Split) -> Number:
    a, b, total = split.a, split.b, split.total
    answer = Fraction(a, total) * Fraction(b, total)
    slips = [
        Mistake("added", Fraction(a + b, total), tr("That is their sum. Multiply them.")),
        Mistake(
            "tops-only", Fraction(a * b, total), tr("Multiply the bottoms as well as the tops.")
        ),
    ]
    return Number(
        tr("Here is a second test. What is P(A) × P(B)?"),
        answer,
        mistakes=distinct(answer, slips),
        hints=[
            tr("Put each event’s total over {total}, and multiply the two fractions.", total=total)
        ],
        solution=tr(
            "{a}/{total} × {b}/{total} = {both}/{total}. That is just P(A and B).",
            a=a,
            total=total,
            b=b,
            both=split.both,
        ),
    )


def _independent_questions(split: Split) -> list[Marked]:
    a, b, both, total = split.a, split.b, split.both, split.total
    return [
        _a_given_b(
            split, tr("The white die is high. What is the chance of a total of 7, P(A | B)?")
        ),
        _verdict(
            split,
            tr("Compare that with P(A). Are A and B independent?"),
            tr(
                "They sound linked. But P(A) is {a}/{total}. Is {both}/{b} any different?",
                a=a,
                total=total,
                both=both,
                b=b,
            ),
            tr(
                "{both}/{b} = {a}/{total}, so B tells you nothing about A. "
                "It works both ways: P(B | A) = {both}/{a}, which equals P(B) = {b}/{total}.",
                both=both,
                b=b,
                a=a,
                total=total,
            ),
        ),
        _product(split),
    ]


def _exclusive_questions(split: Split) -> list[Marked]:
    chance = f"{split.a}/{split.total}"
    return [
        _verdict(
            split,
            tr(
                "These events are mutually exclusive: they never happen together. "
                "Are they independent?"
            ),
            tr("Suppose that you are told the roll is a double. Could its total still be 7?"),
            tr(
                "They are not independent. P(A) is {chance}, but P(A | B) is {both}.",
                chance=chance,
                both=split.both,
            ),
        )
    ]


@dataclass
class Tables(Filling):
    """First two events that sound linked and are independent, and then two that are exclusive."""

    @property
    def diagrams(self) -> int:
        return len(EVENTS)

    @property
    def events(self) -> tuple[Event, Event]:
        return EVENTS[self.diagram]

    @property
    def split(self) -> Split:
        return Split.of_rolls(*self.events)

    def boxes(self) -> Mapping[str, Box]:
        boxes = table_boxes(self.split)
        # Totals have been practised by the second table, which gives them.
        inside = (BOTH, A_ONLY, B_ONLY, NEITHER)
        return {id_: boxes[id_] for id_ in inside} if self.diagram else boxes

    def questions(self) -> Sequence[Marked]:
        split = self.split
        return _independent_questions(split) if split.both else _exclusive_questions(split)


@dataclass
class Survey(Filling):
    """A made-up survey of a school. A is "likes Boats best", and B is "is a senior"."""

    @property
    def split(self) -> Split:
        luck = Random(self.seed)
        seniors, juniors = luck.choice([(40, 60), (30, 70), (80, 120), (60, 140)])
        # In tenths. The groups like Boats either just as much, or far too differently for luck.
        senior_share, junior_share = luck.choice([(2, 2), (6, 6), (7, 2), (2, 7)])
        both, a_only = seniors * senior_share // 10, juniors * junior_share // 10
        return Split(a_only, both, seniors - both, juniors - a_only)

    def boxes(self) -> Mapping[str, Box]:
        return table_boxes(self.split)

    def questions(self) -> Sequence[Marked]:
        split = self.split
        seniors = percent_text(Fraction(split.both, split.b), 0)
        everyone = percent_text(Fraction(split.a, split.total), 0)
        shares = tr(
            "Boats is liked best by {seniors} of the seniors, and {everyone} of all.",
            seniors=seniors,
            everyone=everyone,
        )
        meaning = (
            tr("Knowing that someone is a senior tells you nothing about their game.")
            if split.is_independent
            else tr("Knowing that someone is a senior helps you to guess their game.")
        )
        return [
            _a_given_b(
                split, tr("You meet a senior. Estimate the chance that they like Boats best.")
            ),
            _verdict(
                split,
                tr("Going by this survey, are being a senior and liking Boats best independent?"),
                sentences(shares, tr("Does being a senior change the chance?")),
                sentences(shares, meaning),
            ),
        ]
