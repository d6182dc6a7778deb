"""Translated copies of the notebooks, and the translation of a teacher's own lesson."""

import json

import nbformat
import pytest

from dicekit.cli import main
from dicekit.curriculum.course import Course
from dicekit.curriculum.steps import steps_in
from dicekit.disk import shipped_lessons
from dicekit.language.languages import TRANSLATED, Language, speaking
from dicekit.language.po_files import po_file, read_catalog
from dicekit.serving.copying import Outcome, copy_lessons
from dicekit.serving.page.needs import needs_jupyter
from dicekit.serving.page.notebook import read_page
from dicekit.serving.site.words_zip import words_zips
from dicekit.widgets import Lesson
from tests.support.classes import FAIR_DICE
from tests.support.lessons import restart_kernel
from tests.support.notebook_runs import assert_nbval_passes
from tests.support.own_lessons import OWN, new_lesson
from tests.support.panels import act, text
from tests.support.public import ROOT

NOTEBOOK = f"{FAIR_DICE.name}.ipynb"
SPANISH = Language("es")
PLAN = """
from dicekit.curriculum import Plan
from dicekit.language import tr, trn
from dicekit.teaching import Choice, Number


def doubled(luck):
    n = luck.randint(2, 6)
    return Number(trn("Double {n} pip.", "Double {n} pips.", n), 2 * n)


ODD = Choice(tr("Is 3 odd?"), tr("Yes"), [tr("Yes"), tr("No")])
PLAN = Plan(tr("Two dice"), questions={"doubled": doubled, "odd": ODD})
"""
WORDS = {"Two dice": "Dos dados", "Is 3 odd?": "¿Es 3 impar?", "Yes": "Sí"}
WORDS["Double {n} pip."] = ("Duplica {n} punto.", *["Duplica {n} puntos."] * 2)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("code", "notebooks"),
    [
        ("fr", "09-what-will-i-score.ipynb"),
        *(pytest.param(code, ".", marks=pytest.mark.thorough) for code in TRANSLATED),
    ],
)
def test_nbval_runs_the_copies(code, notebooks, tmp_path, desk):
    assert main(["copy", str(tmp_path / code), "--lang", code]) == 0
    assert_nbval_passes(tmp_path / code, notebooks)


def test_a_copy_is_a_sound_notebook_with_the_same_steps_and_code(tmp_path):
    copy = copy_lessons(tmp_path, lang=Language("ar")).folder / NOTEBOOK
    nbformat.validate(notebook := nbformat.read(copy, 4))
    assert "Fair dice" not in notebook.cells[0].source
    english = shipped_lessons() / NOTEBOOK
    assert [step.id for step in steps_in(copy, FAIR_DICE)] == [
        step.id for step in steps_in(english, FAIR_DICE)
    ]
    assert not needs_jupyter(read_page(copy))
    assert read_page(copy).cells == read_page(english).cells


def test_a_cell_that_a_teacher_edits_in_a_copy_is_kept_and_served(tmp_path):
    path = copy_lessons(tmp_path, lang=SPANISH).folder / NOTEBOOK
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["source"] = "# Mis dados"
    path.write_text(json.dumps(notebook), "utf-8")
    assert copy_lessons(tmp_path, lang=SPANISH).outcomes[NOTEBOOK] == Outcome.KEPT
    with speaking(Language("fr")):
        assert read_page(path).translated().title == "Mis dados"


def test_a_stored_copy_is_still_served_in_each_learners_language():
    page = read_page(ROOT / "tests/fixtures/translated-notebook-1.json")
    assert not needs_jupyter(page)
    assert page.title == "Fair dice"
    assert page.code[0].startswith("from dicekit.widgets import Lesson")
    with speaking(SPANISH):
        assert page.translated().title == str(FAIR_DICE.plan.title) != page.title


