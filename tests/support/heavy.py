"""Which tests are heavy: those that need a browser, a server or an install.

A test is marked by the fixtures that it uses. One that starts such a thing for itself must have
`@pytest.mark.heavy`, and fails without it, so that the quick check stays quick.
"""

import socket
import subprocess
import sys

import pytest

HEAVY_FIXTURES = {"browser", "lab_server", "play_server", "pyodide", "site_home"}
# These leave nothing running. `run` waits for its program, and Windows pairs sockets by listening.
BRIEF_CALLERS = {"run", "_findSoname_ldconfig", "socketpair", "_fallback_socketpair"}


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses among the tests
def pytest_collection_modifyitems(items):
    for item in items:
        if HEAVY_FIXTURES.intersection(getattr(item, "fixturenames", ())):
            item.add_marker("heavy")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A fixture could not do this, since those of a wider scope would be set up before it."""
    with pytest.MonkeyPatch.context() as patch:
        if not item.get_closest_marker("heavy"):
            _refuse(patch, subprocess.Popen, "__init__", "leaves a program running")
            _refuse(patch, socket.socket, "listen", "listens on a port")
        return (yield)


def _refuse(patch, owner, name, doing):
    plain = getattr(owner, name)

    def guarded(*values, **options):
        if sys._getframe(1).f_code.co_name not in BRIEF_CALLERS:
            pytest.fail(f"This test {doing}, so it needs @pytest.mark.heavy.")
        return plain(*values, **options)

    patch.setattr(owner, name, guarded)
