"""The state of one part of a lesson: a dataclass of plain values, which is saved as JSON."""

import json
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, TypeVar

from cattrs.errors import BaseValidationError
from cattrs.preconf.json import make_converter

from dicekit.language.languages import ENGLISH, speaking
from dicekit.language.phrases import Phrase, in_english
from dicekit.language.saving import loaded_phrase, saved_phrase
from dicekit.teaching.ids import ids_in

RECIPES = "recipes"
_converter = make_converter()


@dataclass
class Work:
    """Give every field a default, so that work saved before the field existed still opens.

    Store a choice as an id, never as its words. `once_in_words` names the fields in which format 1
    of progress has English words, which `id_of` makes into their ids as the work is loaded.
    """

    once_in_words: ClassVar[tuple[str, ...]] = ()

    seed: int = 0
    draws: int = 0

    def next_luck(self) -> Random:
        """Return a new random generator, and count the draw, which changes this work.

        The generator depends only on what is saved, so reloading a page cannot roll again.
        """
        self.draws += 1
        return Random(f"{self.seed}:{self.draws}")

    @property
    def rank(self) -> int:
        """When two copies of this work meet, the higher rank stays. Between equals, the later."""
        return 0


W = TypeVar("W", bound=Work)


def saved_work(work: Work) -> Any:
    """A field that holds a reply is saved with its recipe, so that it can change language."""
    replies = {name: one for name, one in vars(work).items() if isinstance(one, Phrase) and one}
    saved = json.loads(_converter.dumps(work))
    replies = {name: one for name, one in replies.items() if name in saved}
    saved |= {name: in_english(one) for name, one in replies.items()}
    recipes = {name: saved_phrase(one) for name, one in replies.items()}
    return saved | {RECIPES: recipes} if recipes else saved


def loaded_work(kind: type[W], saved: Any) -> W:
    try:
        if not isinstance(saved, dict):
            raise TypeError
        work = _converter.structure(saved, kind)
    except (BaseValidationError, TypeError):
        raise ValueError("This saved work is damaged.") from None
    for name in kind.once_in_words:
        setattr(work, name, ids_in(getattr(work, name)))
    if isinstance(recipes := saved.get(RECIPES), dict):
        for name in recipes.keys() & saved.keys() & vars(work).keys():
            # If the recipe is damaged, the English that was saved will do.
            with suppress(ValueError, RecursionError), speaking(ENGLISH):
                if (reply := loaded_phrase(recipes[name])) == getattr(work, name):
                    setattr(work, name, reply)
    return work
