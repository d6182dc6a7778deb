import os

import pytest

from tests.support.course import outline_of
from tests.support.hands import Keyboard


@pytest.fixture
def host(hand, request):
    """Where this hand plays the module's lesson: one hand has the static site, and one `play`.

    They change places from each lesson to the next, and DICEKIT_SWAP_HANDS=1 turns that round.
    """
    lesson = outline_of(request.module.NAME)
    swap = int(os.environ.get("DICEKIT_SWAP_HANDS", "0"))
    turn, packages = lesson.number + isinstance(hand, Keyboard) + swap, lesson.plan.packages
    if turn % 2 or "matplotlib" in packages:  # the tests have none for Pyodide
        return request.getfixturevalue("play_server")
    return request.getfixturevalue("site_with_numpy" if packages else "site")
