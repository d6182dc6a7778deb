"""What every skill's questions are made with."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import TypeAlias, TypeVar

from dicekit.course.shared.making import distinct, redraw_unless
from dicekit.teaching import Mistake, Number
from dicekit.teaching.pictures import Picture
from dicekit.teaching.questions import Maker, Marked, drawn

Story = TypeVar("Story")
# Whole sentences of one story, made from the names and numbers that were drawn.
Wording: TypeAlias = Callable[..., str]


class Form:
    """One form of a skill, which asks its question in any of several settings."""

    def __init__(self, *settings: Maker) -> None:
        self.settings = settings

    def __call__(self, luck: Random) -> Marked:
        # A poor draw stays in its setting, so that a fussy setting comes up as often as the rest.
        return drawn(luck.choice(self.settings), luck.getrandbits(32))


def told(make: Callable[[Random, Story], Marked], stories: Iterable[Story]) -> list[Maker]:
    """One setting for each story."""

    def setting(story: Story) -> Maker:
        return lambda luck: make(luck, story)

    return [*map(setting, stories)]


def number(
    text: str,
    answer: Fraction | int,
    *mistakes: Mistake | None,
    pictures: Sequence[Picture] = (),
    hints: Sequence[str],
    solution: str,
) -> Number:
    """A question that no listed mistake gets right. None is a mistake that cannot be made here."""
    possible = [mistake for mistake in mistakes if mistake]
    redraw_unless(all(mistake.value != answer for mistake in possible))
    possible = distinct(answer, possible)
    redraw_unless(len(possible) >= 2)
    return Number(
        text, answer, pictures=pictures, mistakes=possible, hints=hints, solution=solution
    )
