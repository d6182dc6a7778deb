"""Going through a lesson in a browser, as a learner does, with whichever hand the page has."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

from dicekit.curriculum.course import Course
from dicekit.curriculum.plan import TICKET
from dicekit.curriculum.steps import steps_in
from dicekit.game.players import name_key
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import Entry, progress_text
from dicekit.teaching.questions import drawn
from tests.support.controls import button, field, keypad_key
from tests.support.course import outline_of
from tests.support.front_ends import open_in_play
from tests.support.hands import Keyboard, hand_of, press, write
from tests.support.lessons import ids_in, parts_named
from tests.support.servers import Server
from tests.support.steps import check_fit, each_step, here, open_menu, open_steps

# The page itself marks a control on which a key is pressed, which is no answer from Python.
CONTENT = """node => node.innerHTML.replaceAll(' data-lm-suppress-shortcuts="true"', "")"""
PLAYED = os.environ.get("DICEKIT_PLAYED")  # a folder for the progress that each lesson ends with
TRAIL = "dicekitSteps.trail.map(({ id, section }) => [id, section])"


def open_lesson(page, server, name, theme=None, learner=None):
    """Open a lesson live, and wait for its last widget."""
    open_in_play(page, server, f"{name}.ipynb", theme)
    page.locator(".dk-ticket, .dk-map").wait_for()
    if learner:
        sit(page, learner)


def sit(page, learner):
    open_menu(page)
    bar = page.locator(".dk-bar:visible")
    press(bar.locator("[value=who]"))
    write(field(bar, "name"), learner)
    press(button(bar, "sit").first)
    expect(bar.get_by_role("status")).to_contain_text(learner)
    expect(bar.locator(".dk-learner bdi")).to_have_text(learner)
    if (menu := page.locator(".dk-menu[aria-expanded=true]")).count():
        press(menu)


def use(control):
    """Press a control of a panel, and wait until the panel has changed."""
    panel = control.evaluate_handle("node => node.closest('.dk-panel')")
    before = panel.evaluate(CONTENT)
    press(control)
    control.page.wait_for_function(
        f"([node, before]) => !node.isConnected || ({CONTENT})(node) !== before",
        arg=[panel, before],
    )


def question_on(page, lesson, name):
    """A question's card, and the question that its numbers come from."""
    card = page.locator(f"[data-question='{name}']")
    return card, drawn(outline_of(lesson).plan.marked[name], int(card.get_attribute("data-seed")))


def key_in(card, number):
    """Give a number and check it. Where there is a keypad, all but a keyboard use it."""
    text = str(number)
    has_keys = isinstance(hand_of(card.page), Keyboard)
    if not has_keys and card.locator(".dk-keypad").count() and text.isdecimal():
        for digit in text:
            press(keypad_key(card, digit))
    else:
        write(card.locator(".dk-typing input"), text)
    use(card.locator("[data-sends-typed]"))


def give(card, question, text):
    if question.kind == "Number":
        key_in(card, text)
    elif getattr(question, "every", False):
        on = card.locator("[data-act=pick][aria-pressed=true]").evaluate_all(
            "a => a.map(n => n.value)"
        )
        for id_ in set(on) ^ set(ids_in(question, text)):
            use(button(card, "pick", id_))
        use(button(card, "check"))
    else:
        use(button(card, "pick", *ids_in(question, text)))


def predict(page):
    for card in page.locator("[data-prediction]").all():
        use(card.locator("[data-act=pick]").first)


def answer(page, lesson, name):
    """A practice question gets a wrong answer and every hint first, which fills its card.

    A keyboard measures no card's height, so it takes that long way only with the first question.
    """
    card, question = question_on(page, lesson, name)
    if name in TICKET:
        expect(button(card, "help")).to_have_count(0)
    elif not isinstance(hand_of(page), Keyboard) or name == parts_named(lesson, "ask")[0]:
        give(card, question, question.given(question.mistakes[0].value))
        expect(card.get_by_role("status")).to_have_text(question.mistakes[0].reply)
        for hint in question.hints:
            use(button(card, "help"))
            expect(card.locator(".dk-hint").last).to_contain_text(hint)
        check_fit(page, "with hints")
    give(card, question, question.right_text)
    expect(card.locator(".dk-reply.dk-yes")).to_be_visible()


