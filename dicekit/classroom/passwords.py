"""Pictures in place of words: one beside each name, and three that make a password.

All of them are in Unicode 6, so an old tablet can draw them.
"""

import secrets
from collections.abc import Mapping

from dicekit.language import tr

PASSWORDS = "passwords"  # the setting that has one of these kinds, or nothing
PICTURES, PIN = "pictures", "pin"
NAME_PICTURES = "🐶🐱🐰🐻🐼🐸🐵🐧🐢🐙🐝🐞🐌🐘🐳🐠🐔🐷🐮🐴🐯🐨🐍🐑🐫🐊🐭🐤🐬🐛🌵🌻🌴🍄🌈🌙🔥👑🎩👓"
# A password has one picture from each row, so there is no order to remember.
ROWS: tuple[Mapping[str, str], ...] = (
    {
        "🍎": tr("apple", context="a picture"),
        "🍌": tr("banana", context="a picture"),
        "🍇": tr("grapes", context="a picture"),
        "🍉": tr("melon", context="a picture"),
        "🍕": tr("pizza", context="a picture"),
        "🍰": tr("cake", context="a picture"),
        "🍦": tr("ice cream", context="a picture"),
        "🌽": tr("corn", context="a picture"),
    },
    {
        "🚗": tr("car", context="a picture"),
        "🚌": tr("bus", context="a picture"),
        "🚲": tr("bicycle", context="a picture"),
        "🚀": tr("rocket", context="a picture"),
        "🚂": tr("train", context="a picture"),
        "⛵": tr("boat", context="a picture"),
        "🚁": tr("helicopter", context="a picture"),
        "🚜": tr("tractor", context="a picture"),
    },
    {
        "⚽": tr("ball", context="a picture"),
        "🎈": tr("balloon", context="a picture"),
        "🎁": tr("present", context="a picture"),
        "🎸": tr("guitar", context="a picture"),
        "🔑": tr("key", context="a picture"),
        "🔔": tr("bell", context="a picture"),
        "⏰": tr("clock", context="a picture"),
        "🏠": tr("house", context="a picture"),
    },
)
CHOICES, DIGITS = 8, 4


def new_password() -> int:
    """One number, which gives both a learner's pictures and their PIN."""
    return secrets.randbelow(CHOICES ** len(ROWS) * 10**DIGITS)


def spelled(password: int, kind: str) -> str:
    """The password as it is printed on a card, and as it is given."""
    pictures, pin = divmod(password, 10**DIGITS)
    if kind == PIN:
        return f"{pin:0{DIGITS}}"
    return "".join([*row][pictures // CHOICES**at % CHOICES] for at, row in enumerate(ROWS))
