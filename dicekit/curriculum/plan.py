"""A lesson's plan: all that dicekit needs to know of it, besides its notebook."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any

from dicekit.chance.checks import instance, listed, one_of, shown, whole_number
from dicekit.curriculum.experiment import Experiment, checked_title
from dicekit.curriculum.finding import Finding
from dicekit.language import tr
from dicekit.teaching.ids import id_of
from dicekit.teaching.questions import Explain, Maker, Marked, Prediction, drawn

TICKET = ("ticket-1", "ticket-2", "ticket-3")
WHY = "ticket-why"
ADDED = "ask-"  # starts the name of a question that was added with `Ask`
# An experiment's name has these after it, for the class's results and the learner's own rolls.
CLASS_PART, ROLLS_PART = "-class", "-rolls"
# Codes have room for no more than these.
MOST_QUESTIONS, MOST_PREDICTIONS, MOST_EXPERIMENTS = 31, 7, 4
SAMPLES = 40
_NAME = re.compile(rf"(?!ticket-|{ADDED})\w[\w -]{{0,39}}")
_QUESTION = 'Number("How many faces has a die?", 6), or a function that returns one'


@dataclass(eq=False)
class Plan:
    """What a lesson asks and rolls. Its notebook shows each part by name, through `Lesson`.

    Progress, codes, the teacher's page, the report and the worksheet all follow from the plan.
    A question is a `Number`, a `Choice` or a `Tap`. Give a function that makes one from a
    `random.Random`, and each learner gets their own numbers.

    Args:
        title: The lesson's title.
        ages: The youngest and oldest ages that it suits. If it starts below 10, its questions
            can be read aloud and have a keypad.
        blurb: A few words about it, for the map.
        strand: The heading that it goes under on the map.
        follows: For a built-in lesson, the name of the lesson that it comes after on the map.
        questions: Up to 31 practice questions, by name.
        ticket: Up to three questions for the exit ticket, where each has one try.
        why: An `Explain` to end the ticket.
        predictions: Up to seven of `Prediction`, by name.
        experiments: Up to four of `Experiment`, by name.
        findings: Each `Finding`, by name: a result or a summary that waits for an experiment.
        terms: The meaning of each new term. Where the notebook has one in bold, it can be tapped.
        mistakes: The words that a teacher sees for each `Mistake` that is named by an id.
        rules_card: The game whose rules card the worksheet points to.
        packages: Which of "numpy" and "matplotlib" a static site fetches before it starts.
        ticket_mistakes: For each ticket question, the ids of its mistakes in the order that
            codes know them. With it, a mistake can be added and old codes keep their meaning.
        coded_questions: How many of the questions a resume code can sum up as "all done". It
            makes the code shorter, and must not change once codes are in use.
    """

    title: str
    _: KW_ONLY
    ages: tuple[int, int] = (10, 18)
    blurb: str = ""
    strand: str = tr("Our lessons")
    follows: str = ""
    questions: Mapping[str, Maker | Marked] = field(default_factory=dict)
    ticket: Sequence[Maker | Marked] = ()
    why: Explain | None = None
    predictions: Mapping[str, Prediction] = field(default_factory=dict)
    experiments: Mapping[str, Experiment] = field(default_factory=dict)
    findings: Mapping[str, Finding] = field(default_factory=dict)
    terms: Mapping[str, str] = field(default_factory=dict)
    mistakes: Mapping[str, str] = field(default_factory=dict)
    rules_card: str = ""
    packages: Sequence[str] = ()
    ticket_mistakes: Sequence[Sequence[str]] = ()
    coded_questions: int = 0

    def __post_init__(self) -> None:
        checked_title(self.title, "A plan's title")
        for words in ("blurb", "strand", "follows", "rules_card"):
            instance(getattr(self, words), str, f"A plan's {words}", '"Two dice"')
        if not isinstance(self.ages, list | tuple) or len(self.ages) != 2:
            raise ValueError(f"A plan's ages are a pair, such as (10, 13), not {shown(self.ages)}.")
        whole_number(
            self.ages[1], "The oldest age", whole_number(self.ages[0], "An age", 1, 99), 99
        )
        self.ticket = listed(self.ticket, "A ticket's questions", len(TICKET))
        self._check_parts()
        self._check_words()
        self._check_names()

    @property
    def ticket_names(self) -> tuple[str, ...]:
        """The names that the ticket's questions are saved under."""
        return TICKET[: len(self.ticket)]

    @cached_property
    def marked(self) -> dict[str, Maker]:
        """The function that makes each practice question, and then each of the ticket's."""
        given = {**self.questions, **dict(zip(TICKET, self.ticket, strict=False))}
        return {name: _maker(question) for name, question in given.items()}

    @property
    def waited_for(self) -> set[str]:
        """The names of the parts that some finding or prediction comes after."""
        waiting: list[Finding | Prediction] = [*self.findings.values(), *self.predictions.values()]
        return {name for one in waiting for name in one.after}

    def samples(self, name: str) -> Iterator[Marked]:
        """Draw the question of that `name` 40 times, with the same numbers on every call."""
        return (drawn(self.marked[name], seed) for seed in range(SAMPLES))

    def label(self, mistake: str) -> str:
        """Return the teacher's words for a stored `mistake`, or "" if the lesson has none such."""
        return str(self.mistakes.get(id_ := id_of(mistake)) or self._drawn_labels.get(id_, ""))

    @cached_property
    def _drawn_labels(self) -> dict[str, str]:
        questions = (one for name in self.marked for one in self.samples(name))
        return {mistake.id: str(mistake.name) for one in questions for mistake in one.mistakes}

    def _check_parts(self) -> None:
        for name, most in (
            ("questions", MOST_QUESTIONS),
            ("predictions", MOST_PREDICTIONS),
            ("experiments", MOST_EXPERIMENTS),
        ):
            parts = instance(getattr(self, name), dict, f"A plan's {name}", '{"its-name": ...}')
            listed([*parts], f"A plan's {name}", most)
        for question in (*self.questions.values(), *self.ticket):
            if not callable(question):
                instance(question, Marked, "Each question", _QUESTION)
        if self.why is not None:
            instance(self.why, Explain, "`why`", 'Explain("Why is 7 the likeliest?")')
        for one in self.predictions.values():
            instance(one, Prediction, "Each prediction", 'Prediction("Which wins?", ["A", "B"])')
        for experiment in self.experiments.values():
            instance(experiment, Experiment, "Each experiment", 'Experiment("A die", Die(6))')
            if experiment.prediction not in ("", *self.predictions):
                raise ValueError(f"This plan has no prediction {shown(experiment.prediction)}.")
        for package in listed(self.packages, "A plan's packages", 2):
            one_of(package, "A package", ["numpy", "matplotlib"])

    def _check_words(self) -> None:
        instance(self.terms, dict, "A plan's terms", '{"fair": "Every face is equally likely."}')
        findings = instance(self.findings, dict, "A plan's findings", '{"its-name": ...}').values()
        for one in findings:
            instance(one, Finding, "Each finding", 'Finding("7 wins.", after=["totals"])')
        for after in [one.after for one in findings] + [p.after for p in self.predictions.values()]:
            if isinstance(after, str):
                raise ValueError(f'`after` is a list of names, such as ["{after}"].')

    def _check_names(self) -> None:
        names = [*self.questions, *self.predictions, *self.experiments]
        for name in names:
            if not isinstance(name, str) or not _NAME.fullmatch(name):
                raise ValueError(
                    f"A part cannot be called {shown(name)}. Use up to 40 letters, digits, spaces "
                    f'and dashes, and do not start with "ticket-" or "{ADDED}".'
                )
        names += [name + part for name in self.experiments for part in (CLASS_PART, ROLLS_PART)]
        for name, count in Counter(names).items():
            if count > 1:
                raise ValueError(f"Two parts of this plan are saved as {shown(name)}. Rename one.")


def _maker(question: Any) -> Maker:
    maker: Maker = question if callable(question) else lambda _: question
    return maker
