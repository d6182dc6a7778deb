"""Servers that dicekit does not start itself: a visit to Binder, and a school's hub."""

import secrets
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.deploy.image import ROOT
from tests.support.http import fetch
from tests.support.servers import Server, free_ports, isolated_environment, wait_for

RECIPE = ROOT / "deploy" / "jupyterhub_config.py"
# The recipe's own spawner and sign-in need root, systemd and an account for each learner.
ON_LOOPBACK = """
load_subconfig({recipe!r})
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r} + "/{{username}}"
c.Spawner.args = ["--allow-root"]
c.Spawner.env_keep = ["MPLCONFIGDIR"]
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allow_all = True
c.JupyterHub.bind_url = "http://127.0.0.1:{0}/school/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
"""


class Visit(Server):
    """A server whose pages are all under a prefix."""

    @property
    def origin(self):
        return self.address.partition("/?")[0]


@dataclass(frozen=True)
class Hub:
    process: subprocess.Popen[bytes]
    address: str
    password: str
    homes: Path

    def sign_in(self, page, user, path=""):
        """Follow a link that is the same for every learner, and sign in on the way."""
        page.goto(f"{self.address}/hub/{f'user-redirect/{path}' if path else ''}")
        page.get_by_label("Username").fill(user)
        page.get_by_label("Password").fill(self.password)
        page.locator("#login_submit").click(no_wait_after=True)

    def processes_of(self, user):
        """A learner's server, and what it has started."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if child.environ().get("JUPYTERHUB_USER") == user:
                    found.append(child)
        return found


@contextmanager
def binder_visit(image, home, port):
    """As on Binder: a made-up user name, a token, and a home that has nothing in it."""
    base, token = f"/binder/jupyter/user/dicekit-{secrets.token_hex(4)}", secrets.token_hex(16)
    options = {
        "ip": "127.0.0.1",
        "port": port,
        "port_retries": 0,
        "base_url": base,
        # A host has web settings of its own, which must not undo ours.
        "tornado_settings": {"headers": {"Content-Security-Policy": "frame-ancestors *"}},
    }
    command = [image.entrypoint, "jupyter", "lab", "--no-browser", "--allow-root"]
    command += [f"--ServerApp.{name}={value}" for name, value in options.items()]
    variables = isolated_environment(home) | image.variables
    variables |= {"JUPYTER_TOKEN": token, "BINDER_LAUNCH_HOST": f"http://127.0.0.1:{port}/"}
    address, log = f"http://127.0.0.1:{port}{base}", home / "server.log"
    with _running(command, image.repository, variables, log, f"{address}/api") as process:
        lessons = image.repository / "lessons"
        yield Visit(process, f"{address}/?token={token}", lessons, home / "dicekit", log)


@contextmanager
def running_hub(folder):
    """The recipe's hub, under a prefix. Its spawner does not keep users from each other's files."""
    ports, password, homes = free_ports(3), secrets.token_hex(16), folder / "homes"
    settings = ON_LOOPBACK.format(*ports, recipe=str(RECIPE), homes=str(homes), password=password)
    (config := folder / "on_loopback.py").write_text(settings, "utf-8")
    command = [sys.executable, "-m", "jupyterhub", "-f", config]
    address, variables = f"http://127.0.0.1:{ports[0]}/school", isolated_environment(folder)
    with _running(command, folder, variables, folder / "hub.log", f"{address}/hub/api") as process:
        yield Hub(process, address, password, homes)


@contextmanager
def _running(command, folder, variables, log, probe):
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output,
            cwd=folder, env=variables,
        )  # fmt: skip

    def answers():
        assert process.poll() is None, "The server ended at once."
        with suppress(OSError):
            return fetch(probe).status == 200

    try:
        wait_for(answers, "the server")
        yield process
    except BaseException:
        print(log.read_text("utf-8")[-6000:])
        raise
    finally:
        if process.poll() is None:
            started = psutil.Process(process.pid).children(recursive=True)
            process.kill()
            process.wait()
            for one in started:
                with suppress(psutil.NoSuchProcess):
                    one.kill()
