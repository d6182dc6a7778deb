"""The site's Python, run by this one, for what a browser could only do with matplotlib."""

import hashlib
import json
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

import pytest

from dicekit.disk import shipped_lessons
from dicekit.serving.site.in_browser.packages import ON_THE_SITE, Fetcher, NotHere, wheels_for
from dicekit.serving.site.pages import read_pages
from dicekit.serving.site.pyodide import LOCK, pyodide_files
from dicekit.serving.site.python_zip import library_zip, python_zip
from tests.support.course import COURSE
from tests.support.servers import isolated_environment

WORKER = """
import json, sys
sys.path[:0] = sys.argv[1:]
from dicekit.serving.page.session import PageSession, host_sessions
host_sessions()
print(PageSession().run(json.load(sys.stdin)), file=sys.__stdout__)
"""
OWN_BOARD = """
from dicekit import boats
from dicekit.widgets import BoatsBoard
BoatsBoard(boats.Race(["Ana"], board=boats.Board(7, 3, islands=())))
"""
DRAWN = {"AnyModel", "BoxModel", "ButtonModel", "LayoutModel", "ButtonStyleModel"}


def lend_packages(pyodide, folder):
    """This Python's builds of just those packages that Pyodide would load."""
    lock = json.loads(pyodide_files(pyodide)[LOCK])["packages"]
    for name in wheels_for(["numpy", "matplotlib"], lock).keys() - {"pytz"}:  # not imported
        library = distribution(name)
        for top in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            (folder / top).symlink_to(Path(library.locate_file(top)))


def test_every_page_opens_with_only_what_the_site_gives_it(pyodide, tmp_path):
    app, packages = tmp_path / "app", tmp_path / "packages"
    zipfile.ZipFile(BytesIO(python_zip(COURSE))).extractall(app)
    for name in ON_THE_SITE.values():
        zipfile.ZipFile(BytesIO(library_zip(name))).extractall(packages)
    lend_packages(pyodide, packages)
    cells = [cell for page in read_pages(shipped_lessons()) for cell in page.code]
    worker = subprocess.run(
        [sys.executable, "-I", "-S", "-c", WORKER, app, packages],
        input=json.dumps([*cells, OWN_BOARD]),
        env=isolated_environment(tmp_path),
        capture_output=True,
        text=True,
        check=True,
    )
    assert not worker.stderr, worker.stderr
    messages = json.loads(worker.stdout)
    assert [one for one in messages if "failure" in one] == []
    opened = [one["data"]["state"] for one in messages if one["kind"] == "comm_open"]
    assert {state["_model_name"] for state in opened} == DRAWN


@pytest.fixture
def fetcher(tmp_path):
    """Its numpy is a stand-in, which needs one other wheel."""
    wheels = {}
    for name in ("numpy", "helper"):
        with zipfile.ZipFile(content := BytesIO(), "w") as wheel:
            wheel.writestr(f"{name}/__init__.py", "")
        wheels[name] = content.getvalue()
    lock = {
        name: {
            "file_name": name,
            "sha256": hashlib.sha256(content).hexdigest(),
            "depends": ["Helper"] if name == "numpy" else [],
        }
        for name, content in wheels.items()
    }
    return Fetcher(lock, "a.host", wheels.pop, tell=lambda _: None, folder=str(tmp_path))


def test_a_package_is_fetched_once_with_what_it_needs(fetcher, tmp_path):
    assert fetcher.find_spec("other") is None
    for _ in range(2):
        assert fetcher.find_spec("numpy").origin == str(tmp_path / "numpy/__init__.py")
    assert (tmp_path / "helper/__init__.py").exists()


def test_a_filters_page_is_not_unpacked_or_asked_for_again_at_once(fetcher, tmp_path):
    asked = []
    fetcher.fetch = lambda name: asked.append(name) or b"<h1>Blocked</h1>"
    for _ in range(2):
        with pytest.raises(NotHere, match=r"could not be fetched from a\.host"):
            fetcher.find_spec("numpy")
    assert (asked, list(tmp_path.iterdir())) == (["helper"], [])
