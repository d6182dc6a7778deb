"""Codes that can be picked out of any text, and the picking out.

After its kind, such a code has a digit that tells its length. No word starts like that.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile

from dicekit.teaching.codes import code_of, letters_of, number_in, slip_unless

SHORTEST, LONGEST = 9, 70
PREFIX_LETTERS = 5
# Cyrillic and Greek letters that a keyboard or a text scanner gives for Latin ones.
_FOREIGN = "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425\u0391\u0392\u0395"
_FOREIGN += "\u0396\u0397\u0399\u039a\u039c\u039d\u039f\u03a1\u03a4\u03a5\u03a7"
_LATIN = "ABEKMHOPCTXABEZHIKMNOPTYX"
_LOOK_ALIKE = str.maketrans(_FOREIGN + _FOREIGN.lower() + "×", _LATIN * 2 + "X")
# An Arabic keyboard has digits of its own.
_LOOK_ALIKE |= {zero + digit: ord(str(digit)) for zero in (0x660, 0x6F0) for digit in range(10)}
# The Arabic and Chinese marks that Unicode's normal form leaves as they are.
_PUNCTUATION = str.maketrans("\u060c\u061b\u061f\u3001\u3002\u3010\u3011", ",;?,.[]")
_GROUP = re.compile(r"[A-Za-z0-9]+")
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_GAP = re.compile(f"[{_DASHES} ._]{{1,4}}")
_CHAIN = re.compile(f"{_GROUP.pattern}(?:{_GAP.pattern}{_GROUP.pattern})*")
_STUB = re.compile(rf"[A-Za-z0-9]{{4}}[{_DASHES}][{_DASHES}A-Za-z0-9]{{0,6}}\s*")
_MIXED = re.compile(r"[A-Za-z][0-9]|[0-9][A-Za-z]")
_MARGIN = " \t>|\"'`\u2018\u2019\u201c\u201d\xab\xbb"  # indents and quote marks
_REACH = 2 * LONGEST  # how far from a line break a wrapped code can start or end

IsSound = Callable[[str], bool]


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
    slip_unless(length >= SHORTEST - 4 and whole >> 5 * length == _length_digit(length))
    number, rest = whole % (1 << 5 * length), length - PREFIX_LETTERS - 1
    if rest < SHORTEST - 4 or number >> 5 * (length - 1):
        return number, None
    return number % (1 << 5 * rest), number >> 5 * rest


def tidied(text: str) -> str:
    """Without invisible marks, and with one kind of space and of punctuation."""
    if text.isascii():
        return text
    plain = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return "".join(one for one in plain if unicodedata.category(one) not in ("Cf", "Cs"))


def found_in(line: str, kinds: str, is_sound: IsSound) -> Iterator[Found]:
    """The codes of these kinds in a tidied line, and whatever was meant for one."""
    for chain in _CHAIN.finditer(line.translate(_LOOK_ALIKE)):
        if len(chain[0]) >= 4 and not chain[0].replace(" ", "").isalpha():  # or it is only words
            yield from _found_in_chain(chain, kinds, is_sound)


def unwrapped(lines: Sequence[str], kinds: str, is_sound: IsSound) -> list[str]:
    """The lines, with each pair joined that a code was wrapped over, even a code with a slip."""
    joined = list(lines[:1])
    for line, after in pairwise([*lines[1:], ""]):
        above, below = joined[-1].rstrip(_MARGIN), line.lstrip(_MARGIN)
        glue = _glue(above[-_REACH:], below[:_REACH], after, kinds, is_sound)
        if glue is None:
            joined.append(line)
        else:
            joined[-1] = above.rstrip(_DASHES + " ") + glue + below.lstrip(_DASHES + " ")
    return joined


def _glue(above: str, below: str, after: str, kinds: str, is_sound: IsSound) -> str | None:
    """What belongs between two lines, if a code runs on from one to the other."""
    tail, head = above.rstrip(_DASHES + " "), below.lstrip(_DASHES + " ")
    if not _may_wrap(tail.translate(_LOOK_ALIKE), head.translate(_LOOK_ALIKE), kinds):
        return None
    glue = _lost_gap(tail, head)
    # With a gap, a whole code at the end of a line is not spoilt by the word that follows.
    one = _found_at(len(tail) - 1, f"{tail}{glue or '-'}{head}", kinds, is_sound)
    if one and one.is_sound:
        return glue if one.end > len(tail) else None
    if _has_own_code(head, kinds, is_sound):
        return None
    for gap in dict.fromkeys([glue, "", " ", "-"]):  # A slip can put the groups out of step.
        one = _found_at(len(tail) - 1, tail + gap + head, kinds, is_sound)
        if one and (end := one.end - len(tail + gap)) > 0:
            is_short = tail != above or not _has_stated_length(letters_of(tail[one.start :]))
            has_room = is_short or _has_stated_length(one.letters)
            halves, beyond = (tail[one.start :], head[:end]), f"{head[end:]} {after[:_REACH]}"
            if has_room and _is_one_code(*halves, beyond, kinds):
                return gap
    return None


def _may_wrap(tail: str, head: str, kinds: str) -> bool:
    """A quick test, which nearly all pairs of lines fail. Words do not mix letters and digits."""
    if not (_GROUP.match(tail[-1:]) and _GROUP.match(head)):
        return False
    start = rf"(?i)(?<![a-z0-9])[{kinds}][\W_]{{0,4}}[2-9]"
    last = tail.rpartition(" ")[2]
    is_stump = last.isdigit() or (len(last) <= 2 and last not in ("AM", "PM"))
    near = tail + head[:8] if is_stump else tail
    return bool(_MIXED.search(near) or re.search(start, f"{tail} {head[:1]}"))


def _lost_gap(tail: str, head: str) -> str:
    """The dash or space that belongs at a break between two groups. Inside one, nothing does."""
    before, after = re.split(r"[\W_]+", tail), re.split(r"[\W_]+", head)
    sizes = len(before[-1]), len(after[0])
    if sum(sizes) <= 4 or max(sizes) > 5:
        return ""
    is_spaced = not (tail[: -sizes[0]][-1:] + head[sizes[1] :][:1]).strip()
    return " " if is_spaced else "-"


def _found_at(place: int, line: str, kinds: str, is_sound: IsSound) -> Found | None:
    so_far = takewhile(lambda one: one.start <= place, found_in(line, kinds, is_sound))
    return next((one for one in so_far if one.end > place), None)


def _has_own_code(head: str, kinds: str, is_sound: IsSound) -> bool:
    """Whether a line starts with a code of its own, or with its sender's name and then a code."""
    finds = found_in(head, kinds, is_sound)
    one = next((one for one in finds if _starts_well(one.letters, kinds)), None)
    return one is not None and len(re.findall(r"\d", head[: one.start])) < 2


