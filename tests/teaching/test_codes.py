import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.teaching.codes import LETTERS, Unpacker, code_of, number_in, packed


@settings(derandomize=True, max_examples=25)
@given(st.integers(0, 2**120))
def test_every_wrong_letter_and_every_swap_is_caught(number):
    code = code_of(number, "R").replace("-", "")
    assert number_in(code, "R") == number
    wrong = {code[:at] + new + code[at + 1 :] for at in range(len(code)) for new in LETTERS}
    swaps = {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for slip in (wrong | swaps) - {code}:
        with pytest.raises(ValueError, match="slip"):
            number_in(slip, "R")


def test_case_spaces_and_look_alike_letters_do_not_matter():
    code = code_of(32**3 + 1, "R")
    assert code.startswith("R100-1")
    assert number_in(f" r l O o I {code[6:].lower()} ", "R") == 32**3 + 1


def test_a_code_for_something_else_is_refused():
    with pytest.raises(ValueError, match="something else"):
        number_in(code_of(5, "X"), "R")


def test_digits_come_back_in_order():
    digits = Unpacker(packed([(2, 3), (0, 7), (30, 32)]))
    assert [digits.take(base) for base in (3, 7, 32, 5)] == [2, 0, 30, 0]
