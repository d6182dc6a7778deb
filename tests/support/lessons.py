"""Reading a lesson's notebook, and running it without a browser."""

import re

import nbformat

from dicekit.disk import shipped_lessons
from dicekit.teaching.number_words.english import TENS, UNITS
from dicekit.teaching.questions import BETWEEN_TARGETS
from dicekit.widgets import Lesson
from dicekit.widgets.learning.keeper import keeper
from dicekit.widgets.session import kernel_session
from tests.support.course import outline_of
from tests.support.panels import act, text

SAID = re.compile(r"""lesson\.say\(\s*((?:(["']).*?\2\s*)+),?\s*\)""", re.DOTALL)
# "One" and "two" are grammar as often as they are figures.
WORDS = "|".join([*UNITS[3:], *TENS, "hundred", "thousand", "million"])
NUMBER = re.compile(rf"\d+|\b(?:{WORDS})\b", re.IGNORECASE)


def restart_kernel():
    """Forget all but the disk, and return the new desk."""
    kernel_session.cache_clear()
    return keeper().desk


def activities_of(lesson):
    """A function from a name to that activity, on whichever desk is in use when it is called."""
    return lambda name: Lesson(lesson).activity(name)


def comes_back(lesson, name):
    """Whether an activity reads the same after a restart."""
    before = text(Lesson(lesson).activity(name))
    restart_kernel()
    return text(Lesson(lesson).activity(name)) == before


def cells_of(name):
    return nbformat.read(shipped_lessons() / f"{name}.ipynb", as_version=4).cells


def has_tag(cell, tag):
    return tag in cell.metadata.get("tags", [])


def parts_named(name, method):
    """The names that a lesson gives to `lesson.ask`, `lesson.activity` or the like, in order."""
    code = "\n".join(cell.source for cell in cells_of(name) if cell.cell_type == "code")
    return re.findall(rf'lesson\.{method}\("([^"]*)"\)', code)


def prose_of(name):
    """Each text cell and each spoken instruction, without markup or links to other lessons."""
    texts = []
    for cell in cells_of(name):
        if cell.cell_type == "markdown" and not has_tag(cell, "lab-only"):
            texts.append(re.sub(r"\[[^]]*\]\([^)]*\.ipynb\)|[*`]", "", cell.source))
        elif said := SAID.search(cell.source):
            texts.append("".join(part[1] for part in re.findall(r"""(["'])(.*?)\1""", said[1])))
    return texts


def assert_prose_says(name, *facts):
    """Each fact is a phrase built from the engine. The prose has each, and no other number."""
    assert_says(" ".join(prose_of(name)), facts)


def assert_says(text, facts):
    prose = " ".join(text.split())
    for fact in facts:
        assert fact in prose, f"The text does not say: {fact}"
    for fact in sorted(facts, key=len, reverse=True):
        prose = re.sub(rf"(?<![\d.,/]){re.escape(fact)}(?![.,/]?\d)", "…", prose)
    untested = [prose[max(0, n.start() - 20) : n.end() + 20] for n in NUMBER.finditer(prose)]
    assert untested == []


def reading_grade(texts):
    """The Flesch-Kincaid grade, with a syllable for each group of vowels."""
    sentences = [
        one for text in texts for one in re.split(r"[.!?:]+(?:\s|$)|\n+", text) if one.strip()
    ]
    words = re.findall(r"[a-z']+|\d+", " ".join(sentences).lower())
    spoken = (re.sub(r"(?<=[^aeiouyl])es?$|(?<=[^aeiouytd])ed$", "", word) for word in words)
    syllables = sum(max(1, len(re.findall("[aeiouy]+", word))) for word in spoken)
    return 0.39 * len(words) / len(sentences) + 11.8 * syllables / len(words) - 15.59


def ids_in(question, given):
    """The ids of the options or targets whose words were given."""
    return [id_ for id_, words in question.labels.items() if words in given.split(BETWEEN_TARGETS)]


def answer_card(card, right=True):
    """Give a question's card the right answer, or its first known mistake."""
    question = card.question
    given = question.right_text if right else question.given(question.mistakes[0].value)
    if question.kind == "Number":
        act(card, "check", typed=given)
    elif getattr(question, "every", False):
        for id_ in set(card.answer.tapped) ^ set(ids_in(question, given)):
            act(card, "pick", id_)
        act(card, "check")
    else:
        act(card, "pick", *ids_in(question, given))


def fill_in_ticket(name, marks, words="Because."):
    ticket = Lesson(name).ticket()
    for card, right in zip(ticket.children, marks, strict=False):
        answer_card(card, right)
    if outline_of(name).plan.why:
        act(ticket.children[3], "hand_in", words=words)
    return ticket


def widget_cells(name):
    """How many of a lesson's cells show a widget."""
    return sum(cell.source.startswith("lesson.") for cell in cells_of(name))
