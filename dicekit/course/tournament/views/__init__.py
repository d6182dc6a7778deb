"""The activities of lesson 6."""

from dicekit.widgets.activities.tournament.panels import CupPanel, RematchPanel, TallyPanel

ACTIVITIES = {"tally": TallyPanel, "cup": CupPanel, "rematches": RematchPanel}
