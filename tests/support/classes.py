"""Learners with work done, and a teacher's page, without a browser."""

import csv
import io
import re

from dicekit.curriculum.plan import TICKET
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import Entry
from dicekit.teaching.questions import drawn
from dicekit.teaching.revised import latest_form
from dicekit.widgets import TeacherPage
from tests.support.course import outline_of
from tests.support.panels import act, words

FAIR_DICE, TOURNAMENT = outline_of("07-fair-dice"), outline_of("06-tournament")


class OwnDevice:
    """A store that starts with nothing but a seed."""

    def __init__(self, seed):
        self.seed = seed

    def load(self, _):
        return {SEED: Entry({SEED: self.seed})}, ""

    def save(self, *_):
        pass


def learner(name, seed=1, lesson=FAIR_DICE, *, store=None, ticket=(), guesses=(), **tallies):
    """In `ticket`, True is right and a text is the mistake that was made."""
    desk = Desk(store or OwnDevice(seed), name)
    for part, counts in tallies.items():
        desk.put(lesson.key(part), Tally(counts=list(counts)))
    for part, mark in zip(TICKET, ticket, strict=False):
        first = Try("1/6", mark is True, "" if mark is True else mark)
        desk.put(lesson.key(part), Answer(first=first, is_done=True))
    for (part, prediction), place in zip(lesson.plan.predictions.items(), guesses, strict=False):
        desk.put(lesson.key(part), Predicted(option=prediction.options[place]))
    return desk.progress


def opened_page(kept=(), *, tab="", view=None):
    """A teacher's page that a browser has greeted. `sent` lists its messages and their files."""
    page = TeacherPage()
    page.sent = []
    page.send = lambda message, buffers=(): page.sent.append((message, buffers))
    page._handle_custom_msg({"hello": dict(kept), "view": view}, [])
    if tab:
        act(page, "tab", tab)
    return page


def poll(panel):
    panel._handle_custom_msg({"poll": True}, [])


def part_of(page, label):
    """The words in the section of a teacher's page that has this label."""
    return words(re.search(f'aria-label="{label}"[^>]*>(.*?)</section>', page.page, re.DOTALL)[1])


def agree(page):
    """Say yes to the question that a teacher's page is asking."""
    act(page, "sure", re.search(r'data-act="sure" value="(\d+)"', page.page)[1])


def key_of(page, name):
    return next(member.key for member in page._pool.members() if member.name == name)


def try_at(store, name, lesson, part, *givens, hints=0):
    """Answer a question as a learner: True is right, and a number is that one of its mistakes."""
    desk = Desk(store, name)
    answer = desk.progress.work(lesson.key(part), Answer)
    question = drawn(lesson.plan.marked[part], answer.seed)
    for _ in range(hints):
        answer.help(question)
    for given in givens:
        text = (
            question.right_text if given is True else question.given(question.mistakes[given].value)
        )
        answer.give(
            question, text, only_try=part in TICKET, form=latest_form(lesson.plan.marked[part])
        )
    desk.put(lesson.key(part), answer)
    return question


def rows_of(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"), newline="")))


def downloaded(page):
    """The last file that a teacher's page handed to the browser."""
    return [files for _, files in page.sent if files][-1][0]
