"""Many sessions in a few processes: what they cost, and what one can do to the rest."""

import gzip
import json
import os
import re
import socket
import sqlite3
from contextlib import ExitStack, closing
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from dicekit.serving.copying import copy_lessons
from tests.support.classroom import Device, class_file, database_of, joined, running_class
from tests.support.notebooks import NEEDS_VOILA, with_cells, write_notebook
from tests.support.protocols import LAB, LESSON, SentAway
from tests.support.servers import dicekit_after, wait_for

pytestmark = pytest.mark.heavy
posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such limit or signal")
IMPATIENT = "import dicekit.serving.sessions.workers as it; it.MOST_MISSED_PINGS = 15"
IMPATIENT += "; import dicekit.serving.sessions.light_seat as it; it.LARGEST_BACKLOG = 2**21"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = copy_lessons(tmp_path_factory.mktemp("class")).folder
    with running_class(folder=folder, program=dicekit_after(IMPATIENT)) as server:
        yield server


@pytest.fixture
def teacher(server):
    device = Device(server.origin)
    device.ask(f"/voila/render/teacher.ipynb?token={server.token}")
    return device


def wait_until_buried(workers):
    wait_for(lambda: not any(one.is_running() for one in workers), "the server to see them end")


def own_page(server, teacher, name, *cells):
    write_notebook(server.folder / f"{name}.ipynb", cells)
    return teacher.open(name)


def test_a_class_shares_two_processes_and_no_widget_brings_a_script(server):
    with ExitStack() as stack:
        pages = [stack.enter_context(joined(server, f"Learner {n}").open()) for n in range(12)]
        assert psutil.Process(server.process.pid).children() == server.workers()
        assert len(server.workers()) == 2
        states = pages[0].states.values()
        assert not any(one.get("_esm") or one.get("_css") or "sources" in one for one in states)


def test_the_pages_files_are_compressed_and_kept(server):
    html = joined(server, "Ana").ask(f"/voila/render/{LESSON}.ipynb").text
    paths = re.findall(r'(?:src|href)="(/dicekit/[^"]*)"', html)
    assert len(paths) > 10
    for path in paths:
        request = Request(server.origin + path, headers={"Accept-Encoding": "gzip"})
        with build_opener(ProxyHandler({})).open(request) as reply:
            assert "immutable" in reply.headers["Cache-Control"]
            assert gzip.decompress(reply.read())


def test_each_session_has_its_own_names_and_its_own_printing(server, teacher):
    cells = ["print('mine' in dir())", "mine = 1", "mine;", "mine + 1  # so;"]
    for _ in range(3):
        with own_page(server, teacher, "names", *cells) as page:
            assert [one["text"] for one in page.outputs] == ["False\n", "2"]


def test_a_page_that_is_closed_leaves_no_widget_behind(server, teacher):
    count = "import dicekit.widgets.session as it; print(len(it.Widget.widgets))"

    def widgets():  # Two at once, so that there is one in each worker.
        with own_page(server, teacher, "count", count) as one, teacher.open("count") as other:
            return sum(int(page.outputs[0]["text"]) for page in (one, other))

    before = widgets()
    with joined(server, "Hal").open():
        assert widgets() > before
    wait_for(lambda: widgets() <= before, "its widgets to be closed")


def test_a_session_that_fails_takes_no_other_with_it(server, teacher):
    with joined(server, "Ana").open() as ana, joined(server, "Ben").open() as ben:
        workers = server.workers()
        with pytest.raises(SentAway, match="failed"):
            own_page(server, teacher, "leaves", "raise SystemExit")
        ben.send(*ben.click(LAB, "roll", "1"), files=[None])
        with pytest.raises(SentAway, match="failed"):
            ben.settle()
        ana.roll()
        assert server.workers() == workers


def test_a_session_that_is_busy_holds_up_no_other(server, teacher):
    write_notebook(server.folder / "busy.ipynb", ["for _ in range(10**12): pass"])
    html = teacher.ask("/voila/render/busy.ipynb").text
    program = json.loads(re.search(r'id="program"[^>]*>(.*?)</script>', html)[1])
    with ExitStack() as stack:
        for number in range(len(server.workers())):  # Each goes to the worker that has fewest.
            busy = stack.enter_context(closing(teacher.socket("/dicekit/socket")))
            busy.send(json.dumps(program | {"session": f"busy {number}", "heard": 0}))
            assert json.loads(busy.recv()) == {"seated": True}
        with joined(server, "Cy").open() as page:
            page.roll()
    for worker in (busy_ones := server.workers()):
        worker.kill()
    wait_until_buried(busy_ones)


