"""Lesson 19: its notebook, cards and questions, with its code on show and hidden."""

import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import exp, lgamma, log
from random import Random
from types import SimpleNamespace

import nbformat
import pytest
from playwright.sync_api import expect

from dicekit import boston
from dicekit.boston.turns import DICE, SIDES
from dicekit.chance.spelling import decimal_text
from dicekit.course.code_the_dice import PLAN
from dicekit.course.code_the_dice.exercises import EXERCISES
from dicekit.course.code_the_dice.landing import CLOSE, SIZES, TARGET, exact_chance, our_estimate
from dicekit.course.code_the_dice.strategy import KEEP_ANY
from dicekit.disk import shipped_lessons
from dicekit.serving.page.notebook import read_page
from dicekit.serving.site.pages import written_pages
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from dicekit.widgets.learning import exercise
from dicekit.widgets.learning.keeper import keeper
from tests.support.controls import activity_card, button
from tests.support.course import COURSE
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.guides import assert_guide_says
from tests.support.learner import play_through, use
from tests.support.lessons import assert_prose_says, cells_of, has_tag, restart_kernel
from tests.support.panels import act, text

NAME = "19-code-the-dice"
NOTEBOOK = shipped_lessons() / f"{NAME}.ipynb"
ROLL = EXERCISES["roll"]


def card(name):
    return Lesson(NAME).activity(name)


def greet(learner=""):
    """What the browser says once the page is drawn."""
    keeper()._handle_custom_msg({"hello": learner, "names": []}, [])


@pytest.fixture
def run(desk, monkeypatch):
    """`%%exercise`, in a stand-in for Jupyter's shell."""
    magics = []
    shell = SimpleNamespace(user_ns={}, register_magic_function=lambda one, _: magics.append(one))
    monkeypatch.setattr(exercise, "get_ipython", lambda: shell)
    Lesson(NAME)
    return magics[0]


def test_the_notebook_has_each_starter_and_no_solution():
    sources = [cell.source for cell in cells_of(NAME) if has_tag(cell, "exercise")]
    assert sources == [f"%%exercise {name}\n{one.starter}" for name, one in EXERCISES.items()]
    assert all(one.starter.count("...") == len(one.answers) > 0 for one in EXERCISES.values())


def test_an_untouched_exercise_is_no_try(run, desk):
    greet()
    for name, one in EXERCISES.items():
        run(name, f"{one.starter}\n")
        assert "Replace each" in text(card(name))
    assert [*desk.progress.entries] == ["seed"]


def test_a_pass_is_saved_and_outlasts_a_later_slip_and_a_restart(run):
    greet()
    run("roll", ROLL.solution)
    run("roll", "def roll(): return '<b>Jo'")
    assert "<b>Jo" not in card("roll").html
    restart_kernel()
    assert card("roll").is_done()
    assert "Your code that passed import random" in text(card("roll"))
    assert "dicekit’s program" in text(card("landing")), "Saved code is never run."


def test_run_all_gives_the_credit_to_whoever_the_browser_then_names(run, desk):
    run("roll", ROLL.solution)
    greet("Ana")
    assert (card("roll").work.passed, card("roll").work.tries) == (True, 1)
    desk.sit("Guest")
    assert not card("roll").work.passed


def test_the_solution_comes_after_every_hint_and_a_try(run):
    greet()
    for _ in range(5):
        act(card("roll"), "help")
    assert "Hint 2." in text(card("roll"))
    assert "randint(1, 6)" not in text(card("roll"))
    run("roll", "def roll(): return 1")
    act(card("roll"), "help")
    assert "randint(1, 6)" in text(card("roll"))


@pytest.mark.parametrize("name", ["rol", "landing", ""])
def test_a_changed_first_line_gets_a_sentence(run, capsys, name):
    run(name, ROLL.solution)
    assert "Put the cell's first line back" in capsys.readouterr().out


