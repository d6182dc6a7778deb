"""The Python behind one light page: it runs the cells, and carries the widgets' messages.

Each call gives one answer, which is a JSON list of all that the page must now do. This module also
runs in the browser, so it starts no thread.
"""

import ast
import json
import logging
import sys
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from io import StringIO, TextIOBase
from pathlib import Path
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm

# All that ipywidgets imports of IPython. The real one would take longer to load than a lesson.
IPYTHON = {
    "IPython": ["get_ipython"],
    "IPython.display": ["display", "clear_output"],
    "IPython.core": [],
    "IPython.core.interactiveshell": ["InteractiveShell"],
}
if "IPython" not in sys.modules:
    for _name, _contents in IPYTHON.items():
        sys.modules[_name] = ModuleType(_name)
        vars(sys.modules[_name]).update(dict.fromkeys(_contents, lambda *_, **__: None))
    vars(sys.modules["IPython"])["version_info"] = (9, 0)  # matplotlib mends older ones

from dicekit.classroom.database import ClassDatabase  # noqa: E402
from dicekit.curriculum.own_plans import BrokenPlan  # noqa: E402
from dicekit.language import tr  # noqa: E402
from dicekit.widgets.session import Session, note_widgets, session  # noqa: E402

FAULT = tr("Sorry, this part of the page could not be shown.")
# A cell may well have worked in Jupyter, which has more names, more modules and its own folder.
MISSES_JUPYTER = (NameError, ImportError, FileNotFoundError)
RICH_FORMS = ("png", "jpeg", "svg", "latex", "markdown", "mimebundle")
log = logging.getLogger("dicekit")


def host_sessions() -> None:
    """Make this Python, which is no Jupyter kernel, send each session's output to its own page."""
    comm.create_comm = _Comm
    sys.stdout = _Printer()
    note_widgets()


class PageSession(Session):
    has_scripts = True

    def __init__(
        self, live_class: ClassDatabase | None = None, learner: str = "", folder: Path | None = None
    ) -> None:
        super().__init__(live_class, learner, folder)
        self.comms: dict[str, BaseComm] = {}
        self.printed: StringIO | None = None  # while a cell runs
        self.faults: list[str] = []
        self.needs_jupyter = self._has_no_plan = False
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._due: list[dict[str, Any]] = []

    def run(self, cells: Sequence[str]) -> str:
        with self.entered():
            for cell, source in enumerate(cells):
                if not self._has_no_plan:  # Without it, each later cell would fail too.
                    self._run(cell, source)
        return self._answer()

    def receive(self, text: str) -> str:
        """A page can only send a widget of its own a custom message. It sets no state."""
        message = json.loads(text)
        # A fast click can arrive after its widget was closed.
        if line := self.comms.get(message["id"]):
            data = {"method": "custom", "content": message["content"]}
            files = [memoryview(b64decode(file)) for file in message.get("files", ())]
            with self.entered():
                line.handle_msg({"content": {"data": data}, "buffers": files})
        return self._answer()

    def post(self, kind: str, **details: Any) -> None:
        self._due.append({"kind": kind, **details})

    def _answer(self) -> str:
        due, self._due = self._due, []
        return json.dumps(due, separators=(",", ":"))

    def _run(self, cell: int, source: str) -> None:
        self.printed = StringIO()
        try:
            shown = self._shown(self._value_of(source))
        except Exception as error:
            log.exception("A cell failed")
            self.faults.append(f"{type(error).__name__}: {error}")
            self.needs_jupyter |= isinstance(error, MISSES_JUPYTER)
            self._has_no_plan = isinstance(error, BrokenPlan)
            shown = {"failure": str(error) if isinstance(error, ValueError) else str(FAULT)}
        printed, self.printed = self.printed.getvalue(), None
        if printed:
            self.post("output", cell=cell, text=printed)
        if shown:
            self.post("output", cell=cell, **shown)

    def _value_of(self, source: str) -> object:
        """As in a notebook, a cell's value is that of its last line, unless a ; ends that."""
        code = ast.parse(source)
        last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "<cell>", "exec"), self._names)
        if not isinstance(last, ast.Expr):
            return None
        value = eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._names)
        rest = source.encode().splitlines()[(last.end_lineno or 1) - 1][last.end_col_offset :]
        return None if rest.lstrip().startswith(b";") else value

    def _shown(self, value: Any) -> Mapping[str, str]:
        if isinstance(value, type):
            return {"text": repr(value)}
        if hasattr(value, "model_id"):
            return {"widget": value.model_id}
        if html := hasattr(value, "_repr_html_") and value._repr_html_():
            return {"html": html}
        # A plain matplotlib Figure has a `_repr_html_` that gives nothing.
        self.needs_jupyter |= any(hasattr(value, f"_repr_{x}_") for x in ("html", *RICH_FORMS))
        return {} if value is None else {"text": repr(value)}


class _Comm(BaseComm):
    """It belongs for good to the session that made it."""

    def __init__(self, **details: Any) -> None:
        owner = session()
        assert isinstance(owner, PageSession)
        self._owner = owner
        super().__init__(**details)

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        if msg_type == "comm_open":
            self._owner.comms[self.comm_id] = self
        elif msg_type == "comm_close":
            self._owner.comms.pop(self.comm_id, None)
        files = [b64encode(file).decode() for file in buffers or ()]
        self._owner.post(msg_type, id=self.comm_id, data=data, files=files)


class _Printer(TextIOBase):
    def write(self, text: str) -> int:
        printed = getattr(session(), "printed", None)
        return (printed or sys.stderr).write(text)
