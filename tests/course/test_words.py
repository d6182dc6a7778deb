"""The sentences in which the lessons give a share or an estimate."""

import re
from fractions import Fraction

import pytest

from dicekit.chance.spelling import decimal_text
from dicekit.teaching.questions import drawn
from tests.support.course import outline_of


@pytest.mark.parametrize(
    ("lesson", "name", "counts", "said"),
    [
        ("07-fair-dice", "faces", [19, 20, 20, 20, 10, 311], "six has 77.8%"),
        ("07-fair-dice", "weather", [311, 44, 45], "calm 77.8%"),
        ("08-count-the-ways", "sixes", [311, 89], "77.8% had a six"),
        ("10-who-will-win", "winners", [311, 89], "Red won 77.8%"),
        ("11-does-gloating-hurt", "after-a-gloat", [57, 63], "or 48%"),
        ("13-design-a-game", "home-first", [311, 80, 9], "home first in 77.8%"),
    ],
)
def test_a_share_that_ends_in_a_half_is_rounded_up(lesson, name, counts, said):
    experiment = outline_of(lesson).plan.experiments[name]
    assert said in experiment.reading(experiment.by_outcome(counts))


def test_an_estimate_of_hidden_faces_is_rounded_as_at_school():
    maker = outline_of("07-fair-dice").plan.questions["hidden-faces"]
    for seed in range(200):
        percent, sides, about, _ = re.findall(r"\d+(?:\.\d)?", drawn(maker, seed).solution)
        assert about == decimal_text(Fraction(percent) * int(sides) / 100, 1)
