"""The teacher's pack in every language."""

import re
from functools import cache
from itertools import combinations, pairwise

import pytest
from pypdfium2 import PdfDocument

from dicekit import Die
from dicekit.boats import SMALL, Board, Dice
from dicekit.cli import main
from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import new_set
from dicekit.language import in_english, tr
from dicekit.language.languages import ENGLISH, PSEUDO, Language, speaking
from dicekit.printables import fonts
from dicekit.printables.fonts import UNSEEN, FontSet
from dicekit.printables.lines import lines_of, text_width
from dicekit.printables.pack import Pack, lesson_called
from dicekit.printables.paper import A4, Page
from dicekit.printables.pdf import footer_of, pdf_of
from dicekit.printables.pictures import drawn_picture
from dicekit.printables.sketch import Words, paragraph
from dicekit.printables.versions import versions_of
from dicekit.printables.worksheet import SCALES
from dicekit.teaching.pictures import Code, NumberLine, Sheet, Track
from dicekit.widgets import PrintPack
from tests.support.course import LESSONS
from tests.support.languages import LANGUAGES, english_in, texts_in
from tests.support.panels import act
from tests.support.pdfs import faults_of, page_texts, squeezed
from tests.support.practice import SKILL

ARABIC, CHINESE = Language("ar"), Language("zh")
BOARDS = {"small": SMALL, "own": Board(dice=Dice(Die(5)))}
each_language = pytest.mark.parametrize("language", LANGUAGES, ids=lambda one: one.code)


def words_on(sketch):
    return [mark for mark in sketch.marks if isinstance(mark, Words)]


@cache
def pages_in(language):
    """Every sheet, on the shorter paper. Most keys are left out, since they are only paragraphs."""
    pack = Pack(paper="Letter", boards=BOARDS, language=language)
    names = [name for name in pack.names if "-key" not in name or name.startswith("05")]
    return {name: pack.pages(name) for name in names}


def printed(text, language=ARABIC):
    with speaking(language):
        return pdf_of([Page(A4, paragraph(text, A4.width, 14), "")], "")


def boxes_of(pdf, letters):
    """Where each of these letters is, from left to right. The footer is left out."""
    text = PdfDocument(pdf)[0].get_textpage()
    found = ((text.get_charbox(n), text.get_text_range(n, 1)) for n in range(text.count_chars()))
    return sorted(
        (box, letter) for box, letter in found if letter and letter in letters and box[1] > 99
    )


def test_no_sheet_has_english_that_bypasses_the_catalogue():
    homework = Pack(question_set=new_set(1, [SKILL], 3, is_test=False)[0], language=PSEUDO)
    assert homework.names == ["homework-1-worksheet.pdf", "homework-1-key.pdf"]
    files = pages_in(PSEUDO) | {name: homework.pages(name) for name in homework.names}
    (coding,) = versions_of(lesson_called("code-the-dice", Course()), 1, 1)
    questions = (question for *_, question in coding.numbered)
    programs = (one.text for each in questions for one in each.pictures if isinstance(one, Code))
    code = {line.strip() for program in programs for line in program.splitlines()}
    with speaking(PSEUDO):
        sketches = (
            one for pages in files.values() for p in pages for one in (p.sketch, footer_of(p))
        )
        assert english_in(words.text for one in sketches for words in words_on(one)) <= code


@each_language
def test_words_stay_on_the_page_and_apart_and_can_be_read(language):
    for name, pages in pages_in(language).items():
        assert len(pages) == 1 or "rules" not in name
        for page in pages:
            assert page.sketch.height <= page.paper.height + 0.01, name
            spans = [
                (one, one.x + text_width(one.text, one.size, one.bold))
                for one in words_on(page.sketch)
            ]
            for one, right in spans:
                assert -0.5 <= one.x <= right <= page.paper.width + 0.5, (name, one)
                assert one.size >= 5, (name, one)
            for (a, a_right), (b, b_right) in combinations(spans, 2):
                is_level = abs(a.y - b.y) < 2
                assert not (is_level and a.x + 0.5 < b_right and b.x + 0.5 < a_right), (name, a, b)


@each_language
def test_a_version_has_the_same_numbers_in_every_language(language):
    def asked():
        versions = [one for lesson in LESSONS[:7:2] for one in versions_of(lesson, 3, 5)]
        return [in_english(one.text) for version in versions for *_, one in version.numbered]

    english = asked()
    with speaking(language):
        assert asked() == english


