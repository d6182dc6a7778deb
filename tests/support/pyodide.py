"""Pyodide's core with real WebAssembly wheels, in place of its full archive, which npm lacks."""

import json
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from dicekit.serving.manifest import fingerprint
from dicekit.serving.site.pyodide import LOCK

# Their makers' own builds for this Pyodide. numpy has made one for no earlier version.
WHEELS = {"numpy": "2.6.0rc1", "python-calamine": "0.11.0"}
FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")


def unpack(archive: Path, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    with tarfile.open(archive) as packed:
        for member in packed:
            (folder / member.name.rpartition("/")[2]).write_bytes(packed.extractfile(member).read())
    return folder


def add_wheels(folder: Path) -> Path:
    """matplotlib has no such build, so its wheel is empty, and a page that imports it fails."""
    pins = [f"{name}=={version}" for name, version in WHEELS.items()]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *FOR_PYODIDE]
    subprocess.run([*pip, f"--dest={folder}", *pins], check=True)
    zipfile.ZipFile(folder / "matplotlib-0-py3-none-any.whl", "w").close()
    lock = json.loads((folder / LOCK).read_bytes())
    for wheel in folder.glob("*.whl"):
        entry = lock["packages"][wheel.name.partition("-")[0].replace("_", "-")]
        entry.update(file_name=wheel.name, sha256=fingerprint(wheel.read_bytes()), depends=[])
    (folder / LOCK).write_text(json.dumps(lock))
    return folder
