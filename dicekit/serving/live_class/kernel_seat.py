"""The seat of a page under Voila, which has a kernel of its own."""

import asyncio
import uuid
from contextlib import suppress
from typing import Any

from tornado.web import HTTPError

from dicekit.serving.sessions.seats import AWAY_AFTER_SECONDS, Seat

_endings: set[asyncio.Task[None]] = set()  # The loop itself does not keep a task alive.


class KernelSeat(Seat):
    """Its key is its kernel's id."""

    has_kernel = True
    kept_for_seconds = AWAY_AFTER_SECONDS

    def __init__(self, learner: str, notebook: str, kernel_manager: Any) -> None:
        super().__init__(str(uuid.uuid4()), learner, notebook)
        self._kernels, self.has_started = kernel_manager, asyncio.Event()

    def end(self, cause: str) -> None:
        for socket in list(self.sockets):
            socket.close()
        if cause != "stopped":  # The server then ends every kernel itself.
            _endings.add(task := asyncio.create_task(self._end_kernel()))
            task.add_done_callback(_endings.discard)

    async def _end_kernel(self) -> None:
        await self.has_started.wait()
        with suppress(HTTPError, KeyError):  # It never started, or has ended by itself.
            await self._kernels.shutdown_kernel(self.key, now=True)