def finish_ticket(page, lesson):
    for name in TICKET:
        card, question = question_on(page, lesson, name)
        expect(button(card, "help")).to_have_count(0)
        give(card, question, question.right_text)
    if outline_of(lesson).plan.why:
        write(field(page, "words"), "Because I counted the ways.")
        press(button(page, "hand_in"))
    expect(page.locator(".dk-ticket-stars")).to_have_text("★" * len(TICKET))


def code_on(card):
    """Ask a pool's card or a ticket's for the code to hand in, and read it."""
    if not card.locator(".dk-in-class[open]").count():
        expect(card.locator(".dk-code")).to_be_hidden()
        press(card.get_by_text("I am in a class"))
    return card.locator(".dk-code").inner_text()


def fix_the_luck(page, server, learner):
    """Give a learner the same numbers and dice on every run, as if they had been here before."""
    entry = Entry({SEED: 1})
    if isinstance(server, Server):
        FolderStore(server.home / "progress").save(learner, SEED, entry)
    else:
        kept = {
            "dicekit learner": learner,
            f"dicekit work\n{name_key(learner)}\n{SEED}": progress_text(learner, {SEED: entry}),
        }
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(kept)})")


def do_the_kits_step(page, lesson):
    """Do whichever of the kit's own cards is on show."""
    if (card := here(page, "[data-question]")).count():
        answer(page, lesson, card.get_attribute("data-question"))
    elif (card := here(page, "[data-prediction]")).count():
        use(card.locator("[data-act=pick]").first)
    elif (card := here(page, "[data-look-back]")).count():
        use(button(card, "reveal"))
        expect(card.get_by_role("status")).not_to_be_empty()
    elif (card := here(page, "[data-pool]")).count():
        use(button(card, "pretend"))
        expect(card.locator(".dk-chart")).to_be_visible()
        while button(card, "reveal").count():
            use(button(card, "reveal"))
    elif (card := here(page, "[data-rolling]")).count():
        while (roll := card.locator("[data-act=roll]:not([aria-disabled])").last).count():
            use(roll)
    elif (words := here(page, "[name=words]")).count():
        write(words, "Because I counted the ways.")
        use(here(page, "[data-act=hand_in]"))


def trail_for_the_teacher(lesson, folder=None):
    """The teacher's page works a lesson's steps out from its notebook, and must get the same."""
    return [
        [step.id, step.section] for step in steps_in(Course(folder).notebook(lesson.name), lesson)
    ]


def play_through(page, server, lesson, activities):
    """Go through by steps. `activities` has a function of the page for each of the lesson's own."""
    hand = hand_of(page)
    learner = f"{hand.name} {lesson}"
    fix_the_luck(page, server, learner)
    open_steps(page, server, lesson, hand.theme)
    sit(page, learner)
    assert page.evaluate(TRAIL) == trail_for_the_teacher(Course().lesson(lesson))
    assert sorted(activities) == sorted(parts_named(lesson, "activity"))
    if outline_of(lesson).is_for_the_young:
        expect(page.locator(".dk-typing:not(:has(.dk-keypad))")).to_have_count(0)
    for step in each_step(page):
        activities[step](page) if step in activities else do_the_kits_step(page, lesson)
    expect(page.locator(".dk-ticket-stars")).to_have_text("★" * len(TICKET))
    expect(page.locator(".dk-trail i:not(.dk-passed)")).to_have_count(0)
    if PLAYED and isinstance(server, Server):
        entries, _ = FolderStore(server.home / "progress").load(learner)
        Path(PLAYED, f"{lesson}.json").write_text(progress_text("Ana", entries), "utf-8")
