"""Numbers written in Arabic words. They are spelled here as `unaccented` leaves them."""

# ruff: noqa: RUF001

import re

from dicekit.teaching.number_words.matching import digits_for, over, rewritten, unaccented

THINGS = unaccented(
    "دور أدوار دورا رمية رميات نقطة نقاط مربع مربعات مربعا طريقة طرق مرة مرات جولة جولات قارب قوارب"
)
_STEMS = ("ثلاث", "اربع", "خمس", "ست", "سبع", "ثمان", "تسع")
_ONES = {"واحد": 1, "واحده": 1, "اثنان": 2, "اثنين": 2, "اثنتان": 2, "اثنتين": 2}
_ONES |= {stem + end: n for n, stem in enumerate(_STEMS, 3) for end in ("", "ه")}
_ONES |= {"ثماني": 8, "ثمانيه": 8}
_IN_TEENS = {"احد": 1, "احدي": 1, "اثنا": 2, "اثني": 2, "اثنتا": 2, "اثنتي": 2} | _ONES
_TENS = {stem + end: 10 * n for n, stem in enumerate(("عشر", *_STEMS), 2) for end in ("ون", "ين")}
_NUMBERS = _ONES | _TENS | {"صفر": 0, "عشر": 10, "عشره": 10, "ميه": 100, "مايه": 100}
_NUMBERS |= {f"{one} {ten}": 10 + n for one, n in _IN_TEENS.items() for ten in ("عشر", "عشره")}
_NUMBERS |= {
    f"{one} و{ten}": n + tens for one, n in _IN_TEENS.items() for ten, tens in _TENS.items()
}

_ONE_PART = {"نصف": 2, "ثلث": 3, "ربع": 4, "سدس": 6, "ثمن": 8}
# Without their vowels, these are also the words for 5, 7, 9 and 10.
_ALSO_WHOLE = {"خمس": 5, "سبع": 7, "تسع": 9, "عشر": 10}
_MANY_PARTS = {"انصاف": 2, "اثلاث": 3, "ارباع": 4, "اخماس": 5, "اسداس": 6, "اسباع": 7}
_MANY_PARTS |= {"اثمان": 8, "اتساع": 9, "اعشار": 10}
_digits = digits_for(_NUMBERS)


def with_digits(text: str, *, bare_parts: bool = False) -> str:
    """With `bare_parts`, a word that may be a whole number or a part is taken for the part."""
    text = rewritten(
        unaccented(text),
        (r"^(?:حوالي|نحو|تقريبا) | تقريبا$", ""),
        (r"^سالب ", "-"),
        (r" ?(?:في |ب)الما?يه$", "%"),
        (r"\bال(?=\w)", ""),
        (r"(?<=\d)،(?=\d)", ","),
        (r" و ", " و"),
        (r" و(?=نصف|ثلث|ربع|سدس|ثمن\b)", " "),
    )
    parts = _ONE_PART | _ALSO_WHOLE if bare_parts else _ONE_PART
    one = re.fullmatch(rf"(?:(.+) )?({'|'.join(parts)})(ان|ين|ا|ي)?", text)
    if one and not (one[1] and one[2] in _ALSO_WHOLE):
        return f"{_digits(one[1] or '')} {2 if one[3] else 1}/{parts[one[2]]}".strip()
    return rewritten(
        over(_MANY_PARTS, _digits(text)),
        (r"(?<=\d) (?:من كل|من اصل|من|علي) (?=\d)", "/"),
        (r"(?<=\d) فاصله? (?=\d)", "."),
    )
