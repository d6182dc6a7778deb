"""Slips that show in the text of a program, and Python's errors in plain words."""

import ast
import builtins
import re
from collections.abc import Iterable
from difflib import get_close_matches

from dicekit.course.code_the_dice.running import Endless
from dicekit.language import tr

ENDLESS = tr(
    "Your code went round a loop so many times that it had to be stopped. Does "
    "the loop ever end? If it does, give it a smaller number."
)
IMPORTS = {
    "random": "import random",
    "randint": "from random import randint",
    "choice": "from random import choice",
    "plt": "import matplotlib.pyplot as plt",
}
# For each pattern in an error's name and message, what to say. The first that fits is used.
PLAIN_WORDS = {
    "expected an indented block": tr("The lines under a colon need four more spaces in front."),
    "^(Indentation|Tab)Error": tr(
        "The spaces in front of this line do not match the lines around it. Use four "
        "spaces for each step in."
    ),
    "invalid character '[“”‘’]": tr(  # noqa: RUF001
        "This line has a curly quote mark. Python needs straight ones."
    ),
    "'return' outside function": tr(
        "This `return` is outside the function. Put four spaces in front of it."
    ),
    "expected ':'": tr("This line needs a colon `:` at its end."),
    "was never closed|unmatched '|does not match opening": tr(
        "The brackets here do not match. Each one that opens must close."
    ),
    "unterminated": tr("A quote mark on this line has no partner."),
    "Maybe you meant '=='": tr("One `=` stores a value. To compare, use `==`, `>=` or `>`."),
    "forgot a comma": tr("A comma seems to be missing on this line."),
    "^SyntaxError": tr("Python cannot read this line. Look for a missing colon, comma or bracket."),
    "^RecursionError": tr(
        "Your function calls itself, again and again. Call a different function."
    ),
    "^ZeroDivisionError": tr("This line divides by 0."),
    "^IndexError": tr(
        "This line asks a list for an item that it does not have. The first is `[0]`."
    ),
    "'(builtin_)?function(_or_method)?'|'method'": tr(
        "This line uses a function's name as if it were a value. To call a function, "
        "put round brackets after it, as in `roll()`."
    ),
    "NoneType": tr(
        "Something on this line is `None`, which means no value. A function with no "
        "`return` gives that, and so do `print` and `append`."
    ),
    "object is not callable": tr(
        "This line calls something that is not a function. Did you give a variable "
        "the same name as a function?"
    ),
    "'int' object is not iterable": tr(
        "This line needs a list, but has just one number. To repeat something `n` "
        "times, use `range(n)`."
    ),
    "'(int|list)' and '(int|list)'|concatenate list": tr(
        "This line mixes a whole list with one number. Use one item of the list, or `max` of it."
    ),
    "'str'|concatenate str": tr("This line mixes text with a number. A number has no quote marks."),
    "positional argument|argument \\(0 given": tr(
        "A function on this line is given too many values, or too few. Check what is "
        "in its brackets."
    ),
    "empty range": tr("`randint` needs the smaller number first."),
    "is empty|empty sequence": tr("This line needs a list with something in it, but it is empty."),
    "has no attribute|cannot import name|No module named": tr(
        "Python does not know a name on this line. Check its spelling, and its capital letters."
    ),
}


def in_plain_words(error: BaseException, known: Iterable[str] = ()) -> str:
    """What went wrong. `known` has the names that the learner may have meant to type."""
    match error:
        case Endless():
            return ENDLESS
        case KeyboardInterrupt():
            return tr("You stopped the code before it had finished.")
        case UnboundLocalError():
            return tr(
                "This line uses a variable before it has a value. Give it one on an earlier "
                "line, and do not give it the same name as a function."
            )
        case NameError(name=str(name)):
            return _unknown_name(name, known)
    told = f"{type(error).__name__}: {error}"
    fitting = (words for pattern, words in PLAIN_WORDS.items() if re.search(pattern, told))
    return next(
        fitting, tr("Python stopped at this line. It says: {error}", error=str(error)[:200] or told)
    )


def _unknown_name(name: str, known: Iterable[str]) -> str:
    if name in IMPORTS:
        return tr(
            "Python does not know `{name}` yet. Put `{line}` above your function.",
            name=name,
            line=IMPORTS[name],
        )
    for meant in get_close_matches(name, {*known, *dir(builtins)} - {name}, 1, 0.75):
        return tr(
            "Python does not know the name `{name}`. Did you mean `{meant}`?",
            name=name,
            meant=meant,
        )
    return tr(
        "Python does not know the name `{name}`. Check its spelling, or give it a value first.",
        name=name,
    )


def gap_in(tree: ast.AST) -> int:
    """The number of the first line that still has three dots, or 0."""
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return min((node.lineno for node in constants if node.value is ...), default=0)


def return_in_a_loop(tree: ast.AST) -> int:
    """The line of a `return` that ends a `for` loop on its first lap, or 0."""
    loops = (node for node in ast.walk(tree) if isinstance(node, ast.For))
    return next((one.lineno for loop in loops for one in loop.body if type(one) is ast.Return), 0)


def names_in(tree: ast.AST) -> tuple[set[str], set[str]]:
    """The names that some code reads, and those that it gives a value."""
    read, given = set(), set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()):
                read.add(name)
            case ast.Name(name) | ast.arg(name) | ast.FunctionDef(name):
                given.add(name)
    return read, given