def test_where_code_is_hidden_no_exercise_is_run(run, monkeypatch, tmp_path):
    monkeypatch.setenv("VOILA_REQUEST_URL", "/voila/render")
    run("roll", f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    assert not (tmp_path / "ran").exists()
    assert not any(re.search("<(input|textarea|button)", card(name).html) for name in EXERCISES)
    assert not any("def " in code for code in read_page(NOTEBOOK).code)


@pytest.mark.parametrize("lite", ["jupyter/lab/index.html", ""])
def test_the_site_links_each_exercise_to_its_jupyterlite_if_it_has_one(lite):
    site = {"app": "app", "theme": "light", "build": ""}
    html = written_pages([read_page(NOTEBOOK)], COURSE, lite=lite, **site)[f"{NAME}.html"].decode()
    link = f'<a href="{lite}?path={NAME}.ipynb">Open this lesson with its code'
    counts = html.count(link), html.count("Ask your teacher")
    assert counts == ((len(EXERCISES), 0) if lite else (0, len(EXERCISES)))


def test_the_strips_run_the_learners_own_program_once_it_has_passed(run):
    greet()
    strips = card("landing")
    act(strips, "run", 10)
    assert not strips.work.ours, "The guess comes first."
    act(Lesson(NAME).predict("how-close"), "pick", "exact")
    act(strips, "run", 10)
    assert "dicekit’s program" in text(strips)
    assert "exact" not in text(strips)
    for one in [*EXERCISES.values()][:4]:
        run(one.name, one.solution)
    odd = "def estimate(target, n):\n    if n == 100: return 1 / 0\n    if n == 10_000: return 0.75"
    run("estimate", EXERCISES["estimate"].solution.replace("def estimate(target, n):", odd))
    act(strips, "run", 100)
    assert strips.problem == "This line divides by 0."
    act(strips, "run", 10_000)
    assert "Your own program" in text(strips)
    assert "0.750. The dashed line is the exact probability, 0.280." in text(strips)


def test_the_estimate_lands_close_more_than_nine_times_in_ten():
    ways = Counter([0])
    for dice in (3, 2, 1):
        kept, before, ways = Counter(map(max, product(range(1, 7), repeat=dice))), ways, Counter()
        for score, face in product(before, kept):
            ways[score + face] += before[score] * kept[face]
    chance, n = Fraction(sum(ways[one] for one in ways if one >= TARGET), 6**6), SIZES[-1]
    assert chance == exact_chance()
    close = [hits for hits in range(n) if abs(Fraction(hits, n) - chance) <= CLOSE]
    logs = (
        lgamma(n + 1)
        - lgamma(k + 1)
        - lgamma(n - k + 1)
        + k * log(chance)
        + (n - k) * log(1 - chance)
        for k in close
    )
    assert 0.95 < sum(map(exp, logs)) < 1
    assert our_estimate(Random(1), n) == pytest.approx(float(chance), abs=float(CLOSE))
    # Both of Jo's estimates are within two standard deviations.
    for share in re.findall(r"0\.\d+", PLAN.why.text):
        assert (Fraction(share) - chance) ** 2 < 4 * chance * (1 - chance) / 100


def printed_by(question, **names):
    """Run the very program that a question shows."""
    printed = []
    exec(question.pictures[0].text.removeprefix("import random"), names | {"print": printed.append})
    return printed[0]


@pytest.mark.parametrize("seed", range(40))
def test_each_answer_is_what_its_program_does(seed):
    ends, same, count = (
        drawn(PLAN.marked[name], seed) for name in ("both-ends", "same-roll", "expected-count")
    )
    every = printed_by(ends, random=SimpleNamespace(randint=lambda low, high: range(low, high + 1)))
    least = int(re.search(r"\d+", ends.text)[0])
    assert ends.answer == Fraction(sum(number >= least for number in every), len(every))
    faces = range(1, 7)
    totals = [printed_by(same, roll=iter(pair).__next__) for pair in product(faces, faces)]
    assert same.answer == Fraction(totals.count(int(re.search(r"\d+", same.text)[0])), 36)
    assert count.answer == Fraction(sum(printed_by(count, roll=face.__int__) for face in faces), 6)


def test_the_numbers_in_the_notebook_and_the_guide():
    assert (DICE, SIDES) == (3, 6)
    assert_prose_says(
        NAME,
        "random.randint(1, 100) picks a whole number from 1 to 100",
        "range(5): repeats them 5 times",
        "dice.append(4) puts a 4",
        "age + 1 makes age one bigger",
        "age >= 12: runs the lines under it only when age is 12 or more",
        "Roll three dice",
        f"a score of {TARGET} or more",
        "plt.bar(12, 3) draws a bar at 12, of height 3",
        "scores.count(12) tells how often 12",
    )
    plain, best = (boston.score_distribution(rules).mean for rules in (None, KEEP_ANY))
    assert_guide_says(
        NAME,
        "randint(0, 6)",
        f"{TARGET} or more is {decimal_text(exact_chance(), 3)}",
        f"gives {decimal_text(plain, 3)}, and the best rule gives {decimal_text(best, 3)}",
    )


@pytest.mark.heavy
def test_nbval_runs_it_with_the_solutions_filled_in(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path))
    notebook = nbformat.read(NOTEBOOK, 4)
    for cell in (cell for cell in notebook.cells if has_tag(cell, "exercise")):
        name = cell.source.split()[1]
        cell.source = f"%%exercise {name}\n{EXERCISES[name].solution}"
    passed = f"for name in {[*EXERCISES]}:\n    assert lesson.activity(name).found.passed, name"
    notebook.cells.append(nbformat.v4.new_code_cell(passed))
    nbformat.write(notebook, tmp_path / "solved.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "solved.ipynb"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stdout


def land(page):
    strips = activity_card(page, "landing")
    for turns in (10, 100, 10, 1_000, 10_000):
        use(button(strips, "run", turns))
    expect(strips.locator(".cd-strip i")).to_have_count(5)


def test_with_its_code_hidden_it_says_where_to_go_and_the_rest_works(hand, play_server):
    def read_the_note(page):
        expect(page.locator(".elsewhere:visible")).to_contain_text("dicekit lab")
        expect(page.locator(".elsewhere a")).to_have_count(0)
        assert page.locator("script[src$='socket.js']").count(), "It is the light page."

    play_through(
        hand.page, play_server, NAME, dict.fromkeys(EXERCISES, read_the_note) | {"landing": land}
    )


def test_in_jupyterlab_a_learner_slips_mends_it_and_keeps_the_pass(page, lab_server):
    def type_and_run(code):
        page.locator(".jp-CodeCell .cm-content").nth(2).fill(f"%%exercise roll\n{code}")
        page.keyboard.press("Shift+Enter")

    open_in_lab(page, lab_server, NOTEBOOK.name)
    checker = activity_card(page, "roll")
    for slip, said in (("(1, 6", "brackets"), ("(0, 6)", "gave 0, which is not on a die")):
        type_and_run(ROLL.solution.replace("(1, 6)", slip))
        expect(checker.get_by_role("status")).to_contain_text(said)
    use(button(checker, "help"))
    type_and_run(ROLL.solution)
    expect(checker).to_contain_text("✓ Passed")
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Error")
    # Binder's server, like this one, has both the page with its code hidden and JupyterLab.
    open_in_play(page, lab_server, NOTEBOOK.name)
    expect(checker).to_contain_text("✓ Passed")
    link = page.locator(".elsewhere a").first
    expect(link).to_have_attribute("href", f"/lab/tree/{NOTEBOOK.name}")
