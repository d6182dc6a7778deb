"""The one error that a command shows as a plain sentence."""


class Refusal(Exception):
    """A command cannot go on. The message says why, and what to try."""


def reason(error: OSError) -> str:
    """The system's own words for an error, to go in the middle of a sentence."""
    words = (error.strerror or str(error)).rstrip(".")
    return words[:1].lower() + words[1:]
