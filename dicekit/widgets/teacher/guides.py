"""The guides to the lessons, to read where the lessons are."""

from typing import Any

from dicekit.widgets.panel import Act, Panel
from dicekit.widgets.teacher.manual import CONTENTS, manual_files, page_html, title_of


class Guides(Panel):
    """Each built-in lesson's guide, with its timed plan, and the manual's pages for teachers.

    It takes no arguments, and needs no network.
    """

    template = "teacher/guides"

    def __init__(self) -> None:
        self._page = CONTENTS
        super().__init__()

    def do_open(self, act: Act) -> None:
        """Show the page that a link leads to."""
        if act.value in manual_files():
            self._page = act.value

    def context(self) -> dict[str, Any]:
        page = self._page
        return {"page": page, "title": title_of(page), "html": page_html(page), "first": CONTENTS}
