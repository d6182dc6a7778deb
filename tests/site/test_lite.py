"""The site's JupyterLite, where the code is on show."""

import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from dicekit import boston
from dicekit.cli import main
from dicekit.disk import write_whole
from dicekit.serving.refusal import Refusal
from dicekit.serving.site.building import NO_LITE, build_site
from dicekit.serving.site.lite import FOLDER, LAB
from dicekit.serving.site.lite_tools import kept_at
from dicekit.serving.site.pages import read_pages
from tests.support import hands
from tests.support.browser import PATIENCE_MS, watched_page
from tests.support.controls import button, computer_tick, link_to
from tests.support.course import START
from tests.support.front_ends import (
    assert_asks_to_be_run,
    assert_at_the_start,
    run_all_cells,
    save_notebook,
)
from tests.support.hosting import hosted
from tests.support.learner import open_lesson
from tests.support.lessons import widget_cells
from tests.support.notebooks import write_notebook
from tests.support.playing import play_to_the_end

WITH_CODE = 'class="with-code"'
# Reads what JupyterLite keeps under a name, after replacing it if `value` is given.
STORED = """async ({ store, name, value }) => {
    const answerTo = (ask) => new Promise((done) => (ask.onsuccess = () => done(ask.result)));
    const database = await answerTo(indexedDB.open("JupyterLite Storage - /site/jupyter/"));
    const kept = database.transaction(store, "readwrite").objectStore(store);
    if (value) kept.put(value, name);
    return answerTo(kept.get(name));
}"""


def stored(page, store, name, value=None):
    return page.evaluate(STORED, {"store": store, "name": name, "value": value})


def run_in_a_new_cell(page, code):
    page.locator(".jp-Notebook-footer:visible").click()
    cell = page.locator(".jp-CodeCell:visible").last
    cell.locator(".cm-content").fill(code)
    page.keyboard.press("Control+Enter")
    return cell.locator(".jp-OutputArea")


@pytest.mark.thorough
def test_a_learner_takes_a_page_to_its_code_plays_there_and_writes_their_own(browser, site):
    with watched_page(browser, reduced_motion="reduce") as watched:
        page = watched.page
        open_lesson(page, site, START, learner="Zoë")
        page.locator(".with-code a").click()
        run_all_cells(page)
        expect(page.locator(".jp-InputArea").filter(has_text="import Lesson")).to_be_visible()
        expect(page.locator(".dk-bar")).to_contain_text("Zoë")
        endings = []
        for table in page.locator(".dk-table").all():
            computer_tick(table, 2).uncheck()
            hands.press(button(table, "start"))
            endings.append(play_to_the_end(table).split()[-1])
        assert endings == ["match!", "race!"]

        own = "import IPython; from dicekit import boston; str(boston.score_distribution().mean)"
        expect(run_in_a_new_cell(page, own)).to_contain_text(str(boston.score_distribution().mean))
        own = "from dicekit.classroom import roster; roster.read_roster('Weiß, Jörg'.encode())"
        expect(run_in_a_new_cell(page, own)).to_contain_text("Jörg Weiß")
        assert watched.outside_requests == []
        blocked = run_in_a_new_cell(page, "boston.simulate_scores(10)")
        expect(blocked).to_contain_text("could not be fetched from cdn.jsdelivr.net")
        expect(blocked).not_to_contain_text("Traceback")

        hands.press(link_to(page.locator(".dk-map"), "01-pips").first)
        expect(page.get_by_role("tab", name="01-pips.ipynb", selected=True)).to_be_visible()
        assert watched.errors == []


@pytest.mark.thorough
def test_run_all_leads_to_a_lessons_start_and_a_saved_one_asks_to_be_run(page, site):
    page.goto(f"{site.address}{LAB}?path=01-pips.ipynb")
    page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(timeout=120_000)
    run_all_cells(page)
    expect(page.locator(".dk-ticket")).to_be_visible()
    assert_at_the_start(page)
    save_notebook(page)
    page.reload()
    assert_asks_to_be_run(page, widget_cells("01-pips"))


