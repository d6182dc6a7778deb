"""Writing a plan: what `dicekit new` gives, the tutorial, and what a faulty plan is told."""

import re
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from dicekit import Die, Distribution
from dicekit.cli import main
from dicekit.curriculum import Experiment, Plan
from dicekit.curriculum.course import Course
from dicekit.curriculum.own_plans import BrokenPlan
from dicekit.printables.lines import text_width
from dicekit.printables.pack import Pack
from dicekit.printables.sketch import Words
from dicekit.serving.page.needs import needs_jupyter
from dicekit.serving.page.notebook import read_page
from dicekit.teaching import Number, Prediction
from dicekit.widgets import Lesson, PrintPack
from tests.support.classes import opened_page
from tests.support.course import LESSONS, START
from tests.support.lessons import answer_card
from tests.support.own_lessons import OWN, edit_plan, new_lesson
from tests.support.panels import act, text, words
from tests.support.pdfs import page_texts

ROOT = Path(__file__).parents[2]
ONE = Number("How many?", 1)


def test_the_new_lesson_is_short_and_its_answers_are_right(mine):
    plan = Course(mine).lesson(OWN).plan
    assert len((mine / f"{OWN}.plan.py").read_text("utf-8").splitlines()) <= 45
    assert not needs_jupyter(read_page(mine / f"{OWN}.ipynb"))
    totals = [sum(roll) for roll in product(range(1, 7), repeat=2)]
    for name, out_of in (("ways", 1), ("chance", 36)):
        for question in plan.samples(name):
            total = int(re.findall(r"\d+", question.text)[-1])
            assert question.answer == Fraction(totals.count(total), out_of)
            assert question.mistakes
    assert plan.experiments["totals"].exact() == {n: Fraction(totals.count(n), 36) for n in totals}
    assert "It is 7, which comes in 6 " in plan.predictions["likeliest"].what_is_so


@pytest.mark.parametrize("name", ["Week 1", "dés_d’été", "骰子", "it's $5", "v1.2"])
def test_a_lesson_can_have_a_name_as_teachers_type_them(mine, name):
    assert new_lesson(mine, name) in Course(mine).own
    names = {}
    for cell in read_page(mine / f"{name}.ipynb").code:
        exec(cell, names)
    assert repr(name) in repr(names["lesson"])


@pytest.mark.parametrize("name", [OWN, "teacher", "07-fair-dice", "a#b", 'a"b', "-x", "a" * 61])
def test_new_writes_over_nothing_and_refuses_a_name_that_would_not_work(mine, name, capsys):
    before = {path: path.read_bytes() for path in mine.iterdir()}
    assert main(["new", str(mine / name)]) == 1
    assert "Nothing was written." in capsys.readouterr().err
    assert {path: path.read_bytes() for path in mine.iterdir()} == before


