"""The address that learners type, and saying so when it cannot work."""

import io
from collections.abc import Iterable
from ipaddress import ip_address

import segno

from dicekit.language import sentences, tr, trn
from dicekit.serving.network import is_loopback, origin
from dicekit.serving.options import LOOPBACK

QUIET_MINUTES = 3
OTHER_ROUTE = tr("Or let learners open the lessons another way, and collect their results by code.")
ONLY_HERE = sentences(
    tr(
        "No other device can reach this laptop, because --host lets in only the laptop itself. "
        "Start again without --host."
    ),
    OTHER_ROUTE,
)
NO_NETWORK = sentences(
    tr(
        "No other device can reach this laptop, because it is on no network. "
        "Join the learners' Wi-Fi and start again."
    ),
    OTHER_ROUTE,
)
NOBODY_CAME = sentences(
    trn(
        "No other device has reached this laptop in {n} minute.",
        "No other device has reached this laptop in {n} minutes.",
        QUIET_MINUTES,
    ),
    tr(
        "If learners have tried, the Wi-Fi may keep devices apart, or the laptop's firewall may "
        "block Python. Check both."
    ),
    OTHER_ROUTE,
)


class Reach:
    """`interfaces` are this machine's addresses, which matter when it listens on them all."""

    def __init__(self, listening: str, port: int, interfaces: Iterable[str]) -> None:
        self._is_only_here = is_loopback(listening)
        self._has_had_visitor = False
        if ip_address(listening).is_unspecified:
            version = ip_address(listening).version
            self._hosts = _likeliest_first(interfaces, version)
            own = LOOPBACK if version == 4 else "::1"
        else:
            self._hosts, own = [listening], listening
        # On the laptop itself the teacher's token never crosses the network.
        self.teachers_origin = origin(own, port)
        self.address, *self.others = [origin(host, port) for host in self._hosts or [own]]

    def note_visitor(self, device: str) -> None:
        self._has_had_visitor |= not is_loopback(device) and device not in self._hosts

    def trouble(self, seconds_open: float) -> str:
        if self._has_had_visitor:
            return ""
        if self._is_only_here or not self._hosts:
            return ONLY_HERE if self._is_only_here else NO_NETWORK
        return NOBODY_CAME if seconds_open >= QUIET_MINUTES * 60 else ""

    def announcement(self, teachers_url: str, join_url: str, code: str) -> str:
        picture = io.StringIO()
        segno.make(join_url, error="L").terminal(picture, compact=True, border=2)
        others = f" (if that fails, try {' or '.join(self.others)})" if self.others else ""
        paragraphs = [
            f"Your own page. Keep this address to yourself:\n\n    {teachers_url}",
            f"Learners scan this:\n\n{picture.getvalue().rstrip()}",
            f"Or they open    {self.address}{others}\nand type        {code}",
            self.trouble(0),
            "Press Ctrl-C to stop. The class's work is kept.",
        ]
        return "\n\n".join(filter(None, paragraphs))


def _likeliest_first(interfaces: Iterable[str], version: int) -> list[str]:
    """Schools number their networks 192.168 or 10, and virtual machines mostly use 172."""
    usable = [
        str(one)
        for one in map(ip_address, interfaces)
        if one.version == version and not (one.is_loopback or one.is_link_local)
    ]
    return sorted(usable, key=lambda host: not host.startswith(("192.168.", "10.")))