def test_arabic_letters_join_and_start_at_the_right_margin():
    boxes = [box for box, _ in boxes_of(printed("ببببب"), "ب")]
    assert len(boxes) == 5
    assert all(after[0] <= before[2] for before, after in pairwise(boxes))
    assert boxes[-1][2] == pytest.approx(197 * 72 / 25.4, abs=3)


def test_a_vowel_mark_does_not_part_arabic_letters():
    def ink(text):
        columns = PdfDocument(printed(text))[0].render(4, grayscale=True).to_numpy()[:400].min(0)
        (inked,) = (columns.ravel() < 128).nonzero()
        return inked[-1] - inked[0]

    assert ink("تُبِعُهم") == pytest.approx(ink("تبعهم"), abs=4)
    assert text_width("تُبِعُهم", 14) == pytest.approx(text_width("تبعهم", 14))


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [("د 1/2 + 3 = 4 ر", "ر1/2+3=4د"), ("1 + 2 د 3", "3د1+2"), ("د \u20684 ر 5\u2069 6", "65ر4د")],
)
def test_arabic_runs_from_the_right_but_its_sums_from_the_left(text, from_the_left):
    assert "".join(letter for _, letter in boxes_of(printed(text), text.replace(" ", ""))) == (
        from_the_left
    )


def test_a_sum_in_arabic_is_not_split_between_lines():
    with speaking(ARABIC):
        for width in range(40, 70, 3):
            lines = words_on(paragraph("احسب الآن هذا المجموع 1 + 2 + 3 = 6 ثم توقف", width, 12))
            assert any("1 + 2 + 3 = 6" in squeezed(line.text) for line in lines)


def test_arabic_mirrors_a_table_but_not_a_track_or_a_number_line():
    def from_the_left(picture):
        with speaking(ARABIC):
            marks = words_on(drawn_picture(picture, A4.width, SCALES[0]))
        return [UNSEEN.sub("", one.text) for one in sorted(marks, key=lambda one: one.x)]

    assert from_the_left(Sheet(["", ""], [[1, 2]])) == ["2", "1"]
    assert from_the_left(Track(1, 3)) == ["1", "2", "3"]
    assert from_the_left(NumberLine(10, 30)) == ["10", "20", "30"]


def test_chinese_breaks_between_characters_but_keeps_its_punctuation_and_numbers():
    text = "掷两个骰子（红和蓝），总和是100吗？说“是”，或者“不是”。" * 3
    for width in range(25, 60):
        lines = lines_of(text, width, 12, False, 0)
        assert "".join(lines) == text
        assert all(width - 17 < text_width(line, 12) <= width + 0.01 for line in lines[:-1])
        assert not any(re.search("^[，。？）”0]|[（“]$", line) for line in lines)


def test_a_missing_font_is_named_in_english_and_nothing_is_written(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(fonts, "system_fonts", list)
    assert main(["print", str(tmp_path / "pack"), "--lang", "zh", "--lesson", "1"]) == 1
    assert re.search("Install a font such as Noto Sans CJK.*--font", capsys.readouterr().err)
    assert not (tmp_path / "pack").exists()


@pytest.mark.heavy  # The quick check installs no font.
def test_chinese_is_printed_in_a_font_of_this_computer():
    card = Pack(language=CHINESE).pdf("boston-rules.pdf")
    assert "骰子" in page_texts(card)[0]
    assert faults_of(card) == []


@pytest.mark.parametrize("language", [*LANGUAGES[:3], PSEUDO], ids=lambda one: one.tag)
def test_the_other_languages_need_no_font_but_our_own(language, monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", list)
    pages = [page for each in pages_in(language).values() for page in each]
    letters = {letter for page in pages for one in words_on(page.sketch) for letter in one.text}
    assert [*FontSet().runs_of("".join(sorted(letters)), bold=True)]


def test_the_page_prints_in_its_own_language_or_in_one_that_is_chosen():
    spanish, name, sent = Language("es", "MX"), "tally-blank.pdf", []
    with speaking(spanish):
        panel = PrintPack()
        panel.send = lambda _, buffers: sent.append(buffers[0])
        act(panel, "get", name, language="")
        act(panel, "get", name, language="en")
        assert tr("Tally sheet") in page_texts(sent[0])[0]
    assert sent == [Pack(language=one).pdf(name) for one in (spanish, ENGLISH)]


def test_the_page_has_no_english():
    with speaking(PSEUDO):
        panel = PrintPack()
        act(panel, "roster", file=b"Ana\nBen")
        found = english_in(texts_in(panel.html))
        act(panel, "get", "tally-blank.pdf", versions="0")
        assert found | english_in(texts_in(panel.html)) == set()
