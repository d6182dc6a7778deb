"""Real `dicekit` servers, each on a free loopback port with a home folder of its own."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import parse_qs, quote, urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil

from dicekit.serving.sessions.workers import PROGRAM

DICEKIT = (sys.executable, "-m", "dicekit")
ADDRESS = re.compile(r"http://\S+token=\w+(?=\s)")
PATIENCE = 90  # seconds, for a slow machine that is running other tests
T = TypeVar("T")


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    address: str  # as printed: the start page, with the token
    folder: Path
    home: Path  # DICEKIT_HOME
    log: Path

    @property
    def origin(self) -> str:
        return f"http://{urlsplit(self.address).netloc}"

    @property
    def token(self) -> str:
        return parse_qs(urlsplit(self.address).query)["token"][0]

    def url(self, path: str, **query: str) -> str:
        """The address of a path, with the token."""
        return f"{self.origin}{quote(path, safe='/@:')}?{urlencode(query | {'token': self.token})}"

    def api(self, method: str, path: str, body: object = None) -> Any:
        """Call Jupyter's REST interface."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.url(path), data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def output(self) -> str:
        """All that the server has printed, on either stream."""
        return self.log.read_text("utf-8")

    def kernels(self) -> list[psutil.Process]:
        """The kernels that are running."""
        return self._children("ipykernel_launcher")

    def workers(self) -> list[psutil.Process]:
        """The processes that hold light pages' sessions."""
        return self._children(PROGRAM[-1])

    def _children(self, module: str) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if module in child.cmdline():
                    found.append(child)
        return found

    def private_folder(self) -> Path:
        return Path(self.kernels()[0].environ()["JUPYTER_RUNTIME_DIR"])

    def kernel_process(self, kernel_id: str) -> psutil.Process:
        connection = json.loads((self.private_folder() / f"kernel-{kernel_id}.json").read_text())
        return next(one for one in self.kernels() if connection["shell_port"] in _ports(one))


def _ports(process: psutil.Process) -> set[int]:
    with suppress(psutil.Error):
        return {each.laddr.port for each in process.net_connections() if each.status == "LISTEN"}
    return set()


def dicekit_after(code: str) -> list[str]:
    """The `dicekit` command, in a Python that has run some code first."""
    return [sys.executable, "-c", f"{code}\nimport sys, dicekit.cli\nsys.exit(dicekit.cli.main())"]


def has_ended(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [one.getsockname()[1] for one in held]


def wait_for(look: Callable[[], T], what: str) -> T:
    """The first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} s for {what}.")
        time.sleep(0.05)
    return found


def isolated_environment(home: Path) -> dict[str, str]:
    """This environment, with every folder that dicekit, Jupyter or IPython writes moved."""
    import matplotlib

    personal = ("JUPYTER", "IPYTHON", "XDG_", "DICEKIT_HOME", "PYTHONUNBUFFERED")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(personal)}
    homes = dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home))
    return {
        **kept,
        **homes,
        "DICEKIT_HOME": str(home / "dicekit"),
        "MPLCONFIGDIR": matplotlib.get_cachedir(),  # or each server would list the fonts anew
        "PYTHONUTF8": "1",
    }


@contextmanager
def running_server(
    subcommand: str,
    folder: Path | None = None,
    *options: str,
    environment: Mapping[str, str] | None = None,
    program: Sequence[str] = DICEKIT,
    browser: bool = False,
) -> Iterator[Server]:
    """Run `dicekit lab` or `dicekit play`, on a folder with a notebook in it or on the lessons."""
    command = [*program, subcommand, "--port", "0", *options]
    command += [] if browser else ["--no-browser"]
    command += ["--lessons", str(folder)] if folder else []
    with tempfile.TemporaryDirectory(prefix="dicekit-test-", ignore_cleanup_errors=True) as name:
        home, log = Path(name), Path(name, "server.log")
        variables = isolated_environment(home) | dict(environment or {})
        with log.open("wb") as output:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                cwd=home, env=variables,
            )  # fmt: skip
        try:
            address = wait_for(lambda: _printed_address(process, log), "the server's address")
            data = Path(variables["DICEKIT_HOME"])
            yield Server(process, address, folder or data / "lessons", data, log)
        finally:
            _stop(process)


def _printed_address(process: subprocess.Popen[bytes], log: Path) -> str:
    if process.poll() is not None:
        raise RuntimeError(f"The server ended at once:\n{log.read_text('utf-8')}")
    found = ADDRESS.search(log.read_text("utf-8"))
    return found[0] if found else ""


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End a server, and whatever it started, by their process ids."""
    if process.poll() is not None:
        return
    children = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    try:
        process.wait(timeout=20)
    finally:
        process.kill()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
