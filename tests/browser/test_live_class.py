"""A small class goes through a lesson on `dicekit class`, while the teacher watches."""

from collections import Counter

from playwright.sync_api import expect

from dicekit.curriculum.plan import TICKET
from tests.support.classes import FAIR_DICE, rows_of
from tests.support.classroom import LESSON, code_of, join_in_browser, joined, running_class
from tests.support.controls import button, open_tab, section
from tests.support.learner import finish_ticket, give, predict, question_on, use
from tests.support.steps import show_whole

TYPED = "=1+1 <b>Jo"


def own_counts(page):
    rows = page.locator("[data-lab=lab] .fd-tally .fd-count").all_inner_texts()
    return Counter(dict(enumerate(map(int, rows), start=1)))


def test_a_class_goes_through_a_lesson_live(new_page, tmp_path):
    (tmp_path / "list.txt").write_text("Ana\nBen\nCy\n")
    with running_class("--roster", str(tmp_path / "list.txt")) as server:
        teacher, ana, jo = new_page(), new_page(viewport={"width": 768, "height": 1024}), new_page()
        teacher.goto(server.address)
        expect(teacher.locator("[data-class-code]")).to_have_text(code_of(server))
        doorway = section(teacher, "doorway")
        expect(doorway.get_by_role("alert")).to_contain_text("No other device can reach")
        teacher.locator("select[name=lesson]").select_option(LESSON)
        open_tab(teacher, "results")
        teacher.locator("[data-experiment=faces]").wait_for()

        for page, name in ((ana, "Ana"), (jo, TYPED)):
            join_in_browser(page, server, name)
            show_whole(page)
            expect(page.locator(".dk-learner b")).to_have_text(name)
            predict(page)
            use(page.locator("[data-lab=lab] [data-act=roll][value='10']"))
        with joined(server, "Ben").open() as ben:
            ben.act('data-lab="lab"', "enter", **{"real-6": "7"})
        finish_ticket(ana, LESSON)
        card, question = question_on(jo, LESSON, TICKET[0])
        give(card, question, question.given(question.mistakes[0].value))

        rolled = own_counts(ana)
        ana.reload()
        expect(ana.locator(".dk-ticket")).to_contain_text("Ticket finished!")
        assert own_counts(ana) == rolled
        assert "dicekit" not in ana.evaluate("JSON.stringify([localStorage, sessionStorage])")

        pooled = rolled + own_counts(jo) + Counter({6: 7})
        shown = teacher.locator("[data-experiment=faces]")
        expect(shown).to_contain_text("27 results from 3 learners")
        jo.locator("[data-pool]").first.scroll_into_view_if_needed()  # it asks only when seen
        expect(jo.locator("[data-pool]").first).to_contain_text("27 results in all")
        for chart in (shown, jo.locator("[data-pool]").first):
            counts = chart.locator("tbody tr td:first-of-type").all_text_contents()
            assert counts == [str(pooled[face]) for face in range(1, 7)]
        open_tab(teacher, "now")
        expect(section(teacher, "grid").locator("tbody bdi")).to_have_text(["Ana", "Ben", TYPED])
        expect(section(teacher, "away").get_by_role("listitem")).to_have_text(["Ben", "Cy"])

        open_tab(teacher, "marks")
        with teacher.expect_download() as download:
            button(teacher, "report").click()
        rows = rows_of(download.value.path().read_bytes())
        first = {row["Learner"]: row for row in rows if row["Question"] == TICKET[0]}
        assert {name: row["First try"] for name, row in first.items()} == {
            f"“{TYPED}”": "wrong",
            "Ana": "right",
            "Ben": "not answered",
            "Cy": "not answered",
        }
        assert first[f"“{TYPED}”"]["Mistake"] == FAIR_DICE.plan.mistakes[question.mistakes[0].id]
        assert "Error" not in server.output()
