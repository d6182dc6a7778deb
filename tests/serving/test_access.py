"""Who gets in, and to what, on a computer whose own Jupyter is set up to differ from ours."""

import json
import re
import sys
from copy import copy

import psutil
import pytest
from websocket import WebSocketBadStatusException

from dicekit.serving.folders import START_PAGE
from tests.support.classroom import Device
from tests.support.http import fetch
from tests.support.notebooks import NEEDS_VOILA, write_notebook
from tests.support.protocols import LightPage, SentAway
from tests.support.servers import running_server

pytestmark = pytest.mark.heavy
PAGE = f"/voila/render/{START_PAGE}"
LIGHT = "/voila/render/light.ipynb"
WEBSOCKET = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    cell = "import sys  # hidden source\nprint('Python is', sys.executable.encode().hex())"
    write_notebook(folder / START_PAGE, [cell])
    write_notebook(folder / "broken.ipynb", ["1 / 0  # hidden source", NEEDS_VOILA])
    write_notebook(folder / "light.ipynb", ["6 * 7  # hidden source", "[][0]  # hidden source"])
    for name in ("marks.csv", "photo.png"):
        (folder / name).write_text("private words")
    return folder


@pytest.fixture(scope="module")
def own_jupyter(tmp_path_factory):
    """Settings that turn the token off, and a `python3` kernel that is some other program."""
    folder = tmp_path_factory.mktemp("jupyter")
    no_token = {"IdentityProvider": {"token": ""}, "ServerApp": {"base_url": "/elsewhere/"}}
    (folder / "jupyter_server_config.json").write_text(json.dumps(no_token))
    kernel = folder / "kernels" / "python3" / "kernel.json"
    kernel.parent.mkdir(parents=True)
    other = {"argv": [str(folder / "missing")], "display_name": "Other", "language": "python"}
    kernel.write_text(json.dumps(other))
    return {"JUPYTER_CONFIG_DIR": str(folder), "JUPYTER_PATH": str(folder), "JUPYTER_TOKEN": ""}


@pytest.fixture(scope="module")
def lab(folder, own_jupyter):
    with running_server("lab", folder, environment=own_jupyter) as server:
        yield server, fetch(server.url(PAGE)).text


@pytest.fixture(scope="module")
def play(folder, own_jupyter):
    with running_server("play", folder, environment=own_jupyter) as server:
        yield server, fetch(server.url(PAGE)).text


@pytest.fixture(params=["lab", "play"])
def either(request):
    """A server, and a live page from it."""
    return request.getfixturevalue(request.param)


def is_turned_away(reply):
    return reply.status == 403 or (reply.status == 302 and reply.location.startswith("/login"))


@pytest.mark.parametrize("query", ["", "?token=", "?token=wrong"])
def test_without_the_token_there_is_no_page_and_no_kernel(either, query):
    server, page = either
    kernel = re.search(r'"kernelId": "([\w-]+)"', page)[1]
    for method, path, headers in [
        ("GET", PAGE, None),
        ("GET", f"/api/kernels/{kernel}", None),
        ("GET", f"/api/kernels/{kernel}/channels", WEBSOCKET),
        ("DELETE", f"/api/kernels/{kernel}", None),
        ("POST", f"/voila/api/shutdown/{kernel}", None),
    ]:
        assert is_turned_away(fetch(server.origin + path + query, method, headers)), path
    assert server.api("GET", f"/api/kernels/{kernel}")["id"] == kernel


def open_light_page(server):
    return LightPage(Device(server.origin), f"{LIGHT}?token={server.token}")


def test_without_the_token_there_is_no_light_page_and_no_session(either):
    server, _ = either
    assert is_turned_away(fetch(server.origin + LIGHT))
    with open_light_page(server) as page:
        stranger = copy(page)
        stranger.device = Device(server.origin)
        for way_in in (stranger.connect, stranger.start_afresh):
            with pytest.raises(SentAway, match="signed out"):
                way_in()
        with pytest.raises(WebSocketBadStatusException, match="403"):
            page.device.socket("/dicekit/socket", origin="http://another.invalid")


def test_a_light_page_holds_no_code_and_a_cell_that_fails_spoils_no_other(either):
    server, _ = either
    assert "hidden source" not in fetch(server.url(LIGHT)).text
    assert fetch(server.url(LIGHT, theme="<b>pink")).status == 400
    with open_light_page(server) as page:
        shown = [one.get("text") or one["failure"] for one in page.outputs]
    assert shown == ["42", "Sorry, this part of the page could not be shown."]
    assert "Error: IndexError: list index out of range" in server.output()


def test_without_the_token_jupyterlab_shows_and_starts_nothing(lab):
    server, _ = lab
    for path in ("/lab", "/api/contents", "/api/kernels", "/files/marks.csv", "/voila/tree"):
        assert is_turned_away(fetch(server.origin + path)), path
        assert fetch(server.url(path)).status == 200, path
    assert is_turned_away(fetch(f"{server.origin}/api/kernels", "POST"))
    assert is_turned_away(fetch(f"{server.origin}/api/shutdown", "POST"))
    assert is_turned_away(fetch(f"{server.origin}/voila/files/photo.png"))


def test_it_listens_on_loopback_alone_and_so_do_its_kernels(either):
    server, _ = either
    processes = [psutil.Process(server.process.pid), *server.kernels(), *server.workers()]
    sockets = [each for process in processes for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_the_token_is_on_no_command_line(either):
    server, _ = either
    parent = psutil.Process(server.process.pid)
    for process in [parent, *parent.children(recursive=True)]:
        assert server.token not in " ".join(process.cmdline())


def test_a_kernels_ports_are_encrypted(either):
    server, _ = either
    connection = next(server.private_folder().glob("kernel-*.json"))
    assert json.loads(connection.read_text())["curve_secretkey"]


def test_the_kernel_is_the_python_that_has_dicekit(either):
    _, page = either
    assert f"Python is {sys.executable.encode().hex()}" in page


def test_a_live_page_holds_no_code_even_when_a_cell_fails(either):
    server, page = either
    assert "hidden source" not in page
    assert "hidden source" not in fetch(server.url("/voila/render/broken.ipynb")).text
    assert "Error: ZeroDivisionError: division by zero" in server.output()
    assert "Traceback" not in server.output()


def test_the_address_chooses_no_other_template_and_no_unknown_theme(either):
    server, _ = either
    assert "cdn.jsdelivr.net" not in fetch(server.url(PAGE, template="lab")).text
    assert fetch(server.url(PAGE, theme="<b>pink")).status == 400


@pytest.mark.parametrize("name", [START_PAGE, "marks.csv", "photo.png"])
def test_play_sends_no_file_even_with_the_token(play, name):
    server, _ = play
    for route in ("/files", "/api/contents", "/voila/files", "/voila/api/contents", "/voila/tree"):
        assert fetch(server.url(f"{route}/{name}")).status == 404, route
    assert "private words" not in fetch(server.url("/voila/render/marks.csv")).text


def test_the_top_of_play_leads_to_the_start_page(play):
    server, _ = play
    assert fetch(server.url("/")).location == f"{PAGE}?token={server.token}"
