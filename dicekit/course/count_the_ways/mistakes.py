"""The mistakes that this lesson foresees."""

# What a teacher reads for each id.
LABELS = {
    "added-the-faces": "added the faces",
    "chances-added-that-overlap": "chances added that overlap",
    "counted-the-rolls-inside-too": "counted the rolls inside too",
    "counted-the-totals": "counted the totals",
    "found-the-opposite": "found the opposite",
    "left-out-the-double": "left out the double",
    "needed-every-die": "needed every die",
    "one-die-left-out": "one die left out",
    "order-ignored": "order ignored",
    "order-ignored-in-all-the-rolls": "order ignored in all the rolls",
    "outcomes-taken-as-equally-likely": "outcomes taken as equally likely",
}
# A ticket's code knows each question's mistakes by this order, so a new one goes at the end.
ON_THE_TICKET = (
    ["order-ignored", "order-ignored-in-all-the-rolls", "outcomes-taken-as-equally-likely"],
    ["chances-added-that-overlap", "left-out-the-double", "one-die-left-out"],
    [
        "chances-added-that-overlap",
        "counted-the-rolls-inside-too",
        "outcomes-taken-as-equally-likely",
    ],
)
