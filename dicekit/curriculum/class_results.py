"""What a class's work in one lesson adds up to. Work that makes no sense is left out."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from dicekit.classroom.pool import LessonWork
from dicekit.course.class_codes import MOST_RESULTS, known_mistakes
from dicekit.course.outline import Outline
from dicekit.course.plan import TICKET
from dicekit.game.players import name_key
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.work import W, loaded_work

TOURNAMENT = ("06-tournament", "rounds")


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
class TicketQuestion:
    """First tries. `mistakes` has the commonest first, and `other` counts the unforeseen."""

    answered: int
    right: int
    mistakes: list[tuple[str, int]]
    other: int


class ClassResults:
    def __init__(self, lesson: Outline, work: LessonWork) -> None:
        self.lesson, self._work = lesson, work

    def works(self, part: str, kind: type[W]) -> dict[str, W]:
        """By learner, in the order of their names."""
        found = {}
        for learner in sorted(self._work, key=name_key):
            with suppress(KeyError, ValueError):
                found[learner] = loaded_work(kind, self._work[learner][part].value)
        return found

    def pooled(self, name: str) -> Pooled:
        outcomes, tallies = self.lesson.plan.experiments[name].outcomes, self._tallies(name)
        sums = [sum(counts[at] for counts in tallies.values()) for at in range(len(outcomes))]
        left_out = sum(name in parts for parts in self._work.values()) - len(tallies)
        learners = sum(map(any, tallies.values()))
        return Pooled(dict(zip(outcomes, sums, strict=True)), learners, left_out)

    def votes(self, name: str) -> dict[str, int]:
        picked = Counter(work.option for work in self.works(name, Predicted).values())
        return {option: picked[option] for option in self.lesson.plan.predictions[name].options}

    def standings(self) -> list[Standing]:
        """Equal wins share a place. Only those who have played every round have one."""
        lesson, name = TOURNAMENT
        if self.lesson.name != lesson:
            return []
        rounds, tallies = self.lesson.plan.experiments[name].size, self._tallies(name)
        wins = [counts[0] for counts in tallies.values() if sum(counts) == rounds]
        rows = [
            Standing(one, counts, 1 + sum(n > counts[0] for n in wins), wins.count(counts[0]) > 1)
            if sum(counts) == rounds
            else Standing(one, counts, 0, False)
            for one, counts in tallies.items()
        ]
        return sorted(rows, key=lambda row: (not row.place, row.place))

    def ticket_question(self, name: str) -> TicketQuestion:
        tries = [one.first for one in self.works(name, Answer).values() if one.first]
        wrong = [one.mistake for one in tries if not one.right]
        # Only the lesson's own words reach the projector, whatever a progress file says.
        made = Counter(one for one in sorted(wrong) if one in known_mistakes(self.lesson, name))
        right = len(tries) - len(wrong)
        return TicketQuestion(len(tries), right, made.most_common(), len(wrong) - made.total())

    def tickets(self) -> dict[str, list[Try | None]]:
        """The first tries of each learner who has begun the ticket."""
        answers = [self.works(name, Answer) for name in TICKET]
        tries = {
            learner: [one[learner].first if learner in one else None for one in answers]
            for learner in sorted(self._work, key=name_key)
        }
        return {learner: firsts for learner, firsts in tries.items() if any(firsts)}

    def _tallies(self, name: str) -> dict[str, list[int]]:
        experiment = self.lesson.plan.experiments[name]
        most = experiment.size if (self.lesson.name, name) == TOURNAMENT else MOST_RESULTS
        return {
            learner: tally.counts
            for learner, tally in self.works(name, Tally).items()
            if len(tally.counts) == len(experiment.outcomes)
            and min(tally.counts) >= 0
            and sum(tally.counts) <= most
        }
