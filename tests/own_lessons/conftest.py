from contextlib import closing

import pytest

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE, ClassDatabase
from tests.support.lessons import restart_kernel
from tests.support.own_lessons import new_lesson


@pytest.fixture
def mine(tmp_path, monkeypatch, desk):
    """A teacher's folder with one new lesson. The kernel runs in it, as JupyterLab's would."""
    new_lesson(tmp_path / "mine")
    monkeypatch.chdir(tmp_path / "mine")
    return tmp_path / "mine"


@pytest.fixture
def come_in(mine, tmp_path, monkeypatch):
    """Starts a kernel in a live class, for a learner or else for the teacher."""
    monkeypatch.setenv(CLASS_VARIABLE, str(tmp_path / "class.db"))

    def start(learner=""):
        monkeypatch.setenv(LEARNER_VARIABLE, learner)
        return restart_kernel()

    with closing(ClassDatabase(tmp_path / "class.db")):
        yield start
