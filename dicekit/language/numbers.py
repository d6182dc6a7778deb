"""Rewriting numbers from the English way to a region's, and keeping sums from reading backwards."""

import re

from dicekit.language.languages import ENGLISH, Language

LEFT_TO_RIGHT, OWN_DIRECTION, END = "\u2066", "\u2068", "\u2069"  # Unicode's isolates
LONGEST_UNBROKEN = 28  # A longer sum might not fit on a phone.

# Code, tags and the target of a link are not words, so nothing in them is rewritten.
_NOT_WORDS = (
    r"`[^`]*`|\]\([^)]*\)|<(?P<tag>code|pre|textarea|style|svg)\b.*?</(?P=tag)>"
    r'|<[a-z][^>]* (?:translate="no"|dir="ltr")[^>]*>[^<]*|</?[a-z][^>]*>'
)
_NUMBER = r"(?<![\d.])(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+\.\d+)|(?<=[\d}])%"
_STYLED = re.compile(rf"{_NOT_WORDS}|(?P<number>{_NUMBER})", re.DOTALL)

_COMPARES = r"[>≈]|<(?![a-z/])|&[lg]t;"
_SIGN = rf"(?:[-+±−×÷=≠≤≥/–→^*|∩∪]|{_COMPARES}|:(?=\d))"  # noqa: RUF001
_VALUE = r"[-+−$£€]?(?:C\(\w+, \w+\)|\d+(?:[.,]\d+)*|[?□½]|[A-Za-z](?:\b|(?=[ᵏⁿ])))"
_POWER = "[²³⁰¹⁴-⁹′ᵏⁿ⁻]*"  # noqa: RUF001
_TERM = rf"(?:(?:[A-Z]\((?!\w+, )|√)?[(\[{{]*{_VALUE}{_POWER}[%!]?(?:[)\]}}]!?)*{_POWER})"
_SUM = re.compile(
    rf"{_NOT_WORDS}|&#?\w{{3,}};"
    rf"|(?P<sum>(?<![A-Za-z])(?:{_COMPARES})?{_TERM}(?:[ \xa0]?{_SIGN}[ \xa0]?{_TERM})*)",
    re.DOTALL,
)
_ISOLATED = re.compile(
    f"{_NOT_WORDS}|{LEFT_TO_RIGHT}(?P<sum>[^{LEFT_TO_RIGHT}-{END}]*){END}", re.DOTALL
)
_ONE_NUMBER = re.compile(r"[(\[{]*(?:[\d.,]+!?|[?□½]!?|[A-Za-z])[)\]}]*")


def in_style(text: str, language: Language) -> str:
    """Text whose numbers are written the English way, with them as the region writes them."""
    if (style := language.number_style) == ENGLISH.number_style:
        return text
    signs = str.maketrans({".": style[0], ",": style[1], "%": f"{style[2]}%"})
    return _STYLED.sub(lambda one: one[0].translate(signs) if one["number"] else one[0], text)


def with_sums_isolated(text: str, language: Language) -> str:
    """In right-to-left text or HTML, make each fraction, sum and percentage read left to right."""
    if not language.is_right_to_left:
        return text
    # A value that was isolated by itself may now be part of a longer sum.
    return _SUM.sub(_isolated, _ISOLATED.sub(lambda one: one["sum"] or one[0], text))


def _isolated(found: re.Match[str]) -> str:
    if not (inside := found["sum"]) or _ONE_NUMBER.fullmatch(inside):
        return found[0]
    # A bracket whose partner is outside the sum belongs to the sentence.
    spare = sum(map(inside.count, "([{")) - sum(map(inside.count, ")]}"))
    start = min(max(spare, 0), len(inside) - len(inside.lstrip("([{")))
    end = max(len(inside) + min(spare, 0), len(inside.rstrip(")]}")))
    # A sum that is cut by a line's end would go on at the other side of the page.
    whole = inside[start:end].replace(" ", "\xa0" if len(inside) <= LONGEST_UNBROKEN else " ")
    return f"{inside[:start]}{LEFT_TO_RIGHT}{whole}{END}{inside[end:]}"
