"""Making Jupyter take its kernels from the supply."""

import asyncio
import os
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from jupyter_client.connect import KernelConnectionInfo, port_names
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from traitlets.config import Config

from dicekit.serving.jupyter import QuietKernelManager
from dicekit.serving.network import reserve_port
from dicekit.serving.warm.processes import Supply

supply = Supply()  # A process runs one server, and Jupyter makes the classes below by itself.


class WarmProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        connection: dict[str, Any] = dict(self.connection_info)
        for name in port_names:
            reserve_port(connection["ip"], connection[name])
        folder = options.get("cwd") or Path.cwd()
        order = {
            "arguments": cmd[cmd.index("ipykernel_launcher") + 1 :],
            "environment": options["env"],
            "folder": str(folder),
            "is_quiet": options.get("stderr") == DEVNULL,
        }
        try:
            process = await asyncio.to_thread(supply.take, order)
        except OSError:
            return await super().launch_kernel(cmd, **options)
        self.process, self.pid, self.cwd = process, process.pid, folder  # type: ignore[assignment]
        self.pgid = process.pid if hasattr(os, "killpg") else None
        return self.connection_info


class WarmKernelManager(QuietKernelManager):
    async def start_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        self.provisioner = self.provisioner or WarmProvisioner(
            kernel_id=options.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
        )
        await super().start_kernel(*args, **options)


def use_warm_kernels(config: Config) -> None:
    config.AsyncMappingKernelManager.kernel_manager_class = f"{__name__}.WarmKernelManager"
