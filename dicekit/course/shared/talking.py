"""Work that tells the learner how each move went."""

from collections.abc import Iterable
from dataclasses import dataclass

from dicekit.teaching import Mistake, judge
from dicekit.teaching.work import Work


@dataclass
class Talking(Work):
    """Work that answers back. `mood` is "yes", "no" or nothing."""

    said: str = ""
    mood: str = ""

    def say(self, words: str = "", mood: str = "") -> None:
        self.said, self.mood = words, mood


@dataclass
class Coached(Talking):
    """A step returns whether it was done, so that its panel knows when to move on."""

    replies: int = 0  # so that the same reply twice is heard twice

    def say(self, words: str = "", mood: str = "") -> None:
        super().say(words, mood)
        self.replies += 1

    def praise(self, words: str) -> bool:
        self.say(words, "yes")
        return True

    def correct(self, words: str) -> bool:
        self.say(words, "no")
        return False

    def accepts(self, typed: str, answer: int, hint: str, mistakes: Iterable[Mistake] = ()) -> bool:
        """Judge a typed number. A wrong one gets the reply to its mistake, or else the hint."""
        verdict = judge(typed, answer, mistakes)
        if not verdict.counts:
            self.say(verdict.message)
        elif not verdict.right:
            self.correct(verdict.message if verdict.mistake else hint)
        return verdict.right
