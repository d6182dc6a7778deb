"""Lesson 16's questions."""

from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

from dicekit.boston.turns import SIDES
from dicekit.course.dice_from_a_bag import events
from dicekit.course.dice_from_a_bag.bag import COLOURS, KEPT_OUT, PUT_BACK, Bag
from dicekit.course.dice_from_a_bag.events import Event, Split, given_question
from dicekit.course.dice_from_a_bag.loaded import backward_slips
from dicekit.course.dice_from_a_bag.trees import MIXED, TwoDraws
from dicekit.course.shared.making import redraw_unless
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet, Tree, Venn

KINDS = {
    "independent": "Independent",
    "exclusive": "Mutually exclusive",
    "both": "Both",
    "neither": "Neither",
}
EVENTS = (
    *(events.SIX, events.TEN_UP, events.SEVEN, events.DOUBLE, events.HIGH_WHITE),
    Event("total 5 or less", lambda roll: sum(roll) <= 5),
    Event("an odd total", lambda roll: sum(roll) % 2 == 1),
    Event("blue even", lambda roll: roll[1] % 2 == 0),
)


def _two_from_a_bag(luck: Random) -> tuple[TwoDraws, str]:
    bag = Bag(*luck.sample(range(2, 8), 2))
    return TwoDraws(bag, KEPT_OUT), (
        f"A bag holds {bag.blue} blue dice and {bag.white} white dice. "
        "You draw one at random, keep it out, and draw another."
    )


def _put_back(draws: TwoDraws, *pairs: tuple[str, str]) -> Mistake:
    return Mistake(
        "put-the-die-back",
        replace(draws, way=PUT_BACK).chance(*pairs),
        "That would be right if the first die went back. But it stays out, so one fewer is left.",
    )


def one_of_each(luck: Random) -> Number:
    draws, story = _two_from_a_bag(luck)
    one_path = Mistake(
        "one-path-only", draws.chance(MIXED[0]), "That is one path. Either colour can come first."
    )
    return Number(
        f"{story} What is the chance that you get one of each colour?",
        draws.chance(*MIXED),
        mistakes=[one_path, _put_back(draws, *MIXED)],
        hints=[
            f"Sketch a tree. The second draw is from {draws.bag.size - 1} dice.",
            "Two paths have one of each. Multiply along each path, and then add.",
        ],
        solution=f"Blue then white is {draws.product(*MIXED[0])}. White then blue is "
        f"{draws.product(*MIXED[1])}. Add the two paths to get {draws.share(*MIXED)}.",
    )


def two_alike(luck: Random) -> Number:
    (draws, story), colour = _two_from_a_bag(luck), luck.choice(COLOURS)
    first, left = draws.bag.chance(colour), draws.bag.without(colour)
    added = first + left.chance(colour)
    return Number(
        f"{story} What is the chance that both are {colour}?",
        draws.chance((colour, colour)),
        mistakes=[
            _put_back(draws, (colour, colour)),
            Mistake(
                "total-not-reduced",
                first * Fraction(left.count(colour), draws.bag.size),
                f"One die is out, so the second draw is not from {draws.bag.size} dice.",
            ),
            Mistake("added-along-a-path", added, "Both must happen, so multiply. Do not add."),
        ],
        solution="The second draw has one die fewer of that colour, and one fewer in all. "
        f"Multiply along the path: {draws.product(colour, colour)}.",
    )


def _kind_of(split: Split) -> str:
    return "independent" if split.is_independent else "neither" if split.both else "exclusive"


@cache
def _pairs_of_kind(kind: str) -> list[tuple[Event, Event]]:
    return [pair for pair in permutations(EVENTS, 2) if _kind_of(Split.of_rolls(*pair)) == kind]


def _kind_slips(split: Split) -> list[Mistake]:
    if not split.both:
        slip, ruled_out = "exclusive-taken-as-independent", "If B happens, then A cannot."
        return [
            Mistake(slip, "independent", f"{ruled_out} So B does change the chance of A."),
            Mistake(slip, "both", f"{ruled_out} They are exclusive, but is that independent?"),
            Mistake("missed-the-overlap", "neither", "Is there any roll in the overlap?"),
        ]
    return [
        Mistake("missed-the-overlap", "exclusive", "The overlap is not empty. Both can happen."),
        Mistake("missed-the-overlap", "both", "Exclusive events have no roll in their overlap."),
        Mistake(
            "independence-not-checked",
            "neither" if split.is_independent else "independent",
            "Do not go by how they sound. Work out P(A) and P(A | B), and compare them.",
        ),
    ]


