"""A second way to answer the questions for ages 5 to 10."""

from tests.support.skills import named_in, numbers, only, rows_of


def _seen(row, text):
    """The pips in a row, or the pictures that the text asks about."""
    if "pips" in text:
        return len([pip for face in row.faces for pip in range(face)])
    return row.faces.count("fair" if "sun" in text else "ideal")


def count(q):
    change = ("one more" in q.text) - ("one less" in q.text or "goes" in q.text)
    return _seen(q.pictures[0], q.text) + change


def pick_an_end(q):
    faces = q.pictures[0].faces
    end = max if "most" in q.text or "biggest" in q.text else min
    return {faces.index(end(faces))}


def compare(q):
    if q.kind == "Tap":
        low, high = numbers(q.text)
        return {at for at, face in enumerate(q.pictures[0].faces) if low < face < high}
    has = {row.label: _seen(row, q.text) for row in q.pictures}
    if len(set(has.values())) == 1:
        return "They have the same"
    return only(name for name in has if has[name] == max(has.values()))


def count_on(q):
    at = q.pictures[-1].boats["Red"] if q.kind == "Tap" else only(numbers(q.text))
    at += _seen(q.pictures[0], "pips")
    return {at} if q.kind == "Tap" else at


def hops(q):
    start, end = *q.pictures[0].boats.values(), *numbers(q.text)
    return len(range(start, end))


def add(q):
    return _seen(q.pictures[0], "pips")


def hidden_die(q):
    return only(face for face in range(1, 7) if [add(q) + face] == numbers(q.text))


def totals(q):
    has = dict(rows_of(q))
    first = [*named_in(q.text, has), *has][0]
    total = has.pop(first) + sum(numbers(q.text))
    return len(range(sum(has.values()), total))


def charts(q):
    counts = q.pictures[0].counts
    *others, last = (counts[name] for name in named_in(q.text, counts))
    return len(range(last, sum(others))) if others else last


SOLVERS = {
    "counting": (count, count, count),
    "comparing": (pick_an_end, compare, compare),
    "count-on": (count_on, count_on, hops),
    "adding-dice": (add, add, hidden_die),
    "totals": (totals, totals, totals),
    "charts": (charts, charts, charts),
}
