"""The gradebook: a row for each learner, and their mark on each exit ticket and each set."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from dicekit.classroom.members import Member
from dicekit.classroom.pool import Pool
from dicekit.classroom.roster import told_apart
from dicekit.classroom.roster.ids import CANVAS_ID, shown_heading
from dicekit.classroom.spreadsheet import Verbatim, csv_file, verbatim_id
from dicekit.curriculum.class_results import ClassResults
from dicekit.curriculum.class_sets import SetResults, set_results
from dicekit.curriculum.outline import Outline
from dicekit.language import in_english, tr
from dicekit.teaching.answers import Answer

ID_HEADING = "id_heading"  # the setting that says which column of the class list was kept


@dataclass(frozen=True)
class Mark:
    """How many questions were right at the first try."""

    right: int
    is_finished: bool


@dataclass(frozen=True)
class Column:
    """`heading` is for the page and `title` for files. `marks` is by name, for those who began."""

    heading: str
    title: str
    out_of: int
    marks: Mapping[str, Mark]


def column_of(results: ClassResults) -> Column:
    marks = {
        learner: Mark(sum(bool(one and one.right) for one in tries), all(tries))
        for learner, tries in results.tickets().items()
    }
    lesson = results.lesson
    title = tr("Exit ticket for {lesson}", lesson=lesson.title)
    return Column(lesson.heading, title, len(lesson.plan.ticket), marks)


def set_column(results: SetResults) -> Column:
    marks = {name: Mark(one.right, one.is_handed_in) for name, one in results.attempts.items()}
    return Column(results.of.title, results.of.title, results.of.length, marks)


def recurring_mistakes(
    learner: str, lessons: Iterable[ClassResults]
) -> list[tuple[str, list[Outline]]]:
    """Each mistake that was made in more than one question, with the lesson of each such time."""
    # By its English, since two lessons may translate one mistake differently.
    made: dict[str, tuple[str, list[Outline]]] = {}
    for results in lessons:
        for name in (*results.lesson.plan.marked, *results.added):
            answer = results.work_of(learner, name, Answer) or Answer()
            ids = [*answer.mistakes, *(one.mistake for one in answer.history)]
            labels = {
                in_english(label): label for one in ids if (label := results.label(name, one))
            }
            for english in sorted(labels):
                made.setdefault(english, (labels[english], []))[1].append(results.lesson)
    recurring = (one for one in made.values() if len(one[1]) > 1)
    return sorted(recurring, key=lambda one: -len(one[1]))


class Gradebook:
    """It has a column for each ticket and each set that somebody has begun.

    The files for Canvas and Moodle are in English, since an import matches their headings.
    """

    def __init__(self, pool: Pool, lessons: Sequence[Outline]) -> None:
        self.members, self.id_heading = pool.members(), pool.setting(ID_HEADING)
        columns = (column_of(ClassResults(one, pool.work(one.name, "ticket-"))) for one in lessons)
        sets = (set_column(one) for one in set_results(pool) if not one.given.is_withdrawn)
        self.columns = [column for column in (*columns, *sets) if column.marks]

    @property
    def without_id(self) -> list[Member]:
        return [one for one in self.members if not verbatim_id(one.school_id)]

    def plain(self) -> bytes:
        ids = [shown_heading(self.id_heading)] if self.id_heading else []
        titles = (
            tr("{title} (out of {most})", title=title, most=one.out_of)
            for title, one in zip(self._titles(str), self.columns, strict=True)
        )
        headings = [tr("Learner"), *ids, *titles]
        rows = ([m.name, *[m.school_id][: len(ids)], *self._marks(m, "")] for m in self.members)
        return csv_file([headings, *rows])

    def for_canvas(self) -> bytes:
        """Canvas reads `ID` as its own number for a user. Any other id there could match a
        classmate, so that goes in the two columns where Canvas looks for a school's ids."""
        is_schools = self.id_heading not in ("", CANVAS_ID)
        ids = ["ID", "SIS User ID", "SIS Login ID"] if is_schools else ["ID"]
        rows: list[list[object]] = [["Student", *ids, "Section", *self._titles()]]
        rows.append(["Points Possible", *[""] * len(ids), "", *(c.out_of for c in self.columns)])
        for member in self.members:
            # Canvas would take a learner with these words in their name for the row above.
            name = in_english(member.name).replace("Points Possible", "points possible")
            id_ = verbatim_id(member.school_id)
            rows.append(
                [name, *(["", id_, id_] if is_schools else [id_]), "", *self._marks(member, "")]
            )
        return csv_file(rows)

    def for_moodle(self) -> bytes:
        """Moodle gives a row with no id to the learner in the row above, so none is written."""
        if not (known := [one for one in self.members if verbatim_id(one.school_id)]):
            raise ValueError(
                tr(
                    "Moodle needs each learner’s id or e-mail address. Under Class list, open a "
                    "list that has one, and choose to keep that column."
                )
            )
        none = Verbatim("-")  # Moodle's way of writing that there is no mark
        rows = (
            [verbatim_id(one.school_id), in_english(one.name), *self._marks(one, none)]
            for one in known
        )
        return csv_file([[self.id_heading, "Name", *self._titles()], *rows])

    def _titles(self, spelled: Callable[[str], str] = in_english) -> list[str]:
        if not self.columns:
            raise ValueError(
                tr("Nobody has begun an exit ticket or a set yet, so there are no marks.")
            )
        names = told_apart(spelled(column.title) for column in self.columns)
        # A title that ends in "(2)" would be taken by Canvas for its assignment number 2.
        return [name + ("." if name.endswith(")") else "") for name in names]

    def _marks(self, member: Member, none: str) -> list[object]:
        marks = (column.marks.get(member.name) for column in self.columns)
        return [mark.right if mark else none for mark in marks]
