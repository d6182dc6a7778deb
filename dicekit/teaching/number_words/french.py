"""Numbers written in French words."""

import re

from dicekit.teaching.number_words.matching import digits_for, over, rewritten, unaccented

THINGS = "tour lancer point case facon fois piece manche partie victoire bateau bateaux de plus"
_BELOW_20 = (
    *("zero", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"),
    *("onze", "douze", "treize", "quatorze", "quinze", "seize", "dix sept", "dix huit", "dix neuf"),
)
_TENS = {"vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60}
_TENS |= {"septante": 70, "huitante": 80, "quatre vingt": 80, "nonante": 90}
_ONES = {word: n for n, word in enumerate(_BELOW_20)} | {"une": 1}
_NUMBERS = _ONES | _TENS | {"quatre vingts": 80, "cent": 100}
_NUMBERS |= {
    f"{word}{link}{one}": tens + n
    for word, tens in _TENS.items()
    for one, n in _ONES.items()
    for link in ((" ", " et ") if n in (1, 11) else (" ",))
    if 0 < n < (20 if word in ("soixante", "quatre vingt") else 10)
}
_PARTS = {"demi": 2, "demie": 2, "moitie": 2, "tiers": 3, "quart": 4}
_PARTS |= {
    rewritten(word, ("e$", ""), ("q$", "qu"), ("f$", "v")) + "ieme": n
    for word, n in _NUMBERS.items()
    if n > 4
}
_digits = digits_for(_NUMBERS)


def with_digits(text: str) -> str:
    text = rewritten(
        unaccented(text),
        (r"(?<=[a-z])-(?=[a-z])", " "),
        (r"^(?:environ|a peu pres|la|le|les) ", ""),
        (r"^moins ", "-"),
        (r" ?pour ?cents?$", "%"),
    )
    # The first word counts the parts, so "un trente sixieme" is 1/36 and not one and 30/6.
    if (first := re.fullmatch(r"(\w+) (.+?)s?", text)) and first[2] in _PARTS:
        text = f"{_digits(first[1])}/{_PARTS[first[2]]}"
    return rewritten(
        over(_PARTS, _digits(text)),
        (r"(?<=\d) (?:(?:chances?|fois) )?sur (?=\d)", "/"),
        (r"(?<=\d) virgule (?=\d)", "."),
        (r"^(\d+) et (?=\d+/)", r"\1 "),
    )
