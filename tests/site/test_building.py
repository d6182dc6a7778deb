"""`dicekit site`: what it writes, what it leaves alone, and what it refuses."""

import json
import shutil

import pytest

from dicekit.cli import main
from dicekit.disk import write_whole
from dicekit.serving.refusal import Refusal
from dicekit.serving.site import own_files
from dicekit.serving.site.building import build_site
from dicekit.serving.site.in_browser.packages import ON_NEED, wheels_for
from dicekit.serving.site.pyodide import CDN, LOCK, pyodide_files
from tests.support.notebooks import Markdown, write_notebook
from tests.support.pyodide import unpack


@pytest.fixture
def own(tmp_path):
    write_notebook(tmp_path / "own/one.ipynb", [Markdown("# One\n[On](two.ipynb)"), "'</script>'"])
    write_notebook(tmp_path / "own/two.ipynb", ["2"])
    return tmp_path / "own"


@pytest.fixture
def unpacked(pyodide, tmp_path):
    return unpack(pyodide, tmp_path / "pyodide")


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_build_removes_its_own_old_pages_and_nothing_else(own, pyodide, tmp_path, capsys):
    site = tmp_path / "site"
    command = ["site", str(site), "--lessons", str(own), "--pyodide", str(pyodide), "--no-code"]
    assert not main(command)
    assert f"The site is in {site}" in capsys.readouterr().out
    page = (site / "one.html").read_text("utf-8")
    assert 'href="two.html"' in page
    assert "'</script>'" not in page
    (site / "CNAME").write_text("mine")
    (own / "two.ipynb").unlink()
    assert not main(command)
    assert {path.name for path in site.glob("*.html")} == {
        f"{name}{language}.html"
        for name in ("index", "one")
        for language in ("", ".es", ".fr", ".ar", ".zh")
    }
    assert (site / "CNAME").read_text() == "mine"


def test_a_page_of_someone_elses_is_not_overwritten(own, pyodide, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("Our school")
    with pytest.raises(Refusal, match=r"index\.html is in the way"):
        build_site(site, lessons=own, pyodide=pyodide, with_code=False)
    assert contents(site) == {site / "index.html": b"Our school"}


def test_builds_that_were_cut_short_do_not_block_the_next(tmp_path, monkeypatch):
    def until_ctrl_c(path, content):
        if content == b"stop":
            raise KeyboardInterrupt
        write_whole(path, content)

    monkeypatch.setattr(own_files, "write_whole", until_ctrl_c)
    own_files.write_own_files(tmp_path, {"a": b"1", "b": b"1"})
    for cut_short in ({"a": b"2", "c": b"2", "b": b"stop"}, {"b": b"stop", "a": b"3"}):
        with pytest.raises(KeyboardInterrupt):
            own_files.write_own_files(tmp_path, cut_short)
    own_files.write_own_files(tmp_path, {"a": b"4"})
    assert {path.name: path.read_bytes() for path in tmp_path.glob("[!.]*")} == {"a": b"4"}


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'{"cells": [1]}', b"\xff\xfe\x00"])
def test_a_damaged_notebook_is_named_and_nothing_is_written(own, pyodide, tmp_path, damage):
    (own / "two.ipynb").write_bytes(damage)
    with pytest.raises(Refusal, match=r"two\.ipynb as a notebook"):
        build_site(tmp_path / "site", lessons=own, pyodide=pyodide, with_code=False)
    assert not (tmp_path / "site").exists()


def test_what_is_not_this_pyodide_is_refused(pyodide, unpacked, tmp_path):
    cut = tmp_path / "cut.tgz"
    cut.write_bytes(pyodide.read_bytes()[:100_000])
    for source in (cut, tmp_path / "missing", tmp_path, unpacked / LOCK):
        with pytest.raises(Refusal, match="Cannot read Pyodide"):
            pyodide_files(source)
    (unpacked / "pyodide.mjs").write_text('var version = "0.27.0"')
    with pytest.raises(Refusal, match="another version"):
        pyodide_files(unpacked)


def test_with_a_full_pyodide_no_page_names_the_cdn(own, unpacked, tmp_path):
    def settings():
        told = build_site(tmp_path / "site", lessons=own, pyodide=unpacked, with_code=False)
        (found,) = (tmp_path / "site").glob("app-*/settings.js")
        return told + found.read_text()

    assert CDN in settings()
    lock = json.loads((unpacked / LOCK).read_bytes())["packages"]
    wheels = [wheel["file_name"] for wheel in wheels_for(ON_NEED.values(), lock).values()]
    (unpacked / wheels[0]).touch()
    with pytest.raises(Refusal, match="only some of its packages"):
        settings()
    for name in [*wheels, "unwanted.whl"]:
        shutil.copy(__file__, unpacked / name)
    assert CDN not in settings()
    assert {path.name for path in (tmp_path / "site").glob("*/*.whl")} == set(wheels)
