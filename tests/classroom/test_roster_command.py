"""`dicekit roster`."""

import io
import re
import subprocess
import sys

import pytest

from dicekit.cli import main


@pytest.fixture(autouse=True)
def _keep_signal_handlers(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)


@pytest.fixture(autouse=True)
def served(tmp_path, monkeypatch):
    """The list of each class that would have been served."""
    lists = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DICEKIT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(
        "dicekit.serving.live_class.site.serve_class",
        lambda served, *_: lists.append(served.database.roster()),
    )
    return lists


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


def test_a_guessed_encoding_points_to_the_option(tmp_path, capsys):
    (path := tmp_path / "class.txt").write_bytes("Ivo Perić".encode("cp1250"))
    assert main(["roster", str(path)]) == 0
    assert re.search(r"was read as \S+\. .* --encoding\.$", capsys.readouterr().err)
    assert main(["roster", str(path), "--encoding", "windows-1250"]) == 0
    assert capsys.readouterr() == ("Ivo Perić\n", "")


@pytest.mark.parametrize(
    "command",
    [["roster"], ["class", "--host=127.0.0.1", "--roster"], ["print", "pack", "--roster"]],
)
def test_every_command_that_takes_a_list_takes_its_encoding(tmp_path, capsys, command):
    (path := tmp_path / "class.txt").write_text("Tom Reed")
    assert main([*command, str(path), "--encoding", "klingon"]) == 1
    assert "No encoding is called 'klingon'" in capsys.readouterr().err


@pytest.mark.parametrize("option", ["--column", "--encoding"])
@pytest.mark.parametrize("command", [["class", "--delete"], ["class"], ["print", "pack"]])
def test_an_option_of_the_list_is_refused_without_a_list(capsys, served, command, option):
    assert main([*command, option, "2"]) == 1
    assert f"{option} says how to read a class list. Give --roster" in capsys.readouterr().err
    assert not served


def test_a_class_says_which_encoding_it_took_and_prints_no_name(tmp_path, capsys, served):
    (path := tmp_path / "class.txt").write_bytes("Jürgen Weiß\nTim Köhler".encode("cp1252"))
    assert main(["class", "--roster", str(path)]) == 0
    said = capsys.readouterr().out
    assert served == [["Jürgen Weiß", "Tim Köhler"]]
    assert re.search("was read as .* --encoding", said)
    assert not re.search("Tim|left out", said)


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_an_unreadable_path_gets_a_sentence(tmp_path, capsys, name):
    assert main(["roster", str(tmp_path / name)]) == 1
    assert "Cannot read" in capsys.readouterr().err


def test_a_pasted_list_imports_no_heavy_library():
    code = (
        "import sys; from dicekit.classroom.roster import read_roster; read_roster('Tom');"
        "sys.exit(bool({'chardet', 'python_calamine'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_redirected_names_are_utf8_whatever_the_code_page(tmp_path, monkeypatch):
    (path := tmp_path / "class.txt").write_bytes("Łucja Żak".encode())
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    assert main(["roster", str(path)]) == 0
    assert file.getvalue().decode().strip() == "Łucja Żak"
