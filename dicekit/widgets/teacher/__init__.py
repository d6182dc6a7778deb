"""The teacher's page, for a live class and for one that hands in codes."""
