"""Pictures in place of words: one beside each name, and three that make a password.

All of them are in Unicode 6, so an old tablet can draw them.
"""

import secrets
from collections.abc import Mapping

PASSWORDS = "passwords"  # the setting that has one of these kinds, or nothing
PICTURES, PIN = "pictures", "pin"
NAME_PICTURES = "🐶🐱🐰🐻🐼🐸🐵🐧🐢🐙🐝🐞🐌🐘🐳🐠🐔🐷🐮🐴🐯🐨🐍🐑🐫🐊🐭🐤🐬🐛🌵🌻🌴🍄🌈🌙🔥👑🎩👓"
# A password has one picture from each row, so there is no order to remember.
ROWS: tuple[Mapping[str, str], ...] = (
    {"🍎": "apple", "🍌": "banana", "🍇": "grapes", "🍉": "melon"}
    | {"🍕": "pizza", "🍰": "cake", "🍦": "ice cream", "🌽": "corn"},
    {"🚗": "car", "🚌": "bus", "🚲": "bicycle", "🚀": "rocket"}
    | {"🚂": "train", "⛵": "boat", "🚁": "helicopter", "🚜": "tractor"},
    {"⚽": "ball", "🎈": "balloon", "🎁": "present", "🎸": "guitar"}
    | {"🔑": "key", "🔔": "bell", "⏰": "clock", "🏠": "house"},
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
