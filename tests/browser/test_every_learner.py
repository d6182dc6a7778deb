"""The pages and parts that no lesson's play-through meets, by keyboard alone and by touch alone.

The `hand` fixture fails a test on any fault that its hand or an audit has noted.
"""

import pytest
from playwright.sync_api import Error, expect

from dicekit.curriculum.class_codes import results_code, ticket_code
from tests.support import playing
from tests.support.audit import audit
from tests.support.classes import FAIR_DICE, learner
from tests.support.controls import (
    button,
    computer_tick,
    field,
    fold_over,
    game_button,
    link_to,
    open_tab,
    player_name,
    presenter,
    section,
    yes_button,
)
from tests.support.course import START
from tests.support.front_ends import open_in_play
from tests.support.hands import Keyboard, press, write
from tests.support.learner import open_lesson, use


def start_game(table):
    write(player_name(table, 1), "Maximiliana")
    press(computer_tick(table, 2))
    press(button(table, "start"))
    for _ in range(4):
        playing.take_a_step(table)


def test_the_start_page_with_its_drawers_games_and_present_mode(hand, play_server):
    page = hand.page
    open_lesson(page, play_server, START, hand.theme, learner=f"{hand.name} starter")
    boston, boats = (page.locator(".dk-table").nth(place) for place in range(2))
    use(page.locator(".dk-bar [value=who]"))
    press(fold_over(boston, "keep"))
    press(field(boston, "keep", "lowest"))
    use(button(boats, "add"))
    use(button(boats, "remove").nth(2))
    audit(page, tour=True)

    use(page.locator(".dk-bar [value=carry]"))
    write(field(page, "code"), "no such code")
    use(button(page, "resume"))
    start_game(boston)
    start_game(boats)
    audit(page, tour=True)

    press(presenter(boston, "present"))
    press(presenter(boston, "pause"))
    press(game_button(boston, "roll"))
    audit(page)
    playing.press(boston, presenter(boston, "reveal"))
    press(presenter(boston, "present"))
    expect(page.locator(".dk-presenting")).to_have_count(0)

    press(link_to(page.locator(".dk-map"), "01-pips"))
    expect(page.locator("[data-activity=count]")).to_be_visible()


def test_the_teachers_page(hand, play_server):
    page = hand.page
    ana = learner("Ana", faces=[5] * 6, ticket=[True, "other", True], guesses=[0])
    codes = f"Ana: {results_code(ana, FAIR_DICE, 'faces', 0)} {ticket_code(ana, FAIR_DICE)}"
    open_in_play(page, play_server, "teacher.ipynb", hand.theme)
    open_tab(page, "list")
    write(field(page, "list"), "Ana Silva\nBen Ali")
    use(button(page, "read"))
    audit(page)
    use(button(page, "use"))
    open_tab(page, "now")
    write(field(page, "codes"), codes)
    use(button(page, "add"))
    audit(page)
    use(button(page, "learner"))
    use(button(page, "cell").last)
    audit(page)
    use(button(page, "cell", ""))
    open_tab(page, "marks")
    audit(page)
    open_tab(page, "results")
    expect(page.locator("[data-experiment=faces]")).to_contain_text("30 results from 1 learner")
    use(section(page, "predictions").get_by_role("switch").first)
    use(button(page, "names"))
    for summary in page.locator("summary").all():
        press(summary)
    audit(page, tour=True)
    open_tab(page, "list")
    use(button(page, "delete"))
    audit(page)
    use(yes_button(page))
    expect(page.get_by_text("The class is deleted.")).to_be_visible()


def test_the_page_of_things_to_print(hand, play_server):
    page = hand.page
    open_in_play(page, play_server, "print.ipynb", hand.theme)
    press(field(page, "paper", "Letter"))
    press(fold_over(page, "names"))
    write(field(page, "versions"), "0")
    use(button(page, "get", "02-one-turn-worksheet.pdf"))
    audit(page, tour=True)
    write(field(page, "versions"), "1")
    with page.expect_download():
        press(button(page, "get", "tally-blank.pdf"))


def show(hand, html):
    """A bare page, for the tests of the guards themselves."""
    hand.page.goto("about:blank")
    hand.page.evaluate("html => document.body.innerHTML = `<div class=dk>${html}</div>`", html)
    return hand.page.locator("button").last


def test_a_mouse_click_is_a_fault(hand):
    show(hand, "<button>Roll</button>").click()
    assert any("A mouse pressed" in fault for fault in hand.take_faults())


def test_a_small_target_or_lost_focus_is_a_fault(hand):
    press(show(hand, "<button>Stay</button><button onclick='this.remove()'>Go</button>"))
    expected = {"keyboard": "The focus was lost", "touch": "px for a finger"}[hand.name]
    assert [expected in fault for fault in hand.take_faults()] == [True]


def test_an_audit_finds_faint_words_and_a_wide_part(hand):
    show(hand, "<p style='width: 700px; color: #ddd'>Faint and wide</p>")
    audit(hand.page)
    found = "\n".join(hand.take_faults())
    assert "axe color-contrast" in found
    assert ["At 360 px" in found, "At 200% zoom" in found] == [isinstance(hand, Keyboard)] * 2


@pytest.mark.parametrize("hand", [Keyboard], indirect=True)
def test_a_control_outside_the_tab_order_or_behind_a_trap_is_a_fault(hand):
    with pytest.raises(Error, match="Tab does not reach"):
        press(show(hand, "<button>Stay</button><button tabindex=-1>Go</button>"))
    show(hand, "<button onkeydown='return false'>Trap</button><button>Go</button>")
    hand.tab_through()
    assert ["Tab never reaches" in fault for fault in hand.take_faults()] == [True]
