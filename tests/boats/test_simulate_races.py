import random
from collections import deque
from dataclasses import fields

import numpy as np
import pytest

from dicekit import Die, boats
from dicekit.boats import SMALL, STANDARD, Board, Dice, Race, events, simulate_fleet
from dicekit.boats.rules import MEETING_OPTIONS
from dicekit.boats.simulate import Races, simulate_races
from dicekit.boats.simulate_moves import FleetDice

CROWDED = Board(3, 2, islands=[2], fjord=2, dice=Dice(movement=Die(2), rows=Die(1)))
ODD_DICE = Dice(Die([0, 1, 1, 4]), Die(["fair", "ideal", "stormy"]), Die([1, 1, 2]))
ODD = Board(3, 4, islands=[2, 5, 8], fjord=2, dice=ODD_DICE)
# Storms often blow a boat back to the square that it left, where it is then the latest arrival.
NARROW = Board(1, 4, dice=Dice(Die(2), Die(["fair", "stormy"]), Die(1)))
NAMES = [field.name for field in fields(Races)]


def summary(race):
    """A real race's events, counted as the simulation counts. Boats are named by number."""
    counts = {name: np.zeros(len(race.players), int) for name in NAMES[2:]}
    turns, caller = 0, None
    for event in race.events:
        match event:
            case events.Rolled(reason="sea" | "fjord"):
                turns += 1
            case events.Met(owner=caller, visitor=visitor):
                counts["meetings"][[int(caller), int(visitor)]] += 1
            case events.DuelWon(winner=winner, loser=loser):
                counts["duels_won"][int(winner)] += 1
                counts["duels_lost"][int(loser)] += 1
                counts["calls_won" if winner == caller else "calls_lost"][int(caller)] += 1
            case events.Blown(player=player, end=end) if race.board.in_fjord(end):
                counts["blown_into_fjord"][int(player)] += 1
    return {"winner": int(race.winner), "turns": turns} | counts


def new_race(board, choices, seed=None):
    return Race([str(boat) for boat in range(len(choices))], board, seed=seed)


def played(board, choices, seed):
    race = new_race(board, choices, seed)
    while race.prompt:
        if race.prompt.options and (choice := choices[int(race.player)]) != "luck":
            race.choose(choice)
        else:
            race.play_for_computer()
    return summary(race)


def replayed(board, choices, sides):
    """A real race with the dice of a simulated one, which throws all three every time."""
    race, dice = new_race(board, choices), board.dice
    while race.prompt:
        if race.prompt.options:
            choice, by_luck = choices[int(race.player)], MEETING_OPTIONS[sides.popleft()]
            race.choose(by_luck if choice == "luck" else choice)
        elif race.prompt.reason == "duel":
            race.roll(dice.movement.faces[sides.popleft()])
        else:
            roll, weather, rows = (
                die.faces[sides.popleft()] for die in (dice.movement, dice.condition, dice.rows)
            )
            needed = {"sea": [roll, weather, rows], "fjord": [roll], "island": [weather]}
            race.roll(*needed[race.prompt.reason])
            if race.prompt and race.prompt.reason == "island rows":
                race.roll(rows)
    return race


@pytest.fixture
def sides(monkeypatch):
    """Every side that a simulation rolls, in order."""
    rolled = deque()

    class OverheardDice(FleetDice):
        def roll(self, sides, count):
            rolled.extend(result := super().roll(sides, count))
            return result

    monkeypatch.setattr(simulate_fleet, "FleetDice", OverheardDice)
    return rolled


@pytest.mark.parametrize("board", [CROWDED, ODD, NARROW, SMALL, STANDARD])
def test_a_real_race_with_the_same_dice_ends_the_same(board, sides):
    # High and low have the same odds, so no average could show them mixed up. This does.
    for seed in range(30):
        luck = random.Random(seed)
        choices = luck.choices([*MEETING_OPTIONS, "luck"], k=luck.randint(1, 6))
        simulated = simulate_races(1, len(choices), board, seed=seed, choice=choices)
        real = summary(replayed(board, choices, sides))
        assert not sides
        for name in NAMES:
            assert np.array_equal(getattr(simulated, name)[0], real[name]), (seed, name)


def gap(one, other):
    """The largest gap between two samples' means, in standard errors."""
    one, other = np.asarray(one), np.asarray(other)
    error = np.sqrt(one.var(axis=0) / len(one) + other.var(axis=0) / len(other))
    return np.max(abs(one.mean(axis=0) - other.mean(axis=0)) / np.maximum(error, 1e-9))


@pytest.mark.parametrize("choices", [["high"] * 4, ["share", "low", "luck", "share"]])
def test_a_batch_agrees_with_real_races_where_duels_matter(choices):
    real = [played(CROWDED, choices, seed) for seed in range(1_000)]
    simulated = simulate_races(20_000, 4, CROWDED, seed=1, choice=choices)
    for name in NAMES:
        assert gap(getattr(simulated, name), [race[name] for race in real]) < 4, name
    peaceful = simulate_races(20_000, 4, CROWDED, seed=1, choice="share")
    assert gap(peaceful.meetings, [race["meetings"] for race in real]) > 4


