"""The activities of lesson 6."""

from dicekit.course.tournament.views.panels import CupPanel, RematchPanel, TallyPanel

ACTIVITIES = {"tally": TallyPanel, "cup": CupPanel, "rematches": RematchPanel}
