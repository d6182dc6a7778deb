"""Putting the class server together. A route that is not listed here does not exist."""

import asyncio
import os
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_client.localinterfaces import public_ips
from tornado.web import Application
from traitlets.config import Config

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE, ClassDatabase
from dicekit.disk import absolute
from dicekit.serving.folders import START_PAGE
from dicekit.serving.live_class import guards
from dicekit.serving.live_class.door import Door
from dicekit.serving.live_class.joining import Entrance, Nowhere
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.live_class.room import TEACHERS_PAGE, Room
from dicekit.serving.live_class.seats import Seats
from dicekit.serving.live_class.warm_pages import WarmPages
from dicekit.serving.live_pages import LivePages
from dicekit.serving.options import ServerOptions
from dicekit.serving.refusal import Refusal
from dicekit.serving.server import Launch, Site, serve

USUAL_PORT = 8877
LARGEST_REQUEST = 64 * 2**10  # a code or a name; files travel over a page's socket
KERNEL = r"(?P<kernel_id>[\w-]+)"


@dataclass(frozen=True)
class ClassOptions:
    folder: Path
    most_pages: int
    theme: str = "light"
    new_code: bool = False


def serve_class(database: ClassDatabase, chosen: ClassOptions, options: ServerOptions) -> None:
    """Serve a class until told to stop."""
    with closing(database):
        for name in (START_PAGE, TEACHERS_PAGE):
            if not (absolute(chosen.folder) / name).is_file():
                raise Refusal(f"{chosen.folder} has no {name}. `dicekit copy` puts it there.")
        serve(partial(_site, database, chosen), options, USUAL_PORT)


def _site(database: ClassDatabase, chosen: ClassOptions, launch: Launch) -> Site:
    pages = LivePages(absolute(chosen.folder), chosen.theme, launch, Config())
    room = Room(
        database,
        Door(database, new_code=chosen.new_code),
        Reach(launch.address, launch.port, public_ips()),
        Seats(pages.voila.kernel_manager, chosen.most_pages),
        WarmPages(pages, os.environ | {CLASS_VARIABLE: str(database.path), LEARNER_VARIABLE: ""}),
    )
    room.publish()
    own_settings: dict[str, Any] = {
        "room": room,
        "identity_provider": guards.TeacherOrLearner(parent=pages.voila, token=launch.token),
        "login_url": "/",
        "default_handler_class": Nowhere,
    }
    looking_after = asyncio.create_task(room.look_after())

    async def close() -> None:
        looking_after.cancel()
        await asyncio.wait([looking_after])  # or it could start a kernel that nobody ends
        await pages.close()

    return Site(
        Application(_routes(pages), **pages.settings | own_settings),
        f"/voila/render/{TEACHERS_PAGE}",
        close,
        origin=room.reach.teachers_origin,
        announce=partial(room.reach.announcement, join_url=room.join_url, code=room.door.code),
        largest_request=LARGEST_REQUEST,
    )


def _routes(pages: LivePages) -> list[Any]:
    voilas = {pattern: rest for pattern, *rest in pages.voila.init_handlers()}
    assets = ("/voila/static/(.*)", "/voila/api/themes/(.*)", "/voila/labextensions/(.*)")
    return [
        ("/", Entrance),
        ("/voila/render/(.*)", guards.Page, voilas["/voila/render/(.*)"][1]),
        (f"/api/kernels/{KERNEL}", guards.KernelState),
        (f"/api/kernels/{KERNEL}/channels", guards.Channels),
        (f"/voila/api/shutdown/{KERNEL}", guards.Leaving),
        (r"/voila/templates/(dicekit/static/\w[\w.-]*)", *voilas["/voila/templates/(.*)"]),
        *((pattern, *voilas[pattern]) for pattern in assets),
    ]
