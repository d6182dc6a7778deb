"""Trying a learner's cell: it is read, run and checked, and any fault is put in plain words."""

import ast
import builtins
import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from traceback import walk_tb
from typing import Any

from dicekit.course.code_the_dice import slips
from dicekit.course.code_the_dice.checks import Function, share_from
from dicekit.course.code_the_dice.exercises import EXERCISES, Exercise
from dicekit.course.code_the_dice.report import Report, Wrong, call_text
from dicekit.course.code_the_dice.running import LAP, Endless, Guard, Printed, guarded
from dicekit.language import tr

FAULTS = (Exception, Endless, KeyboardInterrupt, SystemExit)
IN_THE_LOOP = tr(
    "This `return` is inside the loop, so the function ends the first time round. "
    "Move it left, to line up with `for`."
)


@dataclass
class Cell:
    """What is known of an exercise's cell since it last ran. `function` is set if it passed."""

    code: str
    reads: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()
    function: Function | None = None

    def line(self, number: int | None) -> str:
        return "".join(self.code.splitlines()[number - 1 : number]).strip() if number else ""


class Workshop:
    """One notebook's exercises. None of it is saved, so no stored code is ever run."""

    def __init__(self) -> None:
        self._cells: dict[str, Cell] = {}
        self._guard = Guard()

    def is_passing(self, name: str) -> bool:
        """Whether that function passed when its cell last ran, as did all that it builds on."""
        cell = self._cells.get(name)
        return bool(cell and cell.function and not self._lacking(name))

    def try_cell(self, exercise: Exercise, code: str, names: dict[str, Any]) -> Report | None:
        """Run and check a cell among the notebook's `names`. An untouched starter gives None."""
        self._tidy(exercise.name, names)
        cell = self._cells[exercise.name] = Cell(code)
        if code.split() == exercise.starter.split():
            return None
        shown = Printed()
        try:
            tree = self._read(exercise, cell)
            with self._guard.watching(shown):
                exec(guarded(code, exercise.name), names)
            report = self._check(exercise, names.get(exercise.name), tree)
        except FAULTS as fault:
            report = self._told(fault, cell)
        print(shown.getvalue(), end="")
        cell.function = names.get(exercise.name) if report.passed else None
        return report

    def estimate(self, target: int, turns: int) -> float:
        """Call the learner's `estimate`, which has passed. A fault raises ValueError."""
        cell = self._cells["estimate"]
        assert cell.function
        try:
            with self._guard.watching(Printed()):
                return share_from(cell.function, target, turns)
        except FAULTS as fault:
            raise ValueError(str(self._told(fault, cell).said).replace("`", "")) from None

    def _tidy(self, name: str, names: dict[str, Any]) -> None:
        """Undo what an earlier run may have left, such as `max = 6` or `roll = 3`."""
        for cell in self._cells.values():
            for hidden in cell.gives.intersection(dir(builtins)):
                names.pop(hidden, None)
        names |= {one: cell.function for one, cell in self._cells.items() if cell.function}
        names.pop(name, None)
        names[LAP] = self._guard

    def _lacking(self, name: str) -> str:
        """The first earlier exercise that this one uses, and that is not passing."""
        cell, earlier = self._cells[name], [*EXERCISES][: [*EXERCISES].index(name)]
        for used in (one for one in earlier if one in cell.reads - cell.gives):
            if not self.is_passing(used):
                return (used in self._cells and self._lacking(used)) or used
        return ""

    def _read(self, exercise: Exercise, cell: Cell) -> ast.AST:
        tree = ast.parse(cell.code, exercise.name)
        cell.reads, cell.gives = map(frozenset, slips.names_in(tree))
        if gap := slips.gap_in(tree):
            raise Wrong(tr("This line still has three dots to replace."), line=cell.line(gap))
        if "input" in cell.reads - cell.gives:
            raise Wrong(tr("Leave out `input`. The check cannot type, so it would wait for ever."))
        if lacking := self._lacking(exercise.name):
            raise Wrong(
                tr(
                    "This code needs `{heading}`, from an exercise above. Run that cell and pass "
                    "its check. Then run this one again.",
                    heading=EXERCISES[lacking].heading,
                )
            )
        return tree

    def _check(self, exercise: Exercise, function: Any, tree: ast.AST) -> Report:
        if not _takes(function, len(exercise.parameters)):
            raise Wrong(
                tr(
                    "The check needs a function that starts `def {heading}:`. Do not use the name "
                    "`{name}` for anything else.",
                    heading=exercise.heading,
                    name=exercise.name,
                )
            )
        try:
            with self._guard.watching(printed := Printed()):
                return exercise.check(_giving(exercise, function, printed))
        except Wrong as wrong:
            if number := slips.return_in_a_loop(tree):
                line = self._cells[exercise.name].line(number)
                return replace(wrong.report, said=IN_THE_LOOP, line=line)
            raise

    def _told(self, fault: BaseException, cell: Cell) -> Report:
        if isinstance(fault, Wrong):
            return fault.report
        line = cell.line(fault.lineno) if isinstance(fault, SyntaxError) else ""
        for frame, number in walk_tb(fault.__traceback__):
            if own := self._cells.get(frame.f_code.co_filename):
                line = own.line(number)
        line = "" if isinstance(fault, Endless) else line  # It may have stopped in a sound loop.
        return Report(slips.in_plain_words(fault, [*cell.gives, *EXERCISES, "random"]), line=line)


def _takes(function: Any, values: int) -> bool:
    try:
        inspect.signature(function).bind(*range(values))
    except (TypeError, ValueError):
        return False
    return True


def _giving(exercise: Exercise, function: Function, printed: Printed) -> Callable[..., Any]:
    """The function, with a reply for when it gives nothing back."""

    def call(*given: object) -> Any:
        if (value := function(*given)) is None and exercise.gives_a_value:
            tried = call_text(exercise.name, *given)
            raise Wrong(
                tr(
                    "`{tried}` printed, but gave nothing back. Use `return` in place of `print`.",
                    tried=tried,
                )
                if printed.tell()
                else tr(
                    "`{tried}` gave nothing back. It needs to end with `return` and a value.",
                    tried=tried,
                )
            )
        return value

    return call
