"""Getting JupyterLite, which pip fetches once into a folder of dicekit's own.

It is not installed beside dicekit. Its kernel is an extension that every JupyterLab and Voila there
would then try to load, and its micropip needs a newer Python than dicekit does.
"""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from pathlib import Path

from dicekit.disk import home
from dicekit.serving.manifest import fingerprint
from dicekit.serving.refusal import Refusal

PINS = Path(__file__).parent / "lite-tools.txt"
PIP = (
    *("-m", "pip", "install", "--no-deps", "--no-input", "--no-user", "--only-binary=:all:"),
    "--ignore-requires-python",  # micropip runs only in the browser
    "--retries=1",
)


def kept_at() -> Path:
    return home() / f"jupyterlite-{fingerprint(PINS.read_bytes())[:12]}"


def lite_tools() -> Path | None:
    """The folder that holds it, or nothing if it cannot be fetched or kept."""
    if not (kept := kept_at()).is_dir():
        with suppress(OSError, subprocess.CalledProcessError):
            _fetch(kept)
    return kept if kept.is_dir() else None


def micropip_in(tools: Path) -> Distribution:
    for found in distributions(name="micropip", path=[str(tools)]):
        return found
    raise unusable(tools)


def unusable(tools: Path) -> Refusal:
    return Refusal(
        f"JupyterLite could not be built, so nothing was written. Delete {tools} to have it "
        "fetched again, or leave it out with --no-code."
    )


def _fetch(kept: Path) -> None:
    """The folder appears whole or not at all."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    # Not a TemporaryDirectory: on Windows, what is moved out of one keeps its owner-only rights.
    draft = kept.with_name(f".{kept.name}.{os.getpid()}.part")
    try:
        choices = [f"--target={draft}", f"--requirement={PINS}"]
        subprocess.run([sys.executable, *PIP, *choices], capture_output=True, check=True)
        draft.rename(kept)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
