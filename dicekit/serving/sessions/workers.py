"""The server's side of its worker processes: starting them, and replacing one that dies.

Each pipe has a thread, since Windows' selector loop takes only sockets.
"""

import asyncio
import json
import os
import sys
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count as counting
from pathlib import Path
from queue import SimpleQueue
from subprocess import DEVNULL, PIPE, Popen, TimeoutExpired
from threading import Thread

COUNT = 2
MOST_MISSED_PINGS = 60  # one a second. A worker that is silent for so long is stuck, and is ended.
PROGRAM = (sys.executable, "-P", "-m", "dicekit.serving.sessions.worker")

Listener = Callable[[str, str], None]  # is given the kind of each report, and the rest


class Worker:
    def __init__(self, folder: Path, verbose: bool) -> None:
        self.listeners: dict[str, Listener] = {}
        self.is_alive, self._missed_pings = True, 0
        self._numbers = map(str, counting())
        self._orders: SimpleQueue[bytes | None] = SimpleQueue()
        self._process = Popen(
            PROGRAM,
            stdin=PIPE,
            stdout=PIPE,
            stderr=None if verbose else DEVNULL,
            cwd=folder,
            # Sessions are the threads here. numpy's own would only get in their way.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "svg"},
        )
        Thread(target=self._write, daemon=True).start()
        Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    def open(self, order: Mapping[str, object], listener: Listener) -> str:
        """Start a session, and return its number."""
        self.listeners[number := next(self._numbers)] = listener
        self.order("open", number, json.dumps(order))
        return number

    def close(self, number: str) -> None:
        if self.listeners.pop(number, None):
            self.order("close", number)

    def order(self, kind: str, number: str, rest: str = "") -> None:
        self._orders.put(f"{kind} {number} {rest}\n".encode())

    def ping(self) -> None:
        self._missed_pings += 1
        self.order("ping", "-")
        if self._missed_pings > MOST_MISSED_PINGS:
            self._process.kill()

    def stop(self) -> None:
        self._orders.put(None)
        with suppress(TimeoutExpired):
            self._process.wait(2)
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for order in iter(self._orders.get, None):
                pipe.write(order)
                pipe.flush()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        assert self._process.stdout
        with suppress(RuntimeError), self._process.stdout as pipe:  # The loop may have closed.
            for line in pipe:
                if line.endswith(b"\n"):
                    kind, number, rest = line[:-1].decode().split(" ", 2)
                    loop.call_soon_threadsafe(self._hear, kind, number, rest)
            loop.call_soon_threadsafe(self._mourn)

    def _hear(self, kind: str, number: str, rest: str) -> None:
        self._missed_pings = 0
        if listener := self.listeners.get(number):
            listener(kind, rest)

    def _mourn(self) -> None:
        self.is_alive = False
        self.stop()
        for listener in list(self.listeners.values()):
            listener("failed", "")


class Workers:
    def __init__(
        self,
        folder: Path,
        *,
        count: int = COUNT,
        verbose: bool = False,
    ) -> None:
        self.folder, self._verbose = folder, verbose
        self.class_file: Path | None = None  # of the live class that is being served
        self._workers: list[Worker | None] = [None] * count

    def running(self) -> list[Worker]:
        """All of them, after starting any that is missing."""
        running = [
            one if one and one.is_alive else Worker(self.folder, self._verbose)
            for one in self._workers
        ]
        self._workers = [*running]
        return running

    def one_for(self, learner: str) -> Worker:
        """A learner's pages share a worker, so that a new one can wait for the last to be saved."""
        running = self.running()
        if learner:
            return running[zlib.adler32(learner.encode(errors="replace")) % len(running)]
        return min(running, key=lambda worker: len(worker.listeners))

    def ping(self) -> None:
        for worker in self._workers:
            if worker and worker.is_alive:
                worker.ping()

    def stop(self) -> None:
        for worker in filter(None, self._workers):
            worker.stop()
