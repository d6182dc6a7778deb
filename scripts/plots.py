"""Make the files in `dicekit/plots/made`: the usual boards' pictures, and the widths of letters.

Run it with the Python in `.venv`, after changing how a board looks: `python scripts/plots.py`.
"""

import json
from collections import defaultdict
from pathlib import Path

import matplotlib
from fontTools.ttLib import TTFont

from dicekit.plots import made
from dicekit.plots.board import plotted_svg

FONTS = {"normal": "DejaVuSans.ttf", "bold": "DejaVuSans-Bold.ttf"}


def letters_by_width(font_file: str) -> dict[float, list[int]]:
    letters = defaultdict(list)
    with TTFont(Path(matplotlib.get_data_path(), "fonts", "ttf", font_file)) as font:
        for code, glyph in sorted(font.getBestCmap().items()):
            letters[font["hmtx"][glyph][0] / font["head"].unitsPerEm].append(code)
    return letters


def made_texts() -> dict[str, str]:
    with matplotlib.rc_context({"svg.hashsalt": "dicekit"}):  # or each run would give new ids
        texts = {name: plotted_svg(board) for name, board in made.BOARDS.items()}
    widths = {weight: letters_by_width(font_file) for weight, font_file in FONTS.items()}
    texts[made.WIDTHS] = json.dumps(widths, separators=(",", ":"))
    return {name: f"{' '.join(text.split())}\n" for name, text in texts.items()}


def main() -> None:
    matplotlib.rcdefaults()
    for name, text in made_texts().items():
        Path(made.__file__).with_name(name).write_bytes(text.encode())


if __name__ == "__main__":
    main()
