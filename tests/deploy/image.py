"""What repo2docker would build, made in a folder, since a test has no Docker engine."""

import os
import re
import shlex
import shutil
import sys
import warnings
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from tests.support.installing import from_conda_forge, run, uv

ROOT = Path(__file__).parents[2]
LOCKS = Path(distribution("jupyter-repo2docker").locate_file("repo2docker/buildpacks/conda"))
# The Python packages that the base image asks for by name, as PyPI calls them.
BASE = (
    "ipywidgets", "jupyterlab", "notebook", "jupyterhub",
    "jupyter-offlinenotebook", "jupyter-resource-usage",
)  # fmt: skip
ON_PYPI = {"jupyterhub-base": "jupyterhub", "nbconvert-core": "nbconvert"}


@dataclass(frozen=True)
class Image:
    repository: Path
    prefix: Path
    entrypoint: Path

    @property
    def variables(self):
        path = f"{self.prefix / 'bin'}{os.pathsep}{os.defpath}"
        return {
            "NB_PYTHON_PREFIX": str(self.prefix),
            "REPO_DIR": str(self.repository),
            "PATH": path,
        }

    def version_of(self, package):
        code = f"from importlib.metadata import version; print(version({package!r}))"
        return run(self.prefix / "bin/python", "-I", "-c", code).strip()


def dockerfile_of(repository):
    user = ("--user-id", "1000", "--user-name", "jovyan")
    return run(sys.executable, "-m", "repo2docker", "--no-build", *user, repository)


def build_image(folder):
    """Take the steps that repo2docker's Dockerfile names, on a copy of the repository."""
    repository, prefix = folder / "repository", folder / "notebook"
    shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    dockerfile = dockerfile_of(repository)
    (python,) = re.findall(r"environment-2epy-2d(\d)-2e(\d+)-", dockerfile)
    (requirements,) = re.findall(
        r"^RUN \S+/pip install --no-cache-dir (.*)", dockerfile, re.MULTILINE
    )
    (post_build,) = re.findall(r"^RUN (\./\S+)$", dockerfile, re.MULTILINE)
    (start,) = re.findall(r'^ENV R2D_ENTRYPOINT="\$\{REPO_DIR\}/(\S+)"', dockerfile, re.MULTILINE)
    image, python = Image(repository, prefix, repository / start), ".".join(python)

    (pins := folder / "pins.txt").write_text("\n".join(_pins(python)))
    uv("venv", "--python", _python(python, folder), prefix, cwd=repository)
    install = ("pip", "install", "--python", prefix)
    uv(*install, "--constraint", pins, *BASE, cwd=repository)
    uv(*install, *shlex.split(requirements), cwd=repository)
    run(post_build, cwd=repository, env=os.environ | image.variables)
    return image


def _pins(python):
    """The version of each Python package in Binder's base image."""
    lock = (LOCKS / f"environment.py-{python}-linux-64.lock").read_text("utf-8")
    found = re.findall(r"/([\w.-]+)-([\d.]+)-py\w+\.(?:conda|tar\.bz2)#", lock)
    return [f"{ON_PYPI.get(name, name)}=={version}" for name, version in found]


def _python(version, folder):
    """Binder's Python if it can be had, or else the running one, with a warning."""
    if version == "{}.{}".format(*sys.version_info):
        return sys.executable
    trouble = "micromamba is not on the PATH"
    try:
        if programs := from_conda_forge(f"python={version}", folder):
            return programs / "python"
    except AssertionError as error:
        trouble = f"micromamba could not get it: {str(error)[-300:]}"
    running = sys.version.split()[0]
    warnings.warn(f"Testing on Python {running}, not Binder's {version}: {trouble}", stacklevel=1)
    return sys.executable
