"""The expected steps from every state, as floats. Import this on use, since it imports numpy.

States are removed one by one, and the moves that led through each are rerouted (the method of
Grassmann, Taksar and Heyman). The chance of leaving a state is found by adding up its ways out,
never as 1 minus the chance of staying, so no digits are lost however rare the end is.
"""

from typing import NamedTuple

import numpy as np

from dicekit.chance.moves import Floats, Moves, Numbers
from dicekit.chance.network import Network
from dicekit.language import tr

LONGEST = 1e300
_BLOCK = 64
_WIDEST_FRONT = 2_700
_MOST_CELLS = 150_000_000
_MOST_STEPPING = 500_000_000
_END, _TIME = -2, -1  # the last two columns of a front's matrix


class _Block(NamedTuple):
    """States that are removed together. All are given by their place in the order of removal."""

    size: int
    front: Numbers  # these states, then all those left that a removed state touches
    sources: Numbers
    targets: Numbers
    chances: Floats


def expected_from_each(network: Network) -> Floats:
    moves, order = network.moves, np.array(network.unfinished, np.intp)
    blocks = _blocks(moves, order)
    widths = [len(block.front) for block in blocks]
    with np.errstate(all="ignore"):  # What overflows is refused below.
        if max(widths, default=0) > _WIDEST_FRONT or sum(n * n for n in widths) > _MOST_CELLS:
            expected = _by_stepping(moves)
        else:
            expected = np.zeros(moves.size)
            expected[order] = _by_removal(blocks, moves.ending_next()[order])
    if not (expected < LONGEST).all():
        raise ValueError(
            tr(
                "This game can last so long that its average has more than 300 digits. Make the "
                "end easier to reach."
            )
        )
    return expected


def _blocks(moves: Moves, order: Numbers) -> list[_Block]:
    """Each move goes with the block that removes the first of its two states."""
    place = np.zeros(moves.size, np.intp)
    place[order] = np.arange(len(order))
    inner = ~moves.is_end[moves.targets]
    sources, targets = place[moves.sources[inner]], place[moves.targets[inner]]
    chances, owners = moves.chances[inner], np.minimum(sources, targets) // _BLOCK
    by_owner = np.argsort(owners, kind="stable")
    firsts = range(0, len(order), _BLOCK)
    cuts = np.searchsorted(owners[by_owner], range(1, len(firsts)))
    touched, blocks = np.zeros(len(order), bool), []
    for first, own in zip(firsts, np.split(by_owner, cuts), strict=False):
        touched[first : first + _BLOCK] = touched[sources[own]] = touched[targets[own]] = True
        size, front = min(_BLOCK, len(order) - first), first + np.flatnonzero(touched[first:])
        blocks.append(_Block(size, front, sources[own], targets[own], chances[own]))
    return blocks


def _by_removal(blocks: list[_Block], ending: Floats) -> Floats:
    """Only the front is ever held as a matrix, which keeps a long chain small in memory."""
    left, rest, removed = np.zeros(0, np.intp), np.zeros((0, 2)), []
    for size, front, sources, targets, chances in blocks:
        matrix = np.zeros((len(front), len(front) + 2))
        carried = front.searchsorted(left)
        matrix[np.ix_(carried, np.append(carried, [_END, _TIME]))] = rest
        matrix[front.searchsorted(sources), front.searchsorted(targets)] += chances
        matrix[:size, _END] += ending[front[:size]]
        matrix[:size, _TIME] += 1
        ways_out = _ways_out(matrix[:size])
        left, rest = front[size:], matrix[size:, size:]
        rest += matrix[size:, :size] @ ways_out
        removed.append((front[:size], left, ways_out))
    expected = np.zeros(len(ending))
    for states, later, ways_out in reversed(removed):
        expected[states] = ways_out[:, _TIME] + ways_out[:, :_END] @ expected[later]
    return expected


def _ways_out(rows: Floats) -> Floats:
    """From each state of a block: where the block is first left, and after how many steps."""
    for state, row in enumerate(rows):
        row[state] = 0
        row[:] /= row[:_TIME].sum()
        rows[:, state + 1 :] += np.outer(rows[:, state], row[state + 1 :])
        rows[:, state] = 0
    return rows[:, len(rows) :].copy()


def _by_stepping(moves: Moves) -> Floats:
    """For a chain so tangled that its front is huge. Such a chain soon forgets where it began.

    The steps still to come lie between the least and the greatest of going / ending, so this stops
    when those agree. Resting on half of the steps keeps a chain from swinging between two sets.
    """
    going, ending = 1.0 - moves.is_end, moves.ending_next() / 2
    so_far = np.zeros(moves.size)
    for _ in range(_MOST_STEPPING // (2 * moves.step_work)):
        alive = going > 1e-200
        waits = going[alive] / ending[alive]
        low, high = so_far + going * waits.min(), so_far + going * waits.max()
        if (high - low <= 1e-12 * low).all():
            return np.asarray(low / 2)
        so_far += going
        going, ending = (going + moves.averaged(going)) / 2, (ending + moves.averaged(ending)) / 2
    raise ValueError("This chain is too tangled to work out. Use fewer states.")
