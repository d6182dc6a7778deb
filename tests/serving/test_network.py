import socket

from dicekit.serving.network import listen, origin
from dicekit.serving.options import ServerOptions
from dicekit.serving.server import announcement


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
