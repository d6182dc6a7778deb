"""A worker process: many sessions, each on a thread, so that a slow one holds up no other.

It reads orders from standard input, and writes reports to standard output. Each is one line: a
kind, a session's number, and the rest. It ends when its input does.
"""

import gc
import json
import logging
import os
import re
import signal
import sys
import time
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import BinaryIO

from dicekit.serving.page.session import PageSession, host_sessions  # isort: split

from dicekit.classroom.database import ClassDatabase
from dicekit.curriculum.course import BUILT_IN, Course
from dicekit.language.languages import language_called
from dicekit.widgets.learning.keeper import save_again
from dicekit.widgets.markup import compile_templates

# How long a busy session may keep Python to itself. A click waits this long at each write.
TURN_SECONDS = 0.0005
SAVE_AGAIN_SECONDS, MOST_SAVES = 3, 1200
PATIENCE_SECONDS = 5
log = logging.getLogger("dicekit")


class Worker:
    def __init__(self, reports: BinaryIO) -> None:
        self._reports, self._in_turn = reports, Lock()
        self._guests: dict[str, _Guest] = {}

    def obey(self, kind: str, number: str, rest: str) -> None:
        if kind == "open":
            order = json.loads(rest)
            database = _opened(order["class"]).for_a_session() if order["class"] else None
            folder = Path(order["notebook"]).absolute().parent
            session = PageSession(database, order["learner"], folder)
            session.language = language_called(order["language"])
            guest = _Guest(self, number, session)
            earlier = [one for one in self._guests.values() if one.is_leaving_as(order["learner"])]
            self._guests[number] = guest
            Thread(target=guest.live, args=[order["cells"], earlier], daemon=True).start()
        elif kind == "ping":
            self._guests = {n: one for n, one in self._guests.items() if not one.is_over.is_set()}
            self.report("pong", number)
        elif found := self._guests.get(number):
            found.inbox.put(rest) if kind == "message" else found.leave()

    def report(self, kind: str, number: str, rest: str = "") -> None:
        with self._in_turn, suppress(OSError):  # The server has gone, and this is about to end.
            self._reports.write(f"{kind} {number} {rest}\n".encode())
            self._reports.flush()

    def finish(self) -> None:
        """Let the clicks that are under way be saved."""
        deadline = time.monotonic() + 1
        for guest in self._guests.values():
            guest.leave()
        for guest in self._guests.values():
            guest.is_over.wait(max(0, deadline - time.monotonic()))


class _Guest:
    """A session, with the messages that wait for it."""

    def __init__(self, worker: Worker, number: str, session: PageSession) -> None:
        self._worker, self._number, self._session = worker, number, session
        self.inbox: SimpleQueue[str | None] = SimpleQueue()
        self._is_leaving, self.is_over = False, Event()

    def leave(self) -> None:
        self._is_leaving = True
        self.inbox.put(None)

    def is_leaving_as(self, learner: str) -> bool:
        return self._is_leaving and self._session.learner == learner

    def live(self, cells: list[str], earlier: list["_Guest"]) -> None:
        for guest in earlier:  # After a reload, the old page's last click may still be running.
            guest.is_over.wait(PATIENCE_SECONDS)
        try:
            self._serve(cells)
        except BaseException:
            log.exception("A session failed")
            self._worker.report("failed", self._number)
        self.is_over.set()
        with self._session.entered():
            self._session.close()
            for _ in range(MOST_SAVES):  # With its page closed, nothing else would try.
                if save_again():
                    break
                time.sleep(SAVE_AGAIN_SECONDS)

    def _serve(self, cells: list[str]) -> None:
        session, report = self._session, self._worker.report
        answer = session.run(cells)
        if session.needs_jupyter:
            return report("unfit", self._number)
        for fault in session.faults:
            report("fault", self._number, json.dumps(fault))
        report("answer", self._number, answer)
        for message in iter(self.inbox.get, None):
            report("answer", self._number, session.receive(message))
        return None


@lru_cache(1)
def _opened(class_file: str) -> ClassDatabase:
    """The sessions of a class share one connection."""
    return ClassDatabase(Path(class_file))


def _load_everything() -> None:
    """Before any thread starts, since two that import one package can each get half of it."""
    for lesson in (Course().start, *Course().built_in):
        dict(lesson.activities)
    for module in ("numpy.random", "dicekit.plots.figure", "matplotlib.backends.backend_svg"):
        import_module(module)
    compile_templates([name for name in sys.modules if re.fullmatch(rf"{BUILT_IN}.*views", name)])
    gc.freeze()  # The collector need never look at any of that again.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to deal with.
    reports = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    host_sessions()
    _load_everything()
    sys.setswitchinterval(TURN_SECONDS)
    worker = Worker(reports)
    for line in sys.stdin.buffer:
        if line.endswith(b"\n"):
            worker.obey(*line[:-1].decode().split(" ", 2))
    worker.finish()
    os._exit(0)  # A session that is still running must not hold it up.


if __name__ == "__main__":
    main()
