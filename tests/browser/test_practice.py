"""Practice and a test, by keyboard and by touch, and homework from a link to a static site."""

import pytest
from playwright.sync_api import expect

from dicekit.curriculum.homework import read_set
from dicekit.curriculum.skill import EASIER
from tests.support.audit import audit, axe_findings
from tests.support.browser import close_tab
from tests.support.classes import rows_of
from tests.support.classroom import join_in_browser, running_class
from tests.support.controls import button, field, open_tab, section
from tests.support.course import START
from tests.support.hands import press, write
from tests.support.learner import give, sit, use
from tests.support.practice import SKILL, SKILLS
from tests.support.steps import check_fit, go_to, here, open_steps, wait_for_steps


def give_right(page, question):
    card = here(page, ".dk-question")
    expect(card).to_contain_text(question.text)
    give(card, question, question.right_text)


def test_a_learner_practises_and_sees_the_level_on_the_map(hand, play_server):
    page, skill = hand.page, SKILLS[0]
    open_steps(page, play_server, START, hand.theme)
    press(page.locator(".map-games a[href='#practice']"))
    audit(page)
    use(button(page, "skill", skill.id))
    for _ in range(2):
        seed = here(page, "[data-drawn]").get_attribute("data-drawn")
        give_right(page, skill.question(EASIER, int(seed)))
        check_fit(page, "when done")
        audit(page, tour=True)
        use(button(page, "next"))
    go_to(page, "map")
    expect(page.locator(".map-skill").get_by_role("img")).to_have_accessible_name("Level 1")


def set_five(teacher, kind):
    open_tab(teacher, "homework")
    use(button(teacher, "tick", SKILL.id))
    field(teacher, "length").select_option("5")
    assert axe_findings(teacher) == []
    use(button(teacher, "give", kind))
    return read_set(button(teacher, "set").get_attribute("value"))


def questions_on(page, of):
    use(button(page, "open", of.code))
    return of.questions(int(here(page, "[data-drawn]").get_attribute("data-drawn")))


def test_a_live_class_takes_a_test_and_sees_nothing_until_it_is_released(hand, new_page):
    with running_class() as server:
        teacher, page, by_mouse = new_page(), hand.page, new_page()
        teacher.goto(server.address)
        join_in_browser(by_mouse, server, "Ana")
        by_mouse.wait_for_url("**/voila/**")
        page.context.add_cookies(by_mouse.context.cookies())
        address = by_mouse.url
        by_mouse.close()
        page.goto(address)
        wait_for_steps(page)
        of = set_five(teacher, "test")
        button(teacher, "bring_to").click()
        for question in questions_on(page, of)[:2]:
            check_fit(page)
            give_right(page, question)
        audit(page, tour=True)
        use(button(page, "go", of.length - 1))
        use(button(page, "go", of.length))
        use(button(page, "hand_in"))
        expect(here(page, ".dk-task")).to_contain_text("will release")
        expect(section(teacher, "attempts")).to_contain_text("1 of 1 handed in")
        assert axe_findings(teacher) == []
        use(button(teacher, "release"))
        expect(here(page, ".dk-task")).to_contain_text("You got 2 of 5 right")
        audit(page)
        close_tab(page)  # before the server stops, which takes the focus away


@pytest.mark.thorough
def test_homework_goes_out_as_a_link_to_the_site_and_comes_back_as_a_code(new_page, site):
    teacher, page = new_page(), new_page()
    teacher.goto(site.url("teacher"))
    of = set_five(teacher, "homework")
    page.goto(teacher.locator("[data-link]").inner_text())
    wait_for_steps(page)
    sit(page, "Ana")
    questions = questions_on(page, of)
    for at, question in enumerate(questions, start=1):
        give_right(page, question)
        use(here(page, ".dk-practice-foot button"))
        if at == 2:
            page.reload()
            use(page.get_by_role("button", name="Carry on"))
    write(field(teacher, "codes"), f"Ana: {here(page, '.dk-code').inner_text()}")
    use(button(teacher, "add"))
    open_tab(teacher, "marks")
    with teacher.expect_download() as download:
        button(teacher, "gradebook", "gradebook").click()
    marks = rows_of(download.value.path().read_bytes())
    assert marks == [{"Learner": "Ana", "Homework 1 (out of 5)": "5"}]
