"""nbval really compares the stored output of a lesson's Python."""

import re
import subprocess
import sys

import nbformat
import pytest

from tests.support.lessons import cells_of, has_tag

pytestmark = pytest.mark.heavy


@pytest.mark.parametrize("change", [0, 1])
def test_a_changed_number_fails(tmp_path, change):
    cell = next(cell for cell in cells_of("09-what-will-i-score") if has_tag(cell, "show-code"))
    output = cell.outputs[0]
    holder, key = (output, "text") if "text" in output else (output.data, "text/plain")
    holder[key] = re.sub(r"\d+", lambda n: str(int(n[0]) + change), holder[key], count=1)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "lesson.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "lesson.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == change
    assert ("Cell outputs differ" in run.stdout) == bool(change)
