"""Learners in a browser, each with a language of their own."""

import pytest
from playwright.sync_api import expect

from dicekit.curriculum.plan import TICKET
from dicekit.language import tr
from dicekit.language.languages import PSEUDO, Language, speaking
from dicekit.serving.copying import copy_lessons
from tests.support.classes import FAIR_DICE
from tests.support.classroom import LESSON, code_of, join_in_browser, running_class
from tests.support.controls import button, field, open_tab, submit_button
from tests.support.front_ends import open_in_lab
from tests.support.hosting import wait_until_live
from tests.support.languages import english_in, texts_in
from tests.support.learner import TRAIL, give, key_in, question_on, trail_for_the_teacher, use
from tests.support.steps import go_to, here, step_of, wait_for_steps

NOTEBOOK = f"/voila/render/{LESSON}.ipynb"
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = [["en-GB", true], ["es_MX", true], ["fr-FR", false], ["zh-HK", true]];
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices.map(([lang, localService]) => ({ lang, localService })),
  cancel() {},
  speak: ({ text, voice }) => text && heard.push([text, voice.lang]),
}});"""
# Where each of a text's letters is, from the left of the window.
LEFTS = """(node, text) => {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(text));
  const start = walker.currentNode.data.indexOf(text);
  return [...text].map((_, at) => {
    const range = new Range();
    range.setStart(walker.currentNode, start + at);
    range.setEnd(walker.currentNode, start + at + 1);
    return range.getBoundingClientRect().left;
  });
}"""


def said(code, phrase):
    with speaking(Language(code)):
        return "".join(str(phrase))  # a plain string, which cannot change language again


def switch_to(page, code):
    page.locator(".dk-languages summary").click()
    page.locator(f".dk-languages a[hreflang={code}]").click()
    page.locator(f"html[lang^={code}]").wait_for(state="attached")


def test_a_class_in_four_languages_pools_its_results_for_a_teacher_in_a_fifth(new_page):
    with running_class() as server:
        teacher = new_page(locale="fr-FR")
        teacher.goto(server.address)
        teacher.locator("select[name=lesson]").select_option(LESSON)
        open_tab(teacher, "results")
        teacher.locator("[data-experiment=faces]").wait_for()
        learners = {"es": "Inés", "ar": "ليلى", "zh": "李雷", "en": "Jo"}
        for code, name in learners.items():
            page = new_page(locale=code)
            join_in_browser(page, server, name)
            wait_for_steps(page)
            expect(page.locator(".dk-header h1")).to_have_text(said(code, FAIR_DICE.plan.title))
            assert page.locator("html").get_attribute("dir") == ("rtl" if code == "ar" else "ltr")
            assert [id_ for id_, _ in page.evaluate(TRAIL)] == [
                id_ for id_, _ in trail_for_the_teacher(FAIR_DICE)
            ]
            go_to(page, "lab")
            use(here(page, "[data-act=roll][value='10']"))
            go_to(page, TICKET[0])
            with speaking(Language(code)):
                card, question = question_on(page, LESSON, TICKET[0])
                give(card, question, question.given((mistake := question.mistakes[0]).value))
                expect(card.get_by_role("status")).to_have_text(mistake.reply)
        counts = teacher.locator("[data-experiment=faces] tbody tr td:first-of-type")
        teacher.wait_for_function(
            "nodes => nodes.reduce((sum, node) => sum + Number(node.textContent), 0) === 40",
            arg=counts.element_handles(),
        )
        label = FAIR_DICE.plan.mistakes[mistake.id]
        assert said("fr", label) != label
        expect(teacher.locator("main")).to_contain_text(said("fr", label), ignore_case=True)
        open_tab(teacher, "now")
        for name in learners.values():
            expect(teacher.locator("tbody bdi", has_text=name)).to_be_visible()
        assert "Error" not in server.output()


def test_changing_language_in_the_middle_of_a_question_loses_nothing(new_page, play_server):
    page = new_page(locale="es-MX")
    page.goto(play_server.url(NOTEBOOK) + "#share")
    wait_for_steps(page)
    expect(here(page, ".jp-RenderedMarkdown")).to_contain_text("0.3")
    card, question = question_on(page, LESSON, "share")
    key_in(card, question.given(question.mistakes[0].value))
    use(button(card, "help"))
    field(card, "typed").fill("un sex")
    for code, decimal in (("fr", "0,3"), ("ar", "0.3")):
        switch_to(page, code)
        wait_for_steps(page)
        assert step_of(page) == "share"
        expect(here(page, ".jp-RenderedMarkdown")).to_contain_text(decimal)
        expect(card.get_by_role("status")).to_have_text(said(code, question.mistakes[0].reply))
        expect(card.locator(".dk-hint")).to_contain_text(said(code, question.hints[0]))
        expect(field(card, "typed")).to_have_value("un sex")
    lefts = here(page, ".jp-RenderedMarkdown").evaluate(LEFTS, "30%")
    assert lefts == sorted(lefts)
    page.goto(play_server.url("/voila/render/01-pips.ipynb"))
    assert page.locator("html").get_attribute("lang") == "ar"


@pytest.mark.parametrize(("locale", "voice"), [("es-MX", "es_MX"), ("fr", None), ("zh-CN", None)])
def test_reading_aloud_takes_a_voice_of_the_language_that_works_offline(
    new_page, play_server, locale, voice
):
    page = new_page(locale=locale)
    page.add_init_script(VOICES)
    page.goto(play_server.url("/voila/render/01-pips.ipynb"))
    wait_for_steps(page)
    page.locator(".dk-sound").click()
    assert [lang for _, lang in page.evaluate("heard")] == ([voice] if voice else [])
    no_voice = None if voice else said(locale[:2], tr("No voice"))
    assert page.locator(".dk-sound").get_attribute("data-mute") == no_voice


def test_no_english_bypasses_the_catalogue_in_the_pages_around_a_lesson(page):
    def english():
        return english_in(texts_in(page.content()))

    with running_class() as server:
        page.goto(f"{server.origin}/nowhere?lang={PSEUDO.tag}")
        found = english()
        page.goto(server.origin)
        for name, typed in (("code", "000"), ("code", code_of(server)), ("name", "李雷")):
            found |= english()
            field(page, name).fill(typed)
            with page.expect_navigation():
                submit_button(page).click()
        page.goto(server.origin + NOTEBOOK)
        wait_for_steps(page)
        page.locator(".dk-trail").click()
        found |= english()
    page.locator("#notice[role=alert]").wait_for()
    assert found | english() == set()


@pytest.mark.thorough
def test_the_site_gives_a_learner_only_their_own_language(new_page, site_with_numpy):
    page, asked = new_page(locale="es-MX"), []
    page.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.goto(site_with_numpy.url(LESSON) + "#share")
    page.wait_for_url("**/*.es.html*#share")
    wait_until_live(page)
    card, question = question_on(page, LESSON, "share")
    with speaking(Language("es", "MX")):
        expect(card).to_contain_text(str(question.text))
    expect(here(page, ".jp-RenderedMarkdown")).to_contain_text("0.3")
    assert [name for name in asked if name.startswith("words-")] == ["words-es.zip"]
    switch_to(page, "fr")
    wait_until_live(page)
    expect(card).to_contain_text(said("fr", question.text))
    expect(here(page, ".jp-RenderedMarkdown")).to_contain_text("0,3")
    page.goto(site_with_numpy.address)
    page.wait_for_url("**/index.fr.html*")
    expect(page.locator("main")).to_contain_text(said("fr", FAIR_DICE.plan.title))


@pytest.mark.thorough
def test_a_page_under_voila_is_translated_too(new_page, play_server):
    source = (play_server.folder / f"{LESSON}.ipynb").read_text("utf-8")
    rich = source.replace("turn detective.", "turn detective.\\n\\n<i>x</i>", 1)
    (play_server.folder / "rich.ipynb").write_text(rich, "utf-8")
    page = new_page(locale="ar")
    page.goto(play_server.url("/voila/render/rich.ipynb") + "#share")
    page.locator(".dk-ticket").wait_for(state="attached")
    card, question = question_on(page, LESSON, "share")
    expect(card).to_contain_text(said("ar", question.text))
    expect(page.locator("body[data-voila] .dk-header h1")).to_have_text(
        said("ar", FAIR_DICE.plan.title)
    )
    expect(page.locator(".dk-next")).to_have_text(said("ar", tr("Next")))
    assert [id_ for id_, _ in page.evaluate(TRAIL)] == [
        id_ for id_, _ in trail_for_the_teacher(FAIR_DICE)
    ]
    switch_to(page, "zh")
    expect(card).to_contain_text(said("zh", question.text))


@pytest.mark.thorough
def test_a_translated_copy_runs_in_jupyterlab(page, lab_server):
    copy_lessons(lab_server.folder / "ar", lang=Language("ar"))
    open_in_lab(page, lab_server, f"ar/{LESSON}.ipynb")
    card, question = question_on(page, LESSON, "scale")
    expect(card).to_contain_text(said("ar", question.text))
    expect(page.locator("[dir=rtl] > h1")).to_contain_text(said("ar", FAIR_DICE.plan.title))
    expect(page.locator(".dk-presenter").first).to_contain_text(said("ar", tr("Present")))
