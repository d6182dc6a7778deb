"""When a chain finishes, in floats. Import this on use, since it imports numpy."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from dicekit.chance.allowance import Allowance
from dicekit.chance.moves import Moves

MOST_WORK = 400_000_000  # moves followed
_MOST_SQUARED = 600  # states


def finishing_on_each(moves: Moves, steps: int) -> list[float]:
    """The chance of finishing on step 0, 1, 2 and so on, up to `steps`."""
    chances = [finishing for finishing, _ in islice(_stepping(moves), steps + 1)]
    return chances + [0.0] * (steps + 1 - len(chances))


def finishing_by(moves: Moves, steps: int) -> float:
    if moves.size <= _MOST_SQUARED and steps > max(moves.size, 100):
        return _by_squaring(moves, steps)
    finished = 0.0
    for step, (finishing, going) in enumerate(_stepping(moves)):
        finished += finishing
        if step == steps or going < finished * 1e-17:
            break
    return finished / (finished + going)  # so that rounding can never pass 1


def _stepping(moves: Moves) -> Iterator[tuple[float, float]]:
    """For each step, the chances of finishing on it and of going on after it."""
    allowance = Allowance(MOST_WORK, "That is too far ahead for so large a game. Ask for less.")
    now, ends = moves.start.copy(), np.flatnonzero(moves.is_end)
    while True:
        finishing = float(now[ends].sum())
        now[ends] = 0
        going = float(now.sum())
        yield finishing, going
        if going < 1e-300:
            return
        allowance.spend(moves.step_work)
        now = moves.onward(now)


def _by_squaring(moves: Moves, steps: int) -> float:
    """Leaps of 1, 2, 4, 8 ... steps reach any number of them at once."""
    now, leap = moves.start, np.zeros((moves.size, moves.size))
    leap[moves.sources, moves.targets] = moves.chances
    while steps:
        steps, is_odd = divmod(steps, 2)
        if is_odd:
            now = now @ leap
        leap = leap @ leap
        leap /= leap.sum(axis=1, keepdims=True)  # or each squaring would double the rounding
    finished, going = now[moves.is_end].sum(), now[~moves.is_end].sum()
    return float(finished / (finished + going))
