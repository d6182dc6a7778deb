import re
from importlib.resources import files

from dicekit.plots import made
from scripts.plots import FONTS, letters_by_width, made_texts


def marks(text):
    """The colours and words of a picture. Another matplotlib may round its numbers otherwise."""
    return re.findall(r"#[0-9a-f]{6}\b|<!-- .*? -->|<(?:path|use|text)\b", text)


def test_the_boards_made_ahead_of_time_are_as_they_would_be_plotted_now():
    texts = made_texts()
    for name in made.BOARDS:
        kept = (files(made) / name).read_text("utf-8")
        assert marks(kept) == marks(texts[name]) != [], "Run scripts/plots.py."


def test_the_widths_of_letters_are_those_of_the_font_that_is_printed():
    """Another matplotlib's copy of the font may have more letters."""
    for weight, font_file in FONTS.items():
        found = letters_by_width(font_file).items()
        widths = {chr(code): width for width, codes in found for code in codes}
        kept = made.letter_widths(weight == "bold")
        assert kept.items() <= widths.items(), "Run scripts/plots.py."
