"""Putting the class server together. A route that is not listed here does not exist."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_client.localinterfaces import public_ips
from tornado.ioloop import PeriodicCallback
from tornado.web import Application

from dicekit.disk import absolute
from dicekit.serving.folders import START_PAGE, notebook_at
from dicekit.serving.live_class import guards
from dicekit.serving.live_class.cards import Cards
from dicekit.serving.live_class.files import OpenClass
from dicekit.serving.live_class.joining import Entrance, Nowhere
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.live_class.room import LOOK_EVERY_MS, TEACHERS_PAGE, Room
from dicekit.serving.live_pages import LivePages
from dicekit.serving.options import MOST_KERNELS, MOST_PAGES, ServerOptions
from dicekit.serving.refusal import Refusal
from dicekit.serving.server import Launch, Site, serve
from dicekit.serving.sessions.handlers import light_routes
from dicekit.serving.sessions.host import Host
from dicekit.serving.sessions.seats import Seats
from dicekit.serving.sessions.workers import Workers

USUAL_PORT = 8877
LARGEST_REQUEST = 64 * 2**10  # a code or a name; files travel over a page's socket
KERNEL = r"(?P<kernel_id>[\w-]+)"


@dataclass(frozen=True)
class ClassOptions:
    folder: Path
    most_pages: int | None  # None is the usual limits
    theme: str = "light"
    new_code: bool = False


def serve_class(served: OpenClass, chosen: ClassOptions, options: ServerOptions) -> None:
    """Serve a class until told to stop. The teacher may switch to another meanwhile."""
    for name in (START_PAGE, TEACHERS_PAGE):
        if not notebook_at(absolute(chosen.folder) / name).is_file():
            raise Refusal(f"{chosen.folder} has no {name}. `dicekit copy` puts it there.")
    serve(partial(_site, served, chosen), options, USUAL_PORT)


def _site(served: OpenClass, chosen: ClassOptions, launch: Launch) -> Site:
    seats = Seats(chosen.most_pages or MOST_PAGES, chosen.most_pages or MOST_KERNELS)
    host = Host(Workers(absolute(chosen.folder), verbose=launch.verbose), chosen.theme, seats)
    reach = Reach(launch.address, launch.port, public_ips())
    room = Room(served, host, reach, new_code=chosen.new_code)
    pages = LivePages(host, launch, room.door.teachers_secret)
    own_settings: dict[str, Any] = {
        "room": room,
        "identity_provider": guards.TeacherOrLearner(parent=pages.voila, token=launch.token),
        "login_url": "/",
        "default_handler_class": Nowhere,
    }
    looking_after = PeriodicCallback(room.look_after, LOOK_EVERY_MS)
    looking_after.start()

    async def close() -> None:
        looking_after.stop()
        await pages.close()
        room.close()

    return Site(
        Application(_routes(pages), **pages.settings | own_settings),
        f"/voila/render/{TEACHERS_PAGE}",
        close,
        origin=room.reach.teachers_origin,
        announce=partial(room.reach.announcement, join_url=room.join_url, code=room.door.code),
        largest_request=LARGEST_REQUEST,
        is_for_a_room=True,
    )


def _routes(pages: LivePages) -> list[Any]:
    voilas = {pattern: rest for pattern, *rest in pages.voila.init_handlers()}
    assets = ("/voila/static/(.*)", "/voila/api/themes/(.*)", "/voila/labextensions/(.*)")
    return [
        ("/", Entrance),
        ("/class/cards", Cards),
        ("/class/pace", guards.AskedPace),
        *light_routes(pages.host, "/", guards.ClassPage, guards.ClassSocket),
        ("/voila/render/(.*)", guards.VoilaPage, voilas["/voila/render/(.*)"][1]),
        (f"/api/kernels/{KERNEL}", guards.KernelState),
        (f"/api/kernels/{KERNEL}/channels", guards.Channels),
        (f"/voila/api/shutdown/{KERNEL}", guards.Leaving),
        (r"/voila/templates/(dicekit/static/\w[\w.-]*)", *voilas["/voila/templates/(.*)"]),
        *((pattern, *voilas[pattern]) for pattern in assets),
    ]
