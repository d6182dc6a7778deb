"""A teacher paces a class through a lesson, helps a stuck learner, and takes the marks away."""

import re

import pytest
from playwright.sync_api import expect

from dicekit.classroom.passwords import PICTURES, spelled
from dicekit.curriculum.plan import TICKET, WHY
from dicekit.serving.copying import copy_lessons
from tests.support.audit import axe_findings
from tests.support.classes import FAIR_DICE, rows_of
from tests.support.classroom import (
    LESSON,
    code_of,
    database_of,
    join_in_browser,
    joined,
    running_class,
)
from tests.support.controls import button, field, open_tab, section, yes_button
from tests.support.learner import give, question_on, use
from tests.support.notebooks import NEEDS_VOILA, with_cells
from tests.support.steps import WINDOWS, go_on, go_to, here, step_of, wait_for_steps

LIST = """Name,Email
Ana Silva,ana@school.example
Chloé Martin,cm@school.example
Di Away,di@school.example"""
REASONS = {"Ana Silva": "A few rolls can be all luck.", "Coco": "More rolls settle down."}


def on_step(pages, step):
    for page in pages:
        page.wait_for_function("step => window.dicekitSteps?.step?.id === step", arg=step)


def bring(teacher, pages, step):
    field(teacher, "step").select_option(step)
    button(teacher, "bring").click()
    on_step(pages, step)


def set_up(teacher):
    open_tab(teacher, "list")
    field(teacher, "list").fill(LIST)
    use(button(teacher, "read"))
    field(teacher, "ids").select_option("Email")
    use(button(teacher, "use"))
    open_tab(teacher, "now")
    use(button(teacher, "hold"))


def help_the_stuck(teacher, page):
    card, question = question_on(page, LESSON, "share")
    wrong, label = (
        question.given(question.mistakes[0].value),
        FAIR_DICE.plan.label(question.mistakes[0].id),
    )
    for _ in range(2):
        give(card, question, wrong)
    needs = section(teacher, "help")
    for words in (label.capitalize(), "Coco", question.mistakes[0].reply):
        expect(needs).to_contain_text(words)
    expect(needs).to_be_in_viewport(ratio=1)
    section(teacher, "grid").get_by_role("button", name="Stuck").click()
    work = teacher.get_by_role("region", name="One learner’s work")
    expect(work).to_contain_text(question.text)
    expect(work.locator(".dk-tries b")).to_have_text([wrong] * 2)
    assert axe_findings(teacher) == []
    teacher.keyboard.press("Escape")
    give(card, question, question.right_text)
    expect(needs).to_contain_text("Nobody")
    expect(section(teacher, "grid").get_by_role("button", name="Right with help")).to_be_visible()


def pause_in_mid_answer(teacher, typing, reloading):
    card, question = question_on(typing, LESSON, "share")
    card.locator("input").fill(question.right_text)
    button(teacher, "pause").click()
    for page in (typing, reloading):
        expect(page.locator(".dk-paused")).to_be_visible()
    for _ in range(2):
        typing.keyboard.press("Escape")
    reloading.reload()
    for page in (typing, reloading):
        expect(page.locator(".dk-paused")).to_be_visible()
    assert axe_findings(typing) == []
    button(teacher, "pause", "off").click()
    use(card.locator("[data-sends-typed]"))
    expect(card.locator(".dk-reply.dk-yes")).to_be_visible()


def take_the_ticket(page, name, wrong):
    for part in TICKET:
        card, question = question_on(page, LESSON, part)
        slip = question.given(question.mistakes[0].value)
        give(card, question, slip if part in wrong else question.right_text)
        go_on(page)
    here(page, "textarea").fill(REASONS[name])
    use(button(page, "hand_in"))


def discuss(teacher, projector):
    open_tab(teacher, "results")
    button(teacher, "project", "chart faces").click()
    expect(projector.get_by_text("20 results from 2 learners")).to_be_visible()
    for pick in button(teacher, "pick").all():
        use(pick)
    expect(projector.locator("blockquote bdi")).to_have_text([*REASONS.values()])
    assert not re.search("Ana|Coco|Chloé|right", projector.locator(".dk-teacher").text_content())
    assert axe_findings(projector) == []


