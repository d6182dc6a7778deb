"""Stored work means the same after an option or a target is reworded."""

import re
from dataclasses import replace

import pytest

from dicekit.boats import SMALL
from dicekit.course.shared.words import COLOURS, NAMES
from dicekit.curriculum.added import NO_LESSON
from dicekit.curriculum.editions import question_digest
from dicekit.curriculum.place import Place
from dicekit.teaching import Choice, Mistake, Prediction, Tap, pictures
from dicekit.teaching.ids import id_of
from dicekit.teaching.questions import drawn
from dicekit.widgets.learning.asking import Asking
from tests.support.course import LESSONS
from tests.support.panels import act, text

ENGLISH = {"same": "It is the same", "near": "The nearer boat", "far": "The further boat"}
SPANISH = {"far": "El más lejano", "same": "Es igual", "near": "El más cercano"}
DICE, SEA = pictures.DiceRow([5, 2, 5]), pictures.Sea(SMALL)


def choice(options):
    return Choice("Who?", "same", options, mistakes=[Mistake("nearer", "near", "Count the rolls.")])


def tap(picture, right, wrong, every=False):
    slip = Mistake("slip", wrong, "Look again.")
    return Tap("Which?", right, pictures=[picture], mistakes=[slip], every=every)


def marks(card):
    """The look of each button that has one, by the id that it sends."""
    buttons = re.findall(r"<button [^>]*>", card.html)
    looks = ((one, re.search(r"\bdk-(on|yes|no)\b", one)) for one in buttons)
    return {re.search(r'value="(.*?)"', one)[1]: look[1] for one, look in looks if look}


def released(given, right=False, mistake="", tapped=()):
    """An answer as format 1 stored it."""
    tried = {"given": given, "right": right, "mistake": mistake}
    return {"seed": 1, "last": tried, "first": tried, "tapped": [*tapped], "is_done": right}


@pytest.fixture
def card(desk):
    def card(question, stored=None):
        place = Place(desk, NO_LESSON, "question")
        if stored:
            desk.progress.put(place.key, stored)
        return Asking(place, lambda _: question, is_young=False)

    return card


@pytest.fixture
def rename_targets(monkeypatch):
    def rename(kind):
        targets = kind.targets.fget
        renamed = property(lambda self: {at: f"nº {at}" for at in targets(self)})
        monkeypatch.setattr(kind, "targets", renamed)

    return rename


def test_a_pick_outlasts_new_words_and_the_first_try_keeps_the_old_for_the_report(card):
    act(card(choice(ENGLISH)), "pick", "near")
    reworded = card(choice(SPANISH))
    assert marks(reworded) == {"near": "no"}
    assert "Count the rolls." in text(reworded)
    act(reworded, "pick", "same")
    assert marks(card(choice(ENGLISH))) == {"same": "yes"}
    assert (reworded.work.first.picked, reworded.work.first.given) == (["near"], "The nearer boat")


@pytest.mark.parametrize(
    ("stored", "options", "shown"),
    [
        (released("The further boat"), ENGLISH, {"far": "no"}),
        (released("The nearer boat", mistake="nearer"), SPANISH, {"near": "no"}),
        (released("It is the same", right=True), SPANISH, {"same": "yes"}),
        (released("An option that is gone"), ENGLISH, {}),
    ],
)
def test_the_english_of_a_released_pick_finds_its_option(card, stored, options, shown):
    assert marks(card(choice(options), stored)) == shown


def test_taps_outlast_new_names_even_before_they_are_checked(card, rename_targets):
    question = tap(DICE, [0, 2], [0, 1], every=True)
    asked = card(question)
    act(asked, "pick", "0"), act(asked, "pick", "1"), act(asked, "check"), act(asked, "pick", "1")
    rename_targets(pictures.DiceRow)
    renamed = card(question)
    assert "nº 0" in renamed.html
    assert marks(renamed) == {"0": "on"}
    assert "Look again." in text(renamed)
    act(renamed, "pick", "2"), act(renamed, "check")
    assert marks(renamed) == {"0": "yes", "2": "yes"}


@pytest.mark.parametrize(
    ("picture", "right", "name", "target"),
    [
        (DICE, 0, "die 2, showing 2", 1),
        (SEA, 3, "Start", 0),
        (SEA, 3, "12", 12),
        (SEA, 3, "Home", SMALL.home),
        (pictures.Track(4, 9, home=True), 5, "Home", 9),
        (pictures.Tallies({"Home": 2, "Away": 3}), "Away", "Home", "Home"),
    ],
)
def test_a_released_tap_finds_its_target_under_any_name(
    card, rename_targets, picture, right, name, target
):
    rename_targets(type(picture))
    asked = card(tap(picture, [right], target), released(name, mistake="slip"))
    assert marks(asked) == {str(target): "no"}
    assert "Look again." in text(asked)


def test_several_released_taps_find_their_targets(card, rename_targets):
    rename_targets(pictures.DiceRow)
    names = ["die 1, showing 5", "die 2, showing 2"]
    stored = released("; ".join(names), mistake="slip", tapped=names)
    asked = card(tap(DICE, [0, 2], [0, 1], every=True), stored)
    assert marks(asked) == {"0": "on", "1": "on"}
    assert "Look again." in text(asked)


@pytest.mark.parametrize("question", [choice(ENGLISH), Prediction("Who?", ENGLISH)])
def test_rewording_an_option_that_has_an_id_keeps_the_work_in_a_teachers_lesson(question):
    reworded = replace(question, options={id_: SPANISH[id_] for id_ in ENGLISH})
    another = replace(question, options={**ENGLISH, "none": "Neither"})
    assert question_digest(question) == question_digest(reworded) != question_digest(another)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_built_in_option_is_a_number_or_a_name_or_else_has_an_id(lesson):
    for name, maker in lesson.plan.marked.items():
        for question in (drawn(maker, seed) for seed in range(10)):
            for id_ in question.labels if question.kind == "Choice" else ():
                is_own = id_ in (*NAMES, *COLOURS) or re.fullmatch(r"[\d, ]+", id_)
                assert is_own or id_ == id_of(id_), name
