"""The settings that the set-up form offers, and how they are read back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from dicekit.boats import SMALL, STANDARD, Board
from dicekit.boston import Rules
from dicekit.boston.rules import FEWEST_DICE, HIGHEST_TARGET, MOST_DICE, checked_target
from dicekit.chance import Die
from dicekit.chance.checks import one_of

SCHOOL_DICE = (4, 6, 8, 10, 12, 20)


@dataclass(frozen=True)
class Setting:
    """A choice among `options` (value to label), or a number to type if there are none."""

    name: str
    label: str
    value: str
    options: Mapping[str, str] = field(default_factory=dict)
    is_house_rule: bool = False


def dice_setting(real_dice: bool) -> Setting:
    options = {"screen": "Screen dice", "real": "Real dice"}
    return Setting("dice", "Dice", "real" if real_dice else "screen", options)


def match_settings(target: int, rules: Rules) -> list[Setting]:
    counts = {str(count): str(count) for count in range(FEWEST_DICE, MOST_DICE + 1)}
    dice = _dice(rules)
    die = next(name for name, die in dice.items() if die == rules.die)
    keeps = {"highest": "Highest", "lowest": "Lowest"}
    scorings = {"add": "Add", "times last": "Times the last", "multiply": "Multiply"}
    return [
        Setting("target", f"Points to win (1 to {HIGHEST_TARGET})", str(target)),
        Setting("count", "How many dice", str(rules.dice_count), counts, is_house_rule=True),
        Setting("die", "Sides", die, {name: name for name in dice}, is_house_rule=True),
        Setting("keep", "Keep the", rules.keep, keeps, is_house_rule=True),
        Setting("scoring", "Scoring", rules.scoring, scorings, is_house_rule=True),
    ]


def chosen_target(values: Mapping[str, str]) -> int:
    return checked_target(typed_number(values["target"]))


def chosen_rules(values: Mapping[str, str], given: Rules) -> Rules:
    dice = _dice(given)
    die = dice[one_of(values["die"], "The die", list(dice))]
    return Rules(typed_number(values["count"]), die, values["keep"], values["scoring"])


def board_setting(board: Board) -> Setting:
    boards = _boards(board)
    name = next(name for name, other in boards.items() if other == board)
    labels = {name: f"{name}, {other.sea} squares" for name, other in boards.items()}
    return Setting("board", "Board", name, labels)


def chosen_board(values: Mapping[str, str], given: Board) -> Board:
    boards = _boards(given)
    return boards[one_of(values["board"], "The board", list(boards))]


def _dice(rules: Rules) -> dict[str, Die]:
    dice = {str(sides): Die(sides) for sides in SCHOOL_DICE}
    return dice if rules.die in dice.values() else dice | {"Our own": rules.die}


def _boards(board: Board) -> dict[str, Board]:
    boards = {"Standard": STANDARD, "Small": SMALL}
    return boards if board in boards.values() else boards | {"Our own": board}


def typed_number(text: str) -> Any:
    """The number typed, or else the text itself, for its user to refuse in its own words."""
    return int(text) if text.strip().isdecimal() and len(text) < 20 else text
