"""Each server on the newest Python, where a deprecation in our own code is an error."""

import os
import re

import pytest

from dicekit.serving.copying import copy_lessons
from tests.deploy.image import ROOT
from tests.support.classroom import Device, joined, running_class
from tests.support.course import LESSONS, START
from tests.support.http import fetch
from tests.support.installing import from_conda_forge, run, uv
from tests.support.notebooks import NEEDS_VOILA, with_cells
from tests.support.protocols import LAB, LESSON
from tests.support.servers import running_server

NEWEST = "3.15"
# Every Python that a server starts runs this.
STRICT = r"""import warnings
warnings.filterwarnings("error", category=DeprecationWarning, module=r"dicekit(\.|$)")"""


def try_the_pages(device, query=""):
    device.ask(f"/voila/render/{START}.ipynb{query}")
    for name in (START, *(lesson.name for lesson in LESSONS[1:])):
        with device.open(name) as page:
            assert [one for one in page.outputs if "failure" in one] == []
    with device.open(LESSON) as page:
        page.roll(10)
        page.answer("share")
        assert "Your own results: " in page.text(LAB)
    with device.open_in_voila(LESSONS[0].name) as page:
        assert "Take my work with me" in page.text("dk-bar")


# One test, so that only one worker builds the environment.
@pytest.mark.skipif(os.name == "nt", reason="conda-forge lays Python out another way there")
@pytest.mark.heavy
@pytest.mark.thorough
def test_every_server_serves_lessons(tmp_path):
    if not (programs := from_conda_forge(f"python={NEWEST}", tmp_path)):
        pytest.skip(f"Python {NEWEST} is fetched with micromamba, which is not on the PATH")
    python = tmp_path / "venv/bin/python"
    uv("venv", "--python", programs / "python", tmp_path / "venv", cwd=ROOT)
    uv("pip", "install", "--python", python, "--editable", ".", cwd=ROOT)
    (site_packages,) = (tmp_path / "venv/lib").glob(f"python{NEWEST}/site-packages")
    (site_packages / "sitecustomize.py").write_text(STRICT)
    warn = "import warnings; warnings.warn_explicit('old', DeprecationWarning, 'a', 1, 'dicekit.a')"
    with pytest.raises(AssertionError, match="DeprecationWarning: old"):
        run(python, "-c", warn)

    first = copy_lessons(tmp_path / "lessons").folder / f"{LESSONS[0].name}.ipynb"
    with_cells(first, first, NEEDS_VOILA)
    options = {"program": [str(python), "-m", "dicekit"]}
    with running_class("--verbose", folder=first.parent, **options) as server:
        try_the_pages(joined(server, "Ana"))
        teacher = Device(server.origin)
        teacher.ask(f"/voila/render/teacher.ipynb?token={server.token}")
        teacher.open("teacher").close()
        logs = [server.output()]
    for command in ("play", "lab"):
        with running_server(command, first.parent, "--verbose", **options) as server:
            assert fetch(server.address).status == 200
            try_the_pages(Device(server.origin), f"?token={server.token}")
            logs.append(server.output())
    assert [log for log in logs if re.search("^DeprecationWarning", log, re.MULTILINE)] == []
