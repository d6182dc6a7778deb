from types import SimpleNamespace

import pytest

from scripts import programs


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """A pretend Debian with no browser, whose commands are recorded and not run."""
    computer = SimpleNamespace(programs={"apt-get", "sudo"}, ran=[], user=0, may_install=True)

    def which(name):
        return name if name in computer.programs else None

    def run(command, **_):
        computer.ran.append(command)
        if "install" in command and computer.may_install:
            computer.programs.add(command[-1])

    monkeypatch.delenv(programs.SETTING, raising=False)
    monkeypatch.setattr(programs, "shutil", SimpleNamespace(which=which))
    monkeypatch.setattr(programs, "subprocess", SimpleNamespace(run=run))
    monkeypatch.setattr(programs.os, "geteuid", lambda: computer.user, raising=False)
    monkeypatch.setattr(programs, "OS_RELEASE", tmp_path / "os-release")
    programs.OS_RELEASE.write_text("ID=debian\n")
    return computer


def test_the_setting_comes_before_the_path(computer, monkeypatch):
    computer.programs |= {"chromium", "my-browser"}
    assert programs.ensure_chromium() == "chromium"
    monkeypatch.setenv(programs.SETTING, "my-browser")
    assert programs.ensure_chromium() == "my-browser"
    assert computer.ran == []


def test_chrome_is_found_where_macos_keeps_it(computer):
    chrome = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
    computer.programs.add(chrome)
    assert programs.find_chromium() == chrome


def test_edge_is_found_where_windows_keeps_it(computer, monkeypatch, tmp_path):
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    edge = str(tmp_path / "Microsoft" / "Edge" / "Application" / "msedge.exe")
    computer.programs.add(edge)
    assert programs.find_chromium() == edge


def test_root_installs_debians(computer):
    assert programs.ensure_chromium() == "chromium-headless-shell"
    assert [command[0] for command in computer.ran] == ["apt-get", "apt-get"]


def test_a_user_is_never_asked_for_a_password(computer):
    computer.user, computer.may_install = 1000, False
    with pytest.raises(SystemExit, match="sudo apt-get install chromium"):
        programs.ensure_chromium()
    assert {tuple(command[:2]) for command in computer.ran} == {("sudo", "--non-interactive")}


def test_on_another_system_it_only_says_how_to_get_one(computer):
    programs.OS_RELEASE.write_text("ID=ubuntu\nID_LIKE=debian\n")
    with pytest.raises(SystemExit, match="Install one"):
        programs.ensure_chromium()
    assert computer.ran == []


def test_npm_is_installed_if_it_may_be_and_otherwise_asked_for(computer):
    computer.may_install = False
    with pytest.raises(SystemExit, match=r"Install Node\.js"):
        programs.ensure_npm()
    computer.may_install = True
    programs.ensure_npm()
    assert "npm" in computer.programs
