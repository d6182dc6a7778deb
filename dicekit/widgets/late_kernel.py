"""For a Python that imported the widgets first, and became a kernel afterwards."""

from ipywidgets import register_comm_target


def let_pages_find_widgets() -> None:
    """ipywidgets does this on import, but only if a kernel is running by then."""
    register_comm_target()
