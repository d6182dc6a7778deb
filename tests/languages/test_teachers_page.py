"""The teacher's page is in the teacher's language, whatever languages the learners used."""

import csv
import io
import json
import re
from random import Random

import pytest

from dicekit.classroom.pool import keep, keep_words
from dicekit.classroom.register import HERE, Whereabouts
from dicekit.classroom.roster import read_roster
from dicekit.curriculum.added import name_of, note_on
from dicekit.curriculum.class_codes import results_code, ticket_code
from dicekit.curriculum.class_sets import given_sets
from dicekit.curriculum.course import Course, skills
from dicekit.curriculum.homework import Attempt
from dicekit.curriculum.levels import SKILL_PART, Standing
from dicekit.curriculum.pasted import read_pasted
from dicekit.curriculum.plan import TICKET, WHY
from dicekit.curriculum.report import report
from dicekit.curriculum.skill_codes import hand_in_code, levels_code
from dicekit.curriculum.steps import steps_in
from dicekit.language import in_english, tr
from dicekit.language.languages import ENGLISH, PSEUDO, TRANSLATED, Language, speaking
from dicekit.language.notebooks import translated_markdown
from dicekit.teaching import pictures
from dicekit.teaching.answers import Answer, Explained, Predicted, Tally, Try
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import Choice, Picking, drawn
from dicekit.teaching.revised import latest_form
from dicekit.teaching.work import saved_work
from dicekit.widgets import Guides
from dicekit.widgets.teacher.manual import advice_in
from dicekit.widgets.teacher.page import TABS
from tests.support.classes import (
    FAIR_DICE,
    TOURNAMENT,
    OwnDevice,
    agree,
    downloaded,
    key_of,
    learner,
    opened_page,
)
from tests.support.course import LESSONS
from tests.support.languages import LANGUAGES, english_in, texts_in
from tests.support.lessons import ids_in
from tests.support.panels import act, words

# None has a Latin letter, which would pass for English.
NAMES = ("Лена", "Ζωή", "ليلى", "李雷")
MARKS = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")
each_language = pytest.mark.parametrize("language", LANGUAGES, ids=TRANSLATED)


def do_the_lesson(store, name, lesson=FAIR_DICE):
    """Each question gets one of its mistakes twice. Returns the learner's desk."""
    seed, plan = NAMES.index(name), lesson.plan
    if not isinstance(store, OwnDevice):
        store.save(name, SEED, Entry({SEED: seed}))
    desk = Desk(store, name)
    for part, maker in plan.marked.items():
        answer = desk.progress.work(lesson.key(part), Answer)
        question = drawn(maker, answer.seed)
        given = question.given(question.mistakes[seed % len(question.mistakes)].value)
        picked = ids_in(question, given) if isinstance(question, Picking) else ()
        for _ in range(2):
            answer.give(question, given, picked, only_try=part in TICKET, form=latest_form(maker))
        desk.put(lesson.key(part), answer)
    for part, prediction in plan.predictions.items():
        desk.put(lesson.key(part), Predicted(option=[*prediction.labels][seed % 2]))
    for part, experiment in plan.experiments.items():
        desk.put(lesson.key(part), Tally(counts=experiment.pretend(1, Random(seed))))
    desk.put(lesson.key(WHY), Explained(words="因为", is_done=True))
    return desk


def codes_of(desk, lesson=FAIR_DICE):
    results = (results_code(desk.progress, lesson, name) for name in lesson.plan.experiments)
    return " ".join([ticket_code(desk.progress, lesson), *results])


def table_in(file):
    return [*csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""))]


