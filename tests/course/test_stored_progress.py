"""What learners stored with an earlier dicekit opens whole. Never change these fixtures."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from dicekit.course.design_a_game.draft import START
from dicekit.course.does_gloating_hurt.logbook import WATCHED, Logbook
from dicekit.course.does_gloating_hurt.races import KINDS
from dicekit.curriculum.resume import resumed
from dicekit.teaching.ids import id_of
from dicekit.teaching.progress_text import read_progress
from dicekit.teaching.work import saved_work
from dicekit.widgets import BoatsGame, BostonGame, Lesson
from dicekit.widgets.learning.activity import UNREADABLE, Activity
from dicekit.widgets.learning.asking import Asking
from tests.support.course import COURSE, FIRST_COURSE, START_PAGE
from tests.support.monkey import widgets_of
from tests.support.panels import parts, text

FIXTURES = Path(__file__).parents[1] / "fixtures" / "progress"
FILE = (FIXTURES / "progress-1.json").read_bytes()
CODES = {
    code: meaning
    for kind in "RS"
    for code, meaning in json.loads((FIXTURES / f"resume-codes-{kind}.json").read_bytes()).items()
}
# The file's English words that are now ids. All else in it must be loaded just as it is.
IDS = {
    "04-win-the-match/match": {"Me and Robot": "me-and-robot"},
    "06-tournament/tally": {"Won": "won", "Tied": "tied", "Lost": "lost"},
    "09-what-will-i-score/rules": {"Dice": "dice", "Sides": "sides", "Scoring": "scoring"},
    "11-does-gloating-hurt/tips": {
        "Always call high": "always-call-high",
        "Always call low": "always-call-low",
        "After 3 wins, you are on a roll": "after-3-wins-you-are-on-a-roll",
    },
    "13-design-a-game/sea-trial": {"Usual": "usual", "Turbo": "turbo"},
    "13-design-a-game/stall": {"Wild": "wild"},
}
TIPS = (
    "Always call high",
    "Always call low",
    "After 3 losses, you are due a win",
    "After 3 wins, you are on a roll",
    "Cheat: roll your die, then call",
)
# Choices that format 1 stored in English and that the file lacks, and what each must then show.
CHOICES = [
    *(
        (
            "04-win-the-match/match",
            {"company": f"{n} players"},
            f'value="{n}-players" class="dk-on"',
        )
        for n in (2, 3, 4)
    ),
    ("09-what-will-i-score/rules", {"turned": {"Keep": "lowest"}}, 'lowest" aria-pressed="true"'),
    ("11-does-gloating-hurt/duels", {"after_gloats": ["Won", "Lost", "Won"] * 2}, "won 4 of 6"),
    *(("11-does-gloating-hurt/tips", {"won": {tip: 7}, "last": tip}, "” won 7 of") for tip in TIPS),
    *(
        ("11-does-gloating-hurt/suspects", {"suspect": name}, f"<b>{group}</b>")
        for name, group in (
            ("Going first", "Went second"),
            ("The wind", "Blown into the fjord"),
            ("Meeting a boat", "Met the other boat"),
        )
    ),
    (
        "13-design-a-game/stall",
        {"backed": "Usual", "day": {"Wild": 1230}, "day_draft": asdict(START)},
        "<td>+1.23</td>",
    ),
    *(
        ("05-the-great-race/edges", {"done": 1, "misses": 1, "missed": name}, f"dk-{look} dk-no")
        for name, look in (("Start", "jetty"), ("Home", "house"))
    ),
]


def with_ids(key, value):
    saved = json.dumps(value)
    for words, id_ in IDS.get(key, {}).items():
        saved = saved.replace(f'"{words}"', f'"{id_}"')
    return json.loads(saved)


def assert_same_picks(stored, card):
    """Format 1 has the words of the time, and the ids must stand for those."""
    if stored["last"] and card.question.kind != "Number":
        assert card.question.words_for(card.work.last.picked) == stored["last"]["given"]


@pytest.mark.parametrize("lesson", [START_PAGE, *FIRST_COURSE], ids=lambda lesson: lesson.name)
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
                        assert [*map(one.pop, ("form", "seed", "hints", "at"))] == [0, None, 0, 0]
                assert with_ids(panel.place.key, entry.value).items() <= now.items(), name
                opened += 1
        for table in parts(widget, BoatsGame | BostonGame):
            save = json.loads(entries[widget.place.key].value["save"])
            assert json.loads(table.game.to_json()).items() <= save.items()
            opened += 1
    assert opened > 1


@pytest.mark.parametrize(("key", "stored", "shown"), CHOICES)
def test_a_choice_that_format_1_stored_in_english_is_still_chosen(key, stored, shown, desk):
    read = Logbook(counts=[WATCHED] * len(KINDS), rows_read=2)
    desk.put("11-does-gloating-hurt/logbook", read)  # The suspects wait for it.
    desk.progress.put(key, stored)
    lesson, name = key.split("/")
    panel = Lesson(lesson).activity(name)
    assert UNREADABLE not in text(panel)
    assert shown in panel.html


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
