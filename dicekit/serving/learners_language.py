"""Which language a request is answered in."""

from contextlib import suppress

from tornado.web import RequestHandler

from dicekit.language.languages import Language, best_language, language_called

COOKIE, COOKIE_DAYS = "dicekit-lang", 365
MOST_PREFERRED = 20


def language_of(handler: RequestHandler) -> Language:
    """That of `?lang=`, which is remembered, or else the last one chosen, or else the browser's."""
    chosen = handler.get_cookie(COOKIE) or ""
    with suppress(ValueError):  # A child can do nothing about a mistyped link.
        asked = handler.request.query_arguments.get("lang", [b""])[-1].decode("ascii").strip()
        language_called(asked)
        handler.set_cookie(COOKIE, chosen := asked, expires_days=COOKIE_DAYS, samesite="Lax")
    # Browsers list them in order of preference, so the weights add nothing.
    preferred = handler.request.headers.get("Accept-Language", "").split(",")[:MOST_PREFERRED]
    return best_language(chosen, (one.partition(";")[0] for one in preferred))
