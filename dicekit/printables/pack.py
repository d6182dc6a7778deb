"""What is in the teacher's pack, and what each file is called."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path

from dicekit.boats import SMALL, STANDARD, Board
from dicekit.chance.checks import is_whole, shown
from dicekit.curriculum.course import Course
from dicekit.curriculum.homework import QuestionSet
from dicekit.curriculum.outline import Outline
from dicekit.game.players import MOST_PLAYERS, checked_name
from dicekit.language import in_english, tr
from dicekit.language.languages import Language, speaking
from dicekit.language.languages import language as spoken
from dicekit.printables.answer_key import key_pages
from dicekit.printables.board import board_pages
from dicekit.printables.fonts import FontSet
from dicekit.printables.paper import Page, paper_called
from dicekit.printables.pdf import pdf_of
from dicekit.printables.rules_cards import boats_card, boston_card, house_rules_card
from dicekit.printables.tallies import (
    blank_tally_pages,
    keep_any_pages,
    lesson_tally_pages,
    scoresheet_pages,
    totals_pages,
)
from dicekit.printables.versions import Version, set_versions, versions_of
from dicekit.printables.worksheet import with_name, worksheet_pages
from dicekit.teaching.ids import id_of

MOST_VERSIONS, LARGEST_SEED = 40, 999_999_999
BOARDS = {"standard": STANDARD, "small": SMALL}


class Pack:
    """The choices are checked here. A file is made only when it is asked for.

    With a `question_set`, the pack has only its sheets and keys, and each name has its own version.
    With no `language`, it is in the one that is being spoken.
    """

    def __init__(
        self,
        *,
        paper: str = "A4",
        lessons: Iterable[object] = (),
        versions: int = 1,
        seed: int = 1,
        boards: Mapping[str, Board] = BOARDS,
        names: Iterable[str] = (),
        fonts: Sequence[Path] = (),
        course: Course | None = None,
        question_set: QuestionSet | None = None,
        language: Language | None = None,
    ) -> None:
        course, self.language = course or Course(), language or spoken()
        self.paper = size = paper_called(paper)
        chosen = {lesson_called(lesson, course) for lesson in lessons}
        self.versions, self.seed = _checked_versions(versions), _checked_seed(seed)
        self._fonts = FontSet(fonts)
        given = [*map(checked_name, names)]
        if len(given) > MOST_PLAYERS:
            raise ValueError(tr("The names can number {most} at most.", most=MOST_PLAYERS))
        tidy = [" ".join(unicodedata.normalize("NFC", name).split()) for name in given]
        with speaking(self.language):
            self._names = [self._fonts.runs_of_name(name, n) for n, name in enumerate(tidy, 1)]
        self._files: dict[str, Callable[[], Iterable[Page]]] = {}
        if of := question_set:
            count = max(self.versions, len(self._names))
            self._add_sheets(
                id_of(in_english(of.title)), partial(set_versions, of, count, self.seed)
            )
            return
        self._files = {
            **{f"boats-board-{n}.pdf": partial(board_pages, b, size) for n, b in boards.items()},
            "boats-rules.pdf": partial(boats_card, size),
            "boston-rules.pdf": partial(boston_card, size),
            "boston-scoresheets.pdf": partial(scoresheet_pages, size),
            "boston-house-rules.pdf": partial(house_rules_card, size),
            "boston-totals-scoresheets.pdf": partial(totals_pages, size),
            "boston-keep-any-scoresheets.pdf": partial(keep_any_pages, size),
            "tally-blank.pdf": partial(blank_tally_pages, size),
        }
        for lesson in (lesson for lesson in course.lessons if lesson in chosen or not chosen):
            if lesson.plan.marked or lesson.plan.predictions or lesson.plan.why:
                self._add_sheets(
                    lesson.name, partial(versions_of, lesson, self.versions, self.seed)
                )
            if lesson.plan.experiments:
                self._files[f"{lesson.name}-tally.pdf"] = partial(lesson_tally_pages, lesson, size)

    @property
    def names(self) -> list[str]:
        """The names of its files."""
        return list(self._files)

    def pages(self, name: str) -> list[Page]:
        if name not in self._files:
            raise ValueError(f"The pack has no file called {shown(name)}.")
        with speaking(self.language):
            return [*self._files[name]()]

    def pdf(self, name: str) -> bytes:
        title = name.removesuffix(".pdf").replace("-", " ")
        with speaking(self.language):
            return pdf_of(self.pages(name), title, self._fonts)

    def pdfs(self) -> dict[str, bytes]:
        return {name: self.pdf(name) for name in self.names}

    def _add_sheets(self, name: str, versions: Callable[[], list[Version]]) -> None:
        self._files[f"{name}-worksheet.pdf"] = lambda: self._worksheets(versions())
        self._files[f"{name}-key.pdf"] = lambda: self._keys(versions())

    def _worksheets(self, versions: list[Version]) -> Iterator[Page]:
        """A sheet for each name, taking the versions in turn. Spare versions have no name."""
        sheets = [worksheet_pages(version, self.paper) for version in versions]
        for name, sheet in zip(self._names, cycle(sheets)):
            yield from with_name(sheet, name)
        for sheet in sheets[len(self._names) :]:
            yield from sheet

    def _keys(self, versions: list[Version]) -> Iterator[Page]:
        for version in versions:
            yield from key_pages(version, self.paper)


def _checked_versions(versions: int) -> int:
    if is_whole(versions) and 1 <= versions <= MOST_VERSIONS:
        return versions
    raise ValueError(
        tr("The number of versions must be a whole number from 1 to {most}.", most=MOST_VERSIONS)
    )


def _checked_seed(seed: int) -> int:
    if is_whole(seed) and 0 <= seed <= LARGEST_SEED:
        return seed
    raise ValueError(tr("The seed must be a whole number from 0 to {most}.", most=LARGEST_SEED))


def lesson_called(given: object, course: Course) -> Outline:
    """By its notebook's name or, if it is built in, its number: 7, "07" or "fair-dice"."""
    text = str(given).strip().removesuffix(".ipynb")
    if text in course.plans:
        return course.lesson(text)
    for lesson in course.built_in:
        if text.lower() in (str(lesson.number), *lesson.name.split("-", 1), lesson.name):
            return lesson
    raise ValueError(
        f"There is no lesson {shown(given)}. Give a number from 1 to {len(course.built_in)}, or a "
        f"name such as {course.built_in[0].name}."
    )
