"""A question that was changed after learners had answered it."""

from random import Random

from dicekit.teaching.questions import Maker, Marked

MOST_FORMS = 3  # A ticket's code has room for no more.


class Revised:
    """It makes questions of its last form. A try at an earlier form is still shown against that.

    Tries and codes know the forms by their order, so a new one goes at the end.
    """

    def __init__(self, *forms: Maker) -> None:
        if not 2 <= len(forms) <= MOST_FORMS:
            raise ValueError(f"A revised question has from 2 to {MOST_FORMS} forms.")
        self.forms = forms

    def __call__(self, luck: Random) -> Marked:
        return self.forms[-1](luck)


def latest_form(maker: Maker) -> int:
    return len(maker.forms) - 1 if isinstance(maker, Revised) else 0


def in_form(maker: Maker, form: int) -> Maker:
    """A form that the question does not have, as in a damaged file, is taken as its latest."""
    if isinstance(maker, Revised) and form in range(len(maker.forms)):
        return maker.forms[form]
    return maker
