import pickle
from decimal import Decimal
from itertools import count

import numpy as np
import pytest

from dicekit import Die
from tests.game.support import refused


def test_a_number_of_sides_gives_the_faces_from_one():
    assert Die(6).faces == (1, 2, 3, 4, 5, 6)
    assert Die(1000).faces == tuple(range(1, 1001))


def test_listed_faces_keep_their_order_and_repeats():
    die = Die(["fair", "stormy", "fair"])
    assert die.faces == ("fair", "stormy", "fair")
    assert die.different_faces == ("fair", "stormy")


def test_a_set_of_faces_has_the_same_order_on_every_run():
    assert Die({"d", "b", "e", "a", "c"}).faces == ("a", "b", "c", "d", "e")
    assert Die({16, 8, 1}).faces == (1, 8, 16)
    assert Die({1, "a"}).faces == ("a", 1)


def test_a_die_is_an_unchanging_value():
    faces = [1, 2, 3]
    die = Die(faces)
    faces.append(4)
    assert {die, Die(3), Die(range(1, 4)), pickle.loads(pickle.dumps(die))} == {Die(3)}
    with pytest.raises(AttributeError):
        die.faces = ()


def test_a_die_prints_as_it_is_made():
    assert [repr(Die(6)), repr(Die([1, 1, "a"]))] == ["Die(6)", "Die([1, 1, 'a'])"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        (np.int8(2), "(1, 2)"),
        (np.array(2), "(1, 2)"),
        (np.array([5, 7], dtype=np.uint8), "(5, 7)"),
        (np.array(["heads", "tails"]), "('heads', 'tails')"),
        (np.array([0.5, 1.5]), "(0.5, 1.5)"),
    ],
)
def test_numpy_values_become_pythons_own(given, kept):
    assert repr(Die(given).faces) == kept


@pytest.mark.parametrize("sides", [0, -1, 1001, 6.0, True, np.True_, float("inf"), float("nan")])
def test_a_bad_number_of_sides_is_refused(sides):
    with refused("whole number from 1 to 1,000"):
        Die(sides)


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ([], "at least one face"),
        (None, "as a list"),
        ("123456", "as a list"),
        ({1: 2}, "as a list"),
        ([[1, 2]], "plain values"),
        (np.ones((2, 2)), "plain values"),
        (range(10**30), "1,000 at most"),
        (count(), "1,000 at most"),
    ],
)
def test_bad_faces_are_refused(faces, words):
    with refused(words):
        Die(faces)


@pytest.mark.parametrize("face", [3, 3.0, np.int8(3), np.float64(3), np.array(3)])
def test_reading_gives_the_dies_own_face(face):
    assert repr(Die(6).read(face)) == "3"


@pytest.mark.parametrize(
    "face", [0, 7, 2.5, "3", None, True, np.True_, [3], ([3],), np.arange(3), Decimal("sNaN")]
)
def test_reading_a_face_that_is_not_there_says_which_are(face):
    with refused("It can show 1 to 6."):
        Die(6).read(face)


def test_true_can_be_read_from_a_die_that_has_it():
    assert Die([True, False]).read(True) is True


def test_the_faces_in_a_message_are_few():
    with refused("It can show heads or tails."):
        Die(["heads", "tails"]).read("edge")
    with refused("20, 22 and others."):
        Die(range(0, 2000, 2)).read(1)
