"""Slow, plain answers from the rule book. They share no code with the odds that they check."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

from hypothesis import strategies as st

from dicekit import Die, boston

KEEPS, SCORINGS = ["highest", "lowest"], ["add", "times last", "multiply"]


def small_rules(most_dice, most_faces):
    """Faces may repeat, and be negative or 0."""
    faces = st.lists(st.integers(-3, 6), min_size=2, max_size=most_faces)
    dice = faces.filter(lambda some: len(set(some)) > 1).map(Die)
    counts = st.integers(2, most_dice)
    return st.builds(boston.Rules, counts, dice, st.sampled_from(KEEPS), st.sampled_from(SCORINGS))


def total(rules, kept):
    totals = {"add": sum(kept), "times last": sum(kept[:-1]) * kept[-1], "multiply": prod(kept)}
    return totals[rules.scoring]


def keeps(roll):
    """Every choice of one or more dice, with the larger choices first."""
    return [kept for count in range(len(roll), 0, -1) for kept in combinations(roll, count)]


@cache
def best_value(faces, dice, so_far=0, need=None):
    """The best mean score or, with a need, the best chance of it."""
    if not dice:
        return Fraction(so_far if need is None else so_far >= need)
    best = [
        max(best_value(faces, dice - len(kept), so_far + sum(kept), need) for kept in keeps(roll))
        for roll in product(faces, repeat=dice)
    ]
    return sum(best) / len(best)


@cache
def played_for_mean(faces, dice):
    """The chance of each score in Keep any."""
    if not dice:
        return Counter({0: Fraction(1)})
    chances = Counter()
    for roll in product(faces, repeat=dice):
        kept = max(keeps(roll), key=lambda kept: best_value(faces, dice - len(kept), sum(kept)))
        for rest, chance in played_for_mean(faces, dice - len(kept)).items():
            chances[sum(kept) + rest] += chance / len(faces) ** dice
    return chances


@cache
def score_ways(rules):
    """Every way that all the dice of a turn can fall."""
    if rules.keep == "any":
        return played_for_mean(rules.die.faces, rules.dice_count)
    keep = max if rules.keep == "highest" else min
    rolls = [
        [keep(roll) for roll in product(rules.die.faces, repeat=dice)]
        for dice in range(rules.dice_count, 0, -1)
    ]
    return Counter(total(rules, kept) for kept in product(*rolls))


@cache
def round_winners(each, seats):
    """The chance of each tuple of winners among these seats."""
    ways = Counter()
    for scored in product(*(score_ways(each[seat]).items() for seat in seats)):
        scores, counts = zip(*scored, strict=True)
        best = max(scores)
        ways[tuple(s for s, own in zip(seats, scores, strict=True) if own == best)] += prod(counts)
    return {winners: Fraction(count, ways.total()) for winners, count in ways.items()}


@cache
def play_off(each, tied, seat):
    if seat not in tied or len(tied) == 1:
        return Fraction(seat in tied)
    ends = round_winners(each, tied)
    won = sum(chance * play_off(each, left, seat) for left, chance in ends.items() if left != tied)
    return won / (1 - ends.get(tied, 0))


@cache
def match_chance(each, points, target, seat):
    seats = tuple(range(len(each)))
    if there := tuple(one for one in seats if points[one] >= target):
        return play_off(each, there, seat)
    return sum(
        chance * match_chance(each, tuple(points[s] + (s in winners) for s in seats), target, seat)
        for winners, chance in round_winners(each, seats).items()
    )


def match_chances(each, points, target):
    return [match_chance(tuple(each), tuple(points), target, seat) for seat in range(len(each))]


@cache
def total_chances(each, totals, win_by, target):
    """From between two rounds. With "rounds", the target is how many are left."""
    seats = range(len(each))
    if target == 0 if win_by == "rounds" else max(totals) >= target:
        top = tuple(seat for seat in seats if totals[seat] == max(totals))
        return [play_off(each, top, seat) for seat in seats]
    chances, whole = [0] * len(each), prod(score_ways(own).total() for own in each)
    for scored in product(*(score_ways(own).items() for own in each)):
        after = tuple(own + score for own, (score, _) in zip(totals, scored, strict=True))
        later = total_chances(each, after, win_by, target - (win_by == "rounds"))
        share = Fraction(prod(ways for _, ways in scored), whole)
        chances = [own + share * chance for own, chance in zip(chances, later, strict=True)]
    return chances
