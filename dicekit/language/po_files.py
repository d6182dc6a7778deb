"""Reading, checking, compiling and updating a catalogue's PO files, with Babel."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

# What must come through a translation as it is: tags, code, and the targets of links.
_MARKUP = re.compile(r"</?[a-z]+>|`[^`]*`|\]\([^)]*\)|(?<=<code>).*?(?=</code>)")
_PLACEHOLDER = re.compile(r"\{[^{}\s,;\d][^{}\s,;]*\}")
# Chinese counts in ten thousands, so "60 million" need not keep its 60.
_NUMBER = re.compile(r"[0-9]++(?:[.,][0-9]+)*+%?(?! million)")
SAID_IN_WORDS = {"0", "1", "2"}  # Arabic has a form of the noun for each


def read_catalog(path: Path) -> Catalog:
    try:
        return read_po(BytesIO(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), abort_invalid=True)
    except PoFileError as fault:
        where = f"{path.parent.name}/{path.name}, line {fault.lineno + 1}"
        raise ValueError(f"{where}: This is not a line of a PO file.") from None
    except (OSError, LookupError, ValueError):
        where = f"{path.parent.name}/{path.name}"
        raise ValueError(f"{where}: It cannot be read. Save it as a PO file in UTF-8.") from None


def compiled(path: Path) -> bytes:
    """The MO file. A message that would lose a value is left out, and so is said in English."""
    catalog = read_catalog(path)
    for message in [*catalog]:
        if message.id and (not all(forms(message.string)) or any(_lost_values(message))):
            catalog.delete(message.id, message.context)
    write_mo(written := BytesIO(), catalog)
    return written.getvalue()


def forms(words: object) -> tuple[str, ...]:
    return (*words,) if isinstance(words, list | tuple) else (str(words or ""),)


def faults(english: Catalog, path: Path) -> Iterator[str]:
    """Each message that a PO file lacks, has wrong, or should no longer have."""
    catalog = read_catalog(path) if path.exists() else Catalog()
    for source in filter(_has_id, english):
        found = catalog.get(source.id, source.context)
        if not found or forms(found.id) != forms(source.id) or not all(forms(found.string)):
            yield f"missing: {forms(source.id)[0]}"
        elif found.fuzzy:
            yield f"stale: {forms(source.id)[0]}"
        else:
            yield from (f"mismatched ({why}): {forms(source.id)[0]}" for why in mismatches(found))
    for message in filter(_has_id, catalog):
        if not english.get(message.id, message.context):
            yield f"stale: {forms(message.id)[0]}"


def mismatches(message: Message) -> Iterator[str]:
    yield from _lost_values(message)
    english = forms(message.id)
    numbers = set.intersection(*({*_NUMBER.findall(one)} for one in english)) - SAID_IN_WORDS
    for form in forms(message.string):
        if Counter(_MARKUP.findall(form)) not in (Counter(_MARKUP.findall(x)) for x in english):
            yield "its tags, code or links differ"
        if lost := numbers - {*_NUMBER.findall(form.replace(" million", ""))}:
            yield f"it must have {min(lost)}, written as in the English"


def _lost_values(message: Message) -> Iterator[str]:
    english = [{*_PLACEHOLDER.findall(one)} for one in forms(message.id)]
    count = {"{n}"} if message.pluralizable else set()
    translated = forms(message.string)
    for place, form in enumerate(translated, 1):
        has = {*_PLACEHOLDER.findall(form)}
        # A form for one number, such as "a roll", may say that number in words.
        is_for_many = place > min(3, len(translated) - 1)
        needed = english[-1] if is_for_many else set.intersection(*english) - count
        yield from (f"it lacks {name}" for name in sorted(needed - has))
        yield from (f"there is no {name}" for name in sorted(has - count.union(*english)))


def updated(english: Catalog, path: Path) -> bytes:
    """The PO file with today's messages. One that was reworded keeps its translation, as fuzzy."""
    catalog = read_catalog(path) if path.exists() else Catalog(path.stem, header_comment="#")
    is_changed = {*map(_key, filter(_has_id, catalog))} - {*map(_key, english)}
    catalog.update(english, no_fuzzy_matching=not is_changed, update_creation_date=False)
    return po_file(catalog)


def po_file(catalog: Catalog) -> bytes:
    catalog.fuzzy, catalog.charset = False, "utf-8"
    for message in catalog:
        message.flags.discard("python-format")  # Babel takes "30% of" for one
    write_po(written := BytesIO(), catalog, width=0, ignore_obsolete=True, include_lineno=False)
    # Dates and Babel's version would change a file whose messages have not.
    unwanted = (
        rb'"(?:POT?-\w+-Date|Generated-By|Report-Msgid-Bugs-To|Last-Tr\w+|Language-Team):.*\n'
    )
    steady = re.sub(unwanted, b"", written.getvalue())
    # Babel reads a project's name of one word as a version, and writes it back after a space.
    named = re.sub(rb"(?<=Project-Id-Version: )(PROJECT VERSION| dicekit)", b"dicekit", steady)
    return named.rstrip() + b"\n"


def _has_id(message: Message) -> bool:
    return bool(message.id)


def _key(message: Message) -> tuple[object, ...]:
    return forms(message.id), message.context
