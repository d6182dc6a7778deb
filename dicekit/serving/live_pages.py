"""Voila as `dicekit play` and `dicekit class` both set it up."""

from pathlib import Path
from typing import Any

from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from dicekit.serving.jupyter import OwnKernelOnly, prepare_environment, shared_config, web_settings
from dicekit.serving.logs import share_log
from dicekit.serving.server import Launch
from dicekit.serving.warm.kernels import supply, use_warm_kernels
from dicekit.serving.warm.pages import compile_pages_once


class LivePages:
    def __init__(self, folder: Path, theme: str, launch: Launch, more: Config) -> None:
        prepare_environment(launch, launch.private_folder)
        supply.start()
        compile_pages_once()
        config = shared_config(launch, launch.private_folder)
        config.VoilaConfiguration.theme = theme
        config.VoilaConfiguration.kernel_spec_manager_class = OwnKernelOnly
        use_warm_kernels(config)
        config.merge(more)
        self.voila = voila = Voila(config=config, root_dir=str(folder), token=launch.token)
        share_log(voila)
        voila.connection_dir = str(launch.private_folder)
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        voila.setup_template_dirs()
        self.settings: dict[str, Any] = voila.init_settings() | web_settings(launch)

    async def close(self) -> None:
        try:
            await self.voila.kernel_manager.shutdown_all()
        finally:
            supply.close()