class Tour:
    """Uses a teacher's page, and keeps all the English that shows on the way."""

    def __init__(self, page):
        self.page, self.english = page, english_in(texts_in(page.page))

    def do(self, *what, **fields):
        act(self.page, *what, **fields)
        self.english |= english_in(texts_in(self.page.page))

    def values_of(self, name):
        return re.findall(f'data-act="{name}" value="([^"]+)"', self.page.page)

    def tabs(self):
        for tab in TABS:
            self.do("tab", tab)

    def lesson(self, lesson):
        self.do("lesson", lesson=lesson.name)
        self.do("tab", "now")
        key = key_of(self.page, NAMES[0])
        for cell in {one for one in self.values_of("cell") if one.endswith(f" {key}")}:
            self.do("cell", cell)
        self.do("tab", "results")
        reveals = [f"reveal-{name}" for name in lesson.plan.predictions]
        reveals += [
            f"{what}-{name}" for name in lesson.plan.experiments for what in ("exact", "band")
        ]
        for name in reveals:
            self.do("reveal", name)

    def projector(self):
        self.do("tab", "results")
        slides = [("project", one) for one in ("join", "step", *self.values_of("project"))]
        for what in (*slides, *(("pick", one) for one in self.values_of("pick")[:2])):
            self.do(*what, step="ticket-1")
            self.english |= english_in(texts_in(opened_page(view="projector").page))

    def homework(self):
        """Returns a code for each set, and one for the levels."""
        self.do("tab", "homework")
        self.do("give", "test", length=5)
        skill, desk = skills()[0], Desk(self.page._live or OwnDevice(0), NAMES[0])
        mistake = next(iter(skill.mistakes))
        tries = (Try("1", True), Try("2", False), Try("3", False, mistake))
        attempt = Attempt(answers={at: Answer(first=one) for at, one in enumerate(tries)})
        for kind in ("homework", "test"):
            self.do("new_set", "on")
            self.do("tick", skill.id)
            self.do("give", kind, length=5)
        for of in given_sets(self.page._pool):
            desk.put(Course().start.key(of.part), attempt)
        desk.put(Course().start.key(SKILL_PART + skill.id), Standing(level=2, tried=9))
        for name in ("release", "withdraw"):
            self.do(name, "on")
        for address in ("? ?", "example.org/maths"):
            self.do("address", address=address)
        codes = [hand_in_code(desk.progress, of, attempt) for of in given_sets(self.page._pool)]
        return " ".join([*codes, levels_code(desk.progress)])

    def class_list(self):
        self.do("tab", "list")
        rows = [f"{name},,{at}@example.org" for at, name in enumerate((*NAMES, "Олег", ""))]
        for text in ("", "1,2\n3,4", "\n".join(["名单", "姓名,备注,", *rows, rows[0]])):
            self.do("read", list=text)
        self.do("use", draft="\n".join((*NAMES[1:], "Ленаа", "Олег")), ids="Column 3")
        self.do("edit")
        self.do("cancel")
        self.do("forget_ids")
        self.tabs()

    def learners(self):
        key, other = (key_of(self.page, name) for name in NAMES[1:3])
        self.do("learner", key)
        for name in ("new_password", "remove", "merge"):
            self.do(name, key)
        self.do("rename", key, name="Ζωήή")
        self.do("merge", key, into=other)
        agree(self.page)
        self.do("new_class")
        self.do("class", "new-class", **{"new-class": "/"})
        self.do("delete")
        agree(self.page)
        self.english |= english_in(texts_in(self.page.page))


def test_no_english_shows_in_a_live_class(live):
    with speaking(PSEUDO):
        keep_words(live, "reach", tr("No results yet."))
        tour = Tour(opened_page())
        tour.tabs()
    for name, language in zip(NAMES, LANGUAGES, strict=True):
        with speaking(language):
            do_the_lesson(live, name)
            do_the_lesson(live, name, TOURNAMENT)
    live.arrive("Иван")
    live.note_whereabouts([("Иван", Whereabouts(FAIR_DICE.name, "ticket-1", [], 1))])
    here = {one.key: FAIR_DICE.name for one in live.members()}
    keep(live, HERE, here | {live.named(NAMES[3]).key: TOURNAMENT.name})
    with speaking(PSEUDO):
        for lesson in (TOURNAMENT, FAIR_DICE):
            tour.lesson(lesson)
        tour.do("names")
        tour.do("bring", step="ticket-1")
        tour.do("limit", first="ticket-1", last="ticket-2")
        for name in ("hold", "bring", "pause"):
            tour.do(name, "on", step="ticket-1")
        tour.do("passwords", passwords="pin")
        tour.do("class", **{"class": "7B"})
        tour.projector()
        tour.homework()
        tour.class_list()
        tour.learners()
    assert tour.english == set()


