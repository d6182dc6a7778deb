"""The path counter, the seesaw and the rule changer."""

from typing import Any

from dicekit.boston import score_distribution, turns
from dicekit.course.what_will_i_score import paths, rule_changer, seesaw
from dicekit.curriculum.waiting import first_untried
from dicekit.language import tr
from dicekit.plots import drawings
from dicekit.widgets.learning.activity import Activity
from dicekit.widgets.markup import chart_html
from dicekit.widgets.panel import Act

PICKS = {f"{roll}:{face}": (roll, face) for roll in range(turns.DICE) for face in turns.FACES}
LEAST_TILT, MOST_TILT = 0.8, 5.0  # degrees


class PathLab(Activity[paths.Paths]):
    template, kind = "./paths", paths.Paths

    def is_done(self) -> bool:
        return self.work.is_built

    def do_pick(self, act: Act) -> None:
        if act.value in PICKS:
            self.work.pick(*PICKS[act.value])

    def do_check(self, act: Act) -> None:
        found = len(self.work.found)
        self.work.count(act.typed)
        if len(self.work.found) != found:
            self.move_on()

    def do_pour(self, _: Act) -> None:
        self.work.pour()

    def context(self) -> dict[str, Any]:
        return {
            "work": self.work,
            "turns": turns,
            "ways": paths.ways_of(self.work.picked),
            "piles": self.work.piles(),
            "tallest": max(score_distribution().ways.values()),
        }


class SeesawLab(Activity[seesaw.Seesaw]):
    template, kind = "./seesaw", seesaw.Seesaw
    repeatable = ("nudge",)

    def is_done(self) -> bool:
        return self.work.is_balanced and not self.work.has_next

    def do_nudge(self, act: Act) -> None:
        self.work.nudge(seesaw.NUDGES.get(act.value, 0))

    def do_next(self, _: Act) -> None:
        if self.work.has_next:
            self.work.next_load()
            self.move_on()

    def context(self) -> dict[str, Any]:
        work = self.work
        gap = float(work.load.mean - work.pivot)
        # Even a hundredth off must be seen to tip.
        tilt = min(MOST_TILT, LEAST_TILT + 4 * abs(gap)) * (1 if gap > 0 else -1)
        return {
            "work": work,
            "names": seesaw.LOADS,
            "loads": seesaw.loads(),
            "nudges": seesaw.NUDGES,
            "chances": {value: float(chance) for value, chance in work.load.items()},
            "tilt": 0 if work.is_balanced else tilt,
        }


class RuleLab(Activity[rule_changer.RuleChanger]):
    """Until a rule is changed, it keeps back the exact answers that the seesaw is there to find."""

    follows = ("seesaw",)
    template, kind = "./rules", rule_changer.RuleChanger

    def is_done(self) -> bool:
        return bool(self.work.met)

    def do_turn(self, act: Act) -> None:
        dial, _, value = act.value.partition(":")
        self.work.turn(dial, value)

    def context(self) -> dict[str, Any]:
        own, usual = score_distribution(self.work.rules), score_distribution()
        both = {tr("Traditional"): usual, tr("Your rules"): own}
        waits_for = first_untried(self.desk.progress, self.place.lesson, ["seesaw"])
        values = {"work": self.work, "changer": rule_changer, "own": own, "both": both, "chart": ""}
        if not waits_for or self.work.turned:
            chart = drawings.comparison_chart(
                both, mean=True, title=tr("Exact chances"), outcome=tr("Score")
            )
            values["chart"] = chart_html(chart)
        return values
