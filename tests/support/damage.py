"""Damaging a JSON file, for property tests."""

import json

from hypothesis import strategies as st

WORDS = ["roll", "real", "choose", "gloat", "share", "ideal", "Zoë", "", "\ud800"]
junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 8)
    | st.integers()
    | st.floats()
    | st.sampled_from(WORDS)
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)


def places_in(value):
    """Every container of a save with each of its keys, however deep."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def damaged(text, data):
    """The same JSON, with one or two of its parts removed or replaced."""
    save = json.loads(text)
    for _ in range(data.draw(st.integers(1, 2))):
        places = list(places_in(save))
        parent, key = places[data.draw(st.integers(0, len(places) - 1))]
        if data.draw(st.booleans()):
            del parent[key]
        else:
            parent[key] = data.draw(junk)
    return json.dumps(save)
