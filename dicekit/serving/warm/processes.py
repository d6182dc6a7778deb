"""The server's supply of kernel processes: forked from a nursery, or a spare started early."""

import json
import os
import signal
import sys
import time
from subprocess import PIPE, Popen
from threading import Lock
from typing import Any

from jupyter_client.launcher import launch_kernel

# Windows cannot fork, and on macOS the system's libraries may crash in a forked process.
CAN_FORK = sys.platform == "linux"
WAITING = (sys.executable, "-P", "-m", "dicekit.serving.warm.waiting")


class Forked:
    """The nursery's child, with as much of `Popen` as Jupyter uses."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid, self._has_ended = pid, False

    def poll(self) -> int | None:
        self.send_signal(0)
        return 0 if self._has_ended else None

    def wait(self) -> int:
        while self.poll() is None:
            time.sleep(0.01)
        return 0

    def send_signal(self, number: int) -> None:
        try:
            if not self._has_ended:
                os.kill(self.pid, number)
        except OSError:
            self._has_ended = True

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


class Supply:
    """Processes that are ready to be kernels. `take` may block, and is safe on any thread."""

    def __init__(self) -> None:
        self._waiting: Popen[bytes] | None = None
        self._in_turn = Lock()

    def start(self) -> Popen[bytes]:
        """The nursery or the spare, started if there is none."""
        if self._waiting is None or self._waiting.poll() is not None:
            role, answers = ("nursery", PIPE) if CAN_FORK else ("spare", None)
            self._waiting = launch_kernel([*WAITING, role], stdin=PIPE, stdout=answers)
        return self._waiting

    def take(self, order: dict[str, Any]) -> Forked | Popen[bytes]:
        line = json.dumps(order).encode() + b"\n"
        with self._in_turn:
            process = self.start()
            if CAN_FORK:
                return _forked(process, line)
            self._waiting = None
            self.start()
        assert process.stdin
        with process.stdin as orders:
            orders.write(line)
        return process

    def close(self) -> None:
        if self._waiting:
            self._waiting.kill()
            self._waiting.wait()


def _forked(nursery: Popen[bytes], order: bytes) -> Forked:
    assert nursery.stdin
    assert nursery.stdout
    nursery.stdin.write(order)
    nursery.stdin.flush()
    if not (answer := nursery.stdout.readline()):
        raise OSError("the process that starts kernels has ended")
    return Forked(int(answer))
