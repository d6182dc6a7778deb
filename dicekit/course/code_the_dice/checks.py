"""The checks of the functions that roll, count and estimate.

A check sees only what a function gives back, so any way of writing it will do.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from math import isclose, log, sqrt
from numbers import Integral, Real
from typing import Any, TypeAlias

from dicekit import boston
from dicekit.boston.turns import D6, DICE, FACES, SCORES, SIDES
from dicekit.chance import Distribution
from dicekit.course.code_the_dice.report import Report, Wrong, brief, call_text
from dicekit.language import sentences, tr, trn
from dicekit.plots import drawings

Function: TypeAlias = Callable[..., Any]

CALLS = 6_000
RISK = 1e-6  # the most that one use of `fits` can wrong a correct function
LISTS = [([12, 15, 9, 17], 15), ([16, 18, 17], 10), ([4, 8], 13), ([7, 7, 3, 7, 11], 7), ([], 5)]


def fits(counts: Mapping[int, int], exact: Distribution) -> bool:
    """Whether luck can explain the results, by the Dvoretzky–Kiefer–Wolfowitz inequality."""
    trials = sum(counts.values())
    allowed, gap = sqrt(log(2 / RISK) / (2 * trials)), 0.0
    for outcome in sorted({*counts, *exact}):
        gap += counts.get(outcome, 0) / trials - float(exact.get(outcome, 0))
        if abs(gap) > allowed:
            return False
    return True


def whole(value: object, call: str) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise Wrong(
            tr(
                "`{call}` gave `{value}`. It should give one whole number.",
                call=call,
                value=brief(value),
            )
        )
    return int(value)


def check_roll(roll: Function) -> Report:
    rolls = [whole(roll(), "roll()") for _ in range(CALLS)]
    counts = Counter(rolls)
    title = tr("{calls} calls of your roll()", calls=CALLS)
    chart = drawings.count_chart(dict.fromkeys(FACES, 0) | counts, title=title, outcome=tr("Face"))
    if len(counts) == 1:
        raise Wrong(
            tr("`roll()` gave {face} every time. It should pick anew on each call.", face=rolls[0])
        )
    for face in sorted(counts.keys() - FACES):
        said = tr(
            "`roll()` gave {face}, which is not on a die. `randint` can pick both its numbers.",
            face=face,
        )
        raise Wrong(said, chart=chart)
    if not fits(counts, D6.distribution):
        for face in (face for face in FACES if face not in counts):
            raise Wrong(
                tr("`roll()` never gave {face} in {calls} calls.", face=face, calls=CALLS),
                chart=chart,
            )
        raise Wrong(tr("Your die is biased. Each face should be equally likely."), chart=chart)
    said = tr("You have made a fair die. Its bars wobble a little, as a real die's would.")
    return Report(said, passed=True, dice=rolls[:SIDES], chart=chart)


def _dice_from(roll_dice: Function, n: int) -> list[int]:
    dice, call = roll_dice(n), call_text("roll_dice", n)
    if not isinstance(dice, list | tuple):
        raise Wrong(
            tr(
                "`{call}` gave `{value}`. It should give a list of dice.",
                call=call,
                value=brief(dice),
            )
        )
    if len(dice) != n:
        raise Wrong(
            trn(
                "`{call}` gave `{value}`. That should be {n} die.",
                "`{call}` gave `{value}`. That should be {n} dice.",
                n,
                call=call,
                value=brief(dice),
            )
        )
    if any(map(callable, dice)):
        raise Wrong(tr("Your list holds the function itself. To call it, write `roll()`."))
    if not all(isinstance(die, Real) and die in FACES for die in dice):
        raise Wrong(
            tr(
                "`{call}` gave `{value}`. Each item should be a face of a die.",
                call=call,
                value=brief(dice),
            )
        )
    return [*map(int, dice)]


def check_roll_dice(roll_dice: Function) -> Report:
    trials = [(call_text("roll_dice", n), brief(_dice_from(roll_dice, n))) for n in (3, 1, 2, 5)]
    pairs = [_dice_from(roll_dice, 2) for _ in range(CALLS)]
    if len({tuple(pair) for pair in pairs}) == 1:
        raise Wrong(
            tr(
                "`roll_dice(2)` gave `{dice}` every time. Call `roll()` for each die.",
                dice=pairs[0],
            )
        )
    # Each pair of faces gets a number of its own. Order is ignored, since a list may be sorted.
    one_die = D6.distribution.map(lambda face: 2**face)
    doubles = sum(first == second for first, second in pairs)
    if doubles == CALLS:
        raise Wrong(tr("Your dice all show the same roll. Call `roll()` inside the loop."))
    if not doubles:
        raise Wrong(tr("Your dice never match each other, but real dice sometimes do."))
    if not fits(Counter(2**first + 2**second for first, second in pairs), one_die + one_die):
        raise Wrong(tr("Your dice are biased. Put each `roll()` in the list just as it comes."))
    said = tr("Your loop rolls as many dice as it is asked for, and each has its own luck.")
    return Report(said, passed=True, dice=_dice_from(roll_dice, SIDES), trials=trials)


def _miscounted(gave: list[int]) -> str:
    """How the counts for `LISTS` could have come about."""
    slips: dict[str, Callable[[list[int], int], int]] = {
        tr("A score that equals the target counts too. Use `>=`."): lambda scores, target: sum(
            score > target for score in scores
        ),
        tr("Scores above the target count too. Use `>=`."): lambda scores, target: scores.count(
            target
        ),
        tr("You added the scores up. Add just 1 for each."): lambda scores, target: sum(
            score for score in scores if score >= target
        ),
        tr("Your count never gets past 1. Add 1 to what it already is."): lambda scores, target: (
            any(score >= target for score in scores)
        ),
    }
    fitting = (said for said, slip in slips.items() if gave == [slip(*case) for case in LISTS])
    return next(fitting, tr("Count each score that is the target or more."))


def check_count(count_high: Function) -> Report:
    calls = [call_text("count_high", *case) for case in LISTS]
    gave = [
        whole(count_high([*scores], target), call)
        for call, (scores, target) in zip(calls, LISTS, strict=True)
    ]
    for call, count, (scores, target) in zip(calls, gave, LISTS, strict=True):
        if count != (right := sum(score >= target for score in scores)):
            raise Wrong(
                sentences(
                    tr(
                        "`{call}` gave {count}, but should give {right}.",
                        call=call,
                        count=count,
                        right=right,
                    ),
                    _miscounted(gave),
                )
            )
    trials = [*zip(calls, map(str, gave), strict=True)]
    return Report(tr("Your function counted every list correctly."), passed=True, trials=trials)


def _wrong_turns() -> dict[str, Distribution]:
    one, two, three = (D6.highest(dice) for dice in range(1, DICE + 1))
    return {
        tr("You used the same roll three times. Roll again for each die that you keep."): one.map(
            lambda face: DICE * face
        ),
        tr("You used the same highest die three times. Roll again for each die."): three.map(
            lambda face: DICE * face
        ),
        tr("Your score is only the first die that you kept. Add all three."): three,
        tr("Your score is only one plain die. Add all three that you keep."): one,
        tr("You added just two dice. The last die counts too."): three + two,
        tr("You added three plain dice. Keep the highest of each roll, with `max`."): D6.total(
            DICE
        ),
        tr("You rolled three dice each time. Roll three, then two, then one."): three
        + three
        + three,
        tr("You kept the lowest die of each roll. Use `max`."): D6.lowest(3) + D6.lowest(2) + one,
        tr("You added every die that you rolled. Keep only the highest of each roll."): D6.total(6),
    }


def check_turn(turn: Function) -> Report:
    counts = Counter(whole(turn(), "turn()") for _ in range(CALLS))
    exact, title = boston.score_distribution(), tr("{calls} calls of your turn()", calls=CALLS)
    chart = drawings.observed_chart(counts, exact, band=False, title=title, outcome=tr("Score"))
    impossible = sorted(counts.keys() - SCORES)
    if not impossible and fits(counts, exact):
        said = tr(
            "Your scores follow the exact chances, from all {ways} ways to roll.",
            ways=exact.total_ways,
        )
        return Report(said, passed=True, chart=chart)
    for said, wrong in _wrong_turns().items():
        if fits(counts, wrong):
            raise Wrong(said, chart=chart)
    if len(counts) == 1:
        raise Wrong(
            tr("`turn()` gave {score} every time. Roll inside the function.", score=min(counts))
        )
    for score in impossible:
        raise Wrong(tr("`turn()` gave {score}, which no turn can score.", score=score), chart=chart)
    said = tr(
        "Your scores miss the exact chances. Roll three dice, then two, then one. Add "
        "the highest of each roll."
    )
    raise Wrong(said, chart=chart)


def share_from(estimate: Function, target: int, turns: int) -> float:
    """Call the learner's `estimate`, which must give a share. A sum of floats may just pass 1."""
    share, call = estimate(target, turns), call_text("estimate", target, turns)
    if not isinstance(share, Real) or not 0 <= round(float(share), 9) <= 1:
        raise Wrong(
            tr(
                "`{call}` gave `{value}`, but a share is a number from 0 to 1. Play `n` "
                "turns. Divide the count by `n`.",
                call=call,
                value=brief(share),
            )
        )
    return float(share)


