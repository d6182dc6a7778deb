"""The chart of an experiment, which gives its exact answer and then its band when asked."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicekit.curriculum.outline import Outline
from dicekit.curriculum.place import Place
from dicekit.curriculum.pooling import Reveal, pooled_chart
from dicekit.language.languages import Language, language
from dicekit.teaching.answers import Predicted
from dicekit.teaching.ids import id_of
from dicekit.widgets.markup import chart_html


def pooled_html(lesson: Outline, name: str, counts: tuple[int, ...], shown: Reveal) -> Markup:
    return _pooled_html(language(), lesson, name, counts, shown)


@lru_cache(4)
def _pooled_html(
    _: Language, lesson: Outline, name: str, counts: tuple[int, ...], shown: Reveal
) -> Markup:
    """Drawing is slow, and most changes to a page leave its charts as they were."""
    experiment = lesson.plan.experiments[name]
    drawing = pooled_chart(
        experiment,
        dict(zip(experiment.outcomes, counts, strict=True)),
        is_young=lesson.is_for_the_young,
        shows_exact=shown >= Reveal.EXACT,
        shows_band=shown >= Reveal.BAND,
    )
    return chart_html(drawing)


class RevealedChart:
    """A learner's chart of these counts, when they have `asked` that many times for more."""

    def __init__(self, place: Place, counts: Mapping[Any, int], asked: int) -> None:
        lesson = place.lesson
        experiment = lesson.plan.experiments[place.name]
        guess = experiment.prediction
        has_guessed = not guess or place.beside(guess).load(Predicted).option
        can_reveal = has_guessed and not lesson.is_for_the_young and experiment.exact()
        most = Reveal.BAND if can_reveal else Reveal.NOTHING
        counts = {outcome: counts.get(outcome, 0) for outcome in experiment.outcomes}
        self.shown = Reveal(max(0, min(asked, most)))
        self.has_more = self.shown < most
        self.waits_for = "" if has_guessed else id_of(guess)
        self.html = pooled_html(lesson, place.name, (*counts.values(),), self.shown)
        # A reading may quote the exact answer or the band, so it comes after both.
        self.reading = experiment.reading(counts) if has_guessed and not self.has_more else ""
