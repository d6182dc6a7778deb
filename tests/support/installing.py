"""Other Pythons and programs, installed in a test's own folder."""

import ast
import os
import shutil
import subprocess
import sys

PIP_TO_UV = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
    "timeout": "UV_HTTP_TIMEOUT",
    "default-timeout": "UV_HTTP_TIMEOUT",
}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_conda_forge(package, folder):
    """The folder of its programs, or None where there is no micromamba."""
    if not (micromamba := shutil.which("micromamba")):
        return None
    places = ("--root-prefix", folder / "mamba", "--prefix", folder / "conda")
    channel = ("--override-channels", "--channel", "conda-forge")
    run(micromamba, "create", "--yes", *places, *channel, package)
    return folder / "conda/bin"


def uv(*arguments, cwd):
    return run(sys.executable, "-m", "uv", *arguments, cwd=cwd, env=_uv_environment())


def _uv_environment():
    """uv does not read pip's settings, so they are handed over."""
    listed = run(sys.executable, "-m", "pip", "config", "list").splitlines()
    settings = dict(line.split("=", 1) for line in listed)
    variables = {"UV_INDEX_STRATEGY": "unsafe-best-match", "UV_PYTHON_DOWNLOADS": "never"}
    for section in ("global", "install", ":env:"):  # each overrides the one before, as in pip
        for name, variable in PIP_TO_UV.items():
            if value := ast.literal_eval(settings.get(f"{section}.{name}", "''")):
                variables[variable] = ",".join(value.split()) if name == "find-links" else value
    return os.environ | variables
