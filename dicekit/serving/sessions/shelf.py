"""The notebooks of a folder that the light page can show. Each is read again when it changes."""

import re
from dataclasses import dataclass
from pathlib import Path

from dicekit.serving.folders import course_notebooks, notebook_at
from dicekit.serving.manifest import fingerprint
from dicekit.serving.page.needs import needs_jupyter
from dicekit.serving.page.notebook import Page, read_page
from dicekit.serving.refusal import Refusal

# No step of it is hidden, leads upward or names a drive. Any other path is left to Voila.
PLAIN_PATH = re.compile(r"([^./\\:\0][^/\\:\0]*/)*[^./\\:\0][^/\\:\0]*\.ipynb")


@dataclass(frozen=True)
class Light:
    page: Page
    edition: str  # changes with the cells


class Shelf:
    def __init__(self, folder: Path, *, only_lessons: bool = False) -> None:
        self._folder, self._only_lessons = folder, only_lessons
        self._read: dict[str, tuple[object, Light | None]] = {}

    def is_closed(self, notebook: str) -> bool:
        """Whether it is among the other files of a folder that is taught for its plans."""
        offered = course_notebooks(self._folder) if self._only_lessons else {}
        return bool(offered) and notebook not in offered

    def get(self, notebook: str) -> Light | None:
        """Nothing, if the notebook is missing or needs Voila."""
        if not PLAIN_PATH.fullmatch(notebook) or self.is_closed(notebook):
            return None
        try:
            facts = (path := notebook_at(self._folder / notebook)).stat()
        except (OSError, ValueError):
            return None
        stamp = facts.st_mtime_ns, facts.st_size
        if self._read.get(notebook, (None, None))[0] != stamp:
            self._read[notebook] = stamp, _light(path)
        return self._read[notebook][1]

    def leave_to_voila(self, notebook: str) -> None:
        """For one whose needs showed only when it ran."""
        self._read[notebook] = self._read[notebook][0], None


def _light(path: Path) -> Light | None:
    try:
        page = read_page(path)
    except Refusal:
        return None
    return None if needs_jupyter(page) else Light(page, fingerprint(ascii(page.cells).encode()))
