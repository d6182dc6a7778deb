"""The teacher's page of a live class updates by itself, and never under the teacher's hands."""

from contextlib import closing

from playwright.sync_api import expect

from dicekit.classroom.database import CLASS_VARIABLE, ClassDatabase
from tests.support.classes import FAIR_DICE, learner
from tests.support.controls import button, field, open_tab
from tests.support.front_ends import open_in_play
from tests.support.notebooks import write_notebook


def test_news_takes_neither_typing_nor_a_click(page, play_server, tmp_path):
    with closing(ClassDatabase(tmp_path / "class.db")) as live:
        live.set_setting("lesson", FAIR_DICE.name)
        start = f"import os; os.environ[{CLASS_VARIABLE!r}] = {str(live.path)!r}"
        cells = [start, "from dicekit.widgets import TeacherPage; TeacherPage()"]
        write_notebook(play_server.folder / "live-teacher.ipynb", cells)
        with page.expect_websocket() as socket:
            open_in_play(page, play_server, "live-teacher.ipynb")

        open_tab(page, "list")
        field(page, "list").click()
        page.keyboard.type("Ana ")
        learner("Ben", store=live, ticket=[True] * 3)
        expect(page.get_by_text("1 learner")).to_be_attached()
        page.keyboard.type("Silva")
        expect(field(page, "list")).to_have_value("Ana Silva")

        open_tab(page, "results")
        switch = button(page, "names")
        switch.hover()
        page.mouse.down()
        with socket.value.expect_event("framereceived", lambda frame: "30 results" in str(frame)):
            learner("Cy", store=live, faces=[5] * 6)  # Its chart will push the switch far down.
        page.evaluate("new Promise(requestAnimationFrame)")
        page.mouse.up()
        expect(switch).to_be_checked()
        expect(page.get_by_text("30 results from 1 learner")).to_be_attached()
