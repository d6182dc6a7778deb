"""Closing widgets, and widgets that hold others. ipywidgets keeps each alive until it is closed."""

from contextlib import ExitStack
from functools import cached_property

from ipywidgets import Box, Widget


class Closing(Widget):
    """A widget that leaves nothing behind. What it starts watching, it adds to `_on_close`."""

    @cached_property
    def _on_close(self) -> ExitStack:
        # Made on use, since a widget whose arguments were refused is closed too.
        return ExitStack()

    def close(self) -> None:
        """Take the widget off the page. Any game that it shows is left as it is."""
        self._on_close.close()
        close_parts(self)
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


class Group(Closing, Box):
    """A box that closes its parts when they are replaced."""

    children: tuple[Widget, ...]

    def _show(self, *parts: Widget) -> None:
        old, self.children = self.children, parts
        for part in old:
            part.close()


def close_parts(widget: Widget) -> None:
    if getattr(widget, "comm", None) is None:
        return
    parts = [*getattr(widget, "children", ()), widget.layout, getattr(widget, "style", None)]
    for part in filter(None, parts):
        if hasattr(part, "layout"):
            close_parts(part)
        part.close()
