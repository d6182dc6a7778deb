"""Numbers written in English words."""

import re

THINGS = "turn roll throw pip point square way time coin round win game die dice boat more"
UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12}


def in_words(number: int) -> str:
    """A number from 0 to 99."""
    if number < len(UNITS):
        return UNITS[number]
    tens, units = divmod(number, 10)
    return TENS[tens - 2] + (f"-{UNITS[units]}" if units else "")


_NUMBERS = {in_words(number): number for number in range(100)} | {"nought": 0}
_NUMBER = re.compile(rf"\b(?:(?:{'|'.join(TENS)})[ -](?:{'|'.join(UNITS[1:10])})|[a-z]+)\b")
_PART = re.compile(rf"(?:(?:an?|(\d+))[ -])?({'|'.join(_PARTS)})s?$")


def with_digits(text: str) -> str:
    """ "twenty one" becomes "21", and "five sixths" becomes "5/6"."""
    text = _NUMBER.sub(lambda word: str(_NUMBERS.get(word[0].replace(" ", "-"), word[0])), text)
    text = _PART.sub(lambda part: f"{part[1] or 1}/{_PARTS[part[2]]}", text)
    return re.sub(r"^(\d+) and (\d+/\d+)$", r"\1 \2", text)
