"""A lesson from `dicekit new`, on real servers and in a real browser."""

import zipfile

import pytest
from playwright.sync_api import expect

from dicekit.cli import main
from dicekit.curriculum.class_codes import handed_in
from dicekit.curriculum.course import Course
from dicekit.serving.site.building import build_site
from dicekit.teaching.questions import drawn
from tests.support.audit import audit
from tests.support.classes import rows_of
from tests.support.classroom import Device, join_in_browser, joined, running_class
from tests.support.controls import open_tab
from tests.support.course import START
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.hosting import hosted, wait_until_live
from tests.support.learner import TRAIL, code_on, give, predict, trail_for_the_teacher, use
from tests.support.notebooks import NEEDS_VOILA, with_cells, write_notebook
from tests.support.own_lessons import OWN, edit_plan, new_lesson
from tests.support.protocols import LESSON, SentAway
from tests.support.servers import running_server
from tests.support.steps import go_to, wait_for_steps

CLOSED = ["marks.ipynb", "voila.ipynb", "more/marks.ipynb", f"{OWN}.plan.py", "./marks.ipynb"]


@pytest.fixture
def folder(tmp_path):
    """A new lesson, a broken one, and things that learners must not see."""
    assert main(["new", str(tmp_path / "mine" / OWN)]) == 0
    folder = tmp_path / "mine"
    new_lesson(folder, "broken")
    edit_plan(folder, "Die(6).total", "Dye(6).total", "broken")
    for name, cell in {"marks": "'Secret'", "more/marks": "'Secret'", "voila": NEEDS_VOILA}.items():
        write_notebook(folder / f"{name}.ipynb", [cell])
    return folder


def show(page, step):
    """JupyterLab shows every part at once."""
    if "/lab/" not in page.url:
        wait_for_steps(page)
        go_to(page, step)


def do_the_lesson(page, folder):
    """Twenty rolls, a mistake in practice, and a ticket with one right and one wrong."""
    plan = Course(folder).lesson(OWN).plan
    page.locator(".dk-ticket").wait_for(state="attached")
    predict(page)
    show(page, "totals-rolls")
    for _ in range(2):
        use(page.locator("[data-rolling] [data-act=roll][value='10']"))
    for name, is_right in {"ways": False, "ticket-1": True, "ticket-2": False}.items():
        show(page, name)
        card = page.locator(f"[data-question='{name}']")
        one = drawn(plan.marked[name], int(card.get_attribute("data-seed")))
        give(card, one, one.given(one.answer if is_right else one.mistakes[0].value))
    show(page, "end")
    expect(page.locator(".dk-ticket")).to_contain_text("1 of 2")


def test_a_new_lesson_goes_through_a_live_class_to_the_report(new_page, folder):
    with running_class(folder=folder) as server:
        teacher, ana = new_page(), new_page(viewport={"width": 768, "height": 1024})
        teacher.goto(server.address)
        expect(teacher.locator(".dk-teacher")).to_contain_text("broken.plan.py, line 7")
        assert "broken.plan.py, line 7" in server.output()
        teacher.locator("select[name=lesson]").select_option(OWN)
        open_tab(teacher, "results")
        teacher.locator("[data-experiment=totals]").wait_for()
        join_in_browser(ana, server, "Ana")
        do_the_lesson(ana, folder)
        audit(ana)
        assert ana.evaluate(TRAIL) == trail_for_the_teacher(Course(folder).lesson(OWN), folder)
        with joined(server, "Ben").open(OWN) as ben:
            ben.act("data-rolling", "enter", "5")
        expect(teacher.locator("[data-experiment=totals]")).to_contain_text("21 results from 2")
        expect(teacher.locator("[data-key=practice]")).to_contain_text("Counted each pair once")
        show(ana, "totals-class")
        expect(ana.locator("[data-pool]")).to_contain_text("21 results")

        open_tab(teacher, "marks")
        with teacher.expect_download() as download:
            teacher.locator("[data-act=report]").click()
        rows = rows_of(download.value.path().read_bytes())
        assert {row["Lesson"] for row in rows} == {"Two dice"}
        assert [(row["Question"], row["First try"], row["Mistake"]) for row in rows[:4]] == [
            ("ways", "wrong", "counted each pair once"),
            ("chance", "not answered", ""),
            ("ticket-1", "right", ""),
            ("ticket-2", "wrong", "took the totals as equal"),
        ]

        ana.locator(".dk-to-map").click()
        ana.locator(f".dk-map a[href='{LESSON}.ipynb']").click()
        ana.locator("[data-lab=lab]").wait_for(state="attached")
        cy = joined(server, "Cy")
        assert {cy.ask(f"/voila/render/{name}").status for name in CLOSED} == {404}


def test_play_opens_the_lessons_of_the_folder_and_nothing_else_in_it(page, folder):
    with_cells(folder / f"{OWN}.ipynb", folder / f"{OWN}.ipynb", NEEDS_VOILA)
    with running_server("play", folder) as server:
        page.goto(server.address)
        page.locator(f".dk-map a[href='{OWN}.ipynb']").click()
        do_the_lesson(page, folder)  # under Voila, as a lesson with formulas would be
        page.locator(".dk-to-map").click()
        expect(page.locator(".dk-map [data-state=finished]")).to_have_count(1)

        open_in_play(page, server, "broken.ipynb")
        expect(page.locator(".failure")).to_contain_text(["broken.plan.py, line 7"])
        expect(page.locator(".failure")).to_have_count(1)

        device = Device(server.origin)
        device.ask(f"/voila/render/{START}.ipynb?token={server.token}")
        assert {device.ask(f"/voila/render/{name}").status for name in CLOSED} == {404}
        with device.open(START) as lesson:
            lesson.program["notebook"] = "marks.ipynb"
            with pytest.raises(SentAway):
                lesson.start_afresh(isNewPage=True)


def test_jupyterlab_finds_the_plan_beside_the_notebook(page, lab_server):
    new_lesson(folder := lab_server.folder / "week 1")
    open_in_lab(page, lab_server, f"week 1/{OWN}.ipynb")
    do_the_lesson(page, folder)


@pytest.mark.thorough
def test_the_site_has_it_beside_the_built_in_lessons(page, folder, tmp_path, pyodide):
    built = tmp_path / "host" / "maths"
    said = build_site(built, lessons=folder, pyodide=pyodide, with_code=False)
    assert "marks.ipynb has no plan, so it is not on the site." in said
    names = {START, "index", "teacher", "dicekit-guides"}
    names |= {one.name for one in Course(folder).lessons}
    assert {path.stem for path in built.glob("*.html")} == {
        name + language for name in names for language in ("", ".es", ".fr", ".ar", ".zh")
    }
    (python,) = built.glob("app-*/python.zip")
    assert [name for name in zipfile.ZipFile(python).namelist() if ".plan" in name] == [
        f"own-lessons/{OWN}.plan.py"
    ]
    with hosted(built) as site:
        page.goto(site.url(START))
        page.locator(".dk-map a").first.click()
        page.wait_for_url(f"**/{OWN}.html*")
        wait_until_live(page)
        do_the_lesson(page, folder)
        code = code_on(page.locator(".dk-ticket"))
    # The browser's Python is another version, on another kind of machine.
    assert handed_in(code, Course(folder).lessons).lesson.name == OWN
