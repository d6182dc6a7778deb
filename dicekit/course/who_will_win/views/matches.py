"""A match's story, its prize and its length."""

from functools import lru_cache
from typing import Any

from dicekit.boston import Match
from dicekit.course.who_will_win import length, prize
from dicekit.course.who_will_win.story import Story, TurningPoint, story_of
from dicekit.course.who_will_win.views.rounds import SHARED
from dicekit.game.players import called
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.learning.stage import SavedGame
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act


@lru_cache(maxsize=4)
def _story(save: str) -> Story:
    return story_of(Match.from_json(save))


class MatchStory(Activity[TurningPoint]):
    template, kind, follows = "./story", TurningPoint, ("match",)

    def _save(self) -> str:
        return self.place.beside("match").load(SavedGame).save

    def do_check(self, act: Act) -> None:
        if save := self._save():
            self.work.guess(_story(save), act.typed)

    def is_done(self) -> bool:
        return self.work.mood == "yes"

    def context(self) -> dict[str, Any]:
        values = {"work": self.work, "story": None, "chart": "", "note": ""}
        try:
            story = _story(save) if (save := self._save()) else None
        except ValueError as refusal:  # the match goes on without its story
            return values | {"note": str(refusal)}
        if not (story and story.turns):
            return values
        moments = [{called(name): one[name] for name in one} for one in story.moments]
        return values | {"story": story, "chart": chart_html(drawings.match_story(moments))}


class PrizeTable(Activity[prize.Prize]):
    template, kind = "./prize", prize.Prize
    repeatable = ("move",)

    def do_move(self, act: Act) -> None:
        if act.value in map(str, prize.MOVES):
            self.work.move(int(act.value))

    def do_offer(self, _: Act) -> None:
        self.work.offer()

    def do_next(self, _: Act) -> None:
        if self.work.has_next:
            self.work.next_case()
            self.move_on()

    def is_done(self) -> bool:
        return self.work.is_agreed or self.work.number > 0

    def context(self) -> dict[str, Any]:
        return SHARED | {"work": self.work, "prize": prize}


class LengthLab(Activity[length.Lengths]):
    template, kind = "./length", length.Lengths
    follows = ("longer",)
    repeatable = ("change", "play")

    def do_change(self, act: Act) -> None:
        self.work.change(length.CHANGES.get(act.value, 0))

    def do_play(self, _: Act) -> None:
        self.work.play()

    def is_done(self) -> bool:
        return (self.work.has_short and self.work.has_long) or bool(self.work.shortest)

    def context(self) -> dict[str, Any]:
        return SHARED | {"work": self.work, "length": length, "exact": self.has_predicted("longer")}
