"""Who gets in: the class code, the brake on guessing it, and the pass that a browser keeps."""

import hmac
import json
import math
import secrets
import time
from collections.abc import Callable

from tornado.web import RequestHandler, create_signed_value, decode_signed_value

from dicekit.classroom.database import ClassDatabase
from dicekit.classroom.members import Member
from dicekit.classroom.passwords import PASSWORDS
from dicekit.teaching.codes import letters_of

# No vowels, so that a code spells no word, and no two that look alike.
CODE_LETTERS, CODE_LENGTH = "34679CDFGHJKMNPQRTVWX", 6
FREE_GUESSES, SECONDS_A_GUESS = 5, 5
SECONDS_A_PASSWORD = 60  # There are far fewer passwords than codes.
PASS, PASS_DAYS = "dicekit-pass", 0.5


class Brake:
    """Each device may make a few wrong guesses, and then one every so many `seconds`."""

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, seconds: int = SECONDS_A_GUESS
    ) -> None:
        self._clock, self._seconds = clock, seconds
        self._forgiven_at: dict[str, float] = {}

    def wait(self, device: str) -> int:
        """The seconds until a guess from this device will be looked at."""
        now = self._clock()
        owed = self._forgiven_at.get(device, now) - now
        return max(0, math.ceil(owed - (FREE_GUESSES - 1) * self._seconds))

    def note_wrong(self, device: str) -> None:
        now = self._clock()
        self._forgiven_at = {one: at for one, at in self._forgiven_at.items() if at > now}
        self._forgiven_at[device] = self._forgiven_at.get(device, now) + self._seconds


class Door:
    def __init__(self, database: ClassDatabase, *, new_code: bool = False) -> None:
        if new_code:
            database.set_setting("teachers_secret", "")
        if new_code or not (database.setting("code") and database.setting("secret")):
            database.set_setting("secret", secrets.token_hex(32))
            letters = (secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            database.set_setting("code", "".join(letters))
        self._database, self._secret = database, database.setting("secret")
        self.code, self.brake = database.setting("code"), Brake()
        self.password_brake = Brake(seconds=SECONDS_A_PASSWORD)
        # The QR code holds this. It is too long to guess, so it needs no brake.
        self.key = hmac.new(self._secret.encode(), b"key", "sha256").hexdigest()[:20]
        # A class that the teacher switched to has the secret that they were signed in by.
        carried = bytes.fromhex(database.setting("teachers_secret"))
        self.teachers_secret = carried or hmac.digest(self._secret.encode(), b"teacher", "sha256")

    def is_code(self, typed: str) -> bool:
        return hmac.compare_digest(letters_of(typed).encode(), self.code.encode())

    def is_key(self, given: str) -> bool:
        return hmac.compare_digest(given.encode(), self.key.encode())

    def give_pass(self, handler: RequestHandler, member: Member | None = None) -> None:
        whose = [member.key, self._stamp(member)] if member else []
        text = json.dumps([self._database.clearings(), *whose])
        signed = create_signed_value(self._secret, PASS, text)
        handler.set_cookie(PASS, signed, expires_days=PASS_DAYS, httponly=True, samesite="Lax")

    def learner(self, handler: RequestHandler) -> str | None:
        """The name on a browser's pass: empty before one is picked, and None with no pass."""
        member = self.member(handler)
        return member.name if member else "" if self._pass(handler) else None

    def member(self, handler: RequestHandler) -> Member | None:
        """Whose pass a browser has. A new password ends the passes that the old one gave."""
        match self._pass(handler):
            case [_, str(key), stamp] if member := self._database.member(key):
                is_good = stamp == self._stamp(member) or not self._database.setting(PASSWORDS)
                return member if is_good else None
        return None

    def was_deleted(self, handler: RequestHandler) -> bool:
        """Whether the class has been deleted since this browser got its pass."""
        held = self._pass(handler)
        return bool(held) and held[0] != self._database.clearings()

    def _stamp(self, member: Member) -> str:
        return hmac.new(self._secret.encode(), b"%d" % member.password, "sha256").hexdigest()[:8]

    def _pass(self, handler: RequestHandler) -> list[object]:
        text = decode_signed_value(self._secret, PASS, handler.get_cookie(PASS), PASS_DAYS)
        return list(json.loads(text or "[]"))
