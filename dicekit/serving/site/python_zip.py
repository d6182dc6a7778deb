"""The Python that a page runs: this dicekit, and the libraries that are installed with it."""

import os
from collections.abc import Collection, Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dicekit
from dicekit.curriculum.course import Course
from dicekit.curriculum.own_plans import plan_files
from dicekit.disk import files_in
from dicekit.printables.saving import zipped
from dicekit.widgets.teacher.manual import manual_files

LIBRARIES = ("anywidget", "cattrs", "jinja2", "platformdirs")
FOR_JUPYTER = ("ipython", "jupyterlab-widgets", "widgetsnbextension")
FOR_A_COMPUTER = ("cli/", "docs/", "lessons/", "serving/")
FOR_A_BROWSER = ("serving/site/in_browser/", "serving/page/session.py")
OWN_LESSONS = "own-lessons"  # python.js tells each page's Python of this folder
BROWSER = {"extra": "", "sys_platform": "emscripten"}
COMPILED = (".pyc", ".so", ".pyd")  # each such module in these libraries has a plain twin
UNUSED_FOLDERS = {"..", "tests", "stubs", "django-stubs", "labextension", "nbextension"}


def python_zip(course: Course, pages: Iterable[str] = ()) -> bytes:
    """What every page needs. An empty file says that each of the `pages` is on the site."""
    libraries = _files_of(_libraries(LIBRARIES, without=FOR_JUPYTER))
    notebooks = [(f"{OWN_LESSONS}/{name}.ipynb", Path(os.devnull)) for name in pages]
    manual = [(f"dicekit/docs/{name}", path) for name, path in manual_files().items()]
    return _zipped([*_own_files(), *_plans(course), *notebooks, *manual, *libraries])


def library_zip(name: str) -> bytes:
    """A library that few pages need, so that the others do not wait for it."""
    return _zipped(_files_of(_libraries([name], without=())))


def lite_python_zip(micropip: Distribution) -> bytes:
    """What JupyterLite needs besides."""
    for_pages = _libraries(LIBRARIES, without=FOR_JUPYTER)
    ipython = _libraries(["ipython"], without=[canonicalize_name(one.name) for one in for_pages])
    return _zipped(_files_of([micropip, *ipython]))


def _zipped(sources: Iterable[tuple[str, Path]]) -> bytes:
    return zipped({name: path.read_bytes() for name, path in sorted(sources)})


def _plans(course: Course) -> Iterator[tuple[str, Path]]:
    for lesson in course.own:
        path = course.plans[lesson.name]
        for file in plan_files(path):
            yield f"{OWN_LESSONS}/{file.relative_to(path.parent).as_posix()}", file


def _own_files() -> Iterator[tuple[str, Path]]:
    for name, path in files_in(Path(dicekit.__file__).parent).items():
        is_needed = name.startswith(FOR_A_BROWSER) or not name.startswith(FOR_A_COMPUTER)
        if is_needed and path.suffix not in (".po", ".mo"):
            yield f"dicekit/{name}", path


def _libraries(names: Iterable[str], without: Collection[str]) -> list[Distribution]:
    """These, and all that they need in a browser."""
    found: dict[str, Distribution] = {}
    due = list(names)
    while due:
        if (name := canonicalize_name(due.pop())) not in (*found, *without):
            found[name] = distribution(name)
            needs = map(Requirement, found[name].requires or [])
            due += [one.name for one in needs if not one.marker or one.marker.evaluate(BROWSER)]
    return list(found.values())


def _files_of(libraries: Iterable[Distribution]) -> Iterator[tuple[str, Path]]:
    for file in (file for library in libraries for file in library.files or []):
        if file.parts[0].endswith(".dist-info"):  # its other files may name this computer's folders
            is_wanted = file.name == "METADATA" or "licen" in file.as_posix().lower()
        else:
            is_wanted = file.suffix not in COMPILED and UNUSED_FOLDERS.isdisjoint(file.parts)
        if is_wanted:
            yield file.as_posix(), Path(str(file.locate()))
