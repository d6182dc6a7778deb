import subprocess
import sys
from itertools import combinations

import pytest

from dicekit import boats, boston
from dicekit.plots.looks import looks
from dicekit.widgets import BoatsBoard, RollButton, Scoresheet
from tests.support.panels import act, parts, text

TWELVE, THREE = [(3, 5, 6), (4, 4), (2,)], [(1, 1, 1), (1, 1), (1,)]


def play(game, rolls):
    for faces in rolls:
        game.roll(*faces)


def test_the_scoresheet_follows_its_match_and_keeps_every_round():
    match = boston.Match(["Red", "Blue"], target=2)
    sheet = Scoresheet(match)
    play(match, [(6,), (1,), *TWELVE, *THREE])
    first = "Roll 1 Roll 2 Roll 3 Total Red 6 4 2 12 Blue 1 1 1 3 ★ Red won round 1."
    assert first in text(sheet)
    play(match, THREE + TWELVE + TWELVE * 2)
    assert "Red and Blue tied round 3." in text(sheet)
    play(match, THREE + TWELVE)
    assert "Blue won play-off 1." in text(sheet)
    assert "Red 2 ★★ Blue 2 ★★ Winner!" in text(sheet)
    for _ in range(9):
        act(sheet, "earlier")
    assert first in text(sheet)
    match.undo()
    assert "Winner!" not in text(sheet)


def test_a_boat_sails_square_by_square_and_is_then_blown():
    race = boats.Race(["Red", "Blue"])
    board = BoatsBoard(race)
    picture = board.html
    race.roll(3, "ideal", 1)
    sail, wind = board.scene["legs"]
    assert (sail["kind"], len(sail["points"]), wind["kind"]) == ("sail", 4, "ideal")
    (x, y), (blown_x, blown_y) = wind["points"]
    assert (blown_x, blown_y) == pytest.approx((x, y - 1))
    assert board.scene["notes"] == ["on 18", "at the start"]
    assert board.html == picture


@pytest.mark.parametrize("boats_there", [2, 3, 5, 30])
def test_boats_on_one_square_do_not_hide_each_other(boats_there):
    race = boats.Race([f"Boat {n}" for n in range(boats_there)])
    board = BoatsBoard(race)
    for _ in race.players:
        race.roll(2, "fair", 1)
        if race.prompt.options:
            race.choose("share")
    for (x, y, size), (other_x, other_y, _) in combinations(board.scene["berths"], 2):
        assert max(abs(x - other_x), abs(y - other_y)) > 0.7 * size


def test_every_boat_has_an_emblem_of_its_own():
    assert len({look.emblem for look in looks([f"Boat {n}" for n in range(200)])}) == 200


def test_a_player_named_after_a_colour_has_that_colour():
    assert [look.colour for look in looks(["Ana", "Green", "red"])] == ["blue", "green", "red"]


@pytest.mark.parametrize("name", ["<b>Jo", "$$", "=1+1", "李雷", "ليلى", "x" * 60, "{0}", '"&amp;'])
@pytest.mark.parametrize(("kind", "view"), [(boats.Race, BoatsBoard), (boston.Match, Scoresheet)])
def test_a_name_stays_text(name, kind, view):
    game = kind([name, "Ana"], seed=3)
    widgets = [RollButton(game), view(game)]
    while game.prompt:
        game.play_for_computer()
        assert not any("<b>Jo" in getattr(one, "html", "") for w in widgets for one in parts(w))
    assert name in text(widgets[1])


def test_a_page_that_plots_nothing_does_not_import_matplotlib():
    code = (
        "import sys; from dicekit.widgets import *; BostonGame(['A', 'B']); BoatsGame();"
        "print({'matplotlib', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
