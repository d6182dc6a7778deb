"""The open pages: whose each kernel is, how many there may be, and when one is taken back."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from dicekit.game.players import name_key

TEACHER = ""  # in place of a learner's name, which is never empty
PAGES_EACH = 3
# A tablet often closes a tab without a word. One that only slept reloads, and has lost nothing.
ABANDONED_AFTER_SECONDS = 120


@dataclass
class Seat:
    learner: str
    notebook: str
    kernel: str
    sockets: set[WebSocketHandler] = field(default_factory=set)
    seen_at: float = field(default_factory=time.monotonic)
    has_started: asyncio.Event = field(default_factory=asyncio.Event)


class Full(Exception):
    """There is no seat for one more page."""


class Seats:
    def __init__(self, kernel_manager: Any, most: int) -> None:
        self._kernels, self.most = kernel_manager, most
        self._seats: dict[str, Seat] = {}  # by kernel, oldest first
        self.openers: defaultdict[str, set[str]] = defaultdict(set)  # by notebook, open or not

    def get(self, kernel: str) -> Seat | None:
        return self._seats.get(kernel)

    def of_learners(self) -> list[Seat]:
        return [seat for seat in self._seats.values() if seat.learner != TEACHER]

    async def take(self, learner: str, notebook: str, kernel: str) -> Seat:
        """A seat for a new page. The teacher always gets one."""
        own = [seat for seat in self.of_learners() if name_key(seat.learner) == name_key(learner)]
        # Two pages of one learner's lesson would save over each other, so the newer takes over.
        kept = [seat for seat in own if seat.notebook != notebook][1 - PAGES_EACH :]
        replaced = [seat for seat in own if seat not in kept]
        if learner != TEACHER and len(self.of_learners()) - len(replaced) >= self.most:
            if not kept:
                raise Full
            replaced.append(kept[0])
        seat = Seat(learner, notebook, kernel)
        self._seats[seat.kernel] = seat
        self.openers[notebook].add(learner)
        await self.free(replaced)
        return seat

    async def free(self, seats: list[Seat]) -> None:
        # All are given up before anything is awaited, so that no other page counts them.
        for seat in [seat for seat in seats if self._seats.pop(seat.kernel, None)]:
            for socket in list(seat.sockets):
                socket.close()
            await seat.has_started.wait()
            with suppress(HTTPError, KeyError):  # It never started, or has ended by itself.
                await self._kernels.shutdown_kernel(seat.kernel, now=True)

    async def free_abandoned(self) -> None:
        now = time.monotonic()
        for seat in self._seats.values():
            if seat.sockets:
                seat.seen_at = now
        cutoff = now - ABANDONED_AFTER_SECONDS
        await self.free([seat for seat in self._seats.values() if seat.seen_at < cutoff])
