"""Questions that were added to a lesson's notebook with `Ask`, and so are not in its plan."""

from copy import copy
from dataclasses import dataclass, field
from hashlib import sha256

from dicekit.curriculum.as_asked import in_words
from dicekit.curriculum.editions import all_in_english
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import SAMPLES
from dicekit.language import in_english
from dicekit.language.languages import ENGLISH, speaking
from dicekit.teaching.pictures import Picture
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
    pictures = [_english_picture(one) for one in question.pictures]
    text, key = in_english(question.text), in_english(getattr(question, "key", ""))
    said = f"{text} {pictures} {key}"
    return sha256(said.encode(errors="replace")).hexdigest()[:16]


def _english_picture(picture: Picture) -> Picture:
    english = copy(picture)
    vars(english).update({name: all_in_english(value) for name, value in vars(picture).items()})
    return english


@speaking(ENGLISH)
def note_on(question: Question | Maker, seed: int = 0) -> Note:
    """It is the same in any language."""
    samples = [drawn(question, n) for n in range(SAMPLES)] if callable(question) else [question]
    first = samples[0]
    made = (mistake for one in samples if isinstance(one, Marked) for mistake in one.mistakes)
    labels = first.labels if isinstance(first, Prediction) else {m.id: m.name for m in made}
    labels = {id_: in_english(words) for id_, words in labels.items()}
    own = drawn(question, seed) if callable(question) else question
    key = own.key if isinstance(own, Marked) else ""
    return Note(kind=first.kind, text=first.text, labels=labels, asked=in_words(own), key=key)
