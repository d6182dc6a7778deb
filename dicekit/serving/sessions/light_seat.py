"""A light page's seat: its session, and what either end may have missed during a cut.

The session answers once when it opens, and then once for each of the page's numbered messages.
"""

import json
from collections import deque
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from dicekit.language.languages import ENGLISH
from dicekit.serving.sessions.seats import Seat
from dicekit.serving.sessions.workers import Listener, Workers

# Letters of messages and answers that the page has yet to hear the end of.
LARGEST_BACKLOG = 64 * 2**20
LEAST_COUNTED = 2**14  # for each message, so that a flood of small ones is stopped too


def tell(socket: WebSocketHandler, text: str) -> None:
    with suppress(WebSocketClosedError):
        # Nothing waits for the write, so its failure would be logged as a fault.
        socket.write_message(text).add_done_callback(lambda one: one.cancelled() or one.exception())


def send_away(socket: WebSocketHandler, cause: str) -> None:
    tell(socket, json.dumps({"ended": cause}))
    socket.close()


class LightSeat(Seat):
    # A session is small, and while it lasts no tap is lost. So it outlasts a tablet's long sleep.
    kept_for_seconds = 2 * 60 * 60
    language = ENGLISH

    def start(self, workers: Workers, cells: list[str], listener: Listener) -> None:
        order = {"learner": self.learner, "notebook": self.notebook, "cells": cells}
        order["language"] = self.language.tag
        self._worker = workers.one_for(self.learner)
        self._number = self._worker.open(order | {"class": str(workers.class_file or "")}, listener)
        self._received = self._heard = 0
        self._sizes: deque[int] = deque([0])  # of each message that has no answer yet
        self._unheard: deque[str] = deque()

    @property
    def is_flooded(self) -> bool:
        return sum(self._sizes) + sum(map(len, self._unheard)) > LARGEST_BACKLOG

    def plug(self, socket: WebSocketHandler, heard: int) -> None:
        for old in self.sockets:
            old.close()
        self.sockets = {socket}
        self.note_heard(heard)
        for text in ('{"seated":true}', *self._unheard):
            tell(socket, text)

    def note_heard(self, heard: int) -> None:
        while self._unheard and self._heard < heard:
            self._unheard.popleft()
            self._heard += 1

    def pass_on(self, number: int, message: dict[str, Any]) -> None:
        """A message that comes again after a cut is let go by."""
        if number == self._received + 1:
            self._received, text = number, json.dumps(message)
            self._sizes.append(max(len(text), LEAST_COUNTED))
            self._worker.order("message", self._number, text)

    def answer(self, answer: str) -> None:
        self._sizes.popleft()
        self._unheard.append(text := f'{{"answer":{answer}}}')
        for socket in self.sockets:
            tell(socket, text)

    def end(self, cause: str) -> None:
        self._worker.close(self._number)
        for socket in list(self.sockets):
            send_away(socket, cause)
