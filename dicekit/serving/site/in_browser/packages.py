"""Fetching one of Pyodide's large packages when it is first imported."""

import hashlib
import json
import re
import site
import sys
import time
import zipfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib import invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from typing import Any

from dicekit.language import tr

# From the name that is imported to the package's name in Pyodide's lock file.
ON_NEED = {"numpy": "numpy", "matplotlib": "matplotlib", "python_calamine": "python-calamine"}
# The same, for those that every site holds itself.
ON_THE_SITE = {"chardet": "chardet", "mistune": "mistune"}
FOR_PRINTING = ("fpdf", "fontTools")
NO_PRINTING = tr(
    "This web site cannot make pages to print. Save your work to a file, and open it in dicekit "
    "on a computer that has it installed."
)
REST_SECONDS = 120  # after a failure, so that a stalled network does not hold up every move

Lock = Mapping[str, Mapping[str, Any]]


class NotHere(ValueError):
    """A ValueError, since a widget shows that one's words to the learner."""

    def _render_traceback_(self) -> list[str]:
        """In JupyterLite, IPython shows this in place of a traceback."""
        return [str(self)]


def wheels_for(names: Iterable[str], lock: Lock) -> Lock:
    """The lock file's entries for these packages, each after those that it needs."""
    found: dict[str, Mapping[str, Any]] = {}
    for name in (re.sub(r"[-_.]+", "-", name).lower() for name in names):
        found |= {**wheels_for(lock[name]["depends"], lock), name: lock[name]}
    return found


def fetch_on_need(
    lock: str, host: str, fetch: Callable[[str], Any], tell: Callable[[str], None]
) -> None:
    """Called by python.js for each host. Its `fetch` gives an array of JavaScript's."""
    sys.meta_path.append(Fetcher(json.loads(lock), host, lambda name: fetch(name).to_bytes(), tell))


@dataclass
class Fetcher:
    """The last finder on `sys.meta_path`, so it is asked only for what is not here yet."""

    lock: Lock
    host: str
    fetch: Callable[[str], bytes]
    tell: Callable[[str], None]
    folder: str = field(default_factory=lambda: site.getsitepackages()[0])
    _unpacked: set[str] = field(default_factory=set)
    _rests_until: float = 0

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name in FOR_PRINTING:
            raise NotHere(NO_PRINTING)
        if (package := (ON_NEED | ON_THE_SITE).get(name, "")) not in self.lock:
            return None
        if time.monotonic() < self._rests_until or not self._install(package):
            raise NotHere(
                tr(
                    "This needs {package}, which could not be fetched from {host}. "
                    "Check the network, then reload the page.",
                    package=package,
                    host=self.host,
                )
            )
        invalidate_caches()
        return PathFinder.find_spec(name, [self.folder])

    def _install(self, package: str) -> bool:
        self.tell(tr("Fetching {package} from {host}…", package=package, host=self.host))
        is_here = all(map(self._unpack, wheels_for([package], self.lock).values()))
        self.tell("")
        if not is_here:
            self._rests_until = time.monotonic() + REST_SECONDS
        return is_here

    def _unpack(self, wheel: Mapping[str, Any]) -> bool:
        if wheel["file_name"] not in self._unpacked:
            content = self.fetch(wheel["file_name"])
            if hashlib.sha256(content).hexdigest() != wheel["sha256"]:
                return False  # nothing came, or a filter's own page did
            zipfile.ZipFile(BytesIO(content)).extractall(self.folder)
            self._unpacked.add(wheel["file_name"])
        return True
