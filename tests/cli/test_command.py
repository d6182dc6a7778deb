import signal
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from dicekit.cli import copy, main
from dicekit.cli.command import parse
from dicekit.cli.server_options import server_options
from dicekit.disk import shipped_lessons
from dicekit.serving.folders import START_PAGE
from dicekit.serving.options import ServerOptions
from tests.support.servers import DICEKIT, isolated_environment

ROOT = Path(__file__).parents[2]


@pytest.fixture
def dicekit(tmp_path):
    def run(*arguments, **variables):
        return subprocess.run(
            [*DICEKIT, *map(str, arguments)],
            env=isolated_environment(tmp_path) | variables,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=90,
            check=False,
        )

    return run


def refusal(result):
    """The one line that a refused command leaves."""
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_version_is_the_projects(dicekit):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert dicekit("--version").stdout == f"dicekit {version}\n"


def test_with_no_subcommand_it_is_lab():
    assert parse([]).subcommand == "lab"
    assert parse(["--port", "9000"]) == parse(["lab", "--port", "9000"])


@pytest.mark.parametrize("subcommand", ["lab", "play"])
def test_a_server_is_on_loopback_unless_asked(subcommand):
    assert server_options(parse([subcommand])) == ServerOptions("127.0.0.1", None, True)
    asked = parse([subcommand, "--host", "0.0.0.0", "--port", "9000", "--no-browser"])
    assert server_options(asked) == ServerOptions("0.0.0.0", 9000, False)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--port", "65536"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
        (["play", "--port", "eighty"], "from 0 to 65535"),
        (["--host", ""], "a name or an address"),
        (["play", "--theme", "pink"], "invalid choice"),
        (["cpoy"], "invalid choice"),
        (["copy"], "DIR"),
    ],
)
def test_a_bad_argument_is_named(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments)
    assert complaint in capsys.readouterr().err


def test_copy_loads_nothing_heavy(tmp_path):
    code = "import sys; from dicekit.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, "copy", tmp_path], text=True)
    heavy = {"ipywidgets", "jupyter_server", "matplotlib", "numpy", "tornado", "voila"}
    assert heavy.isdisjoint(output.split())
    assert (tmp_path / START_PAGE).exists()


def test_copy_says_what_it_kept(dicekit, tmp_path):
    assert f"Added {START_PAGE}." in dicekit("copy", "mine").stdout
    lesson = tmp_path / "mine" / START_PAGE
    assert lesson.read_bytes() == (shipped_lessons() / START_PAGE).read_bytes()
    lesson.write_text("my work")
    assert f"Kept your {START_PAGE}" in dicekit("copy", "mine").stdout
    assert lesson.read_text() == "my work"


def test_a_folder_name_that_the_console_cannot_show_is_no_error(dicekit, tmp_path):
    assert dicekit("copy", "李雷", PYTHONIOENCODING="ascii").returncode == 0
    assert (tmp_path / "李雷" / START_PAGE).exists()


@pytest.mark.heavy
def test_a_folder_that_cannot_be_written_gets_a_sentence(dicekit, tmp_path):
    # Below a file, since no permission stops root.
    (tmp_path / "file").touch()
    blocked = str(tmp_path / "file" / "below")
    assert "Cannot write the lessons in" in refusal(dicekit("copy", blocked))
    assert "Cannot write the lessons in" in refusal(dicekit("--no-browser", DICEKIT_HOME=blocked))
    own_folder = dicekit("--no-browser", "--lessons", shipped_lessons(), DICEKIT_HOME=blocked)
    assert "Set DICEKIT_HOME" in refusal(own_folder)


@pytest.mark.parametrize("subcommand", ["lab", "play"])
@pytest.mark.heavy
def test_a_busy_port_gets_a_sentence(dicekit, subcommand):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = dicekit(subcommand, "--no-browser", "--port", port)
    assert refusal(result).startswith(f"Port {port} is in use.")


@pytest.mark.heavy
def test_a_missing_folder_gets_a_sentence(dicekit):
    assert "Cannot open the folder" in refusal(dicekit("play", "--lessons", "nowhere"))


@pytest.mark.heavy
def test_a_server_starts_without_the_slow_grammar_of_international_addresses(dicekit):
    imports = dicekit("play", "--lessons", "nowhere", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "jsonschema" in imports
    assert "rfc3987_syntax.syntax_helpers" not in imports


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_before_any_server_is_up_gets_a_sentence(number, monkeypatch, capsys):
    monkeypatch.setattr(copy, "run", lambda _: signal.raise_signal(number))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # a CI job may ignore it
    try:
        assert main(["copy", "anywhere"]) == 130
    finally:
        signal.signal(signal.SIGINT, before)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
    assert capsys.readouterr().err.strip() == "dicekit has stopped."


@pytest.mark.parametrize(
    ("arguments", "stop"),
    [
        (["roster", "~/class.csv"], None),
        (["print", "pack", "--roster=~/class.csv", "--versions=0"], "1 to 40"),
        (["class", "--roster=~/class.csv", "--host=127.0.0.1", "--lessons=nowhere"], "nowhere has"),
    ],
)
def test_every_command_reads_a_class_list_alike(dicekit, tmp_path, arguments, stop):
    """No shell expands this `~`. `stop` is a later refusal, which spares the command's work."""
    (tmp_path / "class.csv").write_text("Eva Lind,Maja Lind\nJohn Reed,Tom Reed\n")
    home = {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    assert "Use --column." in refusal(dicekit(*arguments, **home))
    result = dicekit(*arguments, "--column=2", **home)
    assert stop in refusal(result) if stop else result.stdout == "Maja Lind\nTom Reed\n"
