"""Simulated turns and matches."""

from collections import Counter
from math import sqrt

import numpy as np
import pytest
from hypothesis import example, given

from dicekit import Die, boston
from dicekit.boston import Match, Rules, rolling, simulate_matches, simulate_scores
from tests.boston import brute_force
from tests.game.support import NAMES, house_rules, refused, seeded

COIN = Rules(2, Die(2))


def assert_within_sampling_error(count, n, chance):
    """Five standard errors, since thousands of counts are checked, and 3 for the rarest."""
    assert abs(count - n * chance) <= 5 * sqrt(n * chance * (1 - chance)) + 3


class WatchedDice:
    """Notes every roll, as a row for each die and a column for each turn."""

    def __init__(self, monkeypatch):
        self.rolls = []
        monkeypatch.setattr(rolling, "seeded_dice", self.seeded)

    def seeded(self, seed):
        self.dice = np.random.default_rng(seed)
        return self

    def integers(self, *args, **options):
        self.rolls.append(self.dice.integers(*args, **options))
        return self.rolls[-1]

    def turns(self, rules):
        """Each turn's rolls, as faces."""
        faces = np.array(sorted(rules.die.faces, reverse=rules.keep == "lowest"))
        for first in range(0, len(self.rolls), rules.dice_count):
            rolls = self.rolls[first : first + rules.dice_count]
            yield from zip(*(faces[roll].T.tolist() for roll in rolls), strict=True)


@seeded(25)
@given(house_rules())
@example(Rules())
@example(Rules(6, Die([-1000, 1000]), scoring="multiply"))
def test_simulated_scores_are_within_sampling_error(rules):
    n, exact = 70_000, boston.score_distribution(rules)
    scores = simulate_scores(n, rules, seed=1)
    counts = Counter(scores.tolist())
    assert (scores.dtype, len(scores)) == (np.int64, n)
    assert set(counts) <= set(exact)
    so_far = ways = 0
    for score in exact:
        so_far, ways = so_far + counts[score], ways + exact.ways[score]
        assert_within_sampling_error(so_far, n, ways / exact.total_ways)


@pytest.mark.parametrize(
    "each", [[Rules()] * 2, [Rules(), Rules(die=Die(8), keep="lowest"), Rules()], [COIN] * 5]
)
def test_simulated_winners_are_within_sampling_error(each):
    matches = simulate_matches(70_000, len(each), each, target=3, seed=1)
    for seat, chance in enumerate(boston.match_chances([0] * len(each), each, target=3)):
        assert_within_sampling_error((matches.winner == seat).sum(), len(matches), chance)


def test_a_match_to_1_has_a_play_off_as_often_as_a_round_is_tied():
    matches = simulate_matches(70_000, target=1, seed=1)
    tie = boston.round_chances()[0].tie
    assert set(matches.rounds) == {1}
    assert_within_sampling_error((matches.play_off_rounds > 0).sum(), 70_000, tie)
    assert_within_sampling_error((matches.play_off_rounds > 1).sum(), 70_000, tie**2)


@pytest.mark.parametrize("keep", brute_force.KEEPS)
@pytest.mark.parametrize("scoring", brute_force.SCORINGS)
def test_each_score_comes_from_dice_that_were_rolled(monkeypatch, keep, scoring):
    rules, dice = Rules(4, Die([5, -2, 0, 5, 3]), keep, scoring), WatchedDice(monkeypatch)
    scores, turns = simulate_scores(200, rules, seed=1), list(dice.turns(rules))
    pick = max if keep == "highest" else min
    assert {tuple(map(len, turn)) for turn in turns} == {(4, 3, 2, 1)}
    assert scores.tolist() == [brute_force.total(rules, [*map(pick, turn)]) for turn in turns]


@pytest.mark.parametrize("rules", [Rules(), COIN, Rules(2, Die(3), "lowest", "times last")])
def test_the_dice_of_a_simulated_match_give_the_same_real_match(monkeypatch, rules):
    players, play_offs = NAMES[:3], 0
    for seed in range(25):
        dice = WatchedDice(monkeypatch)
        simulated = simulate_matches(1, 3, rules, target=2, seed=seed)
        match, pips = Match(players, rules, target=2), Counter()
        for face in (2, 1, 1):
            match.roll(face)
        turns = list(dice.turns(rules))
        for first in range(0, len(turns), 3):
            for player in match.rounds[-1].players:
                for roll in turns[first + players.index(player)]:
                    match.roll(*roll)
        for played in match.rounds:
            pips.update({player: sum(kept) for player, kept in played.kept.items()})
        kinds = Counter(played.play_off for played in match.rounds)
        assert players[simulated.winner[0]] == match.winner
        assert (simulated.rounds[0], simulated.play_off_rounds[0]) == (kinds[False], kinds[True])
        assert simulated.pips[0].tolist() == [pips[player] for player in players]
        play_offs += kinds[True]
    assert play_offs


@pytest.mark.parametrize(
    "simulate",
    [
        lambda seed: simulate_scores(100, seed=seed),
        lambda seed: simulate_matches(100, seed=seed).pips,
    ],
)
def test_a_seed_repeats_and_other_seeds_differ(simulate):
    assert np.array_equal(simulate(1), simulate(1))
    assert len({simulate(seed).tobytes() for seed in (0, 1, -1, 2**100, None, None)}) == 6


def test_simulated_matches_describe_themselves_briefly():
    matches = simulate_matches(1_000, 3, seed=1)
    assert repr(matches) == "<Simulated matches: 1,000. Players in each: 3>"
    assert (len(matches), matches.pips.shape) == (1_000, (1_000, 3))


ALWAYS_TIED = Rules(6, Die([0] * 999 + [1]), scoring="multiply")
REFUSALS = [
    ("from 1 to 20,000,000", lambda: simulate_scores(0)),
    ("from 1 to 20,000,000", lambda: simulate_scores(20_000_001)),
    ("whole number", lambda: simulate_scores(2.5)),
    ("The rules must be made like", lambda: simulate_scores(10, 3)),
    ("The seed", lambda: simulate_scores(10, seed="one")),
    ("The seed", lambda: simulate_matches(10, seed=0.5)),
    ("from 1 to 2,500,000", lambda: simulate_matches(2_500_001, 4)),
    ("from 2 to 200", lambda: simulate_matches(10, 1)),
    ("from 1 to 100", lambda: simulate_matches(10, target=101)),
    ("each of the 3 players", lambda: simulate_matches(10, 3, [COIN] * 2)),
    ("over 2,000,000,000 dice", lambda: simulate_matches(5_000_000, target=100, seed=1)),
    ("not over in 5,000 rounds", lambda: simulate_matches(1, 2, ALWAYS_TIED, seed=1)),
]


@pytest.mark.parametrize(("words", "ask"), REFUSALS)
def test_a_bad_or_huge_simulation_is_refused(words, ask):
    with refused(words):
        ask()