def test_a_class_goes_through_a_paced_lesson(new_page):
    with running_class() as server:
        teacher, ana, coco = (new_page(viewport=WINDOWS["Chromebook"]) for _ in range(3))
        teacher.goto(server.address)
        set_up(teacher)
        with teacher.expect_popup() as opened:
            teacher.get_by_role("link", name="Open the projector").click()
        projector, both = opened.value, (ana, coco)
        expect(projector.get_by_text(code_of(server))).to_be_visible()
        assert "token" not in projector.url
        for page, name in zip(both, REASONS, strict=True):
            join_in_browser(page, server, name)
            wait_for_steps(page)

        field(teacher, "lesson").select_option(LESSON)
        button(teacher, "gather").click()
        on_step(both, "start")
        field(teacher, "first").select_option("lab")
        field(teacher, "last").select_option("share")
        button(teacher, "limit").click()
        on_step(both, "lab")
        for page in both:
            use(button(page, "roll", 10))
            go_on(page)
            expect(page.get_by_role("button", name="Wait here for your teacher")).to_be_disabled()
        coco.evaluate("location.hash = 'expect'")
        expect(coco).to_have_url(re.compile("#share$"))
        help_the_stuck(teacher, coco)
        pause_in_mid_answer(teacher, ana, coco)

        bring(teacher, both, "summary")
        expect(projector.frame_locator("iframe").locator(".dk-place-name")).to_contain_text(
            "Summing up"
        )
        use(button(teacher, "lift"))
        expect(ana.get_by_role("button", name="Next")).to_be_enabled()
        go_on(ana)
        assert step_of(ana) == "hidden-faces"  # the extra, after the ticket
        ana.reload()
        on_step([ana], "hidden-faces")
        use(button(teacher, "hold"))
        bring(teacher, both, TICKET[0])
        take_the_ticket(ana, "Ana Silva", wrong=())
        take_the_ticket(coco, "Coco", wrong=TICKET[1:2])
        discuss(teacher, projector)

        open_tab(teacher, "list")
        teacher.get_by_role("button", name="Coco").click()
        field(teacher, "into").select_option(label="Chloé Martin")
        use(button(teacher, "merge"))
        use(yes_button(teacher))
        expect(coco.locator(".dk-menu")).to_have_text("Chloé Martin")
        go_to(coco, WHY)
        expect(here(coco, "textarea")).to_have_value(REASONS["Coco"])

        open_tab(teacher, "marks")
        with teacher.expect_download() as download:
            button(teacher, "gradebook", "moodle").click()
        assert download.value.suggested_filename == "dicekit-class-moodle.csv"
        assert [[*row.values()] for row in rows_of(download.value.path().read_bytes())] == [
            ["ana@school.example", "Ana Silva", "3"],
            ["cm@school.example", "Chloé Martin", "2"],
            ["di@school.example", "Di Away", "-"],
        ]
        assert "Error" not in server.output()


@pytest.mark.thorough
def test_a_child_joins_by_pictures_and_a_page_under_voila_is_paced_too(new_page, tmp_path):
    folder = copy_lessons(tmp_path).folder
    with_cells(folder / "01-pips.ipynb", folder / "01-pips.ipynb", NEEDS_VOILA)
    with running_class(folder=folder) as server, database_of(server) as database:
        joined(server, "Ana")
        teacher, ana, member = new_page(), new_page(), database.named("Ana")
        teacher.goto(server.address)
        field(teacher, "lesson").select_option("01-pips")
        open_tab(teacher, "list")
        field(teacher, "passwords").select_option(PICTURES)
        expect(teacher.locator(f"option[value={PICTURES}][selected]")).to_be_attached()

        join_in_browser(ana, server, "Ana")
        for picture in spelled(member.password, PICTURES):
            ana.locator(f"input[value='{picture}']").check()
        ana.get_by_role("button", name="Go").click(no_wait_after=True)
        wait_for_steps(ana)
        expect(ana.locator(".dk-menu")).to_have_attribute("data-picture", member.picture)
        bring(teacher, [ana], TICKET[1])
        open_tab(teacher, "now")
        expect(teacher.locator(f"td.dk-on-it [value^='{TICKET[1]} ']")).to_be_visible()
        button(teacher, "pause").click()
        expect(ana.locator(".dk-paused")).to_be_visible()
