"""Who has a page open now, and the step that each page says that it is on."""

from typing import Any

from dicekit.classroom.database import ClassDatabase
from dicekit.classroom.pool import keep
from dicekit.classroom.register import HERE, Whereabouts
from dicekit.game.players import name_key
from dicekit.serving.sessions.seats import Seats
from dicekit.teaching.progress import now

MOST_STEPS, LONGEST_ID = 200, 100


class Presence:
    """It writes once a second for the whole class, so that a crowd does not queue at the disk."""

    def __init__(self, database: ClassDatabase, seats: Seats) -> None:
        self._database, self._seats = database, seats
        self._heard: dict[tuple[str, str], Whereabouts] = {}
        self._latest: dict[str, str] = {}  # the notebook that each learner last spoke from

    def hear(self, learner: str, notebook: str, said: Any) -> None:
        match said:
            case {"step": str(step), "done": list(done)}:
                ids = [one[:LONGEST_ID] for one in done[:MOST_STEPS] if isinstance(one, str)]
                step = step[:LONGEST_ID].encode(errors="replace").decode()
                lesson = notebook.removesuffix(".ipynb")
                self._heard[learner, lesson] = Whereabouts(lesson, step, ids, now())
                self._latest[learner] = notebook

    def publish(self) -> None:
        if heard := [(learner, where) for (learner, _), where in self._heard.items()]:
            self._database.note_whereabouts(heard)
            self._heard.clear()
        seats = [seat for seat in self._seats.of_learners() if seat.sockets]
        seats.sort(key=lambda seat: seat.notebook == self._latest.get(seat.learner))
        keys = self._database.keys_by_name()
        pages = ((keys.get(name_key(seat.learner)), seat.notebook) for seat in seats)
        here = {key: notebook.removesuffix(".ipynb") for key, notebook in pages if key}
        keep(self._database, HERE, dict(sorted(here.items())))
