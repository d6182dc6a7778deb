"""Which of a page's messages may reach its kernel: only those that widgets need."""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)

WIDGET_MESSAGES = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
# A page asks here for its widgets' state. Any other target would make objects in the kernel.
STATE_TARGET = "jupyter.widget.control"
MOST_PARTS = 16


def is_for_widgets(message: str | bytes, *, is_packed: bool) -> bool:
    """`is_packed` says whether the socket speaks Jupyter's newer, binary protocol."""
    try:
        header, content = _read(message, is_packed)
        if header["msg_type"] == "comm_open":
            return bool(content["target_name"] == STATE_TARGET)
        return header["msg_type"] in WIDGET_MESSAGES
    except Exception:  # noqa: BLE001 (whatever is wrong with it, it is not from a widget)
        return False


def _read(message: Any, is_packed: bool) -> tuple[Any, Any]:
    if is_packed:
        _check_parts(int.from_bytes(message[:8], "little"))
        parts = deserialize_msg_from_ws_v1(message)[1]
        return json.loads(parts[0]), json.loads(parts[3])
    if isinstance(message, bytes):
        _check_parts(int.from_bytes(message[:4], "big"))
        whole = deserialize_binary_message(message)
    else:
        whole = json.loads(message)
    return whole["header"], whole["content"]


def _check_parts(claimed: int) -> None:
    # Jupyter believes the count, and a false one would stall the server for the whole class.
    if claimed > MOST_PARTS:
        raise ValueError("A message has too many parts.")
