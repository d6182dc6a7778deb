"""The codes that learners hand in, and finding them in whatever the teacher pastes."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.classroom.code_finder import findable_code, found_in
from dicekit.curriculum.class_codes import (
    MARKS,
    class_code,
    class_counts,
    handed_in,
    known_mistakes,
    results_code,
    ticket_code,
)
from dicekit.curriculum.pasted import LONGEST_PASTE, read_pasted
from dicekit.curriculum.plan import TICKET
from dicekit.teaching.codes import LETTERS, letters_of
from dicekit.teaching.ids import id_of
from dicekit.teaching.questions import drawn
from tests.support.classes import FAIR_DICE, learner
from tests.support.course import FIRST_COURSE, LESSONS, outline_of
from tests.support.lessons import prose_of

FIXTURE = Path(__file__).parents[1] / "fixtures" / "class_codes" / "codes-1.json"
PINNED = json.loads(FIXTURE.read_text(encoding="utf-8"))
EXPERIMENTS = [(lesson, name) for lesson in LESSONS for name in lesson.plan.experiments]
CODE = results_code(learner("Ana", faces=[5, 4, 6, 5, 3, 7], guesses=[1, 2]), FAIR_DICE, "faces")
GUESTS = results_code(learner("Guest", faces=[5] * 6), FAIR_DICE, "faces")
quick = settings(deadline=None, max_examples=100)


def works_in(code):
    return {name: work for name, (_, work) in handed_in(code, LESSONS).works.items()}


@quick
@given(st.sampled_from(EXPERIMENTS), st.data())
def test_counts_come_back_as_they_went_in(experiment, data):
    lesson, name = experiment
    size = len(lesson.plan.experiments[name].outcomes)
    counts = data.draw(st.lists(st.integers(0, 1200), min_size=size, max_size=size).filter(any))
    code = results_code(
        learner("Jo", 1, lesson, **{name: counts}), lesson, name, corrections=counts[0]
    )
    assert works_in(code)[name].counts == counts
    assert [*read_pasted(f"see {code} ok", LESSONS).codes] == [letters_of(code)]
    assert class_counts(class_code(lesson, name, counts), lesson, name) == counts


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lessons_codes_are_short_and_hold_every_mistake_and_prediction(lesson):
    guesses = [len(one.options) - 1 for one in lesson.plan.predictions.values()]
    for name, maker in zip(TICKET, lesson.plan.ticket, strict=True):
        made = {one.name for seed in range(100, 140) for one in drawn(maker, seed).mistakes}
        assert made <= set(known_mistakes(lesson, name))
        assert len(known_mistakes(lesson, name)) + 3 <= MARKS
    marks = [known_mistakes(lesson, name)[-1] for name in TICKET]
    code = ticket_code(learner("Jo", 1, lesson, ticket=marks, guesses=guesses), lesson)
    works = works_in(code)
    assert [works[name].first.mistake for name in TICKET] == marks
    for name, prediction in lesson.plan.predictions.items():
        assert works[name].option == [*prediction.labels][-1]
    # A lesson after the fourteenth takes six more bits to name.
    assert len(letters_of(code)) <= (15 if lesson.number <= 14 else 16)
    for name, experiment in lesson.plan.experiments.items():
        jo = learner("Jo", 1, lesson, guesses=guesses, **{name: experiment.pretend(1, Random(1))})
        longest = 17 if lesson in FIRST_COURSE and name != "scores" else 20
        assert len(letters_of(results_code(jo, lesson, name))) <= longest


def test_a_word_before_a_code_never_makes_a_slip_of_it():
    def is_sound(letters):
        return letters == "X710085ZCGERPME40" or letters.startswith("V")

    (found,) = found_in("see X710-085Z-CGER-PME4-0 ok", "XV", is_sound)
    assert (found.letters, found.is_sound) == ("X710085ZCGERPME40", True)


def test_codes_of_the_first_format_keep_their_meaning():
    for code, meaning in PINNED["results"].items():
        one = handed_in(code, LESSONS)
        assert (one.lesson.name, str(one.signature)) == (meaning["lesson"], meaning["signature"])
        assert works_in(code)[meaning["experiment"]].counts == meaning["counts"]
    for code, meaning in PINNED["tickets"].items():
        works = works_in(code)
        # The fixture has the English words of the time, which give each id.
        marks = [mark is True or id_of(mark) for mark in meaning["marks"]]
        assert [works[n].first.right or works[n].first.mistake for n in TICKET] == marks
        for name, words in meaning["guesses"].items():
            assert works[name].option == id_of(words)
    for code, meaning in PINNED["classes"].items():
        lesson = outline_of(meaning["lesson"])
        assert class_counts(code, lesson, meaning["experiment"]) == meaning["counts"]
    for lesson, mistakes in PINNED["mistakes"].items():
        for name, pinned in zip(TICKET, mistakes, strict=True):
            assert known_mistakes(outline_of(lesson), name)[: len(pinned)] == [*map(id_of, pinned)]


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        letters_of,
        lambda code: code.replace("-", " "),
        lambda code: code.replace("-", " – "),
        lambda code: " ".join(letters_of(code)),
        lambda code: code.replace("0", "O").replace("1", "l").replace("V", "u"),
        lambda code: code.replace("X", "\u0425").replace("-", "\u200b\u00a0"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ],
)
def test_how_a_code_is_typed_does_not_matter(typed):
    for code in (CODE, GUESTS):
        pasted = read_pasted(f"I think it is {typed(code)} so there", LESSONS)
        assert ([*pasted.codes], pasted.slips) == ([letters_of(code)], {})


@pytest.mark.parametrize("gap", ["-", " ", ""])
def test_every_wrong_or_swapped_letter_is_named_and_not_counted(gap):
    right = letters_of(CODE)
    slips = {right[:at] + new + right[at + 1 :] for at in range(len(right)) for new in LETTERS}
    slips |= {right[:at] + right[at : at + 2][::-1] + right[at + 2 :] for at in range(len(right))}
    for slip in slips - {right}:
        typed = gap.join(slip[at : at + 4] for at in range(0, len(slip), 4))
        pasted = read_pasted(f"Ana: {typed}", LESSONS)
        assert (pasted.codes, pasted.slips) == ({}, {typed: "Ana"})


@pytest.mark.parametrize("gap", ["-", " ", ""])
def test_every_dropped_or_doubled_letter_is_named_and_not_counted(gap):
    for at in (at for at, letter in enumerate(CODE) if letter != "-"):
        for slip in (CODE[:at] + CODE[at + 1 :], CODE[: at + 1] + CODE[at:]):
            pasted = read_pasted(slip.replace("-", gap), LESSONS)
            assert (len(pasted.codes), len(pasted.slips)) == (0, 1), slip


def test_ordinary_words_are_not_taken_for_codes():
    chat = """T4 is our room, see you at 2026-12-25 10:30 or call 0123-456-7890. x2 + 3x = 10
    meet.example.org/abc-defg-hij that-will-work THAT WILL WORK WELL this time next week
    3f2504e0-4f89-11d3-9a0c-0305e82c3301 ana.silva2012@example.org Thanksgiving extraordinary
    I got 5 4 6 5 3 7 and x 3 is a lot, TOOK 1234 GOES year-2026-term xX_gamer_2012_Xx"""
    prose = "\n".join(text for lesson in LESSONS for text in prose_of(lesson.name))
    for text in (chat, chat.upper(), prose, class_code(FAIR_DICE, "faces", [150] * 6)):
        pasted = read_pasted(text, LESSONS)
        assert (pasted.codes, pasted.slips) == ({}, {})


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Ben Ali: {}", "Ben Ali"),
        ("[10:02] ben: my code is {}", "ben"),
        ("10:02:11 From Ben Ali to Everyone:\n\t{}", "Ben Ali"),
        ("10:02:11\t From  Ben Ali : {}", "Ben Ali"),
        ("25/12/2026, 10:02 - Ben Ali: {}", "Ben Ali"),
        ("12/25/2026 10:02:11\tben@example.org\tBen Ali\t{}", "Ben Ali"),
        ('"2026/12/25 10:02:11 AM GMT+1","Ali, Ben","{}"', "Ali, Ben"),
        ("3,Ben,Ali,{}", "Ben Ali"),
        ("{} 李雷", "李雷"),
        ("Ben {}", "Ben"),
        ("My code is {}", None),
        ("Code: {}", None),
        ("Ben Ali\n{}", None),
        ("10:01:00 From Ben Ali to Everyone:\n\thello\n{}", None),
    ],
)
def test_the_name_beside_a_code(text, name):
    assert read_pasted(text.format(GUESTS), LESSONS).codes == {
        letters_of(GUESTS): [name] if name else []
    }


def test_a_name_above_with_no_time_is_taken_only_if_the_code_was_made_under_it():
    assert [*read_pasted(f"Ana\n{CODE}", LESSONS).codes.values()] == [["Ana"]]
    assert [*read_pasted(f"Ben\n{CODE}", LESSONS).codes.values()] == [[]]


@quick
@given(st.lists(st.text(max_size=12) | st.sampled_from([CODE, CODE[:9], "\n", ":", "\t", "From "])))
def test_any_text_can_be_pasted(parts):
    assert set(read_pasted("".join(parts), LESSONS).codes) <= {letters_of(CODE)}


@quick
@given(st.integers(0, 2**70) | st.integers(0, 2**400), st.sampled_from("XTK"), st.text())
def test_a_code_that_only_looks_right_is_read_sensibly_or_refused(number, kind, text):
    for code in (findable_code(number, kind), text):
        with suppress(ValueError):
            assert min(class_counts(code, FAIR_DICE, "faces")) >= 0
        with suppress(ValueError):
            one = handed_in(code, LESSONS)
            for name, experiment in one.lesson.plan.experiments.items():
                if name in one.works:
                    counts = one.works[name][1].counts
                    assert [*experiment.by_outcome(counts).values()] == counts


def test_refusals_say_what_to_do():
    with pytest.raises(ValueError, match="too much at once"):
        read_pasted("a" * (LONGEST_PASTE + 1), LESSONS)
    with pytest.raises(ValueError, match="learner’s code"):
        class_counts(CODE, FAIR_DICE, "faces")
    with pytest.raises(ValueError, match="another experiment"):
        class_counts(class_code(FAIR_DICE, "weather", [4, 1, 1]), FAIR_DICE, "faces")
