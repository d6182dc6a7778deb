"""The text in a file."""

from dicekit.classroom.roster.limits import LARGEST_FILE
from dicekit.language import tr


def decoded(content: bytes, encoding: str | None) -> tuple[str, str | None]:
    """The text, and the encoding that was guessed if the file is not Unicode."""
    guess = None if encoding else _detected(content)
    try:
        text = content.decode(encoding or str(guess), "replace")
    except (LookupError, ValueError):
        raise ValueError(f"No encoding is called {encoding!r:.40}. Try cp1252 or utf-8.") from None
    return text, None if not guess or guess.startswith(("utf-", "ascii")) else guess


def _detected(content: bytes) -> str:
    import chardet

    found = chardet.detect(content, max_bytes=LARGEST_FILE, compat_names=False)
    if not found["encoding"]:
        raise ValueError(
            tr(
                "This is not text or a spreadsheet (it is {kind}). "
                "Paste the names, or save them as .xlsx or .csv.",
                kind=found["mime_type"],
            )
        )
    return found["encoding"]
