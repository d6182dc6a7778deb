"""Costly things that are made once in a run, and shared by all of its processes."""

import os
import shutil

from filelock import FileLock


def run_folder(tmp_path_factory):
    """xdist gives each of its processes a folder inside that of the run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


def made_once(tmp_path_factory, name, make):
    """A folder that `make(folder)` has filled. Any other process waits for it, and only reads."""
    folder = run_folder(tmp_path_factory) / f"shared-{name}"
    done = folder.with_suffix(".done")
    with FileLock(folder.with_suffix(".lock")):
        if not done.exists():
            shutil.rmtree(folder, ignore_errors=True)  # what a failed try left
            folder.mkdir()
            make(folder)
            done.touch()
    return folder
