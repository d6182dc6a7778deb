"""Writing a lesson for a teacher to start from."""

from pathlib import Path
from string import Template

from dicekit.curriculum.course import checked_lesson_name
from dicekit.curriculum.own_plans import ENDING
from dicekit.disk import absolute, write_whole
from dicekit.serving.refusal import Refusal, refusing

STARTER = Path(__file__).parent / "starter"


def write_lesson(lesson: Path) -> str:
    """Write `NAME.ipynb` and `NAME.plan.py`, and never over a file. Returns what to do next."""
    try:
        name = checked_lesson_name(lesson.name.removesuffix(".ipynb"))
    except ValueError as refusal:
        raise Refusal(f"{refusal} Nothing was written.") from None
    folder = absolute(lesson.parent)
    words = name.replace("-", " ").replace("_", " ")
    values = {"name": name, "title": words[0].upper() + words[1:]}
    # No name has a quotation mark or a backslash in it, so each is safe in Python and in JSON.
    files = {
        folder / f"{name}{ending}": Template((STARTER / starter).read_text("utf-8"))
        for ending, starter in ((f"{ENDING}.py", "plan.txt"), (".ipynb", "notebook.json"))
    }
    with refusing(f"write in {folder}", "Choose another folder."):
        for path in (*files, folder / f"{name}{ENDING}"):
            if path.exists() or path.is_symlink():
                raise Refusal(f"{path} is there already. Choose another name. Nothing was written.")
        for path, starter in files.items():
            write_whole(path, starter.substitute(values).encode())
    plan, notebook = files
    return _next_steps(plan, notebook, str(lesson.parent))


def _next_steps(plan: Path, notebook: Path, folder: str) -> str:
    option = f'--lessons "{folder}"' if " " in folder else f"--lessons {folder}"
    return (
        f"The lesson's words are in {notebook}\n"
        f"Its questions and its experiment are in {plan}\n"
        f"To change them:   dicekit lab {option}\n"
        f"To try it:        dicekit play {option}\n"
        f"To teach a class: dicekit class {option}"
    )
