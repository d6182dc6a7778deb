"""What is kept of a class that hands in codes. One text serves the disk and the browser."""

import json
from dataclasses import asdict, dataclass, field

from dicekit.chance.checks import is_whole
from dicekit.game.players import checked_name
from dicekit.language import tr
from dicekit.teaching.progress_text import TooNew

KIND, FORMAT = "dicekit class codes", 2
_DAMAGED = "The saved class is damaged."


@dataclass
class CodeBook:
    """`codes` has the names that stood beside each code, and `chosen` those the teacher gave.

    `merged` has the signature that each merged one now counts under, and `ids` each name's
    school id. Of two copies, the one with the later `at` stands.
    """

    at: int = 0
    lesson: str = ""
    roster: list[str] = field(default_factory=list)
    codes: dict[str, list[str]] = field(default_factory=dict)
    chosen: dict[str, str] = field(default_factory=dict)
    merged: dict[str, str] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)
    settings: dict[str, str] = field(default_factory=dict)

    def to_json(self) -> str:
        return json.dumps({"kind": KIND, "format": FORMAT} | asdict(self))


def read_code_book(text: str | bytes) -> CodeBook:
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError):
        saved = None
    match saved:
        case {"kind": kind, "format": int(number)} if kind == KIND and number > FORMAT:
            raise TooNew(
                tr("A newer dicekit saved this class. Update dicekit, or delete the class.")
            )
        case {
            "kind": kind,
            "format": 1 | 2,
            "at": at,
            "lesson": str(lesson),
            "roster": list(roster),
            "codes": dict(codes),
            "chosen": dict(chosen),
        } if kind == KIND and is_whole(at) and 0 <= at < 2**53:
            beside = {code: _names(names) for code, names in codes.items()}
            given = dict(zip(chosen, _names([*chosen.values()]), strict=True))
            more = (_texts(saved.get(name, {})) for name in ("merged", "ids", "settings"))
            return CodeBook(at, lesson, _names(roster), beside, given, *more)
    raise ValueError(_DAMAGED)


def _texts(texts: object) -> dict[str, str]:
    if not isinstance(texts, dict) or not all(isinstance(one, str) for one in texts.values()):
        raise ValueError(_DAMAGED)
    return texts


def _names(names: object) -> list[str]:
    if not isinstance(names, list):
        raise ValueError(_DAMAGED)
    return [checked_name(name) for name in names]
