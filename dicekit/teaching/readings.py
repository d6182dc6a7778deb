"""The numbers that some typed text could mean. The text is matched, and never evaluated."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from dicekit.teaching.number_words import THINGS, in_digits
from dicekit.teaching.number_words.matching import unaccented
from dicekit.teaching.recurring import DOTS, recurring_values

LONGEST = 100

# These change the number before them, so they are no unit even in a question that has them.
NO_UNITS = "hundred thousand million billion dozen squared cubed or not"
NO_UNITS += " mil millon ciento docena o no cent mille douzaine ou pas carre"
NO_UNITS += " الف الاف مليون او ليس"
_CHANGES_A_NUMBER = re.compile("[十百千万亿半成倍或不打]")
_CHINESE = re.compile("[\u4e00-\u9fff]+")

_SIGNS = str.maketrans("−–⁄∕٫٬٪’⋅∙", "--//.,%'··")  # noqa: RUF001
# "x =" or "P(X = 6) =", "about", or a currency.
_AROUND = re.compile(r"^(?:[^\d=≈(\[]*(?:[(\[].*[)\]] ?)?[=≈] ?)?(?:about |[~$£€] ?)?| ?[$£€]$")
_FULL_STOP = re.compile(r"(?<!\.)(?<!\. )\.$")
_WORD = re.compile(r"[^\W\d]+")
_LAST_WORD = re.compile(rf" ?({_WORD.pattern})$")
_OUT_OF = re.compile(r" ?(?:/|out of|over|\bin\b) ?")
_PERCENT = re.compile(r" ?(?:%|per ?cent)(?=$| re[cp])")
_PLAIN = re.compile(r"(\d*)(?:[.,·](\d*))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([., '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?")


@dataclass(frozen=True)
class Reading:
    """`step` is the worth of a decimal's last digit. A fraction is exact, and has none."""

    value: Fraction
    step: Fraction | None = None

    @property
    def significant_digits(self) -> int:
        return len(str(abs(self.value / self.step)).lstrip("0")) if self.step else 0

    def times(self, factor: Fraction) -> "Reading":
        return Reading(self.value * factor, self.step and self.step * abs(factor))


def tidied(text: str) -> str:
    """One spelling for digits, signs and spaces, whatever the keyboard, and no full stop."""
    letters = "".join(map(_plain_letter, text)).translate(_SIGNS).casefold()
    sentence = _FULL_STOP.sub("", " ".join(letters.split())).rstrip()
    return _AROUND.sub("", re.sub("^- ?([$£€])", r"\1-", sentence))


def meant_by(text: str, question: str, answer: Fraction) -> str:
    """Typed text in digits, with no unit. Where words have two meanings, the answer's is taken."""
    tries = [_without_unit(one, question) for one in dict.fromkeys(in_digits(tidied(text)))]
    read = [one for one in tries if readings(one)]
    right = (one for one in read if any(found.value == answer for found in readings(one)))
    return next(right, (read or tries)[0])


def _without_unit(text: str, question: str) -> str:
    """Less any last words that are the question's own or a usual unit."""
    while (last := _LAST_WORD.search(text)) and _is_unit(last[1], question) and not readings(text):
        text = text[: last.start()]
    return text


def _is_unit(word: str, question: str) -> bool:
    if _CHINESE.fullmatch(word):  # It has no spaces to tell its words by.
        return set(word) <= {*question, *THINGS} and not _CHANGES_A_NUMBER.search(word)
    return unaccented(word) in _units(question)


def _units(question: str) -> set[str]:
    known = _WORD.findall(unaccented(f"{question.casefold()} {THINGS}"))
    return {form for word in known for form in _singular_and_plural(word)} - {*NO_UNITS.split()}


def _singular_and_plural(word: str) -> set[str]:
    return {word, f"{word}s", f"{word}es", word.removesuffix("s"), word.removesuffix("es")}


def readings(text: str) -> list[Reading]:
    """Every reading of tidied text: "46.656" has two, and "abc" has none."""
    sign = -1 if text.startswith("-") else 1
    text, percents = _PERCENT.subn("", text.removeprefix("-").strip())
    return [one.times(Fraction(sign, 100 if percents else 1)) for one in _unsigned(text)]


def _plain_letter(letter: str) -> str:
    if letter.isdecimal():
        return str(unicodedata.decimal(letter))
    if unicodedata.category(letter) == "Cf":
        return ""
    plain, origin = unicodedata.normalize("NFKC", letter), unicodedata.decomposition(letter)
    # Left to Unicode, 12½ would become 121/2, and 6² would become 62.
    return {"<fraction>": " ", "<super>": "^", "<sub>": "_"}.get(origin.split(" ")[0], "") + plain


def _unsigned(text: str) -> Iterator[Reading]:
    match _OUT_OF.split(text):
        case [number]:
            yield from _decimals(number)
            yield from map(Reading, recurring_values(number))
            if cut := re.fullmatch(rf"(.*\d) ?{DOTS}", number):  # Its digits need not recur.
                yield from _decimals(cut[1])
        case [top, bottom] if "·" not in text:  # In "5·1/6" it means "times".
            whole, _, part = top.rpartition(" ")
            for below in (one.value for one in _decimals(bottom) if one.value):
                yield from (Reading(above.value / below) for above in _decimals(top))
                if whole.isdecimal() and part.isdecimal() and int(part) < below:
                    yield Reading(int(whole) + int(part) / below)


def _decimals(text: str) -> Iterator[Reading]:
    if (plain := _PLAIN.fullmatch(text)) and (plain[1] or plain[2]):
        yield _decimal(plain[1], plain[2] or "")
    if grouped := _GROUPED.fullmatch(text):
        yield _decimal(grouped[1].replace(grouped[2], ""), grouped[3] or "")


def _decimal(whole: str, places: str) -> Reading:
    step = Fraction(1, 10 ** len(places))
    return Reading(int(whole + places) * step, step)
