import logging

import pytest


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