@pytest.mark.usefixtures("desk")
def test_no_english_shows_in_a_class_by_code():
    codes = []
    for seed, (name, language) in enumerate(zip(NAMES, LANGUAGES, strict=True)):
        with speaking(language):
            for lesson in (FAIR_DICE, TOURNAMENT):
                desk = do_the_lesson(OwnDevice(seed), name, lesson)
                codes.append(f"{name}: {codes_of(desk, lesson)}")
    nameless = ticket_code(learner("Guest", ticket=[True]), FAIR_DICE)
    with speaking(PSEUDO):
        tour = Tour(opened_page())
        tour.tabs()
        tour.do("tab", "now")
        for text in ("?", nameless, "\n".join([nameless, *codes, codes[0][:-1]])):
            tour.do("add", codes=text)
        for lesson in (TOURNAMENT, FAIR_DICE):
            tour.lesson(lesson)
        tour.do("names")
        tour.projector()
        tour.do("add", codes=tour.homework())
        tour.class_list()
        tour.learners()
    assert tour.english == set()


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.module.rpartition(".")[2])
def test_no_english_shows_in_any_lessons_work_or_report(live, lesson):
    with speaking(Language("ar")):
        do_the_lesson(live, NAMES[0], lesson)
    keep(live, HERE, {live.named(NAMES[0]).key: lesson.name})
    with speaking(PSEUDO):
        tour = Tour(opened_page())
        tour.lesson(lesson)
        tour.do("report")
    # The third column has each question's id.
    cells = [cell for row in table_in(downloaded(tour.page)) for cell in (*row[:2], *row[3:])]
    assert tour.english | english_in(cells) == set()
    assert not re.search("[ء-ي]", tour.page.page + "".join(cells))


@pytest.mark.usefixtures("desk")
def test_the_guides_are_marked_as_english():
    with speaking(PSEUDO):
        html = Guides().html
    assert english_in(texts_in(html)) == set()
    assert 'lang="en" dir="ltr"' in html


def test_a_class_in_four_languages_gives_what_it_would_in_english(live, monkeypatch):
    monkeypatch.setattr("dicekit.teaching.answers.now", lambda: 10**12)

    def taught_in(languages):
        live.clear()
        codes = []
        for name, language in zip(NAMES, languages, strict=True):
            with speaking(language):
                codes.append(codes_of(do_the_lesson(live, name)))
        work = live.work(FAIR_DICE.name)
        saved = [json.dumps(entry.value) for name in NAMES for entry in work[name].values()]
        page = opened_page(tab="results")
        return codes, saved, words(page.page), report(live, FAIR_DICE)

    assert taught_in(LANGUAGES) == taught_in([ENGLISH] * len(NAMES))


