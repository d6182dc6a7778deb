"""A second way to answer the questions about distributions, means and decisions."""

from collections import Counter
from fractions import Fraction
from itertools import cycle, islice, product

from tests.skills.solving.compound import rolls, score_of
from tests.support.skills import lots, mean, numbers, only, rows_of, share, spread_out


def _weights(option, people):
    """Numbers in the ratio of the chances that a way of choosing gives."""
    if "Shuffle" in option:
        return [1] * only(numbers(option))
    if "coins" in option:
        return [*Counter(map(sum, product([0, 1], repeat=numbers(option)[-1]))).values()]
    if "turns" in option:
        return [Fraction(5, 6) ** turn for turn in range(people)]
    size, each = numbers(option)
    spare = size - each * people
    assert spare >= 0
    return [each] * (people - 1) + [each if "again" in option else each + spare]


def fair_way(q):
    people = only(numbers(q.text))
    weights = {option: _weights(option, people) for option in q.options}
    return only(option for option, each in weights.items() if each == [each[0]] * people)


def count_round(q):
    people, _, size, place = numbers(q.text)
    return share(islice(cycle(range(1, people + 1)), size), place.__eq__)


def share_a_prize(q):
    target, prize, *scores = numbers(q.text)

    def wins(mine, theirs):
        if target in (mine, theirs):
            return Fraction(mine == target)
        return (wins(mine + 1, theirs) + wins(mine, theirs + 1)) / 2

    return prize * wins(*scores)


def at_least_in_data(q):
    return share(spread_out(rows_of(q)), only(numbers(q.text)).__le__)


def missing_bar(q):
    ways, bars = Counter(map(score_of(q), rolls(q))), q.pictures[0].counts
    value = numbers(q.text)[-1]
    blank = [x for x in ways if bars[x] != ways[x]]
    assert ([bars[x] for x in blank], value in blank) == ([0, 0], True)
    return ways[value]


def at_least_by_a_rule(q):
    tries, gain, loss, least = numbers(q.text)
    return share(product([gain, -loss], repeat=tries), lambda run: sum(run) >= least)


def mean_of_a_table(q):
    return mean(spread_out((x, int(10 * Fraction(chance))) for x, chance in rows_of(q)))


def total_from_data(q):
    return sum(islice(cycle(spread_out(rows_of(q))), only(numbers(q.text))))


def mean_by_a_rule(q):
    keep, each = score_of(q), numbers(q.text)[-1]
    return mean(each * keep(roll) for roll in rolls(q))


def gain(q):
    size, *price = numbers(q.text)
    prizes = spread_out(rows_of(q))
    assert len(prizes) == size
    return mean(prize - sum(price) for prize in prizes)


def fair_prize(q):
    size, price, _ = numbers(q.text)
    (_, ways), *others = rows_of(q)
    paid = spread_out(others)
    assert len(paid) + ways == size
    return only(top for top in range(400) if sum(paid) + top * ways == price * size)


def better_chance(q):
    direct, first, second = numbers(q.text)
    return max(direct, share(product(lots(first), lots(second)), all))


def cheaper_cover(q):
    years = lots(only(numbers(q.text)), 20)
    plans = (numbers(row) for row in rows_of(q))
    return min(mean(price + extra * happens for happens in years) for price, extra in plans)


def false_alarms(q):
    rare, found, false = numbers(q.text)
    return 1 / (1 + rare / (1 - rare) * found / false)


SOLVERS = {
    "fair-decisions": (fair_way, count_round, share_a_prize),
    "distributions": (at_least_in_data, missing_bar, at_least_by_a_rule),
    "expected-value": (mean_of_a_table, total_from_data, mean_by_a_rule),
    "payoffs": (gain, gain, fair_prize),
    "strategies": (better_chance, cheaper_cover, false_alarms),
}