def test_the_tutorial_makes_a_working_lesson(mine):
    page = (ROOT / "docs/authors/writing-a-lesson.md").read_text("utf-8")
    assert main(re.search(r"dicekit (new \S+)", page)[1].replace("mine/", "").split()) == 0
    *plan, first_cell = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (mine / "best-of-three.plan.py").write_text("\n".join(plan), "utf-8")
    exec(first_cell, names := {})
    parts = [eval(cell, names) for cell in re.findall(r"^\| `(lesson\..*?)`", page, re.MULTILINE)]
    guess, rolling, pool, look_back, question, finding, ticket = parts
    assert "favours" not in text(finding)
    act(guess, "pick", "6")
    act(rolling, "roll", 10)
    act(pool, "pretend")
    act(look_back, "reveal")
    answer_card(question, right=False)
    answer_card(ticket.children[0])
    assert f"{10 + 29 * 30} results in all" in text(pool)
    assert f"Its chance is {1 - Fraction(5, 6) ** 3}." in text(look_back)
    assert "favours big faces" in text(finding)
    assert "That is for one die." in text(question)
    assert "You got 1 of 1 right" in text(ticket)
    for one in Course(mine).lesson("best-of-three").plan.samples("at-most"):
        assert one.answer == Fraction(int(one.text[-2]), 6) ** 3


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("answer = TOTAL.ways[total]", "answer = = 1", "Python cannot read this line"),
        ("    answer = TOTAL", "  answer = TOTAL", "Python cannot read this line"),
        ("TOTAL.ways[total]", "TOTL.ways[total]", "'TOTL' is not defined"),
        ("from dicekit import Die", "import nothing_at_all", "No module named"),
        ("from dicekit import Die", "raise SystemExit('Bye')", "Bye"),
        ("luck.randint(2, 12)", "1 // luck.randint(0, 5)", "by zero"),
        ("[Die(6), Die(6)]", "[6, 6]", "What an experiment rolls"),
        ("PLAN = Plan(", 'PLAN = Plan("A", ticket=[ways] * 4) or Plan(', "A ticket's questions"),
    ],
)
def test_a_broken_plan_is_named_with_its_line_and_the_others_still_work(mine, old, new, cause):
    other, line = new_lesson(mine, "other"), edit_plan(mine, old, new)
    with pytest.raises(BrokenPlan, match=f"^{OWN}.plan.py, line {line}: ") as broken:
        Lesson(OWN)
    assert cause in str(broken.value)
    assert Course(mine).lessons == [other, *LESSONS]
    for page in (text(Lesson(START).activity("map")), words(opened_page().page), text(PrintPack())):
        assert " ".join(str(broken.value).split()) in page
        assert "Other" in page
    edit_plan(mine, new, old)
    assert Course(mine).problems == []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("PLAN = ", "plan = ", "It must set PLAN"),
        ("luck.randint", "__import__('random').randint", "“chance” comes out differently"),
        ('    return Number(f"What', '    Number(f"What', "What “chance” returns"),
        ("[Die(6), Die(6)]", "lambda luck: 3, outcomes=[1, 2]", "3 is not among the outcomes"),
    ],
)
def test_a_fault_that_has_no_line_names_its_part(mine, old, new, cause):
    edit_plan(mine, old, new)
    (problem,) = Course(mine).problems
    assert problem.startswith(f"{OWN}.plan.py")
    assert cause in problem


@pytest.mark.parametrize(
    ("encoding", "works"), [("utf-8-sig", True), ("cp1252", False), ("utf-16", False)]
)
def test_a_plan_saved_by_notepad_is_the_same_plan_or_is_told_why_not(mine, encoding, works):
    edit_plan(mine, "Which total", "Quel total, Zoë,")
    path, before = mine / f"{OWN}.plan.py", Course(mine).lesson(OWN).editions
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    if works:
        assert Course(mine).lesson(OWN).editions == before
    else:
        assert "Save it again as UTF-8" in Course(mine).problems[0]


def test_only_plans_are_run_and_each_needs_its_notebook(mine):
    for name in ("marks.py", f"{OWN}.py", f"._{OWN}.plan.py"):
        (mine / name).write_text("raise SystemExit")
    assert Course(mine).problems == []
    (mine / f"{OWN}.ipynb").rename(mine / "copy.ipynb")
    assert "Its notebook, two-dice.ipynb, must be beside it" in Course(mine).problems[0]
    assert Lesson(OWN).ask("ways").question.answer


def test_a_plan_can_be_a_folder_with_widgets_of_its_own(mine):
    (views := mine / f"{OWN}.plan" / "views").mkdir(parents=True)
    (mine / f"{OWN}.plan.py").rename(views.parent / "__init__.py")
    (views / "seven.html").write_text('{% include "./words.html" %}')
    (views / "words.html").write_text("The likeliest is {{ total }}.")
    (views / "__init__.py").write_text(
        "from dicekit.teaching.work import Work\n"
        "from dicekit.widgets.learning.activity import Activity\n"
        "from .. import LIKELIEST\n"
        "class Seven(Activity):\n"
        "    template, kind = './seven', Work\n"
        "    def context(self): return {'total': LIKELIEST}\n"
        "ACTIVITIES = {'seven': Seven}\n"
    )
    assert text(Lesson(OWN).activity("seven")) == "The likeliest is 7."