@posix_only
@pytest.mark.thorough
def test_a_process_that_is_stuck_is_replaced(server):
    with joined(server, "Di").open() as page:
        page.roll(10)
        for worker in (stuck := server.workers()):
            worker.suspend()
        with pytest.raises(SentAway, match="failed"):
            page.read()
        wait_until_buried(stuck)
        page.start_afresh()
        assert "Your own results: 10 " in page.text(LAB)


def test_a_page_that_floods_its_session_is_ended_alone(server):
    with joined(server, "Eve").open() as page, joined(server, "Fay").open() as other:
        page.heard = 0  # It never owns to having heard an answer.

        def flood():
            for _ in range(100_000):
                page.send(*page.click(LAB, "roll", "10"))
                page.read()

        with pytest.raises(SentAway, match="failed"):
            flood()
        other.roll()


def test_a_reload_waits_for_the_clicks_that_the_old_page_made(server):
    with joined(server, "Gus").open() as old:
        for _ in range(30):
            old.send(*old.click(LAB, "roll", "1"))
        old.close()
        old.start_afresh(isNewPage=True)
        assert "Your own results: 30 " in old.text(LAB)


def test_work_that_could_not_be_saved_is_tried_again_after_its_page_has_closed(server):
    with closing(sqlite3.connect(class_file(server), isolation_level=None)) as sql:
        with joined(server, "Hal").open() as page:
            sql.execute(
                "CREATE TRIGGER full BEFORE INSERT ON work BEGIN SELECT RAISE(ABORT, 'full'); END"
            )
            page.roll(10)
            assert "could not save" in page.text(LAB)
        sql.execute("DROP TRIGGER full")
    with database_of(server) as database:
        saved = wait_for(lambda: database.work(LESSON).get("Hal", {}).get("faces"), "the save")
    assert sum(saved.value["counts"]) == 10


@pytest.mark.parametrize(
    "cell", ["from dicekit.plots.board import board_figure\nboard_figure()", "len(In)"]
)
def test_a_notebook_whose_needs_show_only_as_it_runs_goes_to_voila(server, teacher, cell):
    with pytest.raises(SentAway, match="changed"):
        own_page(server, teacher, "later", cell)
    teacher.open_in_voila("later").close()
    own_page(server, teacher, "later", "6 * 7").close()


def test_a_notebook_that_changed_under_an_open_page_is_fetched_again(server, teacher):
    with own_page(server, teacher, "changing", "1") as page:
        write_notebook(server.folder / "changing.ipynb", ["1", "2"])
        with pytest.raises(SentAway, match="changed"):
            page.start_afresh()


@posix_only
@pytest.mark.thorough
def test_a_macs_limit_on_open_files_keeps_nobody_out(tmp_path):
    lesson = copy_lessons(tmp_path).folder / "01-pips.ipynb"
    with_cells(lesson, lesson, NEEDS_VOILA)
    mac = (
        "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, r.getrlimit(r.RLIMIT_NOFILE)[1]))"
    )
    with running_class(folder=tmp_path, program=dicekit_after(mac)) as server, ExitStack() as stack:
        for _ in range(260):
            stack.enter_context(closing(Device(server.origin).socket("/dicekit/socket")))
        device = joined(server, "Ana")
        with device.open(), device.open_in_voila("01-pips") as page:
            assert page.text("dk-bar").startswith("Ana")


@pytest.mark.thorough
def test_connections_past_windows_limit_are_turned_away_and_the_class_goes_on():
    windows = "import dicekit.serving.limits as it; it.MOST_SOCKETS = 20"
    with running_class(program=dicekit_after(windows)) as server, ExitStack() as stack:
        page = stack.enter_context(joined(server, "Ana").open())
        where = "127.0.0.1", urlsplit(server.origin).port
        idle = [stack.enter_context(socket.create_connection(where, 60)) for _ in range(30)]
        assert idle[-1].recv(1) == b""
        assert len(psutil.Process(server.process.pid).net_connections()) <= 21
        page.roll()
        assert idle[0].recv(1) == b""  # An idle one is closed after a while, which makes room.
        joined(server, "Ben").open().close()
