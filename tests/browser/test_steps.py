"""Steps: how a notebook is cut, and finding one's way. The lessons are played in tests/lessons."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.audit import audit
from tests.support.controls import button
from tests.support.front_ends import open_in_play, play_url
from tests.support.hands import press
from tests.support.learner import key_in, use
from tests.support.notebooks import NEEDS_VOILA, Markdown, write_notebook
from tests.support.own_lessons import OWN, new_lesson
from tests.support.steps import go_on, go_to, here, open_menu, open_steps, step_of, wait_for_steps

CELLS = [
    Markdown("# Mine"),
    "from dicekit.teaching import Number\nfrom dicekit.widgets import Ask",
    Markdown("Welcome."),
    Markdown("## Counting"),
    Markdown("First words."),
    "Ask(Number('Say one.', 1))",
    "Ask(Number('Say two.', 2))",
    Markdown("Words that stay."),
    Markdown("Words alone."),
    Markdown("Words apart."),
    "print('Printed.')",
    Markdown("[Onward](01-pips.ipynb)"),
    Markdown("## Aside\n\nHidden away."),
]
TAGS = {"Words that stay.": "same-step", "Words apart.": "new-step", CELLS[-1]: "by-link"}
STEPS = [
    ["Welcome."],
    ["First words.", "Say one."],
    ["Say two.", "Words that stay."],
    ["Words alone."],
    ["Words apart.", "Printed.", "Onward"],
]
PHRASES = [*(phrase for step in STEPS for phrase in step), "Hidden away."]
FAKE_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en-GB" }],
  cancel() {},
  speak: ({ text }) => text && spoken.push(text),
} });"""


def write_tagged(server, name, *more):
    write_notebook(path := server.folder / f"{name}.ipynb", [*CELLS, *more])
    notebook = nbformat.read(path, 4)
    for cell in (cell for cell in notebook.cells if cell.source in TAGS):
        cell.metadata["tags"] = [TAGS[cell.source]]
    nbformat.write(notebook, path)
    return name


def on_show(page):
    words = page.locator("#rendered_cells").inner_text()
    return [phrase for phrase in PHRASES if phrase in words]


@pytest.fixture
def own(play_server):
    """The lesson that `dicekit new` writes, in a folder of its own."""
    if not (folder := play_server.folder / "steps").exists():
        new_lesson(folder)
    return f"steps/{OWN}"


@pytest.mark.parametrize("more", [[], [NEEDS_VOILA]], ids=["light", "voila"])
def test_a_teachers_notebook_is_cut_by_its_cells_its_headings_and_its_tags(page, play_server, more):
    open_steps(page, play_server, write_tagged(play_server, f"cut-{len(more)}", *more))
    expect(page.locator(".dk-question")).to_have_count(2)
    expect(page.locator(".dk-cell", has_text="Printed.")).to_have_count(1)
    seen = [on_show(page)]
    while go_on(page):
        seen.append(on_show(page))
    assert seen == STEPS
    assert page.title() == "Counting · Mine · dicekit"
    go_to(page, "aside")
    assert on_show(page) == ["Hidden away."]
    expect(page.locator(".dk-next")).to_be_hidden()
    press(page.locator(".dk-back"))
    assert on_show(page) == STEPS[0]
    go_to(page, "counting-2")
    press(page.locator(".dk-next"))
    page.wait_for_url("**/01-pips.ipynb*")


def test_a_games_parts_stay_together_and_a_page_that_is_no_lesson_stays_whole(page, play_server):
    game = [
        "from dicekit import boston, teaching, widgets\nmatch = boston.Match(['A', 'B'])",
        "widgets.RollButton(match)",
        "widgets.Scoresheet(match)",
    ]
    asks = [f"widgets.Ask(teaching.Number('Say {n}.', {n}))" for n in (1, 2)]
    write_notebook(play_server.folder / "with-asks.ipynb", game + asks)
    open_steps(page, play_server, "with-asks")
    expect(here(page, ".dk-roll, .dk-sheet, .dk-question")).to_have_count(2)
    name = write_notebook(
        play_server.folder / "game.ipynb", [*game[:2], Markdown("## It"), game[2]]
    )
    page.goto(play_url(play_server, name, view=""))
    expect(here(page, ".dk-roll, .dk-sheet")).to_have_count(2)
    expect(page.locator(".dk-way")).to_have_count(0)


def test_view_all_and_printing_give_the_whole_page(page, play_server):
    open_steps(page, play_server, write_tagged(play_server, "whole"))
    page.emulate_media(media="print")
    assert on_show(page) == PHRASES
    expect(page.locator(".dk-way")).to_be_hidden()
    page.emulate_media(media="screen")
    press(page.locator(".dk-trail"))
    press(page.locator(".dk-contents a"))
    page.wait_for_url(re.compile("view=all"))
    page.locator(".dk-question").last.wait_for()
    assert on_show(page) == PHRASES
    expect(page.locator(".dk-way")).to_have_count(0)


