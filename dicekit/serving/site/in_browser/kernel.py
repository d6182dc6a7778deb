"""Running a page's cells, and carrying its widgets' messages."""

import ast
import json
import logging
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm

FAULT = "Sorry, this part of the page could not be shown."
# All that ipywidgets imports of IPython. The real one would take longer to load than a lesson.
IPYTHON = {
    "IPython": ["get_ipython"],
    "IPython.display": ["display", "clear_output"],
    "IPython.core": [],
    "IPython.core.interactiveshell": ["InteractiveShell"],
}
log = logging.getLogger("dicekit")


class Kernel:
    """`to_page` is lent by worker.js. It takes a message as JSON, and the files that go with it."""

    def __init__(self, to_page: Callable[[str, list[bytes]], None]) -> None:
        self._to_page = to_page
        self._names: dict[str, Any] = {"__name__": "__main__"}
        for name, contents in IPYTHON.items():
            sys.modules[name] = ModuleType(name)
            vars(sys.modules[name]).update(dict.fromkeys(contents, lambda *_, **__: None))
        vars(sys.modules["IPython"])["version_info"] = (9, 0)  # matplotlib mends older ones
        comm.create_comm = partial(_Comm, self)

    def post(self, kind: str, buffers: Sequence[bytes] = (), **message: Any) -> None:
        self._to_page(json.dumps({"kind": kind, **message}), [*map(bytes, buffers)])

    def run(self, cell: int, source: str) -> None:
        with redirect_stdout(StringIO()) as printed:
            try:
                shown = _shown(self._value_of(source))
            except Exception as error:
                log.exception("A cell failed")
                shown = {"failure": str(error) if isinstance(error, ValueError) else FAULT}
        if printed.getvalue():
            self.post("output", cell=cell, text=printed.getvalue())
        if shown:
            self.post("output", (), cell=cell, **shown)

    def receive(self, comm_id: str, data: str, buffers: Any) -> None:
        # A fast click can arrive after its widget was closed.
        if line := comm.get_comm_manager().comms.get(comm_id):
            files = [memoryview(buffer.to_bytes()) for buffer in buffers]
            line.handle_msg({"content": {"data": json.loads(data)}, "buffers": files})

    def _value_of(self, source: str) -> object:
        """As in a notebook, a cell's value is that of its last line."""
        code = ast.parse(source)
        last = code.body.pop() if code.body and isinstance(code.body[-1], ast.Expr) else None
        exec(compile(code, "<cell>", "exec"), self._names)
        if not isinstance(last, ast.Expr):
            return None
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._names)


def _shown(value: Any) -> dict[str, str]:
    if hasattr(value, "model_id"):
        return {"widget": value.model_id}
    if hasattr(value, "_repr_html_"):
        return {"html": value._repr_html_()}
    return {} if value is None else {"text": repr(value)}


class _Comm(BaseComm):
    def __init__(self, kernel: Kernel, **details: Any) -> None:
        self._kernel = kernel
        super().__init__(**details)

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        self._kernel.post("widget", buffers or (), type=msg_type, id=self.comm_id, data=data)
