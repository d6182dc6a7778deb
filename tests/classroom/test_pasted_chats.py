"""Whose each code is in a pasted chat, and codes that wrap. Every name here is made up."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.curriculum.class_codes import results_code, ticket_code
from dicekit.curriculum.pasted import LONGEST_PASTE, read_pasted
from dicekit.teaching.codes import letters_of
from tests.support.classes import FAIR_DICE, learner
from tests.support.course import LESSONS


def code(name, seed=1):
    return results_code(learner(name, seed, faces=[5, 4, 6, 5, 3, 7]), FAIR_DICE, "faces")


# A Guest's code has no mark of a name, so only the layout can say whose it is.
GUESTS = [code("Guest", seed) for seed in range(3)]
ANA = code("Ana")
TICKET = ticket_code(learner("Ana", ticket=[True] * 3), FAIR_DICE)
REMARKS = ["Finished", "Done!", "Got it", "Here you go", "Sorted", "Nailed it", "yay", "Bitte"]


def names_in(text, codes=GUESTS):
    pasted = read_pasted(text.format(*codes), LESSONS)
    assert not pasted.slips
    return [pasted.codes[letters_of(one)] for one in codes if letters_of(one) in pasted.codes]


HEADERS = {
    "meet": "{name}\n10:02\u202fAM",
    "meet-24-hours": "{name}\n14:02",
    "meet-run-together": "{name}10:02 AM",
    "meet-one-line": "{name} 10:02 AM",
    "meet-spanish": "{name}\n10:02 a.\xa0m.",
    "meet-chinese": "{name}\n上午10:02",
    "google-chat": "{name}, Yesterday 10:02 AM",
    "teams": "{name} (External)\nTuesday 15:12\n",
    "teams-dated": "{name}\n12/25/2026 3:38 PM\n",
    "teams-german": "{name}\nGestern 15:12\n",
    "teams-classic": "[10:02 AM] {name}\n",
    "teams-classic-day": "[Monday 9:09 PM] {name}",
    "slack": "\n{name}\n  10:02 AM",
    "slack-one-line": "\n{name}\xa0\xa017:19",
    "slack-status": "{name}\n:palm_tree:  10:02 AM",
    "slack-brackets": "{name}  [10:02 AM]",
    "slack-thread": "{name}\n  5 minutes ago",
    "slack-dated": "{name}\n  Dec 3rd at 10:02 AM",
    "zoom": "{name} to Everyone 10:02 AM",
}


@pytest.mark.parametrize("header", HEADERS.values(), ids=HEADERS)
@pytest.mark.parametrize("remark", REMARKS)
def test_each_code_goes_to_the_sender_above_it(header, remark):
    senders = ["Oyelaran Tiwa", "Kwabena", "de Wit, Femke"]
    first, second, third = (header.format(name=name) for name in senders)
    chat = f"{first}\n{remark}\n{{0}}\n{second}\n{remark} {{1}}\n{remark}\n"
    chat += f"{third}\nhello\n{remark}\n{remark}: {{2}}"
    assert names_in(chat) == [[name] for name in senders]


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize(
    "chat",
    [
        "Kwabena\n  10:02 AM\nREMARK\n10:03\n{0}\n10:03\nREMARK\n10:04\n{1}",
        "Kwabena  14:02\nREMARK\n14:03\n{0}\n:tada:\n1\n1 reply\n2 days agoView thread\n14:04\n{1}",
        "Kwabena\n10:02 AM\nREMARK\n10:03\n{0}\n10:03\n{1}",
        "Kwabena  [10:02 AM]\nREMARK\n[10:03 AM]REMARK\n[10:03 AM]{0}\n[10:04 AM]\n{1}",
        "Kwabena\n14:02\nFinished\n14:03\n{0}\nREMARK\nMean\n3.45\n{1}",
        "Kwabena\n14:02\n{0}\nREMARK\nsee you at 14:30\n{1}",
    ],
)
def test_later_messages_are_the_same_senders(chat, remark):
    assert names_in(chat.replace("REMARK", remark)) == [["Kwabena"]] * 2


def test_a_preview_in_teams_is_neither_a_slip_nor_the_last_senders():
    chat = f"""Send your codes now by Ms Varga
09:14
Ms Varga

Send your codes now
{{0}} by Tiwa Oyelaran
Tiwa Oyelaran (External)
09:15

{{0}}

👍
1 Like reaction.
1
It took ages but here it is {GUESTS[1][:11]}… by Kwabena
Kwabena
09:16
Edited

It took ages but here it is {{1}}
Begin Reference, {{0}} by Femke de Wit
Femke de Wit
09:17

