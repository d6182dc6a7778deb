"""A second way to answer the questions about a single event."""

import re
from fractions import Fraction
from math import erfc, sqrt

from tests.support.skills import (
    last_sentence,
    lots,
    named_in,
    numbers,
    only,
    rows_of,
    share,
    spread_out,
)


def _word(outcomes):
    hits, misses = outcomes.count(True), outcomes.count(False)
    if not hits or not misses:
        return "Certain" if hits else "Impossible"
    return "Even chance" if hits == misses else "Likely" if hits > misses else "Unlikely"


def name_a_number(q):
    return _word(lots(only(numbers(q.text)), 100))


def name_an_event(q):
    _, size, bar = numbers(q.text)
    return _word([face < bar for face in range(1, size + 1)])


def best_chance(q):
    odds = {name: Fraction(wins, rest) for name, wins, rest in rows_of(q)}
    return {name for name in odds if odds[name] == max(odds.values())}


def _share_named(q, counts):
    asked = only(named_in(last_sentence(q), counts))
    return share(spread_out(counts.items()), asked.__eq__)


def from_a_table(q):
    return _share_named(q, dict(rows_of(q)))


def from_a_rule(q):
    _, size, bar = numbers(q.text)
    return share(range(1, size + 1), lambda n: n > bar or (n == bar and "at least" in q.text))


def the_rest(q):
    ways, chance = numbers(q.text)
    return only(rest for rest in range(60) if ways == chance * (ways + rest))


def from_tallies(q):
    return _share_named(q, q.pictures[0].counts)


def predict(q):
    return from_a_table(q) * only(numbers(q.text))


def pool(q):
    return share([n < hits for _, tries, hits in rows_of(q) for n in range(tries)], bool)


def expect_from_a_chance(q):
    chance, tries = numbers(q.text)
    return sum(lots(chance, tries))


def expect_from_a_device(q):
    size, ways, tries = numbers(q.text)
    return sum(go % size < ways for go in range(tries))


def expect_the_rest(q):
    size, ways, seen = numbers(q.text)
    return only(rest for rest in range(500) if seen * size == ways * (seen + rest))


def most_reliable(q):
    return {max(rows_of(q), key=lambda row: only(numbers(row[1])))[0]}


def _fair_chance(text):
    outcomes = {"coin": 2, "spinner": 4, "five counters": 5, "die": 6}
    return Fraction(1, outcomes[only(named_in(text, outcomes))])


def in_the_long_run(q):
    return only(option for option in q.options if numbers(option) == [_fair_chance(q.text)])


def strongest_evidence(q):
    """Those whose results a fair device would give less than once in a thousand."""
    fair = _fair_chance(q.text)

    def by_luck(tries, hits):
        return erfc(abs(hits - tries * fair) / sqrt(2 * tries * fair * (1 - fair)))

    return {row[0] for row in rows_of(q) if by_luck(*numbers(row[1:3])) < 0.001}


def opposite(q):
    return share(lots(only(numbers(q.text)), 100), lambda happens: not happens)


def missing(q):
    left = 100 - sum(100 * chance for _, cell in rows_of(q) for chance in numbers(cell))
    if not (ratio := re.search(r"P\((\w+)\) is (twice|three|four)", q.text)):
        assert dict(rows_of(q))[re.findall(r"P\((\w+)", q.text)[-1]] == "?"
        return Fraction(left, 100)
    assert q.text.endswith(f"P({ratio[1]})?")
    times = ["twice", "three", "four"].index(ratio[2]) + 2
    return Fraction(only(big for big in range(100) if big == times * (left - big)), 100)


SOLVERS = {
    "likelihood": (name_a_number, name_an_event, best_chance),
    "equally-likely": (from_a_table, from_a_rule, the_rest),
    "relative-frequency": (from_tallies, predict, pool),
    "expected-counts": (expect_from_a_chance, expect_from_a_device, expect_the_rest),
    "sample-size": (most_reliable, in_the_long_run, strongest_evidence),
    "sum-to-one": (opposite, missing, missing),
}
