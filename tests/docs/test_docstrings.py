"""Shift-Tab is a teacher's manual, so every public name explains itself and its arguments."""

import inspect
import re
from dataclasses import is_dataclass
from enum import Enum
from functools import cached_property
from importlib import import_module

import pytest

from tests.support.public import PUBLIC


def members(kind):
    """The public methods and properties that dicekit gives a class, each from its nearest base."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("dicekit.")]
    for name in sorted({name for base in ours for name in vars(base) if name[0] != "_"}):
        member = inspect.getattr_static(kind, name)
        if isinstance(member, property | cached_property) or inspect.isroutine(member):
            yield name, getattr(kind, name)


def docstring_of(thing):
    """A class inherits no docstring here, and the one that `dataclass` makes up is none."""
    if not inspect.isclass(thing):
        return inspect.getdoc(thing) or ""
    words = thing.__doc__ or ""
    return "" if is_dataclass(thing) and words.startswith(f"{thing.__name__}(") else words


def arguments_of(thing):
    if inspect.isclass(thing) and not issubclass(thing, Enum):
        thing = thing.__init__
    thing = inspect.unwrap(thing)
    # A widget's `do_` methods are called by its page alone, always with the page's message.
    if not inspect.isfunction(getattr(thing, "__func__", thing)) or thing.__name__[:3] == "do_":
        return []
    return [name for name in inspect.signature(thing).parameters if name not in ("self", "_")]


def faults_in(name, thing):
    words = docstring_of(thing)
    if not words:
        yield f"{name} has no docstring"
    for argument in arguments_of(thing):
        if not re.search(rf"`\*?{argument}\b|^ *\*?{argument}:", words, re.MULTILINE):
            yield f"{name} does not explain `{argument}`"
    for part, member in members(thing) if inspect.isclass(thing) else ():
        yield from faults_in(f"{name}.{part}", member)


@pytest.mark.parametrize("module", PUBLIC)
def test_every_public_name_has_a_docstring_that_names_its_arguments(module):
    module = import_module(module)
    things = {name: getattr(module, name) for name in module.__all__}
    # A constant can have no docstring of its own.
    shown = {name: one for name, one in things.items() if callable(one) or inspect.ismodule(one)}
    assert [fault for name, one in shown.items() for fault in faults_in(name, one)] == []


def test_a_missing_docstring_or_argument_is_found():
    class Cup:
        """A cup of `dice`."""

        __module__ = "dicekit.cups"

        def __init__(self, dice, lid): ...

        @property
        def size(self): ...

        def shake(self, times):
            """Shake it many times."""

    assert list(faults_in("Cup", Cup)) == [
        "Cup does not explain `lid`",
        "Cup.shake does not explain `times`",
        "Cup.size has no docstring",
    ]
