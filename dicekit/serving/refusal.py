"""The one error that a command shows as a plain sentence."""

from collections.abc import Iterator
from contextlib import contextmanager

MOVE_HOME = "Set DICEKIT_HOME to a folder that you can write in."


class Refusal(Exception):
    """A command cannot go on. The message says why, and what to try."""


@contextmanager
def refusing(doing: str, advice: str = "") -> Iterator[None]:
    """Turn the system's error into "Cannot <doing>: <its reason>. <advice>".

    A ValueError is the kit's own refusal, and keeps its words.
    """
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot {doing}: {reason(error)}. {advice}".rstrip()) from None
    except ValueError as error:
        raise Refusal(str(error)) from None


def reason(error: OSError) -> str:
    """The system's own words for an error, to go in the middle of a sentence."""
    words = (error.strerror or str(error)).rstrip(".")
    return words[:1].lower() + words[1:]
