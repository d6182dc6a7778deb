"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "counted-a-pip-twice": "counted a pip twice",
    "kept-both-equal-dice": "kept both equal dice",
    "kept-the-odd-one-out": "kept the odd one out",
    "missed-a-pip": "missed a pip",
    "one-pip-too-few": "one pip too few",
    "one-pip-too-many": "one pip too many",
    "picked-the-lowest": "picked the lowest",
    "picked-the-middle-one": "picked the middle one",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-a-pip-twice", "missed-a-pip"],
    ["picked-the-lowest", "picked-the-middle-one"],
    ["kept-both-equal-dice", "kept-the-odd-one-out"],
)
