"""What the tests of both games share: generated games, and a view of a game to compare."""

import re
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from dicekit import Die, boats, boston

NAMES = ("Red", "Blue", "Green", "Gold", "Pink")
MOST_MOVES = 50_000  # far more than any generated game needs

_SHARED = ("players", "seed", "prompt", "player", "winner", "events", "last_events", "last_roll")
_OWN = {
    boston.Match: (
        "rules",
        "target",
        "win_by",
        "points",
        "totals",
        "rounds",
        "start_rolls",
        "to_choose_from",
    ),
    boats.Race: ("board", "play_on", "positions", "places", "meeting", "may_gloat", "gloats"),
}


def seeded(examples):
    """The same examples on every run, however slow the machine."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def view(game):
    """All that can be seen of a game from outside."""
    seen = {name: getattr(game, name) for name in _SHARED + _OWN[type(game)]}
    return seen | {"save": game.to_json()}


def assert_is_a_sentence(error):
    message = str(error)
    assert re.fullmatch(r"[^a-z].*\.|play_on .*\.", message), message
    assert len(message) < 300, message


@contextmanager
def refused(words, game=None):
    """The block must raise a short sentence that holds `words`, and leave `game` as it was."""
    before = game and view(game)
    with pytest.raises(ValueError, match=re.escape(words)) as caught:
        yield
    assert_is_a_sentence(caught.value)
    assert (game and view(game)) == before


def finish(game):
    for _ in range(MOST_MOVES):
        if game.prompt is None:
            return game
        game.play_for_computer()
    pytest.fail(f"{game} has not ended after {MOST_MOVES} moves.")


def any_move(game, luck):
    """One roll or choice, with real dice or the game's own."""
    if game.prompt.options:
        return game.choose(luck.choice(game.prompt.options))
    if luck.random() < 0.5:
        return game.roll()
    return game.roll(*(luck.choice(die.faces) for die in game.prompt.dice))


def play_some(game, luck, moves):
    for _ in range(moves):
        if game.prompt:
            any_move(game, luck)
        if getattr(game, "may_gloat", ()) and luck.random() < 0.3:
            game.gloat(luck.choice(game.may_gloat))
    return game


def players(fewest):
    return st.integers(fewest, len(NAMES)).map(lambda count: NAMES[:count])


seeds = st.integers(-(2**64), 2**64)
lucks = st.randoms(use_true_random=True)


@st.composite
def house_rules(draw):
    scoring = draw(st.sampled_from(["add", "times last", "multiply"]))
    # Multiplying by a face of 0 can tie a play-off for millions of rounds.
    faces = [face for face in range(-3, 10) if face or scoring != "multiply"]
    chosen = st.lists(st.sampled_from(faces), min_size=2, max_size=4, unique=True)
    die = draw(st.sampled_from([4, 6, 8, 10, 12, 20]) | chosen.map(lambda some: some + some[:1]))
    keep = draw(st.sampled_from(["highest", "lowest"]))
    return boston.Rules(draw(st.integers(2, 6)), Die(die), keep, scoring)


@st.composite
def custom_boards(draw):
    """Small, crowded boards, with dice that get a boat home in a reasonable time."""
    columns, rows = draw(st.integers(1, 6)), draw(st.integers(1, 4))
    islands = draw(st.lists(st.integers(1, columns * rows), max_size=8))
    movement = [1, *draw(st.lists(st.sampled_from([0, 2, 3, 4, 6, 9]), min_size=1, max_size=4))]
    weathers = ["fair fair ideal stormy", "ideal stormy", "ideal", "fair", "fair fair stormy"]
    condition = draw(st.sampled_from(weathers)).split()
    if "ideal" not in condition:
        movement, islands = 6, islands[: 2 * condition.count("stormy")]
    dice = boats.Dice(Die(movement), Die(condition), Die(draw(st.integers(1, 3))))
    return boats.Board(columns, rows, islands, draw(st.integers(1, 7)), dice)


matches = st.builds(
    boston.Match, players(2), st.none() | house_rules(), target=st.integers(1, 3), seed=seeds
)
races = st.builds(
    boats.Race,
    players(1),
    st.sampled_from([boats.STANDARD, boats.SMALL]) | custom_boards(),
    seed=seeds,
    play_on=st.booleans(),
)
games = matches | races
