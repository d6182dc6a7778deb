"""Getting out of the fjord: find the roll that is needed, then roll until it comes."""

from dataclasses import dataclass

from dicekit.course.shared.sailing import (
    DIE,
    FJORD,
    HOME,
    landing,
    roll_home,
    sailing_mistakes,
    sailing_solution,
)
from dicekit.course.shared.talking import Talking
from dicekit.course.shared.toys import ToyWork
from dicekit.language import tr

ENOUGH_ROLLS = 6  # The exact roll can be so slow to come that nobody is kept waiting for it.


@dataclass
class Fjord(Talking, ToyWork):
    """`face` is the die that was last tried or rolled, and its hops are shown from `start`."""

    at: int = FJORD[2]
    start: int = FJORD[2]
    face: int = 0
    due: str = "wish"
    shows_hops: bool = False
    rolls: int = 0

    @property
    def task(self) -> str:
        if self.due == "roll" and self.rolls == ENOUGH_ROLLS:
            return tr(
                "You need {need}. It can be slow to come! You may stop here.", need=HOME - self.at
            )
        return {
            "wish": tr("Which roll gets you home? Tap a die to try it."),
            "roll": tr("You need {need}. Roll the die.", need=HOME - self.at),
            "move": tr("You rolled {face}. Tap where your boat ends up.", face=self.face),
            "home": tr("You are home!"),
        }[self.due]

    @property
    def is_finished(self) -> bool:
        return self.due == "home" or self.rolls - (self.due == "move") >= ENOUGH_ROLLS

    @property
    def hops(self) -> range:
        """The squares that the die would hop to, even past home."""
        return range(self.start + 1, self.start + 1 + self.face * self.shows_hops)

    def wish(self, face: int) -> None:
        if self.due != "wish":
            return
        self.start, self.face, self.shows_hops = self.at, face, True
        need = roll_home(self.at)
        if face == need:
            self.due = "roll"
            self.say(tr("Yes! {face} lands right on home.", face=face), "yes")
        elif face == need + 1:
            self.say(tr("One too big. Do not count the square you are on."), "no")
        elif face > need:
            self.say(tr("{face} is too big. It goes past home.", face=face), "no")
        else:
            self.say(
                tr(
                    "{face} only gets to {square}. You need more.",
                    face=face,
                    square=landing(self.at, face),
                ),
                "no",
            )

    def throw(self) -> None:
        if self.due == "roll":
            self.start, self.face, self.due = self.at, self.next_luck().choice(DIE.faces), "move"
            self.rolls, self.shows_hops = self.rolls + 1, False
            self.say()

    def tap(self, square: int) -> None:
        if self.due != "move":
            return
        self.shows_hops = True
        if square != landing(self.at, self.face):
            replies = {one.value: one.reply for one in sailing_mistakes(self.at, self.face)}
            if self.hops[-1] > HOME:
                self.say(tr("That roll goes past home. The boat must stay. Tap your boat."), "no")
            else:
                self.say(replies.get(square, tr("Look at the hops. Where do they end?")), "no")
        elif square == HOME:
            self.at, self.due = HOME, "home"
            self.say(tr("The exact roll! It came on roll {number}.", number=self.rolls), "yes")
        else:
            self.say(sailing_solution(self.at, self.face), "yes")
            self.shows_hops = square == self.at  # Old hops would muddle the next count.
            self.at, self.due = square, "roll" if square == self.at else "wish"

    def next_boat(self) -> None:
        if self.due == "home":
            self.at = self.start = self.next_luck().choice(FJORD[:-1])
            self.face, self.rolls, self.due = 0, 0, "wish"
            self.say()
