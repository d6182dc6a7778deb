"""Reading a teacher's own plan: `NAME.plan.py`, or a folder `NAME.plan` that also has views.

A plan is a program, and is trusted as its notebook is. No other file in the folder is run.
"""

import sys
import traceback
from hashlib import sha256
from pathlib import Path
from random import Random
from threading import RLock
from types import ModuleType

from dicekit.chance.checks import instance
from dicekit.curriculum.editions import editions_of
from dicekit.curriculum.outline import Outline
from dicekit.curriculum.plan import Plan
from dicekit.curriculum.pooling import pooled_chart
from dicekit.language.languages import ENGLISH, speaking
from dicekit.teaching.questions import Marked

ENDING = ".plan"
LARGEST_PLAN = 1_000_000
NO_PLAN = 'It must set PLAN, as in PLAN = Plan("Two dice").'

_read: dict[str, "Outline | str"] = {}  # by module: the lesson, or what is wrong with its plan
_in_turn = RLock()  # Many learners' pages may ask for one plan at once.


class BrokenPlan(ValueError):
    """Its words name the file, and the line where that is known."""

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


def plans_in(folder: Path) -> dict[str, Path]:
    """Each plan's file or folder, by its lesson's name. Nothing is run."""
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return {}
    return {
        path.name.removesuffix(".py").removesuffix(ENDING): path
        for path in paths
        if path.name.endswith(f"{ENDING}.py") or (path.name.endswith(ENDING) and path.is_dir())
    }


def plan_files(path: Path) -> list[Path]:
    """All the files of a plan."""
    found = sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
    return [one for one in found if one.is_file() and "__pycache__" not in one.parts]


def read_plan(name: str, path: Path) -> Outline:
    """The lesson of a plan. The plan is run again only when its files have changed."""
    try:
        if sum(file.stat().st_size for file in plan_files(path)) > LARGEST_PLAN:
            raise BrokenPlan(f"{path.name}: A plan can be {LARGEST_PLAN // 10**6} MB at most.")
        content = b"".join(file.read_bytes() for file in plan_files(path))
    except OSError as error:
        raise BrokenPlan(f"{path.name}: It cannot be read ({error.strerror}).") from None
    module = f"dicekit_plan_{sha256(ascii(path).encode() + content).hexdigest()[:16]}"
    with _in_turn, speaking(ENGLISH):
        if module not in _read:
            try:
                _read[module] = _run(name, path, module)
            except (Exception, SystemExit) as fault:  # noqa: BLE001
                _read[module] = _message(path, fault)
    if isinstance(found := _read[module], str):
        raise BrokenPlan(found)
    return found


def _run(name: str, path: Path, module_name: str) -> Outline:
    module = sys.modules[module_name] = ModuleType(module_name)
    source = path / "__init__.py" if path.is_dir() else path
    module.__file__ = str(source)
    if path.is_dir():
        module.__path__, module.__package__ = [str(path)], module_name
    exec(compile(source.read_bytes(), source, "exec"), vars(module))
    if not isinstance(plan := getattr(module, "PLAN", None), Plan):
        raise ValueError(NO_PLAN)
    _try_out(plan)
    if (editions := editions_of(plan)) != (again := editions_of(plan)):
        part = next(part for part in editions if editions[part] != again[part])
        raise ValueError(
            f"“{part}” comes out differently each time. Take every random number from the one "
            "argument of its function, as in luck.randint(1, 6), and none from `random` itself."
        )
    lesson = Outline(name, module_name, editions=editions)
    for unknown in sorted(plan.waited_for - editions.keys() - lesson.activities.keys()):
        raise ValueError(f"`after` names “{unknown}”, but this plan has no such part.")
    return lesson


def _try_out(plan: Plan) -> None:
    """Meet each fault now, and not in front of a class."""
    for name in plan.marked:
        for question in plan.samples(name):
            instance(question, Marked, f"What “{name}” returns", 'Number("How many?", 6)')
    for prediction in plan.predictions.values():
        str(prediction.what_is_so)
    for finding in plan.findings.values():
        finding.lines()
    for experiment in plan.experiments.values():
        counts = experiment.by_outcome(experiment.pretend(1, Random(0)))
        experiment.listed([*experiment.exact()])
        experiment.reading(counts)
        pooled_chart(experiment, counts, is_young=False, shows_exact=True)


def _message(path: Path, fault: BaseException) -> str:
    stops = [(one.filename, one.lineno) for one in traceback.extract_tb(fault.__traceback__)]
    if isinstance(fault, SyntaxError):
        stops.append((fault.filename or "", fault.lineno))
    own = [(Path(file), line) for file, line in stops if Path(file).is_relative_to(path) and line]
    if not own:
        return f"{path.name}: {_cause(fault)}"
    file, line = own[-1]
    return f"{file.relative_to(path.parent).as_posix()}, line {line}: {_cause(fault)}"


def _cause(fault: BaseException) -> str:
    words = str(fault.msg if isinstance(fault, SyntaxError) else fault)
    is_text_fault = any(sign in words for sign in ("codec can't", "null bytes", "Non-UTF-8"))
    if isinstance(fault, SyntaxError | ValueError) and is_text_fault:
        return "Python cannot read this file's letters. Save it again as UTF-8 text."
    if isinstance(fault, SyntaxError):
        return f"Python cannot read this line ({words})."
    return words if isinstance(fault, ValueError) else f"{words} ({type(fault).__name__})."
