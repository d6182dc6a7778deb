"""Bring the catalogues up to date with the English, and say what is left to translate.

Run it with the Python in `.venv`. Name catalogues, such as `kit fair_dice`, to update only those.
"""

import json
import re
import sys
from pathlib import Path

from babel import Locale, localedata, numbers
from babel.messages import Catalog

from dicekit.curriculum.course import Course
from dicekit.disk import files_in, shipped_lessons
from dicekit.language.catalogues import PACKAGE, built_in_catalogues, catalogue_of
from dicekit.language.extracting import ENDINGS, english_catalog
from dicekit.language.languages import NUMBER_STYLES, TRANSLATED
from dicekit.language.po_files import faults, updated


def sources(catalogue: Path) -> list[Path]:
    notebooks = sorted(shipped_lessons().glob("*.ipynb"))
    code = (path for path in files_in(PACKAGE).values() if path.suffix in ENDINGS)
    return [
        *(path for path in notebooks if Course().catalogue(path.stem) == catalogue),
        *(path for path in code if catalogue_of(str(path)) == catalogue),
    ]


def english(catalogue: Path) -> Catalog:
    return english_catalog(sources(catalogue), PACKAGE.parent)


def number_styles() -> dict[str, list[str]]:
    """Digits are always the Western ones, so these are the signs that go with those."""
    styles = {}
    for name in sorted(localedata.locale_identifiers(), key=len):
        if name == "en" or name.partition("_")[0] in TRANSLATED:
            locale = Locale.parse(name)
            before_percent = re.search(r"(\s?)%", locale.percent_formats[None].pattern)[1]
            marks = [numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale)]
            tag = "-".join(filter(None, [locale.language, locale.territory]))
            styles.setdefault(tag, [*marks, before_percent])
    return dict(sorted(styles.items()))


def main(names: list[str]) -> None:
    NUMBER_STYLES.write_text(json.dumps(number_styles()) + "\n", "utf-8")
    for name in names or built_in_catalogues():
        catalogue = built_in_catalogues()[name]
        catalogue.mkdir(exist_ok=True)
        messages = english(catalogue)
        for path in (catalogue / f"{code}.po" for code in TRANSLATED):
            path.write_bytes(updated(messages, path))
            for fault in faults(messages, path):
                print(f"{path.relative_to(PACKAGE.parent)}: {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
