"""What learners stored with an earlier dicekit opens whole. Never change these fixtures."""

import json
from pathlib import Path

import pytest

from dicekit.curriculum.resume import resumed
from dicekit.teaching.ids import id_of
from dicekit.teaching.progress_text import read_progress
from dicekit.teaching.work import saved_work
from dicekit.widgets import BoatsGame, BostonGame
from dicekit.widgets.learning.activity import UNREADABLE, Activity
from dicekit.widgets.learning.asking import Asking
from tests.support.course import COURSE, LESSONS, START_PAGE
from tests.support.monkey import widgets_of
from tests.support.panels import parts, text

FIXTURES = Path(__file__).parents[1] / "fixtures" / "progress"
FILE = (FIXTURES / "progress-1.json").read_bytes()
CODES = {
    code: meaning
    for kind in "RS"
    for code, meaning in json.loads((FIXTURES / f"resume-codes-{kind}.json").read_bytes()).items()
}


def assert_same_picks(stored, card):
    """Format 1 has the words of the time, and the ids must stand for those."""
    if stored["last"] and card.question.kind != "Number":
        assert card.question.words_for(card.work.last.picked) == stored["last"]["given"]


@pytest.mark.parametrize("lesson", [START_PAGE, *LESSONS], ids=lambda lesson: lesson.name)
def test_every_part_of_a_file_of_format_1_opens(lesson, desk):
    desk.open_file(FILE)
    entries, opened = read_progress(FILE)[1], 0
    for name, widget in widgets_of(lesson.name).items():
        assert UNREADABLE not in text(widget), name
        for panel in parts(widget, Activity):
            if entry := entries.get(panel.place.key):
                now = saved_work(panel.work)
                if isinstance(panel, Asking):
                    assert_same_picks(entry.value, panel)
                    for one in filter(None, (now["first"], now["last"])):
                        del one["picked"]
                assert entry.value.items() <= now.items(), name
                opened += 1
        for table in parts(widget, BoatsGame | BostonGame):
            save = json.loads(entries[widget.place.key].value["save"])
            assert json.loads(table.game.to_json()).items() <= save.items()
            opened += 1
    assert opened > 1


@pytest.mark.parametrize("code", CODES)
def test_a_resume_code_of_any_format_keeps_its_meaning(code, desk):
    meant = {
        key: entry.value.get("option") or (entry.value.get("first") or {}).get("right", "done")
        for key, entry in resumed(code, desk.progress, COURSE).entries.items()
    }
    # The fixtures have each option's English words of the time, which give its id.
    assert meant == {
        key: id_of(one) if isinstance(one, str) else one for key, one in CODES[code].items()
    }