def _is_one_code(start: str, rest: str, beyond: str, kinds: str) -> bool:
    """Whether the `rest`, from the second line, is part of a code and not a word, name or time."""
    if re.match(r"[:/,.]\w|:", beyond):
        return False
    if _MIXED.search(rest) and not rest[:5].istitle():
        return True
    if re.search(r"\d:\d\d", beyond) and not rest[0].isdigit() and len(rest) > 2:
        return False
    if rest.isupper() or re.search(r"\d", rest):
        return True
    first, whole = letters_of(start), letters_of(start + rest)
    if not _starts_well(first, kinds):  # Then the check has come right over both halves.
        return True
    is_word = rest.istitle() or (len(_GROUP.findall(rest)[0]) > 4 and not start.isalnum())
    is_near = any(map(_has_stated_length, (whole, whole + "0", whole[:-1])))
    return not is_word and (is_near or 4 < len(first) < SHORTEST)


def _has_stated_length(letters: str) -> bool:
    return len(letters) >= SHORTEST and letters[1] == str(_length_digit(len(letters) - 4))


def _length_digit(length: int) -> int:
    return 2 + length % 8  # 0 and 1 can be typed as letters, so words could start with them


def _found_in_chain(chain: re.Match[str], kinds: str, is_sound: IsSound) -> Iterator[Found]:
    """A chain is a series of groups that are near enough to each other to be one code."""
    line = chain.string
    groups = list(_GROUP.finditer(line, chain.start(), chain.end()))
    typed = [group[0] for group in groups]
    whole, edges = letters_of("".join(typed)), accumulate(map(len, typed), initial=0)
    spelled = [whole[start:end] for start, end in pairwise(edges)]
    gaps = [line[one.end() : other.start()] for one, other in pairwise(groups)]
    at = 0
    while at < len(groups):
        run = slice(at, at + LONGEST)
        sound = _sound_groups(spelled[run], kinds, is_sound)
        used = sound or _slipped_groups(typed[run], gaps[at : at + LONGEST - 1], kinds, is_sound)
        if used and not _starts_well("".join(spelled[at : at + 2]), kinds):
            # A word and the code after it can pass by chance for a code with a slip at its start.
            later = (spelled[start : start + LONGEST] for start in range(at + 1, at + used))
            used *= not any(_sound_groups(parts, kinds, is_sound) for parts in later)
        if not used and _starts_well(spelled[at], kinds):
            # The first half of a wrapped code, too short to be one, whose rest is not here.
            used = len(groups) - at if _STUB.fullmatch(line, groups[at].start()) else 0
        if used:
            letters = "".join(spelled[at : at + used])
            yield Found(groups[at].start(), groups[at + used - 1].end(), letters, bool(sound))
        at += used or 1


