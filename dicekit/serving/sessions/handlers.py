"""The light page's three routes: the page, its files and its socket.

The page has the address that Voila gives the same notebook. One that needs Voila is not matched
here, and so goes on to Voila's route.
"""

import gzip
import json
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from tornado.web import ErrorHandler, HTTPError, RequestHandler, authenticated
from tornado.websocket import WebSocketHandler

from dicekit.language.languages import best_language, language, speaking
from dicekit.serving.learners_language import language_of
from dicekit.serving.manifest import mark_of
from dicekit.serving.options import THEMES
from dicekit.serving.page.files import page_files, page_templates
from dicekit.serving.sessions.host import Host
from dicekit.serving.sessions.light_seat import LightSeat, send_away, tell
from dicekit.serving.sessions.seats import TEACHER, Full
from dicekit.serving.sessions.shelf import Light

TYPES = {"js": "text/javascript; charset=utf-8", "css": "text/css; charset=utf-8"}
LARGEST_MESSAGE = 16 * 2**20  # a font for the print page, in base 64
PING_SECONDS = 30

_templates = page_templates()
BUILD = mark_of(page_files())


class Ended(Exception):
    """A page may have no session. The argument is a cause that `socket.js` has words for."""


def chosen_theme(handler: RequestHandler, usual: str) -> str:
    if (theme := handler.get_argument("theme", usual)) not in (*THEMES, usual):
        raise HTTPError(400, f"The theme is {' or '.join(THEMES)}.")
    return theme


@cache
def _packed(name: str) -> bytes:
    return gzip.compress(page_files()[name])


def _takes_gzip(handler: RequestHandler) -> bool:
    handler.set_header("Vary", "Accept-Encoding")
    if takes_it := "gzip" in handler.request.headers.get("Accept-Encoding", ""):
        handler.set_header("Content-Encoding", "gzip")
    return takes_it


class PageFile(RequestHandler):
    """These are no secret. Their address changes with them, so a browser keeps them for good."""

    @allow_unauthenticated
    def get(self, name: str) -> None:
        if name not in page_files():
            raise HTTPError(404)
        self.set_header("Content-Type", TYPES[name.rpartition(".")[2]])
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.finish(_packed(name) if _takes_gzip(self) else page_files()[name])


class LightPage(JupyterHandler):
    @authenticated
    def get(self, notebook: str) -> None:
        self.show_lesson(notebook, TEACHER)

    def show_lesson(self, notebook: str, learner: str) -> None:
        host: Host = self.settings["dicekit"]
        if not (light := host.shelf.get(notebook)):
            raise HTTPError(404)
        host.start()
        program = {"notebook": notebook, "edition": _edition(light), "learner": learner}
        with speaking(language_of(self)):
            html = _templates.get_template("lesson.html").render(
                page=light.page.translated(),
                app=f"{self.base_url}dicekit/{BUILD}",
                link="socket.js",
                ending=".ipynb",
                with_code=f"{self.base_url}lab/tree/{quote(_copy_of(notebook, host))}"
                if host.has_lab
                else "",
                theme=chosen_theme(self, host.theme),
                host={"baseUrl": self.base_url, "dicekitAnonymous": host.is_on_binder},
                program=program | {"base": self.base_url},
            )
        self.set_header("Cache-Control", "no-store")
        content = html.encode(errors="replace")
        self.finish(gzip.compress(content) if _takes_gzip(self) else content)


def _copy_of(notebook: str, host: Host) -> str:
    """The notebook in the learner's language, if a folder beside it has one, as on Binder."""
    path = PurePosixPath(notebook)
    copy = path.parent / language().code / path.name
    return str(copy) if (host.workers.folder / copy).is_file() else notebook


def _edition(light: Light) -> str:
    return f"{BUILD}-{light.edition[:12]}"


