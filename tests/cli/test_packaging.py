"""What a user gets from a release, away from the checkout."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dicekit.disk import shipped_lessons
from dicekit.serving.folders import START_PAGE
from dicekit.widgets.teacher.manual import manual_files
from tests.support.classroom import Device
from tests.support.http import fetch
from tests.support.once import made_once
from tests.support.protocols import LightPage
from tests.support.servers import isolated_environment, running_server

pytestmark = pytest.mark.heavy
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the sdist, so it holds only what both of them ship."""

    def build(folder):
        command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
        subprocess.run(command, cwd=folder, check=True)

    (built,) = made_once(tmp_path_factory, "dist", build).glob("*.whl")
    return built


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    target = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--target", target]
    subprocess.run([*pip, wheel], check=True)
    return target


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix()
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def test_an_editable_install_uses_the_checkouts_lessons():
    assert shipped_lessons() == ROOT.resolve() / "lessons"


def test_the_wheel_holds_every_file_of_the_package_and_the_lessons(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    package = {f"dicekit/{name}" for name in files_in(ROOT / "dicekit")}
    lessons = {f"dicekit/lessons/{name}" for name in files_in(ROOT / "lessons")}
    manual = {f"dicekit/docs/{name}" for name in manual_files()}
    assert "dicekit/docs/guides/01-pips.md" in manual
    assert shipped == package | lessons | manual


def test_an_installed_wheel_copies_and_serves_its_own_lessons(installed, tmp_path):
    # The mark tells the installed lessons from the checkout's.
    lesson = installed / "dicekit" / "lessons" / START_PAGE
    lesson.write_bytes(lesson.read_bytes().replace(b'"# ', b'"# From the wheel: ', 1))
    variables = {"PYTHONPATH": str(installed)}
    (command,) = installed.glob("*/dicekit.exe" if sys.platform == "win32" else "bin/dicekit")

    environment = isolated_environment(tmp_path) | variables
    subprocess.run([command, "copy", "mine"], cwd=tmp_path, env=environment, check=True)
    assert "From the wheel" in (tmp_path / "mine" / START_PAGE).read_text("utf-8")

    with running_server("play", environment=variables, program=[str(command)]) as server:
        assert "From the wheel" in fetch(server.address).text
        with LightPage(Device(server.origin), server.address.removeprefix(server.origin)) as page:
            assert "Fair dice" in page.text("dk-map")
    with running_server("lab", environment=variables, program=[str(command)]) as server:
        assert fetch(server.address).status == 200
        assert "From the wheel" in fetch(server.url(f"/files/{START_PAGE}")).text
