"""Telling when an edit to a teacher's plan has made a part into something else.

Hints, replies, solutions and titles can be reworded freely. These digests are in stored keys and
codes, so what goes into them must not change.
"""

from collections.abc import Set
from hashlib import sha256
from random import Random

from dicekit.curriculum.plan import CLASS_PART, ROLLS_PART, WHY, Plan
from dicekit.language.phrases import Phrase, in_english
from dicekit.teaching.pictures import Picture
from dicekit.teaching.questions import Marked, Question, option_keys

TRIALS = 100


def digest(*values: object) -> str:
    return sha256(ascii(all_in_english(values)).encode()).hexdigest()[:8]


def question_digest(question: Question) -> str:
    options = option_keys(question)
    answer = str(all_in_english(getattr(question, "answer", "")))
    return digest(question.text, [*map(_contents, question.pictures)], options, answer)


def look_of(question: Marked) -> str:
    """A digest that is the same for questions that differ only in their wrong options."""
    return digest(question.text, [*map(_contents, question.pictures)], question.key)


def editions_of(plan: Plan) -> dict[str, str]:
    editions = {name: digest(*map(question_digest, plan.samples(name))) for name in plan.marked}
    unmarked = {**plan.predictions, **({WHY: plan.why} if plan.why else {})}
    editions |= {name: question_digest(question) for name, question in unmarked.items()}
    for name, experiment in plan.experiments.items():
        luck = Random(0)
        results = [experiment.trial(luck) for _ in range(TRIALS)]
        edition = digest([*map(str, experiment.outcomes)], [*map(str, results)])
        editions |= dict.fromkeys((name, name + CLASS_PART, name + ROLLS_PART), edition)
    return editions


def all_in_english(value: object) -> object:
    """The same whoever is reading."""
    if type(value) is dict:
        return {all_in_english(key): all_in_english(each) for key, each in value.items()}
    if type(value) is list or type(value) is tuple:
        return type(value)(map(all_in_english, value))
    return in_english(value) if isinstance(value, Phrase) else value


def _contents(picture: Picture) -> list[object]:
    """A set's order differs from one computer to another."""
    return [sorted(one) if isinstance(one, Set) else one for one in vars(picture).values()]
