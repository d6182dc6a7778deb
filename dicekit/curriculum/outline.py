"""The thirteen lessons, in order."""

from dataclasses import dataclass
from importlib import import_module

from dicekit.chance.checks import shown
from dicekit.course.plan import Plan

START = "00-start-here"
STRANDS = {"Counting": range(1, 4), "Matchplay": range(4, 7), "Probability": range(7, 14)}


@dataclass(frozen=True)
class Outline:
    """`name` is the notebook's, without its ending. Progress is saved under it."""

    name: str
    title: str
    ages: tuple[int, int]
    blurb: str

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def strand(self) -> str:
        return next((name for name, numbers in STRANDS.items() if self.number in numbers), "")

    @property
    def package(self) -> str:
        return self.name[3:].replace("-", "_")

    @property
    def plan(self) -> Plan:
        plan: Plan = import_module(f"dicekit.course.{self.package}").PLAN
        return plan

    @property
    def is_for_the_young(self) -> bool:
        """Whether its questions can be read aloud, and have a keypad."""
        return self.strand in ("Counting", "Matchplay")

    @property
    def asks_why(self) -> bool:
        return self.strand == "Probability"


LESSONS = (
    Outline("01-pips", "Pips", (5, 6), "Count the pips. Find the highest die."),
    Outline("02-one-turn", "One turn", (6, 8), "Roll, keep and add."),
    Outline("03-set-sail", "Set sail", (6, 8), "Count on, and sail home."),
    Outline("04-win-the-match", "Win the match", (7, 10), "Play a match, then be the referee."),
    Outline("05-the-great-race", "The great race", (7, 10), "Storms, islands and duels."),
    Outline("06-tournament", "Tournament", (8, 11), "Tally the wins. Who is the champion?"),
    Outline("07-fair-dice", "Fair dice", (10, 13), "Unmask a mystery die."),
    Outline("08-count-the-ways", "Count the ways", (11, 14), "Find a chance without rolling."),
    Outline(
        "09-what-will-i-score", "What will I score?", (12, 16), "Change a rule, move the mean."
    ),
    Outline("10-who-will-win", "Who will win?", (14, 18), "Trees, live chances and a prize."),
    Outline("11-does-gloating-hurt", "Does gloating hurt?", (13, 18), "Test a superstition."),
    Outline("12-the-long-voyage", "The long voyage", (15, 18), "Waiting times and Markov chains."),
    Outline("13-design-a-game", "Design a game", (12, 18), "Build a board to meet a brief."),
)
START_PAGE = Outline(START, "Start here", (5, 18), "")


def outline_of(name: object) -> Outline:
    for lesson in (START_PAGE, *LESSONS):
        if isinstance(name, str) and name == lesson.name:
            return lesson
    raise ValueError(f'There is no lesson called {shown(name)}. Name one like "01-pips".')
