"""What the weather does to a boat, in words, and the ways it is got wrong."""

from dicekit.boats import SMALL, Weather
from dicekit.boats.rules import after_weather
from dicekit.course.shared.sailing import NAMES, wrong_squares
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Mistake


def wind_mistakes(square: int, weather: Weather, rows: int) -> list[Mistake]:
    end = after_weather(SMALL, square, weather, rows)
    if end == square:
        return wrong_squares(end, _calm_mistakes(square))
    way, other = (1, Weather.STORMY) if weather is Weather.IDEAL else (-1, Weather.IDEAL)
    to_the_edge = SMALL.square(SMALL.rows - 1 if way > 0 else 0, SMALL.column(square))
    mistakes = [
        Mistake("left-out-the-weather", square, tr("The wind blows too. Look at the weather."))
    ]
    if not 1 <= end <= SMALL.sea:
        mistakes += [
            Mistake("stopped-at-the-edge", to_the_edge, tr("The edge does not stop the wind.")),
            Mistake("blown-home", SMALL.home, tr("No wind can blow a boat all the way home.")),
        ]
    if SMALL.in_fjord(end):
        above = end + SMALL.column(square)
        mistakes.append(Mistake("kept-the-column", above, tr("The fjord has just one way in.")))
    mistakes += [
        Mistake(
            "blown-the-wrong-way",
            after_weather(SMALL, square, other, rows),
            tr("Wrong way! Ideal wind blows up. A storm blows down."),
        ),
        Mistake(
            "counted-the-boat-s-own-row",
            after_weather(SMALL, square, weather, rows - 1),
            tr("One row short. Do not count the row that the boat is in."),
        ),
        Mistake(
            "blown-along-the-path",
            square + way * rows,
            tr("Wind does not follow the numbers. It blows straight up or down."),
        ),
    ]
    return wrong_squares(end, mistakes)


def _calm_mistakes(square: int) -> list[Mistake]:
    """The boat stays where it is, so any other square is the same mistake."""
    if SMALL.in_fjord(square):
        name, reply = "blown-in-the-fjord", tr("The boat is in the fjord. Can wind get in there?")
    else:
        name, reply = "blown-in-fair-weather", tr("The sun is out. Fair weather has no wind.")
    return [Mistake(name, at, reply) for at in NAMES]


def wind_solution(square: int, weather: Weather, rows: int) -> str:
    end = after_weather(SMALL, square, weather, rows)
    if end == square:
        why = (
            tr("No wind gets into the fjord.")
            if SMALL.in_fjord(end)
            else tr("Fair weather has no wind.")
        )
        return sentences(why, tr("The boat stays on {end}.", end=end))
    if end == 0:
        return trn(
            "The wind blows the boat down {n} row, off the bottom. It goes back to Start.",
            "The wind blows the boat down {n} rows, off the bottom. It goes back to Start.",
            rows,
        )
    if SMALL.in_fjord(end):
        blow = trn(
            "The wind blows the boat up {n} row, off the top.",
            "The wind blows the boat up {n} rows, off the top.",
            rows,
        )
        return sentences(blow, tr("It goes to {end}, where the fjord starts.", end=end))
    if weather is Weather.IDEAL:
        return trn(
            "The wind blows the boat up {n} row, from {square} to {end}.",
            "The wind blows the boat up {n} rows, from {square} to {end}.",
            rows,
            square=square,
            end=end,
        )
    return trn(
        "The wind blows the boat down {n} row, from {square} to {end}.",
        "The wind blows the boat down {n} rows, from {square} to {end}.",
        rows,
        square=square,
        end=end,
    )
