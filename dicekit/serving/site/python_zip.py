"""The Python that a page runs: this dicekit, and the libraries that are installed with it."""

import zipfile
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from io import BytesIO
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dicekit

LIBRARIES = ("anywidget", "cattrs", "charset-normalizer", "jinja2", "platformdirs")
# These serve Jupyter, which a page does without.
NOT_NEEDED = ("ipython", "jupyterlab-widgets", "widgetsnbextension")
FOR_A_COMPUTER = ("cli/", "lessons/", "serving/")
FOR_A_BROWSER = ("serving/site/in_browser/",)


def python_zip() -> bytes:
    """The same files always give the same bytes."""
    sources = dict(_own_files())
    for library in _libraries():
        sources.update(_files_of(library))
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted(sources.items()):
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _own_files() -> Iterator[tuple[str, Path]]:
    package = Path(dicekit.__file__).parent
    for path in package.rglob("*"):
        name = path.relative_to(package).as_posix()
        is_wanted = name.startswith(FOR_A_BROWSER) or not name.startswith(FOR_A_COMPUTER)
        is_litter = any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        if is_wanted and not is_litter and path.is_file():
            yield f"dicekit/{name}", path


def _libraries() -> list[Distribution]:
    found: dict[str, Distribution] = {}
    due = list(LIBRARIES)
    while due:
        if (name := canonicalize_name(due.pop())) not in (*found, *NOT_NEEDED):
            found[name] = distribution(name)
            needs = map(Requirement, found[name].requires or [])
            due += [one.name for one in needs if not one.marker or one.marker.evaluate(_NO_EXTRA)]
    return list(found.values())


_NO_EXTRA = {"extra": ""}


def _files_of(library: Distribution) -> Iterator[tuple[str, Path]]:
    """Its Python and its licence. Each compiled module in these has a plain twin."""
    for file in library.files or []:
        is_about = file.parts[0].endswith(".dist-info") and (
            file.name == "METADATA" or "licen" in file.as_posix().lower()
        )
        is_code = file.suffix == ".py" and not {"..", "tests"} & set(file.parts)
        if is_about or is_code:
            yield file.as_posix(), Path(str(file.locate()))
