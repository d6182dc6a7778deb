"""Lesson 16's questions."""

from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache
from itertools import permutations
from random import Random

from dicekit.boston.turns import SIDES
from dicekit.course.dice_from_a_bag import events
from dicekit.course.dice_from_a_bag.bag import BLUE, COLOURS, KEPT_OUT, PUT_BACK, WHITE, Bag
from dicekit.course.dice_from_a_bag.events import Event, Split, given_question
from dicekit.course.dice_from_a_bag.loaded import backward_slips
from dicekit.course.dice_from_a_bag.trees import MIXED, TwoDraws
from dicekit.course.shared.making import redraw_unless
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number
from dicekit.teaching.pictures import Sheet, Tree, Venn

KINDS = {
    "independent": tr("Independent"),
    "exclusive": tr("Mutually exclusive"),
    "both": tr("Both"),
    "neither": tr("Neither"),
}
EVENTS = (
    *(events.SIX, events.TEN_UP, events.SEVEN, events.DOUBLE, events.HIGH_WHITE),
    Event(tr("total 5 or less"), lambda roll: sum(roll) <= 5),
    Event(tr("an odd total"), lambda roll: sum(roll) % 2 == 1),
    Event(tr("blue even"), lambda roll: roll[1] % 2 == 0),
)
BOTH_ARE = {
    BLUE: tr("What is the chance that both are blue?"),
    WHITE: tr("What is the chance that both are white?"),
}


def _dice(count: int) -> str:
    return trn("{n} die", "{n} dice", count)


def _two_from_a_bag(luck: Random) -> tuple[TwoDraws, str]:
    bag = Bag(*luck.sample(range(2, 8), 2))
    return TwoDraws(bag, KEPT_OUT), tr(
        "A bag holds {blue} and {white}. You draw one at random, keep it out, and draw another.",
        blue=trn("{n} blue die", "{n} blue dice", bag.blue),
        white=trn("{n} white die", "{n} white dice", bag.white),
    )


def _put_back(draws: TwoDraws, *pairs: tuple[str, str]) -> Mistake:
    return Mistake(
        "put-the-die-back",
        replace(draws, way=PUT_BACK).chance(*pairs),
        tr(
            "That would be right if the first die went back. "
            "But it stays out, so one fewer is left."
        ),
    )


def one_of_each(luck: Random) -> Number:
    draws, story = _two_from_a_bag(luck)
    one_path = Mistake(
        "one-path-only",
        draws.chance(MIXED[0]),
        tr("That is one path. Either colour can come first."),
    )
    return Number(
        sentences(story, tr("What is the chance that you get one of each colour?")),
        draws.chance(*MIXED),
        mistakes=[one_path, _put_back(draws, *MIXED)],
        hints=[
            tr("Sketch a tree. The second draw is from {dice}.", dice=_dice(draws.bag.size - 1)),
            tr("Two paths have one of each. Multiply along each path, and then add."),
        ],
        solution=tr(
            "Blue then white is {blue_first}. White then blue is {white_first}. "
            "Add the two paths to get {chance}.",
            blue_first=draws.product(*MIXED[0]),
            white_first=draws.product(*MIXED[1]),
            chance=draws.share(*MIXED),
        ),
    )


def two_alike(luck: Random) -> Number:
    (draws, story), colour = _two_from_a_bag(luck), luck.choice(COLOURS)
    first, left = draws.bag.chance(colour), draws.bag.without(colour)
    added = first + left.chance(colour)
    return Number(
        sentences(story, BOTH_ARE[colour]),
        draws.chance((colour, colour)),
        mistakes=[
            _put_back(draws, (colour, colour)),
            Mistake(
                "total-not-reduced",
                first * Fraction(left.count(colour), draws.bag.size),
                tr(
                    "One die is out, so the second draw is not from {dice}.",
                    dice=_dice(draws.bag.size),
                ),
            ),
            Mistake("added-along-a-path", added, tr("Both must happen, so multiply. Do not add.")),
        ],
        solution=tr(
            "The second draw has one die fewer of that colour, and one fewer in all. "
            "Multiply along the path: {product}.",
            product=draws.product(colour, colour),
        ),
    )


def _kind_of(split: Split) -> str:
    return "independent" if split.is_independent else "neither" if split.both else "exclusive"


@cache
def _pairs_of_kind(kind: str) -> list[tuple[Event, Event]]:
    return [pair for pair in permutations(EVENTS, 2) if _kind_of(Split.of_rolls(*pair)) == kind]


def _kind_slips(split: Split) -> list[Mistake]:
    if not split.both:
        slip, ruled_out = "exclusive-taken-as-independent", tr("If B happens, then A cannot.")
        return [
            Mistake(
                slip, "independent", sentences(ruled_out, tr("So B does change the chance of A."))
            ),
            Mistake(
                slip,
                "both",
                sentences(ruled_out, tr("They are exclusive, but is that independent?")),
            ),
            Mistake("missed-the-overlap", "neither", tr("Is there any roll in the overlap?")),
        ]
    return [
        Mistake(
            "missed-the-overlap", "exclusive", tr("The overlap is not empty. Both can happen.")
        ),
        Mistake(
            "missed-the-overlap", "both", tr("Exclusive events have no roll in their overlap.")
        ),
        Mistake(
            "independence-not-checked",
            "neither" if split.is_independent else "independent",
            tr("Do not go by how they sound. Work out P(A) and P(A | B), and compare them."),
        ),
    ]


