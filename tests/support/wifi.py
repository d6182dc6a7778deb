"""A stand-in for poor Wi-Fi: a relay on loopback that can be slow, and can go silent."""

import socket
import time
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread
from urllib.parse import urlsplit


class WiFi:
    def __init__(self, listener, server_port, bits_a_second):
        self.origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.bytes_down = 0
        self._server_port, self._rate = server_port, bits_a_second
        self._up, self._down, self._air = Event(), Event(), Lock()
        self._links = []
        self.mend()
        Thread(target=self._accept, args=[listener], daemon=True).start()

    def cut(self, *, only_answers=False):
        """Nothing gets through, and neither end is told."""
        self._down.clear()
        if not only_answers:
            self._up.clear()

    def mend(self):
        """As after a long cut, the old connections are lost with all that was on its way."""
        links, self._links = self._links, []
        _hang_up(*links)
        self._up.set()
        self._down.set()

    def _accept(self, listener):
        with suppress(OSError):
            while True:
                device = listener.accept()[0]
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except OSError:
                    device.close()
                    continue
                self._links += [device, server]
                for ends in ((device, server, self._up), (server, device, self._down)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target, is_open):
        with suppress(OSError):
            while (piece := source.recv(4096)) and is_open.wait():
                if is_open is self._down:
                    with self._air:
                        self.bytes_down += len(piece)
                        time.sleep(8 * len(piece) / self._rate)
                target.sendall(piece)
        is_open.wait()
        _hang_up(source, target)
        source.close()


def _hang_up(*links):
    for link in links:
        with suppress(OSError):
            link.shutdown(socket.SHUT_RDWR)


@contextmanager
def wifi_to(origin, bits_a_second=float("inf")):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        wifi = WiFi(listener, urlsplit(origin).port, bits_a_second)
        try:
            yield wifi
        finally:
            _hang_up(listener)
            wifi.mend()