@pytest.mark.parametrize("command", ["copy", "print"])
def test_an_unknown_language_is_refused_with_the_known_ones(command, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([command, str(tmp_path / "new"), "--lang", "xx"])
    assert "en, es, fr, ar or zh" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_the_lab_opens_a_copy_in_its_language_and_leaves_the_english_alone(monkeypatch, tmp_path):
    served = []
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path))
    monkeypatch.setattr("dicekit.serving.lab.serve_lab", lambda folder, _: served.append(folder))
    assert main(["lab"]) == main(["lab", "--lang", "es"]) == 0
    english, spanish = ((folder / NOTEBOOK).read_text("utf-8") for folder in served)
    assert english == (shipped_lessons() / NOTEBOOK).read_text("utf-8")
    with speaking(SPANISH):
        assert "".join(json.loads(spanish)["cells"][0]["source"]).startswith(f"# {FAIR_DICE.title}")
    assert main(["lab", "--lang", "es", "--lessons", str(served[0])]) == 1
    assert len(served) == 2


def test_the_manuals_plan_can_be_taught_and_translated(tmp_path, capsys):
    page = (ROOT / "docs/authors/translating.md").read_text("utf-8")
    new_lesson(tmp_path)
    (tmp_path / f"{OWN}.plan.py").write_text(page.split("```python")[1].split("```")[0], "utf-8")
    assert main(["translate", str(tmp_path), "--lang", "ar"]) == 0
    assert (
        len(
            read_catalog(tmp_path / f"{OWN}.locale/ar.po")["A die shows {n} pip. Double it."].string
        )
        == 6
    )
    assert capsys.readouterr().err == ""


@pytest.fixture
def mine(tmp_path, monkeypatch, desk):
    """A teacher's folder with one lesson, which is partly translated into Spanish."""
    new_lesson(folder := tmp_path / "mine")
    (folder / f"{OWN}.plan.py").write_text(PLAN, "utf-8")
    monkeypatch.chdir(folder)
    assert main(["translate", str(folder), "--lang", "es"]) == 0
    catalog = read_catalog(path := folder / f"{OWN}.locale/es.po")
    for english, spanish in WORDS.items():
        catalog[english].string = spanish
    path.write_bytes(po_file(catalog))
    return folder


def test_a_teachers_lesson_is_translated_and_its_work_is_the_same_in_both(mine):
    with speaking(SPANISH):
        assert read_page(mine / f"{OWN}.ipynb").translated().title == "Dos dados"
        doubled, odd = map(Lesson(OWN).ask, ("doubled", "odd"))
        assert "Duplica" in text(doubled)
        assert "¿Es 3 impar? Sí No" in text(odd)
        act(doubled, "check", typed=doubled.question.right_text)
        act(odd, "pick", "Yes")
    restart_kernel()
    assert all(Lesson(OWN).ask(name).answer.is_right for name in ("doubled", "odd"))
    assert b"own-lessons/two-dice.locale/es.mo" in words_zips(Course(mine))["words-es.zip"]


def test_updating_keeps_translations_and_marks_a_reworded_message(mine, capsys):
    (mine / f"{OWN}.plan.py").write_text(PLAN.replace("Is 3 odd?", "Is 5 odd?"), "utf-8")
    assert main(["translate", str(mine), "--lang", "es"]) == 0
    assert "stale: Is 5 odd?" in capsys.readouterr().out
    assert read_catalog(mine / f"{OWN}.locale/es.po")["Yes"].string == "Sí"
    with speaking(SPANISH):
        assert "Is 5 odd? Sí" in text(Lesson(OWN).ask("odd"))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("Duplica {n} puntos", "Duplica {x}", "there is no {x}"),
        ('msgstr "Sí"', "Sí", "es.po, line"),
    ],
)
def test_a_slip_in_a_po_file_is_named_and_the_lesson_goes_on_in_english(
    mine, capsys, old, new, told
):
    path = mine / f"{OWN}.locale/es.po"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with speaking(SPANISH):
        assert "Double" in text(Lesson(OWN).ask("doubled"))
    main(["translate", str(mine), "--lang", "es"])
    assert told in "".join(capsys.readouterr())
    assert new in path.read_text("utf-8")


def test_updating_a_catalogue_again_changes_nothing(tmp_path):
    assert main(["new", str(tmp_path / "two-dice")]) == 0
    written = []
    for _ in range(2):
        assert main(["translate", str(tmp_path), "--lang", "fr"]) == 0
        written.append((tmp_path / "two-dice.locale/fr.po").read_bytes())
    assert written[0] == written[1]
