"""The notebooks of a release are on users' disks, so they must go on running unchanged."""

import shutil
from pathlib import Path

import pytest

from tests.support.notebook_runs import assert_nbval_passes

RELEASED = Path(__file__).parents[1] / "fixtures" / "released-notebooks-1"


@pytest.mark.heavy
@pytest.mark.thorough
def test_the_released_notebooks_run_and_give_their_stored_output(tmp_path, desk):
    assert_nbval_passes(shutil.copytree(RELEASED, tmp_path / "lessons"))
