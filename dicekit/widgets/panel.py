"""The base of our own widgets: HTML from a template, patched into the page in place.

`ipywidgets.HTML` replaces its nodes on each change, which drops the focus and silences a screen
reader. A panel keeps them. An element with `data-act="start"` calls the method `do_start`.
"""

import logging
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar

from traitlets import Unicode

from dicekit.game import Game
from dicekit.game.game import Events
from dicekit.language import tr
from dicekit.language.languages import language
from dicekit.widgets.group import Closing
from dicekit.widgets.markup import in_package, render
from dicekit.widgets.pacing import check_pace
from dicekit.widgets.scripts import Scripted

FAULT = tr("Sorry, something went wrong inside dicekit. Please try again.")
log = logging.getLogger("dicekit")


@dataclass(frozen=True)
class Act:
    """A click or a change: the control's value, every named field of the panel, and any file."""

    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    file: bytes = b""

    @property
    def typed(self) -> str:
        """What is in the panel's answer box."""
        return self.fields.get("typed", "")


@dataclass(frozen=True)
class Stake:
    """Work that `throw_away` would destroy. `loss` names it, as in "your stars"."""

    loss: str
    throw_away: Callable[[], object]
    aloud: bool


class Panel(Closing, Scripted):
    template: ClassVar[str]  # "./lab" is lab.html, beside the module that says so
    scripts: ClassVar[tuple[str, ...]] = ("panel",)
    # The acts for which each of several fast taps counts, until the panel moves on.
    # For every other act, a double tap is one tap: see `static/taps.js`.
    repeatable: ClassVar[tuple[str, ...]] = ()
    # The acts that a teacher's pause does not stop, since they only keep work safe.
    unpaced: ClassVar[tuple[str, ...]] = ()

    html = Unicode().tag(sync=True)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if (own := vars(cls).get("template", "")).startswith("./"):
            cls.template = in_package(str(sys.modules[cls.__module__].__package__), own)

    def __init__(self, **traits: Any) -> None:
        """A subclass sets what `context` needs first, and calls this last."""
        self.revision = 0
        self.problem = ""
        self._stake: Stake | None = None
        self._stakes = 0  # so that the same question twice is shown twice
        super().__init__(html=self._render(), **traits)
        self.on_msg(lambda _, message, buffers: self._receive(message, b"".join(buffers)))

    def context(self) -> dict[str, Any]:
        """The values that the template shows."""
        raise NotImplementedError

    def is_done(self) -> bool | None:
        """Whether the learner has done what it asks, which lights Next. None if it asks nothing."""
        return None

    def refresh(self) -> None:
        """Draw the widget again."""
        self.html = self._render()

    def move_on(self) -> None:
        """Show a new question. Clicks that were made on the old one no longer count."""
        self.revision += 1
        self.problem, self._stake = "", None
        self.refresh()

    def ask_first(
        self, loss: str, throw_away: Callable[[], object], *, when: bool = True, aloud: bool = False
    ) -> None:
        """Call `throw_away` once the learner agrees to the `loss`, or at once if `when` is false.

        `aloud` speaks the question as it appears. Any other act, or moving on, withdraws it.
        """
        if when:
            self._stake, self._stakes = Stake(loss, throw_away, aloud), self._stakes + 1
        else:
            throw_away()

    def do_settle(self, act: Act) -> None:
        """Take the learner's answer to the question of `ask_first`."""
        stake, self._stake = self._stake, None
        if stake and act.value == "throw away":
            stake.throw_away()

    def download(self, name: str, content: bytes) -> None:
        """Hand the browser `content` as a file called `name`. Voila would refuse a link to it."""
        self.send({"download": name}, buffers=[content])

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Show the learner what went wrong, since a click's error is otherwise hidden in a log."""
        self.problem = ""
        try:
            yield
        except ValueError as refusal:
            self.problem = str(refusal)
            self.refresh()
        except Exception:
            log.exception("A widget failed")
            self.problem = FAULT
            self.refresh()
            raise

    def _receive(self, message: Any, file: bytes) -> None:
        match message:
            case {"act": str(name), "revision": self.revision} if hasattr(self, f"do_{name}"):
                fields = {str(key): str(text) for key, text in message.get("fields", {}).items()}
                if name != "settle":
                    self._stake = None
                with self.explaining():
                    if name not in self.unpaced:
                        check_pace(self)
                    act = Act(str(message.get("value", "")), fields, file)
                    getattr(self, f"do_{name}")(act)
                    if self.comm:  # the act may have closed this panel
                        self.refresh()

    def _render(self) -> str:
        inside = self._inside()
        marks = f'data-revision="{self.revision}" data-repeatable="{" ".join(self.repeatable)}"'
        marks += f' lang="{language().tag}" dir="{language().direction}"'
        if (is_done := self.is_done()) is not None:
            marks += f' data-done="{str(is_done).lower()}"'
        question = render("ask_first", stake=self._stake, key=self._stakes) if self._stake else ""
        return f'<div class="dk dk-panel" {marks}>{question}{inside}</div>'

    def _inside(self) -> str:
        problem = self.problem or self._warning()
        values = {"revision": self.revision, "problem": problem, **self.context()}
        return render(self.template, **values)

    def _warning(self) -> str:
        """What to show in place of a problem, for as long as it holds."""
        return ""


class GamePanel(Panel):
    """A panel that follows its game, whoever moves it."""

    def __init__(self, game: Game, **traits: Any) -> None:
        super().__init__(**traits)
        game.watch(self.follow)
        self._on_close.callback(game.unwatch, self.follow)

    def follow(self, _: Events) -> None:
        self.move_on()