Tiwa Oyelaran
25/12/2026 09:15
{{0}}
mine is {{2}}
has context menu"""
    assert names_in(chat) == [["Tiwa Oyelaran"], ["Kwabena"], ["Femke de Wit"]]


def test_a_preview_counts_when_its_message_was_not_copied():
    assert names_in("Tiwa\n09:14\nhi\n{0} von Kwabena\nKwabena\n09:15") == [["Kwabena"]]
    cut = read_pasted(f"{ANA[:12]}... by Kwabena\nKwabena\n09:15", LESSONS)
    assert cut.slips == {ANA[:12]: "Kwabena"}


@pytest.mark.parametrize(
    ("later", "names"),
    [
        ("You\n10:03\n{0}", []),
        ("Guest\n10:03\n{0}", []),
        ("Go Eun-ji\n10:03\n{0}", ["Go Eun-ji"]),
        ("{0} by Kwabena\n10:03\n{0}", ["Kwabena"]),
        ("🎲🎲\n10:03\n{0}", []),
        ("kit@example.org\n10:03\n{0}", []),
        ("One Two Three Four Five Six\n10:03\n{0}", []),
        ("Femke de Wit\n{0}", []),
        ("Femke de Wit: hello\n{0}", []),
        ("[10:03] 🎲: {0}", []),
        ("[10:03] kit: {0}", ["kit"]),
        ("Kwabena 10:03 AM here it is {0}", ["Kwabena"]),
        ("Femke de Wit: {0}", ["Femke de Wit"]),
        ("10:03\nFemke de Wit\n{0}", ["Femke de Wit"]),
        ("kit_99\n10:03\n{0}", ["kit_99"]),
        ("My Nguyen\n10:03\n{0}", ["My Nguyen"]),
        ("Lin Du\n10:03\n{0}", ["Lin Du"]),
        ("李雷\n10:03\n{0}", ["李雷"]),
        ("00:03:01.250,00:03:04.250\nKwabena: {0}", ["Kwabena"]),
    ],
)
@pytest.mark.parametrize("message", ["hello", "{1}"])
def test_a_code_never_goes_to_an_earlier_sender(message, later, names):
    assert names_in(f"Tiwa Oyelaran\n10:02\n{message}\n{later}")[0] == names


def test_a_header_with_no_message_does_not_take_the_next_senders_code():
    assert names_in("Tiwa\n10:02\nFemke de Wit\n10:03\n{0}") == [["Femke de Wit"]]
    assert names_in("Tiwa\n10:02\nKwabena\n10:03\n{0}") == [[]]


@pytest.mark.parametrize("remark", [*REMARKS, "All Done", "HERE YOU GO", "Got It"])
@pytest.mark.parametrize("layout", ["REMARK {0}", "{0} REMARK", "REMARK\n{0}", "REMARK! {0}"])
def test_a_remark_is_not_a_name(remark, layout):
    for one in (ANA, GUESTS[0]):
        assert names_in(layout.replace("REMARK", remark), [one]) == [[]]
    assert names_in(remark + ": {0}", [ANA]) == [[]]


def test_a_rare_name_is_known_by_the_codes_mark_or_by_the_list_around_it():
    assert names_in("Kwabena {0}", [code("Kwabena")]) == [["Kwabena"]]
    assert names_in("Kwabena Osei {0}", [code("kwabena")]) == [["Kwabena Osei"]]
    assert names_in("Ben {0}\nKwabena {1}\nTiwa Oyelaran {2}")[1] == ["Kwabena"]
    assert names_in("25/12/2026 10:02\tTiwa Oyelaran\tNailed\t{0}") == [["Tiwa Oyelaran"]]
    assert names_in("2026-12-25T10:02:11Z,Kwabena,{0}") == [["Kwabena"]]


def test_a_code_that_is_passed_on_keeps_both_names():
    assert names_in("Kwabena\n10:02\nthis one is from Ana {0}", [ANA]) == [["Kwabena", "Ana"]]


BREAKS = ["\n", "\r\n", "\n    ", "\n\t", "\n> ", " \n>> ", "-\n", "–\n  ", "\n\n", '"\n"', "\n-"]


@pytest.mark.parametrize("wrap", BREAKS)
@pytest.mark.parametrize("gap", ["-", " ", ""])
def test_a_code_is_read_wherever_it_wraps(gap, wrap):
    for whole in (ANA, TICKET, ANA.lower()):
        typed = whole.replace("-", gap)
        for at in range(1, len(typed)):
            text = f"Kwabena\n10:02\nit is {typed[:at]}{wrap}{typed[at:]} ok\nTiwa\n10:03\n{{0}}"
            codes = read_pasted(text.format(*GUESTS), LESSONS)
            expected = {letters_of(whole): ["Kwabena"], letters_of(GUESTS[0]): ["Tiwa"]}
            assert (codes.codes, codes.slips) == (expected, {}), text


@pytest.mark.parametrize("wrap", ["\n", "\n  > ", "-\n"])
@pytest.mark.parametrize("gap", ["-", " ", ""])
def test_a_wrapped_code_with_a_slip_is_reported(gap, wrap):
    typed = ANA.replace("-", gap)
    places = [at for at, letter in enumerate(typed) if letter.isalnum()][2:]
    for place in places:
        for new in ("", "Z" if typed[place] != "Z" else "Y"):
            slip = typed[:place] + new + typed[place + 1 :]
            for at in range(2, len(slip) - 1):
                text = f"Ana: {slip[:at]}{wrap}{slip[at:]}"
                pasted = read_pasted(text, LESSONS)
                assert (pasted.codes, [*pasted.slips.values()]) == ({}, ["Ana"]), text


def test_a_slip_shows_both_halves_or_the_one_that_came():
    slip = ANA[:-1] + ("Y" if ANA[-1] == "Z" else "Z")
    assert read_pasted(f"Ana: {slip[:10]}\n> {slip[10:]}", LESSONS).slips == {slip: "Ana"}
    assert read_pasted(f"Ana: {ANA[:10]}\nthanks", LESSONS).slips == {ANA[:9]: "Ana"}
    assert [*read_pasted(f"Z{ANA[1:10]}\n{ANA[10:]}", LESSONS).slips] == [f"Z{ANA[1:]}"]


@pytest.mark.parametrize(
    "text",
    ["t44v vqhs -\n  ebf 8d", "tt44v-\n> vprs-ebfp-dc", "44VVN6\n1EBFPBN", "H44v vq71\nebfp bg"],
)
def test_a_slip_is_reported_when_neither_half_looks_like_a_code(text):
    assert len(read_pasted(text, LESSONS).slips) == 1


@pytest.mark.parametrize(
    "text", ["we are in T4\neveryone come", "x2\nplus 3x", "room T201\nBen Ali"]
)
def test_words_on_two_lines_are_not_a_slip(text):
    assert not read_pasted(text, LESSONS).slips


def test_a_code_can_wrap_twice():
    assert names_in(f"Ana: {ANA[:5]}\n{ANA[5:10]}\n{ANA[10:]}", [ANA]) == [["Ana"]]


@pytest.mark.parametrize("slip", [ANA[:-1], ANA[:9], ANA[:10]])
@pytest.mark.parametrize(
    "below", ["{name}\n10:03\n{code}", "{name}10:03\n{code}", "{name}: {code}", "3,{name},{code}"]
)
@pytest.mark.parametrize("name", ["BEN", "Jo-Ann", "Kit"])
def test_a_slip_does_not_swallow_the_next_line(slip, below, name):
    pasted = read_pasted(f"Ana: {slip}\n{below.format(name=name, code=GUESTS[0])}", LESSONS)
    assert pasted.slips == {slip.rstrip("-"): "Ana"}
    assert pasted.codes == {letters_of(GUESTS[0]): [name]}


def test_codes_on_neighbouring_lines_stay_apart():
    pasted = read_pasted(f"{ANA[:-1]}\n{TICKET[:-1]}\n{ANA[:10]}\n{GUESTS[0]}\n{ANA}", LESSONS)
    assert [*pasted.slips] == [ANA[:-1], TICKET[:-1], ANA[:9]]
    assert [*pasted.codes] == [letters_of(GUESTS[0]), letters_of(ANA)]


PARTS = ["Ben", "10:02", "  10:02 AM", "[10:02]", "hi by Ben", "From Ben:", "> ", "-", ANA[:10]]


@settings(deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PARTS) | st.text(max_size=5), max_size=8), st.integers(0, 8))
def test_a_code_on_a_line_of_its_own_is_never_lost(lines, at):
    lines.insert(at, TICKET)
    assert letters_of(TICKET) in read_pasted("\n".join(lines), LESSONS).codes


@pytest.mark.parametrize(
    "unit", [f"Kwabena\n10:02 AM\nhere {ANA[:10]}\n{ANA[10:]}\n", "a ", ANA[:5]]
)
def test_the_work_grows_no_faster_than_the_paste(unit):
    def seconds(size):
        start = time.process_time()
        read_pasted((unit * size)[:size], LESSONS)
        return time.process_time() - start

    assert seconds(LONGEST_PASTE) < 30 * seconds(LONGEST_PASTE // 10) + 0.5
