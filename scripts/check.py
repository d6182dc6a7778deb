"""Set dicekit up and run the usual checks, or only those named.

`quick` needs no browser or server, and tries only one lesson. `sweeps` does the same for the rest.
`thorough` runs the slowest tests, which the usual checks leave out, and `all` runs everything.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bootstrap import ROOT, prepare
from programs import (
    SETTING,
    ensure_chinese_font,
    ensure_chromium,
    ensure_npm,
    ensure_other_browsers,
)

PYTEST = ["-m", "pytest", "--numprocesses=2", "--dist=worksteal", "--durations=25"]
# Each is the arguments to the Python in `.venv`.
CHECKS = {
    "lint": ["-m", "ruff", "check", "."],
    "format": ["-m", "ruff", "format", "--check", "."],
    "types": ["-m", "mypy"],
    "layers": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
    "tests": [*PYTEST, "-m", "not thorough"],
    "thorough": [*PYTEST, "-m", "thorough"],
    "quick-tests": [*PYTEST, "-m", "not (heavy or sweep or thorough)"],
    "sweeps": [*PYTEST, "-m", "sweep and not (heavy or thorough)"],
    "lessons": [
        "-m",
        "pytest",
        "--nbval",
        "--nbval-current-env",
        "-n2",
        "--dist=loadscope",
        "lessons",
    ],
}
STATIC = ["lint", "format", "types", "layers"]
USUAL = [*STATIC, "tests", "lessons"]
GROUPS = {"quick": [*STATIC, "quick-tests"], "all": [*USUAL, "thorough"]}
IN_A_BROWSER = {"tests", "thorough"}


def main() -> int:
    names = chosen_checks()
    with ThreadPoolExecutor() as beside:  # Installing these need not hold up the other checks.
        programs = beside.submit(browser_settings if IN_A_BROWSER.intersection(names) else dict)
        python = prepare(for_tests=True)
        failed = [
            name
            for name in names
            if not passes(name, python, programs.result() if name in IN_A_BROWSER else {})
        ]
    print(f"\nFailed: {', '.join(failed)}." if failed else f"\nPassed: {', '.join(names)}.")
    return 1 if failed else 0


def browser_settings() -> dict[str, str]:
    """Install the programs that the tests need, and say where the browser is."""
    chromium = ensure_chromium()
    ensure_npm()
    ensure_other_browsers()
    ensure_chinese_font()
    return {SETTING: chromium}


def chosen_checks() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    known = [*GROUPS, *CHECKS]
    parser.add_argument("names", nargs="*", metavar="CHECK", help=", ".join(known))
    names = parser.parse_args().names or USUAL
    for name in names:
        if name not in known:
            parser.error(f"there is no check called {name}; choose from {', '.join(known)}")
    return [check for name in names for check in GROUPS.get(name, [name])]


def passes(name: str, python: Path, settings: dict[str, str]) -> bool:
    print(f"\n== {name} ==", flush=True)
    # A check must neither read nor change what dicekit keeps for the person who runs it.
    with tempfile.TemporaryDirectory(prefix="dicekit-check-", ignore_cleanup_errors=True) as home:
        environment = os.environ | settings | {"DICEKIT_HOME": home}
        # Without bytecode, each of the tests' hundreds of Pythons would compile dicekit anew.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [str(python), *CHECKS[name]]
        return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode == 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("\nThe checks were stopped.")
