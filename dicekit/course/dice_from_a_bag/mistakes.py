"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-along-a-path": tr("added along a path"),
    "divided-by-everything": tr("divided by everything"),
    "exclusive-taken-as-independent": tr("exclusive taken as independent"),
    "given-the-wrong-way-round": tr("given the wrong way round"),
    "ignored-what-was-given": tr("ignored what was given"),
    "independence-not-checked": tr("independence not checked"),
    "left-out-the-overlap": tr("left out the overlap"),
    "missed-the-overlap": tr("missed the overlap"),
    "one-path-only": tr("one path only"),
    "overlap-counted-twice": tr("overlap counted twice"),
    "put-the-die-back": tr("put the die back"),
    "read-or-as-and": tr("read or as and"),
    "total-not-reduced": tr("total not reduced"),
}
_GIVEN = ["given-the-wrong-way-round", "divided-by-everything", "ignored-what-was-given"]
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (["put-the-die-back", "total-not-reduced", "added-along-a-path"], _GIVEN, _GIVEN)
