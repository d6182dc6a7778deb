"""Shift-Tab explains all that is public in the games."""

import inspect

import pytest

from dicekit import boats, boston, game, widgets

PACKAGES = (boats, boats.events, boston, boston.events, game)
WIDGETS = ("BoatsBoard", "BoatsGame", "BostonGame", "RollButton", "Scoresheet")
PUBLIC = [getattr(package, name) for package in PACKAGES for name in package.__all__]
PUBLIC += [getattr(widgets, name) for name in WIDGETS]


@pytest.mark.parametrize("public", [*filter(callable, PUBLIC)], ids=lambda one: one.__name__)
def test_a_public_name_explains_itself_and_its_arguments(public):
    # A dataclass with no docstring is given its signature as one.
    assert not public.__doc__.startswith(f"{public.__name__}(")
    if public is not boats.Weather and game.Event not in getattr(public, "__mro__", ()):
        arguments = inspect.signature(public).parameters
        assert [name for name in arguments if f" {name}: " not in public.__doc__] == []
    for kind in getattr(public, "__mro__", ()):
        for name, member in vars(kind).items() if kind.__module__.startswith("dicekit") else ():
            is_code = inspect.isfunction(member) or isinstance(member, property | classmethod)
            assert name.startswith("_") or not is_code or inspect.getdoc(getattr(public, name)), (
                name
            )