def test_a_reload_the_back_button_and_a_link_lead_to_the_right_step(page, play_server, own):
    open_steps(page, play_server, own)
    go_on(page)
    assert step_of(page) == "totals-rolls"
    page.reload()
    wait_for_steps(page)
    expect(here(page, "[data-rolling]")).to_have_count(1)
    page.go_back()
    expect(here(page, "[data-prediction]")).to_have_count(1)
    expect(page.locator(".dk-place-name")).to_be_focused()
    expect(page.locator(".dk-place-name")).to_contain_text("Step 1 of")
    for link, step in {
        "ticket-2": "ticket-2",
        "count-the-ways": "ways",
        "2": "totals-rolls",
    }.items():
        page.goto("about:blank")
        open_steps(page, play_server, own, step=link)
        assert step_of(page) == step
    page.evaluate("location.hash = '%E0%A4%A'")
    expect(here(page, "[data-prediction]")).to_have_count(1)


def test_next_lights_up_when_done_and_a_learner_comes_back_to_where_they_were(
    hand, play_server, own
):
    page = hand.page
    open_steps(page, play_server, own, hand.theme)
    expect(page.locator(".dk-next.dk-lit")).to_have_count(0)
    use(here(page, "[data-act=pick]").first)
    expect(page.locator(".dk-next.dk-lit")).to_have_count(1)
    go_on(page)
    assert go_on(page), "A learner who is stuck can go on."
    press(page.locator(".dk-trail"))
    steps = page.locator(".dk-contents li button")
    expect(page.locator(".dk-contents .dk-passed")).to_have_text(["1"])
    expect(page.locator(".dk-contents [aria-current]")).to_have_text("3")
    audit(page)
    press(steps.nth(4))
    assert step_of(page) == "ways"
    open_menu(page)
    audit(page)
    page.goto("about:blank")
    open_steps(page, play_server, own)
    assert step_of(page) == "totals-rolls"


def test_a_double_tap_on_next_is_one_step(page, play_server, own):
    open_steps(page, play_server, own)
    page.locator(".dk-next").dblclick()
    assert step_of(page) == "totals-rolls"


def test_a_result_waits_for_its_guess_and_its_experiment(page, play_server, own):
    open_steps(page, play_server, own, step="summary")
    expect(here(page, ".dk-finding li")).to_have_count(0)
    press(here(page, ".dk-to-step"))
    use(here(page, "[data-prediction] [data-act=pick]").first)
    go_to(page, "likeliest-2")
    expect(button(page, "reveal")).to_have_count(0)
    press(here(page, ".dk-to-step"))
    use(here(page, "[data-rolling] [data-act=roll]").first)
    go_to(page, "summary")
    expect(here(page, ".dk-finding")).to_contain_text("7")


def test_with_sound_on_each_step_reads_itself_and_then_its_replies(page, play_server, own):
    page.add_init_script(FAKE_VOICE)
    open_steps(page, play_server, own)
    go_on(page)
    assert page.evaluate("spoken") == []
    press(page.locator(".dk-sound"))
    go_to(page, "ways")
    question = here(page, ".dk-task p").inner_text()
    assert page.evaluate("spoken.at(-1)").endswith(f"out of all the pairs.\n{question}")
    for _ in range(2):  # The same reply is heard again.
        page.evaluate("spoken.length = 0")
        key_in(here(page, ".dk-question"), 99)
        assert page.evaluate("spoken") == [here(page, ".dk-reply").inner_text()]
    page.reload()
    expect(page.locator(".dk-sound")).to_be_checked()


@pytest.mark.parametrize("view", ["steps", "all"])
def test_a_new_term_can_be_tapped_for_its_meaning(hand, play_server, own, view):
    page = hand.page
    if view == "all":
        open_in_play(page, play_server, f"{own}.ipynb")
    else:
        open_steps(page, play_server, own, step="ways")
    press(term := page.locator(".dk-term"))
    expect(page.locator(".dk-meaning")).to_contain_text("same chance")
    press(term)
    expect(page.locator(".dk-meaning")).to_be_empty()


def test_a_warning_that_work_is_not_kept_shows_without_the_menu(page, play_server, own):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    open_steps(page, play_server, own)
    use(here(page, "[data-act=pick]").first)
    expect(page.locator(".dk-no-storage")).to_be_in_viewport()
    expect(page.locator(".dk-learner")).to_be_hidden()
