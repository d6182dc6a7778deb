"""The static site in a real browser. Lessons 1 to 12 are played on it in tests/lessons."""

import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicekit import boats
from dicekit.chance.spelling import percent_text
from dicekit.classroom.roster import read_roster
from dicekit.serving.site.building import build_site
from dicekit.serving.site.pyodide import CDN, CORE
from tests.support import hands
from tests.support.audit import axe_findings
from tests.support.browser import watched_page
from tests.support.classes import rows_of
from tests.support.controls import (
    button,
    computer_tick,
    field,
    file_box,
    game_button,
    link_to,
    open_tab,
    section,
)
from tests.support.course import LESSONS, START
from tests.support.hosting import hosted, wait_until_live
from tests.support.learner import code_on, finish_ticket, open_lesson, use
from tests.support.notebooks import Markdown, write_notebook
from tests.support.playing import play_to_the_end, press, sentence

WORKBOOK = Path(__file__).parents[1] / "fixtures/rosters/sheets.xlsx"


@pytest.mark.thorough
def test_both_games_are_played_to_the_end_and_outlive_a_reload(new_page, site):
    page = new_page(reduced_motion="reduce")
    page.goto(site.address)
    expect(page.locator(".dk-map").get_by_role("link")).to_have_count(len(LESSONS))
    expect(page.locator(".map-teachers a")).to_have_text(["Teacher’s page", "Guides"])
    assert axe_findings(page) == []
    page.get_by_role("link", name="Guides").click()
    use(button(page, "open", "guides/01-pips.md").first)
    expect(page.locator(".dk-guide h2")).to_contain_text("Pips")
    page.goto(site.address)
    page.get_by_role("link", name="Play Boats").click()
    page.wait_for_url(f"**/{START}.html#boats")
    wait_until_live(page)
    expect(page.locator(".dk-part-boats .dk-table")).to_be_visible()
    open_lesson(page, site, START)
    expect(page.locator(".map-teachers a")).to_have_text(["Teacher’s page", "Guides"])
    assert "import " not in page.inner_text("body")
    tables, endings = page.locator(".dk-table"), []
    for table in tables.all():
        computer_tick(table, 2).uncheck()
        hands.press(button(table, "start"))
        endings.append(play_to_the_end(table))
    assert [said.split()[-1] for said in endings] == ["match!", "race!"]
    assert axe_findings(page) == []
    page.reload()
    expect(sentence(tables)).to_have_text(endings)

    race = tables.last
    with page.expect_download() as download:
        hands.press(button(race, "save"))
    hands.press(button(race, "set_up"))
    file_box(race, "open").set_input_files(download.value.path())
    expect(sentence(race)).to_have_text(endings[1])


@pytest.mark.thorough
def test_a_ticket_reaches_the_teachers_report_by_its_code(page, site):
    open_lesson(page, site, START, theme="dark", learner="Zoë")
    hands.press(link_to(page.locator(".dk-map"), "01-pips").first)
    page.wait_for_url("**/01-pips.html?theme=dark&view=all")
    wait_until_live(page)
    finish_ticket(page, "01-pips")
    code = code_on(page.locator(".dk-ticket"))

    page.goto(site.url("teacher"))
    wait_until_live(page)
    open_tab(page, "list")
    file_box(page, "upload").set_input_files(
        {"name": "class.csv", "mimeType": "text/csv", "buffer": "Zoë\nDi\n".encode("utf-16")}
    )
    expect(field(page, "draft")).to_contain_text("Zoë")
    use(button(page, "use"))
    open_tab(page, "now")
    field(page, "codes").fill(f"Zoë: {code}")
    use(button(page, "add"))
    page.reload()
    wait_until_live(page)
    open_tab(page, "marks")
    with page.expect_download() as download:
        button(page, "report").click()
    rows = rows_of(Path(download.value.path()).read_bytes())
    assert [(row["Learner"], row["First try"]) for row in rows] == [
        *[("Di", "not answered")] * 3,
        *[("Zoë", "right")] * 3,
    ]


