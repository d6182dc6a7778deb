"""A class in progress: what its handlers share, and what is seen to every second."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from dicekit.classroom.database import ClassDatabase
from dicekit.course.outline import LESSONS, START
from dicekit.serving.live_class.door import Door
from dicekit.serving.live_class.reach import Reach
from dicekit.serving.live_class.seats import TEACHER, Seats
from dicekit.serving.live_class.warm_pages import WarmPages

TEACHERS_PAGE = "teacher.ipynb"
# A learner may open these, spelled just so, and nothing else.
LEARNERS_PAGES = frozenset(f"{name}.ipynb" for name in (START, *(one.name for one in LESSONS)))
USUAL_CLASS_SIZE = 30


@dataclass
class Room:
    database: ClassDatabase
    door: Door
    reach: Reach
    seats: Seats
    warm_pages: WarmPages
    opened_at: float = field(default_factory=time.monotonic)

    def __post_init__(self) -> None:
        self._clearings = self.database.clearings()

    @property
    def join_url(self) -> str:
        return f"{self.reach.address}/?key={self.door.key}"

    @property
    def lesson(self) -> str:
        """Where learners land: the lesson that the teacher chose, or the start page."""
        chosen = self.database.setting("lesson").removesuffix(".ipynb") + ".ipynb"
        return chosen if chosen in LEARNERS_PAGES else f"{START}.ipynb"

    def publish(self) -> None:
        """Tell the teacher's page how learners get in."""
        self.database.set_setting("address", self.reach.address)
        self.database.set_setting("join_url", self.join_url)
        self.database.set_setting("reach", self.reach.trouble(time.monotonic() - self.opened_at))

    async def look_after(self) -> None:
        await asyncio.gather(_every_second(self._tidy), _every_second(self._warm_up))

    async def _tidy(self) -> None:
        if self._clearings != (clearings := self.database.clearings()):
            self._clearings = clearings
            self.seats.openers.clear()
            await self.seats.free(self.seats.of_learners())
        await self.seats.free_abandoned()
        self.publish()

    async def _warm_up(self) -> None:
        while await self.warm_pages.step_towards(self._still_to_come(), self.lesson):
            if _is_told_to_stop():
                return

    def _still_to_come(self) -> int:
        """There is always one, for a reload or a latecomer."""
        size = min(len(self.database.roster()) or USUAL_CLASS_SIZE, self.seats.most)
        return max(1, size - len(self.seats.openers[self.lesson] - {TEACHER}))


async def _every_second(chore: Callable[[], Awaitable[None]]) -> None:
    last_fault = ""
    while not _is_told_to_stop():
        await asyncio.sleep(1)
        try:
            await chore()
        except Exception as fault:
            if repr(fault) != last_fault:
                logging.getLogger("dicekit").exception("Looking after the class failed")
            last_fault = repr(fault)


def _is_told_to_stop() -> bool:
    """A notebook that is running takes a cancellation for a fault of its own, and swallows it."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())
