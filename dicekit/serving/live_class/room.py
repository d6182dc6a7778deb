"""A class in progress: what its handlers share, and what is seen to every second."""

import logging
import time
from dataclasses import dataclass, field
from pathlib import Path

from dicekit.classroom.database import ClassDatabase
from dicekit.curriculum import course
from dicekit.serving.folders import START_PAGE, learners_pages
from dicekit.serving.live_class.door import Door
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.sessions.seats import Seats

TEACHERS_PAGE = f"{course.TEACHERS_PAGE}.ipynb"


@dataclass
class Room:
    database: ClassDatabase
    door: Door
    reach: Reach
    seats: Seats
    folder: Path
    opened_at: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        self._clearings, self._last_fault = self.database.clearings(), ""

    @property
    def join_url(self) -> str:
        return f"{self.reach.address}/?key={self.door.key}"

    @property
    def lesson(self) -> str:
        """Where learners land: the lesson that the teacher chose, or the start page."""
        chosen = self.database.setting("lesson").removesuffix(".ipynb") + ".ipynb"
        return chosen if self.offers(chosen) else START_PAGE

    def offers(self, notebook: str) -> bool:
        """Whether a learner may open it, spelled just so."""
        return notebook in learners_pages(self.folder)

    def publish(self) -> None:
        """Tell the teacher's page how learners get in."""
        self.database.set_setting("address", self.reach.address)
        self.database.set_setting("join_url", self.join_url)
        self.database.set_setting("reach", self.reach.trouble(time.monotonic() - self.opened_at))

    def look_after(self) -> None:
        try:
            if self._clearings != (clearings := self.database.clearings()):
                self._clearings = clearings
                self.seats.free(self.seats.of_learners(), "deleted")
            self.publish()
        except OSError as fault:  # A full disk would otherwise be reported every second.
            if repr(fault) != self._last_fault:
                logging.getLogger("dicekit").exception("Looking after the class failed")
            self._last_fault = repr(fault)
