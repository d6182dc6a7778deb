"""`dicekit roster`."""

import io
import subprocess
import sys

import pytest

from dicekit.cli import main


@pytest.fixture(autouse=True)
def _keep_signal_handlers(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)


def test_names_go_to_stdout_and_what_was_skipped_to_stderr(tmp_path, capsys):
    (path := tmp_path / "class.txt").write_text("Mrs Quist\nLind, Maja\nReed, Tom\n")
    assert main(["roster", str(path)]) == 0
    assert capsys.readouterr() == (
        "Maja Lind\nTom Reed\n",
        'Skipped row 1 ("Mrs Quist"): a teacher or other adult.\n',
    )


def test_an_unclear_list_points_to_the_column_option(tmp_path, capsys):
    (path := tmp_path / "class.csv").write_text("Eva Lind,Maja Lind\nJohn Reed,Tom Reed\n")
    assert main(["roster", str(path)]) == 1
    assert "--column" in capsys.readouterr().err
    assert main(["roster", str(path), "--column", "2"]) == 0
    assert capsys.readouterr().out == "Maja Lind\nTom Reed\n"


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_an_unreadable_path_gets_a_sentence(tmp_path, capsys, name):
    assert main(["roster", str(tmp_path / name)]) == 1
    assert "cannot be read" in capsys.readouterr().err


def test_a_plain_list_imports_no_heavy_library():
    code = (
        "import sys; from dicekit.classroom.roster import read_roster; read_roster(b'Tom');"
        "sys.exit(bool({'charset_normalizer', 'python_calamine'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_redirected_names_are_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    (path := tmp_path / "class.txt").write_bytes("Łucja Żak".encode())
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    assert main(["roster", str(path)]) == 0
    assert file.getvalue().decode().strip() == "Łucja Żak"
