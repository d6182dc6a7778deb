"""Voila on a folder of lessons: live pages, with the code hidden."""

from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from dicekit.disk import absolute
from dicekit.serving.folders import start_page
from dicekit.serving.jupyter import use_own_pages
from dicekit.serving.live_pages import LivePages
from dicekit.serving.options import ServerOptions
from dicekit.serving.server import Launch, Site, serve

USUAL_PORT = 8866
# A tab that closes ends its kernel. This is for one that vanishes without a word, and is long
# enough for a tablet to wake from a nap and find its game.
ABANDONED_AFTER_SECONDS = 15 * 60
# Voila's routes that list or send the folder's files.
FILE_ROUTES = ("/voila/tree", "/voila/files", "/voila/api/contents")


def serve_play(folder: Path, options: ServerOptions, *, theme: str = "light") -> None:
    """Run Voila until it is told to stop."""
    folder = absolute(folder)
    first_page = f"/voila/render/{quote(start_page(folder))}"
    serve(partial(_site, folder, first_page, theme), options, USUAL_PORT)


def _site(folder: Path, first_page: str, theme: str, launch: Launch) -> Site:
    config = Config()
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_AFTER_SECONDS
    config.MappingKernelManager.cull_interval = min(60, ABANDONED_AFTER_SECONDS)
    pages = LivePages(folder, theme, launch, config)
    application = Application(_routes(pages.voila, first_page), **pages.settings)
    use_own_pages(application)
    return Site(application, first_page, pages.close)


def _routes(voila: Voila, first_page: str) -> list[Any]:
    home = ("/", RedirectHandler, {"url": first_page, "permanent": False})
    others = [route for route in voila.init_handlers() if route[0] != "/"]
    return [home, *(route for route in others if not route[0].startswith(FILE_ROUTES))]
