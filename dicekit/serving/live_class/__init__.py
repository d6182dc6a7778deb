"""`dicekit class`: the lessons served to a room, with the work kept on the teacher's laptop."""
