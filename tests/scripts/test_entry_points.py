"""start.py and check.py, with this Python in place of the one that they would set up."""

import re
import subprocess
import sys

import nbformat
import pytest

from dicekit.serving.folders import START_PAGE
from tests.support.http import fetch
from tests.support.notebooks import write_notebook
from tests.support.servers import isolated_environment, running_server


@pytest.fixture
def scripts(checkout):
    with (checkout / "scripts" / "bootstrap.py").open("a") as file:
        file.write("\ndef prepare(**_):\n    return Path(sys.executable)\n")
    return checkout / "scripts"


@pytest.fixture
def check(scripts, tmp_path):
    def run(*names, **variables):
        return subprocess.run(
            [sys.executable, scripts / "check.py", *names],
            env=isolated_environment(tmp_path) | variables,
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def write_lesson(checkout, code, stored_output):
    path = checkout / "lessons" / "lesson.ipynb"
    write_notebook(path, [code])
    notebook = nbformat.read(path, 4)
    notebook.cells[0].execution_count = 1
    notebook.cells[0].outputs = [nbformat.v4.new_output("stream", text=stored_output)]
    nbformat.write(notebook, path)


@pytest.mark.heavy
def test_start_passes_its_arguments_on_and_opens_the_start_page(scripts):
    with running_server("lab", program=[sys.executable, str(scripts / "start.py")]) as server:
        assert f"/lab/tree/{START_PAGE}?" in server.address
        assert fetch(server.address).status == 200


@pytest.mark.heavy
def test_a_lesson_whose_stored_output_is_wrong_fails(check, checkout):
    write_lesson(checkout, "print(1 + 1)", "3\n")
    result = check("lessons")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Failed: lessons.")
    assert "Cell outputs differ" in result.stdout


@pytest.mark.heavy
@pytest.mark.thorough
def test_lessons_run_in_an_empty_home_that_is_not_the_users(check, checkout, tmp_path):
    (tmp_path / "dicekit" / "progress").mkdir(parents=True)
    write_lesson(checkout, "import os; print(os.listdir(os.environ['DICEKIT_HOME']))", "[]\n")
    assert check("lessons").returncode == 0


def test_one_failed_check_fails_the_run_and_the_others_still_run(check, checkout):
    (checkout / "dicekit").mkdir()
    (checkout / "dicekit" / "plot.py").write_text("from matplotlib import pyplot\npyplot.plot( )\n")
    result = check("lint", "format")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (1, "Failed: lint, format.")
    assert "`matplotlib.pyplot` is banned" in result.stdout


def test_with_no_browser_the_checks_fail_rather_than_skip(check, tmp_path):
    result = check(DICEKIT_CHROMIUM=str(tmp_path / "missing"))
    assert result.returncode == 1
    assert "DICEKIT_CHROMIUM" in result.stderr


@pytest.mark.heavy
@pytest.mark.thorough
def test_each_test_is_in_the_usual_run_or_in_the_thorough_one(check, checkout):
    (checkout / "tests").mkdir()
    (checkout / "tests" / "test_two.py").write_text(
        "import pytest\ndef test_usual(): pass\n@pytest.mark.thorough\ndef test_slow(): assert 0\n"
    )
    result = check("tests", "thorough")
    assert re.findall(r"= (.+) in [\d.]+s", result.stdout) == ["1 passed", "1 failed"]
    assert result.stdout.splitlines()[-1] == "Failed: thorough."


def test_quick_needs_no_browser_and_leaves_out_the_slow_tests(check, checkout, tmp_path):
    (checkout / "tests").mkdir()
    (checkout / "tests" / "test_two.py").write_text(
        "import pytest\ndef test_light(): pass\n"
        + "".join(
            f"@pytest.mark.{mark}\ndef test_{mark}(): assert 0\n"
            for mark in ("heavy", "sweep", "thorough")
        )
    )
    result = check("quick", DICEKIT_CHROMIUM=str(tmp_path / "missing"))
    ran = re.findall(r"^== (\S+) ==$", result.stdout, re.MULTILINE)
    assert ran == ["lint", "format", "types", "layers", "quick-tests"]
    assert "= 1 passed in" in result.stdout
