"""What holds of every lesson: its questions, its experiments and its notebook."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import nbformat
import pytest

from dicekit.curriculum.class_codes import known_mistakes
from dicekit.disk import shipped_lessons
from dicekit.plots import ordinary_variation
from dicekit.teaching.ids import id_of
from dicekit.teaching.questions import drawn
from dicekit.widgets import Lesson
from tests.support.course import FIRST_COURSE, LESSONS, START_PAGE
from tests.support.lessons import cells_of, has_tag, parts_named, prose_of, reading_grade
from tests.support.panels import act, text

SEEDS = range(100)
pytestmark = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def test_the_answer_is_accepted_and_each_mistake_gets_its_own_reply(lesson):
    for name, maker in lesson.plan.marked.items():
        for seed in SEEDS:
            question = drawn(maker, seed)
            assert question.check(question.right_text).right, (name, seed)
            replies = [mistake.reply for mistake in question.mistakes]
            assert replies, (name, seed)
            assert len(set(replies)) == len(replies), (name, seed)
            for mistake in question.mistakes:
                verdict = question.check(question.given(mistake.value))
                assert (verdict.right, verdict.message) == (False, mistake.reply), (name, seed)


def test_each_mistake_is_an_id_that_has_words_and_a_place_in_the_tickets_code(lesson):
    plan = lesson.plan
    on_the_ticket = dict(zip(plan.ticket_names, plan.ticket_mistakes, strict=True))
    for name, maker in plan.marked.items():
        made = {mistake.name for seed in SEEDS for mistake in drawn(maker, seed).mistakes}
        assert made <= set(plan.mistakes), name
        assert name in plan.questions or made <= set(known_mistakes(lesson, name)), name
    assert all(id_ == id_of(id_) for id_ in plan.mistakes)
    assert all(set(ids) <= set(plan.mistakes) for ids in on_the_ticket.values())


def test_questions_have_help_and_fresh_numbers(lesson):
    for name, maker in lesson.plan.marked.items():
        questions = [drawn(maker, seed) for seed in range(30)]
        assert all(question.hints for question in questions) or name not in lesson.plan.questions
        assert not any(one.solution == f"The answer is {one.key}." for one in questions), name
        assert len({f"{one.text}{one.pictures}" for one in questions}) > 2, name
        if questions[0].kind == "Choice":
            assert len({one.options.index(one.right_text) for one in questions}) > 1, name
        else:
            assert len({one.key for one in questions}) > 1, name


def test_the_notebook_shows_the_whole_plan(lesson):
    plan = lesson.plan
    assert len(plan.ticket) == 3
    assert bool(plan.why and plan.why.model) == (lesson.plan.strand == "Probability")
    assert sorted(parts_named(lesson.name, "ask")) == sorted(plan.questions)
    assert sorted(parts_named(lesson.name, "predict")) == sorted(plan.predictions)
    assert sorted(parts_named(lesson.name, "look_back")) == sorted(plan.predictions)
    assert sorted(parts_named(lesson.name, "pool")) == sorted(plan.experiments)
    assert sorted(parts_named(lesson.name, "finding")) == sorted(plan.findings)
    assert all(finding.lines() for finding in plan.findings.values())
    assert all(prediction.what_is_so for prediction in plan.predictions.values())
    assert plan.questions
    assert plan.predictions or lesson.plan.strand == "Counting"
    shown = parts_named(lesson.name, "activity")
    names = [*shown, *plan.marked, *plan.predictions, *plan.experiments, *plan.findings]
    assert shown or parts_named(lesson.name, "experiment")
    assert plan.waited_for <= set(names)
    assert len(set(names)) == len(names), "Each part is saved under its name."


def test_an_experiment_rolls_what_its_exact_chances_say(lesson):
    for name, experiment in lesson.plan.experiments.items():
        luck, exact = Random(1), experiment.exact()
        counts = Counter(experiment.trial(luck) for _ in range(2_000))
        assert set(counts) | set(exact) <= set(experiment.outcomes), name
        for outcome, (low, high) in ordinary_variation(exact, 2_000).items():
            spare = (high - low) / 4  # The band alone would fail one experiment in twenty.
            assert low - spare <= counts[outcome] <= high + spare, (name, outcome)
        assert experiment.prediction in ("", *lesson.plan.predictions)
        assert experiment.reading(experiment.by_outcome(experiment.listed(counts)))
        one = experiment.by_outcome(experiment.listed([experiment.trial(luck)]))
        assert experiment.reading(one)


def test_the_notebook_has_a_lessons_shape(lesson):
    cells = cells_of(lesson.name)
    assert cells[0].source == f"# {lesson.title}"
    assert "Run All Cells" in cells[1].source
    # The first course's lessons lead to the next. Its last, and any added since, lead to the map.
    link = f"({[*FIRST_COURSE[lesson.number :], START_PAGE][0].name}.ipynb)"
    assert any(link in cell.source for cell in cells if cell.cell_type == "markdown")
    assert any(cell.source == "lesson.ticket()" for cell in cells)
    assert max(len(text.split()) for text in prose_of(lesson.name)) <= 50
    if lesson in FIRST_COURSE:
        assert any(has_tag(cell, "show-code") for cell in cells) == (lesson.number >= 9)
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        is_shown = has_tag(cell, "show-code")
        assert bool(cell.outputs) == bool(cell.execution_count) == is_shown, cell.source
        assert "widget" not in str(cell.outputs)
        is_exercise = has_tag(cell, "exercise")
        assert is_exercise == cell.source.startswith("%%exercise ")
        assert is_shown or is_exercise or len(re.findall(r"^\w", cell.source, re.MULTILINE)) <= 2
    for cell, below in pairwise(cells):
        if has_tag(cell, "exercise"):
            assert below.source == f'lesson.activity("{cell.source.split()[1]}")'


def test_the_words_suit_the_readers(lesson):
    questions = [drawn(maker, seed) for maker in lesson.plan.marked.values() for seed in range(5)]
    asked = [text for one in questions for text in (one.text, one.solution, *one.hints)]
    replies = [mistake.reply for one in questions for mistake in one.mistakes]
    hardest = {"Counting": 2, "Matchplay": 5}.get(lesson.plan.strand, 9)
    for texts in (prose_of(lesson.name), asked, replies):
        assert reading_grade(texts) <= hardest


def test_each_term_in_bold_has_a_meaning_to_tap(lesson):
    texts = [cell for cell in cells_of(lesson.name) if cell.cell_type == "markdown"]
    words = " ".join(cell.source for cell in texts if not has_tag(cell, "lab-only"))
    # What is longer is a rule or a formula, and no term.
    bold = {one.lower().rstrip(":.,") for one in re.findall(r"\*\*(.+?)\*\*", words)}
    assert {one for one in bold if len(one.split()) <= 3} == set(lesson.plan.terms)


def test_no_result_is_told_before_it_has_been_looked_for(lesson, desk):
    assert not any("What you found" in cell.source for cell in cells_of(lesson.name))
    for name, finding in lesson.plan.findings.items():
        assert not any(line in text(Lesson(lesson.name).finding(name)) for line in finding.lines())
    for name, prediction in lesson.plan.predictions.items():
        act(Lesson(lesson.name).predict(name), "pick", next(iter(prediction.labels)))
        act(card := Lesson(lesson.name).look_back(name), "reveal")
        assert prediction.what_is_so not in text(card), name


def test_the_counting_lessons_can_be_read_aloud(lesson):
    """A text cell has no button to read it, so there it holds only a heading or a link."""
    if lesson.plan.strand == "Counting":
        texts = [cell for cell in cells_of(lesson.name) if cell.cell_type == "markdown"]
        for cell in (cell for cell in texts if not has_tag(cell, "lab-only")):
            assert all(re.match(r"#|\[|$", line) for line in cell.source.splitlines()), cell.source


def test_every_question_can_be_drawn_on_the_page(lesson, desk):
    for learner in ("Ana", "Ben", "Cy"):
        desk.sit(learner)
        for name in lesson.plan.questions:
            card = Lesson(lesson.name).ask(name)
            assert "could not be read" not in card.html
            assert f'data-seed="{desk.progress.seed_for(card.place.key)}"' in card.html


def test_the_notebook_stores_no_widget_and_gives_away_no_question(lesson):
    notebook = nbformat.read(shipped_lessons() / f"{lesson.name}.ipynb", 4)
    assert set(notebook.metadata) == {"kernelspec", "language_info"}
    source = " ".join(cell.source for cell in notebook.cells)
    assert not re.search(r"\b(Ask|Number|Choice|Tap)\(", source)
    for maker in lesson.plan.marked.values():
        assert not any(drawn(maker, seed).solution in source for seed in range(20))
