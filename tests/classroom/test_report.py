"""The report, and what a spreadsheet makes of it."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.classroom.database import ClassDatabase
from dicekit.classroom.spreadsheet import as_text, csv_file
from dicekit.curriculum.report import report
from dicekit.teaching.answers import Answer, Explained, Try
from dicekit.teaching.desk import Desk
from tests.support.classes import FAIR_DICE, rows_of


def test_there_is_a_row_for_each_learner_and_question(tmp_path):
    pool = ClassDatabase(tmp_path / "class.db")
    pool.set_roster(["Zoë", "Absent"])
    question = next(iter(FAIR_DICE.plan.questions))
    answer = Answer(first=Try("1/6", False, "one"), hints_used=2, mistakes=["one", "two"])
    desk = Desk(pool, "zoë")
    desk.put(f"{FAIR_DICE.name}/{question}", answer)
    desk.put(f"{FAIR_DICE.name}/ticket-why", Explained(words='It is "fair",\nso.', is_done=True))
    file = report(pool, FAIR_DICE)
    pool.close()
    assert file.startswith(b"\xef\xbb\xbfLearner,")
    rows = rows_of(file)
    parts = [*FAIR_DICE.plan.marked, "ticket-why"]
    assert [(row["Learner"], row["Question"]) for row in rows] == [
        (name, part) for name in ("Absent", "Zoë") for part in parts
    ]
    assert {row["First try"] for row in rows[: len(parts)]} == {"not answered"}
    assert [*rows[len(parts)].values()][3:8] == ["wrong", "“1/6”", "2", "one; two", ""]
    assert rows[-1]["Explanation"] == 'It is "fair", so.'


@pytest.mark.parametrize(
    "typed",
    [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        "1/6",
        "2-5",
        "1:2",
        "50%",
        "1.5",
        "007",
        "1e5",
        "May 5",
        "TRUE",
    ],
)
def test_what_a_spreadsheet_would_convert_is_quoted(typed):
    assert as_text(typed) == as_text(f"\t {typed}\r") == f"“{typed}”"


@pytest.mark.parametrize(
    "typed", ["Ana", "May", "Group 1", "李雷", "ليلى", "12", "0", "O’Neil; Jo"]
)
def test_plain_words_and_whole_numbers_stay_as_they_are(typed):
    assert as_text(typed) == typed


@settings(deadline=None)
@given(st.lists(st.text('a=+-@;,"\t\r\n \u200b') | st.text(), min_size=1, max_size=4))
def test_no_cell_starts_a_formula_whatever_the_list_separator(cells):
    text = csv_file([["Ana", *cells]]).decode("utf-8-sig")
    for separator in ",;\t":
        (row,) = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        assert not any(re.match(r"\s*[-=+@]", cell) for cell in row)
