"""The sheets and keys, read back from their PDFs."""

import re
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_TEXT

from dicekit.boats import SMALL
from dicekit.boston.rules import USUAL_TARGET
from dicekit.course.the_great_race.dash import HOME, STARTS
from dicekit.course.who_will_win.rounds import LEAD
from dicekit.printables.answer_key import ALSO_RIGHT, key_pages
from dicekit.printables.pack import Pack
from dicekit.printables.paper import A4, MARGIN, PAPERS, Page, paged
from dicekit.printables.pdf import pdf_of
from dicekit.printables.pictures import drawn_picture
from dicekit.printables.sketch import Box, Disc, Sketch, Stroke, Words
from dicekit.printables.versions import Version, versions_of
from dicekit.printables.worksheet import INDENT, SCALES, on_paper, worksheet_pages
from dicekit.teaching import pictures
from dicekit.teaching.questions import Choice, Marked, Number, Tap, drawn
from tests.support.course import FIRST_COURSE, LESSONS
from tests.support.pdfs import MILLIMETRE, faults_of, page_texts, squeezed

SEED = 7
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@cache
def printed(name):
    return Pack(versions=2, seed=SEED).pdf(name)


def entries(pdf, version):
    """The text of each numbered question, up to the next number or the foot of its page."""
    found = []
    for page in PdfDocument(pdf):
        text = page.get_textpage()
        if version.label not in text.get_text_bounded():
            continue
        boxes = [thing.get_bounds() for thing in page.get_objects([FPDF_PAGEOBJ_TEXT])]
        indent, foot = (MARGIN + INDENT - 0.5) * MILLIMETRE, (MARGIN + 5) * MILLIMETRE
        numbers = {
            box[3] + 2: label
            for box in boxes
            if box[2] < indent
            and re.fullmatch(r"\d+\.", label := text.get_text_bounded(*box).strip())
        }
        for top, bottom in pairwise([*numbers, foot]):
            assert numbers[top] == f"{len(found) + 1}."
            found.append(squeezed(text.get_text_bounded(left=indent, top=top, bottom=bottom)))
    return found


def as_given(question, written):
    """What a learner would give on screen who copied these words from the key."""
    if isinstance(question, Number):
        return re.findall(r"[^ ()]+", written)  # the fraction, and its decimal
    if not isinstance(question, Tap):
        return [written]
    names, picture = question.names, question.pictures[-1]
    given = []
    for word in re.split(r", | and | or ", written):
        if die := re.fullmatch(r"the (\d+)(?: \(die (\d)\))?", word):
            word = names[int(die[2]) - 1 if die[2] else picture.faces.index(int(die[1]))]  # noqa: PLW2901
        given.append(word)
    return ["; ".join(given)] if question.every else given


@each_lesson
def test_each_key_answers_its_own_sheet(lesson):
    for version in versions_of(lesson, 2, SEED):
        sheet = entries(printed(f"{lesson.name}-worksheet.pdf"), version)
        key = entries(printed(f"{lesson.name}-key.pdf"), version)
        plan = lesson.plan
        assert len(sheet) == len(plan.predictions) + len(plan.marked) + bool(plan.why)
        for asked, told, (_, _, question) in zip(sheet, key, version.numbered, strict=True):
            repeated = re.split(" (?:Answer|What really happens|A good answer): ", told)[0]
            assert asked.startswith(repeated)
            assert repeated == squeezed(on_paper(question))
            assert not re.search(r"(?i)\b(tap|click|press)\b|Solution:", asked)
            assert all(option in asked for option in getattr(question, "options", ()))
            for table in (one for one in question.pictures if one.kind == "Sheet"):
                assert all(" ".join(map(str, row)) in asked for row in table.rows)
            if isinstance(question, Marked):
                check_the_marking(question, asked, told)


def check_the_marking(question, asked, told):
    answer = re.search("Answer: (.*?) Solution: ", told)[1]
    assert all(question.check(given).right for given in as_given(question, answer)), told
    assert not isinstance(question, Choice) or answer in asked
    assert squeezed(question.solution) in told
    slips = re.findall("If “(.*?)”: (.*?) Say: ", told)
    for (written, advice), mistake in zip(slips, question.mistakes, strict=True):
        verdicts = [question.check(given) for given in as_given(question, written)]
        marked = [verdict for verdict in verdicts if verdict.counts]
        assert all((one.right, one.message) == (False, mistake.reply) for one in marked), told
        assert (ALSO_RIGHT in advice) == (marked != verdicts), told


def key_to(lesson, question):
    unbroken = A4._replace(full_width=10_000)  # Breaking thousands of lines would be slow.
    (page,) = key_pages(
        Version(lesson.heading, lesson.plan, 1, 1, {"Practice": [question]}), unbroken
    )
    return squeezed(" ".join(mark.text for mark in page.sketch.marks if isinstance(mark, Words)))


