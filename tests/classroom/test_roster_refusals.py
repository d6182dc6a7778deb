"""Files that are too large, damaged, or no class list."""

import io
import struct
import zipfile
from itertools import islice, product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicekit.classroom.roster import LARGEST_FILE, MOST_NAMES, read_roster
from dicekit.game.players import checked_name

FIXTURES = Path(__file__).parents[1] / "fixtures" / "rosters"
FILES = {path.name: path.read_bytes() for path in sorted(FIXTURES.glob("[a-z]*"))}


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content.getvalue()


def parts_of(name):
    with zipfile.ZipFile(io.BytesIO(FILES[name])) as archive:
        return {part: archive.read(part) for part in archive.namelist()}


def edited(name, old, new):
    return zipped({part: data.replace(old, new) for part, data in parts_of(name).items()})


REFUSED = {
    "empty": (lambda: b"", "no learners' names"),
    "only headings": (lambda: "Name,Email", "no learners' names"),
    "only addresses": (lambda: "t@example.org", "no learners' names"),
    "pdf": (lambda: b"%PDF-1.7", "not text.*pdf"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(20), "not text.*image"),
    "rich text": (lambda: rb"{\rtf1 Tom Reed}", "rich text"),
    "stray quote": (
        lambda: 'Name,Remark\nMaja Lind,"unclosed\nTom Reed,',
        "Row 2 has a stray quot",
    ),
    "many rows": (lambda: "Tom Reed\n" * 20_001, "20,000 rows"),
    "json": (lambda: '[{"name": "Tom"}]', "JSON"),
    "word": (lambda: zipped({"word/document.xml": "<a/>"}), "Word"),
    "binary": (lambda: bytes(range(256)), "not text"),
    "cut short": (lambda: FILES["sheets.xlsx"][:900], "damaged"),
    "large": (lambda: b" " * (LARGEST_FILE + 1), "5 MB"),
    "large unpacked": (lambda: zipped({"content.xml": bytes(50 * 2**20 + 1)}), "50 MB"),
    "far xlsx cell": (lambda: edited("sheets.xlsx", b'r="A2"', b'r="XFD999999"'), "cells"),
    "last xlsx row": (lambda: edited("sheets.xlsx", b'r="A2"', b'r="CA1048576"'), "cells"),
    "repeated ods row": (
        lambda: edited(
            "sheets.ods",
            b"<table:table-row>",
            b'<table:table-row table:number-rows-repeated="999999">',
        ),
        "cells",
    ),
    "far xls cell": (
        lambda: FILES["sheets.xls"].replace(
            struct.pack("<4H", 0xFD, 10, 1, 0), struct.pack("<4H", 0xFD, 10, 65000, 40)
        ),
        "cells",
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause(case):
    content, cause = REFUSED[case]
    with pytest.raises(ValueError, match=cause):
        read_roster(content())


def test_an_encoding_is_not_ignored_where_it_means_nothing():
    for content in (FILES["sheets.xlsx"], "Tom Reed"):
        with pytest.raises(ValueError, match="needs no encoding"):
            read_roster(content, encoding="cp1252")


def test_the_most_names_are_read_and_one_more_is_refused():
    names = ["Tom Q" + "".join(end) for end in islice(product("bcdfghjklmnpq", repeat=3), 2001)]
    assert len(read_roster("\n".join(names[:-1])).names) == MOST_NAMES
    with pytest.raises(ValueError, match="2,000 names"):
        read_roster("\n".join(names))


@st.composite
def damaged(draw, content):
    content = bytearray(content)
    for _ in range(draw(st.integers(1, 4))):
        at, patch = draw(st.integers(0, len(content))), draw(st.binary(max_size=4))
        content[at : at + draw(st.sampled_from([len(patch), len(patch), 0, 40]))] = patch
    return bytes(content)


@st.composite
def damaged_inside(draw):
    parts = parts_of(draw(st.sampled_from(["sheets.xlsx", "sheets.ods"])))
    name = draw(st.sampled_from(sorted(parts)))
    return zipped(parts | {name: draw(damaged(parts[name]))})


PIECES = [
    *',;\t\n\n" ',
    "Name",
    "Surname",
    "Tom",
    "Lind",
    "1.",
    "t@example.org",
    "\ud800",
    "\u200d",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(sorted(FILES)).flatmap(lambda name: damaged(FILES[name]))
    | damaged_inside()
    | st.binary()
    | st.lists(st.sampled_from(PIECES), min_size=5).map("".join),
    st.sampled_from([None, None, "2", "Name"]),
)
def test_damage_gives_only_a_roster_or_a_sentence(content, column):
    try:
        roster = read_roster(content, column)
    except ValueError as error:
        refusal = error
    else:
        assert roster.names
        assert all(checked_name(name) == name for name in roster.names)
        assert "@" not in "".join(roster.names + roster.skipped)
        return
    assert type(refusal) is ValueError
    assert str(refusal).endswith(".")
