"""The practice and homework pages, in the pseudo-language."""

import pytest

from dicekit.curriculum.homework import new_set
from dicekit.curriculum.levels import LATER, READY, Standing
from dicekit.curriculum.practising import standing_key
from dicekit.language.languages import PSEUDO, speaking
from dicekit.teaching.desk import GUEST
from dicekit.teaching.progress import now
from tests.support.languages import english_in, texts_in
from tests.support.lessons import answer_card
from tests.support.panels import act
from tests.support.practice import SKILL, SKILLS, homework_at, own_desk, practice_at


@pytest.fixture(autouse=True)
def pseudo_language():
    with speaking(PSEUDO):
        yield


def drawings_of(page):
    """A list that gains the page's HTML each time that it is drawn."""
    drawings = [page.html]
    page.observe(lambda change: drawings.append(change.new), "html")
    return drawings


def english_among(drawings):
    return english_in(text for html in drawings for text in texts_in(html))


def test_practice_has_no_english():
    page = practice_at(own_desk())
    drawings = drawings_of(page)
    act(page, "review")
    act(page, "skill", SKILL.id)
    for is_right in (True, True, False, False, *[True] * 9):
        if not is_right:
            answer_card(page, right=False)
        answer_card(page)
        act(page, "next")
    act(page, "list")
    assert english_among(drawings) == set()


def test_a_review_has_no_english():
    desk = own_desk()
    for skill in SKILLS[:2]:
        desk.put(standing_key(skill), Standing(level=READY, tried=6, ready_at=now() - LATER))
    page = practice_at(desk)
    drawings = drawings_of(page)
    act(page, "review")
    answer_card(page, right=False)
    for _ in range(page.work.length):
        answer_card(page)
        act(page, "next")
    assert "dk-reviewed" in page.html
    assert english_among(drawings) == set()


@pytest.mark.parametrize("is_test", [False, True])
def test_homework_and_tests_have_no_english(is_test):
    of, release = new_set(1, [SKILLS[0], SKILL], 3, is_test=is_test)
    page = homework_at(own_desk(GUEST))
    drawings = drawings_of(page)
    act(page, "open", given="")
    act(page, "open", given=of.code)
    for at in range(2):
        act(page, "go", at)
        answer_card(page, bool(at))
        act(page, "list")
        act(page, "open", of.code)
    act(page, "go", of.length)
    act(page, "hand_in")
    if is_test:
        act(page, "release", given=release)
    act(page, "go", 2)
    act(page, "list")
    assert english_among(drawings) == set()
