"""The mistakes that this lesson foresees."""

from dicekit.language import tr

# What a teacher reads for each id.
LABELS = {
    "counted-one-number": tr("counted one number"),
    "gave-the-chance": tr("gave the chance, not the count"),
    "left-out-an-end": tr("left out an end of randint"),
    "misread-the-boundary": tr("mixed up > and >="),
    "rolled-a-stored-die-again": tr("took a stored roll as a new one"),
    "stored-a-new-roll": tr("took a new roll as a stored one"),
    "totals-taken-as-equally-likely": tr("totals taken as equally likely"),
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["left-out-an-end", "counted-one-number"],
    ["rolled-a-stored-die-again", "stored-a-new-roll", "totals-taken-as-equally-likely"],
    ["misread-the-boundary", "gave-the-chance"],
)
