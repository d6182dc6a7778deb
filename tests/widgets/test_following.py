"""The grid of learners against steps, and who needs help."""

import re

import pytest

from dicekit.classroom.pool import keep
from dicekit.classroom.register import HERE, Whereabouts
from dicekit.curriculum.class_codes import ticket_code
from dicekit.curriculum.following import IDLE_MS
from dicekit.teaching.answers import MOST_TRIES, Answer
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress import now
from dicekit.teaching.progress_text import Entry
from dicekit.widgets.teacher.manual import advice_in
from dicekit.widgets.teacher.watching import FOR_NO_KNOWN_MISTAKE
from tests.support.classes import FAIR_DICE, key_of, learner, opened_page, part_of, poll, try_at
from tests.support.course import LESSONS
from tests.support.panels import act, words

QUESTION, HELP = "painted-die", "Who needs help"


def all_here(live, lesson=FAIR_DICE):
    keep(live, HERE, {member.key: lesson.name for member in live.members()})


def state_at(page, name, step):
    return re.search(
        f'dk-is-([\\w-]+)[^>]*><button[^>]*value="{step} {key_of(page, name)}"', page.page
    )[1]


@pytest.mark.parametrize(
    ("givens", "hints", "state"),
    [
        ([], 1, "working"),
        ([0], 0, "working"),
        ([True], 0, "right"),
        ([True], 1, "helped"),
        ([0, True], 0, "helped"),
        ([0, 0], 0, "stuck"),
        ([0] * (MOST_TRIES + 2) + [True], 0, "helped"),
    ],
)
def test_each_state_of_a_question(live, givens, hints, state):
    try_at(live, "Ana", FAIR_DICE, QUESTION, *givens, hints=hints)
    assert state_at(opened_page(), "Ana", QUESTION) == state


def test_one_who_gave_up_and_opened_the_solution_is_stuck(live):
    try_at(live, "Ana", FAIR_DICE, QUESTION, 0)
    try_at(live, "Ana", FAIR_DICE, QUESTION, hints=9)
    assert state_at(opened_page(), "Ana", QUESTION) == "stuck"


def test_those_who_are_stuck_are_grouped_by_their_mistake_with_what_to_do(live):
    made = {}
    for name, mistake in {"Ana": 0, "Ben": 1, "Cy": 1, "Gone": 0}.items():
        question = try_at(live, name, FAIR_DICE, QUESTION, mistake, mistake)
        made[name] = FAIR_DICE.plan.label(question.mistakes[mistake].id)
    try_at(live, "Di", FAIR_DICE, QUESTION, True)
    keep(live, HERE, {one.key: FAIR_DICE.name for one in live.members() if one.name != "Gone"})
    said, advice = part_of(opened_page(), HELP), advice_in(FAIR_DICE.name)
    order = [
        made["Ben"].capitalize(),
        "Ben",
        "Cy",
        advice[made["Ben"]],
        made["Ana"].capitalize(),
        "Ana",
        advice[made["Ana"]],
    ]
    assert re.search(".*".join(map(re.escape, order)), said)
    assert not re.search(r"\b(Di|Gone)\b", said)


def test_one_who_was_helped_comes_back_only_if_it_goes_on(live):
    try_at(live, "Ana", FAIR_DICE, QUESTION, 0, 0)
    all_here(live)
    page = opened_page()
    act(page, "helped", re.search('data-act="helped" value="([^"]*)"', page.page)[1])
    assert "Ana" not in part_of(page, HELP) + part_of(opened_page(), HELP)
    try_at(live, "Ana", FAIR_DICE, QUESTION, 0)
    poll(page)
    assert "Ana" in part_of(page, HELP)