def check_estimate(estimate: Function) -> Report:
    exact, target, few = boston.score_distribution(), 13, 20
    trials = []
    for sure, right in ((min(SCORES), 1), (max(SCORES) + 1, 0)):
        call, share = call_text("estimate", sure, few), share_from(estimate, sure, few)
        if not isclose(share, right):
            why = tr("Every turn scores that or more.") if right else tr("No turn can score that.")
            raise Wrong(
                sentences(
                    tr(
                        "`{call}` gave {count}, but should give {right}.",
                        call=call,
                        count=f"{share:g}",
                        right=right,
                    ),
                    why,
                )
            )
        trials.append((call, f"{share:g}"))
    for turns in [few] * few + [1] * few:  # A fixed 10 turns could pass for 20, but not for 1.
        hits = turns * share_from(estimate, target, turns)
        if not isclose(hits, round(hits)):
            call = call_text("estimate", target, turns)
            raise Wrong(
                trn(
                    "`{call}` should play {n} turn. Use `n` for that.",
                    "`{call}` should play {n} turns. Use `n` for that.",
                    turns,
                    call=call,
                )
            )
    share, call = share_from(estimate, target, CALLS), call_text("estimate", target, CALLS)
    counts = {1: round(share * CALLS), 0: CALLS - round(share * CALLS)}
    if not fits(counts, exact.map(lambda score: int(score >= target))):
        if share in (0, 1):
            raise Wrong(
                tr(
                    "`{call}` gave {share}. Call `turn()` inside the loop, so that each score is "
                    "new, and divide with `/`.",
                    call=call,
                    share=f"{share:g}",
                )
            )
        if fits(counts, exact.map(lambda score: int(score > target))):
            raise Wrong(tr("A score that equals the target counts too. Use `>=`."))
        raise Wrong(
            tr(
                "`{call}` gave {share}. Luck cannot put it so far from the exact chance.",
                call=call,
                share=f"{share:.3f}",
            )
        )
    trials.append((call, f"{share:.3f}"))
    return Report(tr("Your program can estimate a probability."), passed=True, trials=trials)
