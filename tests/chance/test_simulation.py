"""Simulations: the exact answer against every way a trial can go, and the runs against that."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, perm
from random import Random

import pytest

from dicekit import Die
from dicekit.chance import Device, Simulation, trial_rules
from dicekit.chance.trial_rules import RECORDS, STOPS

D6 = Device("die", 6)
COIN = Device("coin", ["heads", "tails"])
BAG = Device("bag", {1: 2, 2: 1, 3: 1, 5: 1}, replace=False)
SETS = [
    [Device("spinner", {1: 1, 2: 1, 3: 1, -1: 2, 9: 0})],
    [Device("die", 4)],
    [BAG],
    [Device("coin", [1, 3]), Device("bag", [1, 2, 2], replace=False)],
    [Device("coin", [1, 4]), Device("coin", [2, 3])],
]
LIMIT = 4


def has_ended(design, results, draws):
    return {
        "draws": draws == design.number,
        "result": results.count(int(design.wait_for)) >= design.number,
        "total": sum(results) >= design.number,
        "repeat": len(set(results)) < len(results),
        "all": set(results) == {int(face) for one in design.devices for face in one.faces},
    }[design.until]


def recorded(design, results, draws):
    return {
        "count": results.count(int(design.count)),
        "draws": draws,
        "different": len(set(results)),
        "total": sum(results),
        "highest": max(results),
        "lowest": min(results),
    }[design.record]


def every_trial(design, taken=(), chance=Fraction(1)):
    """Piece by piece, with none of the engine's rules: results, draws, chance, and if it ended."""
    devices = design.devices
    results = [int(one.faces[at]) for draw in taken for one, at in zip(devices, draw, strict=True)]
    left = [
        [at for at in range(len(one.faces)) if one.replace or at not in [t[n] for t in taken]]
        for n, one in enumerate(devices)
    ]
    draws, is_over = [*product(*left)], bool(taken) and has_ended(design, results, len(taken))
    if is_over or not draws or len(taken) == LIMIT:
        yield results, len(taken), chance, is_over
    else:
        for draw in draws:
            yield from every_trial(design, (*taken, draw), chance / len(draws))


@pytest.mark.parametrize("until", STOPS)
@pytest.mark.parametrize("devices", SETS)
def test_exact_answers_and_trials_agree_with_brute_force(devices, until, monkeypatch):
    monkeypatch.setattr(trial_rules, "MOST_DRAWS", LIMIT)
    rules = {"until": until, "number": {"total": 6, "result": 2}.get(until, 3), "count": 1}
    trials = [*every_trial(Simulation(devices, **rules))]
    for record in RECORDS:
        design, chances, ends = Simulation(devices, record=record, **rules), Counter(), {}
        for results, draws, chance, is_over in trials:
            chances[value := recorded(design, results, draws)] += chance
            ends[*map(str, results)] = value, not is_over
        assert dict(design.exact()) == chances, record
        assert design.chance_cut_short() == sum(one[2] for one in trials if not one[3])
        for seed in range(10):
            results, *end = design.trial(Random(seed))
            assert ends[*results] == (*end,)


@pytest.mark.parametrize("replace", [True, False])
def test_a_long_run_comes_close_to_the_exact_chances(replace):
    design, luck = Simulation(Device("bag", BAG.pieces, replace), number=3), Random(1)
    counts = Counter(design.trial(luck).value for _ in range(4_000))
    for value, chance in design.exact().items():
        assert counts[value] / 4_000 == pytest.approx(float(chance), abs=0.03)


def test_well_known_answers():
    def chance(success):
        return Simulation(COIN, number=10, success=success, goal=4).chance() * 2**10

    ways = [comb(10, heads) for heads in range(11)]
    assert [*map(chance, ["at most", "exactly", "at least"])] == [
        sum(ways[:5]),
        ways[4],
        sum(ways[4:]),
    ]
    assert Simulation([D6] * 3, record="highest").exact() == Die(6).highest(3)
    shared = Simulation(Device("bag", 52), until="repeat", record="draws", goal=11)
    assert shared.chance() == Fraction(perm(52, 10), 52**10)
    lucky = Simulation(Device("bag", 49, replace=False), number=6, count=7)
    assert lucky.chance() == Fraction(6, 49)
    wait = Simulation(D6, until="result", wait_for=6, record="draws")
    assert wait.chance_cut_short() == Fraction(5, 6) ** 100
    assert wait.exact().mean == 6 * (1 - wait.chance_cut_short())


def test_what_is_too_large_to_count_is_refused_but_still_runs():
    lottery = Simulation(Device("bag", 49, replace=False), number=6, record="total")
    assert not lottery.is_countable
    with pytest.raises(ValueError, match="too many ways"):
        lottery.chance()
    assert len(set(lottery.trial(Random(1)).results)) == 6


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: Device("urn", 6), "kind must be"),
        (lambda: Device("coin", 3), "two sides"),
        (lambda: Device("die", 21), "2 to 20 faces"),
        (lambda: Device("bag", {"red": 1}), "2 to 60 counters"),
        (lambda: Device("bag", 10**9), "from 2 to 60"),
        (lambda: Device("die", 6, replace=False), "Only a bag"),
        (lambda: Device("die", "abc"), "as a list"),
        (lambda: Device("die", [0.5, 1]), "a word, or a whole number"),
        (lambda: Device("die", ["", "a"]), "1 to 12 letters"),
        (lambda: Device("die", {1: 1, "1": 1}), "same name"),
        (lambda: Device("die", {"a": -1, "b": 4}), "from 0 to 60"),
        (lambda: Simulation(Die(6)), "Each device"),
        (lambda: Simulation([]), "Each device"),
        (lambda: Simulation([D6] * 4), "3 at most"),
        (lambda: Simulation(D6, number=101), "1 to 100"),
        (lambda: Simulation(D6, count=7), "`count` must be"),
        (lambda: Simulation(COIN, record="total"), "every result to be a number"),
        (lambda: Simulation(BAG, number=6).exact(), "empty after 5 draws"),
        (lambda: Simulation(SETS[0], until="result", wait_for=9).trial(Random()), "never come"),
    ],
)
def test_a_bad_design_is_refused_in_words(make, said):
    with pytest.raises(ValueError, match=said):
        make()
