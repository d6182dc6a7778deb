"""Codes that can be picked out of any text, and the picking out.

After its kind, such a code has a digit that tells its length. No word starts like that.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from dicekit.teaching.codes import SLIP, code_of, letters_of, number_in

SHORTEST, LONGEST = 9, 70
PREFIX_LETTERS = 5
# Cyrillic and Greek letters that a keyboard or a text scanner gives for Latin ones.
_FOREIGN = "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425\u0391\u0392\u0395"
_FOREIGN += "\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7"
_LATIN = "ABEKMHOPCTXABEZHIKMNOPTYX"
_LOOK_ALIKE = str.maketrans(_FOREIGN + _FOREIGN.lower() + "×", _LATIN * 2 + "X")
_GROUP = re.compile(r"[A-Za-z0-9]+")
_GAP = re.compile(r"[ ._\-\u2010-\u2015\u2212]{1,4}")


@dataclass(frozen=True)
class Found:
    """Where something stands in a line. One that is not sound is a code with a slip in it."""

    start: int
    end: int
    letters: str
    is_sound: bool


def findable_code(number: int, kind: str, prefix: int | None = None) -> str:
    """A `prefix` is a second number, which is written before the first, and after a zero.

    Only the very shortest codes are padded, so no other long code has a zero in that place.
    """
    length = max(SHORTEST - 4, -(-number.bit_length() // 5))
    if prefix is not None:
        number, length = prefix << 5 * length | number, length + PREFIX_LETTERS + 1
    return code_of(_length_digit(length) << 5 * length | number, kind)


def numbers_of(code: str, kind: str) -> tuple[int, int | None]:
    """The number and the prefix that `findable_code` was given."""
    code = tidied(code[: 8 * LONGEST]).translate(_LOOK_ALIKE)
    whole, length = number_in(code, kind), len(letters_of(code)) - 4
    if length < SHORTEST - 4 or whole >> 5 * length != _length_digit(length):
        raise ValueError(SLIP)
    number, rest = whole % (1 << 5 * length), length - PREFIX_LETTERS - 1
    if rest < SHORTEST - 4 or number >> 5 * (length - 1):
        return number, None
    return number % (1 << 5 * rest), number >> 5 * rest


def tidied(text: str) -> str:
    """Without invisible marks, and with one kind of space."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(one for one in plain if unicodedata.category(one) not in ("Cf", "Cs"))


def found_in(line: str, kinds: str, is_sound: Callable[[str], bool]) -> Iterator[Found]:
    """The codes of these kinds in a tidied line, and whatever was meant for one."""
    groups = list(_GROUP.finditer(line.translate(_LOOK_ALIKE)))
    spelled = [letters_of(group[0]) for group in groups]
    at = 0
    while at < len(groups):
        run = _run(line, groups[at : at + LONGEST])
        parts = spelled[at : at + len(run)]
        sound = _sound_groups(parts, kinds, is_sound)
        used = sound or _slipped_groups(line, run, kinds, is_sound)
        if used:
            yield Found(run[0].start(), run[used - 1].end(), "".join(parts[:used]), bool(sound))
        at += used or 1


def _length_digit(length: int) -> int:
    return 2 + length % 8  # 0 and 1 can be typed as letters, so words could start with them


def _run(line: str, groups: list[re.Match[str]]) -> list[re.Match[str]]:
    """The groups that follow on from the first, as far as a code could reach."""
    run, length = groups[:1], len(groups[0][0])
    for group in groups[1:]:
        if length >= LONGEST or not _GAP.fullmatch(line, run[-1].end(), group.start()):
            break
        run.append(group)
        length += len(group[0])
    return run


def _starts_well(letters: str, kinds: str) -> bool:
    return bool(re.match(f"[{kinds}][2-9]", letters))


def _sound_groups(parts: list[str], kinds: str, is_sound: Callable[[str], bool]) -> int:
    if not _starts_well("".join(parts[:2]), kinds):
        return 0
    for used, letters in enumerate(accumulate(parts), start=1):
        if letters[1:2] == str(_length_digit(len(letters) - 4)) and is_sound(letters):
            return used
    return 0


def _slipped_groups(
    line: str, run: list[re.Match[str]], kinds: str, is_sound: Callable[[str], bool]
) -> int:
    """How many groups make up something that is shaped like a code."""
    used = _evenly_grouped(line, run)
    typed = "".join(group[0] for group in run[:used])
    letters = letters_of(typed)
    if not SHORTEST <= len(letters) <= LONGEST or typed.isdigit():
        return 0
    if _starts_well(letters, kinds):
        return used
    # The slip may be in the first two letters. Then mending them makes the check come right.
    is_dashed = used > 2 and " " not in line[run[0].start() : run[used - 1].end()]
    if is_dashed or not typed.isalpha():
        rests = [letters[skipped:] for skipped in (1, 2, 3)] + [letters[1] + letters[3:]]
        mended = (f"{kind}{_length_digit(len(r) - 2)}{r}" for kind in kinds for r in rests)
        if (is_dashed or _is_jumbled(typed)) and any(map(is_sound, mended)):
            return used
    return 0


def _is_jumbled(typed: str) -> bool:
    return len(re.findall(r"\d+", typed)) > 1 or not typed[1:].islower()


def _evenly_grouped(line: str, run: list[re.Match[str]]) -> int:
    """How far the groups go on as a code's do: joined by dashes, in fours, or spelled out."""
    gaps = [line[one.end() : other.start()] for one, other in pairwise(run)]
    sizes = [len(group[0]) for group in run]
    if gaps and " " not in gaps[0]:
        return 1 + next((n for n, gap in enumerate(gaps) if " " in gap), len(gaps))
    if sizes[0] >= SHORTEST:
        return 1
    if sizes[0] <= 2:
        return next((n for n, size in enumerate(sizes) if size > 2), len(sizes))
    odd = [n for n, size in enumerate(sizes) if size != 4]
    if odd and odd[0] < {3: 2, 5: 3}.get(sizes[odd[0]], 0):
        odd.pop(0)  # An early group has a letter dropped or doubled.
    return len(sizes) if not odd else odd[0] + (sizes[odd[0]] < 4 and odd[0] > 1)
