"""Counting on from a square of the small board, and the ways it goes wrong."""

from collections.abc import Iterable

from dicekit.boats import SMALL
from dicekit.boats.rules import after_movement
from dicekit.course.shared.making import distinct
from dicekit.language import commas, tr, trn
from dicekit.teaching import Mistake
from dicekit.teaching.pictures import Sea, Track

DIE = SMALL.dice.movement
FINISH, HOME = SMALL.sea, SMALL.home
FJORD = range(FINISH + 1, HOME)
NAMES = Sea(SMALL).targets
SQUARES = {str(square): square for square in NAMES}  # by the id that a tap sends
STOOD_ON = "counted-the-square-the-boat-stood-on"


def landing(start: int, roll: int) -> int:
    return after_movement(SMALL, start, roll)


def roll_home(start: int) -> int:
    """The one roll that takes a boat home from this square of the fjord."""
    (roll,) = (face for face in DIE.faces if landing(start, face) == HOME)
    return int(roll)


def counted_on(start: int, end: int) -> str:
    """The squares that are said aloud on the way."""
    return commas(NAMES[square] for square in range(start + 1, end + 1))


def squares(count: int) -> str:
    return trn("{n} square", "{n} squares", count)


def fjord_track(boats: dict[str, int]) -> Track:
    return Track(FJORD[0], HOME, boats, home=True)


def wrong_squares(answer: int, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The distinct mistakes that end on the board."""
    return distinct(answer, (mistake for mistake in mistakes if mistake.value in NAMES))


def sailing_mistakes(start: int, roll: int) -> list[Mistake]:
    end = landing(start, roll)
    if end == start:
        mistakes = [
            Mistake(
                "went-home-on-a-roll-too-big", HOME, tr("Count the hops. Is it the exact roll?")
            ),
            Mistake(
                "bounced-back", 2 * HOME - start - roll, tr("Boats do not bounce back from home.")
            ),
        ]
    else:
        mistakes = [
            Mistake("did-not-move", start, tr("The boat is there now. This roll moves it on.")),
            Mistake(STOOD_ON, end - 1, tr("One short! Do not count the square you are on.")),
            Mistake("counted-one-too-many", end + 1, tr("One too far! Make one hop for each pip.")),
        ]
    return wrong_squares(end, mistakes)


def sailing_solution(start: int, roll: int) -> str:
    end = landing(start, roll)
    if end == start:
        return trn(
            "Home is {n} square away. {roll} is too big. The boat stays put.",
            "Home is {n} squares away. {roll} is too big. The boat stays put.",
            HOME - start,
            roll=roll,
        )
    return tr(
        "Count on {roll} from {square}. Say {squares}.",
        roll=roll,
        square=NAMES[start],
        squares=counted_on(start, end),
    )
