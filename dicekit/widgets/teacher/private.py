"""A panel that shows learners' names."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from dicekit.language import tr
from dicekit.language.languages import language
from dicekit.widgets.learning.activity import LessonPanel

OPENING = Markup('<div class="dk dk-panel" data-revision="-1" lang="{}" dir="{}"><p>{}</p></div>')


class PrivatePanel(LessonPanel):
    """Its page is sent as a message. As widget state, it could be saved into the notebook."""

    scripts = (*LessonPanel.scripts, "poll", "teacher")

    def __init__(self) -> None:
        self.page = ""
        super().__init__()

    def greet(self, kept: Mapping[str, str], view: str, address: str) -> None:
        """A page has opened. `kept` is what its browser holds, and `view` what it asks to see."""

    def has_news(self) -> bool:
        return False

    def refresh(self, *, unasked: bool = False) -> None:
        # Half an emoji in one learner's words would stop the whole message from being sent.
        page = super()._render().encode(errors="replace").decode()
        if page != self.page:
            self.page = page
            self.send({"page": page, "unasked": unasked})

    def _render(self) -> str:
        return str(OPENING.format(language().tag, language().direction, tr("Opening the class…")))

    def _receive(self, message: Any, file: bytes) -> None:
        match message:
            case {"hello": dict(kept)}:
                with self.explaining():
                    copies = {tag: str(text) for tag, text in kept.items()}
                    view = message.get("tab") or message.get("view")
                    self.greet(copies, view, str(message.get("address", "")))
                    self.page = ""
                    self.refresh()
            case {"poll": True}:
                if self.has_news():
                    self.refresh(unasked=True)
            case _:
                super()._receive(message, file)