class PageSocket(JupyterHandler, WebSocketHandler):
    """A browser is not told why a socket was refused. So this one opens, says why, and closes."""

    _seat: LightSeat | None = None
    max_message_size = LARGEST_MESSAGE
    ping_interval = ping_timeout = PING_SECONDS

    @allow_unauthenticated
    async def get(self) -> None:
        self._is_let_in = bool(self.current_user) and await ensure_async(
            self.authorizer.is_authorized(self, self.current_user, "execute", "kernels")
        )
        await super().get()

    def learner_for(self, notebook: str) -> str:
        """Whose page it is. Raises Ended."""
        if not self._is_let_in:
            raise Ended("signed out")
        return TEACHER

    def on_seated(self, seat: LightSeat) -> None:
        """The page has its seat, for the first time or after a cut."""

    def on_whereabouts(self, seat: LightSeat, said: object) -> None:
        """The page says which step it is on."""

    def get_compression_options(self) -> Any:
        # Jupyter's own setting, which is off unless asked for. A hub's proxy may not bear it.
        return self.settings.get("websocket_compression_options")

    def open(self) -> None:
        self.set_nodelay(True)

    def on_message(self, text: str | bytes) -> None:
        try:
            self._take(json.loads(text))
        except Ended as ended:
            send_away(self, str(ended))
        except Full:
            send_away(self, "full")
        except (ValueError, RecursionError):
            self.close()

    def on_close(self) -> None:
        if self._seat:
            self._seat.unplug(self)

    def _take(self, message: Any) -> None:
        host, seat = self.settings["dicekit"], self._seat
        match message:
            case {"session": str(key), "notebook": str(notebook), "heard": int(heard)} if not seat:
                self._seat = self._seat_for(host, key, notebook, message)
                self._seat.plug(self, heard)
                self.on_seated(self._seat)
            case {"bye": True} if seat:
                host.seats.free([seat], "lost")
            case {"heard": int(heard)} if seat and self in seat.sockets:
                seat.note_heard(heard)
                self._pass_on(seat, message)
                if seat.is_flooded:
                    host.seats.free([seat], "failed")
            case _:
                self.close()

    def _pass_on(self, seat: LightSeat, message: dict[str, Any]) -> None:
        match message:
            case {"number": int(number), "id": str(), "content": dict(content)}:
                seat.pass_on(number, message)
                if "poll" not in content:  # Binder and a hub end a server that seems idle.
                    self.settings["dicekit_last_activity"] = datetime.now(UTC)
            case _:
                self.on_whereabouts(seat, message.get("here"))
                tell(self, "{}")

    def _seat_for(self, host: Host, key: str, notebook: str, hello: dict[str, Any]) -> LightSeat:
        learner = self.learner_for(notebook)
        if learner != hello.get("learner"):
            raise Ended("other learner")
        if seat := host.seats.get(key):
            is_own = (seat.learner, seat.notebook) == (learner, notebook)
            if not (is_own and isinstance(seat, LightSeat)):
                raise Ended("lost")
            return seat
        # A tablet that wakes must not take the lesson from the page that is now in use.
        is_in_use = any(one.notebook == notebook and one.sockets for one in host.seats.of(learner))
        if is_in_use and not hello.get("isNewPage"):
            raise Ended("elsewhere")
        if hello.get("isOpen"):
            raise Ended("lost")
        if not (light := host.shelf.get(notebook)) or hello.get("edition") != _edition(light):
            raise Ended("changed")
        seat = LightSeat(key, learner, notebook)
        seat.language = best_language(str(hello.get("language", "")), [])
        host.open(seat, light)
        return seat


class _Notebooks(PathMatches):
    """Matches the page of each notebook that passes a test."""

    def __init__(self, base: str, test: Callable[[str], object]) -> None:
        super().__init__(f"{base}voila/render/(.*)")
        self._test = test

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        found = super().match(request)
        passes = found and self._test(found["path_args"][0].decode(errors="replace"))
        return found if passes else None


def closed_route(host: Host) -> Rule:
    """It goes first, so that Voila does not open what the shelf keeps closed."""
    return Rule(_Notebooks("/", host.shelf.is_closed), ErrorHandler, {"status_code": 404})


def light_routes(
    host: Host,
    base_url: str = "/",
    page: type[LightPage] = LightPage,
    socket: type[PageSocket] = PageSocket,
) -> list[Any]:
    """They go before Voila's. The application's `dicekit` setting must be the host."""
    base = re.escape(base_url)
    return [
        Rule(_Notebooks(base, host.shelf.get), page),
        (f"{base}dicekit/socket", socket),
        (f"{base}dicekit/{BUILD}/(.*)", PageFile),
    ]
