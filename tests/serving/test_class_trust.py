"""What a learner can and cannot get from `dicekit class`. One server serves all these tests."""

import json
import re
import shutil
from copy import copy
from html import escape
from itertools import permutations
from urllib.parse import urlsplit

import pytest
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from websocket import WebSocketBadStatusException

from dicekit.serving.copying import copy_lessons
from dicekit.serving.live_class.door import FREE_GUESSES, PASS
from tests.support.classroom import (
    LESSON,
    Device,
    class_file,
    code_of,
    database_of,
    joined,
    running_class,
)
from tests.support.notebooks import NEEDS_VOILA, with_cells, write_notebook
from tests.support.protocols import LAB, SentAway, kernel_message
from tests.support.servers import wait_for

pytestmark = pytest.mark.heavy
IN_VOILA = "01-pips"  # as a teacher might have changed it
LISTED = "Quentin"
PAGE = f"/voila/render/{LESSON}.ipynb"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = copy_lessons(tmp_path_factory.mktemp("class")).folder
    (folder / "roster.txt").write_text(f"{LISTED}\n")
    write_notebook(folder / "marks.ipynb", [f"print({LISTED!r})"])
    shutil.copy(folder / "marks.ipynb", folder / "teacher.ipynb")
    with_cells(folder / f"{IN_VOILA}.ipynb", folder / f"{IN_VOILA}.ipynb", NEEDS_VOILA)
    with running_class("--roster", str(folder / "roster.txt"), "--verbose", folder=folder) as made:
        yield made


@pytest.fixture(scope="module")
def ana(server):
    with joined(server, "Ana").open() as page:
        yield page


@pytest.fixture(scope="module")
def in_voila(ana):
    with ana.device.open_in_voila(IN_VOILA) as page:
        yield page


def as_if(page, device, **program):
    """Another page that claims to be this one."""
    other = copy(page)
    other.device, other.program = device, page.program | program
    return other


def test_without_the_code_nobody_gets_in(server, ana, in_voila):
    for cookies in ({}, {PASS: ana.device.cookies[PASS].replace("|1:0|", "|1:1|")}):
        stranger = Device(server.origin, cookies)
        for reply in (stranger.ask("/"), stranger.ask("/?key=0"), stranger.ask("/", name="Eve")):
            assert "Type the class code" in reply.text
            assert LISTED not in reply.text
        assert stranger.ask(PAGE).location.startswith("/?next=")
        for way_in in (as_if(ana, stranger).connect, as_if(ana, stranger).start_afresh):
            with pytest.raises(SentAway, match="not joined"):
                way_in()
        assert stranger.ask(f"/api/kernels/{in_voila.kernel}").status in (302, 403, 404)
        with pytest.raises(WebSocketBadStatusException):
            stranger.kernel_socket(in_voila.kernel)


def test_no_lesson_opens_without_a_name_of_ones_own(server):
    device = Device(server.origin)
    device.ask("/", code=code_of(server))
    assert LISTED in device.ask("/").text
    for name in (" ", "guest", "x" * 101, "two\nlines"):
        assert device.ask("/", name=name).status == 400
    assert device.ask(PAGE).location.startswith("/?next=")


@pytest.mark.parametrize(
    "path",
    [
        "teacher.ipynb",
        "Teacher.ipynb",
        "dicekit-guides.ipynb",
        "teacher.ipynb/",
        "teacher.ipynb.",
        "teacher.ipynb%20",
        "teacher.ipynb?token=",
        "./teacher.ipynb",
        "/teacher.ipynb",
        "%74eacher.ipynb",
        f"{LESSON}.ipynb/../teacher.ipynb",
        f"{LESSON}.ipynb%2F..%5Cteacher.ipynb",
        "marks.ipynb",
    ],
)
def test_a_learner_cannot_open_the_teachers_page(ana, path):
    reply = ana.device.ask(f"/voila/render/{path}")
    assert reply.status == 404
    assert "not one of the lessons" in reply.text
    for learner in ("Ana", ""):
        with pytest.raises(SentAway, match="signed out"):
            as_if(ana, ana.device, notebook=path, learner=learner).start_afresh()


