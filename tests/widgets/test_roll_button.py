import pytest

from dicekit import Die, boats, boston
from dicekit.widgets import BoatsBoard, RollButton, Scoresheet
from dicekit.widgets.pad import Pad
from dicekit.widgets.panel import FAULT
from dicekit.widgets.tray import Tray
from tests.support.panels import act, button, part, text


def meeting():
    race = boats.Race(["Red", "Blue"], seed=1)
    race.roll(3, "fair", 1)
    race.roll(3, "fair", 1)
    return race


def test_one_click_is_one_roll_however_often_the_cell_was_run():
    match, twin = (boston.Match(["Red", "Blue"], seed=1) for _ in range(2))
    controls = [RollButton(match) for _ in range(3)]
    button(controls[0], "Roll").click()
    assert match.events == twin.roll()
    assert text(controls[0]) == text(controls[2])


def test_rolls_queued_past_a_choice_do_nothing():
    race = meeting()
    controls, before = RollButton(race), race.to_json()
    for _ in range(5):
        button(controls, "Roll").click()
    assert race.to_json() == before
    assert part(controls, Tray).problem == ""


@pytest.mark.parametrize(("label", "call"), [("High wins", "high"), ("Low wins", "low")])
def test_only_the_first_click_on_a_choice_counts(label, call):
    race = meeting()
    controls = RollButton(race)
    button(controls, label).click()
    button(controls, "Share").click()
    assert race.meeting.call == call


def test_rolls_queued_past_the_end_do_nothing():
    match = boston.Match(["Red", "Blue"], target=1, seed=1)
    controls = RollButton(match)
    for _ in range(100):
        button(controls, "Roll").click()
    assert f"{match.winner} wins the match!" in text(controls)
    assert button(controls, "Roll").disabled


def test_the_winner_of_a_duel_may_gloat_once():
    race = meeting()
    controls = RollButton(race)
    assert button(controls, "Gloat").disabled
    race.choose("high"), race.roll(6), race.roll(1)
    for _ in range(2):
        button(controls, "Gloat").click()
    assert race.gloats == {"Red": 1, "Blue": 0}
    assert "Red gloats" in text(controls)


def test_the_computer_moves_once_for_each_move_shown_and_only_for_itself():
    match = boston.Match(["Robo", "Ana"], seed=1)
    controls = RollButton(match, computers=["Robo"])
    tray = part(controls, Tray)
    button(controls, "Roll").click()
    assert match.events == ()
    act(tray, "computer", revision=0)
    act(tray, "computer", revision=0)
    act(tray, "computer")
    assert [event.player for event in match.events] == ["Robo"]


def test_real_dice_are_tapped_in_and_can_be_undone():
    race = boats.Race(["Red", "Blue"])
    controls = RollButton(race, real_dice=True)
    act(part(controls, Pad), "pick", **{"0": "4", "1": "ideal"})
    button(controls, "Roll").click()
    assert "tap the face that each one shows" in text(controls)
    act(part(controls, Pad), "pick", **{"0": "4", "1": "ideal", "2": "2"})
    button(controls, "Roll").click()
    assert race.positions["Red"] == 24
    button(controls, "Roll").click()  # a double click does not enter the same faces for Blue
    assert race.positions["Blue"] == 0
    button(controls, "Undo").click()
    assert race.events == ()


def test_the_games_own_dice_cannot_be_undone():
    race = boats.Race(["Robo", "Ana"], seed=1)
    controls = RollButton(race, computers=["Robo"], real_dice=True)
    button(controls, "Roll for the computer").click()
    assert race.events
    assert button(controls, "Undo").disabled


def test_a_die_of_many_faces_is_picked_from_a_list():
    match = boston.Match(["Red", "Blue"], boston.Rules(die=Die(100)))
    controls = RollButton(match, real_dice=True)
    assert "<select" in part(controls, Pad).html
    act(part(controls, Pad), "pick", **{"0": "73"})
    button(controls, "Roll").click()
    assert match.start_rolls["Red"] == (73,)


def test_a_fault_in_a_click_is_shown_to_the_learner(monkeypatch, expects_fault):
    match = boston.Match(["Red", "Blue"])
    controls = RollButton(match)
    monkeypatch.setattr(match, "roll", lambda: 1 / 0)
    button(controls, "Roll").click()
    assert FAULT in text(controls)


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: RollButton("Red"), "needs a boston.Match"),
        (lambda: RollButton(meeting(), computers=["Green"]), "not a player"),
        (lambda: Scoresheet(meeting()), "boston.Match"),
        (lambda: BoatsBoard(boats.STANDARD), "boats.Race"),
    ],
)
def test_a_part_says_what_it_needs(make, complaint):
    with pytest.raises(ValueError, match=complaint):
        make()
