"""What can be asked of a chain's network, with the arguments checked and the method chosen."""

from collections import defaultdict
from fractions import Fraction
from math import lcm

from dicekit.chance.allowance import MOST_BITS, Allowance
from dicekit.chance.checks import true_or_false
from dicekit.chance.distribution import Distribution
from dicekit.chance.expected_fraction import expected_fraction
from dicekit.chance.network import Network

MOST_STEPS = 10**18
MOST_WORK = 10_000_000  # additions of short numbers
_TOO_FAR = "That is too far ahead to work out in exact fractions. Ask for fewer steps or turns."


def expected_steps(network: Network, exact: bool) -> float | Fraction:
    if true_or_false(exact, "exact"):
        return expected_fraction(network)
    from dicekit.chance.expected_floats import expected_from_each

    return float(network.moves.start @ expected_from_each(network))


def finished_by(network: Network, steps: int, exact: bool) -> float | Fraction:
    if true_or_false(exact, "exact"):
        return after(network, steps).chance(lambda state: not network.ways[network.numbers[state]])
    from dicekit.chance.finishing import finishing_by

    return finishing_by(network.moves, steps)


def after(network: Network, steps: int) -> Distribution:
    allowance, now = Allowance(MOST_WORK, _TOO_FAR), network.start
    totals = [sum(ways.values()) or 1 for ways in network.ways]
    for _ in range(steps):
        if not (moves := sum(len(network.ways[state]) for state in now)):
            break
        common = lcm(*{totals[state] for state in now})
        bits = (sum(now.values()) * common).bit_length()
        if bits > MOST_BITS:
            raise ValueError(_TOO_FAR)
        allowance.spend(
            (moves + 3 * len(now)) * (1 + bits * max(common.bit_length(), 30) / 100_000)
        )
        following: dict[int, int] = defaultdict(int)
        for state, count in now.items():
            share = count * (common // totals[state])
            for target, ways in (network.ways[state] or {state: 1}).items():
                following[target] += share * ways
        now = following
    return Distribution({network.states[state]: count for state, count in now.items()})
