"""The questions of lesson 5. Each move is played by a real race."""

from collections.abc import Callable
from random import Random

from dicekit.boats import SMALL, Weather, home_by
from dicekit.boats.dice import face_name
from dicekit.boats.events import DuelWon, Rolled
from dicekit.boats.rules import after_lost_duel, after_weather
from dicekit.course.shared.making import in_any_order
from dicekit.course.shared.sailing import (
    DIE,
    FJORD,
    HOME,
    STOOD_ON,
    fjord_track,
    landing,
    roll_home,
    wrong_squares,
)
from dicekit.course.the_great_race.staging import (
    CALLS,
    OPEN_SEA,
    ROWS,
    StagedRace,
    dice_of,
    red_first,
)
from dicekit.course.the_great_race.winds import wind_mistakes, wind_solution
from dicekit.game.players import called
from dicekit.language import sentences, tr, trn
from dicekit.teaching import Choice, Mistake, Tap
from dicekit.teaching.pictures import DiceRow, Sea
from dicekit.teaching.questions import PoorQuestion

WINDS = (Weather.IDEAL, Weather.STORMY)
UP_OR_DOWN = tr("Ideal wind blows straight up. A storm blows straight down.")


def _turn(luck: Random, weather: Weather, wanted: Callable[[int], bool]) -> Tap:
    start, roll, rows = luck.choice(OPEN_SEA[:-3]), luck.randint(2, 6), luck.randint(1, 3)
    race, sailed = StagedRace({"Red": start}), landing(start, roll)
    rolled, *_ = race.roll(roll, weather, rows)
    end = race.positions["Red"]
    if sailed not in OPEN_SEA or not wanted(end):
        raise PoorQuestion
    assert isinstance(rolled, Rolled)
    sails = tr("Red sails to {square}.", square=sailed)
    short = after_weather(SMALL, sailed - 1, weather, rows)
    mistakes = [
        *wind_mistakes(sailed, weather, rows),
        Mistake(STOOD_ON, short, tr("Count the move again. Do not count the square you start on.")),
    ]
    return Tap(
        sentences(
            tr("Red is on {start}.", start=start),
            trn(
                "The dice say: move {roll}, {weather}, {n} row.",
                "The dice say: move {roll}, {weather}, {n} rows.",
                rows,
                roll=roll,
                weather=face_name(weather),
            ),
            tr("Where does Red end the turn?"),
        ),
        [end],
        pictures=[dice_of(rolled), Sea(SMALL, {"Red": start})],
        mistakes=wrong_squares(end, mistakes),
        hints=[tr("Sail first. Then do the weather."), sentences(sails, UP_OR_DOWN)],
        solution=sentences(sails, wind_solution(sailed, weather, rows)),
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
    stayed = Mistake("stayed-on-the-island", square, tr("No boat may end its turn on an island."))
    wind = face_name(weather)
    return Tap(
        sentences(
            tr("Red lands on the island at {square}.", square=square),
            tr("Red rolls fair, then {wind}.", wind=wind)
            if thrown.count("fair") == 1
            else tr("Red rolls fair, then fair, then {wind}.", wind=wind),
            trn("The last die says {n} row.", "The last die says {n} rows.", rows),
            tr("Where does Red go?"),
        ),
        [end],
        pictures=[
            DiceRow([*thrown, rows], captions=[*(str(face_name(face)) for face in thrown), ROWS]),
            Sea(SMALL, {"Red": square}),
        ],
        mistakes=wrong_squares(end, [stayed, *wind_mistakes(square, weather, rows)]),
        hints=[tr("Fair weather does nothing. Look for the first wind."), UP_OR_DOWN],
        solution=sentences(
            tr("Fair is no help, so Red rolls again."), wind_solution(square, weather, rows)
        ),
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
    winner, loser, owner, visitor = map(called, (won.winner, won.loser, owner, visitor))
    options = {
        "loser-back": tr("{boat} goes back to {square}", boat=loser, square=back),
        "winner-back": tr("{boat} goes back to {square}", boat=winner, square=back),
        "to-start": tr("{boat} goes back to Start", boat=loser),
        "winner-on": tr("{boat} goes on to {square}", boat=winner, square=square + 1),
    }
    if call == "high":
        hint = tr("Which roll is higher? That boat wins.")
        why = tr("{roll} is higher, so {winner} wins.", roll=won.winning_roll, winner=winner)
    else:
        hint = tr("Which roll is lower? That boat wins.")
        why = tr("{roll} is lower, so {winner} wins.", roll=won.winning_roll, winner=winner)
    return Choice(
        sentences(
            tr(
                "{visitor} lands on {square}, where {owner} is.",
                visitor=visitor,
                square=square,
                owner=owner,
            ),
            tr("{owner} calls “{call}”.", owner=owner, call=CALLS[call]),
            tr("{boat} rolls {roll}.", boat=owner, roll=rolls[0]),
            tr("{boat} rolls {roll}.", boat=visitor, roll=rolls[1]),
            tr("What happens?"),
        ),
        "loser-back",
        in_any_order(luck, options),
        pictures=[DiceRow(rolls, captions=[owner, visitor])],
        mistakes=[
            Mistake(
                "mixed-up-high-and-low",
                "winner-back",
                tr("The call was “{call}”. Who lost?", call=CALLS[call]),
            ),
            Mistake(
                "sent-the-loser-to-the-start", "to-start", tr("A duel does not cost that much.")
            ),
            Mistake("moved-the-winner", "winner-on", tr("The winner just keeps the square.")),
        ],
        hints=[hint, tr("The loser steps back one square.")],
        solution=sentences(why, tr("{boat} goes back to {square}.", boat=loser, square=back)),
    )


def fjord_rolls(luck: Random) -> Tap:
    start = luck.choice(FJORD[1:-1])
    need = roll_home(start)
    places = {face: place for place, face in enumerate(DIE.faces)}
    stuck = [place for face, place in places.items() if landing(start, face) == start]
    return Tap(
        tr("Red is on {start}. Pick every roll that leaves Red stuck on {start}.", start=start),
        stuck,
        every=True,
        pictures=[fjord_track({"Red": start}), DiceRow(DIE.faces)],
        mistakes=[
            Mistake(
                "took-the-exact-roll-as-too-big",
                [places[need], *stuck],
                tr("One of those lands right on home."),
            ),
            Mistake(
                "thought-only-the-exact-roll-moves",
                [place for face, place in places.items() if face != need],
                tr("A small roll still moves the boat closer."),
            ),
            Mistake(
                "gave-the-roll-for-home",
                [places[need]],
                tr("That roll gets home. Which rolls are too big?"),
            ),
        ],
        hints=[
            tr("How many squares is it to home?"),
            tr("A boat is stuck when the roll is too big."),
        ],
        solution=trn(
            "Home is {n} square away. Any roll bigger than {n} is too big.",
            "Home is {n} squares away. Any roll bigger than {n} is too big.",
            need,
        ),
    )


def best_place(luck: Random) -> Choice:
    """Now and then the boat behind is still at sea, so that "the same" is not always right."""
    ahead = luck.choice(FJORD[2:])
    behind = luck.choice(range(FJORD[0], ahead) if luck.random() < 0.75 else OPEN_SEA[-4:])
    near, far = luck.sample(["Red", "Blue"], 2)
    boats = red_first({near: ahead, far: behind})
    chances = [home_by(1, SMALL, start=at, exact=True) for at in (ahead, behind)]
    look = Mistake(
        "took-further-as-better",
        far,
        tr("How many faces of the die get {boat} home?", boat=called(far)),
    )
    if chances[0] == chances[1]:
        answer = "same"
        slip = Mistake(
            "took-nearer-as-better", near, tr("Count the rolls that get each boat home.")
        )
        why = sentences(_needs(far, behind), tr("One face each, so the same chance."))
    else:
        answer = near
        slip = Mistake(
            "missed-that-a-boat-is-out-of-reach",
            "same",
            tr("What roll would {boat} need?", boat=called(far)),
        )
        why = trn(
            "{boat} is {n} square from home, and no roll is that big.",
            "{boat} is {n} squares from home, and no roll is that big.",
            HOME - behind,
            boat=called(far),
        )
    return Choice(
        sentences(
            tr("{boat} is on {square}.", boat=called(near), square=ahead),
            tr("{boat} is on {square}.", boat=called(far), square=behind),
            tr("Who has the better chance to get home with one roll?"),
        ),
        answer,
        in_any_order(luck, {near: called(near), far: called(far)})
        | {"same": tr("They have the same chance")},
        pictures=[Sea(SMALL, boats)],
        mistakes=[slip, look],
        hints=[
            tr("Work out the roll that each boat needs."),
            tr("How many faces of the die show it?"),
        ],
        solution=sentences(_needs(near, ahead), why),
    )


def _needs(boat: str, square: int) -> str:
    return tr("{boat} needs just a {roll}.", boat=called(boat), roll=roll_home(square))
