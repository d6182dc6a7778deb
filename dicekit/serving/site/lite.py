"""The site's JupyterLite, where learners read and change a lesson's code."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dicekit.disk import write_whole
from dicekit.language.languages import TRANSLATED, Language, speaking
from dicekit.serving.copying import lab_copy
from dicekit.serving.manifest import fingerprint
from dicekit.serving.page.files import SHARE
from dicekit.serving.page.notebook import Page
from dicekit.serving.refusal import Refusal
from dicekit.serving.site.lite_tools import unusable
from dicekit.serving.site.pages import filled, lite_folder, opens_in_lite

FOLDER = "jupyter"  # the same in every build, since browsers keep learners' notebooks by it
LAB = f"{FOLDER}/lab/index.html"
KERNEL = "@jupyterlite/pyodide-kernel-extension"
# With any other, JupyterLite may ask the learner to choose a kernel.
KERNELSPEC = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
LAB_SETTINGS = files("dicekit.serving") / "lab_settings/overrides.json"


def lite_files(tools: Path, pages: Sequence[Page], *, app: str, theme: str) -> dict[str, bytes]:
    """All of JupyterLite's part of the site, by its path there."""
    notebooks = {f"{page.name}.ipynb": page.notebook for page in pages if opens_in_lite(page)}
    for code in TRANSLATED:
        with speaking(Language(code)):
            notebooks |= {
                f"{lite_folder()}{page.name}.ipynb": lab_copy(page.notebook, page.catalogue)
                for page in pages
                if opens_in_lite(page)
            }
    editions = {name: _edition(notebook) for name, notebook in notebooks.items()}
    sources = {f"files/{name}": _stamped(notebooks[name], editions[name]) for name in notebooks} | {
        "jupyter_lite_config.json": _build_config(tools),
        "jupyter-lite.json": _page_config(app, theme),
    }
    built = _built(tools, sources) | {"editions.json": _json(editions)}
    return {f"{FOLDER}/{name}": content for name, content in built.items()}


def kept_fresh(lab: bytes, build: str) -> bytes:
    """JupyterLite's page, with scripts that keep an old copy from hiding a new lesson."""
    start = b'<meta charset="utf-8">'
    return lab.replace(start, start + filled("lite_head.html", build=build), 1)


def _edition(notebook: Mapping[str, Any]) -> str:
    """Only what the cells say counts, so saving a lesson again does not make it a new one."""
    return fingerprint(_json([cell["source"] for cell in notebook["cells"]]))[:12]


def _stamped(notebook: Mapping[str, Any], edition: str) -> dict[str, Any]:
    """A learner's copy keeps the stamp, which tells what it was made from."""
    return {
        **notebook,
        "metadata": notebook["metadata"] | {"dicekit_edition": edition, "kernelspec": KERNELSPEC},
    }


def _build_config(tools: Path) -> dict[str, Any]:
    extensions = [tools / "share/jupyter/labextensions" / KERNEL, SHARE / "labextensions/dicekit"]
    extensions += map(_extension_of, ("anywidget", "jupyterlab-widgets"))
    return {
        "LiteBuildConfig": {
            "apps": ["lab"],
            "federated_extensions": [str(folder) for folder in extensions],
            "ignore_contents": [],  # or Untitled.ipynb would be left out
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            "no_unused_shared_packages": True,
        }
    }


def _extension_of(library: str) -> Path:
    """The browser's half of a library, at just the version of its Python."""
    listed = distribution(library).files or []
    found = [one for one in listed if one.name == "package.json" and "labextensions" in one.parts]
    if not found:
        raise Refusal(f"JupyterLite needs {library} as pip installs it. Do that, or use --no-code.")
    return Path(str(min(found, key=lambda one: len(one.parts)).locate())).parent


def _page_config(app: str, theme: str) -> dict[str, Any]:
    colours = {"@jupyterlab/apputils-extension:themes": {"theme": f"JupyterLab {theme.title()}"}}
    kernel = {"pyodideUrl": f"./../{app}/lite-python.js"}
    return {
        "jupyter-lite-schema-version": 0,
        "jupyter-config-data": {
            "litePluginSettings": {f"{KERNEL}:kernel": kernel},
            "settingsOverrides": json.loads(LAB_SETTINGS.read_bytes()) | colours,
        },
    }


def _built(tools: Path, sources: Mapping[str, object]) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        for name, source in sources.items():
            write_whole(Path(folder, name), _json(source))
        done = subprocess.run(
            [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir=built"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(tools), "PYTHONUTF8": "1"},
            capture_output=True,
            check=False,
        )
        if done.returncode:
            raise unusable(tools)
        built = Path(folder, "built")
        paths = sorted(path for path in built.rglob("*") if path.is_file())
        return {path.relative_to(built).as_posix(): path.read_bytes() for path in paths}


def _json(value: object) -> bytes:
    return json.dumps(value, indent=1).encode()
