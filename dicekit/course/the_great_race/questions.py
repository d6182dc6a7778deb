"""The questions of lesson 5. Each move is played by a real race."""

from collections.abc import Callable
from random import Random

from dicekit.boats import SMALL, Weather, home_by
from dicekit.boats.events import DuelWon, Rolled
from dicekit.boats.rules import after_lost_duel, after_weather
from dicekit.chance.spelling import counted
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.sailing import (
    DIE,
    FJORD,
    HOME,
    STOOD_ON,
    fjord_track,
    landing,
    roll_home,
    squares,
    wrong_squares,
)
from dicekit.course.the_great_race.staging import OPEN_SEA, StagedRace, dice_of, red_first
from dicekit.course.the_great_race.winds import wind_mistakes, wind_solution
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow, Sea
from dicekit.teaching.questions import PoorQuestion

WINDS = (Weather.IDEAL, Weather.STORMY)
UP_OR_DOWN = "Ideal wind blows straight up. A storm blows straight down."


def _turn(luck: Random, weather: Weather, wanted: Callable[[int], bool]) -> Tap:
    start, roll, rows = luck.choice(OPEN_SEA[:-3]), luck.randint(2, 6), luck.randint(1, 3)
    race, sailed = StagedRace({"Red": start}), landing(start, roll)
    rolled, *_ = race.roll(roll, weather, rows)
    end = race.positions["Red"]
    if sailed not in OPEN_SEA or not wanted(end):
        raise PoorQuestion
    assert isinstance(rolled, Rolled)
    short = after_weather(SMALL, sailed - 1, weather, rows)
    mistakes = [
        *wind_mistakes(sailed, weather, rows),
        Mistake(STOOD_ON, short, "Count the move again. Do not count the square you start on."),
    ]
    return Tap(
        f"Red is on {start}. The dice say: move {roll}, {weather}, {counted(rows, 'row')}. "
        "Where does Red end the turn?",
        [end],
        pictures=[dice_of(rolled), Sea(SMALL, {"Red": start})],
        mistakes=wrong_squares(end, mistakes),
        hints=["Sail first. Then do the weather.", f"Red sails to {sailed}. {UP_OR_DOWN}"],
        solution=f"Red sails to {sailed}. {wind_solution(sailed, weather, rows)}",
    )


def whole_turn(luck: Random) -> Tap:
    return _turn(luck, luck.choice(WINDS), OPEN_SEA.__contains__)


def edge(luck: Random) -> Tap:
    return _turn(luck, luck.choice(WINDS), lambda end: not 1 <= end <= SMALL.sea)


def any_turn(luck: Random) -> Tap:
    return _turn(luck, luck.choice(WINDS), lambda end: not SMALL.is_island(end))


def island(luck: Random) -> Tap:
    square, weather, rows = luck.choice(SMALL.islands), luck.choice(WINDS), luck.randint(1, 2)
    thrown = [*["fair"] * luck.randint(1, 2), str(weather)]
    race = StagedRace({"Red": square - 1})
    race.roll(1, "fair", 1)
    for face in (*thrown, rows):
        race.roll(face)
    end = race.positions["Red"]
    stayed = Mistake("stayed-on-the-island", square, "No boat may end its turn on an island.")
    return Tap(
        f"Red lands on the island at {square}. Red rolls {', then '.join(thrown)}. "
        f"The last die says {counted(rows, 'row')}. Where does Red go?",
        [end],
        pictures=[
            DiceRow([*thrown, rows], captions=[*thrown, "rows"]),
            Sea(SMALL, {"Red": square}),
        ],
        mistakes=wrong_squares(end, [stayed, *wind_mistakes(square, weather, rows)]),
        hints=["Fair weather does nothing. Look for the first wind.", UP_OR_DOWN],
        solution=f"Fair is no help, so Red rolls again. {wind_solution(square, weather, rows)}",
    )


