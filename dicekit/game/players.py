"""Who may sit down to play."""

import re
import unicodedata
from collections.abc import Iterable

from dicekit.chance.checks import ordered, shown
from dicekit.language import tr, trn

MOST_PLAYERS = 200
LONGEST_NAME = 100
# The names that dicekit gives out. Each is stored in English, and shown in the learner's language.
_STOCK_NAMES = {
    name: name
    for name in (
        tr("Red", context="a player"),
        tr("Blue", context="a player"),
        tr("Green", context="a player"),
        tr("Yellow", context="a player"),
        tr("Purple", context="a player"),
        tr("Orange", context="a player"),
        tr("Pink", context="a player"),
        tr("Black", context="a player"),
        tr("Robot", context="a player"),
        tr("You", context="a player"),
        tr("Guest", context="a player"),
    )
}


def called(player: str) -> str:
    """What to call a player. A name that someone typed stays as it is."""
    if isinstance(player, str) and (numbered := re.fullmatch("Player ([1-9][0-9]{0,2})", player)):
        return tr("Player {number}", number=int(numbered[1]))
    return _STOCK_NAMES.get(player, player)


def checked_players(players: Iterable[str], fewest: int) -> tuple[str, ...]:
    given = ordered(players, "The players", MOST_PLAYERS, '["Red", "Blue"]')
    names = tuple(checked_name(name) for name in given)
    if len(names) < fewest:
        raise ValueError(
            trn(
                "This game needs at least one player. Add a name.",
                "This game needs at least {n} players. Add a name.",
                fewest,
            )
        )
    seen: set[str] = set()
    for name in names:
        if (spoken := name_key(name)) in seen:
            raise ValueError(
                tr("Two players are called {name}. Give each a different name.", name=called(name))
            )
        seen.add(spoken)
    return names


def name_key(name: str) -> str:
    """Names that read the same aloud are one name."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError(f'A name must be text, such as "Red", not {shown(name)}.')
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise ValueError(
            tr(
                "A name can have {most} letters at most: shorten {name}.",
                most=LONGEST_NAME,
                name=shown(name),
            )
        )
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds <= {"Cf", "Mn", "Zs"}:  # nothing but invisible marks and spaces
        raise ValueError(tr("A name is empty. Give every player a name."))
    if kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise ValueError(
            tr("A name must be one line of ordinary text, not {name}.", name=shown(name))
        )
    return name
