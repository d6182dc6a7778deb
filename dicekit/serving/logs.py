"""Keeping the terminal readable: errors only, one line each."""

import logging
import re

from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClosedError
from traitlets.config import Application

COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def start_logging(*, verbose: bool) -> None:
    handler = logging.StreamHandler()
    if not verbose:
        handler.setLevel(logging.ERROR)
        handler.setFormatter(_OneLine())
        handler.addFilter(_is_news)
        # JupyterLab sets up a handler of its own, later, and only a filter outlasts that.
        logging.getLogger("LabApp").addFilter(lambda record: record.levelno >= logging.ERROR)
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)


def share_log(app: Application) -> None:
    """Send a Jupyter application's log through ours, in place of its own handler."""
    app.log = logging.getLogger("jupyter")


def _is_news(record: logging.LogRecord) -> bool:
    """A tab that closes while the server writes to it is no error, and nor is a full class."""
    if record.name == "tornado.access" and record.getMessage().startswith("503 "):
        return False
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, StreamClosedError | WebSocketClosedError)


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if error is None:
            words = record.getMessage().strip().partition("\n")[0]
        else:
            words = str(error).strip().rpartition("\n")[2] or type(error).__name__
        return f"Error: {COLOUR_CODE.sub('', words)} (--verbose shows more)"
