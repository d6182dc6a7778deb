import os

import pytest

from dicekit.serving.site.pages import NEEDED_FROM
from tests.support.hands import Keyboard


@pytest.fixture
def host(hand, request):
    """Where this hand plays the module's lesson: one hand has the static site, and one `play`.

    They change places from each lesson to the next, and DICEKIT_SWAP_HANDS=1 turns that round.
    """
    lesson = int(request.module.NAME[:2])
    turn = lesson + isinstance(hand, Keyboard) + int(os.environ.get("DICEKIT_SWAP_HANDS", "0"))
    if turn % 2 or lesson >= NEEDED_FROM["matplotlib"]:  # the tests have none for Pyodide
        return request.getfixturevalue("play_server")
    return request.getfixturevalue("site" if lesson < NEEDED_FROM["numpy"] else "site_with_numpy")
