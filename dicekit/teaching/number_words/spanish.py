"""Numbers written in Spanish words."""

from dicekit.teaching.number_words.matching import digits_for, over, rewritten, unaccented

THINGS = (
    "turno tirada lanzamiento punto casilla manera vez veces moneda ronda partida dado barco mas"
)
_BELOW_30 = (
    *("cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve", "diez"),
    *("once", "doce", "trece", "catorce", "quince", "dieciseis", "diecisiete", "dieciocho"),
    *("diecinueve", "veinte"),
)
_TENS = ("treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa")
_ONES = {word: n for n, word in enumerate(_BELOW_30[1:10], 1)} | {"un": 1, "una": 1}
_NUMBERS = {word: n for n, word in enumerate(_BELOW_30)} | _ONES | {"cien": 100}
_NUMBERS |= {f"veinti{word}": 20 + n for word, n in _ONES.items()}
for _tens, _word in enumerate(_TENS, 3):
    _NUMBERS[_word] = 10 * _tens
    for _link in (" y ", "i"):
        _NUMBERS |= {f"{_word}{_link}{word}": 10 * _tens + n for word, n in _ONES.items()}

_STEMS = {"medi": 2, "terci": 3, "tercer": 3, "cuart": 4, "quint": 5, "sext": 6, "septim": 7}
_STEMS |= {"octav": 8, "noven": 9, "decim": 10, "duodecim": 12, "vigesim": 20, "centesim": 100}
_STEMS |= {f"{word.removesuffix('a')}av": n for word, n in _NUMBERS.items() if 10 < n < 100}
_PARTS = {stem + end: n for stem, n in _STEMS.items() for end in "oa"} | {"mitad": 2}
_digits = digits_for(_NUMBERS)


def with_digits(text: str) -> str:
    text = rewritten(
        unaccented(text),
        (r"^(?:aproximadamente|aprox\.?|alrededor de|cerca de|unos|unas|el|la) ", ""),
        (r"^menos ", "-"),
        (r" ?por ?ciento$", "%"),
        (r" partes?$", ""),
        (r"\b(\w+nta) y (\w+av[oa]s?)$", r"\1i\2"),
    )
    return rewritten(
        over(_PARTS, _digits(text)),
        (
            r"(?<=\d) (?:(?:vez|veces|posibilidad(?:es)?) )?(?:de cada|de|en|entre|sobre) (?=\d)",
            "/",
        ),
        (r"(?<=\d) (?:coma|punto) (?=\d)", "."),
        (r"^(\d+) (?:enteros? )?y (?=\d+/)", r"\1 "),
    )