def _starts_well(letters: str, kinds: str) -> bool:
    return len(letters) > 1 and letters[0] in kinds and "2" <= letters[1] <= "9"


def _sound_groups(parts: list[str], kinds: str, is_sound: IsSound) -> int:
    if not _starts_well("".join(parts[:2]), kinds):
        return 0
    for used, letters in enumerate(accumulate(parts), start=1):
        if len(letters) > LONGEST:
            break
        if _has_stated_length(letters) and is_sound(letters):
            return used
    return 0


def _slipped_groups(groups: list[str], gaps: list[str], kinds: str, is_sound: IsSound) -> int:
    """How many groups make up something that is shaped like a code."""
    used = _evenly_grouped(groups, gaps)
    typed = "".join(groups[:used])
    if len(typed) < SHORTEST or typed.isdigit():
        return 0
    if _starts_well(letters_of(typed[:2]), kinds):  # Of a longer run, as much as could be a code.
        return sum(size <= LONGEST for size in accumulate(map(len, groups[:used])))
    # The slip may be in the first two letters. Then mending them makes the check come right.
    is_dashed = used > 2 and " " not in "".join(gaps[: used - 1])
    if len(typed) < LONGEST and (is_dashed or (not typed.isalpha() and _is_jumbled(typed))):
        letters = letters_of(typed)
        rests = [letters[skipped:] for skipped in (1, 2, 3)] + [letters[1] + letters[3:]]
        mended = (f"{kind}{_length_digit(len(r) - 2)}{r}" for kind in kinds for r in rests)
        if any(map(is_sound, mended)):
            return used
    return 0


def _is_jumbled(typed: str) -> bool:
    return len(re.findall(r"\d+", typed)) > 1 or not typed[1:].islower()


def _evenly_grouped(groups: list[str], gaps: list[str]) -> int:
    """How far the groups go on as a code's do: joined by dashes, in fours, or spelled out."""
    if gaps and " " not in gaps[0]:
        return 1 + next((n for n, gap in enumerate(gaps) if " " in gap), len(groups) - 1)
    if len(groups[0]) >= SHORTEST:
        return 1
    if len(groups[0]) <= 2:
        return next((n for n, group in enumerate(groups) if len(group) > 2), len(groups))
    odd = (n for n, group in enumerate(groups) if len(group) != 4)
    end = next(odd, None)
    if end is not None and end < {3: 2, 5: 3}.get(len(groups[end]), 0):
        end = next(odd, None)  # An early group has a letter dropped or doubled.
    return len(groups) if end is None else end + (len(groups[end]) < 4 and end > 1)
