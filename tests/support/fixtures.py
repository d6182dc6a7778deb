"""One browser and one server of each kind for each test process, and a fresh page for each test.

The sites are built once, however many processes share the run. Each server's `folder` starts as
a copy of the lessons, and a test may write notebooks into it.
"""

import shutil
from contextlib import ExitStack, closing, contextmanager

import pytest
from filelock import FileLock

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE
from dicekit.serving.copying import copy_lessons
from dicekit.serving.site.building import build_site
from dicekit.serving.site.pyodide import npm_package
from dicekit.widgets.session import kernel_session
from tests.support.browser import launched_chromium, watched_page
from tests.support.classes import FAIR_DICE
from tests.support.front_ends import end_lab_kernels
from tests.support.hands import Keyboard, Touch
from tests.support.hosting import hosted
from tests.support.once import made_once, run_folder
from tests.support.pyodide import add_wheels, unpack
from tests.support.servers import running_server


@pytest.fixture(scope="session")
def browser():
    with launched_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    with running_server("lab", copy_lessons(tmp_path_factory.mktemp("lab")).folder) as server:
        yield server


@pytest.fixture(scope="session")
def play_server(tmp_path_factory):
    with running_server("play", copy_lessons(tmp_path_factory.mktemp("play")).folder) as server:
        yield server


@contextmanager
def _fetching_once(tmp_path_factory):
    """One home for all that building a site fetches, and not the user's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DICEKIT_HOME", str(run_folder(tmp_path_factory) / "site-home"))
        yield


@pytest.fixture
def site_home(tmp_path_factory):
    with _fetching_once(tmp_path_factory):
        yield


@pytest.fixture(scope="session")
def pyodide(tmp_path_factory):
    """Pyodide's core, as an archive."""
    with _fetching_once(tmp_path_factory), FileLock(run_folder(tmp_path_factory) / "npm.lock"):
        archive = npm_package()
    assert archive, "The static site's tests need npm. Install Node.js, which has it."
    return archive


@pytest.fixture(scope="session")
def site(tmp_path_factory, pyodide):
    """As most teachers build it: numpy and matplotlib are left to the CDN."""

    def build(host):
        with _fetching_once(tmp_path_factory):
            build_site(host / "maths", pyodide=pyodide)

    with hosted(made_once(tmp_path_factory, "site", build) / "maths") as site:
        yield site


@pytest.fixture(scope="session")
def site_with_numpy(tmp_path_factory, pyodide):
    def build(host):
        runtime = add_wheels(unpack(pyodide, tmp_path_factory.mktemp("pyodide")))
        build_site(host / "maths", pyodide=runtime, with_code=False)

    with hosted(made_once(tmp_path_factory, "site-with-numpy", build) / "maths") as site:
        yield site


@pytest.fixture
def new_page(browser, request):
    """Makes pages from Playwright's context options, such as `viewport` or `reduced_motion`.

    The test fails if one of them asks another host for anything, or throws an exception.
    """
    pages = []
    with ExitStack() as stack:

        def make(**options):
            pages.append(stack.enter_context(watched_page(browser, **options)))
            return pages[-1].page

        yield make
        outside = [url for watched in pages for url in watched.outside_requests]
        errors = [error for watched in pages for error in watched.errors]
    if "lab_server" in request.fixturenames:
        end_lab_kernels(request.getfixturevalue("lab_server"))
    for name in {"lab_server", "play_server"}.intersection(request.fixturenames):
        # Or the next test's Guest and teacher would find this one's work.
        home = request.getfixturevalue(name).home
        shutil.rmtree(home / "progress", ignore_errors=True)
        for path in home.glob("class-codes*.json"):
            path.unlink()
    assert outside == []
    assert errors == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(params=[Keyboard, Touch], ids=lambda way: way.name)
def hand(new_page, request):
    """A page worked by keyboard alone, and one by touch alone. Any fault noted fails the test."""
    hand = request.param(new_page(**request.param.options))
    yield hand
    faults = hand.take_faults()
    assert not faults, "\n".join(faults)


@pytest.fixture
def live(tmp_path, monkeypatch):
    """A live class on lesson 7, with no server. This process is the teacher's."""
    monkeypatch.setenv(CLASS_VARIABLE, str(tmp_path / "class.db"))
    monkeypatch.delenv(LEARNER_VARIABLE, raising=False)
    kernel_session.cache_clear()
    with closing(kernel_session().live_class) as database:
        database.set_setting("lesson", FAIR_DICE.name)
        yield database
    kernel_session.cache_clear()
