"""Finding the programs that the tests need, browsers, npm and a font, or installing Debian's."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

SETTING = "DICEKIT_CHROMIUM"
# Chromium without its own windows and toolbars, which a test would wait for with each new page.
HEADLESS = "chromium-headless-shell"
COMMANDS = (
    HEADLESS,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
)
MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
WINDOWS_PROGRAMS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
OTHER_BROWSERS = {"firefox": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
CHINESE_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
OS_RELEASE = Path("/etc/os-release")
HOW_TO_GET_ONE = (
    "The browser tests need Chromium, Google Chrome or Microsoft Edge, and none was found. "
    "Install one (on Debian: sudo apt-get install chromium), "
    f"or set {SETTING} to the path of its program."
)


def find_chromium() -> str | None:
    """The browser that the setting names, or else the first one in a usual place."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SystemExit(f"{SETTING} is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, _candidates())), None)


def ensure_chromium() -> str:
    """A browser's path, after installing one if need be."""
    for package in (HEADLESS, "chromium"):
        if not find_chromium():
            _install_debians(package)
    if found := find_chromium():
        return found
    raise SystemExit(HOW_TO_GET_ONE)


def ensure_npm() -> None:
    """The static site's tests fetch Pyodide with it."""
    if not shutil.which("npm"):
        _install_debians("npm")
    if not shutil.which("npm"):
        raise SystemExit("The static site's tests need npm. Install Node.js, which has it.")


def ensure_other_browsers() -> None:
    """Firefox, and Safari's engine with a screen for it. Without them, their tests say so."""
    for program, package in OTHER_BROWSERS.items():
        if not shutil.which(program):
            _install_debians(package)


def ensure_chinese_font() -> None:
    """The tests of printing in Chinese need one. Windows and macOS come with their own."""
    if not CHINESE_FONT.is_file():
        _install_debians("fonts-wqy-microhei")


def _candidates() -> Iterator[str]:
    yield from COMMANDS
    for folder in ("/Applications", Path.home() / "Applications"):
        yield from (f"{folder}/{app}.app/Contents/MacOS/{app}" for app in MAC_APPS)
    for folder in filter(None, map(os.environ.get, WINDOWS_FOLDERS)):
        yield from (str(Path(folder, program)) for program in WINDOWS_PROGRAMS)


def _install_debians(package: str) -> None:
    """Install it where that needs no password. Ubuntu's Chromium is only a pointer to a snap."""
    if not (_is_debian() and shutil.which("apt-get")):
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    if as_root and not shutil.which("sudo"):
        return
    print(f"Installing Debian's {package} for the tests.", flush=True)
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for step in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        subprocess.run([*as_root, "apt-get", "-qq", *step], env=environment, check=False)


def _is_debian() -> bool:
    return OS_RELEASE.is_file() and "ID=debian" in OS_RELEASE.read_text("utf-8").splitlines()
