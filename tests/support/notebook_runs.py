"""Running notebooks as the `lessons` check does."""

import subprocess
import sys


def assert_nbval_passes(folder, notebooks="."):
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", notebooks]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-3000:]
