import logging

import pytest

from tests.support.lessons import restart_kernel

pytest_plugins = ["tests.support.fixtures", "tests.support.heavy", "tests.support.sweeps"]


@pytest.fixture(autouse=True)
def no_hidden_fault(caplog, request):
    """ipywidgets only logs a click handler's exception. Here it fails the test."""
    yield
    faults = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.exc_info and record.levelno >= logging.WARNING
    ]
    assert bool(faults) == ("expects_fault" in request.fixturenames), faults


@pytest.fixture
def expects_fault():
    """Asked for by a test whose point is that a handler fails."""


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A new kernel's desk, with Guest at it. Lessons made in the test keep their work there."""
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path / "home"))
    return restart_kernel()
