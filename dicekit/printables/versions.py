"""Drawing a worksheet's questions from its lesson's own makers."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from dicekit.curriculum.homework import QuestionSet
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import Plan
from dicekit.teaching.questions import Maker, Marked, Question, drawn

MOST_TRIES = 25
GUESS, PRACTICE, TICKET, WHY = "Guess first", "Practice", "Exit ticket", "Say why"
QUESTIONS = "Questions"


@dataclass(frozen=True)
class SetOnPaper:
    """What a sheet needs to know of a set of questions, in the shape of a lesson's outline."""

    heading: str
    plan: Plan


@dataclass(frozen=True)
class Version:
    """One worksheet. Its sheet and its key are both made from this."""

    lesson: Outline | SetOnPaper
    number: int
    seed: int
    parts: dict[str, list[Question]]

    @property
    def title(self) -> str:
        return self.lesson.heading

    @property
    def label(self) -> str:
        return f"Version {self.number} · seed {self.seed}"

    @property
    def numbered(self) -> list[tuple[int, str, Question]]:
        """Each question's number, and the heading that goes above it if it opens a part."""
        listed = [
            ("" if place else heading, question)
            for heading, questions in self.parts.items()
            for place, question in enumerate(questions)
        ]
        return [(number, *item) for number, item in enumerate(listed, 1)]


def versions_of(lesson: Outline, count: int, seed: int) -> list[Version]:
    """Asking for more versions leaves the earlier ones as they were."""
    plan, luck = lesson.plan, Random(f"{seed} {lesson.name}")
    versions: list[Version] = []
    used: Counter[tuple[str, str]] = Counter()
    before: dict[str, Marked] = {}
    for number in range(1, count + 1):
        sheet: dict[str, Marked] = {}
        for name, maker in plan.marked.items():
            sheet[name] = _freshest(name, maker, luck, sheet, before, used)
            used[name, _look(sheet[name])] += 1
        parts: dict[str, list[Question]] = {
            GUESS: [*plan.predictions.values()],
            PRACTICE: [sheet[name] for name in plan.questions],
            TICKET: [sheet[name] for name in sheet if name not in plan.questions],
            WHY: [plan.why] if plan.why else [],
        }
        versions.append(Version(lesson, number, seed, parts))
        before = sheet
    return versions


def set_versions(of: QuestionSet, count: int, seed: int) -> list[Version]:
    """Sheets of homework, or of a test. Type is sized for the youngest who could do them all."""
    age = max(skill.ages[0] for skill in of.skills)
    labels = {id_: label for skill in of.skills for id_, label in skill.mistakes.items()}
    sheet = SetOnPaper(of.title, Plan(of.title, ages=(age, age), mistakes=labels))
    luck = Random(f"{seed} {of.code}")
    return [
        Version(sheet, number, seed, {QUESTIONS: [*of.questions(luck.getrandbits(48))]})
        for number in range(1, count + 1)
    ]


def _freshest(
    name: str,
    maker: Maker,
    luck: Random,
    sheet: dict[str, Marked],
    before: dict[str, Marked],
    used: Counter[tuple[str, str]],
) -> Marked:
    """Best is a question that is not on this sheet, nor in this place on any earlier one."""
    here = {_look(question) for question in sheet.values()}
    neighbour = _look(before[name]) if before else ""
    tried = []
    for _ in range(MOST_TRIES):
        question = drawn(maker, luck.getrandbits(32))
        look = _look(question)
        tried.append(((look in here, look == neighbour, used[name, look]), question))
        if not any(tried[-1][0]):
            break
    return min(tried, key=lambda pair: pair[0])[1]


def _look(question: Question) -> str:
    """Shuffled options do not make a new question."""
    return repr((question.text, question.pictures, sorted(getattr(question, "options", ()))))