def test_print_makes_its_worksheet_key_and_tally_sheet(mine, tmp_path, capsys):
    new_lesson(mine, "broken"), edit_plan(mine, "PLAN = ", "PLAN == ", "broken")
    command = ["print", str(tmp_path / "pack"), "--lessons", str(mine), "--lesson", OWN, "1"]
    assert main(command) == 0
    assert "broken.plan.py, line" in capsys.readouterr().err

    def printed(kind):
        pages = page_texts((tmp_path / "pack" / f"{OWN}-{kind}.pdf").read_bytes())
        return " ".join(" ".join(pages).split())

    assert "Which total is the likeliest?" in printed("worksheet")
    assert "counted each pair once" in printed("key")
    assert "2 3 4 5 6 7 8 9 10 11 12 All" in printed("tally")
    assert (tmp_path / "pack" / "01-pips-key.pdf").exists()

    edit_plan(mine, "You roll a red die", "You roll a red \U0010fffd")
    assert main(command) == 1
    assert "(U+10FFFD), and no font" in capsys.readouterr().err


def test_long_words_stay_on_the_paper(mine):
    edit_plan(mine, '    "Two dice",', f'    "{"Wide words " * 5}",')
    edit_plan(mine, "[Die(6), Die(6)]", f'Die(["{"Wide words " * 3}", "b"])')
    pack = Pack(course=Course(mine), lessons=[OWN])
    for kind in ("worksheet", "key", "tally"):
        for page in pack.pages(f"{OWN}-{kind}.pdf"):
            for mark in (mark for mark in page.sketch.marks if isinstance(mark, Words)):
                right = mark.x + text_width(mark.text, mark.size, mark.bold)
                assert 0 <= mark.x <= right <= page.paper.width + 0.01, mark


@pytest.mark.parametrize(
    ("roll", "more", "exact"),
    [
        (Die(["heads", "heads", "tails"]), {}, {"heads": Fraction(2, 3), "tails": Fraction(1, 3)}),
        ([Die(6)] * 3, {"result": max}, Die(6).highest(3)),
        (Die(6).total(4), {}, Die(6).total(4)),
        (
            Distribution({"win": 1, "lose": 9}),
            {},
            {"win": Fraction(1, 10), "lose": Fraction(9, 10)},
        ),
        (lambda luck: luck.random() < 0.25, {"exact": {True: 0.25, False: 0.75}}, None),
    ],
)
def test_an_experiment_rolls_what_its_exact_chances_say(roll, more, exact):
    experiment = Experiment("Title", roll, size=500, **more)
    assert dict(experiment.exact()) == dict(exact or more["exact"])
    for outcome, count in experiment.by_outcome(experiment.pretend(20, Random(1))).items():
        assert count / 10_000 == pytest.approx(float(experiment.exact()[outcome]), abs=0.02)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Experiment("A", Die(41)), "40"),
        (lambda: Experiment("A", [Die(20)] * 9), "too many to count"),
        (lambda: Experiment("A", Random.random), "list them as `outcomes`"),
        (lambda: Experiment("A", Die(6), size=0), "size"),
        (lambda: Plan("A", questions=[ONE]), "A plan's questions"),
        (lambda: Plan("A", questions={"a/b": ONE}), "cannot be called"),
        (lambda: Plan("A", questions={"ticket-1": ONE}), "cannot be called"),
        (lambda: Plan("A", questions={"a": "How many?"}), "Each question"),
        (lambda: Experiment("A", [Die(["heads", "tails"])] * 2), "cannot be added"),
        (lambda: Plan(" "), "1 to 60 letters"),
        (lambda: Plan("A", ages=11), "a pair"),
        (
            lambda: Plan("A", questions={"a": ONE}, predictions={"a": Prediction("?", [1, 2])}),
            "Rename one",
        ),
        (
            lambda: Plan("A", experiments={"a": Experiment("A", Die(6), prediction="b")}),
            "no prediction",
        ),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_the_kit_names_no_lesson():
    names = "|".join(f"{one.name}|{one.module}" for one in (Course().start, *LESSONS))
    for path in (ROOT / "dicekit").rglob("*.*"):
        if (
            path.suffix in (".py", ".html", ".js", ".css", ".j2")
            and "course" not in path.parts[-4:-1]
        ):
            code = re.sub(r'""".*?"""', "", path.read_text("utf-8"), flags=re.DOTALL)
            assert not re.search(names, code), path
