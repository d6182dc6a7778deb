from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.teaching import Mistake, judge

HALF, SIXTH, MEAN = Fraction(1, 2), Fraction(1, 6), Fraction(931, 72)
RIGHT = {
    HALF: "1/2|2/4|1 / 2|.5|0.5|0,5|50%|50 %|½|1 in 2|1 out of 2|a half|one in two|50 percent|0.5.",
    SIXTH: "6/36|0.17|0.167|0.1666|16.7%|17%|0.16|16,7 %|one sixth|⅙|٠٫١٧|about 17%",  # noqa: RUF001
    46656: "46656|46,656|46 656|46.656|46\N{NO-BREAK SPACE}656|46'656|46,656.0",
    12: "12| 12 |12.0|12.|twelve|Twelve|１２|١٢|24/2|12 turns|£12|012",  # noqa: RUF001
    MEAN: "12.93|12.9|12 67/72|931/72|12,93",
    Fraction(25, 2): "12½|12 ½|12.5|twelve and a half",
    Fraction(1001, 46656): "1,001/46,656|1 001/46 656|2.1%|0.021",
    -3: "-3|−3|- 3",
    21: "twenty-one|twenty one",
    0: "0|zero|0%|0/6",
    1: "1|100%|6/6|1.00",
}
WRONG = {
    SIXTH: "0.18|1/5|17/100|0|1|0.168",
    46656: "46655|47000|46.7",
    12: "21|12.4|-12|11.99|12%",
    MEAN: "12.8|12.94|14",
}


def cases(table):
    return [(text, answer) for answer, texts in table.items() for text in texts.split("|")]


@pytest.mark.parametrize(("text", "answer"), cases(RIGHT))
def test_a_right_answer_in_any_form(text, answer):
    assert judge(text, answer).right
    assert judge(text, float(answer)).right


@pytest.mark.parametrize(("text", "answer"), [*cases(RIGHT), *cases(WRONG), ("50", HALF)])
def test_a_full_stop_changes_nothing(text, answer):
    assert judge(f"{text.removesuffix('.')}.", answer) == judge(text, answer)


@pytest.mark.parametrize(("text", "answer"), cases(WRONG))
def test_a_wrong_answer_counts_as_a_try(text, answer):
    verdict = judge(text, answer)
    assert (verdict.right, verdict.counts) == (False, True)


@pytest.mark.parametrize(
    ("text", "answer", "asks"),
    [
        ("50", HALF, "Did you mean 50%?"),
        ("16.7", SIXTH, "Did you mean 16.7%?"),
        ("0.2", SIXTH, "more digits"),
        ("13", MEAN, "more digits"),
        ("2%", Fraction(1001, 46656), "more digits"),
        ("1:5", SIXTH, "odds"),
        ("1 to 5", SIXTH, "odds"),
        ("1-(5/6)^3", Fraction(91, 216), "Work that out"),
        ("6²", 62, "Work that out"),
        ("3+9", 12, "Work that out"),
        *((text, 12, "Type one number") for text in ("1/0", "abc", "", ".", "1e9", "9" * 5000)),
        ("__import__('os')", 12, "Type one number"),
    ],
)
def test_other_text_is_asked_again_and_is_no_try(text, answer, asks):
    verdict = judge(text, answer)
    assert (verdict.right, verdict.counts) == (False, False)
    assert asks in verdict.message


def test_text_that_fits_a_mistake_too_is_asked_for_more():
    unordered = [Mistake("order ignored", Fraction(3, 21), "2-5 and 5-2 are two rolls.")]
    assert "fraction" in judge("0.14", Fraction(5, 36), unordered).message
    assert not judge("0.14", Fraction(5, 36), unordered).counts
    assert judge("0.139", Fraction(5, 36), unordered).right
    for text in ("1/7", "0.143"):
        verdict = judge(text, Fraction(5, 36), unordered)
        assert (verdict.mistake, verdict.message) == ("order ignored", unordered[0].reply)


def test_a_known_mistake_is_answered_before_asking_for_digits():
    assert judge("13", MEAN, [Mistake("the mode", 13, "That is the likeliest.")]).mistake


@pytest.mark.parametrize("arguments", [(12, 12), ("12", "12"), ("1", True), ("1", float("nan"))])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ValueError, match="must be"):
        judge(*arguments)


@settings(derandomize=True, max_examples=400)
@given(st.text() | st.text("0123456789 .,/%-½:in"), st.fractions(-100, 100, max_denominator=300))
def test_any_text_gets_a_verdict(text, answer):
    assert judge(text, answer).message


@settings(derandomize=True)
@given(st.fractions(Fraction(1, 100), 99, max_denominator=50_000))
def test_a_fraction_is_right_rounded_and_wrong_when_a_little_off(answer):
    assert judge(str(answer), answer).right
    assert judge(f"{float(answer):.4f}", answer).right
    assert not judge(f"{float(answer) + 0.0002:.4f}", answer).right
