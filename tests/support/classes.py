"""Learners with work done, and a teacher's page, without a browser."""

import csv
import io

from dicekit.curriculum.plan import TICKET
from dicekit.teaching.answers import Answer, Predicted, Tally, Try
from dicekit.teaching.desk import Desk
from dicekit.teaching.progress import SEED
from dicekit.teaching.progress_text import Entry
from dicekit.widgets import TeacherPage
from tests.support.course import outline_of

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


def opened_page(kept=""):
    """A teacher's page that a browser has greeted. `sent` lists its messages and their files."""
    page = TeacherPage()
    page.sent = []
    page.send = lambda message, buffers=(): page.sent.append((message, buffers))
    page._handle_custom_msg({"hello": kept}, [])
    return page


def rows_of(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"), newline="")))
