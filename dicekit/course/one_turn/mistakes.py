"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-every-die": "added every die",
    "added-the-first-roll": "added the first roll",
    "counted-the-start": "counted the start",
    "gave-ten": "gave ten",
    "gave-the-last-die": "gave the last die",
    "gave-the-total-so-far": "gave the total so far",
    "kept-the-lowest": "kept the lowest",
    "left-a-die-out": "left a die out",
    "one-too-few": "one too few",
    "one-too-many": "one too many",
    "started-from-the-middle-die": "started from the middle die",
    "started-from-the-smallest": "started from the smallest",
    "wrote-the-first-roll": "wrote the first roll",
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
