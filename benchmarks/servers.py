"""Measuring a server, and stock Voila, which is the peer of dicekit's."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.servers import Server, free_ports, isolated_environment, wait_for


def family(pid: int) -> list[psutil.Process]:
    return [parent := psutil.Process(pid), *parent.children(recursive=True)]


def mebibytes(server: Server) -> float:
    """The memory (PSS) of a server and all that it has started."""
    return sum(one.memory_full_info().pss for one in family(server.process.pid)) / 2**20


def settle() -> None:
    wait_for(lambda: psutil.cpu_percent(0.5) < 20, "the machine to be quiet")


@contextmanager
def stock_voila(folder: Path, *options: str) -> Iterator[str]:
    (port,) = free_ports(1)
    command = [sys.executable, "-m", "voila", str(folder), "--no-browser", *options]
    command += [f"--port={port}", "--Voila.ip=127.0.0.1", "--VoilaExecutor.startup_timeout=240"]
    with tempfile.TemporaryDirectory() as home, Path(home, "log").open("w") as log:
        environment = isolated_environment(Path(home))
        voila = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
        try:
            wait_for(lambda: "is running at" in Path(log.name).read_text("utf-8"), "Voila")
            yield f"http://127.0.0.1:{port}"
        finally:
            for process in family(voila.pid):
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            voila.wait()
