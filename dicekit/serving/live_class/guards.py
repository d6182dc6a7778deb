"""Voila's handlers, narrowed: a learner gets the lessons, and their own kernel's widgets."""

import uuid
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE
from dicekit.serving.live_class.joining import PlainPages
from dicekit.serving.live_class.messages import is_for_widgets
from dicekit.serving.live_class.room import LEARNERS_PAGES, TEACHERS_PAGE
from dicekit.serving.live_class.seats import TEACHER, Full, Seat
from dicekit.serving.live_class.warm_pages import WarmPage


class Learner(User):
    """Anyone else who is let in has the teacher's token."""


class TeacherOrLearner(IdentityProvider):
    async def get_user(self, handler: RequestHandler) -> User | None:
        teacher: User | None = await ensure_async(super().get_user(handler))
        if not teacher and handler.settings["room"].door.learner(handler):
            return Learner("learner")  # Jupyter logs this name, so it is nobody's own
        return teacher


def _is_teacher(handler: RequestHandler) -> bool:
    return bool(handler.current_user) and not isinstance(handler.current_user, Learner)


class Page(PlainPages, TornadoVoilaHandler):  # type: ignore[misc]
    _seat: Seat

    async def get(self, path: str) -> None:
        if not self.current_user:
            return self.redirect("/")
        is_allowed = path in LEARNERS_PAGES or (_is_teacher(self) and path.endswith(".ipynb"))
        if not is_allowed:
            raise HTTPError(404)
        # A teacher who has picked a name is trying the lessons as that learner.
        learner = (path != TEACHERS_PAGE and self.room.door.learner(self)) or TEACHER
        is_usual = learner != TEACHER and not self.get_argument("theme", "")
        warm = self.room.warm_pages.take(path) if is_usual else None
        try:
            self._seat = await self.room.seats.take(
                learner, path, warm.kernel if warm else str(uuid.uuid4())
            )
        except Full:
            if warm:
                self.room.warm_pages.put_back(warm)
            return self.show("full", 503, most=self.room.seats.most)
        try:
            if warm:
                await self._send(warm)
            else:
                await ensure_async(super().get(path))
        except Exception:
            self._seat.has_started.set()
            await self.room.seats.free([self._seat])
            raise

    async def _send(self, page: WarmPage) -> None:
        await self.room.warm_pages.hand_over(page, self._seat.learner)
        self._seat.has_started.set()
        self.xsrf_token  # noqa: B018 (it sets the cookie that a closing tab needs)
        self.set_header("Cache-Control", "no-store")
        self.finish(page.html)

    @property
    def kernel_manager(self) -> Any:
        """Voila starts a page's kernel through this, so the two methods below can step in."""
        return self

    async def start_kernel(self, env: dict[str, str], **options: Any) -> str:
        seat = self._seat
        env = env | {CLASS_VARIABLE: str(self.room.database.path), LEARNER_VARIABLE: seat.learner}
        await self.settings["kernel_manager"].start_kernel(
            kernel_id=seat.kernel, env=env, **options
        )
        seat.has_started.set()
        return seat.kernel

    def get_kernel(self, kernel: str) -> Any:
        return self.settings["kernel_manager"].get_kernel(kernel)


class OwnKernel(JupyterHandler):
    """To anyone but its owner and the teacher, a kernel does not exist."""

    seat: Seat

    async def prepare(self, **options: Any) -> None:
        await super().prepare(**options)
        if self._finished:  # It was sent to join the class first.
            return
        room = self.settings["room"]
        seat = room.seats.get(self.path_kwargs["kernel_id"])
        learner = room.door.learner(self)
        if not seat or not (_is_teacher(self) or (learner and learner == seat.learner)):
            raise HTTPError(404)
        self.seat = seat


class KernelState(OwnKernel, KernelHandler):
    SUPPORTED_METHODS = ("GET",)


class Leaving(OwnKernel, APIHandler):
    async def post(self, kernel_id: str) -> None:
        await self.settings["room"].seats.free([self.seat])
        self.set_status(204)


class Channels(OwnKernel, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def open(self, kernel_id: str) -> None:
        self.seat.sockets.add(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self.seat.sockets.discard(self)
        super().on_close()

    def on_message(self, message: str | bytes) -> None:
        if is_for_widgets(message, is_packed=bool(self.selected_subprotocol)):
            super().on_message(message)
