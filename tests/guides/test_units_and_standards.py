"""The units and the table of standards agree with the skills, and with each lesson's guide."""

import re

import pytest

from tests.support.guides import guide_of, sections_of
from tests.support.practice import SKILLS

STATEMENTS = [
    *(f"7.SP.C.{one}" for one in ("5", "6", "7a", "7b", "8a", "8b", "8c")),
    *(f"HSS-CP.{'AB'[number > 5]}.{number}" for number in range(1, 10)),
    *(f"HSS-MD.{one}" for one in ("A.1", "A.2", "A.3", "A.4", "B.5a", "B.5b", "B.6", "B.7")),
    *(f"P{number}" for number in range(1, 10)),
]
ROW = r"^\| (?:GCSE )?(\S*\d\w?)( \(\+\))? \| .+ \| (.+) \| (.+) \|$"
ROWS = re.findall(ROW, guide_of("standards"), re.MULTILINE)


def claims(lesson):
    """The statements in a guide, whose list shortens them, as in "A.1–3" or "7a and 7b"."""
    text, found, family, cluster = sections_of(lesson)["Standards"], set(), "", ""
    short = r"(7\.SP|HSS-\w\w)?\.?(?:\b([A-C])\.|(?<=and ))(\d[a-c]?)(?:(?:–| to [A-C]\.)(\d))?"
    for named, letter, first, last in re.findall(short, text):
        family, cluster = named or family, letter or cluster
        numbers = range(int(first), int(last) + 1) if last else [first]
        found |= {f"{family}.{cluster}.{number}" for number in numbers}
    return found | set(re.findall(r"\bP\d", text))


def test_every_statement_has_a_lesson_that_claims_it_and_all_its_skills():
    assert [row[0] for row in ROWS] == STATEMENTS
    for statement, plus, lessons, skills in ROWS:
        assert bool(plus) == ("MD" in statement or statement in ("HSS-CP.B.8", "HSS-CP.B.9"))
        assert skills.split("; ") == [one.title for one in SKILLS if statement in one.standards]
        named = re.findall(r"\((.+?)\.md\)", lessons)
        assert named
        assert [name for name in named if statement not in claims(name)] == [], statement


def test_the_units_name_only_skills_that_there_are():
    named = set(re.findall(r"\*(.+?)\*", guide_of("units"))) - {"italics"}
    assert named
    assert named <= {skill.title for skill in SKILLS}


@pytest.mark.parametrize(
    ("unit", "start", "days"),
    [("Grade 7, in ten days", "7.SP", 10), ("GCSE, in twelve lessons", "P", 12)],
)
def test_a_unit_teaches_and_practises_all_that_it_says(unit, start, days):
    plan = sections_of("units")[unit]
    wanted = {one for one in STATEMENTS if one.startswith(start)}
    assert re.findall(r"^\| (\d+) \|", plan, re.MULTILINE) == [str(day + 1) for day in range(days)]
    assert wanted <= {
        one for name in re.findall(r"\((\d\d-.+?)\.md\)", plan) for one in claims(name)
    }
    assert wanted <= {
        one for skill in SKILLS if f"*{skill.title}*" in plan for one in skill.standards
    }
