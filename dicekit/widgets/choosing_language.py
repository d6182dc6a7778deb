"""Choosing the language of a notebook's widgets."""

from dicekit.language.languages import language_called
from dicekit.widgets.session import session


def use_language(lang: str) -> None:
    """Show this notebook's widgets in another language. Call it before making any of them.

    A page with the code hidden needs no such call, since it is in each learner's own language.

    Args:
        lang: "en", "es", "fr", "ar" or "zh". Add a region for its way of writing numbers, as in
            "es-MX".
    """
    session().speak(language_called(lang))
