"""Whole races, beside a second Boats that shares no code with the first."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from dicekit import Die
from dicekit.boats import Board, Dice, Race, events
from tests.game.support import any_move, lucks, races, refused, seeded


class Chart:
    """The board as it is drawn: a grid in which squares are looked up, not worked out."""

    def __init__(self, columns, rows, islands, fjord):
        lines = [list(range(row * columns + 1, (row + 1) * columns + 1)) for row in range(rows)]
        self.grid = [line[::-1] if row % 2 else line for row, line in enumerate(lines)]
        self.islands = islands
        self.fjord = range(columns * rows + 1, columns * rows + 1 + fjord)
        self.home = self.fjord[-1] + 1

    def blown(self, square, weather, rows):
        for row, line in enumerate(self.grid):
            if square in line:
                to = row + {"fair": 0, "ideal": rows, "stormy": -rows}[weather]
                if to in range(len(self.grid)):
                    return self.grid[to][line.index(square)]
                return 0 if to < 0 else self.fjord[0]
        return square

    def path(self, square, roll, weather="fair", rows=0):
        sailed = square if square + roll > self.home else square + roll
        return [square, sailed, self.blown(sailed, weather, rows)]


class Reference:
    """Plays from the rule book, and hands each of its rolls and choices to the race."""

    def __init__(self, race, luck):
        board = race.board
        self.race, self.luck, self.dice = race, luck, board.dice
        self.chart = Chart(board.columns, board.rows, board.islands, board.fjord)
        self.at = dict.fromkeys(race.players, 0)
        self.queues = {square: [] for square in range(self.chart.home + 1)}
        self.queues[0] += race.players

    def expect(self, player):
        assert (self.race.player, self.race.positions) == (player, self.at)

    def roll(self, player, *dice):
        self.expect(player)
        assert self.race.prompt.dice == dice
        faces = [self.luck.choice(die.faces) for die in dice]
        self.race.roll(*faces)
        return faces

    def land(self, player, square):
        self.queues[self.at[player]].remove(player)
        self.queues[square].append(player)
        self.at[player] = square
        if square in self.chart.islands:
            while (weather := self.roll(player, self.dice.condition)) == ["fair"]:
                pass
            self.land(
                player, self.chart.blown(square, *weather, *self.roll(player, self.dice.rows))
            )
        elif len(self.queues[square]) > 1 and square not in (0, self.chart.home):
            self.meet(self.queues[square][0], player)

    def meet(self, owner, visitor):
        self.expect(owner)
        call = self.luck.choice(["share", "high", "low"])
        self.race.choose(call)
        while call != "share":
            rolls = {player: self.roll(player, self.dice.movement) for player in (owner, visitor)}
            if rolls[owner] != rolls[visitor]:
                loser = (min if call == "high" else max)(rolls, key=rolls.get)
                self.land(loser, self.at[loser] - 1)
                return

    def turn(self, player):
        dice = [self.dice.movement]
        if self.at[player] not in self.chart.fjord:
            dice += [self.dice.condition, self.dice.rows]
        path = self.chart.path(self.at[player], *self.roll(player, *dice))
        if len(set(path)) > 1:
            self.land(player, path[-1])

    def places(self):
        home, waiting = self.queues[self.chart.home], list(self.race.players)
        while waiting and (self.race.play_on or not home):
            player = waiting.pop(0)
            self.turn(player)
            if player not in home:
                waiting.append(player)
        return home


@seeded(300)
@given(races, lucks)
def test_a_race_agrees_with_the_reference_at_every_move(race, luck):
    reference = Reference(race, luck)
    assert reference.places() == race.places
    assert (race.prompt, race.positions) == (None, reference.at)


@seeded(100)
@given(races, lucks)
def test_nobody_ends_a_turn_on_an_island(race, luck):
    while race.prompt:
        any_move(race, luck)
        aground = [boat for boat, at in race.positions.items() if at in race.board.islands]
        leaving = race.prompt and race.prompt.reason in ("island", "island rows")
        assert aground == ([race.player] if leaving else [])


@seeded(100)
@given(races, lucks)
def test_the_events_tell_every_step_of_every_boat(race, luck):
    told = dict.fromkeys(race.players, 0)
    while race.prompt:
        for event in any_move(race, luck):
            if isinstance(event, events.Moved):
                assert told[event.player] == event.start != event.end
                told[event.player] = event.end
        assert told == race.positions


def can_all_get_home(chart, dice):
    def next_squares(square):
        winds = list(product(dice.condition.faces, dice.rows.faces))
        rolls = [0] if square in chart.islands else dice.movement.faces
        return {chart.path(square, roll, *wind)[-1] for roll in rolls for wind in winds}

    safe = {chart.home}
    while more := {at for at in range(chart.home) if at not in safe and next_squares(at) & safe}:
        safe |= more
    return len(safe) == chart.home + 1


def dice_of(*faces):
    return st.lists(st.sampled_from(faces), min_size=1, max_size=3).map(Die)


@seeded(300)
@given(
    st.tuples(st.integers(2, 4), st.integers(2, 3), st.sets(st.integers(1, 4)), st.integers(1, 3)),
    st.builds(Dice, dice_of(1, 0, 2, 5), dice_of("stormy", "fair", "ideal"), dice_of(1, 2)),
)
def test_a_board_is_refused_exactly_when_some_square_has_no_way_home(layout, dice):
    if can_all_get_home(Chart(*layout), dice):
        assert Race(["Red"], Board(*layout, dice)).player == "Red"
    else:
        with refused("could never"):
            Board(*layout, dice)