@pytest.mark.usefixtures("site_home")
@pytest.mark.thorough
def test_an_updated_lesson_is_shown_and_the_learners_own_copy_is_kept(browser, pyodide, tmp_path):
    def publish(word):
        write_notebook(tmp_path / "own/changed.ipynb", [f"# {word} lesson"])
        write_notebook(tmp_path / "own/Untitled.ipynb", ["# Same lesson"])
        write_notebook(tmp_path / "own/P=50%.ipynb", ["1"])
        told = build_site(tmp_path / "site", lessons=tmp_path / "own", pyodide=pyodide)
        assert "P=50%.ipynb is not in JupyterLite" in told
        assert WITH_CODE not in (tmp_path / "site/P=50%.html").read_text("utf-8")

    def code_of(name):
        page.locator(".jp-DirListing-item").get_by_text(f"{name}.ipynb").dblclick()
        expect(page.get_by_role("tab", name=f"{name}.ipynb", selected=True)).to_be_visible()
        return page.locator(".jp-CodeCell:visible .cm-content")

    def write_in(name, text):
        code = code_of(name)
        # A kernel that starts changes the notebook too, which could pass for this edit or its save.
        page.locator(".jp-NotebookPanel:visible .jp-Toolbar-kernelName").get_by_text(
            "Python"
        ).wait_for()
        page.locator("#jp-main-statusbar").get_by_text("| Idle").wait_for(state="attached")
        code.fill(text)
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(1)
        page.keyboard.press("Control+s")
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
        assert text in json.dumps(stored(page, "files", f"{name}.ipynb")["content"])

    publish("Old")
    # A plain page: Playwright turns the cache off where it watches requests.
    with hosted(tmp_path / "site") as site, browser.new_page() as page:
        page.set_default_timeout(PATIENCE_MS)
        page.goto(site.address + LAB)
        write_in("changed", "# My work")
        write_in("Untitled", "# My other work")
        uploaded = stored(page, "files", "Untitled.ipynb")
        edition = uploaded["content"]["metadata"].pop("dicekit_edition")  # an upload has none
        stored(page, "files", "Untitled.ipynb", uploaded)
        page.goto("about:blank")
        publish("New")
        page.goto(f"{site.address}{LAB}?path=changed.ipynb")
        expect(page.get_by_text("# New lesson")).to_be_visible(timeout=PATIENCE_MS)
        expect(code_of("changed (old copy)")).to_have_text("# My work")
        expect(code_of("Untitled")).to_have_text("# My other work")
        expect(page.locator(".jp-DirListing-item[data-isdir=false]")).to_have_count(3)
        stamp = stored(page, "files", "Untitled.ipynb")["content"]["metadata"]["dicekit_edition"]
        assert stamp == edition
        checkpoints = stored(page, "checkpoints", "changed (old copy).ipynb")
        assert {one["path"] for one in checkpoints} == {"changed (old copy).ipynb"}

    command = ["site", str(site.folder), f"--lessons={tmp_path / 'own'}", f"--pyodide={pyodide}"]
    assert not main([*command, "--no-code"])
    assert not (site.folder / FOLDER).exists()
    assert WITH_CODE not in (site.folder / "Untitled.html").read_text("utf-8")


@pytest.fixture
def build(pyodide, tmp_path, monkeypatch):
    """Builds with a home of its own, and a pip that can fetch nothing."""
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    write_notebook(tmp_path / "own/one.ipynb", ["1"])
    return lambda: build_site(tmp_path / "site", lessons=tmp_path / "own", pyodide=pyodide)


def test_with_no_network_the_site_is_built_without_it_and_says_so(build, tmp_path):
    assert NO_LITE in build()
    assert WITH_CODE not in (tmp_path / "site/one.html").read_text("utf-8")
    assert list((tmp_path / "home").iterdir()) == []


def test_with_no_network_a_site_that_has_it_is_left_as_it_is(build, tmp_path):
    write_whole(tmp_path / "site" / LAB, b"")
    with pytest.raises(Refusal, match="learners may have notebooks"):
        build()
    assert [path.name for path in (tmp_path / "site").iterdir()] == [FOLDER]


@pytest.mark.parametrize("left", ["stray", "micropip-1.dist-info/METADATA"])
def test_a_damaged_copy_of_it_is_named(build, tmp_path, left):
    write_whole(kept_at() / left, b"Name: micropip")
    with pytest.raises(Refusal, match=rf"Delete .*{kept_at().name} to have it fetched again"):
        build()
    assert not (tmp_path / "site").exists()


def test_what_a_teacher_saved_in_a_notebook_is_not_published(tmp_path):
    cell = new_code_cell("names", outputs=[new_output("stream", text="Zoe")], execution_count=1)
    nbformat.write(new_notebook(cells=[cell], metadata={"widgets": "Zoe"}), tmp_path / "a.ipynb")
    (page,) = read_pages(tmp_path)
    assert page.notebook["cells"][0]["source"] == "names"
    assert "Zoe" not in json.dumps(page.notebook)
