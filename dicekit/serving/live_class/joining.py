"""The pages before a lesson: the class code, a name and any password. They need no script."""

import hmac
from typing import Any

from tornado.web import HTTPError, RequestHandler

from dicekit.classroom.members import CLOSED, Member, meant_by
from dicekit.classroom.passwords import PASSWORDS, PICTURES, ROWS, spelled
from dicekit.game.players import LONGEST_NAME, checked_name, name_key
from dicekit.language import tr
from dicekit.language.languages import speaking
from dicekit.serving.jupyter import PAGES
from dicekit.serving.learners_language import language_of
from dicekit.serving.live_class.room import Room
from dicekit.serving.options import MOST_PAGES
from dicekit.serving.page.files import page_templates
from dicekit.serving.sessions.seats import Full
from dicekit.teaching.desk import GUEST

MOST_TYPED_NAMES = MOST_PAGES
NOT_HERE = tr("That page is not one of the lessons.")
WENT_WRONG = tr("Something went wrong. Try again, and tell your teacher if it keeps happening.")

_pages = page_templates(PAGES / "class")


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
        with speaking(language_of(self)):
            self.finish(_pages.get_template(f"{page}.html").render({"problem": ""} | values))

    def write_error(self, status_code: int, exc_info: Any = (None, None), **_: Any) -> None:
        if isinstance(exc_info[1], Full):
            return self.show("full", status_code, most=exc_info[1].most)
        return self.show("sorry", status_code, words=NOT_HERE if status_code == 404 else WENT_WRONG)


class Nowhere(PlainPages):
    def prepare(self) -> None:
        raise HTTPError(404)


class Entrance(PlainPages):
    def prepare(self) -> None:
        self.room.reach.note_visitor(self._device)
        language_of(self)  # A link that lets a learner straight in may name their language.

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
            self.show(
                "code", 429, problem=tr("Too many tries. Count slowly to five, then try again.")
            )
        elif door.is_code(typed):
            self._admit()
        else:
            door.brake.note_wrong(self._device)
            self.show("code", 403, problem=tr("That is not the class code. Look again."))

    def _admit(self) -> None:
        self.room.door.give_pass(self, self.room.door.member(self))
        self.redirect("/", status=303)

    def _try_name(self, typed: str) -> None:
        database = self.room.database
        try:
            if member := database.named(typed):
                self._try_password(member)
            elif self._meant_by(typed) and not self.get_body_argument("new", ""):
                self._ask_name(typed=checked_name(typed))
            else:
                self._let_in(self._new_name(typed))
        except ValueError as refusal:
            self._ask_name(400, str(refusal))

    def _meant_by(self, typed: str) -> list[Member]:
        members = {member.name: member for member in self.room.database.members()}
        return [members[name] for name in meant_by(typed[:LONGEST_NAME], [*members])]

    def _new_name(self, typed: str) -> str:
        database = self.room.database
        if name_key(typed) in ("", name_key(GUEST)):
            raise ValueError(tr("Tap your name, or type it."))
        if database.setting(CLOSED):
            raise ValueError(tr("This class takes no new names."))
        if sum(not member.is_listed for member in database.members()) >= MOST_TYPED_NAMES:
            raise ValueError(tr("This class has no room for another name. Tell your teacher."))
        return checked_name(typed)

    def _try_password(self, member: Member) -> None:
        door, kind = self.room.door, self.room.database.setting(PASSWORDS)
        if not kind or door.member(self) == member:
            return self._let_in(member.name)
        given = "".join(self.get_body_argument(f"password-{row}", "") for row in (1, 2, 3))
        given = given if kind == PICTURES else "".join(str(int(d)) for d in given if d.isdecimal())
        # By device and name, so that a guesser slows down neither the owner nor anybody else.
        guesser, status, problem = f"{self._device} {member.key}", 200, ""
        if given and (seconds := door.password_brake.wait(guesser)):
            self.set_header("Retry-After", seconds)
            status, problem = 429, tr("Too many tries. Wait a minute, or ask your teacher.")
        elif hmac.compare_digest(given.encode(), spelled(member.password, kind).encode()):
            return self._let_in(member.name)
        elif given:
            door.password_brake.note_wrong(guesser)
            status, problem = 403, tr("That is not it. Look at your card again.")
        rows = ROWS if kind == PICTURES else ()
        return self.show("password", status, problem=problem, member=member, rows=rows)

    def _let_in(self, name: str) -> None:
        self.room.door.give_pass(self, self.room.database.arrive(name))
        self.redirect(self.room.landing, status=303)

    def _ask_name(self, status: int = 200, problem: str = "", typed: str = "") -> None:
        """With `typed`, it offers only the names that were perhaps meant."""
        database = self.room.database
        values = {
            "members": self._meant_by(typed) if typed else database.members(),
            "own": None if typed else self.room.door.member(self),
            "is_closed": database.setting(CLOSED),
        }
        self.show("name", status, problem=problem, typed=typed, **values)
