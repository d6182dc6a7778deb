"""Finding a message's translation. Each catalogue is a folder with a gettext file per language."""

import logging
import re
from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from threading import RLock

from dicekit.language.languages import ENGLISH, PSEUDO, Language

PACKAGE = Path(__file__).parent.parent
FOLDER = "locale"
KIT = PACKAGE / FOLDER
OWN_ENDING = f".{FOLDER}"
FETCHERS: list[Callable[[str], None]] = []  # A static site adds one, to fetch a language's files.
PLACEHOLDER = re.compile(r"\{([a-z_][a-z\d_]*)\}")
_NOT_WORDS = re.compile(rf"{PLACEHOLDER.pattern}|</?\w+>|\]\([^)]*\)|`[^`]*`|(?P<words>[A-Za-z])")
_PLAIN = "abcdefghijklmnopqrstuvwxyz"
_ACCENTED = "àƀçđéƒĝĥîĵķľɱñöþɋŕšţûṽŵẋýž"
_ACCENTS = str.maketrans(_PLAIN + _PLAIN.upper(), _ACCENTED + _ACCENTED.upper())

_known: dict[tuple[Path, str, int | None], NullTranslations] = {}
_in_turn = RLock()


@cache
def catalogue_of(file: str) -> Path:
    """The catalogue for the words in a file: its lesson's, or else the kit's."""
    path = Path(file)
    if path.is_relative_to(PACKAGE / "course") and path.parent != PACKAGE / "course":
        return PACKAGE.joinpath(*path.relative_to(PACKAGE).parts[:2], FOLDER)
    for one in (path, *path.parents):
        if (name := one.name.removesuffix(".py")).endswith(".plan"):
            return one.with_name(name.removesuffix(".plan") + OWN_ENDING)
    return KIT


@cache
def built_in_catalogues() -> dict[str, Path]:
    """The kit's catalogue and those of the course, by name."""
    folders = (init.parent for init in sorted(PACKAGE.glob("course/*/__init__.py")))
    return {"kit": KIT} | {folder.name: folder / FOLDER for folder in folders}


def translations(catalogue: Path, code: str) -> NullTranslations:
    """A teacher's own catalogue is read again when it changes."""
    changed_at = None
    if catalogue.name != FOLDER and (source := catalogue / f"{code}.po").is_file():
        changed_at = source.stat().st_mtime_ns
    if (key := (catalogue, code, changed_at)) not in _known:
        with _in_turn:  # A whole class may arrive at once, and one reading serves them all.
            _known[key] = _known.get(key) or _read(catalogue, code)
    return _known[key]


def _read(catalogue: Path, code: str) -> NullTranslations:
    """A PO file is compiled as it is read, so that an edit needs no other step.

    A static site has no Babel, and so fetches compiled files in their place.
    """
    if (source := catalogue / f"{code}.po").is_file():
        from dicekit.language.po_files import compiled

        try:
            return GNUTranslations(BytesIO(compiled(source)))
        except ValueError as fault:
            logging.getLogger("dicekit").warning("%s Its words stay in English.", fault)
            return NullTranslations()
    for fetch in FETCHERS:
        fetch(code)
    ready = source.with_suffix(".mo")
    return GNUTranslations(BytesIO(ready.read_bytes())) if ready.is_file() else NullTranslations()


def looked_up(
    language: Language, catalogue: Path, context: str, one: str, many: str = "", count: int = 1
) -> str:
    """A message in a language, with its placeholders still empty. English is the fallback."""
    if language.code == ENGLISH.code:
        english = one if count == 1 else many
        return _accented(english) if language == PSEUDO else english
    known = translations(catalogue, language.code)
    if many:
        return (
            known.npgettext(context, one, many, count)
            if context
            else known.ngettext(one, many, count)
        )
    return known.pgettext(context, one) if context else known.gettext(one)


def _accented(message: str) -> str:
    return _NOT_WORDS.sub(lambda x: x[0].translate(_ACCENTS) if x["words"] else x[0], message)