@each_lesson
def test_every_figure_in_a_key_is_marked_on_screen_as_the_key_says(lesson):
    for maker in set(lesson.plan.marked.values()):
        for question in (drawn(maker, seed) for seed in range(60)):
            if isinstance(question, Number):
                check_the_marking(question, "", key_to(lesson, question))


def test_a_key_gives_as_many_places_as_its_question_asks_for():
    (version,) = versions_of(LESSONS[9], 1, 42)
    told = entries(Pack(seed=42).pdf("10-who-will-win-key.pdf"), version)[7]
    assert "Give two decimal places" in told
    figures = re.findall(r"(?:Answer: |If “)(.*?)(?: Solution|”)", told)
    assert [bool(re.fullmatch(r"0\.\d\d", figure)) for figure in figures] == [True] * 3


def test_a_key_warns_of_a_mistake_that_is_also_the_answer_rounded():
    questions = (drawn(LESSONS[9].plan.questions["either"], seed) for seed in range(60))
    close = next(one for one in questions if one.answer == Fraction("0.1351"))
    assert f"(0.14)”: added chances that overlap. {ALSO_RIGHT}" in key_to(LESSONS[9], close)


def test_a_key_agrees_with_sums_done_from_the_printed_words_alone():
    (version, _) = versions_of(LESSONS[7], 2, SEED)
    sheet = entries(printed("08-count-the-ways-worksheet.pdf"), version)
    key = entries(printed("08-count-the-ways-key.pdf"), version)
    totals = [
        (int(found[1]), re.search(r"Answer: (\S+)", told)[1])
        for asked, told in zip(sheet, key, strict=True)
        if (found := re.search(r"two ordinary dice.* add up to (\d+)", asked))
    ]
    assert totals
    assert all(Fraction(told) == Fraction(6 - abs(7 - total), 36) for total, told in totals)


@pytest.mark.parametrize("name", Pack().names)
def test_nothing_is_in_a_margin_or_overlaps_on_a4(name):
    assert faults_of(printed(name)) == []


def test_nothing_is_in_a_margin_or_overlaps_on_letter():
    pack = Pack(paper="Letter", seed=SEED + 1)
    pages = [page for name in pack.names for page in pack.pages(name)]
    assert faults_of(pdf_of(pages, "")) == []


def test_the_check_finds_each_kind_of_fault():
    sketch = Sketch(A4.width)
    sketch.write(A4.width - 5, 10, "outside", 12)
    sketch.write(0, 30, "under", 12)
    sketch.write(4, 30, "over", 12)
    sketch.write(0, 50, "crossed", 12)
    sketch.box(5, 40, 30, 30)
    found = faults_of(pdf_of([Page(A4, sketch, "")], ""))
    assert [kind for _, kind, _ in found] == ["margin", "words", "edge"]


@each_lesson
def test_versions_differ_and_no_sheet_repeats_a_question(lesson):
    versions = versions_of(lesson, 6, SEED)
    sheets = [
        [repr((q.text, q.pictures, q.key)) for *_, q in version.numbered if isinstance(q, Marked)]
        for version in versions
    ]
    assert all(len(set(sheet)) == len(sheet) for sheet in sheets)
    assert len(set(map(tuple, sheets))) == 6
    assert all(a != b for one, two in pairwise(sheets) for a, b in zip(one, two, strict=True))
    assert versions_of(lesson, 2, SEED) == versions[:2]
    assert versions_of(lesson, 1, SEED + 1)[0].parts != versions[0].parts


def test_the_young_get_larger_type_and_boxes():
    sizes, boxes = [], []
    for lesson in (LESSONS[1], LESSONS[3], LESSONS[7]):
        version = Version(lesson.heading, lesson.plan, 1, 1, {"Practice": [Number("How many?", 3)]})
        marks = worksheet_pages(version, A4)[0].sketch.marks
        sizes += [m.size for m in marks if isinstance(m, Words) and m.text == "How many?"]
        boxes += [m.height for m in marks if isinstance(m, Box) and m.corner]
    assert (sizes, boxes) == ([16, 13, 11], [20, 16, 12])


@pytest.mark.parametrize(
    ("text", "picture", "expected"),
    [
        ("Tap the highest.", pictures.DiceRow([1]), "Tap the highest. Circle your answer."),
        ("Who picks? Where?", pictures.Track(0, 3), "Who picks? Where? Circle the square."),
    ],
)
def test_tapping_is_worded_for_a_pencil(text, picture, expected):
    assert on_paper(Tap(text, [0], pictures=[picture])) == expected
    assert on_paper(Tap(text, [0], pictures=[picture], every=True)) == f"{text} Circle each answer."
    assert on_paper(Tap(text, [0], pictures=[picture], on_paper="Ring it.")) == "Ring it."


