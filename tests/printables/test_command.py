"""`dicekit print`, the names on its sheets, and the page that downloads the same files."""

import os
import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from zipfile import ZipFile

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdfium2 import PdfDocument

from dicekit.boats import Board
from dicekit.boats.board_file import board_text
from dicekit.cli import command, print_pack
from dicekit.printables import fonts, lines
from dicekit.printables.pack import Pack
from dicekit.printables.saving import write_all
from dicekit.serving.refusal import Refusal
from dicekit.widgets import PrintPack
from tests.support.course import LESSONS
from tests.support.panels import act, text
from tests.support.pdfs import faults_of, letters_from_the_left, page_sizes, page_texts

SHEET = "01-pips-worksheet.pdf"


@pytest.fixture(autouse=True)
def system_fonts(monkeypatch):
    """This computer's fonts, which are none until a test adds one."""
    found = []
    monkeypatch.setattr(fonts, "system_fonts", lambda: found)
    return found


@pytest.fixture
def chinese_font(tmp_path):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0)), pen.lineTo((500, 700)), pen.lineTo((900, 0)), pen.closePath()
    glyphs = dict.fromkeys([".notdef", "li", "lei"], pen.glyph())
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("李"): "li", ord("雷"): "lei"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Two", "styleName": "Regular", "fullName": "Two"})
    font.setupOS2(), font.setupPost()
    font.save(tmp_path / "two.ttf")
    return tmp_path / "two.ttf"


def run(*words):
    print_pack.run(command.parse(["print", *map(str, words)]))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def downloads(panel):
    sent = {}
    panel.send = lambda message, buffers: sent.update({message["download"]: buffers[0]})
    return sent


def test_another_process_writes_the_same_bytes(tmp_path):
    words = ["--lesson", "5", "--versions", "2", "--seed", "3", "--board", "small"]
    words += ["--names", "Ana, ليلى"]
    subprocess.run(
        [sys.executable, "-m", "dicekit", "print", tmp_path / "a", *words],
        env=os.environ | {"PYTHONHASHSEED": "5", "TZ": "Asia/Tokyo"},
        check=True,
    )
    run(tmp_path / "b", *words)
    assert files_in(tmp_path / "a") == files_in(tmp_path / "b")
    assert sorted(files_in(tmp_path / "a")) == sorted(
        [
            *(f"05-the-great-race-{kind}.pdf" for kind in ("key", "tally", "worksheet")),
            *("boats-board-small.pdf", "boats-rules.pdf", "boston-rules.pdf"),
            *("boston-scoresheets.pdf", "tally-blank.pdf", "boston-house-rules.pdf"),
            *("boston-totals-scoresheets.pdf", "boston-keep-any-scoresheets.pdf"),
        ]
    )


def test_a_class_list_and_a_saved_board_on_letter(tmp_path):
    (tmp_path / "class.csv").write_text("Name;Age\nZoë Ng;5\nBen;6\nCy;5\n", encoding="utf-16")
    (tmp_path / "board.json").write_text(board_text(Board(4, 3, fjord=2)))
    files = ["--roster", tmp_path / "class.csv", "--board", tmp_path / "board.json"]
    run(tmp_path / "out", "--lesson", "pips", "--versions", 2, "--paper", "letter", *files)
    made = files_in(tmp_path / "out")
    assert "4 × 3 squares, home at 15" in page_texts(made["boats-board-own.pdf"])[0]
    assert set(page_sizes(made[SHEET])) == {(216, 279)}
    firsts = [page for page in page_texts(made[SHEET]) if "Page 1 of" in page]
    for page, name, version in zip(firsts, ["Zoë Ng", "Ben", "Cy"], [1, 2, 1], strict=True):
        assert name in page
        assert f"Version {version} " in page


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--versions", "0"], "1 to 40"),
        (["--versions", "41"], "1 to 40"),
        (["--seed", "-1"], "The seed"),
        (["--paper", "A3"], "A4 or Letter"),
        (["--lesson", f"1,{len(LESSONS) + 1}"], f"no lesson .{len(LESSONS) + 1}."),
        (["--board", "absent.json"], "Cannot read absent.json: no such file"),
        (["--board", __file__], "not a board file"),
        (["--font", __file__], "cannot be read as a font"),
        (["--roster", "absent.csv"], "Cannot read absent.csv: no such file"),
        (["--column", "2"], "--roster"),
        (["--names", " , "], "no name in it"),
        (["--names", "a" * 101], "100 letters"),
        (["--names", "Ana," * 201], "200"),
        (["--names", "Ana,李雷"], r"Name 2 .*U\+674E.*Noto Sans CJK.*--font"),
        (["--names", "आरव"], "Noto Sans Devanagari"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(tmp_path, words, said):
    with pytest.raises(Refusal, match=said):
        run(tmp_path / "out", *words)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("fault", [PermissionError, KeyboardInterrupt])
@pytest.mark.parametrize("before", [{}, {"a.pdf": b"old a", "c.pdf": b"old c", "mine": b"mine"}])
def test_a_failure_part_way_leaves_the_folder_as_it_was(tmp_path, monkeypatch, fault, before):
    folder, replace = tmp_path / "new" / "pack", Path.replace
    if before:
        write_all(folder, before)

    def locked(path, target):
        if path.name == "c.pdf" and path.parent != folder:
            raise fault
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(fault):
        write_all(folder, dict.fromkeys(["a.pdf", "b.pdf", "c.pdf"], b"new"))
    assert files_in(folder) == before if before else not folder.parent.exists()


def test_names_stay_text_and_long_ones_fit():
    names = ["<b>Jo", "**Al** {nb}", "=1+1", "Ольга", "Nguyễn", "Wolfeschlegel " * 4 + "Berg"]
    sheet = Pack(names=names).pdf(SHEET)
    assert all(name in "".join(page_texts(sheet)) for name in names)
    assert faults_of(sheet) == []


def test_a_name_that_would_be_too_small_to_read_is_refused():
    with pytest.raises(ValueError, match="too long"):
        Pack(names=["W" * 100]).pdf(SHEET)


def test_right_to_left_names_start_on_the_right():
    assert letters_from_the_left(Pack(names=["שרה"]).pdf(SHEET)) == "שרה"[::-1]


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("Sara שרה (2)", ["Sara ", ")", "2", "שרה ("]),
        ("שרה בן-דוד (2)", [")", "2", "שרה בן-דוד ("]),
        ("ليلى Van Dyke", ["Van Dyke", "ليلى "]),
    ],
)
def test_a_name_in_both_directions_is_put_in_order(name, from_the_left):
    assert [run.text for run in fonts.FontSet().runs_of_name(name, 1)] == from_the_left