def duel(luck: Random) -> Choice:
    square = luck.choice([at for at in OPEN_SEA if at - 1 in OPEN_SEA])
    owner, visitor = luck.sample(["Red", "Blue"], 2)
    call, rolls = luck.choice(["high", "low"]), luck.sample(DIE.faces, 2)
    race = StagedRace({visitor: square - 1, owner: square})
    race.roll(1, "fair", 1)
    race.choose(call)
    race.roll(rolls[0])
    won = next(event for event in race.roll(rolls[1]) if isinstance(event, DuelWon))
    back = after_lost_duel(square)
    options = {
        "loser-back": f"{won.loser} goes back to {back}",
        "winner-back": f"{won.winner} goes back to {back}",
        "to-start": f"{won.loser} goes back to Start",
        "winner-on": f"{won.winner} goes on to {square + 1}",
    }
    return Choice(
        f"{visitor} lands on {square}, where {owner} is. {owner} calls “{call} wins”. "
        f"{owner} rolls {rolls[0]}. {visitor} rolls {rolls[1]}. What happens?",
        "loser-back",
        in_any_order(luck, options),
        pictures=[DiceRow(rolls, captions=[owner, visitor])],
        mistakes=[
            Mistake(
                "mixed-up-high-and-low", "winner-back", f"The call was “{call} wins”. Who lost?"
            ),
            Mistake("sent-the-loser-to-the-start", "to-start", "A duel does not cost that much."),
            Mistake("moved-the-winner", "winner-on", "The winner just keeps the square."),
        ],
        hints=[f"Which roll is {call}er? That boat wins.", "The loser steps back one square."],
        solution=f"{won.winning_roll} is {call}er, so {won.winner} wins. {options['loser-back']}.",
    )


def fjord_rolls(luck: Random) -> Tap:
    start = luck.choice(FJORD[1:-1])
    need = roll_home(start)
    places = {face: place for place, face in enumerate(DIE.faces)}
    stuck = [place for face, place in places.items() if landing(start, face) == start]
    return Tap(
        f"Red is on {start}. Pick every roll that leaves Red stuck on {start}.",
        stuck,
        every=True,
        pictures=[fjord_track({"Red": start}), DiceRow(DIE.faces)],
        mistakes=[
            Mistake(
                "took-the-exact-roll-as-too-big",
                [places[need], *stuck],
                "One of those lands right on home.",
            ),
            Mistake(
                "thought-only-the-exact-roll-moves",
                [place for face, place in places.items() if face != need],
                "A small roll still moves the boat closer.",
            ),
            Mistake(
                "gave-the-roll-for-home",
                [places[need]],
                "That roll gets home. Which rolls are too big?",
            ),
        ],
        hints=["How many squares is it to home?", "A boat is stuck when the roll is too big."],
        solution=f"Home is {squares(need)} away. Any roll bigger than {need} is too big.",
    )


def best_place(luck: Random) -> Choice:
    """Now and then the boat behind is still at sea, so that "the same" is not always right."""
    ahead = luck.choice(FJORD[2:])
    behind = luck.choice(range(FJORD[0], ahead) if luck.random() < 0.75 else OPEN_SEA[-4:])
    near, far = luck.sample(["Red", "Blue"], 2)
    boats = red_first({near: ahead, far: behind})
    chances = [home_by(1, SMALL, start=at, exact=True) for at in (ahead, behind)]
    away = f"{far} is {squares(HOME - behind)} from home"
    look = Mistake("took-further-as-better", far, f"How many faces of the die get {far} home?")
    if chances[0] == chances[1]:
        answer = "same"
        slip = Mistake("took-nearer-as-better", near, "Count the rolls that get each boat home.")
        why = f"{far} needs just a {roll_home(behind)}. One face each, so the same chance."
    else:
        answer = near
        slip = Mistake("missed-that-a-boat-is-out-of-reach", "same", f"What roll would {far} need?")
        why = f"{away}, and no roll is that big."
    return Choice(
        f"{near} is on {ahead}. {far} is on {behind}. "
        "Who has the better chance to get home with one roll?",
        answer,
        in_any_order(luck, {near: near, far: far}) | {"same": "They have the same chance"},
        pictures=[Sea(SMALL, boats)],
        mistakes=[slip, look],
        hints=["Work out the roll that each boat needs.", "How many faces of the die show it?"],
        solution=f"{near} needs just a {roll_home(ahead)}. {why}",
    )
