"""What the customers want. A figure is judged as the designer shows it, rounded."""

from collections.abc import Callable
from dataclasses import dataclass

from dicekit.boats import Weather
from dicekit.course.design_a_game.draft import FACES, SIZES, START, Draft
from dicekit.course.design_a_game.figures import BELL, Figures, rounded
from dicekit.language import tr, trn


@dataclass(frozen=True)
class Goal:
    words: str
    is_met: Callable[[Figures], bool]


@dataclass(frozen=True)
class Brief:
    title: str
    story: str
    goals: tuple[Goal, ...] = ()
    tip: str = ""

    def is_met(self, figures: Figures) -> bool:
        return bool(self.goals) and all(goal.is_met(figures) for goal in self.goals)


def shown_mean(figures: Figures) -> float:
    return float(rounded(figures.mean, 2))


def shown_percent(chance: float) -> float:
    return float(rounded(100 * chance, 1))


def _mean_from(low: float, high: float) -> Goal:
    words = (
        trn("A mean of {low} to {n} turn", "A mean of {low} to {n} turns", high, low=low)
        if low
        else trn("A mean of {n} turn or fewer", "A mean of {n} turns or fewer", high)
    )
    return Goal(words, lambda figures: low <= shown_mean(figures) <= high)


def _islands_from(low: int, high: int) -> Goal:
    words = trn("{low} to {n} island", "{low} to {n} islands", high, low=low)
    return Goal(words, lambda it: low <= len(it.board.islands) <= high)


def _sea_of(squares: int) -> Goal:
    words = trn("{n} or more square of sea", "{n} or more squares of sea", squares)
    return Goal(words, lambda it: it.board.sea >= squares)


def _home_in_time(percent: int) -> Goal:
    words = trn(
        "{share}% or more are home within {n} turn",
        "{share}% or more are home within {n} turns",
        BELL,
        share=percent,
    )
    return Goal(words, lambda it: shown_percent(it.by_the_bell) >= percent)


def _first_boat_under(percent: int) -> Goal:
    words = tr("The first boat wins {share}% or less", share=percent)
    return Goal(words, lambda it: shown_percent(it.first_boat) <= percent)


def _has_only_new_islands(figures: Figures) -> bool:
    draft = Draft.of(figures.board)
    same_size = all(getattr(draft, part) == getattr(START, part) for part in SIZES)
    return same_size and all(
        sorted(getattr(draft, die)) == sorted(getattr(START, die)) for die in FACES
    )


_A_STORM = Goal(
    tr("At least one stormy face"), lambda it: Weather.STORMY in it.board.dice.condition.faces
)

FREE = "free"
BRIEFS = {
    "shop": Brief(
        tr("The toy shop"),
        tr("“The small board is over too soon. We want a longer game, with more to look at.”"),
        (_mean_from(14.5, 15.5), _islands_from(4, 8)),
        tr("Rows and columns move the mean a lot. Islands move it a little."),
    ),
    "printer": Brief(
        tr("The printer"),
        tr(
            "“The boards and dice are already made, but we can move the island stickers. Speed it "
            "up!”"
        ),
        (
            _mean_from(0, 11),
            _islands_from(1, 5),
            Goal(tr("The starting size, fjord and dice"), _has_only_new_islands),
        ),
        tr("Go back to the starting board. Try an island in each row. Where does it help most?"),
    ),
    "teacher": Brief(
        tr("The teacher"),
        tr(
            "“I want a big board with some danger. But nearly everyone must finish before the "
            "bell.”"
        ),
        (_home_in_time(90), _sea_of(30), _A_STORM),
        tr("The slow voyages are stuck near home, or blown back. Which faces would help them?"),
    ),
    "twins": Brief(
        tr("The twins"),
        tr("“Whoever goes first wins too often! Make it fairer, but do not make it drag.”"),
        (_first_boat_under(52), _mean_from(0, 15)),
        tr("Going first helps when both boats take as long. Can a die spread the chart out?"),
    ),
    FREE: Brief(
        tr("Just for me"), tr("No customer and no goals. Make the game that you want to play.")
    ),
}
