"""Writing the PO files in which a teacher's own lessons are translated."""

from collections.abc import Iterator
from pathlib import Path

from dicekit.curriculum.course import Course
from dicekit.curriculum.own_plans import plan_files
from dicekit.disk import absolute, write_whole
from dicekit.language.extracting import ENDINGS, english_catalog
from dicekit.language.po_files import faults, updated
from dicekit.serving.refusal import Refusal, refusing


def update_catalogues(folder: Path, code: str) -> str:
    """Bring each lesson's PO file up to date, and keep its translations. Returns what is left."""
    course = Course(folder := absolute(folder))
    if not course.own:
        raise Refusal(f"There is no lesson of your own in {folder}. `dicekit new` writes one.")
    with refusing(f"write in {folder}", "Choose another folder."):
        return "\n".join(line for one in course.own for line in _update(course, one.name, code))


def _update(course: Course, name: str, code: str) -> Iterator[str]:
    path = course.catalogue(name) / f"{code}.po"
    plan = (file for file in plan_files(course.plans[name]) if file.suffix in ENDINGS)
    try:
        english = english_catalog([course.notebook(name), *plan], path.parent.parent)
        write_whole(path, updated(english, path))
    except ValueError as fault:
        raise Refusal(f"{fault} Mend that, and run this again.") from None
    left = [*faults(english, path)]
    wrong = [fault for fault in left if not fault.startswith("missing")]
    yield f"{path}: {len(english)} messages, of which {len(left) - len(wrong)} are not translated."
    yield from (f"  {fault}" for fault in wrong)
