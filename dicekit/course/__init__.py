"""The built-in lessons. They use the kit as a teacher's own lesson would.

Each is a folder with its `PLAN` in `__init__.py` and its widgets in `views/`.
"""

# The notebooks' names: the start page, and then the lessons. Codes know a lesson by its place
# here, so a new one goes at the end.
ORDER = (
    "00-start-here",
    "01-pips",
    "02-one-turn",
    "03-set-sail",
    "04-win-the-match",
    "05-the-great-race",
    "06-tournament",
    "07-fair-dice",
    "08-count-the-ways",
    "09-what-will-i-score",
    "10-who-will-win",
    "11-does-gloating-hurt",
    "12-the-long-voyage",
    "13-design-a-game",
    "14-race-to-100",
    "15-build-a-simulator",
    "16-dice-from-a-bag",
    "17-how-many-storms",
    "18-is-there-a-strategy",
    "19-code-the-dice",
)