def test_the_idle_need_help_unless_they_have_finished_or_wait_for_the_teacher(live):
    long_ago = now() - IDLE_MS - 1000
    seen = {
        "Idle": Whereabouts(FAIR_DICE.name, "share", [], long_ago),
        "Busy": Whereabouts(FAIR_DICE.name, "share", [], now()),
        "Finished": Whereabouts(FAIR_DICE.name, "end", ["end"], long_ago),
    }
    for name in seen:
        live.arrive(name)
    live.note_whereabouts([*seen.items()])
    all_here(live)
    page = opened_page()
    assert re.findall("Idle|Busy|Finished", part_of(page, HELP)) == ["Idle"]
    for pause in ("on", "off"):
        act(page, "pause", pause)
        assert "Nobody" in part_of(page, HELP)


def test_a_cell_opens_the_learners_own_questions_and_tries(live):
    first = try_at(live, "Ana", FAIR_DICE, "expect", 0, True, hints=1)
    desk = Desk(live, "Ana")
    answer = desk.progress.work(FAIR_DICE.key("expect"), Answer)
    second = first
    while second.text == first.text:
        answer.draw_again()
        desk.put(FAIR_DICE.key("expect"), answer)
        second = try_at(live, "Ana", FAIR_DICE, "expect")
    try_at(live, "Ana", FAIR_DICE, "expect", 0)
    page = opened_page()
    act(page, "cell", f"expect {key_of(page, 'Ana')}")
    wrong = [one.given(one.mistakes[0].value) for one in (second, first)]
    order = [
        "1 hint used",
        second.text,
        f"✗ {wrong[0]}",
        second.key,
        first.text,
        f"✗ {wrong[1]}",
        f"✓ {first.right_text}",
    ]
    assert re.search(".*".join(map(re.escape, order)), part_of(page, "One learner’s work"))


def test_an_answer_in_the_first_format_shows_its_first_and_last_tries(live):
    tries = {"first": {"given": "17", "right": False}, "last": {"given": "19", "right": False}}
    live.save("Ana", FAIR_DICE.key("expect"), Entry({"seed": 5, **tries}))
    page = opened_page()
    act(page, "cell", f"expect {key_of(page, 'Ana')}")
    assert re.search("Stuck.*✗ 17 ✗ 19", part_of(page, "One learner’s work"))


@pytest.mark.usefixtures("desk")
def test_by_code_the_grid_has_the_ticket_and_its_mistakes():
    mistakes = [ids[0] for ids in FAIR_DICE.plan.ticket_mistakes]
    page = opened_page()
    codes = {"Ana": [*mistakes[:2], True], "Ben": [True, True, mistakes[2]]}
    for seed, (name, marks) in enumerate(codes.items()):
        act(
            page,
            "add",
            codes=f"{name}: {ticket_code(learner(name, seed, ticket=marks), FAIR_DICE)}",
        )
    assert [state_at(page, "Ana", f"ticket-{n}") for n in (1, 2, 3)] == ["wrong", "wrong", "right"]
    assert FAIR_DICE.plan.label(mistakes[0]).capitalize() in part_of(page, HELP)
    assert "Ben" not in part_of(page, HELP)
    assert "Pause" not in words(page.page)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda one: one.name)
def test_every_question_can_be_opened_and_every_mistake_has_advice(live, lesson):
    live.set_setting("lesson", lesson.name)
    page, guide, made = opened_page(), advice_in(lesson.name), set()
    for name in lesson.plan.marked:
        # Ana's numbers decide which mistakes she can make, and the guide lists only some of them.
        question = try_at(live, "Ana", lesson, name)
        labels = [lesson.plan.label(one.id).lower() for one in question.mistakes]
        at = next((at for at, label in enumerate(labels) if label in guide), 0)
        made.add(labels[at])
        try_at(live, "Ana", lesson, name, at, at)
        all_here(live, lesson)
        act(page, "cell", f"{name} {key_of(page, 'Ana')}")
        assert " ".join(question.text.split()) in part_of(page, "One learner’s work")
    said = part_of(page, HELP)
    assert page.page.count('data-act="helped"') == len(made)
    assert FOR_NO_KNOWN_MISTAKE not in said
    assert {guide[label] in said for label in made.intersection(guide)} == {True}