def which_kind(luck: Random) -> Choice:
    kind = luck.choice(["independent", "exclusive", "neither"])
    a, b = luck.choice(_pairs_of_kind(kind))
    split = Split.of_rolls(a, b)
    verdict = {
        "independent": "These are equal, so the events are independent. They can both happen.",
        "exclusive": "They never happen together. So they are exclusive, and not independent.",
        "neither": "These differ, and the events can both happen. So they are neither.",
    }[kind]
    return Choice(
        f"This diagram counts the {split.total} rolls of a white die and a blue die. "
        f"A is “{a.name}”, and B is “{b.name}”. Which describes these events?",
        kind,
        KINDS,
        pictures=[Venn(*astuple(split))],
        mistakes=_kind_slips(split),
        hints=[
            "Exclusive events have an empty overlap.",
            "Independent events have P(A | B) = P(A).",
        ],
        solution=f"P(A) = {split.a}/{split.total} and P(A | B) = {split.both}/{split.b}. {verdict}",
    )


def either(luck: Random) -> Number:
    split = Split(*luck.sample(range(3, 16), 4))
    a, b, both, total = split.a, split.b, split.both, split.total
    return Number(
        f"A club has {total} members. {a} play Boston, {b} play Boats, and {both} of these play "
        "both. You pick a member at random. What is the chance that they play Boston or Boats, "
        "or both?",
        Fraction(split.either, total),
        pictures=[Venn("?", both, "?", "?", ("Boston", "Boats"))],
        mistakes=[
            Mistake(
                "overlap-counted-twice",
                Fraction(a + b, total),
                f"That counts the {both} who play both games twice.",
            ),
            Mistake(
                "left-out-the-overlap",
                Fraction(split.either - both, total),
                "That is for just one game. Those who play both count too.",
            ),
            Mistake("read-or-as-and", Fraction(both, total), "That is for both. One game will do."),
        ],
        hints=[
            f"The {a} who play Boston include the {both} in the overlap.",
            "P(A or B) = P(A) + P(B) − P(A and B).",
        ],
        solution=f"Add the two games, and take off the overlap: {a} + {b} − {both} = "
        f"{split.either}. So the chance is {split.either}/{total}.",
    )


def from_a_table(luck: Random) -> Number:
    split = Split(*luck.sample(range(4, 25), 4))
    redraw_unless(not split.is_independent)  # or ignoring what is given would be marked right
    both, total = split.both, split.total
    text, given, other = luck.choice(
        [
            ("Given that Ana won it, what is the chance that it was Boats?", split.b, split.a),
            ("Given that it was Boats, what is the chance that Ana won it?", split.a, split.b),
        ]
    )
    question = given_question(
        f"The table shows Ana’s games. You pick one at random. {text}",
        *(both, given, other, total),
        f"Only {given} games fit what you are given. {both} of them are wins at Boats, so the "
        f"chance is {both}/{given}.",
    )
    rows = [
        ["Boats", both, split.a_only, split.a],
        ["Boston", split.b_only, split.neither, total - split.a],
        ["Total", split.b, total - split.b, total],
    ]
    return replace(question, pictures=[Sheet(["Game", "Won", "Lost", "Total"], rows)])


def back_from_a_six(luck: Random) -> Number:
    drawn = Fraction(luck.randint(1, 2), luck.randint(5, 12))
    six, fair_six = Fraction(luck.randint(3, 5), SIDES), Fraction(1, SIDES)
    loaded, fair = drawn * six, (1 - drawn) * fair_six
    any_six = loaded + fair
    branches = {
        kind: (chance, {"six": top, "no six": 1 - top})
        for kind, chance, top in (("loaded", drawn, six), ("fair", 1 - drawn, fair_six))
    }
    return Number(
        "You draw a die from a bag of fair and loaded dice, and roll it. The tree shows the "
        "chances. You roll a six. What is the chance that your die is loaded?",
        loaded / any_six,
        pictures=[Tree(branches, "Draw, then roll")],
        mistakes=backward_slips(drawn, six),
        solution=f"Loaded and six is {drawn} × {six} = {loaded}. Fair and six is {1 - drawn} × "
        f"{fair_six} = {fair}. So P(six) is {any_six}, and P(loaded | six) is {loaded} ÷ "
        f"{any_six} = {loaded / any_six}.",
    )
