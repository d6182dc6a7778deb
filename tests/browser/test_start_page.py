"""The start page by steps, and the pages that it leads a teacher to."""

from playwright.sync_api import expect

from dicekit.serving.page.files import ICON
from tests.support import playing
from tests.support.audit import audit
from tests.support.controls import button, computer_tick
from tests.support.course import START
from tests.support.hands import press
from tests.support.learner import sit, use
from tests.support.steps import WINDOWS, check_fit, here, open_steps, step_of


def test_each_game_opens_by_itself_and_the_guides_can_be_read(hand, play_server):
    page = hand.page
    open_steps(page, play_server, START, hand.theme)
    sit(page, f"{hand.name} sailor")
    usual = page.viewport_size
    for size in WINDOWS.values():
        page.set_viewport_size(size)
        for first in (".map-harbour", ".map-ages", ".map-games"):
            expect(page.locator(first)).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(usual)
    expect(here(page, ".dk-table")).to_have_count(0)
    audit(page, tour=True)

    for game in ("boston", "boats"):
        press(page.locator(f".map-games a[href='#{game}']"))
        expect(table := here(page, ".dk-table")).to_have_count(1)
        assert step_of(page) == game
        check_fit(page, "being set up")
        press(computer_tick(table, 2))
        press(button(table, "start"))
        playing.take_a_step(table)
        check_fit(page, "in play")
        audit(page)
        press(page.locator(".dk-back"))
        expect(page.locator(".dk-map")).to_be_visible()

    press(page.get_by_role("link", name="Guides"))
    expect(page).to_have_title("Guides for teachers · dicekit")
    use(button(page, "open", "guides/07-fair-dice.md").first)
    expect(page.locator(".dk-guide h2")).to_contain_text("Fair dice")
    audit(page)


def test_the_teachers_pages_have_a_title_and_an_icon(page, play_server):
    open_steps(page, play_server, START)
    links = page.locator(".map-teachers a").evaluate_all("all => all.map(a => a.href)")
    titles = ["Teacher’s page", "Guides for teachers", "Things to print"]
    for link, title in zip(links, titles, strict=True):
        html = page.request.get(link).text()
        assert f"<title>{title} · dicekit</title>" in html
        assert ICON.read_text("utf-8").strip() in html
