"""Reading the learners' names from a class list, as a teacher brings it."""

from dicekit.classroom.roster.limits import LARGEST_FILE, MOST_NAMES
from dicekit.classroom.roster.names import told_apart
from dicekit.classroom.roster.reading import Roster, read_roster

__all__ = ["LARGEST_FILE", "MOST_NAMES", "Roster", "read_roster", "told_apart"]
