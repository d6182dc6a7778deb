"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "added-every-die": tr("added every die"),
    "added-the-first-roll": tr("added the first roll"),
    "counted-the-start": tr("counted the start"),
    "gave-ten": tr("gave ten"),
    "gave-the-last-die": tr("gave the last die"),
    "gave-the-total-so-far": tr("gave the total so far"),
    "kept-the-lowest": tr("kept the lowest"),
    "left-a-die-out": tr("left a die out"),
    "one-too-few": tr("one too few"),
    "one-too-many": tr("one too many"),
    "started-from-the-middle-die": tr("started from the middle die"),
    "started-from-the-smallest": tr("started from the smallest"),
    "wrote-the-first-roll": tr("wrote the first roll"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["counted-the-start", "gave-the-last-die", "left-a-die-out", "one-too-many"],
    ["left-a-die-out", "one-too-few", "one-too-many"],
    [
        "added-every-die",
        "added-the-first-roll",
        "kept-the-lowest",
        "left-a-die-out",
        "one-too-few",
        "one-too-many",
    ],
)
