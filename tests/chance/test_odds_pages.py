"""The pages on odds: their examples run, and they name all that is public."""

import doctest
import re
from pathlib import Path

import pytest

from dicekit import Chain, Die, Distribution, boats

DOCS = Path(__file__).parents[2] / "docs" / "authors"


def named_on(page):
    return set(re.findall(r"`(\w+)[`(]", (DOCS / page).read_text(encoding="utf-8")))


@pytest.mark.parametrize("page", ["odds-chains.md", "odds-boats.md"])
def test_the_examples_give_what_the_page_says(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert tried > 0 == failed


@pytest.mark.parametrize("kind", [Die, Distribution, Chain])
def test_every_public_member_is_named(kind):
    assert {name for name in vars(kind) if name[0] != "_"} <= named_on("odds-chains.md")


def test_every_odds_function_of_boats_is_named():
    functions = {name for name in boats.__all__ if name.islower() and name != "events"}
    assert functions <= named_on("odds-boats.md") | named_on("simulation-boats.md")
