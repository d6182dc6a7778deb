"""A class through crashes, reloads, closed tabs and a full room."""

import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import pytest

from dicekit.serving.live_class.reach import ONLY_HERE
from tests.support.classroom import LESSON, code_of, database_of, joined, running_class
from tests.support.servers import DICEKIT, isolated_environment, wait_for

LAB = 'data-lab="lab"'


def dicekit_with(module, change):
    code = f"import sys, dicekit.cli, dicekit.serving.{module} as it; it.{change}"
    return [sys.executable, "-c", f"{code}; sys.exit(dicekit.cli.main())"]


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture(scope="module")
def small():
    impatient = dicekit_with("live_class.seats", "ABANDONED_AFTER_SECONDS = 8")
    with running_class("--most-pages", "2", program=impatient) as server:
        with database_of(server) as database:
            database.set_setting("lesson", LESSON)
        yield server


def test_the_terminal_and_the_teachers_page_are_told_the_way_in(small):
    with database_of(small) as database:
        assert database.setting("address") == small.origin
        assert database.setting("code") == code_of(small)
        assert database.setting("reach") == ONLY_HERE
    assert f"Or they open    {small.origin}\n" in small.output()
    assert "█" in small.output()
    assert ONLY_HERE in small.output()
    assert joined(small, "Ana").ask("/", name="Ana").location == f"/voila/render/{LESSON}.ipynb"


def test_a_page_that_was_run_ahead_of_time_becomes_the_learners_own(small):
    early = wait_for(lambda: len(found := small.kernels()) == 2 and found, "two warm pages")
    with joined(small, "Ana").open() as page, database_of(small) as database:
        assert small.kernel_process(page.kernel) in early
        page.roll(10)
        assert page.text("dk-bar").startswith("Ana Your work is saved")
        assert database.present() == ["Ana"]
        assert sum(database.work(LESSON)["Ana"]["faces"].value["counts"]) == 10


def test_past_the_cap_there_is_a_polite_refusal_but_a_reload_still_works(small):
    ben, cy, di = (joined(small, name) for name in ("Ben", "Cy", "Di"))
    with ben.open() as first, cy.open():
        first.roll()
        replaced = small.kernel_process(first.kernel)
        refusal = di.ask(f"/voila/render/{LESSON}.ipynb")
        assert refusal.status == 503
        assert "Sorry, the class is full" in refusal.text
        assert "room for 2 open pages" in refusal.text
        with ben.open() as second:
            assert "Your own results: 1 " in second.text(LAB)
            assert has_ended(replaced)


def test_the_kernels_of_closed_tabs_are_reclaimed_and_open_ones_are_not(small):
    with joined(small, "Eve").open() as staying:
        with joined(small, "Fay").open() as closing:
            closed = small.kernel_process(closing.kernel)
        assert has_ended(closed)
        vanishing = joined(small, "Gus").open()
        vanished = small.kernel_process(vanishing.kernel)
        vanishing.socket.shutdown()
        wait_for(lambda: has_ended(vanished), "the kernel to be reclaimed")
        staying.roll()


def test_deleting_a_class_that_is_running_ends_its_pages_for_good(small):
    with joined(small, "Hal").open() as page, database_of(small) as database:
        page.roll()
        kernel = small.kernel_process(page.kernel)
        command = [*DICEKIT, "class", "--delete", "--host", "127.0.0.1"]
        subprocess.run(command, env=isolated_environment(small.home.parent), check=True)
        wait_for(lambda: has_ended(kernel), "the page's kernel to end")
        assert page.device.ask(f"/voila/render/{LESSON}.ipynb").location.startswith("/?next=")
        assert (database.present(), database.work(LESSON)) == ([], {})
    assert "Error" not in small.output()


def test_killing_the_server_loses_nothing_and_a_restart_brings_everyone_back(tmp_path):
    home, options = {"DICEKIT_HOME": str(tmp_path)}, ("--most-pages", "1")
    with running_class(*options, environment=home) as server:
        code, page = code_of(server), joined(server, "Ana").open()
        children = psutil.Process(server.process.pid).children(recursive=True)
        kernel = server.kernel_process(page.kernel)
        page.roll(10)
        page.answer("share")
        kernel.kill()
        server.process.kill()
        page.socket.shutdown()
        wait_for(lambda: all(map(has_ended, children)), "the server's children to end")
    # This time it starts kernels as on a system that cannot fork.
    plain = dicekit_with("warm.processes", "CAN_FORK = False")
    port = str(urlsplit(server.origin).port)
    with running_class(*options, "--port", port, environment=home, program=plain) as server:
        assert code_of(server) == code
        with page.device.open() as again:
            assert "Your own results: 10 " in again.text(LAB)
            assert "Yes, that is right!" in again.text('data-question="share"')
