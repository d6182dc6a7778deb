"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "counted-a-pip-twice": tr("counted a pip twice"),
    "kept-both-equal-dice": tr("kept both equal dice"),
    "kept-the-odd-one-out": tr("kept the odd one out"),
    "missed-a-pip": tr("missed a pip"),
    "one-pip-too-few": tr("one pip too few"),
    "one-pip-too-many": tr("one pip too many"),
    "picked-the-lowest": tr("picked the lowest"),
    "picked-the-middle-one": tr("picked the middle one"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-a-pip-twice", "missed-a-pip"],
    ["picked-the-lowest", "picked-the-middle-one"],
    ["kept-both-equal-dice", "kept-the-odd-one-out"],
)