def test_arabic_letters_are_joined():
    text = PdfDocument(Pack(names=["ببببب"]).pdf(SHEET))[0].get_textpage()
    boxes = [
        text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1) == "ب"
    ]
    assert len(boxes) == 5
    assert all(after[0] <= before[2] for before, after in pairwise(sorted(boxes)))


def test_a_name_that_cannot_be_shaped_is_refused(monkeypatch):
    monkeypatch.setattr(lines, "find_spec", lambda _: None)
    with pytest.raises(ValueError, match="uharfbuzz"):
        Pack(names=["ليلى"]).pdf(SHEET)


def test_a_font_is_found_on_the_computer_or_given(chinese_font, system_fonts):
    given = Pack(names=["李雷", "Li 李雷"], fonts=[chinese_font]).pdf(SHEET)
    assert letters_from_the_left(given) == "李雷"
    assert "Li 李雷" in page_texts(given)[-1]
    system_fonts += [Path(__file__), chinese_font]
    assert Pack(names=["李雷", "Li 李雷"]).pdf(SHEET) == given


def test_the_page_downloads_what_the_command_writes_and_keeps_no_name(chinese_font):
    panel = PrintPack()
    sent = downloads(panel)
    act(panel, "roster", file="Name\n李雷\n".encode())
    choices = {"versions": "2", "seed": "4", "names": "Zoë\n", "paper": "Letter"}
    act(panel, "get", SHEET, **choices)
    assert "Noto Sans CJK" in text(panel)
    assert not sent
    act(panel, "font", file=chinese_font.read_bytes())
    act(panel, "get", SHEET, **choices)
    pack = Pack(paper="Letter", versions=2, seed=4, names=["Zoë", "李雷"], fonts=[chinese_font])
    assert sent == {SHEET: pack.pdf(SHEET)}
    assert "Zoë" not in panel.html
    assert "李雷" not in panel.html


def test_the_page_offers_every_file_and_zips_them_all(monkeypatch):
    monkeypatch.setattr(Pack, "pdf", lambda _, name: name.encode())
    panel = PrintPack()
    sent = downloads(panel)
    act(panel, "board", file=board_text(Board(4, 3)).encode())
    act(panel, "get", "dicekit-pack.zip")
    archive = ZipFile(BytesIO(sent["dicekit-pack.zip"]))
    assert set(archive.namelist()) == {*Pack().names, "boats-board-own.pdf"}
    for name in archive.namelist():
        assert archive.read(name) == name.encode()
        assert f'value="{name}"' in panel.html


@pytest.mark.parametrize(
    ("name", "given", "said"),
    [
        ("get", {"versions": "two"}, "whole number"),
        ("get", {"versions": "41"}, "1 to 40"),
        ("board", {"file": b"\xff\xd8"}, "not a board file"),
        ("board", {"file": board_text(Board(30, 30)).encode()}, "too large"),
        ("font", {"file": b"words"}, "not a font"),
        ("roster", {"file": b""}, "No names"),
    ],
    ids=range(6),
)
def test_the_page_explains_a_refusal(name, given, said):
    panel = PrintPack()
    sent = downloads(panel)
    act(panel, name, SHEET, **given)
    assert said in panel.problem
    assert not sent


def test_the_page_says_what_it_guessed_of_a_class_list_and_shows_no_name():
    panel = PrintPack()
    act(panel, "roster", file="Frau Köhler\nJürgen Weiß\nTim Roth".encode("cp1252"))
    assert "not Unicode, and was read as" in panel.html
    assert "left out or guessed" in panel.html
    assert "Köhler" not in panel.html
