import re
from importlib.resources import files

from dicekit.plots import made
from scripts.plots import made_texts


def marks(text):
    """The colours and words of a picture. Another matplotlib may round its numbers otherwise."""
    return re.findall(r"#[0-9a-f]{6}\b|<!-- .*? -->|<(?:path|use|text)\b", text)


def test_the_boards_made_ahead_of_time_are_as_they_would_be_plotted_now():
    texts = made_texts()
    for name in made.BOARDS:
        kept = (files(made) / name).read_text("utf-8")
        assert marks(kept) == marks(texts[name]) != [], "Run scripts/plots.py."
