"""A bag with one loaded die, and reasoning back from a six to the die that rolled it."""

from fractions import Fraction
from random import Random

from dicekit import Die
from dicekit.boston.turns import D6, SIDES
from dicekit.chance.spelling import percent_text
from dicekit.course.dice_from_a_bag.events import Split, count_box, given_question
from dicekit.course.dice_from_a_bag.filling import Box
from dicekit.language import figures, tr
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


def _difference(whole: int, part: int) -> str:
    return tr("{sum}.", sum=figures(f"{whole} − {part} = {whole - part}"))


def frequency_boxes(seen: Split) -> dict[str, Box]:
    total, loaded, sixes = seen.total, seen.a, seen.b
    fair, hits = total - loaded, seen.both
    all_sixes = tr("That is all the sixes, from both kinds of dice.")
    all_misses = tr("That is all the rolls with no six, from both kinds of dice.")
    working = {
        LOADED: (
            tr("Loaded"),
            loaded,
            tr("The robot’s notes say how often it drew the loaded die."),
            tr("The notes say {count}.", count=loaded),
            {
                hits: tr("That is only the loaded die’s sixes. Count all of its draws."),
                total // DICE: tr("That is how many you would expect. Use the robot’s notes."),
            },
        ),
        FAIR: (
            tr("Fair"),
            fair,
            tr("The loaded draws and the fair draws must add up to {total}.", total=total),
            _difference(total, loaded),
            {total - sixes: tr("Take away the loaded draws, not the sixes.")},
        ),
        "loaded-six": (
            tr("Loaded, six"),
            hits,
            tr("The robot’s notes say how many sixes the loaded die rolled."),
            tr("The notes say {count}.", count=hits),
            {sixes: all_sixes, loaded: tr("That is all the loaded draws. How many gave a six?")},
        ),
        "loaded-other": (
            tr("Loaded, no six"),
            seen.a_only,
            tr("The two ends of the loaded branch must add up to all the loaded draws."),
            _difference(loaded, hits),
            {total - sixes: all_misses, total - hits: tr("Start from the loaded draws only.")},
        ),
        "fair-six": (
            tr("Fair, six"),
            seen.b_only,
            tr("Every six that the loaded die did not roll came from a fair die."),
            _difference(sixes, hits),
            {
                sixes: all_sixes,
                sixes - loaded: tr("Take away the loaded die’s sixes, not all of its draws."),
            },
        ),
        "fair-other": (
            tr("Fair, no six"),
            seen.neither,
            tr("The two ends of the fair branch must add up to all the fair draws."),
            _difference(fair, seen.b_only),
            {total - sixes: all_misses, fair - sixes: tr("Take away only the fair dice’s sixes.")},
        ),
    }
    return {id_: count_box(box[0], total, *box[1:]) for id_, box in working.items()}


def estimates(seen: Split) -> list[Number]:
    both, loaded, sixes, total = seen.both, seen.a, seen.b, seen.total
    forwards, back = (percent_text(Fraction(both, given), 0) for given in (loaded, sixes))
    return [
        given_question(
            tr("Use the tree to estimate P(six | loaded)."),
            *(both, loaded, sixes, total),
            tr(
                "The loaded die rolled a six in {both}/{loaded} of its draws, or {forwards}.",
                both=both,
                loaded=loaded,
                forwards=forwards,
            ),
        ),
        given_question(
            tr("Now look only at the sixes. Estimate P(loaded | six)."),
            *(both, sixes, loaded, total),
            tr(
                "Of all the sixes, {both}/{sixes} came from the loaded die, or {back}.",
                both=both,
                sixes=sixes,
                back=back,
            ),
        ),
    ]


def backward_slips(drawn: Fraction, six: Fraction) -> list[Mistake]:
    """Wrong values of P(loaded | six), where `drawn` is P(loaded) and `six` is P(six | loaded)."""
    return [
        Mistake(
            "given-the-wrong-way-round",
            six,
            tr("That is the chance of a six, given a loaded die. You need it the other way round."),
        ),
        Mistake(
            "divided-by-everything",
            drawn * six,
            tr("That is the chance of loaded and six. Divide it by the chance of any six."),
        ),
        Mistake(
            "ignored-what-was-given",
            drawn,
            tr("That is the chance before the roll. The six tells you something."),
        ),
    ]


def exactly() -> list[Number]:
    exact, drawn, six = ways(), Fraction(1, DICE), Fraction(LOADED_SIXES, SIDES)
    both, sixes, total = f"{exact.both}/{exact.total}", f"{exact.b}/{exact.total}", exact.total
    return [
        Number(
            tr(
                "Now be exact. P(loaded) is {drawn}, and P(six | loaded) is {six}. "
                "What is P(loaded and six)?",
                drawn=drawn,
                six=six,
            ),
            drawn * six,
            mistakes=[
                Mistake("added-along-a-path", drawn + six, tr("Both must happen, so multiply.")),
                Mistake("one-branch", six, tr("The loaded die has to be drawn first.")),
                Mistake("fair-six", drawn / SIDES, tr("Use the loaded die’s chance of a six.")),
            ],
            hints=[tr("Multiply along the path, as you did for two dice from the bag.")],
            solution=tr(
                "P(A and B) = P(A) × P(B | A). Here that is {drawn} × {six} = {both}.",
                drawn=drawn,
                six=six,
                both=both,
            ),
        ),
        Number(
            tr(
                "P(fair and six) is {not_drawn} × 1/{sides} = {fair}/{total}, so P(six) is "
                "{sixes}. What is P(loaded | six), exactly?",
                not_drawn=1 - drawn,
                sides=SIDES,
                fair=exact.b_only,
                total=total,
                sixes=sixes,
            ),
            Fraction(exact.both, exact.b),
            mistakes=backward_slips(drawn, six),
            hints=[tr("Divide the chance of loaded and six by the chance of any six.")],
            solution=tr(
                "P(A | B) = P(A and B) ÷ P(B). Here that is {both} ÷ {sixes} = {loaded}/{all}.",
                both=both,
                sixes=sixes,
                loaded=exact.both,
                all=exact.b,
            ),
        ),
    ]
