import pytest
from playwright.sync_api import expect

from tests.support import hands
from tests.support.controls import button, game_button, presenter
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.notebooks import write_notebook
from tests.support.playing import sentence

PROJECTOR = {"width": 1280, "height": 720}
SIZE = "node => parseFloat(getComputedStyle(node).fontSize)"
IMPORTS = "from dicekit.widgets import *\n"


@pytest.mark.parametrize("kind", ["lab", "play"])
def test_a_game_fills_the_window_and_each_roll_waits_to_be_revealed(new_page, kind, request):
    page, server = new_page(viewport=PROJECTOR), request.getfixturevalue(f"{kind}_server")
    cell = IMPORTS + "BostonGame(['Ana', 'Robo'], seed=1, computers=['Robo'])"
    name = write_notebook(server.folder / "present.ipynb", [cell])
    (open_in_lab if kind == "lab" else open_in_play)(page, server, name)
    table, reveal = page.locator(".dk-table"), presenter(page, "reveal")
    usual = sentence(table).evaluate(SIZE)
    hands.press(presenter(page, "present"))
    assert table.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
    assert sentence(table).evaluate(SIZE) > usual
    hands.press(presenter(page, "pause"))
    hands.press(game_button(table, "roll"))
    for before, after in [("Ana, roll", "Ana rolled"), ("Ana rolled", "Robo rolled")]:
        expect(reveal).to_be_focused()
        page.wait_for_timeout(500)
        assert sentence(table).inner_text().startswith(before)
        page.keyboard.press("Enter")
        expect(sentence(table)).to_contain_text(after)
    page.keyboard.press("Escape")
    assert sentence(table).evaluate(SIZE) == usual


def test_an_experiment_is_presented_and_paused(new_page, play_server):
    page = new_page(viewport=PROJECTOR)
    cells = [IMPORTS + "lesson = Lesson('07-fair-dice')", "lesson.activity('lab')"]
    open_in_play(page, play_server, write_notebook(play_server.folder / "lab.ipynb", cells))
    roll = button(page, "roll", 10)
    usual = roll.evaluate(SIZE)
    hands.press(presenter(page, "present"))
    assert roll.evaluate(SIZE) > usual
    hands.press(presenter(page, "pause"))
    hands.press(roll)
    page.wait_for_timeout(500)
    expect(page.locator(".dk-chart")).to_contain_text("(0 trials)")
    hands.press(presenter(page, "reveal"))
    expect(page.locator(".dk-chart")).to_contain_text("(10 trials)")
    expect(page.locator(".dk-chart")).to_be_in_viewport(ratio=1)
    expect(roll).to_be_focused()
