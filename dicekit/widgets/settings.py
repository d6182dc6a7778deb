"""The settings that the set-up form offers, and how they are read back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dicekit.boats import SMALL, STANDARD, Board
from dicekit.boston import Rules
from dicekit.boston.rules import (
    FEWEST_DICE,
    HIGHEST_TARGETS,
    MOST_DICE,
    USUAL_TARGETS,
    checked_target,
    checked_win_by,
)
from dicekit.chance import Die
from dicekit.chance.checks import one_of
from dicekit.language import tr, trn

SCHOOL_DICE = (4, 6, 8, 10, 12, 20)
# Each way to win has a box of its own, so that a number typed for one is not taken for another.
TARGET_BOXES = {
    "points": ("target", tr("Points to win (1 to {most})", most=HIGHEST_TARGETS["points"])),
    "total": ("total", tr("Total to reach (1 to {most})", most=HIGHEST_TARGETS["total"])),
    "rounds": ("rounds", tr("Rounds to play (1 to {most})", most=HIGHEST_TARGETS["rounds"])),
}


@dataclass(frozen=True)
class Setting:
    """A choice among `options` (value to label), or a number to type if there are none.

    With `only_with`, it is on show only while the setting of that name has that value.
    """

    name: str
    label: str
    value: str
    options: Mapping[str, str] = field(default_factory=dict)
    is_house_rule: bool = False
    only_with: tuple[str, str] | None = None


def dice_setting(real_dice: bool) -> Setting:
    options = {"screen": tr("Screen dice"), "real": tr("Real dice")}
    return Setting("dice", tr("Dice"), "real" if real_dice else "screen", options)


def match_settings(win_by: str, target: int, rules: Rules) -> list[Setting]:
    counts = {str(count): str(count) for count in range(FEWEST_DICE, MOST_DICE + 1)}
    dice = _dice(rules)
    die = next(name for name, die in dice.items() if die == rules.die)
    sides = {name: name if name.isdecimal() else tr("Our own", context="a die") for name in dice}
    keeps = {"highest": tr("Highest"), "lowest": tr("Lowest"), "any": tr("Any you like")}
    scorings = {
        "add": tr("Add", context="numbers"),
        "times last": tr("Times the last"),
        "multiply": tr("Multiply"),
    }
    return [
        *_ending_settings(win_by, target),
        Setting("count", tr("How many dice"), str(rules.dice_count), counts, is_house_rule=True),
        Setting("die", tr("Sides"), die, sides, is_house_rule=True),
        Setting("keep", tr("Dice to keep"), rules.keep, keeps, is_house_rule=True),
        Setting("scoring", tr("Scoring"), rules.scoring, scorings, is_house_rule=True),
    ]


def _ending_settings(win_by: str, target: int) -> list[Setting]:
    ways = {
        "points": tr("Game points"),
        "total": tr("Race to a total"),
        "rounds": tr("Highest total"),
    }
    targets = USUAL_TARGETS | {win_by: target}
    boxes = [
        Setting(name, label, str(targets[way]), only_with=("win_by", way))
        for way, (name, label) in TARGET_BOXES.items()
    ]
    return [Setting("win_by", tr("How to win"), win_by, ways), *boxes]


def chosen_ending(values: Mapping[str, str]) -> tuple[str, int]:
    """The way to win, and its target."""
    win_by = checked_win_by(values["win_by"])
    name, _ = TARGET_BOXES[win_by]
    return win_by, checked_target(typed_number(values[name]), win_by)


def chosen_rules(values: Mapping[str, str], given: Rules) -> Rules:
    dice = _dice(given)
    die = dice[one_of(values["die"], "The die", list(dice))]
    return Rules(typed_number(values["count"]), die, values["keep"], values["scoring"])


def board_setting(board: Board) -> Setting:
    boards = _boards(board)
    name = next(name for name, other in boards.items() if other == board)
    labels = {name: _board_label(name, other.sea) for name, other in boards.items()}
    return Setting("board", tr("Board"), name, labels)


def chosen_board(values: Mapping[str, str], given: Board) -> Board:
    boards = _boards(given)
    return boards[one_of(values["board"], "The board", list(boards))]


def _board_label(name: str, squares: int) -> str:
    if name == "Standard":
        return trn("Standard, {n} square", "Standard, {n} squares", squares)
    if name == "Small":
        return trn("Small, {n} square", "Small, {n} squares", squares)
    return trn("Our own, {n} square", "Our own, {n} squares", squares)


def _dice(rules: Rules) -> dict[str, Die]:
    dice = {str(sides): Die(sides) for sides in SCHOOL_DICE}
    return dice if rules.die in dice.values() else dice | {"Our own": rules.die}


def _boards(board: Board) -> dict[str, Board]:
    boards = {"Standard": STANDARD, "Small": SMALL}
    return boards if board in boards.values() else boards | {"Our own": board}


def typed_number(text: str) -> Any:
    """The number typed, or else the text itself, for its user to refuse in its own words."""
    return int(text) if text.strip().isdecimal() and len(text) < 20 else text