def test_the_teacher_can_and_what_they_show_is_not_the_classs_work(server):
    teacher = Device(server.origin)
    assert teacher.ask(f"/voila/render/teacher.ipynb?token={server.token}").status == 200
    with teacher.open("teacher") as page:
        assert page.outputs[0]["text"] == f"{LISTED}\n"
    with teacher.open() as page, database_of(server) as database:
        before = database.version()
        page.roll()
        assert "not saved" in page.text("dk-bar")
        assert database.version() == before


def test_a_learner_can_fetch_no_file_and_no_list(server, ana):
    routes = ("", "/files", "/api/contents", "/voila/api/contents", "/voila/files", "/voila/tree")
    routes += ("/voila/render", "/voila/static", "/voila/api/themes", "/voila/labextensions")
    own_files = re.search(r'href="(.*)/page.css', ana.device.ask(PAGE).text)[1]
    routes += ("/voila/templates/dicekit/static", "/static", own_files)
    paths = ["/api/kernels", "/api/sessions", "/api/kernelspecs", "/voila/tree", "/lab"]
    for file in (server.folder / "roster.txt", class_file(server)):
        whole = file.as_posix()
        spellings = (f"/{file.name}", f"/{whole}", "/.." * 20 + whole, "/%2e%2e" * 20 + whole)
        paths += [route + spelling for route in routes for spelling in spellings]
    for path in paths:
        assert ana.device.ask(path).status in (403, 404), path
    assert ana.device.ask("/api/kernels", "POST").status in (403, 404)


