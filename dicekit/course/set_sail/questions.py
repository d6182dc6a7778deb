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
        f"You are on {start}. You roll {roll}. Which squares do you hop to?",
        right,
        luck.sample([right, early, from_one], 3),
        pictures=[DiceRow([roll]), _stretch(start)],
        mistakes=[
            Mistake(STOOD_ON, early, f"You are on {start} now. That is not a hop."),
            Mistake("counted-from-one", from_one, "That counts the pips. Say the squares."),
        ],
        hints=["Point to the boat. Now make one hop. What is that square?"],
        solution=f"The first hop is to {start + 1}. So you say {right}.",
    )


def land(luck: Random) -> Tap:
    start, roll = luck.randint(2, FINISH - 7), luck.randint(2, 6)
    return Tap(
        f"You are on {start}. You roll {roll}. Where do you land?",
        [landing(start, roll)],
        pictures=[DiceRow([roll]), _stretch(start)],
        mistakes=sailing_mistakes(start, roll),
        hints=["Make one hop for each pip.", f"The first hop is to {start + 1}."],
        solution=sailing_solution(start, roll),
    )


def fog(luck: Random) -> Number:
    start, roll = luck.randint(7, FINISH - 5), luck.randint(2, 5)
    end = landing(start, roll)
    mistakes = [
        *sailing_mistakes(start, roll),
        Mistake("counted-from-one", roll, f"That is the roll. Count on from {start}."),
        Mistake("counted-back", start - roll, "That is going back. Count on, not back."),
    ]
    return Number(
        f"Fog hides the next squares! You are on {start}. You roll {roll}. Where do you land?",
        end,
        pictures=[DiceRow([roll]), Track(start - 3, start, {"Red": start})],
        mistakes=wrong_squares(end, mistakes),
        hints=[
            f"Keep {start} in your head. Point to each pip and count on.",
            f"Say {start + 1} first.",
        ],
        solution=f"{sailing_solution(start, roll)} So {start} + {roll} = {end}.",
    )


def how_many_more(luck: Random) -> Number:
    start = luck.choice(FJORD[:-1])
    need = roll_home(start)
    return Number(
        f"You are on {start}. What must you roll to get home?",
        need,
        pictures=[fjord_track({"Red": start})],
        mistakes=[
            Mistake(STOOD_ON, need + 1, "Too big! Do not count the square you are on."),
            Mistake("left-out-the-hop-to-home", need - 1, "One short! Home is a hop too."),
            Mistake("gave-the-square", start, "That is your square. How many hops to home?"),
        ],
        hints=["Point to the boat. Hop to home. Count the hops."],
        solution=f"Hop to {counted_on(start, landing(start, need))}. That is {need} hops.",
    )


def fjord_roll(luck: Random) -> Tap:
    start = luck.choice(FJORD[2:-1])
    roll = roll_home(start) + luck.choice([-1, 1, 2])
    is_too_big = roll > roll_home(start)
    rule = (
        "This roll is too big. The boat stays put." if is_too_big else "Make one hop for each pip."
    )
    return Tap(
        f"You are on {start}. You roll {roll}. Where does your boat end up?",
        [landing(start, roll)],
        pictures=[DiceRow([roll]), fjord_track({"Red": start})],
        mistakes=sailing_mistakes(start, roll),
        hints=[f"Count the hops to home. Is {roll} too big?", rule],
        solution=sailing_solution(start, roll),
    )
