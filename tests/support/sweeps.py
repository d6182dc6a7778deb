"""Which tests are sweeps: those that go through the whole course. The quick check leaves them out.

It keeps one lesson and one skill, so that it still takes the kit from a plan to a report.
"""

import pytest

from dicekit.curriculum.course import skills
from tests.support.course import LESSONS, START_PAGE

KEPT_LESSON = "07-fair-dice"
SWEEPING_FOLDERS = {"guides", "languages", "rough", "scripts"}
KEPT_FILES = {"test_catalogues.py"}  # Any change to the English can fail it.
OTHER_LESSONS = [
    name
    for lesson in (START_PAGE, *LESSONS)
    if lesson.name != KEPT_LESSON
    for name in (lesson.name, lesson.module.rpartition(".")[2])
]


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses among the tests
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name not in KEPT_FILES and _is_a_sweep(item):
            item.add_marker("sweep")


def _is_a_sweep(item):
    folder, case = item.path.parent.name, getattr(item, "callspec", None)
    if folder == "lessons":
        return not item.path.name.startswith(f"test_{KEPT_LESSON[:2]}")
    if folder in SWEEPING_FOLDERS:
        return True
    if case is None:
        return False
    is_another_skill = any(one is skill for one in case.params.values() for skill in skills()[1:])
    return is_another_skill or any(name in case.id for name in OTHER_LESSONS)
