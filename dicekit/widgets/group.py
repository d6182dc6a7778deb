"""Widgets that hold others. ipywidgets keeps each part alive until it is closed."""

from ipywidgets import Box, Widget


class Group(Box):
    """A box that closes its parts when they are replaced, and when it is closed itself."""

    children: tuple[Widget, ...]

    def _show(self, *parts: Widget) -> None:
        old, self.children = self.children, parts
        for part in old:
            part.close()

    def close(self) -> None:
        close_parts(self)
        super().close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"


def close_parts(widget: Widget) -> None:
    if getattr(widget, "comm", None) is None:
        return
    parts = [*getattr(widget, "children", ()), widget.layout, getattr(widget, "style", None)]
    for part in filter(None, parts):
        if hasattr(part, "layout"):
            close_parts(part)
        part.close()
