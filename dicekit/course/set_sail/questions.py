"""The questions of lesson 3."""

from random import Random

from dicekit.course.shared.sailing import (
    FINISH,
    FJORD,
    STOOD_ON,
    counted_on,
    fjord_track,
    landing,
    roll_home,
    sailing_mistakes,
    sailing_solution,
    wrong_squares,
)
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Number, Tap
from dicekit.teaching.pictures import DiceRow, Track


def _stretch(start: int) -> Track:
    """As much of the track as a roll can reach, with a square to spare at each end."""
    return Track(start - 1, start + 7, {"Red": start})


def what_to_say(luck: Random) -> Choice:
    start, roll = luck.randint(4, FINISH - 7), luck.randint(2, 4)
    end = landing(start, roll)
    right, early, from_one = (
        counted_on(start, end),
        counted_on(start - 1, end - 1),
        counted_on(0, roll),
    )
    return Choice(
        tr(
            "You are on {start}. You roll {roll}. Which squares do you hop to?",
            start=start,
            roll=roll,
        ),
        right,
        luck.sample([right, early, from_one], 3),
        pictures=[DiceRow([roll]), _stretch(start)],
        mistakes=[
            Mistake(STOOD_ON, early, tr("You are on {start} now. That is not a hop.", start=start)),
            Mistake("counted-from-one", from_one, tr("That counts the pips. Say the squares.")),
        ],
        hints=[tr("Point to the boat. Now make one hop. What is that square?")],
        solution=tr(
            "The first hop is to {next}. So you say {squares}.", next=start + 1, squares=right
        ),
    )


def land(luck: Random) -> Tap:
    start, roll = luck.randint(2, FINISH - 7), luck.randint(2, 6)
    return Tap(
        tr("You are on {start}. You roll {roll}. Where do you land?", start=start, roll=roll),
        [landing(start, roll)],
        pictures=[DiceRow([roll]), _stretch(start)],
        mistakes=sailing_mistakes(start, roll),
        hints=[tr("Make one hop for each pip."), tr("The first hop is to {next}.", next=start + 1)],
        solution=sailing_solution(start, roll),
    )


def fog(luck: Random) -> Number:
    start, roll = luck.randint(7, FINISH - 5), luck.randint(2, 5)
    end = landing(start, roll)
    mistakes = [
        *sailing_mistakes(start, roll),
        Mistake(
            "counted-from-one", roll, tr("That is the roll. Count on from {start}.", start=start)
        ),
        Mistake("counted-back", start - roll, tr("That is going back. Count on, not back.")),
    ]
    return Number(
        tr(
            "Fog hides the next squares! You are on {start}. You roll {roll}. Where do you land?",
            start=start,
            roll=roll,
        ),
        end,
        pictures=[DiceRow([roll]), Track(start - 3, start, {"Red": start})],
        mistakes=wrong_squares(end, mistakes),
        hints=[
            tr("Keep {start} in your head. Point to each pip and count on.", start=start),
            tr("Say {next} first.", next=start + 1),
        ],
        solution=sentences(
            sailing_solution(start, roll),
            tr("So {start} + {roll} = {end}.", start=start, roll=roll, end=end),
        ),
    )


def how_many_more(luck: Random) -> Number:
    start = luck.choice(FJORD[:-1])
    need = roll_home(start)
    return Number(
        tr("You are on {start}. What must you roll to get home?", start=start),
        need,
        pictures=[fjord_track({"Red": start})],
        mistakes=[
            Mistake(STOOD_ON, need + 1, tr("Too big! Do not count the square you are on.")),
            Mistake("left-out-the-hop-to-home", need - 1, tr("One short! Home is a hop too.")),
            Mistake("gave-the-square", start, tr("That is your square. How many hops to home?")),
        ],
        hints=[tr("Point to the boat. Hop to home. Count the hops.")],
        solution=trn(
            "Hop to {squares}. That is {n} hop.",
            "Hop to {squares}. That is {n} hops.",
            need,
            squares=counted_on(start, landing(start, need)),
        ),
    )


def fjord_roll(luck: Random) -> Tap:
    start = luck.choice(FJORD[2:-1])
    roll = roll_home(start) + luck.choice([-1, 1, 2])
    is_too_big = roll > roll_home(start)
    rule = (
        tr("This roll is too big. The boat stays put.")
        if is_too_big
        else tr("Make one hop for each pip.")
    )
    return Tap(
        tr(
            "You are on {start}. You roll {roll}. Where does your boat end up?",
            start=start,
            roll=roll,
        ),
        [landing(start, roll)],
        pictures=[DiceRow([roll]), fjord_track({"Red": start})],
        mistakes=sailing_mistakes(start, roll),
        hints=[tr("Count the hops to home. Is {roll} too big?", roll=roll), rule],
        solution=sailing_solution(start, roll),
    )
