"""Whose name stands by a code, in a chat log or a form's rows.

A chat puts a *header* above each run of messages: the sender's name, with a time by it. Words
with no time by them may be any remark, so they need other evidence to count as a name.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from dicekit.classroom.roster.names import EAST_ASIAN, starts_with_first_name
from dicekit.classroom.signature import mark_of, short_forms, words_of
from dicekit.game.players import checked_name

MOST_WORDS, NEARBY = 5, 200
_LONGEST_HEADER = 120

_HALF_DAY = r"(?:[ap]\.? ?m\b\.?|uhr\b|[صم]\b)"
_HOUR = r"(?:\d\d?(?::| ?h ?)|\d\d\.|\d\.(?=\d\d ?[ap]))"  # 3.45 is more likely a mean.
_CLOCK = rf"(?:[上下]午|午[前後])? ?{_HOUR}[0-5\u0660-\u0665]\d(?::\d\d)?(?: ?{_HALF_DAY})?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY_WORDS = """today yesterday (?:mon|tues|wednes|thurs|fri|satur|sun)day heute gestern mittwoch
    (?:mon|diens|donners|frei)tag aujourd['’]hui hier (?:lun|mar|mercre|jeu|vendre)di hoy ayer lunes
    martes miércoles jueves viernes oggi ieri hoje ontem vandaag gisteren 今天 昨天 今日 昨日
    اليوم أمس"""
_DATE = (
    rf"\d{{1,4}}[./-]\d\d?(?:[./-]\d{{1,4}})?\.?|\b{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d? {_MONTH}"
)
_DAY = rf"(?:\b(?:{'|'.join(_DAY_WORDS.split())})|(?:{_DATE})(?:,? \d{{4}})?)"
_AGO = r"(?:\bjust now|(?:\d\d?|\ban?) (?:second|min|minute|hour|day)s? ago)"
_STAMP = rf"[\[(]?(?:(?:{_DAY},? (?:(?:at|um|à|a las|alle|às|om) )?)?{_CLOCK}|{_AGO})[\])]?"
_STATUS = r"(?::[\w+-]{1,40}:|APP)"  # Slack puts an emoji between the name and the time.
_TIME_ALONE = re.compile(
    rf"\s*(?:{_STATUS}|[^\w\s\[(]{{1,8}})?\s*(?:(?:mon|tue|wed|thu|fri|sat|sun),? )?{_STAMP}"
    r"(?:\W{1,3}edited\)?)?",
    re.IGNORECASE,
)
_TIME_LAST = re.compile(rf"(?<![\d:]){_STAMP}(?:\W{{1,3}}edited\)?)?$", re.IGNORECASE)
_TIME_FIRST = re.compile(rf"\s*{_STAMP}", re.IGNORECASE)
_SUBTITLE_TIMES = re.compile(r"[\d:.]{7,12},[\d:.]{7,12}")  # in the chat that Meet saves
_WHEN = re.compile(
    r"(?:[上下]午 ?)?\d+(?:[:./-]\d+)+(?:T[\d:.]+Z?)?(?:\s*(?:[ap](?:\. ?)?m\b\.?|[صم]\b))?"
    r"(?:\s*GMT[-+\d:]*)?",
    re.IGNORECASE,
)
_NAME_THEN_TIME = re.compile(r"^([^\W\d][^\d\t,;:|]*)\d\d?:\d\d")
_BARE_TIME = re.compile(rf"\d\d?[:.]\d\d|\[{_CLOCK}\]", re.IGNORECASE)
_HAS_HALF_DAY = re.compile(r"\d ?[ap]\.? ?m\b", re.IGNORECASE)
_HINT_OF_TIME = re.compile(r"[\d ][:.h] ?\d\d|ago|now", re.IGNORECASE)
_SENDER = re.compile(r"\bFrom\s+(.+?)(?:\s+[Tt]o\s+.*)?$")
# Zoom's header in Spanish, French, Arabic and Chinese. "De" alone may start a surname.
_TO_EVERYONE = re.compile(
    r"(?i)(?:\bde |\bمن |从|来自)\s*(.+?)\s*"
    r"(?: (?:a|para) todos| à tout le monde| إلى (?:الجميع|الكل)|(?:到|对|发给) ?所有人)"
)
_BY = re.compile(r".*\s(?:by|von|par|por|de|di|da|door|av) ", re.DOTALL)
_TAGS = re.compile(
    r"(?i)\((?:guest|external|unverified|gast|extern|externe|invité|invitado|\w+/\w+)\)"
    r"|:[\w+-]{1,40}:| to (?:everyone|me|you)\b.*"
)
_READER = frozenset(
    words_of("you me vous du sie tú você أنت 我")
)  # as a chat calls whoever copies it
# For where the layout leaves a doubt, as between "Kwame: X59N…" and "Finished: X59N…".
_REMARKS = frozenset(
    words_of("""code codes my mine is here here's it it's its this that the ticket guest me you your
    i i'm hi hello hey ok okay done sorry thanks thank yes no and finished complete completed ready
    got go there all again at new result results answer answers dice experiment exit lesson sir
    please oops edited fertig fini terminé voilà listo hecho terminado código
    aquí gracias hola voici merci bonjour 完成 完成了 好了 做完了 谢谢 老师好 代码 我的代码
    我的代码是 结果码 我的结果码 تم انتهيت هذا الرمز شكرا مرحبا""")
)


@dataclass(frozen=True)
class Sender:
    """Who sent a line, if that is known. A preview repeats the start of the message below it."""

    name: str = ""
    is_preview: bool = False


@dataclass(frozen=True)
class Label:
    """The words by a code that could be a name, and how they stand in their line."""

    name: str = ""
    is_set_apart: bool = False  # by a colon, or in a cell of its own
    has_time: bool = False

    def is_evident(self, mark: int) -> bool:
        """Whether it is plainly a name, by a code that was made under the name with this mark."""
        return bool(self.name) and ((self.has_time and self.is_set_apart) or fits(self.name, mark))


@lru_cache(1024)
def label_in(text: str) -> Label:
    """The one name that these words could be, or the sender that they give."""
    text = text[:NEARBY]
    has_time = bool(re.search(r"\d:\d\d", text))
    text = _WHEN.sub(" ", _NAME_THEN_TIME.sub(r"\1:", text))
    text, colon, _ = text.partition(":")
    if sender := _sender_in(text):
        text = sender[1]
    cells = [_trimmed(cell) for cell in re.split(r'[\t;|"]', text)]
    if len(cells) == 1 and ", " not in cells[0]:
        cells = cells[0].split(",")
    is_cell = len(cells) > 1 or re.search(r",$|^,\S", text)  # In a sentence, a space follows.
    is_set_apart = bool(colon or is_cell)
    names = [cell for cell in cells if _is_name(cell, is_set_apart=is_set_apart)]
    # A form's row may have a cell of remarks as well as one with the whole name.
    whole = [name for name in names if " " in name and is_personal(name)]
    names = whole if len(whole) == 1 and not any(map(is_personal, {*names} - {*whole})) else names
    return Label(_checked(" ".join(names)) if len(names) <= 2 else "", is_set_apart, has_time)


def fits(name: str, mark: int) -> bool:
    """Whether someone with this name could have made a code that has this mark."""
    return bool(mark) and mark in _marks(name)


@lru_cache(1024)
def is_personal(name: str) -> bool:
    """Whether words read as a name with nothing else to go by, which few remarks do."""
    said = name.split()
    if not said or not _REMARKS.isdisjoint(words_of(name)):
        return False
    if all(map(EAST_ASIAN.match, "".join(said))):
        return 2 <= len("".join(said)) <= 5
    is_full_name = len(said) > 1 and _is_capitalised(said[0]) and _is_capitalised(said[-1])
    return is_full_name or starts_with_first_name(name)


def signed_name(mark: int, texts: Sequence[str]) -> str:
    """The words nearby that are the very name under which a code was made."""
    return next(filter(None, (_phrases(text[:NEARBY]).get(mark) for text in texts)), "")


def senders_of(lines: Sequence[str], with_codes: Container[int]) -> list[Sender]:
    """For each line, the sender in the header above it. No line may be blank."""
    chat = _Chat([line.rstrip() for line in lines], with_codes)
    while len(chat.senders) < len(lines):
        chat.read_on()
    return chat.senders


class _Style(Enum):
    """How the last header was laid out, which says what to expect of the next."""

    NONE = auto()
    STACKED = auto()  # Meet and Teams: the time is on a line of its own.
    INLINE = auto()  # It is on the name's line.
    SPACED = auto()  # Slack: two spaces come before it, and later messages have only a time.
    INDENTING = auto()  # Zoom: "From Ben to Everyone:", with the message indented below.


@dataclass(frozen=True)
class _Header:
    """One with no name still ends the last sender's messages."""

    name: str
    style: _Style
    size: int = 1  # in lines


class _Chat:
    """Reads a chat from the top, and keeps track of who is speaking."""

    def __init__(self, lines: list[str], with_codes: Container[int]) -> None:
        self.senders: list[Sender] = []
        self._lines, self._with_codes = lines, with_codes
        self._name, self._style = "", _Style.NONE
        self._is_first = False  # whether this line is the first below a header
        self._is_previewed = False  # whether that header had a preview
        self._has_half_day = False  # whether its time said AM or PM

    def read_on(self) -> None:
        """Give a sender to the next line, or the next few."""
        at = len(self.senders)
        if header := self._previewed_header(at):
            self.senders.append(Sender(header.name, is_preview=True))
            self._start(header, is_previewed=True)
        elif not (header := self._header(at)):
            self._add_message(at)
        elif self._is_first and self._is_previewed:
            # A reply in Teams starts with the header and one line of the message that it quotes.
            self.senders += [Sender(header.name)] * (header.size + 1)
            self._is_first = False
        else:
            self._start(header, is_previewed=False)
        del self.senders[len(self._lines) :]

    def _line(self, at: int) -> str:
        return self._lines[at] if at < len(self._lines) else ""

    def _start(self, header: _Header, *, is_previewed: bool) -> None:
        self._name, self._style = header.name, header.style
        self._is_first, self._is_previewed = True, is_previewed
        at = len(self.senders)
        self._has_half_day = any(map(_HAS_HALF_DAY.search, self._lines[at : at + header.size]))
        self.senders += [Sender(header.name)] * header.size

    def _add_message(self, at: int) -> None:
        line = self._line(at)
        if self._name and self._is_from_another(line, has_code=at in self._with_codes):
            self._name = ""
        self.senders.append(Sender(self._name))
        self._is_first &= line.strip() == "Edited"

    def _is_from_another(self, line: str, *, has_code: bool) -> bool:
        """A code is better left without a name than given to whoever spoke before."""
        if self._style is _Style.INDENTING:
            return not line[0].isspace()
        if self._is_first or _is_time(line):
            return False
        if _TIME_FIRST.match(line):  # "10:03 Ana: hello", but Slack has "[10:03]hello"
            return self._style is not _Style.SPACED
        if has_code and ":" not in line:
            return False
        # It may be a header whose time was not copied, or the start of "Ana: hello".
        name = _header_name(line[:NEARBY].partition(":")[0])
        return is_personal(name) and not fits(self._name, mark_of(name))

    def _previewed_header(self, at: int) -> _Header | None:
        """The header below, if this line is Teams' "Here it is by Ben Ali"."""
        line, first, second = map(self._line, range(at, at + 3))
        if not _BY.match(line[-NEARBY:]) or not (_is_time(first) or _is_time(second)):
            return None
        for text in (first, second):  # The teacher's own messages have the time first.
            name = _trimmed(_TAGS.sub("", text[:NEARBY]))
            start = _trimmed(_TAGS.sub("", line[-NEARBY:])).removesuffix(name)
            if name and _BY.fullmatch(start):
                return _Header(_header_name(text[:NEARBY]), _Style.STACKED, 2)
        _, by, sender = line[-NEARBY:].rpartition(" by ")  # The name is not always repeated.
        is_header = (
            by and sender[:1].isupper() and _is_time(first) and not self._is_follow_up(first)
        )
        return _Header(_header_name(sender), _Style.STACKED) if is_header else None

    def _header(self, at: int) -> _Header | None:
        line, below = self._line(at), self._line(at + 1)
        if len(line) > _LONGEST_HEADER or at in self._with_codes:
            return None
        if line.endswith(":") and _sender_in(line):
            return _Header(label_in(line).name, _Style.INDENTING)
        if _SUBTITLE_TIMES.fullmatch(line):
            return _Header("", _Style.NONE)
        if _is_time(line):
            return self._after_lone_time(at)
        return self._inline(line) or (self._stacked(line, below) if _is_time(below) else None)

    def _is_follow_up(self, time: str) -> bool:
        """Slack gives the same sender's next message a time that is plainer than a header's."""
        is_plainer = self._style is _Style.SPACED or (self._has_half_day and time[0] != "[")
        return is_plainer and bool(_BARE_TIME.fullmatch(time))

    def _stacked(self, line: str, time: str) -> _Header | None:
        """A line with a time below it is a name, or a message before the same sender's next."""
        name, style = _header_name(line), _Style.SPACED if "  " in time else _Style.STACKED
        if self._is_follow_up(time):
            return None
        if _READER.issuperset(words_of(line)):
            return _Header("", style, 2)
        if self._is_first and style is _Style.STACKED and not is_personal(name):
            # The last header's message is this, or else a picture that was not copied.
            return None if _is_remark(line) else _Header("", style, 2)
        return _Header(name, style, 2)

    def _after_lone_time(self, at: int) -> _Header | None:
        """A time with no name above it is the same sender's, unless a name could come next."""
        time, below = self._line(at), self._line(at + 1)
        if self._is_follow_up(time):
            return None
        is_message = at + 1 in self._with_codes or _is_time(self._line(at + 2))
        name = "" if is_message else _header_name(below[:NEARBY])
        if is_personal(name):
            return _Header(name, _Style.STACKED, 2)
        is_below_message = at - 1 in self._with_codes or _is_remark(self._line(at - 1)[:NEARBY])
        if is_below_message and not name and _BARE_TIME.fullmatch(time):
            return None
        return _Header("", _Style.SPACED if "  " in time else self._style)

    def _inline(self, line: str) -> _Header | None:
        """Such as "Ben Ali  10:02", "Ben Ali10:02 AM" or "[10:02] Ben Ali"."""
        if _may_end_in_time(line) and (time := _TIME_LAST.search(line)):
            return self._name_before(line[: time.start()], time[0])
        time = _TIME_FIRST.match(line)
        if not time:
            return None
        name = _header_name(line[time.end() :])
        is_marked = time[0].endswith("]") and line.startswith(" ", time.end())
        if self._style is _Style.SPACED and not is_marked:
            return None
        return _Header(name, _Style.INLINE) if name and (is_marked or is_personal(name)) else None

    def _name_before(self, text: str, time: str) -> _Header | None:
        name = _header_name(text)
        if "  " in text[-2:] + time[:2]:
            return _Header(name, _Style.SPACED)
        if re.search(r"\b(?:at|by|till|until|from|to|is|was) *$", text):
            return None  # "see you at 10:30"
        if self._style in (_Style.NONE, _Style.INLINE) or is_personal(name):
            return _Header(name, _Style.INLINE)
        return None if self._is_first else _Header("", self._style)


def _sender_in(text: str) -> re.Match[str] | None:
    return _SENDER.search(text) or _TO_EVERYONE.search(text)


def _is_time(line: str) -> bool:
    return _may_end_in_time(line) and bool(_TIME_ALONE.fullmatch(line))


def _may_end_in_time(line: str) -> bool:
    """A quick test, which spares most lines the long patterns."""
    return len(line) <= _LONGEST_HEADER and bool(_HINT_OF_TIME.search(line[-24:]))


@lru_cache(1024)
def _header_name(text: str) -> str:
    """A time vouches for it, so it can be a login, or have no capitals."""
    name = _trimmed(_TAGS.sub("", text))
    is_sentence = ":" in name or text.rstrip().endswith(("!", "?"))
    return _checked(name) if _is_name(name, is_set_apart=True) and not is_sentence else ""


def _is_name(cell: str, *, is_set_apart: bool) -> bool:
    words = words_of(cell)
    if not 0 < len(words) <= MOST_WORDS or not cell[0].isalpha() or re.search(r"[@/?!<>]", cell):
        return False
    has_capitals = not any(word[0].islower() for word in (cell.split()[0], cell.split()[-1]))
    return not _is_remark(cell) and (is_set_apart or has_capitals)


def _is_remark(text: str) -> bool:
    """By this, "My Nguyen" is a name, but "My code" and "Here You Go" are remarks."""
    said = re.findall(r"[\w']+", " ".join(words_of(text)))
    common = sum(word in _REMARKS for word in said)
    return common > (0 if any(word[0].islower() for word in text.split()) else len(said) / 2)


def _is_capitalised(word: str) -> bool:
    return word[0].isupper() and (not word.isupper() or len(word.rstrip(".")) == 1)


def _trimmed(cell: str) -> str:
    return re.sub(r"^[\W_]+|(?<![^\w.)])[^\w.)]+$", "", cell)


def _checked(name: str) -> str:
    try:
        return checked_name(" ".join(name.split()))
    except ValueError:
        return ""


@lru_cache(1024)
def _marks(name: str) -> frozenset[int]:
    return frozenset(map(mark_of, [name, *short_forms(name)]))


@lru_cache(64)
def _phrases(text: str) -> dict[int, str]:
    """Each run of up to three words, by its mark. Of two with one mark, the first stays."""
    return {mark_of(phrase): phrase for phrase in reversed([*_runs_of_words(text)])}


def _runs_of_words(text: str) -> Iterator[str]:
    for cell in re.split(r'[\t:;|"\[\]<>]', text):
        words = [word for word in re.split(r"[\s,]+", cell) if word.isprintable() and word]
        for size in (1, 2, 3):
            phrases = (" ".join(words[at : at + size]) for at in range(len(words) - size + 1))
            yield from (phrase for phrase in phrases if len(phrase) <= NEARBY // 2)
