"""A class through crashes, reloads, closed tabs and a full room."""

import subprocess
from urllib.parse import urlsplit

import psutil
import pytest

from dicekit.classroom.pool import kept_words
from dicekit.serving.copying import copy_lessons
from dicekit.serving.live_class.reach import ONLY_HERE
from tests.support.classroom import LESSON, code_of, database_of, joined, running_class
from tests.support.notebooks import NEEDS_VOILA, with_cells
from tests.support.protocols import LAB, SentAway
from tests.support.servers import DICEKIT, dicekit_after, has_ended, isolated_environment, wait_for

pytestmark = pytest.mark.heavy
IN_VOILA = "01-pips"
IMPATIENT = """import dicekit.serving.sessions.seats as it
it.AWAY_AFTER_SECONDS = 8"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = copy_lessons(tmp_path_factory.mktemp("small")).folder
    with_cells(folder / f"{IN_VOILA}.ipynb", folder / f"{IN_VOILA}.ipynb", NEEDS_VOILA)
    with running_class(
        "--most-pages", "2", folder=folder, program=dicekit_after(IMPATIENT)
    ) as server:
        with database_of(server) as database:
            database.set_setting("lesson", LESSON)
        yield server


def test_the_terminal_and_the_teachers_page_are_told_the_way_in(small):
    with database_of(small) as database:
        assert database.setting("address") == small.origin
        assert database.setting("code") == code_of(small)
        assert kept_words(database, "reach") == ONLY_HERE
    assert f"Or they open    {small.origin}\n" in small.output()
    assert "█" in small.output()
    assert ONLY_HERE in small.output()
    assert joined(small, "Ana").ask("/", name="Ana").location == f"/voila/render/{LESSON}.ipynb"


def test_past_the_cap_there_is_a_polite_refusal_but_a_reload_still_works(small):
    ben, cy, di = (joined(small, name) for name in ("Ben", "Cy", "Di"))
    with di.open() as closed:
        pass
    with ben.open() as first, cy.open():
        first.roll()
        for lesson in (LESSON, IN_VOILA):
            refusal = di.ask(f"/voila/render/{lesson}.ipynb")
            assert refusal.status == 503
            assert "Sorry, the class is full" in refusal.text
            assert "room for 2 open pages" in refusal.text
        with pytest.raises(SentAway, match="full"):
            closed.start_afresh()
        with ben.open() as second:
            assert "Your own results: 1 " in second.text(LAB)
            with pytest.raises(SentAway, match="elsewhere"):
                first.read()
            with pytest.raises(SentAway, match="elsewhere"):
                first.connect()
            second.roll()


def test_the_seat_of_a_page_that_vanished_goes_to_someone_who_needs_it(small):
    with joined(small, "Ivy").open() as staying:
        (vanishing := joined(small, "Jo").open()).socket.shutdown()
        kit = joined(small, "Kit")
        assert kit.ask(f"/voila/render/{LESSON}.ipynb").status == 503
        wait_for(lambda: kit.ask(f"/voila/render/{LESSON}.ipynb").status == 200, "a seat")
        with kit.open(), pytest.raises(SentAway, match="lost"):
            vanishing.connect()
        staying.roll()


@pytest.mark.thorough
def test_the_kernels_of_closed_tabs_are_reclaimed_and_open_ones_are_not(small):
    with joined(small, "Eve").open_in_voila(IN_VOILA) as staying:
        with joined(small, "Fay").open_in_voila(IN_VOILA) as closing:
            closed = small.kernel_process(closing.kernel)
        wait_for(lambda: has_ended(closed), "the kernel to end")
        vanishing = joined(small, "Gus").open_in_voila(IN_VOILA)
        vanished = small.kernel_process(vanishing.kernel)
        vanishing.socket.shutdown()
        wait_for(lambda: has_ended(vanished), "the kernel to be reclaimed")
        staying.act("dk-bar", "download")


def run_class(server, *options):
    command = [*DICEKIT, "class", "--host", "127.0.0.1", "--port", "0", "--no-browser", *options]
    environment = isolated_environment(server.home.parent)
    return subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=60, check=False
    )


def test_a_second_server_on_one_class_is_refused_and_changes_nothing(small, tmp_path):
    (tmp_path / "list.txt").write_text("Zed\n")
    second = run_class(small, "--new-code", "--roster", str(tmp_path / "list.txt"))
    assert second.returncode == 1
    assert second.stderr.startswith("This class is already being served")
    with database_of(small) as database:
        assert (database.roster(), database.setting("code")) == ([], code_of(small))


def test_deleting_a_class_that_is_running_ends_its_pages_for_good(small):
    hal = joined(small, "Hal")
    with hal.open() as page, hal.open_in_voila(IN_VOILA) as other, database_of(small) as database:
        page.roll()
        kernel = small.kernel_process(other.kernel)
        assert run_class(small, "--delete").returncode == 0
        for going_on in (page.read, page.connect, page.start_afresh):
            with pytest.raises(SentAway, match="deleted"):
                going_on()
        wait_for(lambda: has_ended(kernel), "the page's kernel to end")
        assert hal.ask(f"/voila/render/{LESSON}.ipynb").location.startswith("/?next=")
        assert (database.learners(), database.work(LESSON)) == ([], {})
        # The worker that knew Hal before must not take his new work for the deleted work.
        with joined(small, "Hal").open() as again:
            again.roll(10)
        assert sum(database.work(LESSON)["Hal"]["faces"].value["counts"]) == 10
    assert "Error" not in small.output()


def test_killing_the_server_loses_nothing_and_a_restart_brings_everyone_back(tmp_path):
    home = {"DICEKIT_HOME": str(tmp_path)}
    with running_class(environment=home) as server:
        code, page = code_of(server), joined(server, "Ana").open()
        children = psutil.Process(server.process.pid).children(recursive=True)
        page.roll(10)
        page.answer("share")
        server.process.kill()
        page.socket.shutdown()
        wait_for(lambda: all(map(has_ended, children)), "the server's children to end")
    with running_class("--port", str(urlsplit(server.origin).port), environment=home) as server:
        assert code_of(server) == code
        with page.device.open() as again:
            assert "Your own results: 10 " in again.text(LAB)
            assert again.is_right("share")
