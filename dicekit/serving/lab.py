"""JupyterLab on a folder of lessons."""

import secrets
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado.web import Application, authenticated
from traitlets.config import Config

from dicekit.disk import absolute, home
from dicekit.serving.folders import start_page
from dicekit.serving.jupyter import OwnKernelOnly, prepare_jupyter, use_own_pages, web_settings
from dicekit.serving.logs import share_log
from dicekit.serving.options import ServerOptions
from dicekit.serving.refusal import MOVE_HOME, refusing
from dicekit.serving.server import Launch, Site, serve

USUAL_PORT = 8888
# Each of the first three would otherwise ask a server on the internet.
LAB_OPTIONS = {
    "news_url": None,
    "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    "extension_manager": "readonly",
    "app_settings_dir": str(Path(__file__).parent / "lab_settings"),
}


def serve_lab(folder: Path, options: ServerOptions) -> None:
    """Run JupyterLab until it is told to stop."""
    folder = absolute(folder)
    first_page = f"/lab/tree/{quote(start_page(folder))}"
    serve(partial(_site, folder, first_page, _settings_folder()), options, USUAL_PORT)


class _Server(ServerApp):
    """A Jupyter server that leaves its socket, its signals and its stopping to `serve`."""

    on_stop: Callable[[], object]

    def init_logging(self) -> None:
        share_log(self)

    def init_signal(self) -> None:
        """Keep the handlers that `serve` has set."""

    def stop(self, from_signal: bool = False) -> None:
        self.on_stop()

    async def close(self) -> None:
        await self.web_app.settings["dicekit"].close()
        await self.cleanup_extensions()
        await self.cleanup_kernels()


class _ShutDown(JupyterHandler):
    """File > Shut Down. Jupyter's own handler halts the loop before `serve` can tidy up."""

    @authenticated
    def post(self) -> None:
        self.settings["serverapp"].stop()


def _settings_folder() -> Path:
    """Where JupyterLab remembers the learner's theme and open tabs."""
    folder = home() / "jupyter"
    with refusing(f"keep JupyterLab's settings in {folder}", MOVE_HOME):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    return folder


def _site(folder: Path, first_page: str, settings_folder: Path, launch: Launch) -> Site:
    server = _Server.instance(config=_config(folder, settings_folder, launch))
    server.on_stop = launch.stop
    server.initialize([], find_extensions=False, new_httpserver=False, starter_extension="lab")
    # Set once more, since settings for the whole machine override those that we pass.
    server.identity_provider.token = launch.token
    application: Application = server.web_app
    application.add_handlers(".*", [("/api/shutdown", _ShutDown)])
    use_own_pages(application)
    return Site(application, first_page, server.close)


def _config(folder: Path, settings_folder: Path, launch: Launch) -> Config:
    config = prepare_jupyter(launch, settings_folder)
    config.IdentityProvider.token = launch.token
    config.ServerApp.update(
        ip=launch.address,
        port=launch.port,
        root_dir=str(folder),
        cookie_secret=secrets.token_bytes(32),
        kernel_spec_manager_class=OwnKernelOnly,
        tornado_settings=web_settings(launch) | {"page_config_data": {"buildCheck": False}},
    )
    config.ServerApp.jpserver_extensions |= {"jupyterlab": True, "voila.server_extension": True}
    config.LabApp.update(LAB_OPTIONS)
    return config
