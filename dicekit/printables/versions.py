"""Drawing a worksheet's questions from its lesson's own makers."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from dicekit.curriculum.homework import QuestionSet
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import Plan
from dicekit.language import tr
from dicekit.language.languages import ENGLISH, speaking
from dicekit.teaching.questions import Maker, Marked, Question, drawn

MOST_TRIES = 25
GUESS, PRACTICE, TICKET = tr("Guess first"), tr("Practice"), tr("Exit ticket")
WHY, QUESTIONS = tr("Say why"), tr("Questions")


@dataclass(frozen=True)
class Version:
    """One worksheet. Its sheet and its key are both made from this."""

    title: str
    plan: Plan
    number: int
    seed: int
    parts: dict[str, list[Question]]

    @property
    def label(self) -> str:
        # Translators: the seed is a number that decides which questions are drawn.
        return tr("Version {number} · seed {seed}", number=self.number, seed=str(self.seed))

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
    before: dict[str, str] = {}
    for number in range(1, count + 1):
        sheet: dict[str, Marked] = {}
        looks: dict[str, str] = {}
        for name, maker in plan.marked.items():
            with speaking(ENGLISH):  # so that a version has the same numbers in every language
                chosen, looks[name] = _freshest(name, maker, luck, looks, before, used)
            sheet[name] = drawn(maker, chosen)
            used[name, looks[name]] += 1
        parts: dict[str, list[Question]] = {
            GUESS: [*plan.predictions.values()],
            PRACTICE: [sheet[name] for name in plan.questions],
            TICKET: [sheet[name] for name in sheet if name not in plan.questions],
            WHY: [plan.why] if plan.why else [],
        }
        versions.append(Version(lesson.heading, plan, number, seed, parts))
        before = looks
    return versions


def set_versions(of: QuestionSet, count: int, seed: int) -> list[Version]:
    """Sheets of homework, or of a test. Type is sized for the youngest who could do them all."""
    age = max(skill.ages[0] for skill in of.skills)
    labels = {id_: label for skill in of.skills for id_, label in skill.mistakes.items()}
    plan = Plan(of.title, ages=(age, age), mistakes=labels)
    luck = Random(f"{seed} {of.code}")
    return [
        Version(of.title, plan, number, seed, {QUESTIONS: [*of.questions(luck.getrandbits(48))]})
        for number in range(1, count + 1)
    ]


def _freshest(
    name: str,
    maker: Maker,
    luck: Random,
    here: dict[str, str],
    before: dict[str, str],
    used: Counter[tuple[str, str]],
) -> tuple[int, str]:
    """A question's seed and look. Best is one not on this sheet, nor in this place on another."""
    tried = []
    for _ in range(MOST_TRIES):
        seed = luck.getrandbits(32)
        look = _look(drawn(maker, seed))
        staleness = look in here.values(), look == before.get(name), used[name, look]
        tried.append((staleness, (seed, look)))
        if not any(staleness):
            break
    return min(tried, key=lambda pair: pair[0])[1]


def _look(question: Question) -> str:
    """Shuffled options do not make a new question."""
    return repr((question.text, question.pictures, sorted(getattr(question, "options", ()))))
