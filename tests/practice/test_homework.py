"""Sets of questions: what a learner sees, and what reaches the teacher."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicekit.curriculum.class_codes import OtherLesson, handed_in
from dicekit.curriculum.class_sets import given_sets
from dicekit.curriculum.homework import LONGEST_SET, Attempt, QuestionSet, new_set, read_set
from dicekit.curriculum.set_link import checked_address, set_link, usual_address
from dicekit.curriculum.skill import by_standard
from dicekit.curriculum.skill_codes import hand_in_code
from dicekit.serving.binder import LIVE, read_repository
from dicekit.teaching.desk import Desk
from tests.support.classes import downloaded, opened_page, part_of, poll, rows_of
from tests.support.course import LESSONS, START
from tests.support.lessons import answer_card
from tests.support.panels import act, text, words
from tests.support.practice import SKILL, SKILLS, homework_at, own_desk, practice_at

SAMPLE = Path(__file__).parents[1] / "fixtures" / "skill_codes.json"


def give_out(page, kind, length=5, skills=(SKILL,)):
    act(page, "new_set", "on")
    for skill in skills:
        act(page, "tick", skill.id)
    act(page, "give", kind, length=length)
    return [*given_sets(page._pool)][-1]


def opened(desk, of):
    act(page := homework_at(desk), "open", given=of.code.lower())
    return page


def work_through(page, marks):
    for at, is_right in enumerate(marks):
        act(page, "go", at)
        answer_card(page, is_right)
    act(page, "go", page._set.length)


def code_in(html):
    return re.search(r'class="dk-code"[^>]*>([^<]+)', html)[1]


def gradebook_of(page):
    act(page, "gradebook", "gradebook")
    return rows_of(downloaded(page))


@given(
    st.sets(st.sampled_from(SKILLS), min_size=1, max_size=LONGEST_SET),
    st.integers(1, 5000),
    st.booleans(),
)
def test_a_set_comes_back_from_its_code_and_asks_about_every_skill(chosen, number, is_test):
    of, _ = new_set(number, [*chosen], LONGEST_SET, is_test=is_test)
    assert read_set(of.code) == of
    assert {skill for skill, _ in of.slots} == chosen
    code = hand_in_code(own_desk().progress, of, Attempt())
    assert [*handed_in(code, LESSONS).works] == [of.part]


def test_each_learner_has_their_own_questions_which_get_harder():
    of, _ = new_set(1, [SKILL], 9, is_test=False)
    assert [form for _, form in of.slots] == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    pages = [opened(own_desk(name, seed), of) for seed, name in enumerate(["Ana", "Ben"])]
    assert len({repr(question) for page in pages for question in page._questions}) > 15


def test_homework_has_one_try_and_its_code_brings_the_marks_and_mistakes(desk):
    teacher = opened_page(tab="homework")
    of = give_out(teacher, "homework")
    page = opened(own_desk(), of)
    answer_card(page, right=False)
    assert page.question.mistakes[0].reply in text(page)
    made = page.question.mistakes[0].id
    work_through(page, [True] * 5)
    assert "You got 4 of 5 right" in text(page)
    act(teacher, "add", codes=f"Ana: {code_in(page.html)}")
    assert "4 of 5 answers right" in part_of(teacher, "By skill")
    assert SKILL.mistakes[made].capitalize() in part_of(teacher, "By skill")
    assert gradebook_of(teacher) == [{"Learner": "Ana", "Homework 1 (out of 5)": "4"}]
    assert teacher._pool.setting("lesson") == ""
    act(teacher, "withdraw", "on")
    act(teacher, "gradebook", "gradebook")
    assert "no marks" in teacher.problem


def test_a_code_is_counted_by_a_teachers_page_that_never_saw_its_set(desk):
    page = opened(own_desk(), new_set(7, [SKILL], 5, is_test=True)[0])
    work_through(page, [True, False, True])
    act(page, "hand_in")
    act(teacher := opened_page(), "add", codes=f"Ana {code_in(page.html)}")
    assert gradebook_of(teacher) == [{"Learner": "Ana", "Test 7 (out of 5)": "2"}]


@pytest.mark.parametrize("skill", SKILLS, ids=lambda skill: skill.id)
def test_a_test_looks_the_same_after_a_right_answer_as_after_a_wrong_one(skill):
    of, _ = new_set(1, [skill], 3, is_test=True)
    for at in range(of.length):
        shown = []
        for is_right in (True, False):
            act(page := opened(own_desk(), of), "go", at)
            question = page.question
            answer_card(page, is_right)
            act(page, "go", at)
            assert not re.search("dk-yes|dk-no|dk-hint", page.html)
            assert question.solution not in text(page)
            shown.append(text(page))
        assert shown[0] == shown[1]
        assert "Your answer is saved" in shown[0]


def test_a_test_can_be_changed_until_it_is_handed_in_and_opens_only_with_its_code(desk):
    teacher = opened_page(tab="homework")
    other, of = give_out(teacher, "test"), give_out(teacher, "test")
    release = given_sets(teacher._pool)[of].release_code
    assert release not in teacher.page
    page = opened(own_desk(), of)
    work_through(page, [False] * 4)
    work_through(page, [True] * 2)
    act(page, "release", given=release)
    assert "1 question has no answer" in text(page)
    act(page, "hand_in")
    act(page, "go", 3)
    act(page, "check", typed=page.question.right_text)
    act(page, "release", given=given_sets(teacher._pool)[other].release_code)
    assert "another test" in text(page)
    assert "right" not in text(page)
    act(teacher, "release", "on")
    assert release in teacher.page
    act(page, "release", given=release)
    act(page, "go", 4)
    assert "You did not answer this one" in text(page)
    assert page.question.solution in text(page)
    act(page, "go", 5)
    assert "You got 2 of 5 right" in text(page)


def test_what_is_typed_in_a_test_is_kept_on_leaving_the_question():
    page = opened(own_desk(), new_set(1, [SKILL], 5, is_test=True)[0])
    act(page, "go", 3, typed="1/0")
    assert (page.work.at, page.work.answers) == (0, {})
    act(page, "go", 3, typed=page.question.right_text)
    assert (page.work.at, page.work.right) == (3, 1)


def test_in_a_live_class_the_teacher_gives_releases_and_withdraws(live):
    teacher, page = opened_page(tab="homework"), homework_at(Desk(live, "Ana"))
    act(page, "open", new_set(1, [SKILL], 5, is_test=False)[0].code)
    assert "not open" in text(page)
    of = give_out(teacher, "test")
    poll(page)
    assert "Test 1: 5 questions" in text(page)
    act(page, "open", of.code)
    work_through(page, [True, True, False])
    poll(teacher)
    assert "Ana 2 so far" in part_of(teacher, "Learners")
    act(page, "hand_in")
    act(page, "release", given=given_sets(live)[of].release_code)
    assert "right" not in text(page)
    act(teacher, "release", "on")
    poll(page)
    assert "You got 2 of 5 right" in text(page)
    assert gradebook_of(teacher) == [{"Learner": "Ana", "Test 1 (out of 5)": "2"}]
    act(teacher, "withdraw", "on")
    poll(page)
    assert "set nothing yet" in text(page)


def test_one_learners_set_is_not_put_before_the_next(desk):
    of, _ = new_set(1, [SKILL], 5, is_test=False)
    desk.sit("Ana")
    page = homework_at(desk)
    page._handle_custom_msg({"link": of.code}, [])
    act(page, "open", of.code)
    answer_card(page)
    desk.sit("Ben")
    assert text(page).count("Start") == 1
    desk.sit("Ana")
    assert "1 answered Carry on" in text(homework_at(desk))


@pytest.mark.parametrize(
    ("ticks", "length", "message"),
    [(0, 5, "at least one skill"), (3, 2, "Each skill needs a question"), (1, 21, "1 to 20")],
)
def test_a_set_that_cannot_be_made_gets_a_message(desk, ticks, length, message):
    teacher = opened_page(tab="homework")
    for skill in SKILLS[:ticks]:
        act(teacher, "tick", skill.id)
    act(teacher, "give", "test", length=length)
    assert message in teacher.problem
    assert (given_sets(teacher._pool), len(teacher._ticked)) == ({}, ticks)


def test_a_standard_picks_its_skills(desk):
    teacher = opened_page(tab="homework")
    act(teacher, "standard", standard="7.SP.C")
    act(teacher, "give", "homework", length=20)
    (of,) = given_sets(teacher._pool)
    assert of.skills == [one for one in SKILLS if "7.SP.C." in " ".join(one.standards)]
    assert SKILL in by_standard(SKILLS)["7.SP.C.7a"]


def test_a_set_with_a_skill_from_a_newer_dicekit_says_so():
    of = QuestionSet(1, (len(SKILLS),), 5, False, 0)
    assert "newer dicekit" in text(opened(own_desk(), of))
    of.__dict__["slots"] = []
    with pytest.raises(OtherLesson):
        handed_in(hand_in_code(own_desk().progress, of, Attempt()), LESSONS)


def test_a_live_teacher_sees_the_mistakes_that_keep_coming_back(live):
    page = practice_at(Desk(live, "Ana"))
    act(page, "skill", SKILL.id)
    made = page.question.mistakes[0].id
    answer_card(page, right=False)
    assert SKILL.mistakes[made] in part_of(opened_page(tab="skills"), "Skills")


def test_the_latest_code_of_levels_stands_in_whatever_order_they_come(desk):
    page, codes = practice_at(own_desk()), []
    for _ in range(2):
        act(page, "skill", SKILL.id)
        for _ in range(2):
            answer_card(page)
            act(page, "next")
        act(page, "list")
        codes.insert(0, code_in(page.html))
    act(teacher := opened_page(tab="skills"), "add", codes=f"Ana {' '.join(codes)}")
    assert re.findall(r'class="dk-meter"[^>]*label="([^"]+)', teacher.page) == ["Level 2"]
    assert SKILL.title in words(teacher.page)


@pytest.mark.parametrize(
    "typed",
    [
        "school.example/maths",
        " https://school.example/maths/ ",
        "https://school.example/maths/teacher.html?token=secret#top",
    ],
)
def test_a_link_to_a_site(typed):
    of, _ = new_set(1, [SKILL], 5, is_test=False)
    link = f"https://school.example/maths/{START}.html?set={of.code}#homework"
    assert set_link(checked_address(typed), of) == link


def test_a_link_to_binder_starts_a_server_of_the_learners_own(monkeypatch):
    of, _ = new_set(1, [SKILL], 5, is_test=False)
    repository = read_repository("https://github.com/school/maths")
    link = f"{repository.link(LIVE, START)}%3Fset%3D{of.code}%23homework"
    assert set_link(checked_address(repository.link(LIVE, "01-pips")), of) == link
    assert usual_address("http://127.0.0.1:8866/voila/render/teacher.ipynb") == ""
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", f"v2/{repository.spec}")
    assert set_link(usual_address(""), of) == link


@pytest.mark.parametrize(
    "typed", ["javascript://x", "my site", "https://a:b@x.example", "http://["]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="not a web address"):
        checked_address(typed)


def test_stored_codes_keep_their_meaning():
    sample = json.loads(SAMPLE.read_text("utf-8"))
    known = {skill.id: [*skill.mistakes] for skill in SKILLS}
    assert [*known][: len(sample["skills"])] == [*sample["skills"]]
    for id_, mistakes in sample["skills"].items():
        assert known[id_][: len(mistakes)] == mistakes
    of = read_set(sample["set"])
    assert [of.title, of.length, [skill.id for skill in of.skills]] == sample["set means"]
    attempt = handed_in(sample["handed in"], LESSONS).works[of.part][1]
    firsts = [[one.first.right, one.first.mistake] for one in attempt.answers.values()]
    assert firsts == sample["handed in means"]
    attempt.release(of, sample["release"])
    assert attempt.is_released
    levels = handed_in(sample["levels"], LESSONS).works
    assert {name: work.level for name, (_, work) in levels.items()} == sample["levels mean"]
    desk = own_desk()
    desk.open_file(json.dumps(sample["progress"]))
    assert hand_in_code(desk.progress, of, opened(desk, of).work) == sample["handed in"]
    assert code_in(practice_at(desk).html) == sample["levels"]
