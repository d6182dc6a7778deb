import asyncio
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

import pytest
from jupyter_client.connect import port_names
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from dicekit.serving.jupyter import _Provisioner
from dicekit.serving.network import listen, origin
from dicekit.serving.options import ServerOptions
from dicekit.serving.server import announcement
from tests.support.servers import free_ports


@pytest.mark.heavy
def test_a_busy_usual_port_gives_way_to_a_free_one():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        usual = taken.getsockname()[1]
        with listen(ServerOptions(), usual) as listener:
            address, port = listener.getsockname()
    assert address == "127.0.0.1"
    assert port != usual


def test_the_printed_origin_is_one_that_a_browser_can_open():
    assert origin("127.0.0.1", 80) == "http://127.0.0.1:80"
    assert origin("::1", 80) == "http://[::1]:80"
    assert origin("0.0.0.0", 80) == f"http://{socket.gethostname()}:80"


def test_opening_up_to_other_machines_comes_with_a_warning():
    assert "Other machines" in announcement("0.0.0.0", "the address")
    assert "Other machines" not in announcement("127.0.0.1", "the address")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked to reserve them")
@pytest.mark.heavy
def test_the_ports_of_a_kernel_that_is_slow_to_start_go_to_nobody_else(monkeypatch):
    monkeypatch.setattr(LocalProvisioner, "launch_kernel", AsyncMock())
    ports = dict(zip(port_names, free_ports(len(port_names)), strict=True))
    provisioner = _Provisioner()
    provisioner.connection_info = {"ip": "127.0.0.1", **ports}
    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running on this one
        launch = provisioner.launch_kernel(["ipykernel_launcher"], env={})
        thread.submit(asyncio.run, launch).result()
    assert {free_ports(1)[0] for _ in range(20_000)}.isdisjoint(ports.values())
    for port in ports.values():
        socket.create_server(("127.0.0.1", port)).close()
