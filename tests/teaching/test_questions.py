from fractions import Fraction

import pytest

from dicekit.teaching import Choice, Mistake, Number, Prediction, Tap, pictures
from dicekit.teaching.answers import Answer, Try
from dicekit.teaching.questions import drawn

DICE = [pictures.DiceRow([5, 2, 5])]
SUM = Number(
    "6 + 4 + 2?", 12, mistakes=[Mistake("a die left out", 10, "One more.")], hints=["a", "b"]
)


def test_any_one_of_equal_dice_may_be_tapped():
    tap = Tap("Highest?", [0, 2], pictures=DICE, mistakes=[Mistake("lowest", 1, "Fewest pips.")])
    assert [tap.check(name).right for name in tap.names.values()] == [True, False, True]
    assert tap.check(tap.names[1]).mistake == "lowest"
    assert tap.key == "die 1, showing 5 or die 3, showing 5"


def test_every_target_must_be_tapped_and_no_other():
    half = Mistake("order ignored", {(1, 2)}, "And the other way round?")
    tap = Tap("Make 3.", {(2, 1), (1, 2)}, pictures=[pictures.Grid()], every=True, mistakes=[half])
    assert tap.check("1-2; 2-1").right
    assert tap.check("1-2").mistake == "order ignored"
    assert not tap.check("1-1; 1-2; 2-1").right
    assert not tap.check("").counts


def test_a_key_gives_the_fraction_and_the_decimal():
    assert Number("?", Fraction(11, 36)).key == "11/36 (0.306)"
    assert Number("?", 46656).key == "46,656"


@pytest.mark.parametrize(
    ("text", "answer", "key"),
    [
        ("Give two decimal places.", Fraction(1, 8), "0.13"),
        ("What is it, to 1 decimal place?", Fraction(931, 72), "12.9"),
        ("?", Fraction(1, 512), "1/512 (0.0020)"),
        ("?", Fraction(7775, 7776), "7775/7776 (0.9999)"),
    ],
)
def test_a_key_has_the_places_that_are_asked_for_or_needed(text, answer, key):
    assert Number(text, answer).key == key


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Number("?", "12"), "must be a number"),
        (lambda: Number("?", 12, hints="Add."), "as a list"),
        (lambda: Number("?", 12, mistakes=[Mistake("same", 12, "No.")]), "cannot be told"),
        (lambda: Number("?", 1, mistakes=[Mistake(n, 2, n) for n in "ab"]), "cannot be told"),
        (lambda: Choice("?", "c", ["a", "b"]), "one of the options"),
        (lambda: Choice("?", "a", ["a", "a"]), "are the same"),
        (lambda: Prediction("?", ["a"]), "at least two"),
        (lambda: Tap("?", [3], pictures=DICE), "targets"),
        (lambda: Tap("?", [0]), "targets"),
    ],
)
def test_a_broken_question_is_refused(make, says):
    with pytest.raises(ValueError, match=says):
        make()


def test_numbers_at_which_a_mistake_would_pass_are_drawn_again():
    def doubled(luck):
        n = luck.randint(2, 3)
        return Number(f"{n} + {n}?", n + n, mistakes=[Mistake("multiplied", n * n, "Add.")])

    assert {drawn(doubled, seed).answer for seed in range(20)} == {6}


def test_hints_come_one_at_a_time_and_the_solution_only_after_a_try():
    answer = Answer()
    for _ in range(5):
        answer.help(SUM)
    assert (answer.hints, answer.sees_solution) == (2, False)
    answer.give(SUM, "abc")
    assert answer.first is None
    answer.give(SUM, "10")
    answer.help(SUM)
    assert answer.sees_solution


def test_the_first_try_the_hints_and_the_mistake_outlast_new_numbers():
    answer = Answer(seed=1)
    answer.give(SUM, "10")
    answer.help(SUM)
    answer.give(SUM, "12")
    answer.draw_again()
    assert (answer.is_over, answer.hints, answer.is_done) == (False, 0, True)
    assert (answer.first, answer.hints_used) == (Try("10", False, "a-die-left-out", seed=1), 1)
    assert answer.seed != 1
