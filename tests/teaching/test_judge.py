from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.teaching import Mistake, Number, judge

HALF, SIXTH, MEAN = Fraction(1, 2), Fraction(1, 6), Fraction(931, 72)
THIRD = Fraction(1, 3)
RIGHT = {
    HALF: "1/2|2/4|1 / 2|.5|0.5|0,5|50%|50 %|½|1 in 2|1 out of 2|a half|one in two|50 percent|0.5.",
    SIXTH: "6/36|0.17|0.167|0.1666|16.7%|17%|0.16|16,7 %|one sixth|⅙|٠٫١٧|about 17%",  # noqa: RUF001
    46656: "46656|46,656|46 656|46.656|46\N{NO-BREAK SPACE}656|46'656|46,656.0",
    12: "12| 12 |12.0|12.|twelve|Twelve|１２|١٢|24/2|12 turns|£12|012",  # noqa: RUF001
    MEAN: "12.93|12.9|12 67/72|931/72|12,93",
    Fraction(25, 2): "12½|12 ½|12.5|twelve and a half",
    Fraction(1001, 46656): "1,001/46,656|1 001/46 656|2.1%|0.021",
    -3: "-3|−3|- 3|-£3|£-3",
    21: "twenty-one|twenty one",
    0: "0|zero|0%|0/6",
    1: "1|100%|6/6|1.00|50 out of 50",
    THIRD: "0.333...|0.3…|0.(3)|0,(3)|0.[3]|0.3\u0307|0.3\u0305|0.3˙|.3 recurring|0.33 repeating"
    "|0.3r|0.3 rec.|33.3...%|33.3% recurring|33.(3) %|0.333 . . .|25/75"
    "|x = 1/3|P(6) = 1/3|p(X=6)=0.33|E[X] ≈ 0.33|the answer = 1/3|0·33|0·3\u0307|33·3%",
    Fraction(1, 7): "0.1\u030742857\u0307|0.(142857)|0.142857 recurring|0.14285...",
    Fraction(5, 12): "0.41(6)|0.416\u0307|0.416 recurring|0.41666...",
    Fraction(4, 33): "0.1\u03052\u0305|0.1212...|0.12 recurring",
    Fraction(215, 216): "0.995|99.5%|0.99",
}
WRONG = {
    SIXTH: "0.18|1/5|17/100|0|1|0.168",
    46656: "46655|47000|46.7",
    THIRD: "0.(4)|0.3(4)|0.4...|x = 1/4|0·35|30/70",
    Fraction(3, 10): "0.(3)|0.3 recurring|0.3\u0307",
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
        *(
            (text, answer, "a fraction or a percentage")
            for text in ("50/50", "50 / 50", "50-50", "50:50", "fifty-fifty")
            for answer in (HALF, SIXTH, 1)
        ),
        ("60/40", Fraction(3, 5), "a fraction or a percentage"),
        ("1.0", Fraction(973, 1000), "not certain"),
        ("100%", Fraction(215, 216), "not certain"),
        ("1.00", 0.999, "not certain"),
        ("0.0", Fraction(1, 216), "not impossible"),
        ("0%", Fraction(1, 46656), "not impossible"),
        ("1\\3", THIRD, "Use / "),
        ("3·5", 15, "Work that out"),
        ("5·1/6", Fraction(5, 6), "Work that out"),
        ("2x = 4", 4, "Type one number"),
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


@pytest.mark.parametrize(("text", "answer"), [("50/50", HALF), ("1.0", 0.973), ("100%", 0.995)])
def test_a_way_of_speaking_is_not_taken_for_a_misconception(text, answer):
    verdict = judge(text, answer, [Mistake("thinks it certain", 1, "It can fail.")])
    assert (verdict.mistake, verdict.counts) == ("", False)


@pytest.mark.parametrize("answer", [0.1 + 0.2 - 0.3, 1.1 - 1 - 0.1, 1000.1 - 1000 - 0.1])
def test_what_a_float_leaves_over_is_nothing(answer):
    assert answer != 0
    assert judge("0", answer).right
    assert Number("What is left?", answer).key == "0"


@pytest.mark.parametrize("answer", [(1 / 6) ** 20, 0.5**40])
def test_a_tiny_chance_is_not_nothing(answer):
    assert not judge("0", answer).right


@pytest.mark.parametrize(
    ("asked", "answer", "text"),
    [
        ("How many faces are even?", 2, "2 faces"),
        ("How many faces are even?", 1, "one face"),
        ("Each go costs 1 token. What is the profit?", 100, "100 Tokens."),
        ("How many more sixes?", 3, "3 more sixes"),
        ("How many matches?", 1, "1 match"),
        ("What is the chance?", SIXTH, "1 in 6 chance"),
        ("Count them.", 3, "3 dice"),
    ],
)
def test_the_questions_own_unit_may_follow_the_number(asked, answer, text):
    assert Number(asked, answer).check(text).right
    assert Number(asked, answer + 5).check(text) == judge("-1", answer)


@pytest.mark.parametrize("text", ["2 thousand", "2 or more", "2 squared", "2 bananas", "faces"])
def test_a_word_that_could_change_the_number_is_no_unit(text):
    assert not Number("Of a thousand squared faces or more, how many?", 2).check(text).counts


def test_so_many_tens_is_not_marked_wrong_for_their_total():
    assert Number("How many tens?", 3).check("3 tens").right
    assert not Number("Count in tens.", 30).check("3 tens").counts


@pytest.mark.parametrize("answer", [3, 12, 40])
def test_no_example_is_given_that_the_question_might_rule_out(answer):
    assert judge("", answer).message == "Type one number."


def test_a_known_mistake_is_answered_before_asking_for_digits():
    assert judge("13", MEAN, [Mistake("the mode", 13, "That is the likeliest.")]).mistake


@pytest.mark.parametrize("arguments", [(12, 12), ("12", "12"), ("1", True), ("1", float("nan"))])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(ValueError, match="must be"):
        judge(*arguments)


@settings(derandomize=True, max_examples=400)
@given(
    st.text() | st.text("0123456789 .,/%-½:in()·r\u0307"),
    st.fractions(-100, 100, max_denominator=300),
)
def test_any_text_gets_a_verdict(text, answer):
    assert judge(text, answer).message


@settings(derandomize=True)
@given(st.fractions(Fraction(1, 100), 99, max_denominator=50_000))
def test_a_fraction_is_right_rounded_and_wrong_when_a_little_off(answer):
    assert judge(str(answer), answer).right
    assert judge(f"{float(answer):.4f}", answer).right
    assert not judge(f"{float(answer) + 0.0002:.4f}", answer).right