def which_kind(luck: Random) -> Choice:
    kind = luck.choice(["independent", "exclusive", "neither"])
    a, b = luck.choice(_pairs_of_kind(kind))
    split = Split.of_rolls(a, b)
    verdict = {
        "independent": tr("These are equal, so the events are independent. They can both happen."),
        "exclusive": tr("They never happen together. So they are exclusive, and not independent."),
        "neither": tr("These differ, and the events can both happen. So they are neither."),
    }[kind]
    return Choice(
        tr(
            "This diagram counts the {total} rolls of a white die and a blue die. "
            "A is “{a}”, and B is “{b}”. Which describes these events?",
            total=split.total,
            a=a.name,
            b=b.name,
        ),
        kind,
        KINDS,
        pictures=[Venn(*astuple(split))],
        mistakes=_kind_slips(split),
        hints=[
            tr("Exclusive events have an empty overlap."),
            tr("Independent events have P(A | B) = P(A)."),
        ],
        solution=sentences(
            tr(
                "P(A) = {a}/{total} and P(A | B) = {both}/{b}.",
                a=split.a,
                total=split.total,
                both=split.both,
                b=split.b,
            ),
            verdict,
        ),
    )


def either(luck: Random) -> Number:
    split = Split(*luck.sample(range(3, 16), 4))
    a, b, both, total = split.a, split.b, split.both, split.total
    members = trn("{n} member", "{n} members", total)
    return Number(
        tr(
            "A club has {members}. {a} play Boston, {b} play Boats, and {both} of these play "
            "both. You pick a member at random. What is the chance that they play Boston or "
            "Boats, or both?",
            members=members,
            a=a,
            b=b,
            both=both,
        ),
        Fraction(split.either, total),
        pictures=[Venn("?", both, "?", "?", (tr("Boston"), tr("Boats")))],
        mistakes=[
            Mistake(
                "overlap-counted-twice",
                Fraction(a + b, total),
                tr("That counts the {both} who play both games twice.", both=both),
            ),
            Mistake(
                "left-out-the-overlap",
                Fraction(split.either - both, total),
                tr("That is for just one game. Those who play both count too."),
            ),
            Mistake(
                "read-or-as-and", Fraction(both, total), tr("That is for both. One game will do.")
            ),
        ],
        hints=[
            tr("The {a} who play Boston include the {both} in the overlap.", a=a, both=both),
            tr("P(A or B) = P(A) + P(B) − P(A and B)."),
        ],
        solution=tr(
            "Add the two games, and take off the overlap: {a} + {b} − {both} = {either}. "
            "So the chance is {either}/{total}.",
            a=a,
            b=b,
            both=both,
            either=split.either,
            total=total,
        ),
    )


def from_a_table(luck: Random) -> Number:
    split = Split(*luck.sample(range(4, 25), 4))
    redraw_unless(not split.is_independent)  # or ignoring what is given would be marked right
    both, total = split.both, split.total
    text, given, other = luck.choice(
        [
            (tr("Given that Ana won it, what is the chance that it was Boats?"), split.b, split.a),
            (tr("Given that it was Boats, what is the chance that Ana won it?"), split.a, split.b),
        ]
    )
    games = trn("{n} game", "{n} games", given)
    question = given_question(
        sentences(tr("The table shows Ana’s games. You pick one at random."), text),
        *(both, given, other, total),
        tr(
            "Only {games} fit what you are given. {both} of them are wins at Boats, so the chance "
            "is {both}/{given}.",
            games=games,
            both=both,
            given=given,
        ),
    )
    rows = [
        [tr("Boats"), both, split.a_only, split.a],
        [tr("Boston"), split.b_only, split.neither, total - split.a],
        [tr("Total"), split.b, total - split.b, total],
    ]
    return replace(
        question, pictures=[Sheet([tr("Game"), tr("Won"), tr("Lost"), tr("Total")], rows)]
    )


def back_from_a_six(luck: Random) -> Number:
    drawn = Fraction(luck.randint(1, 2), luck.randint(5, 12))
    six, fair_six = Fraction(luck.randint(3, 5), SIDES), Fraction(1, SIDES)
    loaded, fair = drawn * six, (1 - drawn) * fair_six
    any_six = loaded + fair
    branches = {
        kind: (chance, {tr("six"): top, tr("no six"): 1 - top})
        for kind, chance, top in ((tr("loaded"), drawn, six), (tr("fair"), 1 - drawn, fair_six))
    }
    return Number(
        tr(
            "You draw a die from a bag of fair and loaded dice, and roll it. The tree shows the "
            "chances. You roll a six. What is the chance that your die is loaded?"
        ),
        loaded / any_six,
        pictures=[Tree(branches, tr("Draw, then roll"))],
        mistakes=backward_slips(drawn, six),
        solution=tr(
            "Loaded and six is {drawn} × {six} = {loaded}. Fair and six is {not_drawn} × "
            "{fair_six} = {fair}. So P(six) is {any_six}, and P(loaded | six) is {loaded} ÷ "
            "{any_six} = {answer}.",
            drawn=drawn,
            six=six,
            loaded=loaded,
            not_drawn=1 - drawn,
            fair_six=fair_six,
            fair=fair,
            any_six=any_six,
            answer=loaded / any_six,
        ),
    )
