"""A second way to answer the questions that list, count or simulate compound events."""

import re
from fractions import Fraction
from itertools import combinations, permutations, product
from math import prod

from tests.support.skills import lots, named_in, numbers, only, share

SCORES = {
    "total": sum,
    "differ": lambda pair: max(pair) - min(pair),
    "gap": lambda pair: max(pair) - min(pair),
    "multiply": prod,
    "highest": max,
    "lowest": min,
}


def rolls(q):
    """Every outcome of the dice, spinners or piles that the text describes."""
    sizes = [int(size) for size in re.findall(r"1 to (\d+)", q.text)]
    if "Each has" in q.text:
        sizes *= 3 if "three" in q.text else 2
    return [*product(*(range(1, size + 1) for size in sizes))]


def score_of(q):
    return SCORES[only(named_in(q.text, SCORES))]


def two_stages(q):
    return len([*product(*map(range, numbers(q.text)))])


def find_the_event(q):
    assert [*q.names] == rolls(q)
    score, bar = score_of(q), numbers(q.text)[-1]
    return {roll for roll in rolls(q) if score(roll) >= bar}


def count_a_list(q):
    if q.pictures:
        cards = set(q.pictures[0].faces)
        return sum(n % 11 > 0 and set(str(n)) <= cards for n in range(10, 100, 2))
    if "fish" in q.text:
        return sum(meal[:2] != (0, 0) for meal in product(*map(range, numbers(q.text))))
    length, least = numbers(q.text)
    return sum(run.bit_count() >= least for run in range(2**length))


def chance_of_a_score(q):
    score, value = score_of(q), numbers(q.text)[-1]
    return share(rolls(q), lambda roll: score(roll) == value)


def at_least_one(q):
    face = numbers(q.text)[-1]
    return share(rolls(q), lambda roll: face in roll)


def match_the_chance(q):
    chance, _, last = numbers(q.text)

    def covers(option):
        ends = numbers(option)
        return Fraction(len(range(ends[0], ends[-1] + 1)), last + 1)

    return only(option for option in q.options if covers(option) == chance)


def read_the_results(q):
    question, results = q.text.split("\n")
    chance, trials, low, high, least, length = numbers(question)
    groups, hits = results.split(", "), "0123456789"[low : high + 1]
    assert (Fraction(len(hits), 10), [*map(len, groups)]) == (chance, [length] * trials)
    return share(groups, lambda group: sum(map(group.count, hits)) >= least)


def choose_a_design(q):
    chance, least, length = numbers(q.text)

    def matches(option):
        spins, red, size, reds = numbers(option)
        return "or more" in option and (spins, Fraction(red, size), reds) == (length, chance, least)

    return only(filter(matches, q.options))


def _two_events(q):
    chance, onward = next(iter(q.pictures[0].branches.values()))
    return product(lots(chance), lots(next(iter(onward.values()))))


def both(q):
    return share(_two_events(q), all)


def exactly_one(q):
    return share(_two_events(q), lambda pair: sum(pair) == 1)


def the_other_chance(q):
    first, either = numbers(q.text)
    rows, tenths = lots(first), range(11)
    fits = (n for n in tenths if sum(10 if row else n for row in rows) == 100 * either)
    return Fraction(only(fits), 10)


def two_picks(q):
    ways, rest = numbers(q.text)
    pairs = [*permutations([True] * ways + [False] * rest, 2)]
    if "The first is" in q.text:
        return share([pair for pair in pairs if pair[0]], all)
    return share(pairs, all if "both" in q.text else lambda pair: sum(pair) == 1)


def arrangements(q):
    size, picks = numbers(q.text)
    choose = permutations if named_in(q.text, ["race", "keypad", "lock"]) else combinations
    return len([*choose(range(size), picks)])


def one_guess(q):
    return Fraction(1, arrangements(q))


def exactly_two(q):
    *given, picks, wanted = numbers(q.text)
    if len(given) == 2:
        outcomes = combinations([True] * given[0] + [False] * given[1], picks)
        return share(outcomes, lambda outcome: sum(outcome) == wanted)
    runs = (run for run in product([True, False], repeat=picks) if sum(run) == wanted)
    return sum(prod(given[0] if hit else 1 - given[0] for hit in run) for run in runs)


SOLVERS = {
    "sample-spaces": (two_stages, find_the_event, count_a_list),
    "compound-events": (chance_of_a_score, chance_of_a_score, at_least_one),
    "simulations": (match_the_chance, read_the_results, choose_a_design),
    "independent-events": (both, exactly_one, the_other_chance),
    "without-replacement": (two_picks, two_picks, two_picks),
    "arrangements": (arrangements, one_guess, exactly_two),
}
