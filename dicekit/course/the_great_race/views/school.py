"""The small board. The name of a panel's place says which rule or replay it shows."""

from typing import Any

from dicekit.boats import SMALL
from dicekit.boats.events import Moved
from dicekit.course.the_great_race.drill import Drill
from dicekit.course.the_great_race.replays import REPLAYS, Watched
from dicekit.course.the_great_race.scenes import SCENES
from dicekit.teaching.pictures import Sea
from dicekit.widgets.boats_words import sentence
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.panel import Act


class SailingSchool(Activity[Drill]):
    template = "./school"
    kind = Drill

    def do_go(self, _: Act) -> None:
        self.work.go_on(self.place.name)
        self.move_on()

    def do_answer(self, act: Act) -> None:
        self.work.answer(self.place.name, act.value)
        self.move_on()

    def is_done(self) -> bool:
        return self.work.is_passed(self.place.name)

    def context(self) -> dict[str, Any]:
        drill, rule = self.work, self.place.name
        step = drill.step(rule)
        return {
            "rule": rule,
            "drill": drill,
            "step": step,
            "sea": Sea(SMALL, step.boats),
            "said": drill.said(rule),
            "rolls": sum(one.kind == "roll" for one in drill.steps(rule)[: drill.done]),
            "turns": len(SCENES[rule]),
            "is_passed": self.is_done(),
        }


class Replaying(Activity[Watched]):
    template = "./replay"
    kind = Watched

    def do_go(self, _: Act) -> None:
        self.work.go_on(REPLAYS[self.place.name])
        self.move_on()

    def is_done(self) -> bool:
        return self.work.shown == len(REPLAYS[self.place.name].moves)

    def context(self) -> dict[str, Any]:
        replay, shown = REPLAYS[self.place.name], self.work.shown
        race, dice = replay.after(shown)
        moves = (event for event in race.last_events if isinstance(event, Moved))
        return {
            "name": self.place.name,
            "replay": replay,
            "shown": shown,
            "is_over": self.is_done(),
            "dice": dice,
            "sea": Sea(SMALL, race.positions),
            "wake": {str(square): "on" for move in moves for square in (move.start, move.end)},
            "story": sentence(race) if shown else replay.opening,
        }
