"""A server from its start to its end."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import psutil
import pytest

from dicekit.serving.folders import START_PAGE
from tests.support.front_ends import play_url
from tests.support.http import fetch
from tests.support.notebooks import write_notebook
from tests.support.servers import dicekit_after, running_server, wait_for

pytestmark = pytest.mark.heavy
# ipykernel now and then prints a warning as it ends. This stands for it, on every run.
GRUMBLE = "Task was destroyed but it is pending!"
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or scripts")


@pytest.fixture
def folder(tmp_path):
    write_notebook(
        tmp_path / "lessons" / START_PAGE, [f"import os; os.write(2, {GRUMBLE.encode()})"]
    )
    return tmp_path / "lessons"


def assert_ends_cleanly(server, kernels):
    assert server.process.wait(timeout=60) == 0
    assert [kernel for kernel in kernels if kernel.is_running()] == []
    after_start = server.output().partition("Press Ctrl-C to stop.")[2]
    assert after_start.strip() == "dicekit has stopped."


@posix_only
@pytest.mark.parametrize(
    ("subcommand", "name"), [("lab", "SIGINT"), ("lab", "SIGTERM"), ("play", "SIGINT")]
)
def test_a_signal_ends_the_server_and_its_kernels(subcommand, name, folder):
    with running_server(subcommand, folder) as server:
        assert server.output().startswith("dicekit is ready.")
        fetch(play_url(server, START_PAGE))
        (kernel,) = server.kernels()
        fetch(play_url(server, write_notebook(folder / "light.ipynb", ["6 * 7"])))
        private_folder, workers = server.private_folder(), server.workers()
        assert len(workers) == {"lab": 1, "play": 2}[subcommand]
        server.process.send_signal(getattr(signal, name))
        assert_ends_cleanly(server, [kernel, *workers])
        assert not private_folder.exists()


@pytest.mark.parametrize("subcommand", ["lab", "play"])
@pytest.mark.thorough
def test_verbose_shows_what_a_kernel_prints(subcommand, folder):
    with running_server(subcommand, folder, "--verbose") as server:
        fetch(play_url(server, START_PAGE))
        assert wait_for(lambda: GRUMBLE in server.output(), "the kernel's words")


@posix_only
def test_a_page_that_is_still_running_does_not_hold_the_server(folder):
    write_notebook(folder / "slow.ipynb", ["import time; open('began', 'w'); time.sleep(600)"])
    with ThreadPoolExecutor() as pool, running_server("play", folder) as server:
        pool.submit(fetch, play_url(server, "slow.ipynb"))
        wait_for((folder / "began").exists, "the cell to begin")
        kernels = server.kernels()
        server.process.terminate()
        assert_ends_cleanly(server, kernels)


def test_dicekit_copies_the_lessons_and_jupyterlabs_shut_down_ends_it():
    with running_server("lab") as server:
        assert urlsplit(server.address).path == f"/lab/tree/{START_PAGE}"
        assert f"The lessons are in {server.folder}" in server.output()
        server.api("PUT", "/api/contents/notes", {"type": "directory"})
        assert (server.folder / "notes").is_dir()
        assert (server.folder / START_PAGE).is_file()
        server.api("POST", "/api/kernels", {})
        kernels = wait_for(server.kernels, "a kernel")
        server.api("POST", "/api/shutdown", {})
        assert_ends_cleanly(server, kernels)


@pytest.mark.thorough
def test_play_ends_the_kernel_of_a_page_that_vanished(folder):
    impatient = "import dicekit.serving.play as it; it.ABANDONED_AFTER_SECONDS = 5"
    with running_server("play", folder, program=dicekit_after(impatient)) as server:
        fetch(server.address)
        (kernel,) = server.kernels()
        assert wait_for(lambda: not kernel.is_running(), "the kernel to end")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_host_moves_the_server_and_keeps_the_token(folder):
    with running_server("lab", folder, "--host", "127.0.0.2") as server:
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.2"}
        assert fetch(server.address).status == 200
        assert fetch(f"{server.origin}/api/contents").status == 403


@posix_only
def test_the_browser_is_given_a_private_file_and_not_the_token(folder, tmp_path):
    browser, seen = tmp_path / "browser", tmp_path / "seen"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{seen}"\n')
    browser.chmod(0o700)
    variables = {"BROWSER": str(browser)}
    with running_server("play", folder, environment=variables, browser=True) as server:
        opened = wait_for(lambda: seen.exists() and seen.read_text().strip(), "the browser")
        page = Path(url2pathname(urlsplit(opened).path))
        assert server.token not in opened
        assert f'content="0; url={server.address}"' in page.read_text()
        assert page.parent.stat().st_mode & 0o077 == 0
