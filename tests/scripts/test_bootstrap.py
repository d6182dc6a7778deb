import ast
import importlib.util
import subprocess
import sys
from types import SimpleNamespace

import pytest


class Commands:
    """Stands in for venv and pip, which take minutes."""

    def __init__(self, python):
        self.python = python
        self.installed = []
        self.failing = None

    def run(self, command, **_):
        if self.failing in command:
            return SimpleNamespace(returncode=1)
        if "venv" in command:
            self.python.parent.mkdir(exist_ok=True)
            self.python.touch()
        if "install" in command:
            self.installed.append(command[-1])
        return SimpleNamespace(returncode=0)


def load(checkout):
    spec = importlib.util.spec_from_file_location("bootstrap", checkout / "scripts/bootstrap.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.subprocess = Commands(module.PYTHON)
    return module.prepare, module.subprocess


def test_it_installs_again_only_when_pyproject_changes(checkout):
    prepare, commands = load(checkout)
    assert prepare().is_relative_to(checkout.resolve() / ".venv")
    prepare()
    assert commands.installed == ["."]
    with (checkout / "pyproject.toml").open("a") as file:
        file.write("\n")
    prepare()
    assert commands.installed == [".", "."]


def test_the_test_tools_are_added_once_and_do_for_the_lessons_too(checkout):
    prepare, commands = load(checkout)
    for for_tests in (False, True, False, True):
        prepare(for_tests=for_tests)
    assert commands.installed == [".", ".[test]"]


def test_a_moved_checkout_is_installed_again(checkout):
    prepare, _ = load(checkout)
    prepare()
    prepare, commands = load(checkout.rename(checkout.with_name("moved")))
    prepare()
    assert commands.installed == ["."]


@pytest.mark.parametrize(
    ("failing", "advice"), [("venv", "python3-venv"), ("install", "could not be installed")]
)
def test_a_failed_set_up_gets_a_sentence_and_is_tried_again(checkout, failing, advice):
    prepare, commands = load(checkout)
    commands.failing = failing
    with pytest.raises(SystemExit, match=advice):
        prepare()
    commands.failing = None
    prepare()
    assert commands.installed == ["."]


def test_a_checkout_that_cannot_be_written_gets_a_sentence(checkout):
    (checkout / ".venv").touch()
    prepare, _ = load(checkout)
    with pytest.raises(SystemExit, match="Cannot set up"):
        prepare()


@pytest.mark.parametrize("script", ["start", "check"])
def test_an_old_python_gets_a_sentence(checkout, script):
    for name in (script, "bootstrap"):
        ast.parse((checkout / "scripts" / f"{name}.py").read_text(), feature_version=(3, 6))
    result = subprocess.run(
        [sys.executable, "-c", f"import sys; sys.version_info = (3, 10, 0); import {script}"],
        cwd=checkout / "scripts",
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert result.stderr.startswith("dicekit needs Python 3.11 or later")
