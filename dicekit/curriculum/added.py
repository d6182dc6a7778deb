"""Questions that were added to a lesson's notebook with `Ask`, and so are not in its plan."""

from dataclasses import dataclass, field
from hashlib import sha256

from dicekit.curriculum.as_asked import in_words
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import SAMPLES
from dicekit.teaching.questions import Maker, Marked, Prediction, Question, drawn
from dicekit.teaching.work import Work

# An `Ask` that follows no lesson is saved here, as every `Ask` of format 1 was.
NO_LESSON = Outline("own", "")
NOTE_PART = "-note"


@dataclass
class Note(Work):
    """Saved beside a learner's answer, since the teacher's page does not read the notebook.

    `labels` has the words for each id of an option or a mistake. `asked` and `key` are the
    question with this learner's first numbers, and its answer.
    """

    kind: str = ""
    text: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    asked: str = ""
    key: str = ""


def name_of(question: Question) -> str:
    """A question that is changed is another question, with its own answers."""
    said = f"{question.text} {question.pictures} {getattr(question, 'key', '')}"
    return sha256(said.encode(errors="replace")).hexdigest()[:16]


def note_on(question: Question | Maker, seed: int = 0) -> Note:
    samples = [drawn(question, n) for n in range(SAMPLES)] if callable(question) else [question]
    first = samples[0]
    made = (mistake for one in samples if isinstance(one, Marked) for mistake in one.mistakes)
    labels = first.labels if isinstance(first, Prediction) else {m.id: str(m.name) for m in made}
    own = drawn(question, seed) if callable(question) else question
    key = own.key if isinstance(own, Marked) else ""
    return Note(kind=first.kind, text=first.text, labels=labels, asked=in_words(own), key=key)
