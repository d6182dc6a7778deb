"""The Jupyter settings that JupyterLab and Voila share."""

import os
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader
from jupyter_client.connect import KernelConnectionInfo, port_names
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from tornado.web import Application
from traitlets import Bool
from traitlets.config import Config

from dicekit.serving.network import is_loopback, reserve_port
from dicekit.serving.page.files import ICON, SHARE
from dicekit.serving.server import Launch
from dicekit.serving.voila_page import before_page

PAGES = Path(__file__).parent / "pages"


class OwnKernelOnly(KernelSpecManager):
    """With no folder to search, `python3` is the running Python, which has dicekit."""

    def _kernel_dirs_default(self) -> list[str]:
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        if os.name != "nt":
            # A kernel that is signalled while it starts dies of it. A message waits until it is up.
            spec.interrupt_mode = "message"
        return spec


class _Provisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        connection: dict[str, Any] = dict(self.connection_info)
        for name in port_names:
            reserve_port(connection["ip"], connection[name])
        return await super().launch_kernel(cmd, **options)


class QuietKernelManager(ServerKernelManager):
    """A kernel that is being ended may print warnings and tracebacks to our terminal."""

    verbose = Bool(config=True)

    async def start_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        self.provisioner = self.provisioner or _Provisioner(
            kernel_id=options.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
        )
        await super().start_kernel(*args, **options | {"stderr": None if self.verbose else DEVNULL})


def add_own_template() -> None:
    """Jupyter finds our extension, and Voila our template, by this variable alone.

    The template is filed under nbconvert, where Voila looks too. A `voila` folder on Jupyter's path
    would hide Voila's own, with its themes.
    """
    os.environ["JUPYTER_PATH"] = os.pathsep.join(
        filter(None, [str(SHARE), os.environ.get("JUPYTER_PATH")])
    )


def prepare_jupyter(launch: Launch, settings_folder: Path) -> Config:
    """Set what Jupyter reads from the environment alone, and return the rest of its settings."""
    add_own_template()
    # The user's own Jupyter settings may turn the token off, or move the pages.
    os.environ["JUPYTER_CONFIG_DIR"] = str(settings_folder)
    os.environ["JUPYTER_RUNTIME_DIR"] = str(launch.private_folder)
    config = pages_and_kernels()
    config.AsyncMappingKernelManager.kernel_manager_class = f"{__name__}.QuietKernelManager"
    config.QuietKernelManager.verbose = launch.verbose
    config.PasswordIdentityProvider.allow_password_change = False
    config.NotebookNotary.data_dir = str(settings_folder)
    return config


def pages_and_kernels() -> Config:
    """The settings that also hold on a server which Binder or a hub starts."""
    config = Config()
    # Without this, another user of the machine can listen to a kernel's port.
    config.MappingKernelManager.transport_encryption = "auto"
    config.ServerApp.jpserver_extensions = {"dicekit.serving.sessions": True}
    config.VoilaConfiguration.template = "dicekit"
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.prelaunch_hook = before_page
    # Voila serves these files without asking for the token. Images in text are inlined anyway.
    config.VoilaConfiguration.file_allowlist = []
    return config


def web_settings(launch: Launch) -> dict[str, Any]:
    return {
        # With an address, Voila takes MathJax from a CDN. Without, it uses its own.
        "mathjax_url": None,
        "mathjax_config": None,
        "allow_remote_access": not is_loopback(launch.address),
    }


def use_own_pages(application: Application) -> None:
    templates = application.settings["jinja2_env"]
    templates.loader = ChoiceLoader([FileSystemLoader(PAGES), templates.loader])
    templates.globals["dicekit_icon"] = ICON.read_text("utf-8")
