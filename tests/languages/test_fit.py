"""Every step fits the three windows in every language, both on the way and when it is done.

`tests/fixtures/played` has what each lesson's play-through leaves. Set DICEKIT_PLAYED to that
folder while they run, to write it again.
"""

from pathlib import Path

import pytest

from dicekit.language.languages import TRANSLATED
from dicekit.teaching.answers import Answer
from dicekit.teaching.folder_store import FolderStore
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import drawn
from dicekit.teaching.work import saved_work
from tests.support.audit import STILL
from tests.support.course import LESSONS, START_PAGE
from tests.support.languages import played_progress
from tests.support.lessons import ids_in, parts_named
from tests.support.steps import FITS, PICTURES, WINDOWS, wait_for_steps

IN_CI = ("01-pips",)
LONG_LISTS = ("#map,", "#practice,")  # These are meant to be scrolled, in English too.
MEASURE = f"""async step => {{
    history.replaceState(null, "", `#${{step}}`);
    dicekitSteps.update();
    return ({FITS})();
}}"""


def on_the_way(lesson, played):
    """Each activity is as it is on arrival, and each question has a wrong answer and every hint."""
    fresh = {lesson.key(name) for name in parts_named(lesson.name, "activity")}
    entries = {key: entry for key, entry in played.items() if key not in fresh}
    for name in lesson.plan.questions:
        answer = Answer(seed=played[lesson.key(name)].value["seed"])
        question = drawn(lesson.plan.marked[name], answer.seed)
        given = question.given(question.mistakes[0].value)
        picked = ids_in(question, given) if question.kind != "Number" else ()
        answer.give(question, given, picked, form=played[lesson.key(name)].value["last"]["form"])
        answer.hints = len(question.hints)
        entries[lesson.key(name)] = Entry(saved_work(answer))
    return entries


def misfits(page, lesson, code, moment):
    for window, size in WINDOWS.items():
        page.set_viewport_size(size)
        for number, step in enumerate(page.evaluate("dicekitSteps.steps.map(step => step.id)"), 1):
            yield from (
                f"#{step}, {moment}, on a {window}: {x}" for x in page.evaluate(MEASURE, step)
            )
            if PICTURES and window == "Chromebook":
                page.evaluate(STILL)
                page.screenshot(
                    path=Path(PICTURES, code, lesson.name, f"{number:02} {step} {moment}.png")
                )


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize(
    "lesson",
    [
        pytest.param(one, id=one.name, marks=() if one.name in IN_CI else pytest.mark.thorough)
        for one in (START_PAGE, *LESSONS)
    ],
)
def test_each_step_fits(lesson, code, new_page, play_server):
    played = played_progress(lesson) if lesson.number else {}
    found = []
    moments = {"on the way": on_the_way(lesson, played), "when done": played}
    for moment, entries in moments.items() if played else [("on arrival", {})]:
        for key, entry in entries.items():
            FolderStore(play_server.home / "progress").save(moment, key, entry)
        page = new_page(locale=code, has_touch=True)
        page.add_init_script(f"localStorage.setItem('dicekit learner', {moment!r})")
        page.goto(play_server.url(f"/voila/render/{lesson.name}.ipynb"))
        wait_for_steps(page)
        assert page.locator("html").get_attribute("lang") == code
        assert page.locator(".failure, .dk-problem:not(:empty)").all_text_contents() == []
        found += misfits(page, lesson, code, moment)
        page.close()
    found = [one for one in found if not (one.startswith(LONG_LISTS) and one.endswith("tall"))]
    assert not found, "\n".join(found)
