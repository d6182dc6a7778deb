"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-arrows": "added the arrows",
    "added-the-past": "added the past",
    "believed-in-form": "believed in form",
    "by-not-on": "by, not on",
    "gave-a-chance": "gave a chance",
    "gave-the-distance": "gave the distance",
    "gave-the-mode": "gave the mode",
    "ignored-the-chances": "ignored the chances",
    "last-throw-only": "last throw only",
    "left-out-arriving": "left out arriving",
    "left-out-staying": "left out staying",
    "left-out-the-last-throw": "left out the last throw",
    "let-no-boat-leave": "let no boat leave",
    "never-got-free": "never got free",
    "one-throw-too-many": "one throw too many",
    "thought-luck-was-due": "thought luck was due",
    "took-off-the-past": "took off the past",
    "took-the-middle-row": "took the middle row",
    "used-the-usual-die": "used the usual die",
    "used-the-wrong-chance": "used the wrong chance",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["gave-a-chance", "left-out-the-last-throw", "used-the-wrong-chance"],
    ["added-the-arrows", "left-out-arriving", "left-out-staying", "let-no-boat-leave"],
    ["gave-the-mode", "ignored-the-chances", "took-the-middle-row"],
)
