"""Numbers written in Chinese characters."""

import re

from dicekit.teaching.number_words.matching import rewritten

THINGS = "个 次 点 分 格 种 轮 场 步 枚 颗 张 人 回合"
_DIGITS = str.maketrans("零〇一二两三四五六七八九", "001223456789")
_PLACES = {"十": 10, "百": 100, "千": 1_000, "万": 10_000}
_NUMERAL = re.compile("[零〇一二两三四五六七八九十百千万]+")
_WELL_FORMED = re.compile(r"(?:\d万0?)?(?:\d?千0?)?(?:\d?百0?)?(?:\d?十)?\d?")


def with_digits(text: str) -> str:
    text = rewritten(
        text,
        ("。$", ""),
        (r"^(?:大约|大概|约)|左右$", ""),
        ("^负", "-"),
        ("^一?半$", "1/2"),
        ("^百分之(.+)", r"\1%"),
    )
    return rewritten(
        _NUMERAL.sub(lambda numeral: _value(numeral[0]), text),
        (r"(?<=\d)点(?=\d)", "."),
        (r"(\d+) ?分之 ?(\d+)", r"\2/\1"),  # The whole is said first, and then the part.
        (r"(?<=\d)又(?=\d)", " "),
        (r"^(\d)成$", r"\g<1>0%"),
    )


def _value(numeral: str) -> str:
    """Digits that are only listed, as after a decimal point, stay in their order."""
    signs = numeral.translate(_DIGITS)
    if signs.isdecimal():
        return signs
    if not _WELL_FORMED.fullmatch(signs):
        return numeral
    # A last digit with no 零 before it takes the next place down: 一百二 is 120.
    last = re.search(r"(\D?)(\d)$", signs)
    ones = int(last[2]) * _PLACES.get(last[1], 10) // 10 if last else 0
    places = re.findall(r"([1-9]?)(\D)", signs)
    return str(ones + sum(int(digit or 1) * _PLACES[place] for digit, place in places))
