"""The pages before a lesson: the class code, then a name. They need no script."""

from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from tornado.web import HTTPError, RequestHandler

from dicekit.game.players import checked_name, name_key
from dicekit.serving.jupyter import PAGES
from dicekit.serving.live_class.room import Room
from dicekit.serving.options import MOST_PAGES
from dicekit.serving.page.files import ICON
from dicekit.teaching.desk import GUEST

MOST_TYPED_NAMES = MOST_PAGES
NOT_HERE = "That page is not one of the lessons."
WENT_WRONG = "Something went wrong. Try again, and tell your teacher if it keeps happening."

_pages = Environment(
    loader=FileSystemLoader([PAGES / "class", ICON.parent]),
    autoescape=True,
    undefined=StrictUndefined,
)


class PlainPages(RequestHandler):
    """A handler whose refusals a child can read."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    def show(self, page: str, status: int = 200, **values: Any) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
        self.finish(_pages.get_template(f"{page}.html").render({"problem": ""} | values))

    def write_error(self, status_code: int, **_: Any) -> None:
        self.show("sorry", status_code, words=NOT_HERE if status_code == 404 else WENT_WRONG)


class Nowhere(PlainPages):
    def prepare(self) -> None:
        raise HTTPError(404)


class Entrance(PlainPages):
    def prepare(self) -> None:
        self.room.reach.note_visitor(self._device)

    @property
    def _device(self) -> str:
        return str(self.request.remote_ip)

    def get(self) -> None:
        door = self.room.door
        if door.is_key(self.get_query_argument("key", "")):
            self._admit()
        elif door.learner(self) is None:
            self.show("code")
        else:
            self._ask_name()

    def post(self) -> None:
        if self.get_body_argument("name", None) is None:
            self._try_code(self.get_body_argument("code", ""))
        elif self.room.door.learner(self) is None:
            self.show("code", 403)
        else:
            self._try_name(self.get_body_argument("name"))

    def _try_code(self, typed: str) -> None:
        door = self.room.door
        # Even the right code waits. Otherwise a guesser would only have to ignore the refusals.
        if seconds := door.brake.wait(self._device):
            self.set_header("Retry-After", seconds)
            self.show("code", 429, problem="Too many tries. Count slowly to five, then try again.")
        elif door.is_code(typed):
            self._admit()
        else:
            door.brake.note_wrong(self._device)
            self.show("code", 403, problem="That is not the class code. Look again.")

    def _admit(self) -> None:
        self.room.door.give_pass(self, self.room.door.learner(self) or "")
        self.redirect("/", status=303)

    def _try_name(self, typed: str) -> None:
        try:
            learner = self.room.database.arrive(self._as_listed(typed))
        except ValueError as refusal:
            self._ask_name(400, str(refusal))
        else:
            self.room.door.give_pass(self, learner)
            self.redirect(f"/voila/render/{quote(self.room.lesson)}", status=303)

    def _as_listed(self, typed: str) -> str:
        known = {name_key(name): name for name in self._names()}
        if name_key(typed) in known:
            return known[name_key(typed)]
        if name_key(typed) in ("", name_key(GUEST)):
            raise ValueError("Tap your name, or type it.")
        if len(known) >= len(self.room.database.roster()) + MOST_TYPED_NAMES:
            raise ValueError("This class has no room for another name. Tell your teacher.")
        return checked_name(typed)

    def _names(self) -> list[str]:
        """The class list, then those who typed a name, so that they can find it again."""
        names: dict[str, str] = {}
        for name in (*self.room.database.roster(), *self.room.database.present()):
            names.setdefault(name_key(name), name)
        return list(names.values())

    def _ask_name(self, status: int = 200, problem: str = "") -> None:
        own = self.room.door.learner(self)
        self.show("name", status, problem=problem, names=self._names(), own=own)