@each_language
def test_mistakes_and_picks_are_read_in_the_teachers_language(live, language):
    for name, spoken in zip(NAMES, LANGUAGES, strict=True):
        with speaking(spoken):
            desk = do_the_lesson(live, name)
    keep(live, HERE, {one.key: FAIR_DICE.name for one in live.members()})
    plan, advised, picks = FAIR_DICE.plan, [], 0
    with speaking(language):
        page = opened_page()
        rows = {row[2]: row for row in table_in(report(live, FAIR_DICE)) if row[0] == name}
        for part, maker in plan.marked.items():
            answer = desk.progress.work(FAIR_DICE.key(part), Answer)
            question, label = drawn(maker, answer.seed), plan.label(answer.first.mistake)
            act(page, "cell", f"{part} {key_of(page, name)}")
            drawer = words(MARKS.sub("", page.page.partition("dk-drawer-of-work")[2]))
            expected = [label, *(question.labels[id_] for id_ in answer.first.picked)]
            for said in (" ".join(MARKS.sub("", one).split()) for one in expected):
                assert said in drawer
                assert said in " ".join(rows[part][4:7])
            assert label != in_english(label)
            advised += filter(None, [advice_in(FAIR_DICE.name).get(in_english(label).lower())])
            picks += bool(answer.first.picked)
    marked = re.findall('<p lang="en" dir="ltr">(.*?)</p>', MARKS.sub("", page.page))
    assert picks
    assert set() < {*advised} <= {*map(words, marked)}


@each_language
@pytest.mark.usefixtures("desk")
def test_only_the_files_that_a_teacher_reads_change_language(language):
    def files():
        for name in ("canvas", "moodle", "gradebook"):
            act(page, "gradebook", name)
            yield downloaded(page)
        act(page, "report")
        yield downloaded(page)

    with speaking(language):
        page = opened_page()
        act(page, "read", list="Name,Email\nAna,ana@example.org")
        act(page, "use", draft="Ana", ids="Email")
        for name in ("Ana", "Guest"):
            act(page, "add", codes=ticket_code(learner(name, ticket=[True, "", True]), FAIR_DICE))
        translated = [*files()]
    english = [*files()]
    assert translated[:2] == english[:2]
    for ours, theirs in zip(translated[2:], english[2:], strict=True):
        assert not MARKS.search(ours.decode())
        assert table_in(ours)[0] != table_in(theirs)[0]
        numbers = [
            [cell for row in table_in(file) for cell in row if cell.isdecimal()]
            for file in (ours, theirs)
        ]
        assert numbers[0] == numbers[1] != []


@each_language
@pytest.mark.usefixtures("desk")
def test_a_name_that_dicekit_made_up_is_stored_in_english(language):
    with speaking(language):
        page = opened_page(tab="list")
        for seed in (1, 2):
            act(page, "add", codes=ticket_code(learner("Guest", seed, ticket=[True]), FAIR_DICE))
        act(page, "merge", key_of(page, "Learner 1"), into=key_of(page, "Learner 2"))
        agree(page)
    assert "Learner" not in words(page.page)
    assert [*json.loads(page._coded.copy)["chosen"].values()] == ["Learner 2"]


@each_language
def test_a_link_for_homework_has_no_hidden_marks(desk, language):
    with speaking(language):
        page = opened_page(tab="homework")
        act(page, "tick", skills()[0].id)
        act(page, "give", "homework", length=5)
        act(page, "address", address="10.0.0.5:8000/7-8/")
    assert re.search("data-link[^>]*>([^<]+)", page.page)[1].isascii()


@each_language
def test_an_added_question_is_saved_the_same_in_any_language(language):
    def saved():
        dice = pictures.DiceRow([3, "stormy"], label=tr("Results"))
        question = Choice(tr("Who needs help"), "a", {"a": tr("No"), "b": "2"}, pictures=[dice])
        return name_of(question), saved_work(note_on(lambda _: question))

    with speaking(language):
        theirs = saved()
    assert theirs == saved()


