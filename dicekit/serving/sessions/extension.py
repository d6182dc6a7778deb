"""Light pages on a Jupyter server. Extensions load by name, so these routes precede Voila's."""

from pathlib import Path

from jupyter_server.serverapp import ServerApp
from jupyterlab_server.config import get_static_page_config

from dicekit.serving.sessions.handlers import light_routes
from dicekit.serving.sessions.host import Host
from dicekit.serving.sessions.workers import Workers


def _load_jupyter_server_extension(server: ServerApp) -> None:
    is_on_binder = bool(get_static_page_config(level="all").get("dicekitAnonymous"))
    theme = server.config.VoilaConfiguration.get("theme", "light")
    # The server is one learner's, so one worker is enough. It starts with their first page.
    workers = Workers(Path(server.root_dir), count=1)
    host = Host(workers, theme, is_on_binder=is_on_binder, has_lab=True)
    server.web_app.settings["dicekit"] = host
    server.web_app.add_handlers(".*$", light_routes(host, server.base_url))