@pytest.mark.thorough
def test_the_detector_of_encodings_comes_from_the_site_when_a_list_is_opened(page, site):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(site.url("teacher"))
    wait_until_live(page)
    open_tab(page, "list")
    assert not [url for url in fetched if "chardet" in url]
    file_box(page, "upload").set_input_files(WORKBOOK.with_name("french.csv"))
    expect(field(page, "draft")).to_contain_text("Maëlle Lefèvre")
    expect(section(page, "list")).to_contain_text("not Unicode")
    assert [url.startswith(site.address) for url in fetched if "chardet" in url] == [True]


@pytest.mark.thorough
def test_a_browser_that_kept_the_old_lesson_shows_the_new_one(browser, pyodide, tmp_path):
    def publish(word):
        write_notebook(tmp_path / "own/one.ipynb", [Markdown(f"# {word} words"), f"'{word} code'"])
        build_site(tmp_path / "site", lessons=tmp_path / "own", pyodide=pyodide, with_code=False)

    publish("Old")
    # A plain page: Playwright turns the cache off where it watches requests.
    with hosted(tmp_path / "site") as site, browser.new_page() as page:
        page.goto(site.url("one"))
        expect(page.get_by_text("Old code")).to_be_visible()
        page.goto("about:blank")
        publish("New")
        first_answer = page.goto(site.url("one"), wait_until="commit")
        expect(page.get_by_text("New code")).to_be_visible()
        expect(page.get_by_role("heading")).to_have_text("New words")
        assert page.url != first_answer.url, "The old page came from the cache, and moved on."


@pytest.mark.thorough
def test_a_blocked_cdn_is_explained_and_the_game_goes_on(browser, site):
    with watched_page(browser) as watched:
        page = watched.page
        open_lesson(page, site, START)
        race = page.locator(".dk-table").last
        computer_tick(race, 2).uncheck()
        hands.press(button(race, "start"))
        hands.press(button(race, "switch"))
        expect(race).to_contain_text("could not be fetched from cdn.jsdelivr.net")
        press(race, game_button(race, "roll"))
        page.goto(site.url("07-fair-dice"))
        expect(page.get_by_role("alert")).to_contain_text("The first lessons work without.")
        assert {url.startswith(CDN) for url in watched.outside_requests} == {True}


@pytest.mark.thorough
def test_numpy_and_the_reader_of_workbooks_are_fetched_when_first_needed(page, site_with_numpy):
    open_lesson(page, site_with_numpy, START)
    race = page.locator(".dk-table").last
    hands.press(button(race, "start"))
    hands.press(button(race, "switch"))
    for chance in boats.race_chances([0, 0], boats.STANDARD):
        expect(race.locator(".dk-chances")).to_contain_text(percent_text(chance))

    page.goto(site_with_numpy.url("teacher"))
    wait_until_live(page)
    open_tab(page, "list")
    file_box(page, "upload").set_input_files(WORKBOOK)
    names = read_roster(WORKBOOK.read_bytes()).names
    expect(field(page, "draft")).to_have_value("\n".join(names))


@pytest.fixture
def pretend_cdn(page, pyodide):
    """Answers for the CDN with the files of Pyodide's own archive."""
    with tarfile.open(pyodide) as archive:
        files = {name: archive.extractfile(f"package/{name}").read() for name in CORE}

    def answer(route):
        name = route.request.url.removeprefix(CDN)
        route.fulfill(body=files[name], content_type="text/javascript")

    page.context.route(f"{CDN}*", answer)


@pytest.mark.thorough
def test_a_site_built_without_npm_takes_python_from_the_cdn(
    page, pretend_cdn, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path / "home"))
    write_notebook(tmp_path / "own/one.ipynb", ["6 * 7"])
    told = build_site(tmp_path / "site", lessons=tmp_path / "own", with_code=False)
    assert f"Every page fetches Python from {CDN}" in told
    with hosted(tmp_path / "site") as site:
        page.goto(site.url("one"))
        expect(page.locator(".output")).to_have_text("42")
