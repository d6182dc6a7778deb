"""A widget that is closed leaves nothing behind, however often it is closed."""

from dicekit.boats import Race
from dicekit.teaching import Number
from dicekit.widgets import Ask, BoatsBoard, BoatsGame, Lesson, RollButton
from tests.support.course import START
from tests.support.monkey import widgets_of


def close_twice(*widgets):
    for widget in widgets * 2:
        widget.close()


def test_a_closed_part_no_longer_watches_the_desk(desk):
    before = list(desk.watchers)
    parts = [*widgets_of(START).values(), *widgets_of("07-fair-dice").values()]
    parts += [Lesson("07-fair-dice").bar(), Ask(Number("6 + 4?", 10))]
    assert len(desk.watchers) > len(before) + len(parts)
    close_twice(*parts)
    assert desk.watchers == before


def test_a_closed_widget_no_longer_follows_its_game():
    race, table, saves = Race(["Red"], seed=1), BoatsGame(["Red"], seed=1), []
    controls, board, table.on_change = RollButton(race), BoatsBoard(race), saves.append
    left, scene = table.game, board.scene
    table.open_save(race.to_json())
    close_twice(controls, board, table)
    for game in (race, left, table.game):
        game.roll()
        assert game._watchers == []
    assert board.scene == scene
    assert len(saves) == 1
