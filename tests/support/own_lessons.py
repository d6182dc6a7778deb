"""A teacher's folder, with the lesson that `dicekit new` writes."""

from dicekit.curriculum.course import Course
from dicekit.serving.new_lesson import write_lesson

OWN = "two-dice"


def new_lesson(folder, name=OWN):
    write_lesson(folder / name)
    return Course(folder).lesson(name)


def edit_plan(folder, old, new, name=OWN):
    """Returns the line of the change."""
    path = folder / f"{name}.plan.py"
    before = path.read_text("utf-8")
    path.write_text(before.replace(old, new, 1), "utf-8")
    return before[: before.index(old)].count("\n") + 1
