"""A second way to answer the questions about things that are sorted in two ways."""

import re
from fractions import Fraction

from tests.support.skills import last_sentence, lots, named_in, numbers, only, rows_of, share

EVENTS = {
    "A or B": lambda a, b: a or b,
    "A and B": lambda a, b: a and b,
    "not A": lambda a, b: not a,
    "A and not B": lambda a, b: a and not b,
}
# The one statement in each story that gives the same share among those with the other event.
AMONG_THE_OTHERS = ("of the cyclists", "of its home games", "of rainy days")


def _members(a_only, both, b_only, neither):
    """Whether each member is in A, and whether it is in B."""
    regions = {(1, 0): a_only, (1, 1): both, (0, 1): b_only, (0, 0): neither}
    assert min(regions.values()) >= 0
    return [region for region, count in regions.items() for _ in range(int(count))]


def _sets(q):
    if not q.pictures:
        a, b, both = (100 * chance for chance in numbers(q.text))
        return _members(a - both, both, b - both, 100 - a - b + both)
    if (shown := q.pictures[0]).kind == "Venn":
        return _members(shown.first_only, shown.both, shown.second_only, shown.neither)
    (_, both, a_only), (_, b_only, neither) = shown.rows
    return _members(a_only, both, b_only, neither)


def finish_a_tree(q):
    tree = q.pictures[0]
    (first, _), (_, ends) = tree.branches.values()
    known, asked = ends.values()
    assert asked == "?"
    return only(n for n in range(100) if first + known + n == tree.total)


def finish_a_table(q):
    (_, corner, _, row), (_, _, asked, _), (_, column, _, total) = rows_of(q)
    assert asked == "?"
    return len(
        set(range(total)) - set(range(row)) - set(range(row - corner, row - corner + column))
    )


def build_a_tree(q):
    total, split, one, other = numbers(q.text)
    assert q.pictures[0].total == total
    return share([hit for first in lots(split) for hit in lots(one if first else other)], bool)


def count_a_region(q):
    event = EVENTS[re.findall("“(.+?)”", q.text)[-1]]
    return sum(bool(event(*member)) for member in _sets(q))


def either(q):
    return share(_sets(q), any)


def overlap(q):
    total, a, b, neither = numbers(q.text)
    inside = total - neither
    return Fraction(len(set(range(a)) & set(range(inside - b, inside))), total)


def _given_that(q, members):
    given, asked = named_in(last_sentence(q), {name for member in members for name in member})
    return share([member for member in members if given in member], lambda one: asked in one)


def given_in_a_table(q):
    columns = q.pictures[0].headings[1:3]
    cells = ((row, cell) for row in rows_of(q)[:2] for cell in zip(columns, row[1:3], strict=True))
    return _given_that(q, [(row[0], name) for row, (name, count) in cells for _ in range(count)])


def given_a_set(q):
    given = "AB".index(re.search(r"\| (.)\)", q.text)[1])
    return share([member for member in _sets(q) if member[given]], all)


def given_in_a_tree(q):
    members = [
        (first, second)
        for first, (chance, onward) in q.pictures[0].branches.items()
        for second in onward
        for _ in range(int(100 * chance * onward[second]))
    ]
    assert len(members) == 100
    return _given_that(q, members)


def in_plain_words(q):
    right = only(option for option in q.options if named_in(option, AMONG_THE_OTHERS))
    assert numbers(right) == numbers(q.text)
    return right


def related(q):
    members = _sets(q)
    with_a, without = (share([b for a, b in members if a == is_in], bool) for is_in in (1, 0))
    word = "independent" if with_a == without else "more" if with_a > without else "less"
    return only(option for option in q.options if word in option)


def make_it_so(q):
    (_, a, b), (_, c, _) = rows_of(q)
    return only(d for d in range(100) if a * (a + b + c + d) == (a + b) * (a + c))


SOLVERS = {
    "frequency-trees": (finish_a_tree, finish_a_table, build_a_tree),
    "venn-diagrams": (count_a_region, either, overlap),
    "conditional": (given_in_a_table, given_a_set, given_in_a_tree),
    "independence": (in_plain_words, related, make_it_so),
}
