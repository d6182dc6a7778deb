import os

import pytest

from tests.support.course import outline_of
from tests.support.hands import Keyboard

ALWAYS_BY_BOTH_HANDS = "07-fair-dice"
TOO_LONG_FOR_CI = (5, 8, 9, 10, 12, 13)


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses among the tests
def pytest_collection_modifyitems(items):
    for item in items:
        if "host" not in item.fixturenames or item.module.NAME == ALWAYS_BY_BOTH_HANDS:
            continue
        is_long = outline_of(item.module.NAME).number in TOO_LONG_FOR_CI
        if is_long or item.callspec.params["hand"] is Keyboard:
            item.add_marker("thorough")


@pytest.fixture
def host(hand, request):
    """Where this hand plays the module's lesson: a keyboard on the static site, touch in `play`.

    DICEKIT_SWAP_HANDS=1 turns that round.
    """
    packages = outline_of(request.module.NAME).plan.packages
    is_on_the_site = isinstance(hand, Keyboard) != (os.environ.get("DICEKIT_SWAP_HANDS") == "1")
    if not is_on_the_site or "matplotlib" in packages:  # the tests have none for Pyodide
        return request.getfixturevalue("play_server")
    return request.getfixturevalue("site_with_numpy" if packages else "site")