def test_a_learner_cannot_run_code_or_set_a_widgets_state(server, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    with joined(server, "Dee").open() as page:
        page.program |= {"cells": [code]}
        page.start_afresh(isNewPage=True)
        before = page.html("dk-bar")
        update = {"method": "update", "state": {"html": "<script>"}}
        page.send(page.panel("dk-bar"), update, data=update, cells=[code], **update)
        page.act("dk-bar", "download")
        assert page.html("dk-bar") == before
    assert not (tmp_path / "ran").exists()


def test_sessions_that_share_a_process_reach_only_their_own_widgets_and_work(server):
    # With two processes, some two of these three share one.
    pages = {name: joined(server, name).open() for name in ("Flo", "Gil", "Hob")}
    for page, other in permutations(pages.values(), 2):
        page.tell(*other.click(LAB, "roll", "10"))
        assert not page.states.keys() & other.states.keys()
    for rolls, (name, page) in enumerate(pages.items(), start=1):
        for _ in range(rolls):
            page.roll()
        assert page.text("dk-bar").startswith(name)
        assert f"Your own results: {rolls} " in page.text(LAB)
        page.close()
    with database_of(server) as database:
        work = database.work(LESSON)
    assert [sum(work[name]["faces"].value["counts"]) for name in pages] == [1, 2, 3]


def test_a_learner_cannot_take_a_classmates_session(server, ana, in_voila):
    ben = joined(server, "Ben")
    with pytest.raises(SentAway, match="other learner"):
        as_if(ana, ben).connect()
    with pytest.raises(SentAway, match="lost"):
        as_if(ana, ben, learner="Ben").connect()
    with pytest.raises(SentAway, match="lost"):
        as_if(ana, ana.device).connect(session=in_voila.kernel)
    assert ben.ask(f"/voila/api/shutdown/{ana.key}", "POST").status in (403, 404)
    ana.roll()


@pytest.mark.parametrize("junk", ["no JSON", "[" * 100_000, "[]", '{"heard": "all"}'], ids=len)
def test_what_is_no_message_closes_that_socket_alone(server, ana, junk):
    with joined(server, "Ivy").open() as page:
        page.socket.send(junk)
        assert not page.socket.recv()
        page.connect()
        page.roll()
    ana.roll()


def test_a_learner_cannot_run_code_under_voila(in_voila, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    content = {"code": code, "silent": False, "user_expressions": {"x": code}, "cursor_pos": 4}
    kinds = ("execute", "inspect", "complete", "history", "debug", "shutdown", "create_subshell")
    refused = [
        in_voila.send(f"{kind}_request", channel=channel, **content)
        for kind in kinds
        for channel in ("shell", "control")
    ]
    refused.append(
        in_voila.send("comm_open", comm_id="mine", target_name="jupyter.widget", data={})
    )
    in_voila.socket.send("no JSON")
    in_voila.socket.send_binary(b"no message")

    # A browser packs its messages another way. The last one shows that the first has gone by.
    packed = in_voila.device.kernel_socket(
        in_voila.kernel, subprotocols=["v1.kernel.websocket.jupyter.org"]
    )
    for kind in ("execute_request", "comm_info_request"):
        message = kernel_message(kind, content)
        packed.send_binary(
            serialize_msg_to_ws_v1(message, "shell", lambda part: json.dumps(part).encode())
        )
    in_voila.settle(message["header"]["msg_id"])
    packed.shutdown()
    in_voila.act("dk-bar", "download")
    assert not set(refused) & set(in_voila.heard)
    assert not (tmp_path / "ran").exists()


def test_a_learner_cannot_touch_a_classmates_kernel(server, in_voila):
    ben = joined(server, "Ben")
    assert ben.ask(f"/api/kernels/{in_voila.kernel}").status == 404
    assert ben.ask(f"/voila/api/shutdown/{in_voila.kernel}", "POST").status in (403, 404)
    with pytest.raises(WebSocketBadStatusException):
        ben.kernel_socket(in_voila.kernel)
    assert in_voila.device.ask(f"/api/kernels/{in_voila.kernel}").status == 200


def test_a_page_cannot_change_learner_and_keeps_nothing_in_the_browser(server, ana):
    ana.act("dk-bar", "sit", "Ben")
    assert ana.text("dk-bar").startswith("Ana ")
    assert not any("keeper" in one.get("_scripts", ()) for one in ana.states.values())
    assert not (server.home / "progress").exists()


def test_what_a_learner_types_stays_text(server):
    name = "<b>'\");1/0#{0}{{7*7}}李\\"
    with database_of(server) as database:
        database.set_setting("lesson", LESSON)
        device = joined(server, name)
        with device.open() as page:
            assert page.text("dk-bar").startswith(f"{name} Your work")
            assert "<b>'" not in page.html("dk-bar")
        assert name in database.learners()
    assert escape("<b>") in device.ask("/").text
    assert "<b>" not in device.ask("/").text


def test_the_class_list_reaches_no_log(server):
    with joined(server, LISTED.upper()).open() as page:
        page.roll()
        assert page.text("dk-bar").startswith(LISTED)
    assert f"GET {PAGE}" in server.output()
    assert LISTED.lower() not in server.output().lower()


def test_wrong_guesses_are_slowed_but_lock_nobody_out(server, ana):
    guesser, code = Device(server.origin), code_of(server)

    def is_slowed():
        guesses = [guesser.ask("/", code="WRONG").status for _ in range(FREE_GUESSES + 1)]
        return guesses[-1] == 429 and guesser.ask("/", code=code).status == 429

    wait_for(is_slowed, "the brake")
    assert PASS not in guesser.cookies
    # These two share the guesser's address, as a class behind one router would.
    ana.roll()
    with database_of(server) as database:
        scanned = urlsplit(database.setting("join_url"))
    latecomer = Device(server.origin)
    assert latecomer.ask(f"/?{scanned.query}").status == 303
    assert latecomer.ask("/", name="Cy").status == 303
    wait_for(lambda: guesser.ask("/", code=code).status == 303, "the brake to let go")
