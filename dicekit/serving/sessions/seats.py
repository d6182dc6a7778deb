"""The open pages: whose each is, how many there may be, and when one is taken back."""

import time
from typing import ClassVar

from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler

from dicekit.game.players import name_key

TEACHER = ""  # in place of a learner's name. Outside a class, every page is the teacher's.
PAGES_EACH = 3
# A tablet often closes a tab without a word. After this long, its seat may go to someone else.
AWAY_AFTER_SECONDS = 120


class Seat:
    """One open page. `end` takes one of the causes that `socket.js` has words for."""

    has_kernel: ClassVar[bool] = False
    kept_for_seconds: ClassVar[float]  # while it is out of touch

    def __init__(self, key: str, learner: str, notebook: str) -> None:
        self.key, self.learner, self.notebook = key, learner, notebook
        self.sockets: set[WebSocketHandler] = set()
        self.seen_at = time.monotonic()

    @property
    def seconds_away(self) -> float:
        return 0 if self.sockets else time.monotonic() - self.seen_at

    def unplug(self, socket: WebSocketHandler) -> None:
        self.sockets.discard(socket)
        self.seen_at = time.monotonic()

    def end(self, cause: str) -> None:
        raise NotImplementedError


class Full(HTTPError):
    """There is no seat for one more page."""

    def __init__(self, most: int) -> None:
        super().__init__(503)
        self.most = most


class Seats:
    """The limits count learners' pages alone. `most_kernels` is for those under Voila."""

    def __init__(self, most: int = 0, most_kernels: int = 0) -> None:
        self._most, self._most_kernels = most, most_kernels
        self._seats: dict[str, Seat] = {}  # oldest first

    def get(self, key: str) -> Seat | None:
        return self._seats.get(key)

    def all(self) -> list[Seat]:
        return list(self._seats.values())

    def of_learners(self) -> list[Seat]:
        return [seat for seat in self._seats.values() if seat.learner != TEACHER]

    def of(self, learner: str) -> list[Seat]:
        spoken = name_key(learner)
        return [seat for seat in self.of_learners() if name_key(seat.learner) == spoken]

    def to_make_room(self, learner: str, notebook: str, *, has_kernel: bool) -> dict[Seat, str]:
        """The seats that a new page would end, each with its cause. Raises Full if none will do."""
        if learner == TEACHER:
            return {}
        # Two pages of one learner's lesson would save over each other, so the newer takes over.
        own = self.of(learner)
        kept = [seat for seat in own if seat.notebook != notebook][1 - PAGES_EACH :]
        ending = {
            seat: "elsewhere" if seat.notebook == notebook else "resting"
            for seat in own
            if seat not in kept
        }
        limits = [(self._most, self.of_learners())]
        if has_kernel:
            limits.insert(0, (self._most_kernels, [s for s in limits[0][1] if s.has_kernel]))
        for most, counted in limits:
            if len(staying := [seat for seat in counted if seat not in ending]) >= most:
                away = [seat for seat in staying if seat.seconds_away > AWAY_AFTER_SECONDS]
                if not (spare := away or [seat for seat in kept if seat in staying]):
                    raise Full(most)
                ending[spare[0]] = "resting"
        return ending

    def take(self, seat: Seat) -> None:
        ending = self.to_make_room(seat.learner, seat.notebook, has_kernel=seat.has_kernel)
        for other, cause in ending.items():
            self.free([other], cause)
        self._seats[seat.key] = seat

    def free(self, seats: list[Seat], cause: str) -> None:
        for seat in seats:
            if self._seats.get(seat.key) is seat:
                self._seats.pop(seat.key).end(cause)

    def free_abandoned(self) -> None:
        self.free([one for one in self.all() if one.seconds_away > one.kept_for_seconds], "lost")
