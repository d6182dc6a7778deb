"""A folder of lessons as live pages, with the code hidden."""

import secrets
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado.web import Application, RedirectHandler
from voila.app import Voila

from dicekit.disk import absolute, home
from dicekit.serving.folders import START_PAGE, course_notebooks, start_page
from dicekit.serving.jupyter import use_own_pages
from dicekit.serving.live_pages import KernelSocket, LivePages
from dicekit.serving.options import ServerOptions
from dicekit.serving.server import Launch, Site, serve
from dicekit.serving.sessions.handlers import closed_route, light_routes
from dicekit.serving.sessions.host import Host
from dicekit.serving.sessions.workers import Workers

USUAL_PORT = 8866
# Under Voila, a tab that closes ends its kernel. This is for one that vanishes, and is long
# enough for a tablet to wake from a nap and find its game.
ABANDONED_AFTER_SECONDS = 15 * 60
# Voila's routes that list or send the folder's files.
FILE_ROUTES = ("/voila/tree", "/voila/files", "/voila/api/contents")


def serve_play(folder: Path, options: ServerOptions, *, theme: str = "light") -> None:
    """Serve the pages until told to stop."""
    folder = absolute(folder)
    first_page = (
        f"/voila/render/{quote(START_PAGE if course_notebooks(folder) else start_page(folder))}"
    )
    serve(partial(_site, folder, first_page, theme), options, USUAL_PORT)


def _site(folder: Path, first_page: str, theme: str, launch: Launch) -> Site:
    host = Host(Workers(folder, verbose=launch.verbose), theme, only_lessons=True)
    pages = LivePages(host, launch, _lasting_secret(), ABANDONED_AFTER_SECONDS)
    routes = [closed_route(host), *light_routes(host), *_routes(pages.voila, first_page)]
    application = Application(routes, **pages.settings)
    use_own_pages(application)
    return Site(application, first_page, pages.close, is_for_a_room=True)


def _lasting_secret() -> bytes:
    """Where it cannot be kept, a page has to be opened again after a restart."""
    path, secret = home() / "play-secret", secrets.token_bytes(32)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        if len(kept := path.read_bytes()) == len(secret):
            return kept
        path.write_bytes(secret)
    return secret


def _routes(voila: Voila, first_page: str) -> list[Any]:
    top = ("/", RedirectHandler, {"url": first_page, "permanent": False})
    others = [route for route in voila.init_handlers() if route[0] != "/"]
    socket = (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", KernelSocket)
    return [top, socket, *(route for route in others if not route[0].startswith(FILE_ROUTES))]