@each_language
def test_steps_keep_their_ids_even_in_a_translated_copy(language, tmp_path):
    path = Course().notebook(FAIR_DICE.name)
    english, notebook = steps_in(path, FAIR_DICE), json.loads(path.read_bytes())
    with speaking(language):
        steps = steps_in(path, FAIR_DICE)
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                cell["metadata"]["dicekit"] = {"english": (source := "".join(cell["source"]))}
                cell["source"] = translated_markdown(source, FAIR_DICE.catalogue)
    (copy := tmp_path / path.name).write_text(json.dumps(notebook))
    assert steps_in(copy, FAIR_DICE) == english
    assert [step.id for step in steps] == [step.id for step in english]
    assert steps[-1].section != english[-1].section


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Lucía Peña", "[31/12/26, 10:02 a. m.] Lucía Peña: ¡Aquí está mi código! CODE."),
        ("Lucía Peña", "10:02:11 De Lucía Peña a Todos:\n\tMi código: CODE"),
        ("Léa Roux", "Léa Roux\xa0: «\u202fCODE\u202f»"),
        ("Léa Roux", "10:02:11 De Léa Roux à Tout le monde\xa0:\n\tVoici CODE"),
        ("ليلى حسن", "\u200f[١٠:٠٢ ص] ليلى حسن: هذا هو الرمز \u2066CODE\u2069، شكرًا"),
        ("ليلى حسن", "ليلى حسن\nاليوم ١٠:٠٢ ص\n\u200eCODE\u200f"),
        ("ليلى حسن", "ليلى حسن،CODE"),
        ("ليلى حسن", "10:02:11 من ليلى حسن إلى الجميع:\n\tCODE"),
        ("李雷", "李雷：我的代码是CODE。谢谢老师！"),
        ("李雷", "李雷 上午10:02\n我的代码是：（CODE）"),
        ("李雷", "1、李雷，CODE"),
        ("李雷", "10:02:11 从 李雷 到 所有人：\n\tCODE"),
    ],
)
@pytest.mark.parametrize(
    "digits",
    ["0123456789", "٠١٢٣٤٥٦٧٨٩", "０１２３４５６７８９"],
    ids=["western", "arabic", "wide"],
)
def test_a_code_and_its_sender_are_found_in_any_language(name, message, digits):
    code = ticket_code(learner("Guest", ticket=[True] * 3), FAIR_DICE)
    typed = code.translate(str.maketrans("0123456789", digits))
    pasted = read_pasted(message.replace("CODE", typed), LESSONS)
    assert (pasted.codes, pasted.slips) == ({code.replace("-", ""): [name]}, {})


@pytest.mark.parametrize(
    ("text", "names", "ids"),
    [
        ("Apellidos;Nombre;Correo\nPeña;Lucía;a@x.es\nGil;Teo;b@x.es", "Lucía Peña|Teo Gil", 1),
        ("Nom de l’élève;Prénom;Classe\nRoux;Léa;5A\nPetit;Tom;5A", "Léa Roux|Tom Petit", 0),
        ("م,اسم الطالب,رقم الطالب,الصف\n1,ليلى حسن,901,7\n2,عمر علي,905,7", "ليلى حسن|عمر علي", 1),
        ("اسم العائلة\tالاسم الأول\nحسن\tليلى\nعلي\tعمر", "ليلى حسن|عمر علي", 0),
        ("الاسم،اسم ولي الأمر\nليلى حسن،حسن عيد\nعمر علي،علي زيد", "ليلى حسن|عمر علي", 0),
        ("\u2067ليلى حسن\u2069، عمر علي، سارة زيد", "ليلى حسن|عمر علي|سارة زيد", 0),
        (
            "序号,学号,学生姓名,性别,家长姓名\n1,901,李雷,男,李强\n2,905,王芳,女,王伟",
            "李雷|王芳",
            1,
        ),
        ("姓名（必填），联系电话\n李雷，13800000000\n王芳，13900000000", "李雷|王芳", 0),
        ("1、李雷\n2、王芳", "李雷|王芳", 0),
        ("李雷、王芳、韩梅梅", "李雷|王芳|韩梅梅", 0),
    ],
)
def test_a_class_list_is_read_in_any_language(text, names, ids):
    roster = read_roster(text)
    assert ("|".join(roster.names), roster.skipped, len(roster.ids)) == (names, (), ids)
