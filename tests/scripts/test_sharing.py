"""How a run is divided: which tests are heavy, and what its processes share."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.servers import running_server

SUPPORT = Path(__file__).parents[1] / "support"


def run_tests(folder, code, *options):
    for name in ("heavy.py", "once.py"):
        shutil.copy(SUPPORT / name, folder)
    (folder / "pytest.ini").write_text("[pytest]\nmarkers = heavy\n")
    (folder / "test_it.py").write_text(code)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "heavy", "--basetemp=temp", *options]
    variables = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    variables["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    return subprocess.check_output(command, cwd=folder, env=variables, text=True)


def test_a_test_is_heavy_if_a_fixture_of_a_fixture_of_its_is(tmp_path):
    code = """import pytest
@pytest.fixture
def browser(): assert False
@pytest.fixture
def page(browser): pass
def test_heavy(page): pass
def test_light(): pass
"""
    assert "1 passed, 1 deselected" in run_tests(tmp_path, code, "-m", "not heavy")


def test_a_test_with_no_mark_cannot_start_a_server():
    with pytest.raises(pytest.fail.Exception, match="leaves a program"), running_server("play"):
        pass
    with socket.socket() as port, pytest.raises(pytest.fail.Exception, match="listens on a port"):
        port.listen()


def test_two_processes_make_a_shared_thing_once(tmp_path):
    code = """import os, time
from once import made_once
def make(folder):
    with open("makers", "a") as makers:
        print(os.getpid(), file=makers)
    time.sleep(0.5)
    (folder / "page").touch()
def test_it(tmp_path_factory):
    assert (made_once(tmp_path_factory, "site", make) / "page").exists()
"""
    assert "2 passed" in run_tests(tmp_path, code, "-p", "xdist.plugin", "-n2", "--dist=each")
    assert len((tmp_path / "makers").read_text().split()) == 1
