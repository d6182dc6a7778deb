"""The text in a file whose encoding nobody states."""

import codecs
import re
from contextlib import suppress

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A detector needs prose, and a class list has a handful of accents. So the likely code pages
# are tried first, in this order, for the one in which every word could be of some language.
_CODE_PAGES = ("cp1252", "cp1250", "cp1254", "mac_roman", "cp850", "cp1251", "cp1253", "cp1257")
_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "àáâãçéêíóôõú", "àçèéìíïòóùú", "åäæéöøü", "äõöüšž",
    "ąćęłńóśźż", "áäčďéěíľňóôřšťúůýž", "čćđšž", "áéíóöőúüű", "ăâîşţ", "âçğıİöşü",
    "āčēģīķļņšūž", "ąčęėįšųūž", "áæðéíóöúþ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґђјљњћџ",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
)  # fmt: skip
_LETTERS = [set(alphabet + alphabet.upper()) for alphabet in _ALPHABETS]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile(
    r"\xa0|(?<=\b[A-Za-z])[’\xb4]|’(?=s\b)|(?<!\w)[–—•«»“”€](?!\w)|[°º](?!\w)"
)
_ENOUGH = 20_000


def decoded(content: bytes) -> tuple[str, list[str]]:
    """The text, and a warning if its letters are in doubt."""
    if wide := _wide_encoding(content):
        return content.decode(wide, "replace"), []
    content = content.removeprefix(codecs.BOM_UTF8)
    if (whole := _utf8(content)) is not None:
        return whole, []
    # Line by line, since lists are pieced together from files of different encodings.
    lines = content.splitlines(keepends=True)
    texts = [_utf8(line) for line in lines]
    old = b"".join(line for line, text in zip(lines, texts, strict=True) if text is None)
    encoding, sure = _code_page(old[:_ENOUGH])
    whole = "".join(
        text or line.decode(encoding, "replace") for line, text in zip(lines, texts, strict=True)
    )
    doubt = (
        f"The file does not name its encoding, and was read as {encoding}. "
        "If letters look wrong, save it as CSV UTF-8."
    )
    return whole, [] if sure else [doubt]


def _utf8(line: bytes) -> str | None:
    with suppress(UnicodeDecodeError):
        return line.decode()
    return None


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    start = content[:_ENOUGH].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 40 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _code_page(content: bytes) -> tuple[str, bool]:
    readings = {page: content.decode(page, "replace") for page in _CODE_PAGES}
    oddness = {page: _oddness(text) for page, text in readings.items()}
    best = min(oddness, key=oddness.__getitem__)
    if oddness[best] > 1 / 3:
        from charset_normalizer import from_bytes

        match = from_bytes(content).best()
        mostly_foreign = sum(byte > 127 for byte in content) > len(content) / 4
        return (match.encoding if match and mostly_foreign else best), False
    rivals = {readings[page] for page in _CODE_PAGES[:3] if oddness[page] == oddness[best]}
    return best, best == "cp1252" and len(rivals) == 1 and not oddness[best]


def _oddness(text: str) -> float:
    """The share of the accented words that no language would spell so."""
    words = {word for word in _WORD.findall(_PUNCTUATION.sub(" ", text)) if not word.isascii()}
    return sum(not _could_be_word(word) for word in words) / max(len(words), 1)


def _could_be_word(word: str) -> bool:
    accented = [letter for letter in word if not letter.isascii()]
    if not any(set(accented) <= letters for letters in _LETTERS):
        return False
    if not (word.isupper() or all(letter.isascii() or letter.islower() for letter in word[1:])):
        return False
    if accented[0] >= "\u0370":  # Greek and Cyrillic words have no Latin letters
        return len(accented) == len(word) and not word[1:].startswith("ς")
    return len(accented) < len(word) or len(word) < 3
