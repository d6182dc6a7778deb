"""The pages' handlers, narrowed: a learner gets the lessons, and their own page's widgets."""

import json
from contextlib import suppress
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.auth.identity import IdentityProvider, User
from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler

from dicekit.classroom.database import CLASS_VARIABLE, LEARNER_VARIABLE
from dicekit.serving.live_class.joining import PlainPages
from dicekit.serving.live_class.kernel_seat import KernelSeat
from dicekit.serving.live_class.messages import is_for_widgets
from dicekit.serving.live_pages import KernelSocket
from dicekit.serving.sessions.handlers import BUILD, Ended, LightPage, PageSocket
from dicekit.serving.sessions.light_seat import LightSeat, tell
from dicekit.serving.sessions.seats import TEACHER, Seat

ASK_FOR_PACE = f"""<script type="module">
import {{ askForPace }} from "/dicekit/{BUILD}/pace.js"; askForPace(400);</script>"""


class Learner(User):
    """Anyone else who is let in has the teacher's token."""


class TeacherOrLearner(IdentityProvider):
    async def get_user(self, handler: RequestHandler) -> User | None:
        teacher: User | None = await ensure_async(super().get_user(handler))
        if not teacher and handler.settings["room"].door.learner(handler):
            return Learner("learner")  # Jupyter logs this name, so it is nobody's own
        return teacher


def is_teacher(handler: RequestHandler) -> bool:
    return bool(handler.current_user) and not isinstance(handler.current_user, Learner)


def _learner_for(handler: RequestHandler, notebook: str) -> str:
    """Whose page it would be, for someone who is let in."""
    is_allowed = handler.settings["room"].offers(notebook) or (
        is_teacher(handler) and notebook.endswith(".ipynb")
    )
    if not is_allowed:
        raise HTTPError(404)
    # Even if this browser has joined as a learner, what the teacher shows is nobody's work.
    return TEACHER if is_teacher(handler) else str(handler.settings["room"].door.learner(handler))


def _way_out(handler: PlainPages, notebook: str) -> str:
    """Where to send someone who cannot have this page now, or "" if they can."""
    if not handler.current_user:
        return "/"
    is_learner = _learner_for(handler, notebook) != TEACHER
    return handler.room.landing if is_learner and handler.room.is_off_limits(notebook) else ""


class ClassPage(PlainPages, LightPage):
    def get(self, notebook: str) -> None:
        if elsewhere := _way_out(self, notebook):
            return self.redirect(elsewhere)
        learner = _learner_for(self, notebook)
        self.room.seats.to_make_room(learner, notebook, has_kernel=False)
        return self.show_lesson(notebook, learner)


class ClassSocket(PageSocket):
    def learner_for(self, notebook: str) -> str:
        if not self.current_user:
            if not self.settings["room"].offers(notebook):
                raise Ended("signed out")
            raise Ended("deleted" if self.settings["room"].door.was_deleted(self) else "not joined")
        try:
            return _learner_for(self, notebook)
        except HTTPError:
            raise Ended("signed out") from None

    def on_seated(self, seat: LightSeat) -> None:
        if seat.learner != TEACHER:
            tell(self, self.settings["room"].pace_message)

    def on_whereabouts(self, seat: LightSeat, said: object) -> None:
        self.settings["room"].presence.hear(seat.learner, seat.notebook, said)


class AskedPace(PlainPages, JupyterHandler):
    """What a light page says and is told over its socket, for a page under Voila."""

    def get(self) -> None:
        if not (learner := self.room.door.learner(self)):
            raise HTTPError(404)
        if self.room.offers(notebook := self.get_argument("notebook", "")):
            with suppress(ValueError, RecursionError):
                self.room.presence.hear(learner, notebook, json.loads(self.get_argument("here")))
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Type", "application/json")
        self.finish(self.room.pace_message)


class VoilaPage(PlainPages, TornadoVoilaHandler):  # type: ignore[misc]
    _seat: KernelSeat

    async def get(self, path: str) -> None:
        if elsewhere := _way_out(self, path):
            return self.redirect(elsewhere)
        self._seat = KernelSeat(_learner_for(self, path), path, self.settings["kernel_manager"])
        self.room.seats.take(self._seat)
        try:
            await ensure_async(super().get(path))
        except Exception:
            self._seat.has_started.set()
            self.room.seats.free([self._seat], "failed")
            raise
        if self._seat.learner != TEACHER:
            self.write(ASK_FOR_PACE)
        return None

    @property
    def kernel_manager(self) -> Any:
        """Voila starts a page's kernel through this, so the two methods below can step in."""
        return self

    async def start_kernel(self, env: dict[str, str], **options: Any) -> str:
        seat = self._seat
        env = env | {CLASS_VARIABLE: str(self.room.database.path), LEARNER_VARIABLE: seat.learner}
        await self.settings["kernel_manager"].start_kernel(kernel_id=seat.key, env=env, **options)
        seat.has_started.set()
        return seat.key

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
        if not isinstance(seat, KernelSeat):
            raise HTTPError(404)
        if not (is_teacher(self) or (learner and learner == seat.learner)):
            raise HTTPError(404)
        self.seat = seat


class KernelState(OwnKernel, KernelHandler):
    SUPPORTED_METHODS = ("GET",)


class Leaving(OwnKernel, APIHandler):
    async def post(self, kernel_id: str) -> None:
        self.settings["room"].seats.free([self.seat], "lost")
        self.set_status(204)


class Channels(OwnKernel, KernelSocket):
    async def open(self, kernel_id: str) -> None:
        self.seat.sockets.add(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self.seat.unplug(self)
        super().on_close()

    def on_message(self, message: str | bytes) -> None:
        if is_for_widgets(message, is_packed=bool(self.selected_subprotocol)):
            super().on_message(message)
