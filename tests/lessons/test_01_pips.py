"""Lesson 1: the big die, the cup, the box and the questions."""

import re

import pytest
from playwright.sync_api import expect

from dicekit.course.pips import PLAN
from dicekit.course.pips.glance import SHAPES, Glance
from dicekit.course.pips.keeping import Keeping
from dicekit.teaching.questions import drawn
from tests.support import hands
from tests.support.controls import activity_card, button
from tests.support.learner import open_lesson, play_through, question_on, use
from tests.support.lessons import activities_of, assert_prose_says, prose_of, restart_kernel
from tests.support.panels import act, text, throw_away
from tests.support.steps import check_fit, go_on, go_to, open_steps
from tests.support.toys import ARROW, VOICE, faces_on, heard, spoken, win_the_stars

NAME = "01-pips"
activity = activities_of(NAME)


def count_out(die):
    for pip in range(die.work.face):
        act(die, "tap", pip)
    act(die, "say", die.work.face)


def test_the_prose_has_no_untested_number():
    assert_prose_says(NAME)


def test_answers_agree_with_the_pictures():
    for seed in range(60):
        asked = {name: drawn(maker, seed) for name, maker in PLAN.questions.items()}
        dice = {name: one.pictures[0].faces for name, one in asked.items() if one.pictures}
        assert [asked["how-many"].answer] == dice["how-many"]
        (found,) = asked["find-face"].answer
        assert f"with {dice['find-face'][found]} pips" in asked["find-face"].text
        (best,) = asked["highest"].answer
        assert sum(face >= dice["highest"][best] for face in dice["highest"]) == 1
        numbers = sorted(re.findall(r"\d", asked["highest-number"].text))
        assert asked["highest-number"].right_text == numbers[-1]
        assert sorted(dice["equal-dice"])[1:] == [asked["equal-dice"].answer] * 2


def test_each_tap_is_numbered_and_spoken_in_any_order(desk):
    die = activity("count")
    for number, pip in enumerate(reversed(range(die.work.face)), start=1):
        act(die, "tap", pip)
        assert spoken(die) == str(number)
        assert f'value="{pip}" aria-label="Pip, counted {number}"' in die.html
    assert die.work.stars == 0
    act(die, "say", 6)
    assert "The last number you said" in spoken(die)
    act(die, "say", die.work.face)
    assert spoken(die) == f"Yes! {die.work.face} pips. Tap the orange die."


def test_a_pip_counted_twice_or_missed_is_noticed(desk):
    die = activity("count")
    act(die, "say", die.work.face)
    assert "Tap the pips first" in spoken(die)
    for pip in [*range(1, die.work.face), 1]:
        act(die, "tap", pip)
    assert "You did that one" in spoken(die)
    assert len(die.work.tapped) == die.work.face - 1
    act(die, "say", die.work.face)
    assert "You missed a pip" in spoken(die)
    assert (die.html.count("pip-missed"), die.work.stars) == (1, 0)


def test_pips_that_only_move_need_no_second_count(desk):
    die = activity("count")
    while not die.work.is_jumbled:
        face = die.work.face
        count_out(die)
        act(die, "next")
    act(die, "say", face)
    assert f"still {face}" in text(die)
    assert "You won all the stars" in text(die)
    act(die, "next")
    throw_away(die)
    assert (die.work.stars, die.work.tapped) == (0, [])


def test_the_cup_hides_the_die_and_lifts_again(desk):
    cup = activity("peek")
    face = f'role="img" aria-label="{cup.work.face}"'
    act(cup, "say", cup.work.face)
    assert "Peek first" in text(cup)
    for _ in range(2):
        assert face not in cup.html
        act(cup, "peek")
        assert face in cup.html
        assert "data-auto=cover" in cup.html
        act(cup, "cover")
    act(cup, "say", cup.work.face % 6 + 1)
    assert "look again" in text(cup)
    act(cup, "lift")
    act(cup, "cover")
    assert face in cup.html
    act(cup, "say", cup.work.face)
    assert cup.work.stars == 1


def test_every_child_meets_every_face_and_every_kind_of_equal_dice():
    for seed in range(50):
        assert {Glance(seed, puzzle=n).face for n in range(Glance.length)} == {1, 2, 3, 4, 5, 6}
        rolls = [Keeping(seed, puzzle=n).dice for n in range(Keeping.length)]
        assert [roll.count(max(roll)) for roll in rolls] == [1, 1, 1, 2, 1, 3]


def test_the_box_takes_only_the_highest_and_just_one(desk):
    box = activity("keep")
    for _ in range(Keeping.length):
        dice = box.work.dice
        best = [place for place, face in enumerate(dice) if face == max(dice)]
        if len(best) < len(dice):
            act(box, "pick", dice.index(min(dice)))
            assert box.work.boxed is None
            assert "tall tower" in text(box)
        act(box, "pick", best[0])
        if len(best) > 1:
            act(box, "pick", best[0])
            assert not box.work.is_won
            act(box, "pick", best[1])
            assert box.work.boxed == best[1]
            assert "keep just one" in spoken(box)
        assert box.work.is_won
        act(box, "next")


@pytest.mark.parametrize("name", ["count", "peek", "keep"])
def test_odd_and_early_acts_change_nothing(desk, name):
    panel = activity(name)
    before = panel.html
    for value in ("", "-1", "7", "99", "²", "<b>", "9" * 5000):
        for move in ("tap", "say", "pick", "next"):
            act(panel, move, value)
    assert panel.html == before


