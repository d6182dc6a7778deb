"""Finding the messages in Python, templates, scripts and notebooks.

Babel's own readers of Python and Jinja miss a call inside an f-string, and do not see a call's
keywords. These read the syntax tree, and so can also check that each placeholder is given.
"""

import ast
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog
from jinja2 import Environment, nodes

from dicekit.language.catalogues import PLACEHOLDER
from dicekit.language.notebooks import paragraphs
from dicekit.language.scripts import script_messages

MESSAGES_IN = {"tr": 1, "trn": 2}  # how many of each function's first arguments are messages
NOTE = "# Translators:"
ENDINGS = (".py", ".html", ".j2", ".js", ".ipynb")


class Found(NamedTuple):
    forms: tuple[str, ...]
    context: str = ""
    note: str = ""


class _Call(NamedTuple):
    """Arguments that are written out have their values, and the rest are None."""

    name: str
    line: int
    arguments: Sequence[Any]
    keywords: Mapping[str | None, Any]


def english_catalog(files: Iterable[Path], root: Path) -> Catalog:
    """Every message in the files, each with its file's path from `root`."""
    catalog = Catalog()
    for file in files:
        place = file.relative_to(root).as_posix()
        for forms, context, note in messages_in(file):
            id_ = forms if len(forms) > 1 else forms[0]
            if (known := catalog.get(id_, context or None)) and known.id != id_:
                raise ValueError(f"{place}: “{forms[0]}” has two plurals. Give one a context.")
            notes = [note] if note else []
            catalog.add(id_, None, [(place, 0)], auto_comments=notes, context=context or None)
    return catalog


def messages_in(file: Path) -> Iterator[Found]:
    source = file.read_text("utf-8-sig")
    if file.suffix == ".ipynb":
        yield from _in_notebook(source)
    elif "tr(" not in source and "trn(" not in source:
        return
    elif file.suffix == ".js":
        yield from (Found((message,)) for message in script_messages(source))
    else:
        calls = _python_calls(source) if file.suffix == ".py" else _template_calls(source)
        lines = ["", "", *source.splitlines()]
        for call in sorted(calls, key=lambda call: call.line):
            yield _checked(call, file)._replace(note=lines[call.line].partition(NOTE)[2].strip())


def _python_calls(source: str) -> Iterator[_Call]:
    def value(node: ast.AST) -> Any:
        return node.value if isinstance(node, ast.Constant) else None

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), arguments, keywords) if name in MESSAGES_IN:
                named = {one.arg: value(one.value) for one in keywords}
                yield _Call(name, node.lineno, [*map(value, arguments)], named)


def _template_calls(source: str) -> Iterator[_Call]:
    def value(node: nodes.Node) -> Any:
        return node.value if isinstance(node, nodes.Const) else None

    for node in Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and node.node.name in MESSAGES_IN:
            named: dict[str | None, Any] = {one.key: value(one.value) for one in node.kwargs}
            named |= {None: None} if node.dyn_kwargs else {}
            yield _Call(node.node.name, node.lineno, [*map(value, node.args)], named)


def _checked(call: _Call, file: Path) -> Found:
    where, many = f"{file.name}, line {call.line}", MESSAGES_IN[call.name]
    forms, context = call.arguments[:many], call.keywords.get("context", "")
    if (
        len(forms) < many
        or not all(forms)
        or not all(isinstance(x, str) for x in (*forms, context))
    ):
        raise ValueError(
            f"{where}: Write the message out in the call, with no f before it, as in "
            'tr("You rolled {face}.", face=4).'
        )
    count = {"n"} if many > 1 else set()
    needed = {name for form in forms for name in PLACEHOLDER.findall(form)} - count
    given = {name for name in call.keywords if name and name != "context"}
    for name in sorted(given - needed):
        raise ValueError(f"{where}: The message has no placeholder {{{name}}}.")
    if None not in call.keywords:  # It stands for **values.
        for name in sorted(needed - given):
            raise ValueError(f"{where}: Nothing is given for {{{name}}}.")
    return Found((*forms,), context)


def _in_notebook(source: str) -> Iterator[Found]:
    for cell in json.loads(source)["cells"]:
        text = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            yield from (Found((words,)) for words in paragraphs(text))
        elif cell["cell_type"] == "code" and ".say(" in text:
            for node in ast.walk(ast.parse(text)):
                match node:
                    case ast.Call(ast.Attribute(attr="say"), [ast.Constant(str(words))]):
                        yield Found((words,), note="This is read aloud.")
