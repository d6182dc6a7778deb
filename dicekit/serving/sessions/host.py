"""What a server keeps for its light pages: the notebooks, the seats and the workers."""

import asyncio
import json
import logging
from functools import partial

from tornado.ioloop import PeriodicCallback

from dicekit.serving.sessions.light_seat import LightSeat
from dicekit.serving.sessions.seats import Seats
from dicekit.serving.sessions.shelf import Light, Shelf
from dicekit.serving.sessions.workers import Workers


class Host:
    def __init__(
        self,
        workers: Workers,
        theme: str,
        seats: Seats | None = None,
        *,
        is_on_binder: bool = False,
        has_lab: bool = False,
        only_lessons: bool = False,
    ) -> None:
        self.workers, self.theme, self.is_on_binder = workers, theme, is_on_binder
        self.has_lab = has_lab  # whether the same server is a JupyterLab of the learner's own
        self.seats = seats or Seats()
        self.shelf = Shelf(workers.folder, only_lessons=only_lessons)
        self._chores = PeriodicCallback(self._look_after, 1000)

    def start(self) -> None:
        """Have the workers load, if they have not. It takes them a second or two."""
        self.workers.running()
        if not self._chores.is_running():
            self._chores.start()

    def open(self, seat: LightSeat, light: Light) -> None:
        """Give a page its seat and its session. Raises Full."""
        self.start()
        self.seats.take(seat)
        seat.start(self.workers, light.page.code, partial(self._hear, seat))

    async def close(self) -> None:
        self._chores.stop()
        self.seats.free(self.seats.all(), "stopped")
        await asyncio.to_thread(self.workers.stop)

    def _hear(self, seat: LightSeat, kind: str, rest: str) -> None:
        if kind == "answer":
            seat.answer(rest)
        elif kind == "fault":
            logging.getLogger("dicekit").error("%s", json.loads(rest))
        elif kind == "unfit":
            self.shelf.leave_to_voila(seat.notebook)
            self.seats.free([seat], "changed")
        else:
            self.seats.free([seat], "failed")

    def _look_after(self) -> None:
        self.seats.free_abandoned()
        self.workers.ping()
