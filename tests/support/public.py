"""The modules whose names are public: those that have an `__all__`."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in ROOT.glob("dicekit/**/*.py")
    if "\n__all__ = " in path.read_text("utf-8")
)
