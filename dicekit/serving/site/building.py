"""Putting a site together.

A lesson's page loads only from folders named after their content, so no cache can mix two builds.
"""

import json
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

from dicekit.curriculum.course import Course
from dicekit.disk import absolute, shipped_lessons
from dicekit.serving.folders import course_notebooks
from dicekit.serving.manifest import fingerprint, mark_of
from dicekit.serving.page.files import page_files
from dicekit.serving.page.notebook import Page
from dicekit.serving.refusal import Refusal
from dicekit.serving.site.in_browser.packages import ON_THE_SITE
from dicekit.serving.site.lite import LAB, kept_fresh, lite_files
from dicekit.serving.site.lite_tools import lite_tools, micropip_in
from dicekit.serving.site.own_files import write_own_files
from dicekit.serving.site.pages import NOT_IN_LITE, opens_in_lite, read_pages, written_pages
from dicekit.serving.site.pyodide import CDN, pyodide_files
from dicekit.serving.site.python_zip import library_zip, lite_python_zip, python_zip
from dicekit.serving.site.words_zip import words_zips

NO_LITE = (
    "JupyterLite, where learners open a lesson's code, could not be fetched. It needs the network, "
    "pip in this Python, and a DICEKIT_HOME that you can write in."
)


def build_site(
    folder: Path,
    *,
    lessons: Path | None = None,
    pyodide: Path | None = None,
    theme: str = "light",
    with_code: bool = True,
) -> str:
    """Write the site, or bring it up to date. Returns what to tell the user."""
    folder = absolute(folder)
    lessons = absolute(lessons or shipped_lessons())
    pages, course = read_pages(lessons), Course(lessons)
    runtime = pyodide_files(pyodide)
    tools = lite_tools() if with_code else None
    if with_code and not tools and (folder / LAB).exists():
        raise Refusal(
            f"{NO_LITE} Nothing was written, since learners may have notebooks in this site's. "
            "To remove it anyway, use --no-code."
        )
    python = f"pyodide-{mark_of(runtime)}"
    settings, outside = _sources(runtime, f"../{python}/")
    app = _app_files(settings, tools, python_zip(course, [page.name for page in pages]))
    app |= words_zips(course)
    app_folder = f"app-{mark_of(app)}"
    lite = lite_files(tools, pages, app=app_folder, theme=theme) if tools else {}

    def entrances(build: str) -> dict[str, bytes]:
        site = {"app": app_folder, "theme": theme, "lite": LAB if lite else "", "build": build}
        lab = {LAB: kept_fresh(lite[LAB], build)} if lite else {}
        return lab | written_pages(pages, course, **site)

    build = mark_of(entrances(""))
    # In this order, so that a site that is being served never points to a missing file.
    write_own_files(
        folder,
        {f"{python}/{name}": content for name, content in runtime.items()}
        | {f"{app_folder}/{name}": content for name, content in app.items()}
        | lite
        | entrances(build)
        | {"build.txt": build.encode()},
    )
    told = [
        f"The site is in {folder}",
        "Put that folder on any web host. Its index.html links to every lesson.",
        outside,
        *_kept_private(lessons),
    ]
    return "\n".join(told + _left_out(pages, tools) if with_code else told)


def _kept_private(lessons: Path) -> list[str]:
    if not (notebooks := course_notebooks(lessons)):
        return []
    others = (path for path in sorted(lessons.glob("[!.]*.ipynb")) if path.name not in notebooks)
    return [f"{path.name} has no plan, so it is not on the site." for path in others]


def _left_out(pages: Sequence[Page], tools: Path | None) -> list[str]:
    if not tools:
        return [f"{NO_LITE} The site was built without it."]
    return [
        f"{page.name}.ipynb is not in JupyterLite, which takes no name with any of {NOT_IN_LITE}"
        for page in pages
        if not opens_in_lite(page)
    ]


def _app_files(settings: Mapping[str, str], tools: Path | None, python: bytes) -> dict[str, bytes]:
    libraries = {name: library_zip(name) for name in ON_THE_SITE.values()}
    lock = {
        name: {"file_name": f"{name}.zip", "sha256": fingerprint(content), "depends": []}
        for name, content in libraries.items()
    }
    app = {one.name: one.read_bytes() for one in (files(__package__) / "static").iterdir()} | {
        **page_files(),
        **{f"{name}.zip": content for name, content in libraries.items()},
        "python.zip": python,
        "settings.js": f"export default {json.dumps({**settings, 'lock': lock})};\n".encode(),
    }
    return app | {"lite-python.zip": lite_python_zip(micropip_in(tools))} if tools else app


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
        f"The later lessons and “Show chances” fetch numpy or matplotlib from {CDN}"
    )
