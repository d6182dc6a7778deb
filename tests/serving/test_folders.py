import pytest

from dicekit.disk import shipped_lessons
from dicekit.serving.folders import START_PAGE, learners_lessons, start_page
from dicekit.serving.refusal import Refusal


def test_dicekit_home_moves_the_learners_lessons(tmp_path, monkeypatch):
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path))
    assert learners_lessons() == tmp_path / "lessons"


def test_a_learner_never_works_in_the_shipped_lessons(monkeypatch):
    monkeypatch.setenv("DICEKIT_HOME", "")
    assert learners_lessons().is_absolute()
    assert not learners_lessons().is_relative_to(shipped_lessons().parent)


def test_the_start_page_opens_first_or_else_the_first_notebook(tmp_path):
    for name in ("b.ipynb", "0.ipynb", ".hidden.ipynb", "#notes.txt"):
        (tmp_path / name).touch()
    assert start_page(tmp_path) == "0.ipynb"
    (tmp_path / "0-before.ipynb").touch()
    (tmp_path / START_PAGE).touch()
    assert start_page(tmp_path) == START_PAGE


def test_a_folder_with_no_notebook_is_refused(tmp_path):
    with pytest.raises(Refusal, match="no notebook"):
        start_page(tmp_path)