def agrees(wins, chance):
    return abs(wins.mean() - chance) < 4 * (chance * (1 - chance) / len(wins)) ** 0.5


@pytest.mark.parametrize(("board", "count"), [(STANDARD, 2), (SMALL, 3), (CROWDED, 4), (ODD, 2)])
def test_sharing_boats_win_as_often_as_the_exact_odds_say(board, count):
    races = simulate_races(40_000, count, board, seed=2, choice="share")
    assert not races.duels_won.any()
    for boat, chance in enumerate(boats.race_chances([0] * count, board)):
        assert agrees(races.winner == boat, chance)


def test_the_first_of_two_boats_that_always_refuse():
    # The standard error is 0.0011. That tells 0.518239 from a half, but not from the 0.518245 of
    # boats that share, which would take about 10^11 races. The tests above check the duels.
    first_wins = simulate_races(200_000, 2, seed=3, choice="high").winner == 0
    assert agrees(first_wins, 0.518239128)
    assert not agrees(first_wins, 0.5)


@pytest.mark.parametrize("call", ["high", "low"])
def test_neither_call_helps_even_with_a_lopsided_die(call):
    races = simulate_races(5_000, 3, ODD, seed=4, choice=call)
    won, lost = races.calls_won.sum(), races.calls_lost.sum()
    assert won + lost == races.duels_won.sum() > 10_000
    assert abs(won - lost) < 4 * (won + lost) ** 0.5


def test_occasions_to_gloat_are_those_of_a_real_race(sides):
    choices = ["high"] * 12
    races = simulate_races(1, 12, SMALL, seed=5, choice=choices)
    saved = replayed(SMALL, choices, sides)
    race = new_race(SMALL, choices)
    for event in saved.events:
        if isinstance(event, events.Rolled):
            race.roll(*event.faces)
        elif isinstance(event, events.Challenged):
            race.choose(event.call)
        while race.may_gloat:
            race.gloat(race.may_gloat[0])
    assert races.occasions_to_gloat[0].tolist() == list(race.gloats.values())
    assert races.duels_won.any()
    assert races.blown_into_fjord.any()


def test_a_seed_repeats_and_another_does_not():
    first, again, other = (simulate_races(200, 3, SMALL, seed=seed) for seed in (1, 1, 2))
    for name in NAMES:
        assert np.array_equal(getattr(first, name), getattr(again, name))
        assert not np.array_equal(getattr(first, name), getattr(other, name))
    assert repr(first) == "<Simulated races: 200. Boats in each: 3>"


def test_boats_that_would_duel_for_ever_are_refused_unless_they_may_share():
    # Whoever loses on square 2 steps back onto the island, and is blown up to square 2 again.
    board = Board(1, 3, [1], dice=Dice(Die(2), Die(["fair", "ideal"]), Die(1)))
    with pytest.raises(ValueError, match="duels may never end"):
        simulate_races(1_000_000, 2, board, seed=1, choice="low")
    assert len(simulate_races(500, 2, board, seed=1, choice="luck")) == 500


def test_a_race_that_takes_astronomically_long_is_refused():
    stormy = Board(10, 50, dice=Dice(condition=Die(["stormy"] * 5 + ["fair"])))
    with pytest.raises(ValueError, match="too long to simulate"):
        simulate_races(1_000_000, 2, stormy, seed=1)


def test_a_race_that_outlasts_the_limit_is_refused_and_not_cut_short(monkeypatch):
    monkeypatch.setattr(simulate_fleet, "LONGEST_RACE", 50)
    with pytest.raises(ValueError, match="no boat was home after 50 throws"):
        simulate_races(100, 4, seed=1)


def test_too_much_work_is_refused(monkeypatch):
    monkeypatch.setattr(simulate_fleet, "MOST_STEPS", 100_000)
    with pytest.raises(ValueError, match="That many races would take too long"):
        simulate_races(10_000, seed=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        *(({"n": n}, "races must be .* 1 to 1,000,000") for n in (0, 1e3, None, 1_000_001)),
        ({"n": 200_000, "boats": 40}, "races must be .* 1 to 100,000"),
        *(({"boats": count}, "boats must be .* 1 to 200") for count in (0, 201, SMALL, ["Ana"])),
        *(({"choice": bad}, '"low" or "luck"') for bad in ("duel", None, ["high", 3], {"low"})),
        ({"choice": ["high"]}, "one for each: 2, not 1"),
        ({"board": 4}, "The board must be made like"),
        ({"board": Board(dice=Dice(movement=Die(1)))}, "two different faces"),
        ({"seed": 0.5}, "The seed must be a whole number"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        simulate_races(**{"n": 5} | arguments)
