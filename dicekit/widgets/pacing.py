"""In a live class, Python refuses what the teacher's pace does not allow, whatever a page sends."""

from ipywidgets import Widget

from dicekit.classroom.pace import pace_of
from dicekit.widgets.session import session

PART_CLASS = "dk-part-"


def check_pace(widget: Widget) -> None:
    """Raise a ValueError, with words for the learner, if they may not use this widget now."""
    now = session()
    if now.live_class and now.learner:
        found = (path for whole in now.parts.values() if (path := _path_to(widget, whole)))
        classes = [name for one in next(found, ()) for name in one._dom_classes]
        parts = [name.removeprefix(PART_CLASS) for name in classes if name.startswith(PART_CLASS)]
        pace_of(now.live_class).check(now.lesson.name if now.lesson else "", parts)


def _path_to(widget: Widget, whole: Widget) -> list[Widget]:
    """The widgets from `whole` down to `widget`, or none if it is not in there."""
    if whole is widget:
        return [widget]
    paths = (_path_to(widget, child) for child in getattr(whole, "children", ()))
    return next(([whole, *path] for path in paths if path), [])