def test_a_late_tap_does_not_count_on_the_next_die(desk):
    die = activity("count")
    count_out(die)
    revision = die.revision
    act(die, "next")
    act(die, "tap", 0, revision=revision)
    assert die.work.tapped == []


def test_work_comes_back_and_is_the_learners_own(desk):
    act(activity("count"), "tap", 1)
    act(activity("peek"), "lift")
    act(activity("keep"), "pick", activity("keep").work.dice.index(max(activity("keep").work.dice)))
    before = {name: activity(name).work for name in ("count", "peek", "keep")}
    desk = restart_kernel()
    assert {name: activity(name).work for name in before} == before
    act(activity("count"), "tap", 1)
    desk.sit("Ana")
    assert activity("count").work.tapped == []
    assert "You did that one" not in text(activity("count"))


def test_a_die_that_is_not_the_highest_is_not_called_low_or_close():
    """The odd one out can be a 4 beside two 5s, and the middle die a 2 beside a 6."""
    odd_one_out = drawn(PLAN.questions["equal-dice"], 0).mistakes[1]
    assert odd_one_out.reply == "That die has fewer pips. Keep the highest."
    assert drawn(PLAN.questions["highest"], 0).mistakes[1].reply == "One of them is higher still."


def test_a_hint_speaks_of_the_dice_on_its_own_card():
    for seed in range(30):
        find, sam = (drawn(PLAN.questions[name], seed) for name in ("find-face", "highest-number"))
        face = find.pictures[0].faces[find.answer[0]]
        assert all(re.findall(r"\d", hint) == [str(face)] for hint in find.hints)
        assert not any(SHAPES[face][:-1] in SHAPES[other] for other in set(SHAPES) - {face})
        assert re.findall(r"\d", sam.hints[0].split(":")[1]) == re.findall(r"\d", sam.text)


def count_pips(die, _, tap):
    pips = die.locator("[data-act=tap]").all()
    for pip in pips:
        tap(pip)
    tap(button(die, "say", len(pips)))


def name_the_face(cup, puzzle, tap):
    if not puzzle:
        hands.press(button(cup, "peek"))
        expect(cup).to_contain_text("How many pips did you see?")
        expect(cup.locator(".pip-hidden .dk-die")).to_have_count(0)
    tap(button(cup, "lift"))
    tap(button(cup, "say", cup.locator(".pip-hidden .dk-die").get_attribute("aria-label")))


def box_the_highest(box, puzzle, tap):
    faces = faces_on(box, "pick")
    if not puzzle:
        tap(button(box, "pick", faces.index(min(faces))))
        check_fit(box.page, "with towers")
    for place in [place for place, face in enumerate(faces) if face == max(faces)][:2]:
        tap(button(box, "pick", place))


def test_a_learner_plays_it_through(hand, host):
    toys = {"count": count_pips, "peek": name_the_face, "keep": box_the_highest}

    def play(name):
        return lambda page: win_the_stars(activity_card(page, name), toys[name])

    play_through(hand.page, host, NAME, {name: play(name) for name in toys})


def test_with_sound_on_each_prompt_and_reply_is_heard_once(page, play_server):
    page.add_init_script(VOICE)
    open_steps(page, play_server, NAME)
    assert heard(page) == []
    hands.press(page.locator(".dk-sound"))
    opening = ["Pips", prose_of(NAME)[1], ARROW]
    assert heard(page) == opening

    go_on(page)
    assert heard(page) == ["Tap each pip. Then tap how many."]

    def count_aloud(die, puzzle, tap):
        task = die.locator(".dk-task p").inner_text()
        assert heard(page) == ([task] if puzzle else [])
        count_pips(die, puzzle, tap)
        numbers = [str(n + 1) for n in range(die.locator("[data-act=tap]").count())]
        then = ["You won all the stars!", ARROW] if puzzle == 5 else ["Tap the orange die."]
        assert heard(page) == [*numbers, die.locator(".dk-yes p").inner_text(), *then]

    win_the_stars(activity_card(page, "count"), count_aloud)

    go_to(page, "find-face")
    card, question = question_on(page, NAME, "find-face")
    assert heard(page) == [question.text, "Tap your answer."]
    for _ in range(2):
        use(button(card, "pick", question.mistakes[0].value))
        assert heard(page) == [question.mistakes[0].reply]
    for hint in question.hints:
        use(button(card, "help"))
        assert heard(page) == [hint]
    use(button(card, "pick", *question.answer))
    assert heard(page) == [card.locator(".dk-reply p").inner_text(), question.solution, ARROW]

    page.add_init_script("addEventListener('DOMContentLoaded', () => (window.late = voices.pop()))")
    page.goto("about:blank")
    open_steps(page, play_server, NAME, step="start")
    assert heard(page) == []
    page.evaluate("voices.push(late), speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    assert heard(page) == opening


def test_with_no_steps_a_toy_speaks_by_itself(page, play_server):
    page.add_init_script(VOICE)
    open_lesson(page, play_server, NAME, learner="Whole page")
    count_pips(die := activity_card(page, "count"), 0, use)
    face = die.locator("[data-act=tap]").count()
    assert heard(page) == [*map(str, range(1, face + 1)), f"Yes! {face} pips. Tap the orange die."]
