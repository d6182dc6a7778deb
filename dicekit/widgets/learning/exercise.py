"""A cell that starts with `%%exercise NAME` is handed to the lesson's activity of that name.

Only Jupyter's running of a cell leads here. No message from a page does, so a page with its code
hidden has no way to run a learner's code.
"""

from collections.abc import Callable
from typing import Any

from IPython import get_ipython

from dicekit.language import tr
from dicekit.teaching.work import W
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.learning.keeper import Keeper, keeper
from dicekit.widgets.session import session


class ExerciseCard(Activity[W]):
    """An activity that takes the code of a cell."""

    def run_cell(self, code: str, names: dict[str, Any]) -> None:
        """Take the cell's `code`, without its first line. `names` are the notebook's own."""
        raise NotImplementedError

    def change(self, the_work: Callable[[], object]) -> None:
        """Call `the_work` and save what it changes, once it is known who is learning.

        Run All runs every cell before the browser can say, and Guest must not get the credit.
        """

        def save(_: object = None) -> None:
            with self.explaining():
                the_work()
                self.refresh()

        if isinstance(own := keeper(), Keeper) and not own.has_heard:
            own.observe(save, "has_heard")  # It changes only once.
        else:
            save()


def offer_exercises(activity: Callable[[str], object]) -> None:
    """Teach this notebook `%%exercise`. `activity` gives the lesson's activity of a name."""
    if not (shell := get_ipython()):
        return

    def exercise(name: str, code: str) -> None:
        """Run this cell, and check it as the lesson's exercise of that name."""
        if session().hides_code:  # Voila runs every cell, and this code is not the learner's.
            return
        try:
            card = activity(name.strip())
        except ValueError:
            card = None
        if isinstance(card, ExerciseCard):
            with session().lock:
                card.run_cell(code, shell.user_ns)
        else:
            print(
                tr(
                    "This lesson has no exercise “{name}”. Put the cell's first line back "
                    "as it was.",
                    name=name,
                )
            )

    shell.register_magic_function(exercise, "cell")
