"""The table with its scoresheet, the ways to count, and the ten-frames."""

from typing import Any

from dicekit.boston.turns import DICE, total_of
from dicekit.course.one_turn.adding import TEN
from dicekit.course.one_turn.counting_on import WAYS, CountingOn
from dicekit.course.one_turn.ten_frame import TenFrame
from dicekit.course.one_turn.turn import Turns
from dicekit.course.shared.views.toys import PuzzleToy, Toy
from dicekit.course.shared.words import COLOURS
from dicekit.language import tr
from dicekit.plots.looks import looks
from dicekit.widgets.panel import Act

SHEET = tr("your scores")


class TurnToy(Toy[Turns]):
    template = "./turn"
    kind = Turns
    is_shared = False

    def do_roll(self, _: Act) -> None:
        is_full = self.work.step == "full"
        self.ask_first(SHEET, lambda: self.play(self.work.roll), when=is_full, aloud=True)

    def do_keep(self, act: Act) -> None:
        self.play_number(self.work.keep, act)

    def do_say(self, act: Act) -> None:
        self.play_number(self.work.write, act)

    def do_check(self, act: Act) -> None:
        self.play(lambda: self.work.add(act.typed))

    def context(self) -> dict[str, Any]:
        return super().context() | {
            "is_shared": self.is_shared,
            "looks": looks(COLOURS),
            "dice_count": DICE,
            "totals": [total_of(row) for row in self.work.rows],
        }


class SharedTurnToy(TurnToy):
    is_shared = True

    def do_seat(self, act: Act) -> None:
        work = self.work
        clears = bool(work.rows) and work.is_between_turns and act.value != str(work.players)
        self.ask_first(
            SHEET, lambda: self.play_number(self.work.seat, act), when=clears, aloud=True
        )


class Steps(PuzzleToy[CountingOn]):
    template = "./steps"
    kind = CountingOn

    def do_tap(self, act: Act) -> None:
        self.play_number(self.work.tap, act)

    def do_way(self, act: Act) -> None:
        self.play_number(self.work.choose_way, act)

    def do_start(self, act: Act) -> None:
        self.play_number(self.work.start_on, act)

    def do_check(self, act: Act) -> None:
        self.play(lambda: self.work.add(act.typed))

    def context(self) -> dict[str, Any]:
        return super().context() | {"ways": WAYS}


class Frames(PuzzleToy[TenFrame]):
    template = "./frames"
    kind = TenFrame

    def do_move(self, act: Act) -> None:
        self.play_number(self.work.move, act)

    def do_check(self, act: Act) -> None:
        self.play(lambda: self.work.answer(act.typed))

    def context(self) -> dict[str, Any]:
        dice = self.work.dice
        counters = [place for place in self.work.placed for _ in range(dice[place])]
        return super().context() | {"frames": [counters[:TEN], counters[TEN:]], "ten": TEN}
