"""Homework and tests: a set of questions on some skills, and one learner's attempt at it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from random import Random

from dicekit.chance.checks import whole_number
from dicekit.curriculum.course import Course, skills
from dicekit.curriculum.editions import look_of
from dicekit.curriculum.skill import EASIER, HARDER, USUAL, Skill
from dicekit.language import tr, trn
from dicekit.teaching.answers import Answer
from dicekit.teaching.codes import Unpacker, any_size, code_of, number_in, packed, slip_unless
from dicekit.teaching.judging import Verdict
from dicekit.teaching.progress import Progress
from dicekit.teaching.questions import Marked
from dicekit.teaching.work import Work

SET, RELEASE = "H", "G"  # the first letters of their codes, which no other kind has
SET_PART = "set-"  # starts the name that an attempt is saved under
LONGEST_SET, LOCKS, KEYS = 20, 2**20, 2**25
DRAWS = 20


class NewerSet(ValueError):
    """The code has no slip in it, but names a skill that this dicekit does not have."""


@dataclass(frozen=True)
class QuestionSet:
    """`places` has each skill's place in the course's list. `number` is its place in the class's.

    `lock` is a hash of the key that releases a test. It also tells one class's set from another's.
    """

    number: int
    places: tuple[int, ...]
    length: int
    is_test: bool
    lock: int

    @property
    def skills(self) -> list[Skill]:
        return [skills()[place] for place in self.places]

    @property
    def title(self) -> str:
        if self.is_test:
            return tr("Test {number}", number=self.number)
        return tr("Homework {number}", number=self.number)

    @property
    def code(self) -> str:
        return code_of(packed(self.digits()), SET)

    @property
    def part(self) -> str:
        return SET_PART + self.code

    @cached_property
    def slots(self) -> list[tuple[Skill, int]]:
        """Each question's skill and form. The skills take turns, and each one's get harder."""
        turns = [self.skills[at % len(self.places)] for at in range(self.length)]
        return [
            (skill, _form(turns[:at].count(skill), turns.count(skill)))
            for at, skill in enumerate(turns)
        ]

    def questions(self, seed: int) -> list[Marked]:
        """One learner's questions. None comes twice, if the skill has enough of them."""
        luck, asked = Random(seed), dict[str, Marked]()
        for at, (skill, form) in enumerate(self.slots):
            drawn = (skill.question(form, luck.getrandbits(48)) for _ in range(DRAWS))
            fresh = next((one for one in drawn if look_of(one) not in asked), None)
            asked[look_of(fresh) if fresh else str(at)] = fresh or skill.question(form, seed)
        return [*asked.values()]

    def digits(self) -> Iterator[tuple[int, int]]:
        yield from ((self.is_test, 2), (self.length - 1, LONGEST_SET), (self.lock, LOCKS))
        yield from any_size(self.number - 1)
        yield len(self.places) - 1, LONGEST_SET
        for before, place in zip((-1, *self.places), self.places, strict=False):
            yield from any_size(place - before - 1)

    @classmethod
    def taken(cls, digits: Unpacker) -> "QuestionSet":
        is_test, length, lock = (
            bool(digits.take(2)),
            digits.take(LONGEST_SET) + 1,
            digits.take(LOCKS),
        )
        number, places = digits.take_any_size() + 1, [-1]
        for _ in range(digits.take(LONGEST_SET) + 1):
            places.append(places[-1] + 1 + digits.take_any_size())
        slip_unless(len(places) - 1 <= length)
        if places[-1] >= len(skills()):
            raise NewerSet(tr("That set was made with a newer dicekit. This one needs updating."))
        return cls(number, tuple(places[1:]), length, is_test, lock)


def _form(turn: int, turns: int) -> int:
    if turns < 3:
        return USUAL + turn
    return (EASIER, USUAL, HARDER)[3 * turn // turns]


def new_set(
    number: int, chosen: Sequence[Skill], length: int, *, is_test: bool
) -> tuple[QuestionSet, str]:
    """A set, and the code that releases it."""
    places = tuple(at for at, skill in enumerate(skills()) if skill in chosen)
    whole_number(length, "The number of questions", 1, LONGEST_SET)
    if not places:
        raise ValueError(tr("Pick a standard, or at least one skill."))
    if len(places) > length:
        raise ValueError(
            trn(
                "Each skill needs a question, but there is {n} skill and room for only "
                "{length}. Pick fewer skills, or more questions.",
                "Each skill needs a question, but there are {n} skills and room for only "
                "{length}. Pick fewer skills, or more questions.",
                len(places),
                length=length,
            )
        )
    key = secrets.randbelow(KEYS)
    return QuestionSet(number, places, length, is_test, _lock_of(key)), code_of(key, RELEASE)


def _lock_of(key: int) -> int:
    return int.from_bytes(sha256(str(key).encode()).digest()[:4]) % LOCKS


def read_set(code: str) -> QuestionSet:
    digits = Unpacker(number_in(code, SET))
    found = QuestionSet.taken(digits)
    slip_unless(not digits.left)
    return found


def begun_sets(progress: Progress) -> Iterator[QuestionSet]:
    """Those that the learner has opened, the latest first."""
    start = Course().start.key(SET_PART)
    for key in sorted(progress.entries, key=lambda key: -progress.entries[key].at):
        if key.startswith(start):
            with suppress(ValueError):
                yield read_set(key.removeprefix(start))


@dataclass
class Attempt(Work):
    """`answers` is by the question's place, from 0, and `at` is the place that is on show."""

    answers: dict[int, Answer] = field(default_factory=dict)
    at: int = 0
    is_handed_in: bool = False
    is_released: bool = False

    @property
    def rank(self) -> int:
        """What was handed in is never replaced by a copy that was not."""
        return len(self.answers) + (LONGEST_SET + 1) * (self.is_handed_in + self.is_released)

    @property
    def right(self) -> int:
        return sum(bool(one.first and one.first.right) for one in self.answers.values())

    def give(self, of: QuestionSet, question: Marked, given: str, picked: Sequence[str]) -> Verdict:
        """Homework has one try. A test's answer can be changed until the test is handed in."""
        if self.is_handed_in or (self.at in self.answers and not of.is_test):
            raise ValueError(tr("This answer can no longer be changed."))
        answer = Answer()
        if (verdict := answer.give(question, given, picked, only_try=True)).counts:
            answer.tries = []  # `first` says it all
            self.answers[self.at] = answer
            self.is_handed_in = len(self.answers) == of.length and not of.is_test
        return verdict

    def release(self, of: QuestionSet, code: str) -> None:
        if _lock_of(number_in(code, RELEASE)) != of.lock:
            raise ValueError(tr("That code is for another test. Ask your teacher for this one’s."))
        self.is_released = self.is_handed_in
