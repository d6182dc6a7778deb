"""Reading a lesson's guide."""

import re
from pathlib import Path

from tests.support.lessons import assert_says

GUIDES = Path(__file__).parents[2] / "docs" / "guides"


def guide_of(name):
    return (GUIDES / f"{name}.md").read_text("utf-8")


def sections_of(name):
    _, *parts = re.split(r"^## (.*)\n", guide_of(name), flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def first_column(section):
    return re.findall(r"^\| (.*?) \|", section, re.MULTILINE)[1:]


def assert_guide_says(name, *facts):
    """Each fact is a phrase built from the engine. The guide has each, and no other figure."""
    sections = sections_of(name)
    del sections["Standards"]
    text = re.sub(r"^\| \d+ \|", "", "\n".join(sections.values()), flags=re.MULTILINE)
    assert_says(re.sub(r"\]\([^)]*\)|[Ll]essons? \d+(?: (?:to|and) \d+)?|[*`]", "", text), facts)
