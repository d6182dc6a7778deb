"""The manual's links lead somewhere, and what it shows of the project is so."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from dicekit.teaching.questions import drawn
from tests.support.public import PUBLIC

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
MANUAL = [page for page in ROOT.glob("docs/**/*.md") if page.parent.name != "guides"]


def read(path):
    return (ROOT / path).read_text("utf-8")


def anchors(path):
    headings = re.findall(r"^#+ (.*)", read(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            assert not anchor or anchor in anchors(target), (page.name, anchor)


def test_the_readme_lists_every_page():
    readme = read("README.md")
    paths = [page.relative_to(ROOT).as_posix() for page in MANUAL]
    assert paths
    assert [path for path in paths if f"({path})" not in readme] == []


@pytest.mark.parametrize("module", PUBLIC)
def test_every_public_name_is_in_the_manual(module):
    pages = " ".join(map(read, MANUAL))
    code = " ".join(re.findall(r"```.*?```|`.*?`", pages, re.DOTALL))
    assert set(import_module(module).__all__) - set(re.findall(r"\w+", code)) == set()


def test_each_named_test_exists():
    code = " ".join(map(read, ROOT.glob("tests/**/test_*.py")))
    named = re.findall(r"`(test_\w+)`", read("docs/maintainers/testing.md"))
    assert named
    assert [name for name in named if f"def {name}(" not in code] == []


def test_the_docs_give_binders_limits_beside_the_other_ways_in():
    rows = dict(re.findall(r"^\| \[(.*?)\](.*)", read("docs/teachers/ways-in.md"), re.MULTILINE))
    assert all(limit in rows["Binder"] for limit in ("100 users", "1 to 2 GB", "10 idle minutes"))
    assert "any number of learners" in rows["A static site"]


def test_the_contributors_examples_work():
    names = {}
    for indent, code in re.findall(r"( *)```python\n(.*?)```", read("CONTRIBUTING.md"), re.DOTALL):
        exec(re.sub(f"^{indent}", "", code, flags=re.MULTILINE), names)
    assert {drawn(names["underneath"], seed).answer for seed in range(50)} == set(range(1, 7))
    game = names["FirstSix"](["Ana", "Ben"], seed=1)
    game.roll(2), game.roll(6)
    assert type(game).from_json(game.to_json()).winner == "Ben"
    game.undo()
    assert (game.winner, game.player) == (None, "Ben")
