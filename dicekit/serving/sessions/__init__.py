"""Serving light pages: each has a session of its own, in one of a few worker processes.

The package is also a Jupyter server extension, for a server that Binder or a hub starts.
"""


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": f"{__name__}.extension"}]
