"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-along-a-path": "added along a path",
    "divided-by-everything": "divided by everything",
    "exclusive-taken-as-independent": "exclusive taken as independent",
    "given-the-wrong-way-round": "given the wrong way round",
    "ignored-what-was-given": "ignored what was given",
    "independence-not-checked": "independence not checked",
    "left-out-the-overlap": "left out the overlap",
    "missed-the-overlap": "missed the overlap",
    "one-path-only": "one path only",
    "overlap-counted-twice": "overlap counted twice",
    "put-the-die-back": "put the die back",
    "read-or-as-and": "read or as and",
    "total-not-reduced": "total not reduced",
}
_GIVEN = ["given-the-wrong-way-round", "divided-by-everything", "ignored-what-was-given"]
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (["put-the-die-back", "total-not-reduced", "added-along-a-path"], _GIVEN, _GIVEN)
