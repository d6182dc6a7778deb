"""What the weather does to a boat, in words, and the ways it is got wrong."""

from dicekit.boats import SMALL, Weather
from dicekit.boats.rules import after_weather
from dicekit.chance.spelling import counted
from dicekit.course.shared.sailing import NAMES, wrong_squares
from dicekit.teaching import Mistake


def wind_mistakes(square: int, weather: Weather, rows: int) -> list[Mistake]:
    end = after_weather(SMALL, square, weather, rows)
    if end == square:
        return wrong_squares(end, _calm_mistakes(square))
    way, other = (1, Weather.STORMY) if weather is Weather.IDEAL else (-1, Weather.IDEAL)
    to_the_edge = SMALL.square(SMALL.rows - 1 if way > 0 else 0, SMALL.column(square))
    mistakes = [Mistake("left-out-the-weather", square, "The wind blows too. Look at the weather.")]
    if not 1 <= end <= SMALL.sea:
        mistakes += [
            Mistake("stopped-at-the-edge", to_the_edge, "The edge does not stop the wind."),
            Mistake("blown-home", SMALL.home, "No wind can blow a boat all the way home."),
        ]
    if SMALL.in_fjord(end):
        above = end + SMALL.column(square)
        mistakes.append(Mistake("kept-the-column", above, "The fjord has just one way in."))
    mistakes += [
        Mistake(
            "blown-the-wrong-way",
            after_weather(SMALL, square, other, rows),
            "Wrong way! Ideal wind blows up. A storm blows down.",
        ),
        Mistake(
            "counted-the-boat-s-own-row",
            after_weather(SMALL, square, weather, rows - 1),
            "One row short. Do not count the row that the boat is in.",
        ),
        Mistake(
            "blown-along-the-path",
            square + way * rows,
            "Wind does not follow the numbers. It blows straight up or down.",
        ),
    ]
    return wrong_squares(end, mistakes)


def _calm_mistakes(square: int) -> list[Mistake]:
    """The boat stays where it is, so any other square is the same mistake."""
    if SMALL.in_fjord(square):
        name, reply = "blown-in-the-fjord", "The boat is in the fjord. Can wind get in there?"
    else:
        name, reply = "blown-in-fair-weather", "The sun is out. Fair weather has no wind."
    return [Mistake(name, at, reply) for at in NAMES]


def wind_solution(square: int, weather: Weather, rows: int) -> str:
    end = after_weather(SMALL, square, weather, rows)
    if end == square:
        why = "No wind gets into the fjord" if SMALL.in_fjord(end) else "Fair weather has no wind"
        return f"{why}. The boat stays on {end}."
    way = "up" if weather is Weather.IDEAL else "down"
    blow = f"The wind blows the boat {way} {counted(rows, 'row')}"
    if end == 0:
        return f"{blow}, off the bottom. It goes back to Start."
    if SMALL.in_fjord(end):
        return f"{blow}, off the top. It goes to {end}, where the fjord starts."
    return f"{blow}, from {square} to {end}."
