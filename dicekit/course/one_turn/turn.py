"""Turns of Going to Boston in which the child keeps, writes and adds."""

from dataclasses import dataclass, field

from dicekit.boston.rules import TRADITIONAL, kept_die, leaders
from dicekit.boston.turns import DICE, FACES, total_of
from dicekit.course.one_turn.adding import adding_slips, objection, sum_text
from dicekit.course.shared.toys import Reply, ToyWork
from dicekit.course.shared.words import COLOURS
from dicekit.language import tr, trn

TURNS_ALONE = 3


@dataclass
class Turns(ToyWork):
    """`rows` are the finished turns. `kept` are this turn's dice, and `written` are on the sheet.

    The sheet has a row for each player, or a few for a child alone.
    """

    players: int = 1
    rows: list[list[int]] = field(default_factory=list)
    rolled: list[int] = field(default_factory=list)
    kept: list[int] = field(default_factory=list)
    written: int = 0
    is_added: bool = False
    needs_help: bool = False

    @property
    def names(self) -> list[str]:
        """What each row of the sheet is called."""
        if self.players > 1:
            return list(COLOURS[: self.players])
        return [tr("Turn {number}", number=number + 1) for number in range(TURNS_ALONE)]

    @property
    def step(self) -> str:
        if self.is_added:
            return "full" if len(self.rows) == len(self.names) else "next"
        if self.written < len(self.kept):
            return "write"
        if self.rolled:
            return "keep"
        return "roll" if self.dice_left else "add"

    @property
    def dice_left(self) -> int:
        return DICE - len(self.kept)

    @property
    def is_finished(self) -> bool:
        """Each player has had a turn."""
        return len(self.rows) >= self.players

    @property
    def is_between_turns(self) -> bool:
        return self.is_added or not (self.kept or self.rolled)

    @property
    def best_rows(self) -> tuple[int, ...]:
        return leaders(dict(enumerate(map(total_of, self.rows)))) if self.step == "full" else ()

    @property
    def task(self) -> str:
        if self.step == "full":
            return tr("The sheet is full. The best score gets a star!")
        name = self.names[len(self.rows)]
        if self.step == "next":
            return (
                tr("Now it is {name}’s turn.", name=name)
                if self.players > 1
                else tr("Well done! That was one whole turn.")
            )
        return self._task_for(name) if self.players > 1 else self._task_alone()

    def seat(self, players: int) -> Reply | None:
        if not self.is_between_turns or players == self.players:
            return None
        if players not in range(1, len(COLOURS) + 1):
            return None
        self.players, self.rows = players, []
        self._clear_the_table()
        return Reply()

    def roll(self) -> Reply | None:
        """After a turn, this starts the next one."""
        if self.step == "full":
            self.rows = []
        if self.is_added:
            self._clear_the_table()
        if self.step != "roll":
            return None
        self.rolled = self.next_luck().choices(FACES, k=self.dice_left)
        return Reply()

    def keep(self, place: int) -> Reply | None:
        if self.step != "keep" or place not in range(len(self.rolled)):
            return None
        face = self.rolled[place]
        if face != kept_die(TRADITIONAL, self.rolled):
            return Reply(
                tr("There is a die with more than {face}. Keep the highest.", face=face), "no"
            )
        self.kept.append(self.rolled.pop(place))
        has_twin = face in self.rolled
        return Reply(
            tr("Yes! They are the same, so keep just one.") if has_twin else tr("Yes!"), "yes"
        )

    def write(self, number: int) -> Reply | None:
        if self.step != "write" or number not in FACES:
            return None
        if number != self.kept[-1]:
            return Reply(
                tr("Not {number}. Count the pips on the die you just kept.", number=number), "no"
            )
        self.written, self.rolled = self.written + 1, []
        return Reply(tr("{number} is on the sheet.", number=number), "yes")

    def add(self, typed: str) -> Reply | None:
        if self.step != "add":
            return None
        hint = tr("Say {start}. Then count on along the dots.", start=self.kept[0])
        if wrong := objection(typed, total_of(self.kept), adding_slips(self.kept), hint):
            self.needs_help |= wrong.mood == "no"
            return wrong
        self.rows.append(list(self.kept))
        self.is_added = True
        return Reply(tr("Yes! {sum}.", sum=sum_text(self.kept)), "yes")

    def _task_alone(self) -> str:
        is_last = self.dice_left == 1
        return {
            "roll": tr("Roll the last die.")
            if is_last
            else trn("Roll {n} die.", "Roll {n} dice.", self.dice_left),
            "keep": tr("Tap the last die to keep it.") if is_last else tr("Tap the die to keep."),
            "write": tr("Write down the die you kept. Tap its number."),
            "add": tr("Add the dice you kept. Tap the total, then the tick."),
        }[self.step]

    def _task_for(self, name: str) -> str:
        if self.step == "roll" and self.dice_left == 1:
            return tr("{name}, roll the last die.", name=name)
        if self.step == "keep" and self.dice_left == 1:
            return tr("{name}, tap the last die to keep it.", name=name)
        return {
            "roll": trn(
                "{name}, roll {n} die.", "{name}, roll {n} dice.", self.dice_left, name=name
            ),
            "keep": tr("{name}, tap the die to keep.", name=name),
            "write": tr("{name}, write down the die you kept. Tap its number.", name=name),
            "add": tr("{name}, add the dice you kept. Tap the total, then the tick.", name=name),
        }[self.step]

    def _clear_the_table(self) -> None:
        self.rolled, self.kept, self.written = [], [], 0
        self.is_added = self.needs_help = False
