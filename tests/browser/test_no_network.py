"""A school's filter may hold a request for ever instead of refusing it."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.browser import OUTSIDE
from tests.support.classroom import join_in_browser, running_class
from tests.support.controls import button
from tests.support.front_ends import open_in_lab, open_in_play
from tests.support.servers import running_server

LESSON = "09-what-will-i-score.ipynb"
# Every Python that the server starts runs this. A call to another host never gets out of it.
STALL = """
import sys, time

def stall(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
        where = arguments[0] if event == "socket.getaddrinfo" else arguments[1]
        host = where[0] if isinstance(where, tuple) else where
        is_local = event != "socket.getaddrinfo" and not isinstance(where, tuple)
        if not is_local and host not in (None, "", "localhost", "127.0.0.1", "::1"):
            with open({log!r}, "a") as log:
                print(event, host, file=log)
            time.sleep(600)
            raise TimeoutError

sys.addaudithook(stall)
open({log!r}, "a").close()
"""


@pytest.mark.parametrize("command", ["lab", "play", "class"])
@pytest.mark.thorough
def test_a_lesson_is_whole_while_every_outside_request_stalls(page, tmp_path, command):
    log, stalled = tmp_path / "asked.txt", []
    (tmp_path / "sitecustomize.py").write_text(STALL.format(log=str(log)))
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    page.route(OUTSIDE, lambda route: stalled.append(route.request.url))
    with ExitStack() as stack:
        options = {"environment": {"PYTHONPATH": path}}
        run = running_class(**options) if command == "class" else running_server(command, **options)
        server = stack.enter_context(run)
        if command == "class":
            join_in_browser(page, server, "Ana")
            page.locator(".dk-map").wait_for()
            page.goto(f"{server.origin}/voila/render/{LESSON}?view=all")
        else:
            (open_in_lab if command == "lab" else open_in_play)(page, server, LESSON)
        button(page, "run", 100).dispatch_event("click")
        expect(page.locator(".dk-chart").first).to_be_attached()
    assert (stalled, log.read_text()) == ([], "")
