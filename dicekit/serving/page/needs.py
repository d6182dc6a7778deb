"""Whether a notebook needs more than the light page gives, and so goes to Voila.

Light pages share a Python, so a notebook also needs its own if it might change that Python for
the others. When in doubt it goes to Voila, which is only slower. This is no guard against a
notebook's author, who is trusted.
"""

import ast
import re
from collections.abc import Mapping
from typing import Any

from dicekit.curriculum.steps import EXERCISE
from dicekit.serving.page.notebook import LAB_ONLY, SHOW_CODE, STEP_TAGS, Page

# Formulas, pictures, HTML, coloured code, and links to a heading.
RICH_WORDS = re.compile(r"\$|\\[(\[]|\\begin|!\[|<[a-zA-Z!]|```|\]\(#")
SHAREABLE = re.compile(
    r"dicekit(\.(boats|boston|chance|curriculum|game|plots|teaching|widgets)\b.*)?"
    r"|(collections|dataclasses|fractions|functools|itertools|math|numpy|statistics)\b.*"
    r"|random\.Random"
)
# They use files, the keyboard or Jupyter, or they change what every session shares.
OWN_PYTHON = re.compile(
    r"use_language|open|input|display|get_ipython|exec|eval|exit|quit|setattr|seed|layout|style|save.*"
    r"|set_?(print|err).*|__\w+__"
)


def needs_jupyter(page: Page) -> bool:
    try:
        return page.kernel != "python3" or any(map(_needs_more, page.notebook["cells"]))
    except (SyntaxError, ValueError, AttributeError, TypeError, RecursionError):
        return True  # A magic is no Python, and Voila has its own words for a damaged notebook.


def _needs_more(cell: Mapping[str, Any]) -> bool:
    tags = set(cell["metadata"].get("tags", []))
    if EXERCISE in tags:
        return False
    if cell["cell_type"] == "markdown":
        return LAB_ONLY not in tags and bool(RICH_WORDS.search(cell["source"]))
    if cell["cell_type"] != "code" or tags - {SHOW_CODE, *STEP_TAGS}:
        return True
    compile(cell["source"], "<cell>", "exec")  # A bare `await` parses, but does not compile.
    return not all(map(_is_shareable, ast.walk(ast.parse(cell["source"]))))


def _is_shareable(node: ast.AST) -> bool:
    match node:
        case ast.Import(names):
            return all(SHAREABLE.fullmatch(one.name) for one in names)
        case ast.ImportFrom(module, names):
            is_open = SHAREABLE.fullmatch(module or "")
            return all(
                (is_open or SHAREABLE.fullmatch(f"{module}.{one.name}"))
                and not OWN_PYTHON.fullmatch(one.name)
                for one in names
            )
        case ast.While() | ast.Attribute(ctx=ast.Store() | ast.Del()):
            return False  # A loop that never ends could not be stopped.
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return not OWN_PYTHON.fullmatch(name)
    return True
