"""A bag with one loaded die, and reasoning back from a six to the die that rolled it."""

from fractions import Fraction
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6, SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.dice_from_a_bag.events import Split, count_box, given_question
from dicekit.course.dice_from_a_bag.filling import Box
from dicekit.teaching import Mistake, Number

LOADED, FAIR = KINDS = ("loaded", "fair")
DICE, LOADED_SIXES = 10, 5
# It looks like any other die, so each face can come up. The five low ones share what is left.
LOADED_DIE = Die([*D6.faces[:-1]] * (SIDES - LOADED_SIXES) + [6] * LOADED_SIXES * (SIDES - 1))


def ways(dice: int = DICE) -> Split:
    """Equally likely ways for a die to be drawn and rolled. A is "loaded", and B is "a six"."""
    fair = dice - 1
    return Split(SIDES - LOADED_SIXES, LOADED_SIXES, fair, fair * (SIDES - 1))


def draw_and_roll(luck: Random) -> tuple[str, int]:
    kind = FAIR if luck.randrange(DICE) else LOADED
    return kind, luck.choice((LOADED_DIE if kind == LOADED else D6).faces)


def frequency_boxes(seen: Split) -> dict[str, Box]:
    total, loaded, sixes = seen.total, seen.a, seen.b
    fair, hits = total - loaded, seen.both
    all_sixes = "That is all the sixes, from both kinds of dice."
    all_misses = "That is all the rolls with no six, from both kinds of dice."
    working = {
        LOADED: (
            "Loaded",
            loaded,
            "The robot’s notes say how often it drew the loaded die.",
            f"The notes say {loaded}.",
            {
                hits: "That is only the loaded die’s sixes. Count all of its draws.",
                total // DICE: "That is how many you would expect. Use the robot’s notes.",
            },
        ),
        FAIR: (
            "Fair",
            fair,
            f"The loaded draws and the fair draws must add up to {total}.",
            f"{total} − {loaded} = {fair}.",
            {total - sixes: "Take away the loaded draws, not the sixes."},
        ),
        "loaded-six": (
            "Loaded, six",
            hits,
            "The robot’s notes say how many sixes the loaded die rolled.",
            f"The notes say {hits}.",
            {sixes: all_sixes, loaded: "That is all the loaded draws. How many gave a six?"},
        ),
        "loaded-other": (
            "Loaded, no six",
            seen.a_only,
            "The two ends of the loaded branch must add up to all the loaded draws.",
            f"{loaded} − {hits} = {seen.a_only}.",
            {total - sixes: all_misses, total - hits: "Start from the loaded draws only."},
        ),
        "fair-six": (
            "Fair, six",
            seen.b_only,
            "Every six that the loaded die did not roll came from a fair die.",
            f"{sixes} − {hits} = {seen.b_only}.",
            {
                sixes: all_sixes,
                sixes - loaded: "Take away the loaded die’s sixes, not all of its draws.",
            },
        ),
        "fair-other": (
            "Fair, no six",
            seen.neither,
            "The two ends of the fair branch must add up to all the fair draws.",
            f"{fair} − {seen.b_only} = {seen.neither}.",
            {total - sixes: all_misses, fair - sixes: "Take away only the fair dice’s sixes."},
        ),
    }
    return {id_: count_box(box[0], total, *box[1:]) for id_, box in working.items()}


def estimates(seen: Split) -> list[Number]:
    both, loaded, sixes, total = seen.both, seen.a, seen.b, seen.total
    forwards, back = (percent_text(Fraction(both, given), 0) for given in (loaded, sixes))
    return [
        given_question(
            "Use the tree to estimate P(six | loaded).",
            *(both, loaded, sixes, total),
            f"The loaded die rolled a six in {both}/{loaded} of its draws, or {forwards}.",
        ),
        given_question(
            "Now look only at the sixes. Estimate P(loaded | six).",
            *(both, sixes, loaded, total),
            f"Of all the sixes, {both}/{sixes} came from the loaded die, or {back}.",
        ),
    ]


def backward_slips(drawn: Fraction, six: Fraction) -> list[Mistake]:
    """Wrong values of P(loaded | six), where `drawn` is P(loaded) and `six` is P(six | loaded)."""
    return [
        Mistake(
            "given-the-wrong-way-round",
            six,
            "That is the chance of a six, given a loaded die. You need it the other way round.",
        ),
        Mistake(
            "divided-by-everything",
            drawn * six,
            "That is the chance of loaded and six. Divide it by the chance of any six.",
        ),
        Mistake(
            "ignored-what-was-given",
            drawn,
            "That is the chance before the roll. The six tells you something.",
        ),
    ]


def exactly() -> list[Number]:
    exact, drawn, six = ways(), Fraction(1, DICE), Fraction(LOADED_SIXES, SIDES)
    both, sixes, total = f"{exact.both}/{exact.total}", f"{exact.b}/{exact.total}", exact.total
    return [
        Number(
            f"Now be exact. P(loaded) is {drawn}, and P(six | loaded) is {six}. "
            "What is P(loaded and six)?",
            drawn * six,
            mistakes=[
                Mistake("added-along-a-path", drawn + six, "Both must happen, so multiply."),
                Mistake("one-branch", six, "The loaded die has to be drawn first."),
                Mistake("fair-six", drawn / SIDES, "Use the loaded die’s chance of a six."),
            ],
            hints=["Multiply along the path, as you did for two dice from the bag."],
            solution=f"P(A and B) = P(A) × P(B | A). Here that is {drawn} × {six} = {both}.",
        ),
        Number(
            f"P(fair and six) is {1 - drawn} × 1/{SIDES} = {exact.b_only}/{total}, so P(six) is "
            f"{sixes}. What is P(loaded | six), exactly?",
            Fraction(exact.both, exact.b),
            mistakes=backward_slips(drawn, six),
            hints=["Divide the chance of loaded and six by the chance of any six."],
            solution=f"P(A | B) = P(A and B) ÷ P(B). "
            f"Here that is {both} ÷ {sixes} = {exact.both}/{exact.b}.",
        ),
    ]
