"""A race along a straight track, in which the child makes every hop and says when to stop."""

from dataclasses import dataclass, field

from dicekit.course.shared.sailing import DIE, FINISH, counted_on, landing
from dicekit.course.shared.talking import Talking
from dicekit.course.shared.toys import ToyWork
from dicekit.course.shared.words import COLOURS
from dicekit.language import sentences, tr

CREWS = range(1, len(COLOURS) + 1)
IN_VIEW = 9  # the boat's square, one behind, the longest roll, and one too far


@dataclass
class CalmRace(Talking, ToyWork):
    """`mover`, `start` and `roll` are the move under way, or else the last one."""

    children: int = 0  # none until a race begins; one child races the computer
    squares: list[int] = field(default_factory=list)
    turn: int = 0
    mover: int = 0
    start: int = 0
    roll: int = 0
    is_hopping: bool = False

    @property
    def boats(self) -> dict[str, int]:
        return dict(zip(COLOURS, self.squares or [0, 0], strict=False))

    @property
    def winner(self) -> str | None:
        return next((boat for boat, at in self.boats.items() if at == FINISH), None)

    @property
    def is_finished(self) -> bool:
        return bool(self.winner)

    @property
    def is_computers_turn(self) -> bool:
        return self.turn >= self.children > 0 and not self.winner

    @property
    def is_child_hopping(self) -> bool:
        return self.is_hopping and not self.is_computers_turn

    @property
    def at(self) -> int:
        return self.boats[COLOURS[self.mover]]

    @property
    def end(self) -> int:
        """Any roll that is big enough will finish."""
        return min(landing(self.start, self.roll), FINISH)

    @property
    def view(self) -> range:
        """The squares that are shown large. They stay still for a whole move."""
        first = max(0, min(self.start - 1, FINISH + 1 - IN_VIEW))
        return range(first, first + IN_VIEW)

    @property
    def task(self) -> str:
        boat = COLOURS[self.turn]
        if not self.children:
            return tr("You are Red. I am Blue. Roll the die.")
        if self.winner:
            return tr("{boat} wins the race!", boat=self.winner)
        if self.is_child_hopping:
            return tr("{boat}, tap one square for each pip. Then tap Stop.", boat=boat)
        return (
            tr("Now {boat} rolls.", boat=boat)
            if self.is_computers_turn
            else tr("{boat}, roll the die.", boat=boat)
        )

    def begin(self, children: int) -> None:
        """With no children, wait to be told who plays."""
        self.children, self.squares = children, [0] * max(children, 2)
        self.turn = self.mover = self.start = self.roll = 0
        self.is_hopping = False
        self.say()

    def throw(self) -> None:
        """The computer's move takes two throws: one shows its die, and the next makes its hops."""
        if self.winner:
            return
        if not self.children:
            self.begin(1)
        if not self.is_hopping:
            self.mover, self.start = self.turn, self.squares[self.turn]
            self.roll, self.is_hopping = self.next_luck().choice(DIE.faces), True
            if not self.is_computers_turn:  # or the child's sum would be cut off as it is spoken
                self.say()
        elif self.is_computers_turn:
            self.squares[self.mover] = self.end
            hops = counted_on(self.start, self.end)
            said = tr(
                "{boat} rolls {roll}, and hops to {squares}.",
                boat=COLOURS[self.mover],
                roll=self.roll,
                squares=hops,
            )
            if self.end - self.start < self.roll:
                said = sentences(said, tr("That is the end, so the hops stop."))
            self._pass_on(said, "")

    def point(self) -> None:
        """The small track looks as if it could be tapped."""
        if self.is_child_hopping:
            self.say(tr("Tap the big squares to hop."))

    def tap(self, square: int) -> None:
        if not self.is_child_hopping:
            return
        if square == self.at == self.start:
            self.say(tr("Your boat is on that square. Do not count it. Hop to the next one."), "no")
        elif square == self.at:
            self.say(str(square))
        elif self.at == self.end:
            self.say(tr("You have made a hop for each pip. Tap Stop."), "no")
        elif square != self.at + 1:
            self.say(tr("One hop at a time. Tap the square just in front of your boat."), "no")
        else:
            self.squares[self.mover] = square
            self.say(str(square))
            if square == FINISH:
                self._pass_on(tr("{square}!", square=FINISH), "yes")

    def stop(self) -> None:
        if not self.is_child_hopping:
            return
        if self.at != self.end:
            self.say(tr("Not yet! Count the pips. Then count your hops."), "no")
        elif self.start:
            self._pass_on(
                tr(
                    "{start} and {roll} more is {end}.",
                    start=self.start,
                    roll=self.roll,
                    end=self.end,
                ),
                "yes",
            )
        else:
            self._pass_on(tr("You got to {end}.", end=self.end), "yes")

    def _pass_on(self, words: str, mood: str) -> None:
        self.is_hopping, self.turn = False, (self.turn + 1) % len(self.squares)
        self.say(words, mood)
