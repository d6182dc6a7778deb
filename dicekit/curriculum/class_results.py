"""What a class's work in one lesson adds up to. Work that makes no sense is left out."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicekit.classroom.pool import LessonWork
from dicekit.curriculum.added import NOTE_PART, Note
from dicekit.curriculum.class_codes import MOST_RESULTS
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import ADDED
from dicekit.game.players import name_key
from dicekit.language import in_english
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.ids import found_id, id_of
from dicekit.teaching.work import W, loaded_work


@dataclass(frozen=True)
class Pooled:
    counts: dict[Any, int]
    learners: int
    left_out: int

    @property
    def total(self) -> int:
        return sum(self.counts.values())


@dataclass(frozen=True)
class Standing:
    """`place` is 0 for a learner who has rounds still to play."""

    learner: str
    counts: list[int]
    place: int
    is_shared: bool


@dataclass(frozen=True)
class FirstTries:
    """`mistakes` has the commonest first, and `other` counts the wrong answers not foreseen."""

    answered: int
    right: int
    mistakes: list[tuple[str, int]]
    other: int


class ClassResults:
    def __init__(self, lesson: Outline, work: LessonWork) -> None:
        self.lesson, self._work = lesson, work
        self._learners = sorted(work, key=name_key)

    def works(self, part: str, kind: type[W]) -> dict[str, W]:
        """By learner, in the order of their names."""
        found = ((learner, self.work_of(learner, part, kind)) for learner in self._learners)
        return {learner: work for learner, work in found if work}

    def work_of(self, learner: str, part: str, kind: type[W]) -> W | None:
        with suppress(KeyError, ValueError):
            return loaded_work(kind, self._work[learner][self.lesson.stored(part)].value)
        return None

    def has_work(self, learner: str, part: str) -> bool:
        return self.lesson.stored(part) in self._work.get(learner, {})

    def last_saved(self, learner: str, part: str = "") -> int:
        """When a learner last saved a part, or else anything in the lesson. It is 0 for never."""
        entries = self._work.get(learner, {}).items()
        wanted = self.lesson.stored(part)
        return max((entry.at for name, entry in entries if wanted in ("", name)), default=0)

    def pooled(self, name: str) -> Pooled:
        outcomes, tallies = self.lesson.plan.experiments[name].outcomes, self._tallies(name)
        sums = [sum(counts[at] for counts in tallies.values()) for at in range(len(outcomes))]
        stored = self.lesson.stored(name)
        left_out = sum(stored in parts for parts in self._work.values()) - len(tallies)
        learners = sum(map(any, tallies.values()))
        return Pooled(dict(zip(outcomes, sums, strict=True)), learners, left_out)

    def votes(self, name: str, labels: Mapping[str, str]) -> dict[str, int]:
        """How many picked each option of a prediction, by the option's words."""
        picks = Counter(
            found_id(one.option, labels) for one in self.works(name, Predicted).values()
        )
        return {words: picks[id_] for id_, words in labels.items()}

    def standings(self, name: str) -> list[Standing]:
        """Equal wins share a place. Only those who have played every round have one."""
        rounds, tallies = self.lesson.plan.experiments[name].size, self._tallies(name)
        wins = [counts[0] for counts in tallies.values() if sum(counts) == rounds]
        rows = [
            Standing(one, counts, 1 + sum(n > counts[0] for n in wins), wins.count(counts[0]) > 1)
            if sum(counts) == rounds
            else Standing(one, counts, 0, False)
            for one, counts in tallies.items()
        ]
        return sorted(rows, key=lambda row: (not row.place, row.place))

    @cached_property
    def added(self) -> dict[str, Note]:
        """The questions that were added with `Ask`, in the order that the class came to them."""
        noted = sorted(
            (entry.at, part)
            for parts in self._work.values()
            for part, entry in parts.items()
            if part.startswith(ADDED) and part.endswith(NOTE_PART)
        )
        return {
            part.removesuffix(NOTE_PART): note
            for part in dict.fromkeys(part for _, part in noted)
            for note in [*self.works(part, Note).values()][:1]
        }

    def label(self, question: str, mistake: str) -> str:
        """The teacher's words for a mistake that is stored, or "" if it is not the lesson's."""
        if note := self.added.get(question):
            return note.labels.get(id_of(mistake), "")
        return self.lesson.plan.label(mistake) if mistake else ""

    def first_tries(self, name: str) -> FirstTries:
        tries = [one.first for one in self.works(name, Answer).values() if one.first]
        wrong = [self.label(name, one.mistake) for one in tries if not one.right]
        # Only the lesson's own words reach the projector, whatever a progress file says.
        labels = {in_english(label): label for label in wrong}
        made = Counter(filter(None, sorted(map(in_english, wrong))))
        mistakes = [(labels[english], count) for english, count in made.most_common()]
        right = len(tries) - len(wrong)
        return FirstTries(len(tries), right, mistakes, len(wrong) - made.total())

    def tickets(self) -> dict[str, list[Try | None]]:
        """The first tries of each learner who has begun the ticket."""
        answers = [self.works(name, Answer) for name in self.lesson.plan.ticket_names]
        tries = {
            learner: [one[learner].first if learner in one else None for one in answers]
            for learner in self._learners
        }
        return {learner: firsts for learner, firsts in tries.items() if any(firsts)}

    def _tallies(self, name: str) -> dict[str, list[int]]:
        experiment = self.lesson.plan.experiments[name]
        most = experiment.size if experiment.ranking else MOST_RESULTS
        return {
            learner: tally.counts
            for learner, tally in self.works(name, Tally).items()
            if len(tally.counts) == len(experiment.outcomes)
            and min(tally.counts) >= 0
            and sum(tally.counts) <= most
        }
