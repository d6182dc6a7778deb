"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "counted-one-number": "counted one number",
    "gave-the-chance": "gave the chance, not the count",
    "left-out-an-end": "left out an end of randint",
    "misread-the-boundary": "mixed up > and >=",
    "rolled-a-stored-die-again": "took a stored roll as a new one",
    "stored-a-new-roll": "took a new roll as a stored one",
    "totals-taken-as-equally-likely": "totals taken as equally likely",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["left-out-an-end", "counted-one-number"],
    ["rolled-a-stored-die-again", "stored-a-new-roll", "totals-taken-as-equally-likely"],
    ["misread-the-boundary", "gave-the-chance"],
)
