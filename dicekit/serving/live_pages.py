"""Light pages, with Voila behind them, as `dicekit play` and `dicekit class` both set them up."""

from pathlib import Path
from typing import Any

from tornado.websocket import WebSocketHandler
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from dicekit.serving.jupyter import OwnKernelOnly, prepare_jupyter, web_settings
from dicekit.serving.logs import share_log
from dicekit.serving.server import Launch
from dicekit.serving.sessions.host import Host

# How long a browser that has shown the token is let in without it, across restarts too.
SIGNED_IN_DAYS = 0.5


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    def write_message(self, message: Any, binary: bool = False) -> Any:
        # In Jupyter's older protocol, only a message with a file is binary. Voila would read it as
        # one of the newer, and hang the server.
        if binary and not self.selected_subprotocol:
            return WebSocketHandler.write_message(self, message, binary)
        return super().write_message(message, binary)


class LivePages:
    """`secret` signs the cookie that the token earns. While it lasts, so do open pages.

    Jupyter ends a kernel that has been left for `cull_seconds`, unless that is 0.
    """

    def __init__(self, host: Host, launch: Launch, secret: bytes, cull_seconds: int = 0) -> None:
        self.host = host
        host.start()
        config = prepare_jupyter(launch, launch.private_folder)
        config.IdentityProvider.get_secure_cookie_kwargs = {"max_age_days": SIGNED_IN_DAYS}
        config.VoilaConfiguration.theme = host.theme
        config.VoilaConfiguration.kernel_spec_manager_class = OwnKernelOnly
        config.MappingKernelManager.cull_idle_timeout = cull_seconds
        config.MappingKernelManager.cull_interval = min(60, cull_seconds)
        folder: Path = host.workers.folder
        self.voila = voila = Voila(config=config, root_dir=str(folder), token=launch.token)
        share_log(voila)
        voila.connection_dir = str(launch.private_folder)
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        voila.setup_template_dirs()
        self.settings: dict[str, Any] = voila.init_settings() | web_settings(launch)
        self.settings |= {"dicekit": host, "cookie_secret": secret}
        self.settings["websocket_compression_options"] = {"compression_level": 3, "mem_level": 5}

    async def close(self) -> None:
        await self.host.close()
        await self.voila.kernel_manager.shutdown_all()
