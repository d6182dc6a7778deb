"""Putting a site together.

All that a page loads lies in folders named after their content, so no cache can mix two builds.
"""

import json
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from dicekit.disk import absolute
from dicekit.serving.folders import shipped_lessons
from dicekit.serving.manifest import fingerprint
from dicekit.serving.site.own_files import write_own_files
from dicekit.serving.site.pages import read_pages, written_pages
from dicekit.serving.site.pyodide import CDN, pyodide_files
from dicekit.serving.site.python_zip import python_zip

PLAY_STATIC = files("dicekit.serving") / "share/nbconvert/templates/dicekit/static"


def build_site(
    folder: Path, *, lessons: Path | None = None, pyodide: Path | None = None, theme: str = "light"
) -> str:
    """Write the site, or bring it up to date. Returns what to tell the user."""
    folder = absolute(folder)
    pages = read_pages(absolute(lessons or shipped_lessons()))
    runtime = pyodide_files(pyodide)
    python = f"pyodide-{_mark(runtime)}"
    settings, outside = _sources(runtime, f"../{python}/")
    app = {one.name: one.read_bytes() for one in (files(__package__) / "static").iterdir()} | {
        "lesson.css": (PLAY_STATIC / "lesson.css").read_bytes(),
        "python.zip": python_zip(),
        "settings.js": f"export default {json.dumps(settings)};\n".encode(),
    }
    app_folder = f"app-{_mark(app)}"
    build = _mark(written_pages(pages, app=app_folder, theme=theme, build=""))
    # In this order, so that a site that is being served never points to a missing file.
    write_own_files(
        folder,
        {f"{python}/{name}": content for name, content in runtime.items()}
        | {f"{app_folder}/{name}": content for name, content in app.items()}
        | written_pages(pages, app=app_folder, theme=theme, build=build)
        | {"build.txt": build.encode()},
    )
    return (
        f"The site is in {folder}\n"
        "Put that folder on any web host. Its index.html links to every lesson.\n"
        f"{outside}"
    )


def _sources(runtime: Mapping[str, bytes], own: str) -> tuple[dict[str, str], str]:
    """Where pages get Python and its packages, and the same in words."""
    if not runtime:
        return {"pyodide": CDN, "suffix": ".mjs", "packages": CDN}, (
            f"Every page fetches Python from {CDN}\n"
            "To keep it on the site, install Node.js, which has npm, or use --pyodide."
        )
    settings = {"pyodide": own, "suffix": ".js", "packages": own}
    if any(name.endswith(".whl") for name in runtime):
        return settings, "It asks no other host for anything."
    return settings | {"packages": CDN}, (
        f"Lessons 6 to 13, and “Show chances”, fetch numpy and matplotlib from {CDN}"
    )


def _mark(contents: Mapping[str, bytes]) -> str:
    listing = sorted((name, fingerprint(content)) for name, content in contents.items())
    return fingerprint(json.dumps(listing).encode())[:12]