EXAMPLES = [
    pictures.Bars({"Ana": 130, "Bartholomew": 45}),
    pictures.Blocks(12, 30),
    pictures.Code("for n in range(3):\n\n    print(" + "n, " * 40 + ")"),
    pictures.DiceRow([0, 12, 100, "fair", "stormy"], "Faces", ["a long caption"]),
    pictures.FrequencyTree(1200, {"A long name": ("", {"Late": "?", "On time": 0})}),
    pictures.Grid(range(1, 13), range(1, 13), frozenset({(2, 3)})),
    pictures.NumberLine(40, 70, {"Ana": 49, "Ben": 50}),
    pictures.Sea(SMALL, {"Red": 1, "Blue": 8, "Green": 5, "Pink": 5, "Black": 0}),
    pictures.Sheet(["A very long heading"] * 5, [[1, 2, 3, 4, 5]]),
    pictures.Tallies({"Ana": 23, "Ben": 0}),
    pictures.Track(0, 12, {"Red": 0, "Blue": 12}, home=True),
    pictures.Tree({"six": (0.25, "Win"), "no six": (0.75, {"six": 0.5, "no six": 0.5})}),
    pictures.Venn(1200, "?", 0, 24, ("A very long name", "B")),
]


def test_every_kind_of_picture_is_drawn_tidily():
    assert [picture.kind for picture in EXAMPLES] == sorted(pictures.__all__)
    blocks = [drawn_picture(one, A4.width, scale) for one in EXAMPLES for scale in SCALES.values()]
    assert faults_of(pdf_of(paged(A4, lambda _: Sketch(0), blocks, "", 5), "")) == []


def test_pictures_show_their_numbers():
    def marks(picture, kind):
        drawn = drawn_picture(picture, A4.width, SCALES[0])
        return [mark for mark in drawn.marks if isinstance(mark, kind)]

    assert [len(marks(pictures.DiceRow([n]), Disc)) for n in range(1, 7)] == [1, 2, 3, 4, 5, 6]
    assert len(marks(pictures.Tallies({"Ana": 13}), Stroke)) == 13
    assert len(marks(pictures.Blocks(4, 13), Box)) == 53
    prizes = pictures.Tree({"six": (Fraction(1, 6), 5), "no six": (Fraction(5, 6), 0)}, "Prizes")
    written = ["Prizes", "six", "1/6", "5", "no six", "5/6", "0"]
    assert sorted(words.text for words in marks(prizes, Words)) == sorted(written)
    bars = pictures.Bars({"Ana": 6, "Ben": 10, "Cy": 12})
    assert len(marks(bars, Stroke)) == 7  # lesson 6 says that the lines go up in twos
    levels = {words.text: words.y for words in marks(bars, Words)}
    assert [bar.y for bar in marks(bars, Box)] == pytest.approx(
        [levels[n] for n in ("6", "10", "12")]
    )


@each_lesson
def test_each_experiment_has_a_tally_sheet_that_says_what_to_do(lesson):
    experiments = lesson.plan.experiments
    pages = page_texts(printed(f"{lesson.name}-tally.pdf")) if experiments else []
    for page, experiment in zip(pages, experiments.values(), strict=True):
        assert experiment.how
        assert f"{experiment.how} Do this {experiment.size} times" in squeezed(page)
        assert " ".join(map(str, [*experiment.outcomes, "All"])) in squeezed(page)


def test_real_dice_start_from_where_the_lessons_experiments_do():
    def numbers(experiment):
        (how,) = (
            one.plan.experiments[experiment].how
            for one in FIRST_COURSE
            if experiment in one.plan.experiments
        )
        return [int(number) for number in re.findall(r"\d+", how)]

    assert numbers("dashes") == [HOME - STARTS["Red"], HOME - STARTS["Blue"]]
    assert numbers("winners") == [*LEAD, USUAL_TARGET]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "rulings"), [("boats", 6), ("boston", 3)])
def test_a_rules_card_is_one_page_with_our_rulings_marked(game, rulings, paper):
    (page,) = Pack(paper=paper.name).pages(f"{game}-rules.pdf")
    words = [mark.text for mark in page.sketch.marks if isinstance(mark, Words)]
    assert words.count("Our ruling:") == rulings


@pytest.mark.parametrize("paper", PAPERS)
def test_the_house_rules_fit_one_page_and_their_examples_add_up(paper):
    (text,) = page_texts(Pack(paper=paper.name).pdf("boston-house-rules.pdf"))
    assert text.count("Our ruling:") == 1
    assert "1 14 14 2 9 23 3 16 39" in squeezed(text)
    assert "6 5 3 14" in squeezed(text)
