"""The codes of a learner who was a Guest, and brought that work along."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.classroom.code_finder import findable_code, numbers_of
from dicekit.classroom.signature import GUESTS, Signature
from dicekit.curriculum.class_codes import handed_in, results_code, ticket_code
from dicekit.curriculum.pasted import read_pasted
from dicekit.curriculum.plan import CLASS_PART, TICKET
from dicekit.curriculum.pooling import Classmates
from dicekit.teaching.answers import Answer, Tally, Try
from dicekit.teaching.codes import LETTERS, letters_of
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress_text import Entry
from dicekit.widgets.learning.keeper import keeper
from tests.support.classes import FAIR_DICE, TOURNAMENT, OwnDevice, learner
from tests.support.course import LESSONS
from tests.support.lessons import restart_kernel

FIXTURES = Path(__file__).parents[1] / "fixtures" / "class_codes"


def roll(desk, counts=(5,) * 6):
    desk.put(FAIR_DICE.key("faces"), Tally(counts=list(counts)))


def do_ticket(desk, *, right=True, names=TICKET):
    for name in names:
        desk.put(FAIR_DICE.key(name), Answer(first=Try("1", right), is_done=True))


def faces(desk, corrections=0):
    return handed_in(results_code(desk.progress, FAIR_DICE, "faces", corrections), LESSONS)


def ticket(desk, lesson=FAIR_DICE):
    return handed_in(ticket_code(desk.progress, lesson), LESSONS)


def test_later_codes_of_that_lesson_say_which_guest_it_was(desk):
    roll(desk)
    guest = faces(desk)
    keeper().claim_guests_work("Ana")
    desk = restart_kernel()
    desk.sit("Ana")
    do_ticket(desk)
    for later in (faces(desk), ticket(desk)):
        assert (later.was, later.signature) == (guest.signature, Signature.of(desk.progress))
    assert faces(desk).works["faces"][1] == guest.works["faces"][1]
    assert guest.was is ticket(desk, TOURNAMENT).was is None


def test_the_next_guest_is_somebody_else(desk):
    roll(desk)
    keeper().claim_guests_work("Ana")
    was = faces(desk).was
    desk.sit("Guest")
    roll(desk)
    assert faces(desk).signature != was
    assert faces(desk).was is None


def test_a_guest_who_stays_because_the_disk_is_full_is_not_claimed(desk, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    roll(desk)
    monkeypatch.setattr(desk.store, "save", refuse)
    keeper().claim_guests_work("Ana")
    assert faces(desk).was is None


@pytest.mark.parametrize("mends", [0, 1])
def test_work_that_never_had_a_code_leaves_codes_short(desk, mends):
    roll(desk, [0] * 6)
    do_ticket(desk, names=TICKET[:2])
    desk.put(FAIR_DICE.key("faces" + CLASS_PART), Classmates(counts=[9] * 6, mends=mends))
    keeper().claim_guests_work("Ana")
    roll(desk)
    assert bool(faces(desk).was) == bool(mends)  # Results that were cleared may have been sent.


def test_later_codes_outrank_the_guests_even_with_less_in_them(desk):
    roll(desk, [50] * 6)
    do_ticket(desk, right=False)
    early = faces(desk, corrections=3).works | ticket(desk).works
    keeper().claim_guests_work("Ana")
    roll(desk, [1] * 6)
    do_ticket(desk, right=True)
    late = faces(desk).works | ticket(desk).works
    assert all(late[name][0] > early[name][0] for name in early)


def test_one_who_was_two_guests_names_the_one_who_had_each_code(desk):
    def as_guest(work):
        desk.sit("Guest")
        work(desk)
        signature = Signature.of(desk.progress)
        keeper().claim_guests_work("Ana")
        return signature

    first, second = as_guest(roll), as_guest(do_ticket)
    assert (faces(desk).was, ticket(desk).was) == (first, second)
    before = faces(desk).works["faces"][0]
    third = as_guest(lambda desk: roll(desk, [1] * 6))
    assert faces(desk).was == third
    assert faces(desk).works["faces"][0] > before


def test_it_travels_in_a_progress_file(desk):
    roll(desk)
    keeper().claim_guests_work("Ana")
    elsewhere = Desk(OwnDevice(1), "Ana")
    elsewhere.open_file(desk.progress.to_json())
    assert faces(elsewhere).was == faces(desk).was is not None


@pytest.mark.parametrize(
    ("key", "keys"), [("x", []), (GUESTS, [FAIR_DICE.key("faces")]), (7, None), (7, [[], {}])]
)
def test_a_damaged_note_is_ignored(key, keys):
    progress = learner("Ana", faces=[5] * 6)
    plain = results_code(progress, FAIR_DICE, "faces")
    progress.merge({f"was-guest-{key}": Entry({"keys": keys})})
    assert results_code(progress, FAIR_DICE, "faces") == plain


@given(st.integers(0, 2**30) | st.integers(0, 2**200), st.none() | st.integers(0, 2**25 - 1))
def test_no_code_can_be_read_in_both_forms(number, prefix):
    assert numbers_of(findable_code(number, "X", prefix), "X") == (number, prefix)


def test_the_longer_form_keeps_its_meaning_and_its_check():
    for code, meaning in json.loads((FIXTURES / "was-guest-1.json").read_text("utf-8")).items():
        one, plain = handed_in(code, LESSONS), handed_in(meaning["ordinary"], LESSONS)
        assert (str(one.was), str(one.signature)) == (meaning["was"], meaning["signature"])
        assert [w for _, w in one.works.values()] == [w for _, w in plain.works.values()]
        right = letters_of(code)
        assert len(right) == len(letters_of(meaning["ordinary"])) + 6
        assert read_pasted(f"Ana: {code}", LESSONS).codes == {right: ["Ana"]}
        slips = {right[:at] + new + right[at + 1 :] for at in range(len(right)) for new in LETTERS}
        for slip in slips - {right}:
            pasted = read_pasted(slip, LESSONS)
            assert (pasted.codes, [*pasted.slips]) == ({}, [slip])
