"""The set-up that start.py and check.py share: dicekit, installed in the checkout's `.venv`.

The scripts that run before the set-up keep to the syntax of Python 3.6, so that an old Python gets
as far as the sentence below.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"dicekit needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one from https://www.python.org/downloads/ and run this with it."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "dicekit-installed.txt"


def prepare(*, for_tests: bool = False) -> Path:
    """The Python that has dicekit. It installs only what pyproject.toml newly asks for."""
    enough = [_stamp(for_tests=True), _stamp(for_tests=for_tests)]
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text("utf-8") in enough:
        return PYTHON
    print(f"Setting up dicekit in {VENV}. The first time, this takes a few minutes.", flush=True)
    try:
        _make_venv()
        if for_tests:
            # The checks import a small part of their tools, and Python compiles that as it goes.
            _install("--no-compile", "--editable", ".[test]")
        else:
            _install("--editable", ".")
        STAMP.write_text(_stamp(for_tests=for_tests), "utf-8")
    except KeyboardInterrupt:
        sys.exit("\nThe set-up was stopped. Run this again to finish it.")
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error.strerror}.")
    return PYTHON


def _stamp(*, for_tests: bool) -> str:
    """What an install was made from. It points at the checkout, so a move calls for a new one."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT))
    return f"{digest.hexdigest()} {'tests' if for_tests else 'lessons'}\n"


def _make_venv() -> None:
    VENV.mkdir(exist_ok=True)
    STAMP.unlink(missing_ok=True)
    if PYTHON.exists() and _succeeds([str(PYTHON), "-m", "pip", "--version"]):
        return
    # When the system's Python is upgraded or removed, the old links point at nothing.
    clear = ["--clear"] if PYTHON.is_symlink() and not PYTHON.exists() else []
    if not _succeeds([sys.executable, "-m", "venv", *clear, str(VENV)]):
        sys.exit(
            f"This Python could not make a virtual environment in {VENV}. It may lack the venv "
            "module: on Debian or Ubuntu, run `sudo apt-get install python3-venv` and try again."
        )


def _install(*arguments: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(
            "dicekit could not be installed; pip's reason is above. Check the internet "
            f"connection and run this again. If that does not help, delete {VENV} first."
        )


def _succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, check=False).returncode == 0
