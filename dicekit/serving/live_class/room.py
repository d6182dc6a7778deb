"""A class in progress: what its handlers share, and what is seen to several times a second.

The teacher's page runs in a worker, so it and the room speak through the class's settings.
"""

import json
import logging
import time
from dataclasses import asdict
from urllib.parse import quote

from dicekit.classroom.database import ClassDatabase
from dicekit.classroom.pace import Pace, pace_of
from dicekit.classroom.pool import keep, keep_words, kept
from dicekit.curriculum import course
from dicekit.game.players import name_key
from dicekit.language import sentences, tr
from dicekit.serving.folders import START_PAGE, learners_pages
from dicekit.serving.live_class.door import Door
from dicekit.serving.live_class.files import OpenClass, class_names, note_chosen
from dicekit.serving.live_class.presence import Presence
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.refusal import Refusal
from dicekit.serving.sessions.host import Host
from dicekit.serving.sessions.light_seat import LightSeat, tell
from dicekit.teaching.progress import now

TEACHERS_PAGE = f"{course.TEACHERS_PAGE}.ipynb"
LOOK_EVERY_MS = 200
CALL_LASTS_MS = 3_600_000  # for someone who joins late


class Room:
    def __init__(self, served: OpenClass, host: Host, reach: Reach, *, new_code: bool) -> None:
        self.reach, self.seats, self._workers = reach, host.seats, host.workers
        self._opened_at, self._published_at, self._last_fault = time.monotonic(), 0.0, ""
        self._serve(served, Door(served.database, new_code=new_code), [])

    @property
    def database(self) -> ClassDatabase:
        return self._served.database

    @property
    def join_url(self) -> str:
        return f"{self.reach.address}/?key={self.door.key}"

    @property
    def landing(self) -> str:
        """The address that a learner goes to on joining: where the class is, or the start page."""
        call, limit = self.pace.call, self.pace.limit
        lesson = limit.lesson if limit else self.database.setting("lesson").removesuffix(".ipynb")
        is_called = call and call.lesson == lesson and now() - call.at < CALL_LASTS_MS
        step = f"#{quote(call.step)}" if call and is_called and call.step else ""
        notebook = f"{lesson}.ipynb" if self.offers(f"{lesson}.ipynb") else START_PAGE
        return f"/voila/render/{quote(notebook)}{step}"

    @property
    def pace_message(self) -> str:
        return json.dumps({"pace": asdict(self.pace)})

    def offers(self, notebook: str) -> bool:
        """Whether a learner may open it, spelled just so."""
        return notebook in learners_pages(self._workers.folder)

    def is_off_limits(self, notebook: str) -> bool:
        """Whether the teacher keeps the class in another lesson."""
        kept_in = f"{self.pace.limit.lesson}.ipynb" if self.pace.limit else notebook
        return kept_in != notebook and self.offers(kept_in)

    def look_after(self) -> None:
        try:
            self._follow_the_pace()
            if wanted := self.database.setting("switch_to"):
                self._switch_to(wanted)
            if time.monotonic() - self._published_at >= 1:
                self._published_at = time.monotonic()
                self._unseat_those_gone()
                self._publish()
        except OSError as fault:  # A full disk would otherwise be reported at every look.
            if repr(fault) != self._last_fault:
                logging.getLogger("dicekit").exception("Looking after the class failed")
            self._last_fault = repr(fault)

    def close(self) -> None:
        self._served.close()

    def _serve(self, served: OpenClass, door: Door, spellings: list[str]) -> None:
        self._served, self.door, database = served, door, served.database
        self.pace: Pace = pace_of(database)
        self.presence = Presence(database, self.seats)
        self._clearings, self._workers.class_file = database.clearings(), database.path
        known = (*kept(database, "classes", list[str]), *spellings, database.setting("name"))
        spelled = {name.casefold(): name for name in known}
        keep(database, "classes", [spelled.get(name, name) for name in class_names()])
        database.set_setting("switch_trouble", "")
        self._publish()

    def _publish(self) -> None:
        """Tell the teacher's page how learners get in, and who is here."""
        self.database.set_setting("address", self.reach.address)
        self.database.set_setting("join_url", self.join_url)
        keep_words(self.database, "reach", self.reach.trouble(time.monotonic() - self._opened_at))
        self.presence.publish()

    def _follow_the_pace(self) -> None:
        if (pace := pace_of(self.database)) != self.pace:
            self.pace = pace
            message = self.pace_message
            light = (seat for seat in self.seats.of_learners() if isinstance(seat, LightSeat))
            for socket in [socket for seat in light for socket in seat.sockets]:
                tell(socket, message)

    def _unseat_those_gone(self) -> None:
        """A page whose learner was renamed, merged or removed opens again, as whoever they are."""
        spoken = self.database.keys_by_name()
        gone = [seat for seat in self.seats.of_learners() if name_key(seat.learner) not in spoken]
        # Read after the names, so a deletion that emptied them is always seen.
        before, self._clearings = self._clearings, self.database.clearings()
        self.seats.free(gone, "changed" if before == self._clearings else "deleted")

    def _switch_to(self, name: str) -> None:
        left = self.database
        left.set_setting("switch_to", "")
        try:
            served = OpenClass(name)
        except Refusal as refusal:
            return keep_words(
                left,
                "switch_trouble",
                sentences(tr("{name} was not opened.", name=name), str(refusal)),
            )
        served.database.set_setting("teachers_secret", self.door.teachers_secret.hex())
        spellings, before = kept(left, "classes", list[str]), self._served
        self.seats.free(self.seats.all(), "changed")
        self._serve(served, Door(served.database), spellings)
        before.close()
        return note_chosen(name)
